"""What an expression can see, and the two ways to check one: `infer` its type, or `need` a given type."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from petard.checker.extents import check_expression
from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, Problems, Rewrite, advised_to_write, invalid
from petard.dice.notation import flat
from petard.model import ir, operations
from petard.model.rules import Pipeline, Rounding, Rules, Trait
from petard.model.types import (
    BOOL,
    DICE,
    FOOTPRINT,
    INT,
    NOTHING,
    NUMBER,
    NUMERIC,
    PERCENT,
    POINT,
    TILE,
    Enum,
    Maybe,
    Ref,
    Type,
    describe,
    fits,
    maybe,
    present,
)
from petard.model.values import as_int, as_number
from petard.names import key
from petard.packs.listener import Listener
from petard.packs.pack import Pack
from petard.places import Span
from petard.syntax import tree as t

# Such an expression needs no brackets when a cure puts more round it.
_NAMES_ONE_THING = re.compile(r"[\w.%]+")


@dataclass
class Context:
    """What all the scopes of one check share."""

    rules: Rules
    problems: Problems
    infer: Callable[["Scope", t.Expr, Type | None], ir.Expr]
    # Raises if a call of this pipeline, while pipelines are being checked, would close a ring.
    refuse_ring: Callable[[Pipeline, Span], None] = lambda pipeline, span: None
    rounding: dict[Pack, Rounding] = field(default_factory=dict)
    # Calls made where no dice may be rolled, to verify once every modifier is known.
    diceless: list[tuple[ir.Call, str]] = field(default_factory=list)
    # How each pipeline was written, the keys of the names that are modified in it, and those that had mistakes.
    syntax: dict[Pipeline, t.Pipeline] = field(default_factory=dict)
    modified: dict[Pipeline, set[str]] = field(default_factory=dict)
    faulty: set[Pipeline] = field(default_factory=set)
    # The values inside an `if` that modifiers may read, and so are worked out with the pipeline's own.
    lifted_out: dict[t.NamedValue, ir.Var | None] = field(default_factory=dict)
    # The rules that add values to pipelines.
    adders: set[Trait] = field(default_factory=set)
    # How many expressions enclose the one being checked.
    nesting: int = 0
    # Keys of the names in declarations that had mistakes: a trait among them only seems to have no use.
    excused: set[str] = field(default_factory=set)

    def stop_if_swamped(self, span: Span) -> None:
        self.problems.stop_if_swamped(0, span)

    def excuse(self, node: t.Declaration) -> None:
        self.excused |= {
            key(part.text) for part in t.walk(node) if isinstance(part, t.Name | t.Word | t.Text)
        }


@dataclass(frozen=True)
class Scope:
    context: Context
    pack: Pack
    # A name bound to None had a mistake in its definition.
    names: Mapping[str, ir.Expr | None] = field(default_factory=dict)
    more_names: Callable[[t.Name], ir.Expr | None] = lambda name: None
    # Names that exist but cannot be read here, with the error to give.
    barred: Mapping[str, Diagnostic] = field(default_factory=dict)
    # Paths such as `mine.owner` that an enclosing test has shown not to be nothing.
    known: frozenset[str] = frozenset()
    # Where dice cannot be rolled, and where the board cannot be read, words for that place.
    no_dice: str = ""
    no_board: str = ""
    # In a scenario's expectations: works an expression out in the opening state.
    at_start: Callable[[ir.Expr], ir.Expr] | None = None
    # What a word means only if it means nothing else: a scenario's inputs, or what a pack `yields` to its mods.
    last_names: tuple[str, ...] = ()
    last_named: Callable[[t.Name, Type | None], ir.Expr | None] = lambda name, hint: None

    @property
    def rules(self) -> Rules:
        return self.context.rules

    @property
    def listener(self) -> Listener:
        return self.pack.listener

    @property
    def problems(self) -> Problems:
        return self.context.problems

    def bind(self, name: str, meaning: ir.Expr | None) -> "Scope":
        known = frozenset(
            path for path in self.known if key(name) not in map(key, re.split(r"[.\[\]]", path))
        )
        return replace(self, names={**self.names, name: meaning}, known=known)

    def yielding(self, names: Iterable[str]) -> "Scope":
        """These give way to any other meaning."""
        last = {key(name): self.names[name] for name in names}

        def named(name: t.Name, _: Type | None) -> ir.Expr | None:
            if found := None if name.pack else last.get(key(name.text)):
                self.listener.found(name, found)
            return found

        others = {name: meaning for name, meaning in self.names.items() if key(name) not in last}
        return (
            replace(self, names=others, last_names=tuple(self.names.keys() - others), last_named=named)
            if last
            else self
        )

    def without_dice(self, place: str) -> "Scope":
        return replace(self, no_dice=place)

    def assuming(self, test: t.Expr | None, outcome: bool = True) -> "Scope":
        facts = _not_nothing(test, outcome) if test else set()
        return replace(self, known=self.known | facts) if facts else self

    def infer(self, node: t.Expr, hint: Type | None = None) -> ir.Expr:
        """Check `node`. `hint` only says among what a bare word should be looked up."""
        self.listener.entered(node, self)
        self.context.nesting += 1
        try:
            found = self.context.infer(self, node, hint and present(hint))
        finally:
            self.context.nesting -= 1
        if not self.context.nesting:
            check_expression(found, node.span)
        if isinstance(found.type, Maybe) and path_of(node) in self.known:
            return retyped(found, found.type.item)
        return found

    def need(self, node: t.Expr, wanted: Type, what: str) -> ir.Expr:
        found = self.infer(node, wanted)
        if present(wanted) is PERCENT:
            refuse_bare_number(found, node.span, what)
        return conformed(found, node.span, wanted, what)

    def condition(self, node: t.Expr, what: str = "A condition") -> ir.Expr:
        """A test, in which nothing counts as false."""
        found = self.infer(node, BOOL)
        if found.type == Maybe(BOOL):
            return ir.Apply(BOOL, operations.EQUAL, (found, ir.Const(BOOL, True)))
        return conformed(found, node.span, BOOL, what)

    def need_dice(self, span: Span) -> None:
        if self.no_dice:
            raise invalid(Code.MISPLACED, span, f"{self.no_dice} cannot roll dice.", "Roll in a named value.")

    def need_board(self, span: Span) -> None:
        if self.no_board:
            raise invalid(
                Code.MISPLACED, span, f"{self.no_board} cannot use this.", "Work it out in a pipeline."
            )


def retyped(expression: ir.Expr, type_: Type) -> ir.Expr:
    return ir.Apply(type_, operations.RETYPE, (expression,))


def conformed(found: ir.Expr, span: Span, wanted: Type, what: str) -> ir.Expr:
    if fits(found.type, wanted):
        return found
    if found.type is INT and present(wanted) is DICE:
        return (
            ir.Const(DICE, flat(as_int(found.value)))
            if isinstance(found, ir.Const)
            else ir.Apply(DICE, operations.AS_DICE, (found,), span)
        )
    hint, forms = _cure(what, span.text, found.type, wanted)
    cures = [Rewrite(span, form) for form in forms if _NAMES_ONE_THING.fullmatch(span.text)]
    raise mismatch(span, found.type, what, describe(wanted), hint, cures)


def refuse_bare_number(found: ir.Expr, span: Span, what: str) -> None:
    """Beside a percentage, `20` would be 2000%, which nobody means."""
    if isinstance(found, ir.Const) and found.type in (INT, NUMBER) and not -1 < as_number(found.value) < 1:
        message = f"{what} is a percentage, and `{span.text}` is not."
        raise advised_to_write(Code.TYPE, span, message, f"{span.text}%")


def mismatch(
    span: Span, actual: Type, what: str, wanted: str, hint: str, cures: Iterable[Rewrite] = ()
) -> InvalidContent:
    is_ = "may be a fraction" if actual is NUMBER and "whole" in wanted else f"is {describe(actual)}"
    return invalid(
        Code.TYPE, span, f"{what} needs {wanted}, but `{span.text[:60]}` {is_}.", hint, cures=cures
    )


def _cure(what: str, whole: str, actual: Type, wanted: Type) -> tuple[str, list[str]]:
    """A hint, and whatever it says to write in place of the expression, if it leaves nothing to fill in."""
    text = whole[:60]
    if isinstance(actual, Maybe) and wanted is BOOL:
        return f"Test it with `{text} != nothing`.", [f"{whole} != nothing"]
    if isinstance(actual, Maybe) and not isinstance(wanted, Maybe):
        return f"Write `{text} otherwise …`, or test `{text} != nothing` first.", []
    if actual is DICE and what == "`faces`":
        return f"For several lots of these dice, write `repeated({text}, N)`.", []
    if actual is DICE and present(wanted) in NUMERIC:
        return f"Roll them: `roll {text}`.", [f"roll {whole}"]
    if present(actual) in NUMERIC and present(wanted) is INT:
        return "Round it with `floor(…)`, `ceil(…)` or `round(…)`.", [
            f"{way}({whole})" for way in ("floor", "ceil", "round")
        ]
    if wanted is BOOL and actual is PERCENT:
        return f"For a chance, write `roll d100 <= 100 * {text}`.", [f"roll d100 <= 100 * {whole}"]
    if wanted is BOOL and isinstance(actual, Enum) and actual.member(text) is not None:
        return f"Write each comparison in full, `… == {text}`, or use `… in [a, b]`.", []
    if wanted is BOOL:
        return f"Compare it with something, as in `{text} {'> 0' if actual in NUMERIC else '== …'}`.", []
    if isinstance(actual, Ref) and isinstance(wanted, Ref) and actual.kind is wanted.kind:
        return "An entry is not on the board: `place` it, or use `piece_of(…)`.", []
    if wanted is FOOTPRINT:
        return "Write `footprint(WIDTH, HEIGHT)`.", []
    if present(wanted) in (TILE, POINT) and isinstance(actual, Ref) and actual.kind.position:
        return f"Write `{text}.at`.", [f"{whole}.at"]
    if present(wanted) in NUMERIC and key(text) == "half":
        return "For half of a number, multiply it by `1/2`.", []
    return f"Put {describe(present(wanted))} here.", []


def lifted(operands: list[ir.Expr], build: Callable[..., ir.Expr], absent: ir.Const | None = None) -> ir.Expr:
    """`build` on operands that may be nothing: if any is, so is the result (or it is `absent`)."""
    spare = {at: ir.Var(one.type, "") for at, one in enumerate(operands) if isinstance(one.type, Maybe)}
    result = build(
        *(retyped(spare[at], present(one.type)) if at in spare else one for at, one in enumerate(operands))
    )
    if any(one.type is NOTHING for one in operands):
        return absent or ir.Const(maybe(result.type), None)
    for at, var in reversed(spare.items()):
        type_ = result.type if absent or isinstance(result.type, Maybe) else Maybe(result.type)
        result = ir.Let(
            type_, var, operands[at], ir.If(type_, is_nothing(var), absent or ir.Const(type_, None), result)
        )
    return result


def is_nothing(expression: ir.Expr) -> ir.Expr:
    return ir.Apply(BOOL, operations.IS_NOTHING, (expression,))


def path_of(node: t.Expr) -> str | None:
    match node:
        case t.Word(_, text):
            return text
        case t.Attribute(_, owner, name) if path := path_of(owner):
            return f"{path}.{name.text}"
        case t.Index(_, owner, key) if (path := path_of(owner)) and (inner := path_of(key)):
            return f"{path}.[{inner}]"
    return None


def _not_nothing(test: t.Expr, outcome: bool) -> set[str]:
    """The paths that cannot be nothing when `test` has this outcome."""
    match test:
        case t.Apply(_, "not", (inner,)):
            return _not_nothing(inner, not outcome)
        case t.Apply(_, "and" | "or" as word, (left, right)) if outcome == (word == "and"):
            return _not_nothing(left, outcome) | _not_nothing(right, outcome)
        case t.Apply(_, "==" | "!=" as sign, (side, t.Word(_, "nothing")) | (t.Word(_, "nothing"), side)) if (
            outcome == (sign == "!=")
        ):
            return _prefixes(side)
        case t.Word() | t.Attribute() if outcome:
            return _prefixes(test)
        case t.Apply(_, "<" | "<=" | ">" | ">=", (left, right)) if outcome:
            return _prefixes(left) | _prefixes(right)
        case t.Has(_, owner) if outcome:
            return _prefixes(owner)
    return set()


def _prefixes(node: t.Expr) -> set[str]:
    path = path_of(node)
    inner = _prefixes(node.owner) if isinstance(node, t.Attribute | t.Index) else set()
    return inner | {path} if path else inner
