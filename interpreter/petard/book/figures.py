"""An entry's figures in play, and its area, as its kind's `display` works them out.

The entry is alone on a board with no edges. If it is a piece it stands at [0, 0], and any other tile that it must have,
such as the one that it points at, is the next to the east.
"""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from petard.book.contents import Contents
from petard.book.later_changes import Shown
from petard.book.sources import sources_of
from petard.codes import Code
from petard.compiler.program import Program
from petard.compiler.rows import entry_row, rows_with
from petard.diagnostics import InvalidContent, Problems, Unfit
from petard.geometry import Tile
from petard.model import ir
from petard.model.rules import Pipeline, Trait
from petard.model.types import BOOL, TEXT, TILE, Field, present
from petard.model.values import Entry, Held, Value, as_text, as_tiles, traits_in_rows
from petard.names import key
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


class Figure(NamedTuple):
    """One with no text is withheld. It still takes the place of any earlier one of its name, which would be wrong."""

    shown: Shown
    text: str = ""


class Picture(NamedTuple):
    shown: Shown
    area: list[Strip]


class Bench:
    """The rules with the table's variants on, and as if there were no secret traits or variants."""

    def __init__(self, contents: Contents) -> None:
        self._library, self._secrets = contents.library, contents.secrets
        variants = [Held(one, self._library.arguments[one]) for one in contents.variants]
        self._program = Program(self._library.rules, variants, Problems())
        self._program.disabled |= self._secrets.traits

    def figures(self, entry: Entry) -> list[Figure]:
        figures: list[Figure] = []
        for formula in (one for one in entry.kind.display.cards if present(one.type) is TEXT):
            labels, world = _labels_in(formula), self._world_for(formula, entry)
            text = as_text(_worked_out(world, formula, entry) or "").strip() if world else ""
            heading, colon, rest = text.partition(": ")
            if not world or self._secrets.are_named_in(text):
                figures += [Figure(Shown(label, frozenset())) for label in labels]
            elif colon and key(heading) in map(key, labels):
                figures.append(Figure(self._shown(heading, formula, entry), rest))
            elif text:
                figures.append(Figure(self._shown("", formula, entry), text))
        return figures

    def picture(self, entry: Entry) -> Picture | None:
        """The last area that is not `nothing`, unless that is withheld."""
        display = entry.kind.display
        for formula in reversed([display.formulas.get("area"), *display.cards]):
            if formula and present(formula.type) is not TEXT:
                world = self._world_for(formula, entry)
                if not world or (area := _area(world, formula, entry)) is None:
                    return None
                if area:
                    return Picture(self._shown("", formula, entry), area)
        return None

    def gained(self, entry: Entry) -> list[Trait]:
        """The traits whose `when` it meets."""
        gained = []
        for trait in (one for one in self._library.rules.traits if entry.kind in one.grants):
            test = ir.Holding(BOOL, entry.kind.subject, trait)
            if (world := self._world_for(test, entry)) and _worked_out(world, test, entry):
                gained.append(trait)
        return gained

    def _active(self, entry: Entry) -> frozenset[Trait]:
        return self._program.with_traits(self._program.always, traits_in_rows([entry_row(entry)]))

    def _shown(self, name: str, formula: ir.Expr, entry: Entry) -> Shown:
        called = frozenset(one.pipeline for one in ir.walk(formula) if isinstance(one, ir.Call))
        read = frozenset(one.field for one in ir.walk(formula) if isinstance(one, ir.Read))
        sources = sources_of(self._library, [formula], entry, self._active(entry))
        return Shown(name, called | read, frozenset(one for one in sources if isinstance(one, Pipeline)))

    def _world_for(self, formula: ir.Expr, entry: Entry) -> World | None:
        """None if the formula is not to be worked out."""
        sources = sources_of(self._library, [formula], entry, self._active(entry))
        return None if self._secrets.are_among(sources) else self._world_of(entry)

    def _world_of(self, entry: Entry) -> World | None:
        """None for a piece that only a scenario could finish, as it lacks a field that is required."""
        rows, kind = rows_with({}), entry.kind
        if kind.is_piece:
            try:
                given = self._placed(entry)
                rows[entry.name] = rows.built(kind, entry.name, entry.name, given, History(entry.origins, {}))
            except Unfit:
                return None
        return World(rows, None, self._program.code(self._active(entry)), SeededDice(0, {}, GivenDice()))

    def _placed(self, entry: Entry) -> dict[Field, Value]:
        given = dict(entry.given)
        for field in entry.kind.declared:
            if field is entry.kind.position:
                given[field] = (0, 0)
            elif field.required and field.type is TILE:
                given[field] = (1, 0)
        return given


def _labels_in(formula: ir.Expr) -> list[str]:
    """The names that its own quoted words can give a figure. What an entry fills in gives none."""
    texts = [as_text(one.value) for one in ir.walk(formula) if isinstance(one, ir.Const) and one.type is TEXT]
    return [text.partition(": ")[0].strip() for text in texts if ": " in text]


def _area(world: World, formula: ir.Expr, entry: Entry) -> list[Strip] | None:
    """None if it is too large for any board, and so for a picture. The figures still tell its size."""
    try:
        return _strips(as_tiles(_worked_out(world, formula, entry) or ()))
    except InvalidContent as error:
        if all(one.code is Code.LIMIT for one in error.diagnostics):
            return None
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
