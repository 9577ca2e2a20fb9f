"""Pieces as the arguments of geometry. A function is given the fields that place them, so odds see those reads."""

from petard.checker.scope import Scope, mismatch
from petard.model import ir
from petard.model.types import FOOTPRINT, NEVER, NOTHING, TILE, ListOf, Ref, Type, present
from petard.places import Span
from petard.shapes import ONE_TILE
from petard.syntax import tree as t

_ONE_TILE, _NO_LINE = ir.Const(FOOTPRINT, ONE_TILE), ir.Const(NOTHING, None)


def checked(scope: Scope, written: t.Expr, what: str, is_list: bool) -> ir.Expr:
    found = scope.infer(written, ListOf(NEVER) if is_list else None)
    type_ = present(found.type)
    item = type_.item if is_list and isinstance(type_, ListOf) else type_
    if (isinstance(type_, ListOf) != is_list) or not (item is NEVER or _has_a_place(item)):
        wanted = "a list of pieces or of tiles" if is_list else "a piece on the board, or a tile"
        raise mismatch(written.span, found.type, what, wanted, "A piece's kind needs a field `at: tile`.")
    if isinstance(item, Ref):
        scope.need_board(written.span)
    return found


def _has_a_place(type_: Type) -> bool:
    return type_ is TILE or (isinstance(type_, Ref) and type_.piece and type_.kind.position is not None)


def given(subject: ir.Expr, span: Span) -> ir.Expr:
    """A `Placement`, or a list of them. Nobody wrote these reads, so `span` is empty."""
    if isinstance(type_ := subject.type, ListOf):
        item = ir.Var(type_.item, "")
        return ir.Collect(type_, given(item, span), (ir.Clause(item, subject, None),), ())
    if not isinstance(type_, Ref):
        return ir.Tuple(NEVER, (subject, _ONE_TILE, _NO_LINE))
    kind, piece = type_.kind, subject if isinstance(subject, ir.Var | ir.Const) else ir.Var(type_, "")
    parts = zip((kind.position, kind.footprint, kind.along), (_NO_LINE, _ONE_TILE, _NO_LINE), strict=True)
    shape = ir.Tuple(
        NEVER, tuple(ir.Read(one.type, piece, one, span) if one else usual for one, usual in parts)
    )
    return (
        ir.Let(NEVER, piece, subject, shape) if isinstance(piece, ir.Var) and piece is not subject else shape
    )
