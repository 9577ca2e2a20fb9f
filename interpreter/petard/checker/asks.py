"""Checks `ask`."""

from petard.checker.scope import Scope, conformed, mismatch
from petard.codes import Code
from petard.diagnostics import invalid
from petard.model import ir, operations
from petard.model.types import BOOL, INT, NEVER, TEXT, ListOf, Maybe, Ref, Type, may_be_absent, maybe, present
from petard.syntax import tree as t


def ask(scope: Scope, node: t.Ask, hint: Type | None) -> ir.Expr:
    if scope.no_dice:
        message = f"{scope.no_dice} cannot ask anything."
        raise invalid(Code.MISPLACED, node.span, message, "Ask in a named value, and read that.")
    asking = scope.without_dice("A question or its offer")
    piece = asking.infer(node.piece)
    if not (isinstance(piece.type, Ref) and piece.type.piece):
        cure = (
            "Test `… != nothing` first." if isinstance(piece.type, Maybe) else "Name the piece that chooses."
        )
        raise mismatch(node.piece.span, piece.type, "`ask`", "a piece on the board", cure)
    question = asking.need(node.question, TEXT, "`ask`")
    if not node.options:
        default = scope.infer(node.default, BOOL)
        if default.type is not BOOL:
            cure = "Write `true` or `false`; or offer choices, as `from [A, B] otherwise A`."
            raise mismatch(
                node.default.span, default.type, "A question with no `from`", "true or false", cure
            )
        return ir.Ask(BOOL, piece, question, None, None, default, node.span)

    most = asking.need(node.most, INT, "`up to`") if node.most else None
    if node.last:
        ends = tuple(asking.need(end, INT, "A range") for end in (node.options, node.last))
        options: ir.Expr = ir.Apply(ListOf(INT), operations.RANGE, ends, node.span)
    else:
        options = asking.infer(node.options, hint if most and hint else ListOf(hint or NEVER))
    if not isinstance(options.type, ListOf) or options.type.item is NEVER:
        absent = isinstance(options.type, Maybe) and isinstance(present(options.type), ListOf)
        cure = "Put it in brackets, as `(… otherwise [])`." if absent else "Put the choices in [ ]."
        raise mismatch(node.options.span, options.type, "`from`", "a list of choices", cure)
    type_: Type = options.type if most else options.type.item
    default = scope.infer(node.default, type_)
    type_ = maybe(type_) if may_be_absent(default.type) and not most else type_
    default = conformed(default, node.default.span, type_, "`otherwise`")
    return ir.Ask(type_, piece, question, options, most, default, node.span)
