"""Reads a scenario's pieces."""

from collections.abc import Mapping as Lookup
from collections.abc import Sequence
from dataclasses import replace
from math import floor

from petard.codes import Code
from petard.compiler.program import Program
from petard.compiler.rows import piece_row
from petard.diagnostics import InvalidContent, Problems, Unfit, invalid
from petard.entries.edits import apply_edit
from petard.entries.value_reader import Piece, name_of
from petard.geometry import Tile, is_inside
from petard.model.former_names import warn_if_former
from petard.model.values import Entry, Row, as_tile, entries_of
from petard.names import key
from petard.packs.nodes import Mapping, Node, Scalar, pairs_of
from petard.places import Span
from petard.scenario.cast import Board, Cast, check_piece_name
from petard.shapes import ONE_TILE, Line, Shape


def read_cast(
    program: Program, board: Board, root: Mapping, changes: Lookup[str, list[Mapping]], problems: Problems
) -> Cast:
    pieces: dict[str, Piece | None] = {}
    rows: dict[str, Row] = {}
    cast = Cast(program, board, pieces, rows)
    cast.listener.cast()
    written = pairs_of(root.get("pieces"))
    for name, body in written:
        with problems.collecting():
            pieces[key(name.text)] = None
            check_piece_name(name, len(pieces) - 1 + len(board.others))
            if key(name.text) in board.pieces:
                message = f"The map already has a piece called `{name.text}`."
                raise invalid(
                    Code.DUPLICATE, name.span, message, "Pick another name, or change it with a `set` step."
                )
            piece = pieces[key(name.text)] = Piece(name.text, cast.ancestor(_is(body))[0])
            cast.listener.bound(name_of(name), piece)
    for name, body in written:
        if pieces[key(name.text)]:
            with problems.collecting():
                entry = read_piece(cast, body, problems, changes.get(key(name.text), ()))
                try:
                    rows[name.text] = piece_row(name.text, entry)
                except Unfit as unfit:
                    raise unfit.at(body.span) from None
    rows |= board.others
    return cast


def read_piece(
    cast: Cast, body: Node, problems: Problems, changes: Sequence[Mapping] = (), is_on_map: bool = False
) -> Entry:
    """A piece of a map is given its place later."""
    kind, parent = cast.ancestor(_is(body))
    assert isinstance(body, Mapping)
    if parent:
        _warn_if_renamed(_is(body), parent, problems)
    reader, failures = cast.reader(problems), problems.failures
    entry = reader.inline(body.without("is"), kind, parent)
    for edit in (edit for change in changes for edit in reader.edits(change, kind)):
        apply_edit(entry, edit._replace(plain=False), problems)
    line, size = (entry.given.get(one) if one else None for one in (kind.along, kind.footprint))
    if kind.position and kind.along and isinstance(line, Line) and entry.given.get(kind.position) is None:
        entry.given[kind.position] = tuple(map(floor, line[0]))
        entry.origins[kind.position] = entry.origins[kind.along]
    if kind.position and is_on_map:
        entry.given[kind.position] = 0, 0
    reader.verify(entry, complete=True)
    if line and size not in (None, ONE_TILE):
        raise invalid(
            Code.BAD_VALUE, body.span, "A thin wall fills no tiles.", "Remove `footprint` or `along`."
        )
    if kind.position and not (line or is_on_map) and (tile := entry.given.get(kind.position)):
        shape = Shape(as_tile(tile), as_tile(size or ONE_TILE))
        check_fits(cast.board.size, shape, entry.origins[kind.position][-1].span)
    if problems.failures > failures:
        raise InvalidContent
    return entry


def _warn_if_renamed(written: Scalar, entry: Entry, problems: Problems) -> None:
    """The entry's kind may come before its name."""
    name, entries = name_of(written), entries_of(entry.kind)
    if entry not in entries.known_as(name.text) and key(name.text.partition(" ")[0]) == key(entry.kind.name):
        name = replace(name, text=name.text.partition(" ")[2])
    warn_if_former(entries, name, entry, problems)


def off_board(board: Tile | None, tile: Tile) -> str | None:
    if board and not is_inside(board, tile):
        return f"[{tile[0]}, {tile[1]}] is off the board, which ends at [{board[0] - 1}, {board[1] - 1}]."
    return None


def check_inside(board: Tile | None, tile: Tile, span: Span) -> None:
    if complaint := off_board(board, tile):
        raise invalid(Code.OUT_OF_BOUNDS, span, complaint, "Move it, or make the board larger.")


def check_fits(board: Tile | None, shape: Shape, span: Span) -> None:
    if shape.at and not shape.along:
        check_inside(board, shape.at, span)
        check_inside(
            board, (shape.at[0] + shape.footprint[0] - 1, shape.at[1] + shape.footprint[1] - 1), span
        )


def _is(body: Node) -> Scalar:
    found = body.get("is") if isinstance(body, Mapping) else None
    if not isinstance(found, Scalar):
        raise InvalidContent  # the schema has said so
    return found
