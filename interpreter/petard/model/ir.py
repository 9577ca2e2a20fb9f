"""The typed intermediate form. Code generation and the odds' slicing both read it.

Names are resolved to `Var`s and declarations, and every die is an explicit `Roll`.
"""

from typing import ClassVar, Literal, TypeGuard

from petard.model import types
from petard.model.chooser import Chooser
from petard.model.operation import Operation
from petard.model.parts import Effect as Effect
from petard.model.parts import Part as Part
from petard.model.parts import walk as walk
from petard.model.rules import Block, NamedValue, Pipeline, Trait
from petard.model.types import Expr as Expr
from petard.model.types import Kind
from petard.model.types import Var as Var
from petard.model.values import Value
from petard.places import Span
from petard.records import node


@node
class Const(Expr):
    is_leaf: ClassVar[bool] = True
    value: Value


@node
class Base(Expr):
    """In a modifier, the result of the pipeline's own formula."""


@node
class Read(Expr):
    owner: Expr
    field: types.Field
    span: Span


@node
class Lookup(Expr):
    map: Expr
    key: Expr
    span: Span


@node
class Apply(Expr):
    """An operator or a built-in function. One that can fail has a `span`, at which that is reported."""

    operation: Operation
    arguments: tuple[Expr, ...]
    span: Span | None = None


@node
class If(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


@node
class Choose(Expr):
    """The option of the row that `subject` falls in. The others are not worked out."""

    subject: Expr
    row_of: Chooser
    options: tuple[Expr, ...]
    span: Span


@node
class Let(Expr):
    var: Var
    value: Expr
    body: Expr


@node
class Tuple(Expr):
    items: tuple[Expr, ...]


@node
class Clause(Part):
    var: Var
    source: Expr
    where: Expr | None


@node
class Collect(Expr):
    item: Expr
    clauses: tuple[Clause, ...]
    order: tuple[Expr, ...]


@node
class Every(Expr):
    """A kind's pieces on the board. With `at`, those on a tile, within some tiles, or between a pair of tiles."""

    kind: Kind
    at: Expr | None
    search: Literal["at", "within", "between"] = "at"


@node
class Holding(Expr):
    """Whether `owner` holds a trait or, with `lists`, the arguments of each time that it does."""

    owner: Expr
    trait: Trait
    lists: bool = False


@node
class Roll(Expr):
    dice: Expr
    span: Span
    var: Var | None = None
    until: Expr | None = None
    # For the die of a `pick`, the list that it picks from.
    among: Var | None = None


@node
class Ask(Expr):
    """Yes or no; with `options`, one of them; with `most` too, a list. The offer is worked out only if it is needed."""

    piece: Expr
    question: Expr
    options: Expr | None
    most: Expr | None
    default: Expr
    span: Span


@node
class Call(Expr):
    pipeline: Pipeline
    arguments: tuple[Expr, ...]
    span: Span


@node
class Template(Expr):
    parts: tuple[Expr, ...]


@node
class Last(Expr):
    """In a scenario, a value in its pipeline's last run."""

    pipeline: Pipeline
    hook: NamedValue


@node
class AtStart(Expr):
    """In a scenario, `formula` before play opens. `inputs` are the variables of enclosing loops that it reads."""

    formula: Expr
    inputs: tuple[Var, ...]
    span: Span


# Effects


@node
class When(Part):
    """A moment, worked out in play."""

    edge: str
    clock: str
    count: Expr
    piece: Expr | None
    stretch: bool


@node
class While(Part):
    """A duration that ends once `test` fails. `inputs` are the variables that it reads, which keep their values."""

    test: Expr
    inputs: tuple[Var, ...]


@node
class Write(Effect):
    piece: Expr
    field: types.Field
    keys: tuple[Expr, ...]
    operator: str
    amount: Expr


@node
class Give(Effect):
    piece: Expr
    trait: Trait
    arguments: tuple[Expr, ...]
    until: When | While | None


@node
class Take(Effect):
    """With no arguments, every instance of the trait goes. Those at the positions `open` match anything."""

    piece: Expr
    trait: Trait
    arguments: tuple[Expr, ...]
    open: frozenset[int] = frozenset()


@node
class Place(Effect):
    var: Var
    kind: Kind
    entry: Expr | None
    fields: tuple[types.Field, ...]
    values: tuple[Expr, ...]
    until: When | While | None


@node
class Start(Effect):
    verb: Literal["run", "queue", "schedule"]
    pipeline: Pipeline
    arguments: tuple[Expr, ...]
    at: When | None


@node
class Command(Effect):
    verb: Literal["remove", "cancel", "say", "draw"]
    subject: Expr


@node
class Loop(Effect):
    clause: Clause
    body: tuple[Effect, ...]


@node
class Branch(Effect):
    test: Expr
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...]


@node
class Define(Effect):
    """A value among effects, for those after it. `formulas` are its own, here so that a walk finds them."""

    value: NamedValue
    formulas: tuple[Expr | None, ...]


@node
class Swap(Effect):
    """The effects with which a trait's block replaces a stage's. Only a `Plan` puts it among the pipeline's own."""

    block: Block
    test: Expr
    body: tuple[Effect, ...]


AnyEffect = Write | Give | Take | Place | Start | Command | Loop | Branch | Define | Swap


def concrete(effect: Effect) -> AnyEffect:
    """`effect` as one of its sorts, so that the type checker can hold a `match` to cover them all."""
    assert isinstance(effect, AnyEffect)
    return effect


def free_variables(root: Expr) -> tuple[Var, ...]:
    """The variables that `root` reads and does not itself bind."""
    parts = list(walk(root))
    bound = {part.var for part in parts if isinstance(part, Let | Clause | Roll)}
    return tuple(dict.fromkeys(part for part in parts if isinstance(part, Var) and part not in bound))


def applies(part: Part, operation: Operation) -> TypeGuard[Apply]:
    return isinstance(part, Apply) and part.operation is operation
