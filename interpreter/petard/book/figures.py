"""An entry's figures in play, and its area, as its kind's `display` works them out.

The entry is alone on a board with no edges. If it is a piece it stands at [0, 0], and any other tile that it must have,
such as the one that it points at, is the next to the east.
"""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from petard.book.handout import Fact
from petard.book.secrecy import Secrets
from petard.codes import Code
from petard.compiler.program import Program
from petard.compiler.rows import entry_row, rows_with
from petard.diagnostics import InvalidContent, Problems, Unfit
from petard.geometry import Tile
from petard.model import ir
from petard.model.types import TEXT, TILE, Field, present
from petard.model.values import Entry, Held, Value, as_text, as_tiles, traits_in_rows
from petard.project.library import Library
from petard.runtime.given import GivenDice
from petard.runtime.history import History
from petard.runtime.seeded import SeededDice
from petard.runtime.world import World
from petard.scenario.cast import Question, evaluate


class Strip(NamedTuple):
    """Tiles side by side, from [x, y] eastwards."""

    x: int
    y: int
    length: int


class InPlay(NamedTuple):
    figures: list[Fact]
    area: list[Strip]


class Bench:
    """The rules with the table's variants on, and as if there were no secret traits."""

    def __init__(self, library: Library, secrets: Secrets) -> None:
        self._secrets = secrets
        self._program = Program(
            library.rules, [Held(*pair) for pair in library.arguments.items()], Problems()
        )
        self._program.disabled |= secrets.traits

    def in_play(self, entry: Entry) -> InPlay:
        kind = entry.kind
        formulas = [one for one in (kind.display.formulas.get("area"), *kind.display.cards) if one]
        if not formulas or not (world := self._world_of(entry)):
            return InPlay([], [])
        figures: list[Fact] = []
        area: list[Strip] = []
        for formula in formulas:
            if self._secrets.are_behind([formula], entry, world.code.active):
                continue
            if present(formula.type) is not TEXT:
                area = self._area(world, formula, entry) or area
            elif text := as_text(_worked_out(world, formula, entry) or "").strip():
                heading, colon, rest = text.partition(": ")
                figures += (
                    [] if self._secrets.are_named_in(text) else [(heading, rest) if colon else ("", text)]
                )
        return InPlay(figures, area)

    def _world_of(self, entry: Entry) -> World | None:
        """None for a piece that only a scenario could finish, as it lacks a field that is required."""
        rows, kind = rows_with({}), entry.kind
        if kind.is_piece:
            try:
                given = self._placed(entry)
                rows[entry.name] = rows.built(kind, entry.name, entry.name, given, History(entry.origins, {}))
            except Unfit:
                return None
        active = self._program.with_traits(self._program.always, traits_in_rows([entry_row(entry)]))
        return World(rows, None, self._program.code(active), SeededDice(0, {}, GivenDice()))

    def _placed(self, entry: Entry) -> dict[Field, Value]:
        given = dict(entry.given)
        for field in entry.kind.declared:
            if field is entry.kind.position:
                given[field] = (0, 0)
            elif field.required and field.type is TILE:
                given[field] = (1, 0)
        return given

    def _area(self, world: World, formula: ir.Expr, entry: Entry) -> list[Strip]:
        try:
            return _strips(as_tiles(_worked_out(world, formula, entry) or ()))
        except InvalidContent as error:
            if all(one.code is Code.LIMIT for one in error.diagnostics):
                return []  # Too large for any board, and so for a picture. The figures still tell its size.
            raise


def _worked_out(world: World, formula: ir.Expr, entry: Entry) -> Value:
    subject = entry.name if entry.kind.is_piece else entry
    try:
        return evaluate(world, Question("card", formula, entry.span), (entry.kind.subject, subject))
    except InvalidContent as error:
        where = f"on the card of `{entry.name}`", entry.span
        raise InvalidContent(
            *(replace(one, related=(*one.related, where)) for one in error.diagnostics)
        ) from None


def _strips(tiles: tuple[Tile, ...]) -> list[Strip]:
    in_rows = enumerate(sorted({(y, x) for x, y in tiles}))
    # Along one strip, x and the count rise together.
    strips = (
        [tile for _, tile in run] for _, run in groupby(in_rows, lambda one: (one[1][0], one[1][1] - one[0]))
    )
    return [Strip(run[0][1], run[0][0], len(run)) for run in strips]
