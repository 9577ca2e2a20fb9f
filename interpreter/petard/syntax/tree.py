"""The syntax tree: what was written, with its place, before any name is resolved."""

from collections.abc import Iterator
from typing import Literal

from petard.dice.notation import Dice
from petard.numbers import Number
from petard.places import Span
from petard.records import node


@node
class Name:
    """A name, perhaps as `pack.name` or `category name`."""

    span: Span
    text: str
    pack: str | None = None
    category: str | None = None


# Expressions


@node
class Constant:
    span: Span
    value: Number | Dice
    percent: bool = False


@node
class Word:
    span: Span
    text: str


@node
class Text:
    """A quoted string: text with `{expressions}` in it, or a name of several words."""

    span: Span
    text: str
    parts: tuple["str | Expr", ...]


@node
class Attribute:
    span: Span
    owner: "Expr"
    name: Name


@node
class Index:
    span: Span
    owner: "Expr"
    key: "Expr"


@node
class Argument:
    span: Span
    name: Name | None
    value: "Expr"


@node
class Call:
    span: Span
    name: Name
    arguments: tuple[Argument, ...]


@node
class Apply:
    span: Span
    operator: str
    operands: tuple["Expr", ...]


@node
class Conditional:
    span: Span
    test: "Expr"
    then: "Expr"
    otherwise: "Expr"


@node
class Has:
    span: Span
    owner: "Expr"
    trait: Call


@node
class Roll:
    span: Span
    dice: "Expr"
    until: "Expr | None" = None


@node
class Ask:
    """With no `options` it is yes or no; with `most`, it takes several of them.

    With `last`, the choices are the whole numbers from `options` to that.
    """

    span: Span
    piece: "Expr"
    question: Text
    most: "Expr | None"
    options: "Expr | None"
    last: "Expr | None"
    default: "Expr"


@node
class Every:
    """`places` follow the word `search`."""

    span: Span
    name: Name
    places: tuple["Expr", ...] = ()
    search: Literal["at", "within", "between"] = "at"


@node
class Items:
    span: Span
    items: tuple["Expr", ...]


@node
class Clause:
    """`for name in source [to last] [where test]`."""

    span: Span
    name: Name
    source: "Expr"
    last: "Expr | None"
    where: "Expr | None"


@node
class Comprehension:
    span: Span
    item: "Expr"
    clauses: tuple[Clause, ...]
    order: tuple["Expr", ...]


@node
class Pattern:
    """One value (`low` is `high`) or a range of them; an absent end is open."""

    span: Span
    low: "Expr | None"
    high: "Expr | None"


@node
class MatchRow:
    """A row of a table or a `match`. The `else` row has no patterns."""

    span: Span
    patterns: tuple[Pattern, ...]
    result: "Expr"


@node
class Match:
    span: Span
    subject: "Expr"
    rows: tuple[MatchRow, ...]


Expr = (
    Constant
    | Word
    | Text
    | Attribute
    | Index
    | Call
    | Apply
    | Conditional
    | Has
    | Roll
    | Ask
    | Every
    | Items
    | Comprehension
    | Match
)

# Types and fields


@node
class TypeName:
    """`name [entry] [?]`; with `item`, a list of it (no name) or a map from `name` to it."""

    span: Span
    name: Name | None
    item: "TypeName | None" = None
    entry: bool = False
    optional: bool = False


@node
class Field:
    span: Span
    name: Name
    type: TypeName
    low: Number | None
    high: Number | None
    unit: str
    required: bool
    default: Expr | None
    doc: str = ""


# Statements


@node
class Doc:
    span: Span
    text: str


@node
class Rounding:
    span: Span
    way: str
    step: Constant | None = None


@node
class NamedValue:
    span: Span
    name: Name
    type: TypeName | None
    formula: Expr
    rounding: Rounding | None
    least: Expr | None = None
    most: Expr | None = None


@node
class Stage:
    """A named group of statements; with no name, an action's `before`."""

    span: Span
    name: str | None
    body: tuple["Statement", ...]


