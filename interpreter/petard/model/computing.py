"""What the table of operations computes, where nothing else has it. They raise `Unfit` when they cannot."""

from collections.abc import Container
from fractions import Fraction
from typing import Any, NoReturn

from petard import limits
from petard.codes import Code
from petard.diagnostics import Unfit, past_limit
from petard.dice import notation
from petard.dice.notation import Dice, pool_of
from petard.model.timing import Timer
from petard.model.values import Moment, Value, as_list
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


def extent(items: tuple[Value, ...]) -> tuple[None, ...]:
    """A list as long as the count of all that `items` holds, at any depth."""
    pending, count = [items], 0
    while pending:
        inner = pending.pop()
        if (count := count + len(inner)) > limits.WORK:
            _too_long()
        pending += [as_list(one) for one in inner if isinstance(one, tuple)]
    return (None,) * count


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


def least(items: tuple[Number, ...]) -> Number | None:
    return min(items, default=None)


def greatest(items: tuple[Number, ...]) -> Number | None:
    return max(items, default=None)


def lesser(a: Number | None, b: Number | None) -> Number | None:
    return b if a is None else a if b is None else min(a, b)


def greater(a: Number | None, b: Number | None) -> Number | None:
    return b if a is None else a if b is None else max(a, b)


def average(items: tuple[Number, ...]) -> Number:
    total, count = sum(items), len(items) or 1
    return total // count if not total % count else Fraction(total, count)


def itself(value: Value) -> Value:
    return value


def is_nothing(value: Value) -> bool:
    return value is None


def is_in(item: Value, items: tuple[Value, ...]) -> bool:
    return item in items


def first_argument(holdings: tuple[tuple[Value, ...], ...]) -> Value:
    return holdings[0][0] if holdings else None


def matching(
    holdings: tuple[tuple[Value, ...], ...], wanted: tuple[Value, ...], open_: tuple[int, ...]
) -> tuple[tuple[Value, ...], ...]:
    """Of the holdings that have the wanted arguments at every other position, the arguments at the `open_` ones."""
    fixed = [at for at in range(len(wanted)) if at not in open_]
    return tuple(
        tuple(one[at] for at in open_) for one in holdings if all(one[at] == wanted[at] for at in fixed)
    )


def stepped(members: tuple[Value, ...], wraps: bool, position: int) -> Value:
    """The member at a position, which stops at either end unless it `wraps` round."""
    return members[position % len(members) if wraps else min(max(position, 0), len(members) - 1)]


def limited(value: Any, least: Any, most: Any) -> Any:
    if value is not None and least is not None and value < least:
        value = least
    return most if value is not None and most is not None and value > most else value


def as_piece(reference: Value) -> str | None:
    return reference if isinstance(reference, str) else None


# Dice


def keep_highest(dice: Dice, count: int) -> Dice:
    return notation.keeping(dice, max(count, 0))


def keep_lowest(dice: Dice, count: int) -> Dice:
    return notation.keeping(dice, -max(count, 0))


def repeated(dice: Dice, count: int) -> Dice:
    if count <= 0:
        return Dice()
    terms: list[notation.Term] = []
    for term in dice.pools:
        if isinstance(term, notation.Pool) and term.keep is None:
            terms.append(term._replace(number=term.number * count))
        else:
            # Dice that keep some of their number cannot be merged. Past the limit, one more copy is enough to fail.
            terms += [term] * min(count, limits.DICE + 1)
    return notation.checked(Dice(tuple(terms), dice.constant * count))


# These are first given the aspects of the world that their rows read.


def current_round(clock: Moment) -> int:
    return clock[0]


def rounds_left(clock: Moment, agenda: tuple[Timer, ...], piece: str) -> int | None:
    """The turns or rounds until a piece's first scheduled work, or its end, not counting a turn under way."""
    for (round_, place, _), owner, work, leaves, watch in agenda:
        if owner == piece and (work or leaves) and not watch:
            return round_ - clock[0] + (place > clock[1])
    return None


def if_placed(arrivals: Container[str], piece: str) -> str | None:
    return piece if piece in arrivals else None
