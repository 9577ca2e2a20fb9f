"""The exact distribution of a roll, as whole-number weights.

A sum or a count of dice is worked out by convolution, so it is one draw however many dice it has.
"""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache, reduce
from math import comb

from petard.diagnostics import past_limit
from petard.dice.notation import Dice, Pool
from petard.dice.rolling import PLAIN, Style

Weights = dict[int, int]

_MOST_WORK = 3_000_000


def effort(dice: Dice) -> int:
    """Roughly how many operations `distribution` needs."""
    spread = sum(
        pool.number * (pool.faces * (pool.depth + 1) if pool.hit is None else 1) for pool in dice.pools
    )
    keeping = sum(
        (pool.faces * (pool.depth + 1) * pool.number) ** 2 * min(abs(pool.keep), pool.number)
        for pool in dice.pools
        if pool.keep
    )
    return spread * spread // 2 + keeping // 4 if dice.number > 1 else spread


def tractable(dice: Dice) -> bool:
    return effort(dice) <= _MOST_WORK


@lru_cache(maxsize=512)
def distribution(dice: Dice, style: Style = PLAIN) -> Weights:
    """Each total, constant included, with its weight, in rising order. Callers must not change it."""
    if not tractable(dice):
        raise past_limit("operations for the odds of one roll", _MOST_WORK, "Roll fewer or smaller dice.")
    totals = reduce(_convolve, (_pool(pool, style.reroll) for pool in dice.pools), {dice.constant: 1})
    if style.advantage:
        below, best = 0, {}
        for total in sorted(totals, reverse=style.advantage < 0):
            best[total] = (below + totals[total]) ** 2 - below**2
            below += totals[total]
        totals = best
    return dict(sorted(totals.items()))


def mean(dice: Dice) -> Fraction:
    return dice.constant + sum((_pool_mean(pool) for pool in dice.pools), Fraction())


def _pool_mean(pool: Pool) -> Fraction:
    alone, copies = (pool._replace(number=1), pool.number) if pool.keep is None else (pool, 1)
    weights = distribution(Dice((alone,)))
    return Fraction(copies * sum(total * weight for total, weight in weights.items()), sum(weights.values()))


def _convolve(a: Weights, b: Weights) -> Weights:
    sums: Weights = defaultdict(int)
    for x, x_weight in a.items():
        for y, y_weight in b.items():
            sums[x + y] += x_weight * y_weight
    return sums


def _die(pool: Pool, reroll: int) -> Weights:
    size, low = pool.faces, min(max(reroll, 0), pool.faces)
    die = {face: low + (size if face > low else 0) if low else 1 for face in range(1, size + 1)}
    for level in range(1, pool.depth + 1):
        top = die.pop(level * size)
        die = {total: weight * size for total, weight in die.items()}
        die |= {level * size + face: top for face in range(1, size + 1)}
    return die


def _pool(pool: Pool, reroll: int) -> Weights:
    die = _die(pool, reroll)
    worth = {face: pool.sign * (face if pool.hit is None else int(face >= pool.hit)) for face in die}
    if pool.keep is not None:
        return _keeping(pool.number, pool.keep, die, worth)
    one: Weights = defaultdict(int)
    for face, weight in die.items():
        one[worth[face]] += weight
    return reduce(_convolve, [one] * pool.number, {0: 1})


def _keeping(number: int, keep: int, die: Weights, worth: Weights) -> Weights:
    """Deal the dice out to the faces from best to worst; the first `keep` dealt are the ones kept."""
    states = {(0, 0): 1}
    for face in sorted(die, reverse=keep > 0):
        following: dict[tuple[int, int], int] = defaultdict(int)
        for (dealt, total), weight in states.items():
            for more in range(number - dealt + 1):
                gain = worth[face] * min(more, max(abs(keep) - dealt, 0))
                following[dealt + more, total + gain] += (
                    weight * comb(number - dealt, more) * die[face] ** more
                )
        states = following
    return {total: weight for (dealt, total), weight in states.items() if dealt == number}
