"""The state of an encounter.

Everything in a world is immutable but the world itself and its two dicts, `rows` and `index`, which no two worlds
share. A step works on a copy, so a step that fails changes nothing, and an old world is all that undo needs.
"""

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from math import inf
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from petard import limits
from petard.dice.notation import Dice
from petard.dice.rolling import PLAIN, Style
from petard.geometry import Tile, is_inside, steps
from petard.model import ir
from petard.model.operation import Fold
from petard.model.rules import NamedValue, Trait
from petard.model.timing import Launch, Timer
from petard.model.types import KIND, NAME, ON_BOARD, Kind, Ref, Type
from petard.model.values import FrozenDict, Moment, Row, Value, holds_trait, shape_of
from petard.runtime.budget import Budget
from petard.runtime.executable import Executable
from petard.runtime.layout import Layout, TileIndex
from petard.runtime.rows import OpeningRows, Rows
from petard.runtime.trace import Trace

W = TypeVar("W", bound="World")
Accept = Callable[[int], bool] | None
# Works out an `ask`'s options and how many may be taken; None for whichever it lacks.
Offered = Callable[[], tuple[tuple[Value, ...] | None, int | None]]

# The phases of a turn, and the places in the order that stand for a round's start and end.
EXPIRING, STARTING, ACTING, ENDING, LAPSING = range(5)
ROUND_START, ROUND_END = -1, 10**9


class Site(NamedTuple):
    """Where dice are rolled: the keys of the pipeline, the value and the rolling trait; and the value's name."""

    pipeline: str = ""
    value: str = ""
    trait: str = ""
    name: str = ""
    # Only play needs to know the very roll.
    node: ir.Roll | None = None
    # For the die of a `pick`: the type of the items, and the item for each face.
    among: tuple[Type, tuple[Value, ...]] | None = None


class DiceSource(Protocol):
    def roll(
        self, world: "World", site: Site, dice: Dice, target: Value, style: Style, accept: Accept
    ) -> int: ...


class AnswerSource(Protocol):
    def ask(
        self,
        world: "World",
        site: Site,
        node: ir.Ask,
        piece: str,
        question: str,
        offered: Offered,
        default: Callable[[], Value],
    ) -> Value: ...


def owner_of(run: Launch) -> str | None:
    """Pending work belongs to its first argument, if that is a piece."""
    pipeline, arguments = run
    return (
        arguments[0]
        if arguments and isinstance(arguments[0], str) and isinstance(pipeline.inputs[0].type, Ref)
        else None
    )


