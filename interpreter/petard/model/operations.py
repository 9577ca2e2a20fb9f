"""What the language's operators and list functions compute. They raise `Unfit` when they cannot."""

from bisect import bisect_right
from fractions import Fraction
from typing import Any, NoReturn

from petard import limits
from petard.codes import Code
from petard.diagnostics import Unfit, past_limit
from petard.dice.notation import Dice, pool_of
from petard.geometry import Area
from petard.model.showing import show
from petard.model.types import Type
from petard.model.values import Value
from petard.numbers import Number, bounded, round_half_up, show_number, tidy


def multiply(a: Number, b: Number) -> Number:
    product = a * b
    return product if type(product) is int and abs(product) <= limits.NUMBER else bounded(product)


def floor_product(a: Number, b: Number) -> Number:
    """`floor(a * b)` without making a Fraction."""
    product = a.numerator * b.numerator // (a.denominator * b.denominator)
    return product if abs(product) <= limits.NUMBER else bounded(product)


def divide(a: Number, b: Number) -> Number:
    return bounded(Fraction(a, _divisor(a, b)))


def floor_quotient(a: Number, b: Number) -> Number:
    return a // b if type(b) is int and b else floor(divide(a, b))


def _divisor(a: Number, b: Number) -> Number:
    if not b:
        hint = "Guard the division with `if … != 0 then … else …`."
        raise Unfit(f"This divides {show_number(a)} by zero.", hint, Code.DIVISION)
    return b


def floor(number: Number) -> int:
    return number.numerator // number.denominator


def ceil(number: Number) -> int:
    return -(-number.numerator // number.denominator)


ROUNDERS = {"down": floor, "up": ceil, "nearest": round_half_up}


def round_to(number: Number | None, way: str, step: Number) -> Number | None:
    return None if number is None else tidy(ROUNDERS[way](Fraction(number, step)) * step)


def whole_range(first: int, last: int) -> tuple[int, ...]:
    if last - first > limits.WORK:
        raise past_limit("units of work in one step", limits.WORK, "Repeat fewer times.")
    return tuple(range(first, last + 1))


def joined(a: tuple[Value, ...], b: tuple[Value, ...]) -> tuple[Value, ...]:
    return a + b if len(a) + len(b) <= limits.WORK else _too_long()


def extent(items: tuple[Value, ...]) -> range:
    """A range as long as the count of all that a list holds, at any depth."""
    pending, count = [items], 0
    while pending:
        inner = pending.pop()
        if (count := count + len(inner)) > limits.WORK:
            _too_long()
        pending += [one for one in inner if isinstance(one, tuple)]
    return range(count)


def _too_long() -> NoReturn:
    raise past_limit("units of work in one step", limits.WORK, "Build shorter lists.")


def item_at(items: tuple[Value, ...], position: int) -> Value:
    if not 1 <= position <= len(items):
        hint = "Positions count from 1. Check the list's `count` first."
        raise Unfit(f"A list of {len(items)} has no item {position}.", hint, Code.NO_ROW)
    return items[position - 1]


def die_for(items: tuple[Value, ...]) -> Dice:
    if not items:
        raise Unfit(
            "This list is empty, so there is nothing to pick.", "Check its `count` first.", Code.NO_ROW
        )
    return pool_of(1, len(items))


def first(items: tuple[Value, ...]) -> Value:
    return items[0] if items else None


def last(items: tuple[Value, ...]) -> Value:
    return items[-1] if items else None


def least(items: tuple[Value, ...]) -> Value:
    return min(items, default=None)


def greatest(items: tuple[Value, ...]) -> Value:
    return max(items, default=None)


def average(items: tuple[Number, ...]) -> Number:
    total, count = sum(items), len(items) or 1
    return total // count if not total % count else Fraction(total, count)


def coordinate(tile: tuple[int, int], axis: int) -> int:
    return tile[axis]


def first_argument(holdings: tuple[tuple[Value, ...], ...]) -> Value:
    return holdings[0][0] if holdings else None


def spoken(type_: Type, members: Value) -> str:
    return show(members, type_).replace("_", " ")


def as_piece(reference: Value) -> str | None:
    return reference if isinstance(reference, str) else None


class Chooser:
    """Finds which row of a table a value falls in. Ranges do not overlap; an open end is None."""

    def __init__(self, type_: Type, ranges: list[tuple[Any, Any, int]], fallback: int | None) -> None:
        self._type, self._fallback = type_, fallback
        self._exact = {low: row for low, high, row in ranges if low is high}
        self._ranges = sorted((r for r in ranges if r[0] is not r[1]), key=lambda r: (r[0] is not None, r[0]))
        self._lows = [-limits.FRACTION_PART if low is None else low for low, _, _ in self._ranges]

    def __call__(self, value: Value) -> int:
        if value in self._exact:
            return self._exact[value]
        if value is not None and (at := bisect_right(self._lows, value)):
            _, high, row = self._ranges[at - 1]
            if high is None or value <= high:
                return row
        if self._fallback is None:
            raise Unfit(
                f"There is no row for {show(value, self._type)}.", "Add one, or an `else:` row.", Code.NO_ROW
            )
        return self._fallback


# These read the world, which the runtime passes in.


def inside_board(world: Any, tile: tuple[int, int]) -> bool:
    return bool(world.inside(tile))


def current_round(world: Any) -> int:
    return int(world.clock[0])


def is_turn_of(world: Any, piece: str) -> bool:
    return bool(world.active == piece)


def rounds_left(world: Any, piece: str) -> Value:
    return world.rounds_left(piece)


def contains(world: Any, item: Value, items: tuple[Value, ...]) -> bool:
    return item in (items if isinstance(items, Area) else world.charged(items))
