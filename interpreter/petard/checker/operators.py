"""The types of operators."""

from collections.abc import Sequence

from petard.checker.scope import Scope, conformed, is_nothing, lifted, mismatch, refuse_bare_number, retyped
from petard.checker.words import is_unbound
from petard.codes import Code
from petard.diagnostics import invalid
from petard.model import ir, operations
from petard.model.types import (
    BOOL,
    DICE,
    DIRECTION,
    INT,
    NEVER,
    NOTHING,
    NUMBER,
    PERCENT,
    TILE,
    Enum,
    ListOf,
    Ref,
    Type,
    describe,
    is_ordered,
    join,
    maybe,
    present,
)
from petard.model.values import Entry
from petard.places import Span
from petard.syntax import tree as t

_FALSE = ir.Const(BOOL, False)


def operation(scope: Scope, node: t.Apply, hint: Type | None) -> ir.Expr:
    sign, left, right = node.operator, node.operands[0], node.operands[-1]
    match sign:
        case "not":
            return _test(sign, scope.condition(left, "`not`"))
        case "and" | "or":
            first = scope.condition(left, f"`{sign}`")
            return _test(sign, first, scope.assuming(left, sign == "and").condition(right, f"`{sign}`"))
        case "otherwise":
            return _otherwise(scope, node, hint)
        case "in" | "not in":
            found = _membership(scope, left, right)
            return found if sign == "in" else _test("not", found)
        case "+" | "-" | "*" | "/":
            operands = [
                scope.infer(side, hint if isinstance(hint, ListOf) else None) for side in (left, right)
            ]
            # Beside a list, `[1, 2]` is a list and not a tile.
            if any(isinstance(present(one.type), ListOf) for one in operands):
                operands = [
                    retyped(one, ListOf(INT)) if isinstance(side, t.Items) and one.type is TILE else one
                    for side, one in zip((left, right), operands, strict=True)
                ]
            return lifted(operands, lambda a, b: _arithmetic(node, a, b))
    return _comparison(scope, node)


def _test(sign: str, *operands: ir.Expr) -> ir.Expr:
    (row,) = operations.OPERATORS[sign]
    return ir.Apply(row.result_for(), row, operands)


def alternatives(arms: Sequence[tuple[Scope, t.Expr]], hint: Type | None) -> tuple[Type, list[ir.Expr]]:
    """Expressions that must share a type. Bare words go last, so that the others can say what they mean."""
    found: dict[int, ir.Expr] = {}
    shared: Type | None = None
    for at in sorted(range(len(arms)), key=lambda at: is_unbound(*arms[at])):
        scope, node = arms[at]
        one = found[at] = scope.infer(node, hint if shared in (None, NOTHING) else shared)
        if shared and {present(shared), present(one.type)} == {INT, DICE}:
            shared = DICE if {shared, one.type} == {INT, DICE} else maybe(DICE)
        elif joined := join(shared or one.type, one.type):
            shared = joined
        else:
            others = describe(shared or NEVER)
            message = f"`{node.span.text[:60]}` is {describe(one.type)}, which does not go with {others}."
            raise invalid(Code.TYPE, node.span, message, "Use the same sort of value on both sides.")
    shared = shared or NEVER
    return shared, [conformed(found[at], node.span, shared, "This") for at, (_, node) in enumerate(arms)]


def paid_for(items: ir.Expr, span: Span) -> ir.Expr:
    """A list of lists can hold one list many times over, so it is charged for all that it holds."""
    if not (isinstance(items.type, ListOf) and isinstance(present(items.type.item), ListOf)):
        return items
    var = ir.Var(items.type, "")
    charge = ir.Apply(ListOf(INT), operations.EXTENT, (var,), span)
    return ir.Let(var.type, var, items, ir.Let(var.type, ir.Var(charge.type, ""), charge, var))


def _otherwise(scope: Scope, node: t.Apply, hint: Type | None) -> ir.Expr:
    shared, (first, second) = alternatives([(scope, side) for side in node.operands], hint)
    type_ = shared if second.type == maybe(second.type) else present(shared)
    var = ir.Var(first.type, "")
    return ir.Let(type_, var, first, ir.If(type_, is_nothing(var), second, retyped(var, type_)))