@node
class StageUse:
    """`stage NAME(…)`: a shared stage, as if it were written here."""

    span: Span
    call: Call


@node
class Forbid:
    span: Span
    reason: Text
    when: Expr | None


@node
class Modifier:
    span: Span
    verb: str
    value: Name
    amount: Expr | None
    when: Expr | None = None
    group: Name | None = None
    overrides: tuple[Name, ...] = ()


@node
class Replacement:
    """`replace stage NAME { }`."""

    span: Span
    stage: Name
    body: tuple["Statement", ...]
    when: Expr | None = None
    overrides: tuple[Name, ...] = ()


@node
class Moment:
    """The start or end of the `count`th coming turn or round; 0 is the present one.

    With `stretch` it was written as a length of time, and then rounds count the present one. If it is `numbered`,
    `count` is the round's own number.
    """

    span: Span
    edge: str
    clock: str
    count: Expr
    piece: Expr | None
    stretch: bool = False
    numbered: bool = False


@node
class While:
    span: Span
    test: Expr


@node
class Write:
    span: Span
    target: Attribute | Index
    operator: str
    amount: Expr


@node
class Transfer:
    span: Span
    verb: Literal["give", "take"]
    piece: Expr
    trait: Call
    until: Moment | While | None = None


@node
class Place:
    span: Span
    entry: Expr
    name: Name | None
    fields: tuple[Argument, ...]
    until: Moment | While | None


@node
class Start:
    span: Span
    verb: Literal["run", "queue", "schedule"]
    call: Call
    at: Moment | None = None


@node
class Command:
    span: Span
    verb: Literal["remove", "cancel", "say", "draw"]
    subject: Expr


@node
class Loop:
    span: Span
    clause: Clause
    body: tuple["Statement", ...]


@node
class Branch:
    span: Span
    test: Expr
    then: tuple["Statement", ...]
    otherwise: tuple["Statement", ...] = ()


Statement = (
    Doc
    | NamedValue
    | Stage
    | StageUse
    | Forbid
    | Modifier
    | Replacement
    | Write
    | Transfer
    | Place
    | Start
    | Command
    | Loop
    | Branch
)

# Declarations


@node
class Member:
    span: Span
    name: Name
    short_names: tuple[Name, ...]


@node
class Enum:
    span: Span
    name: Name
    members: tuple[Member, ...]


@node
class Category:
    span: Span
    name: Name
    doc: str


@node
class Kind:
    span: Span
    name: Name
    word: str  # kind, piece or extend
    takes_turns: bool
    doc: str
    fields: tuple[Field, ...]


@node
class Display:
    span: Span
    name: Name
    settings: tuple[Argument, ...]


@node
class Pipeline:
    span: Span
    name: Name
    word: str  # pipeline, action, table, constant or shared stage
    parameters: tuple[Field, ...]
    event: tuple[str, str] | None
    when: Expr | None
    body: tuple[Statement, ...]


@node
class Block:
    """`in PIPELINE { }` or, as a trigger, `on PIPELINE { }`. A `bare` one is a lone modifier of a constant."""

    span: Span
    trigger: bool
    pipeline: Name
    roles: tuple[Name, ...]
    body: tuple[Statement, ...]
    bare: bool = False


@node
class Trait:
    span: Span
    category: Name
    name: Name
    parameters: tuple[Field, ...]
    when: Expr | None
    doc: str
    blocks: tuple[Block, ...]
    disables: tuple[Name, ...]
    formerly: tuple[Name, ...] = ()


Declaration = Enum | Category | Kind | Display | Rounding | Pipeline | Trait


@node
class Module:
    """A file's declarations. `damaged` has the keys of words in the statements that did not parse."""

    declarations: tuple[Declaration, ...]
    damaged: frozenset[str] = frozenset()


def walk(*roots: object) -> Iterator[object]:
    """The nodes among `roots`, and every node inside them."""
    pending = list(roots)
    while pending:
        part = pending.pop()
        if type(part) is tuple:
            pending += part
        elif type(part).__module__ == __name__:
            yield part
            pending += [getattr(part, name) for name in getattr(part, "__match_args__", ())]
