"""The exact distribution of a roll, as whole-number weights.

A sum or a count of dice is worked out by convolution, so it is one draw however many dice it has.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cache, lru_cache, reduce
from math import comb

from petard.diagnostics import past_limit
from petard.dice.effort import MOST_WORK, effort, tractable
from petard.dice.one_die import Weights, value_weights, values_of, worth_weights
from petard.dice.pools import Dice, Pool, Term, pools_in
from petard.dice.rolling import PLAIN, Style, counted

__all__ = ["Weights", "distribution", "effort", "highest", "lowest", "mean", "shown", "tractable"]


@lru_cache(maxsize=512)
def distribution(dice: Dice, style: Style = PLAIN) -> Weights:
    """Each total, constant included, with its weight, in rising order. Callers must not change it."""
    if not tractable(dice):
        raise past_limit("operations for the odds of one roll", MOST_WORK, "Roll fewer or smaller dice.")
    totals = reduce(_convolve, (_term(term, style.reroll) for term in dice.pools), {dice.constant: 1})
    if style.advantage:
        below, best = 0, {}
        for total in sorted(totals, reverse=style.advantage < 0):
            best[total] = (below + totals[total]) ** 2 - below**2
            below += totals[total]
        totals = best
    return dict(sorted(totals.items()))


def mean(dice: Dice) -> Fraction:
    return dice.constant + sum((_term_mean(term) for term in dice.pools), Fraction())


def _term_mean(term: Term) -> Fraction:
    alone, copies = term, 1
    if isinstance(term, Pool) and term.keep is None:
        alone, copies = term._replace(number=1), term.number
    weights = distribution(Dice((alone,)))
    return Fraction(copies * sum(total * weight for total, weight in weights.items()), sum(weights.values()))


@lru_cache(maxsize=256)
def shown(dice: Dice) -> tuple[int, ...]:
    """Every value that a single one of the dice can come to before it is scored, rising."""
    return tuple(sorted({value for pool in pools_in(*dice.pools) for value in values_of(pool)}))


@lru_cache(maxsize=512)
def lowest(dice: Dice) -> int:
    return dice.constant + sum(term.times * _end(term, min if term.times > 0 else max) for term in dice.pools)


@lru_cache(maxsize=512)
def highest(dice: Dice) -> int:
    return dice.constant + sum(term.times * _end(term, max if term.times > 0 else min) for term in dice.pools)


def _end(term: Term, end: Callable[[Iterable[int]], int]) -> int:
    """The least or the greatest total of a term, before it is multiplied."""
    if isinstance(term, Pool):
        number = term.number if term.keep is None else min(abs(term.keep), term.number)
        return number * _end_of_a_die(term, end)
    pools = pools_in(term)
    if any(pool.scores is not None for pool in pools):
        worths = [
            worth for _, worth in sorted({pool.ranked(one) for pool in pools for one in values_of(pool)})
        ]
        # Where a higher face may score less, the end need not come from every die being at its own end.
        if worths != sorted(worths):
            return end(distribution(Dice((term._replace(times=1),))))
    return sum(worth for _, worth in counted(term, ([end(values_of(pool))] * pool.number for pool in pools)))


def _end_of_a_die(pool: Pool, end: Callable[[Iterable[int]], int]) -> int:
    if not pool.depth and pool.hit is None and pool.is_simple:
        return end((1, pool.faces))
    best = end(map(pool.worth, values_of(pool)))
    if pool.further:
        throws = {(pool.worth(pool.bound(face)), pool.explodes(face)) for face in pool.sides}
        for _ in range(pool.depth):
            best = end([worth + (best if explodes else 0) for worth, explodes in throws])
    return best


def _convolve(a: Weights, b: Weights) -> Weights:
    sums: Weights = defaultdict(int)
    for x, x_weight in a.items():
        for y, y_weight in b.items():
            sums[x + y] += x_weight * y_weight
    return sums


def _term(term: Term, reroll: int) -> Weights:
    if isinstance(term, Pool) and term.keep is None:
        totals = reduce(_convolve, [worth_weights(term, reroll)] * term.number, {0: 1})
    else:
        totals = _keeping(term, reroll)
    return {term.times * total: weight for total, weight in totals.items()}


def _keeping(term: Term, reroll: int) -> Weights:
    """Deals each pool's dice out to the values that they can have, from highest to lowest.

    A state is how many dice of each pool have been dealt, and the total so far. Those numbers alone say how many of
    the dealt dice are kept, so a deal adds its worth once for each kept die that it brings.
    """
    pools = pools_in(term)
    dice = [_by_rank(pool, reroll) for pool in pools]
    kept_among = cache(lambda dealt: _kept_among(term, iter(dealt))[0])
    states = {((0,) * len(pools), 0): 1}
    for rank, at in sorted(((rank, at) for at, die in enumerate(dice) for rank in die), reverse=True):
        _, worth = rank
        following: dict[tuple[tuple[int, ...], int], int] = defaultdict(int)
        for (dealt, total), weight in states.items():
            left = pools[at].number - dealt[at]
            for more in range(left + 1):
                now = (*dealt[:at], dealt[at] + more, *dealt[at + 1 :])
                gain = worth * (kept_among(now) - kept_among(dealt))
                following[now, total + gain] += weight * comb(left, more) * dice[at][rank] ** more
        states = following
    return {total: weight for (dealt, total), weight in states.items() if sum(dealt) == term.number}


def _by_rank(pool: Pool, reroll: int) -> dict[tuple[int, int], int]:
    ranks: dict[tuple[int, int], int] = defaultdict(int)
    for value, weight in value_weights(pool, reroll).items():
        ranks[pool.ranked(value)] += weight
    return ranks


def _kept_among(term: Term, highest_thrown: Iterator[int]) -> tuple[int, int]:
    """Given how many of each pool's dice are the highest thrown: how many of those count, and how many count in all."""
    if isinstance(term, Pool):
        high, everything = next(highest_thrown), term.number
    else:
        high, everything = map(
            sum, zip(*(_kept_among(part, highest_thrown) for part in term.parts), strict=True)
        )
    if term.keep is None:
        return high, everything
    kept = min(abs(term.keep), everything)
    return min(high, kept) if term.keep > 0 else max(high - (everything - kept), 0), kept
