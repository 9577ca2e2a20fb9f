"""The GM's own steps. Each becomes a small pipeline of fixed effects, so that it runs like any other."""

import re
from dataclasses import replace

from petard.checker.effects import target_of
from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid
from petard.entries.value_reader import NUMBERED_PIECE, Piece
from petard.model import ir
from petard.model.types import Field, Ref, holdable
from petard.model.values import Held, as_text, as_tile
from petard.names import key
from petard.packs.nodes import Mapping, Node, Scalar, items_of, pairs_of, split_commas
from petard.packs.schema import shipped_schema
from petard.scenario.cast import Cast
from petard.scenario.pieces import check_inside, read_piece
from petard.syntax.excerpt import embedded

KEYS = {
    "set": ("values",),
    "give": ("piece", "trait"),
    "take": ("piece", "trait"),
    "add": ("name", "piece"),
    "remove": ("piece",),
}


def read_gm_step(
    cast: Cast, verb: str, step: Mapping, problems: Problems
) -> tuple[list[ir.Effect], list[Piece]]:
    """The step's effects, and the pieces that it names."""
    given = {name: step.get(name) for name in KEYS[verb]}
    for name in (name for name, node in given.items() if node is None):
        raise invalid(
            Code.MISSING, step.span, f"`{verb}` needs `{name}`.", f"It takes {' and '.join(KEYS[verb])}."
        )
    subject = given[KEYS[verb][0] if verb == "set" else "piece"]
    assert subject
    if verb == "set":
        return _set(cast, subject, problems)
    if verb == "add":
        return [_add(cast, subject, problems)], []
    if not isinstance(subject, Scalar):
        raise invalid(Code.BAD_VALUE, subject.span, "`piece` takes one name.", "Write a step for each piece.")
    piece = cast.piece(cast.present_name(subject, problems))
    itself = ir.Const(Ref(piece.kind, piece=True), piece.id)
    if verb == "remove":
        return [ir.Command(step.span, "remove", itself)], [piece]
    effects: list[ir.Effect] = []
    for trait, values, *_ in _traits(cast, itself, given["trait"] or subject, problems, bare=verb == "take"):
        arguments = tuple(
            ir.Const(found.type, value) for found, value in zip(trait.parameters, values, strict=False)
        )
        effects.append(
            ir.Take(step.span, itself, trait, arguments)
            if verb == "take"
            else ir.Give(step.span, itself, trait, arguments, None)
        )
    return effects, [piece]


def _traits(cast: Cast, piece: ir.Const, node: Node, problems: Problems, bare: bool) -> list[Held]:
    reader = replace(cast.reader(problems), bare_traits=bare)
    categories = holdable(piece.type, reader.pack)
    if not categories:
        raise invalid(Code.TYPE, node.span, f"{piece.value} can hold no traits.", "Name another piece.")
    owner = Field("trait", reader.pack, node.span, categories[0], 0)
    written = split_commas(node) if isinstance(node, Scalar) else items_of(node)
    found = [held for one in written for held in reader.traits(one, categories, owner)]
    for held in found:
        if held.arguments:
            reader.within_bounds(held, node, categories[0], owner)
    return found


def _set(cast: Cast, values: Node, problems: Problems) -> tuple[list[ir.Effect], list[Piece]]:
    if not isinstance(values, Mapping):
        raise invalid(
            Code.BAD_VALUE, values.span, "`values` takes a map.", "Write `values: {PIECE.FIELD: VALUE}`."
        )
    effects: list[ir.Effect] = []
    pieces = []
    for name, node in pairs_of(values):
        with problems.collecting():
            owner, field, keys, whole = _target(cast, name, problems)
            value = cast.reader(problems).checked(node, whole.type, field)
            assert isinstance(owner.type, Ref)
            if value and field is owner.type.kind.position:
                check_inside(cast.board.size, as_tile(value), node.span)
            effects.append(ir.Write(name.span, owner, field, keys, "=", ir.Const(whole.type, value)))
            pieces += [Piece(as_text(owner.value), owner.type.kind)] if isinstance(owner, ir.Const) else []
    return effects, pieces


def split_owner(path: str) -> tuple[str, str]:
    """`PIECE.FIELD` at the dot that ends the piece's name. Only a numbered piece's may have a dot of its own."""
    found = re.fullmatch(r"(.+#\d+|[^.]*)\.(.*)", path, re.DOTALL)
    return (found[1], found[2]) if found else ("", path)


def _target(
    cast: Cast, path: Scalar, problems: Problems
) -> tuple[ir.Expr, Field, tuple[ir.Expr, ...], ir.Expr]:
    """A piece's name before the first dot is data, so it may be one that no expression could spell."""
    pieces = {name: piece and piece._replace(certain=True) for name, piece in cast.named.items()}
    written, (owner, _) = embedded(path.text, path.span), split_owner(path.text)
    present = cast.present_name(Scalar(path.span, owner), problems)
    if key(present.text) in cast.pieces or NUMBERED_PIECE.fullmatch(owner):
        # The parser sees a plain word of the same length in its place.
        stand_in = "x" * len(owner)
        pieces[stand_in] = cast.piece(present)._replace(certain=True)
        written = written._replace(text=stand_in + written.text[len(owner) :])
    return target_of(replace(cast, named=pieces).scope(problems), cast.parsed(written))


def _add(cast: Cast, body: Node, problems: Problems) -> ir.Place:
    body = Mapping(body.span, ((Scalar(body.span, "is"), body),)) if isinstance(body, Scalar) else body
    if mistakes := list(shipped_schema("scenario").part("piece").mistakes(body, "`piece`")):
        raise InvalidContent(*mistakes)
    entry = read_piece(cast, body, problems)
    return ir.Place(
        body.span,
        ir.Var(Ref(entry.kind, True), ""),
        entry.kind,
        ir.Const(Ref(entry.kind, False), entry),
        (),
        (),
        None,
    )
