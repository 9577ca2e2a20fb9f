"""Checks one named value, or one forbid."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from petard.checker.declarations import resolve_type
from petard.checker.scope import Scope, conformed, mismatch, refuse_bare_number, retyped
from petard.codes import Code
from petard.diagnostics import Diagnostic, invalid
from petard.model import ir
from petard.model.rules import Forbid, NamedValue, Rounding
from petard.model.types import (
    INT,
    NOTHING,
    NUMBER,
    NUMERIC,
    PERCENT,
    TEXT,
    Enum,
    Maybe,
    Type,
    describe,
    maybe,
    present,
    spell,
)
from petard.model.values import as_number
from petard.places import Span
from petard.syntax import tree as t


def flattened(body: tuple[t.Statement, ...], stage: str = "") -> Iterator[tuple[t.Statement, str, str]]:
    """Each statement, with its stage and the description above it."""
    doc = ""
    for statement in body:
        if isinstance(statement, t.Doc):
            doc = f"{doc} {statement.text}".strip()
            continue
        if isinstance(statement, t.Stage) and statement.name and not stage:
            yield from flattened(statement.body, statement.name)
        else:
            yield statement, stage, doc
        doc = ""


def defined_inside(body: Iterable[t.Statement]) -> dict[str, Diagnostic]:
    """The values inside these statements' `if`s and loops, each with the error for reading it from outside."""
    found: dict[str, Diagnostic] = {}
    for node in body:
        inner = (
            (*node.then, *node.otherwise)
            if isinstance(node, t.Branch)
            else node.body
            if isinstance(node, t.Loop)
            else ()
        )
        for name in (one.name for one in inner if isinstance(one, t.NamedValue)):
            message = f"`{name.text}` can be read only inside the `if` or the loop that defines it."
            hint = f"Define it outside, as in `{name.text} = if … then … else …`."
            found[name.text] = Diagnostic(
                Code.UNKNOWN_NAME, message, name.span, hint, (("it is defined here", name.span),)
            )
        found |= defined_inside(inner) if inner else {}
    return found


def too_early(name: str, span: Span) -> Diagnostic:
    message, related = f"`{name}` is not worked out yet.", (("it is defined here", span),)
    return Diagnostic(Code.LATER_VALUE, message, span, "A value reads only those above it.", related)


def check_value(
    scope: Scope, node: t.NamedValue, doc: str, stage: str = "", like: Type | None = None
) -> NamedValue:
    """It must have the type `like`, if that is given."""
    what, span = f"`{node.name.text}`", node.formula.span
    declared = resolve_type(scope.context, scope.pack, node.type) if node.type else like
    if node.type and like and declared != like:
        raise invalid(Code.TYPE, node.type.span, f"{what} must keep its type.", f"Write `{spell(like)}`.")
    formula = scope.infer(node.formula, declared)
    type_, rounding = formula.type, None
    if declared and present(declared) is PERCENT:
        refuse_bare_number(formula, span, what)
    if node.rounding:
        if present(type_) not in NUMERIC or present(declared or type_) not in NUMERIC:
            raise mismatch(
                span,
                type_ if present(type_) not in NUMERIC else declared or type_,
                "Rounding",
                "a number",
                "Remove the rounding, or roll the dice.",
            )
        rounding, rounded = _rounding(node.rounding, present(declared or type_) is PERCENT)
        type_ = maybe(rounded) if isinstance(type_, Maybe) else rounded
    if declared:
        fitted = conformed(retyped(formula, type_), span, declared, what)
        formula, type_ = (fitted if fitted.type != type_ else formula), declared
    elif type_ is NOTHING:
        raise invalid(
            Code.TYPE,
            span,
            f"{what} needs a type.",
            f"Write, for example, `{node.name.text}: int? = nothing`.",
        )
    if not rounding and present(type_) is INT:
        rounding = scope.context.rounding.get(scope.pack)
    var = ir.Var(type_, node.name.text)
    least, most = (_limit(scope, one, type_, what) if one else None for one in (node.least, node.most))
    if (
        isinstance(least, ir.Const)
        and isinstance(most, ir.Const)
        and as_number(least.value) > as_number(most.value)
    ):
        raise invalid(
            Code.BAD_VALUE, node.span, f"{what} cannot be both so high and so low.", "Swap its limits."
        )
    return NamedValue(
        var.name, scope.pack, node.name.span, var, formula, span, rounding, doc, stage, least=least, most=most
    )


def _limit(scope: Scope, node: t.Expr, type_: Type, what: str) -> ir.Expr:
    if not (present(type_) in NUMERIC or isinstance(present(type_), Enum)):
        message = f"{what} is {describe(type_)}, and only a number or an enum has limits."
        raise invalid(Code.TYPE, node.span, message, "Remove the limit, or roll the dice.")
    return scope.without_dice("A limit").need(node, present(type_), f"A limit of {what}")


def _rounding(node: t.Rounding, percent: bool) -> tuple[Rounding, Type]:
    """A percentage is rounded to a whole percent, and anything else to a whole number, unless a step is stated."""
    if not node.step:
        return (Rounding(node.way, Fraction(1, 100)), PERCENT) if percent else (Rounding(node.way), INT)
    step = node.step.value
    if isinstance(step, tuple) or step <= 0:
        raise invalid(Code.BAD_VALUE, node.span, "Nothing can be rounded to 0.", "Write `to 5` or `to 1%`.")
    return Rounding(
        node.way, step
    ), PERCENT if node.step.percent else INT if step.denominator == 1 else NUMBER


def check_forbid(scope: Scope, node: t.Forbid) -> Forbid:
    when = scope.condition(node.when, "`when`") if node.when else None
    return Forbid(
        scope.assuming(node.when).without_dice("A reason").need(node.reason, TEXT, "`forbid`"),
        when,
        node.span,
    )
