"""How much work the exact distribution of a roll would be, judged without doing it.

The work of a convolution is the product of how many totals each side has. For simple dice those are the whole
numbers up to the top. Listed faces, scores and multipliers leave gaps, and may give far more totals or far fewer, so
for them the count is bounded both by the room between the ends and by the ways of choosing.
"""

from collections.abc import Collection
from functools import lru_cache
from math import comb, gcd, prod
from typing import NamedTuple

from petard.dice.one_die import values_of
from petard.dice.pools import Dice, Pool, Term, pools_in

MOST_WORK = 3_000_000
_BITS_IN_A_STEP = 1_000


def tractable(dice: Dice) -> bool:
    return effort(dice) <= MOST_WORK


@lru_cache(maxsize=1_024)
def effort(dice: Dice) -> int:
    """Roughly how many operations `distribution` needs."""
    pools = pools_in(*dice.pools)
    if not all(pool.is_simple for pool in pools) or any(abs(term.times) != 1 for term in dice.pools):
        return _uneven_effort(dice)
    spread = sum(pool.number * (_top(pool) if pool.hit is None else 1) for pool in pools)
    keeping = sum(_effort_to_keep(term, abs(term.keep)) for term in dice.pools if term.keep is not None)
    return spread * spread // 2 + keeping // 4 if dice.number > 1 else spread


def _top(pool: Pool) -> int:
    return pool.faces * (pool.depth + 1)


def _effort_to_keep(term: Term, keep: int) -> int:
    first, *others = pools = pools_in(term)
    deals = first.number * prod(pool.number + 1 for pool in others)
    return (max(map(_top, pools)) * deals) ** 2 * min(max(keep, len(others)), term.number)


class _Totals(NamedTuple):
    """At most `most` totals, a multiple of `step` apart, with `width` between the ends."""

    most: int
    width: int
    step: int

    @classmethod
    def of(cls, values: Collection[int]) -> "_Totals":
        low = min(values)
        return cls(len(values), max(values) - low, gcd(*(value - low for value in values)))

    def plus(self, other: "_Totals") -> "_Totals":
        return _within(self.most * other.most, self.width + other.width, gcd(self.step, other.step))

    def repeated(self, count: int) -> "_Totals":
        return _within(comb(self.most + count - 1, count), self.width * count, self.step)

    def times(self, factor: int) -> "_Totals":
        return _Totals(self.most, self.width * factor, self.step * factor)


def _within(ways: int, width: int, step: int) -> _Totals:
    return _Totals(min(ways, width // step + 1) if step else 1, width, step)


def _uneven_effort(dice: Dice) -> int:
    work, so_far = sum(map(_effort_of_a_die, pools_in(*dice.pools))), _Totals(1, 0, 0)
    for term in dice.pools:
        if work > MOST_WORK:
            break
        if isinstance(term, Pool) and term.keep is None:
            die = _worths(term)
            totals = die.repeated(term.number)
            work += die.most * sum(die.repeated(count).most for count in range(term.number))
        else:
            totals, keeping = _kept(term, min(abs(term.keep or 0), term.number))
            work += keeping
        work += so_far.most * totals.most
        so_far = so_far.plus(totals.times(abs(term.times)))
    return work


def _kept(term: Term, keep: int) -> tuple[_Totals, int]:
    """The totals of a term that keeps dice, and the work of finding them."""
    pools = pools_in(term)
    totals = _Totals.of({0} | {pool.worth(value) for pool in pools for value in values_of(pool)}).repeated(
        keep
    )
    states = prod(pool.number + 1 for pool in pools) * totals.most
    steps = states * sum(len(values_of(pool)) * (pool.number + 1) for pool in pools) // 4
    # Each step raises a weight to a power, and many exploding dice make those weights long.
    bits = sum(pool.number * (pool.depth + 2) * pool.faces.bit_length() for pool in pools)
    return totals, steps * (1 + bits // _BITS_IN_A_STEP)


def _going_on(pool: Pool) -> _Totals:
    """What a die can have gathered before its last throw."""
    faces = filter(pool.explodes, pool.sides)
    gains = {pool.worth(pool.bound(face)) if pool.further else face for face in faces}
    return _Totals.of(gains or {0}).repeated(pool.depth)


def _effort_of_a_die(pool: Pool) -> int:
    return pool.faces * (1 + pool.depth * (_going_on(pool).most + 1) // 2) if pool.depth else pool.faces


def _worths(pool: Pool) -> _Totals:
    last = _Totals.of(set(map(pool.worth, values_of(pool))))
    if not pool.further:
        return last
    gains = {pool.worth(pool.bound(face)) for face in pool.sides if pool.explodes(face)}
    return last.plus(_Totals.of({0} | gains).repeated(pool.depth))