def _comparison(scope: Scope, node: t.Apply) -> ir.Expr:
    sign = node.operator
    shared, operands = alternatives([(scope, side) for side in node.operands], None)
    for one, side, beside in zip(operands, node.operands, node.operands[::-1], strict=True):
        if present(shared) is PERCENT and isinstance(one, ir.Const) and one.value != 1:
            refuse_bare_number(one, side.span, f"`{beside.span.text[:60]}`")
        if present(shared) is PERCENT and present(one.type) is INT and not isinstance(one, ir.Const):
            message = (
                f"`{side.span.text[:60]}` is a whole number, and `{beside.span.text[:60]}` is a percentage."
            )
            hint = f"Say what it is a share of: `{beside.span.text[:60]} * …`."
            raise invalid(Code.TYPE, node.span, message, hint)
    if sign in ("==", "!="):
        for one, other in (operands, operands[::-1]):
            if (
                isinstance(one, ir.Const)
                and isinstance(one.value, Entry)
                and present(other.type) == Ref(one.value.kind, True)
            ):
                hint = f'Write `PIECE.entry_name {sign} "{one.value.name}"`.'
                raise invalid(Code.TYPE, node.span, "A piece on the board is never equal to an entry.", hint)
        return _test(sign, *operands)
    if not is_ordered(present(shared)):
        hint = "Roll the dice first." if present(shared) is DICE else "Use `==` or `!=`, or compare a field."
        raise mismatch(node.operands[0].span, present(shared), f"`{sign}`", "numbers or an enum", hint)
    return lifted(operands, lambda *pair: _test(sign, *pair), _FALSE)


def _membership(scope: Scope, left: t.Expr, right: t.Expr) -> ir.Expr:
    item = None if is_unbound(scope, left) else scope.infer(left)
    items = scope.infer(right, ListOf(present(item.type) if item else NEVER))
    listed = present(items.type)
    if not isinstance(listed, ListOf):
        raise mismatch(right.span, items.type, "`in`", "a list", "Put the choices in [ ].")
    item = item or scope.infer(left, listed.item)
    if listed.item is not NEVER and not join(item.type, listed.item):
        raise mismatch(left.span, item.type, "This list", describe(listed.item), "For a trait, write `has`.")
    return lifted([items], lambda known: ir.Apply(BOOL, operations.IN, (item, known), left.span), _FALSE)


def _arithmetic(node: t.Apply, a: ir.Expr, b: ir.Expr) -> ir.Expr:
    sign, types = node.operator, (a.type, b.type)
    if sign == "+" and isinstance(a.type, ListOf) and (shared := join(*types)):
        return paid_for(ir.Apply(shared, operations.JOIN, (a, b), node.span), node.span)
    if sign in "+-" and isinstance(a.type, Enum):
        steps = conformed(b, node.operands[1].span, INT, f"A step along {a.type.name}")
        position = ir.Apply(
            INT, operations.ADD if sign == "+" else operations.SUBTRACT, (retyped(a, INT), steps)
        )
        members = ir.Const(ListOf(a.type), a.type.members), ir.Const(BOOL, a.type is DIRECTION)
        return ir.Apply(a.type, operations.STEPPED, (*members, position))
    if sign in "+-" and DICE in types:
        pair = tuple(
            conformed(one, side.span, DICE, "Adding to dice")
            for one, side in zip((a, b), node.operands, strict=True)
        )
        return ir.Apply(
            DICE, operations.ADD_DICE if sign == "+" else operations.SUBTRACT_DICE, pair, node.span
        )
    if sign == "*" and types == (DICE, INT):
        return ir.Apply(DICE, operations.MULTIPLY_DICE, (a, b), node.span)
    if sign == "*" and DICE in types:
        dice = node.operands[types.index(DICE)].span
        text = dice.text[:60]
        hint = f"For more dice, write `repeated({text}, N)`; to multiply one roll of them, `N * roll {text}`."
        raise mismatch(dice, DICE, "`*`", "a number", hint)
    for one, side in zip((a, b), node.operands, strict=True):
        conformed(one, side.span, NUMBER, f"`{sign}`")
    row = next(row for row in operations.OPERATORS[sign] if row.parameters["left"] is NUMBER)
    return ir.Apply(row.result_for(*types), row, (a, b), node.span)