class World(Budget):
    __slots__ = (
        "agenda",
        "answers",
        "board",
        "chain",
        "clock",
        "code",
        "dice",
        "index",
        "naming",
        "noted",
        "opening",
        "order",
        "placed",
        "queue",
        "rows",
        "trace",
        "used",
    )

    def __init__(self, rows: Rows, board: Tile | None, code: Executable, dice: DiceSource) -> None:
        self.rows = rows
        self.board = board
        self.order = tuple(piece for piece, row in rows.items() if row[KIND].takes_turns)
        self.clock: Moment = (0, ROUND_END, LAPSING)
        self.agenda: tuple[Timer, ...] = ()
        self.queue: tuple[Launch, ...] = ()
        self.placed = 0
        # Each value's result in its pipeline's last run. Odds keep only those that a question reads.
        self.noted = FrozenDict[NamedValue](None)
        # The step under way: the name for what it places, and how far each list of dice or answers is used.
        self.answers: AnswerSource | None = None
        self.naming: tuple[str, Kind] | None = None
        self.used: tuple[int, ...] = ()
        self.chain = 0
        self.budget = limits.WORK
        self.code, self.dice = code, dice
        self.trace: Trace | None = None
        # Answers that hold until a piece comes, goes, moves or changes its traits.
        self.index: dict[object, Any] = {}
        self.opening = rows.holding(rows, OpeningRows)

    def copy(self) -> Self:
        return self.copy_as(type(self))

    def copy_as(self, sort: "type[W]") -> "W":
        twin = object.__new__(sort)
        twin.rows = self.rows.holding(self.rows)
        twin.board, twin.order, twin.clock = self.board, self.order, self.clock
        twin.agenda, twin.queue, twin.placed, twin.noted = self.agenda, self.queue, self.placed, self.noted
        twin.naming, twin.used, twin.chain, twin.budget = self.naming, self.used, self.chain, self.budget
        twin.code, twin.dice, twin.trace, twin.opening = self.code, self.dice, self.trace, self.opening
        twin.index, twin.answers = self.index.copy(), self.answers
        return twin

    def forget(self, *subjects: object) -> None:
        for subject in subjects:
            self.index.pop(subject, None)

    def forget_details(self, kind: Kind) -> None:
        """Forgets where a kind's pieces stand, and which traits they hold."""
        self.forget(kind.position, *[one for one in self.index if type(one) is tuple and one[0] is kind])

    def recount(self, piece: str) -> None:
        """A piece has come or gone. Its kind's list is mended, since a search would pass every piece ever placed."""
        kind, present = self.rows[piece][KIND], self.rows[piece][ON_BOARD]
        self.forget_details(kind)
        if present:
            self.forget("arrival")
        if (listed := self.index.get(kind)) is not None:
            self.index[kind] = (*listed, piece) if present else tuple([one for one in listed if one != piece])

    def edit(self, piece: str, change: Callable[[Row], Row]) -> None:
        self.rows[piece] = change(self.rows[piece])

    # What rules can ask

    @property
    def active(self) -> str | None:
        return self.order[self.clock[1]] if 0 <= self.clock[1] < ROUND_END else None

    def inside(self, tile: Tile) -> bool:
        return is_inside(self.board, tile)

    def every(self, kind: Kind) -> tuple[str, ...]:
        found: tuple[str, ...] | None = self.index.get(kind)
        if found is None:
            found = self.index[kind] = self._present(kind, self.rows.scenery.by_kind.get(kind, ()))
        return found

    def _present(self, kind: Kind, of_scenery: Iterable[str]) -> tuple[str, ...]:
        rows = self.rows
        return tuple([one for one in dict.fromkeys([*of_scenery, *self.ever(kind)]) if rows[one][ON_BOARD]])

    def ever(self, kind: Kind) -> list[str]:
        """A kind's pieces among the world's own rows, removed ones included."""
        size, found = self.index.get((kind,), (-1, []))
        if size != len(self.rows):
            found = [piece for piece, row in self.rows.items() if row[KIND] is kind]
            self.index[kind,] = len(self.rows), found
        return found  # type: ignore[no-any-return]

    def every_at(self, kind: Kind, tile: Tile) -> tuple[str, ...]:
        return (self.index.get(kind.position) or self._layout(kind)).at(tile)

    def every_within(self, kind: Kind, tiles: tuple[Tile, ...]) -> tuple[str, ...]:
        self.searched(tiles)
        return (self.index.get(kind.position) or self._layout(kind)).within(tiles)

    def every_between(self, kind: Kind, ends: tuple[Tile, Tile]) -> tuple[str, ...]:
        self.spend(steps(*ends) // 4)
        return (self.index.get(kind.position) or self._layout(kind)).between(*ends)

    def _layout(self, kind: Kind) -> Layout:
        rows, scenery = self.rows, self.rows.scenery
        shapes = {
            piece: shape_of(rows[piece]) if rows[piece][ON_BOARD] else None for piece in self.ever(kind)
        }
        moved = {
            piece: shape
            for piece, shape in shapes.items()
            if piece not in scenery.rows or shape != shape_of(scenery.rows[piece])
        }
        others = TileIndex((piece, shape) for piece, shape in moved.items() if shape)
        layout = self.index[kind.position] = Layout(scenery.indexes.get(kind), moved, others, self.ranks())
        return layout

    def ranks(self) -> Mapping[str, int]:
        """Each piece's place in the order of arrival."""
        if "arrival" not in self.index:
            own = {piece: at for at, piece in enumerate(self.rows)}
            self.index["arrival"] = ChainMap(self.rows.scenery.ranks, own) if self.rows.scenery.rows else own
        ranks: Mapping[str, int] = self.index["arrival"]
        return ranks

    def holders(self, kind: Kind, trait: Trait) -> tuple[str, ...]:
        if (kind, trait) not in self.index:
            candidates = self._present(kind, self.rows.scenery.holders(kind, trait))
            holders = [piece for piece in candidates if holds_trait(self.rows[piece], trait)]
            self.index[kind, trait] = tuple(sorted(holders, key=self.ranks().__getitem__))
        found: tuple[str, ...] = self.index[kind, trait]
        return found

    def last_value(self, hook: NamedValue) -> Value:
        return self.noted[hook]

    def at_start(self, node: ir.AtStart, *inputs: Value) -> Value:
        opening = World(self.opening, self.board, self.code, self.dice)
        opening.trace, opening.budget = self.trace, self.budget
        opening.spend(len(self.opening))
        value: Value = self.code.function_for(node.formula, *node.inputs)(opening, *inputs)
        self.budget = opening.budget
        return value

    # What generated code needs

    def note(self, hook: NamedValue, value: Value) -> None:
        self.noted = self.noted.updated({hook: value})

    def roll(self, site: Site, dice: Dice, target: Value, style: Style | None, accept: Accept) -> int:
        if not dice.pools and not accept:
            return dice.constant
        return self.dice.roll(self, site, dice, target, style or PLAIN, accept)

    def ask(
        self,
        site: Site,
        node: ir.Ask,
        piece: str,
        question: str,
        offered: Offered,
        default: Callable[[], Value],
    ) -> Value:
        assert self.answers
        return self.answers.ask(self, site, node, piece, question, offered, default)

    def switched_on(self, variant: Trait) -> tuple[tuple[Value, ...], ...]:
        """A variant's one holding: no holder, and its arguments."""
        return ((None, *self.code.arguments[variant]),)

    def folded(self, fold: Fold, term: Callable[[Any], Value], items: Sequence[Any]) -> Value:
        return reduce(fold.combine, map(term, items), fold.empty)

    def in_order(self, later: Iterable[tuple[Value, tuple[str, ...], Launch]]) -> list[Launch]:
        """The runs of traits and triggers: by piece, then by pack and trait."""
        rank = self.ranks().get
        return [run for _, _, run in sorted(later, key=lambda one: (rank(one[0], -inf), one[1]))]  # type: ignore[arg-type]

    def name_of(self, piece: str) -> str:
        return self.rows[piece][NAME]
