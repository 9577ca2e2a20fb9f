"""Ordinary dice that are stronger or weaker than an author's, and still look like them.

The shape of `3d6+2` is its size of die, and the share of its mean that is rolled: 10.5 of 12.5. Made to average 20 it
is `5d6+2`; `4d6+6` and `4d8+2` are near that. Only the first pool changes, and any others are kept as written.
"""

from fractions import Fraction
from math import ceil

from petard import limits
from petard.dice.distribution import lowest, mean
from petard.dice.notation import Dice, Pool

_ORDINARY_FACES = (4, 6, 8, 10, 12, 20)


def with_mean(written: Dice, wanted: Fraction) -> Dice:
    """The author's own size of die, and the mean to within a half."""
    pool = _main_pool(written)
    if pool:
        pool = pool._replace(number=_number_for(written, pool, wanted))
    return _topped_up(written, pool, wanted)


def shapes_near(written: Dice, wanted: Fraction) -> list[Dice]:
    """Dice of about that mean, the most like the author's first."""
    if not (pool := _main_pool(written)):
        return [with_mean(written, wanted)]
    number = _number_for(written, pool, wanted)
    numbers = sorted({number - 1, number, number + 1} - {0}, key=lambda one: abs(one - pool.number))
    pools = [pool._replace(number=one) for one in (pool.number, *numbers)]
    smaller = [faces for faces in _ORDINARY_FACES if faces < pool.faces]
    larger = [faces for faces in _ORDINARY_FACES if faces > pool.faces]
    # What names a face, as `ro1` and `dF` do, would mean something else on another size of die.
    for faces in (*larger[:1], *smaller[-1:]) if pool.is_simple else ():
        resized = pool._replace(faces=faces)
        pools.append(resized._replace(number=_number_for(written, resized, wanted)))
    shapes = dict.fromkeys(_topped_up(written, one, wanted) for one in pools)
    return [shape for shape in shapes if is_ordinary(shape, written)]


def is_ordinary(dice: Dice, written: Dice) -> bool:
    """Whether the constant neither outweighs the dice nor takes them below 1, or does so no more than the author's."""
    if not _main_pool(written):
        return True
    if dice.constant < 0:
        return _least(dice) >= min(1, _least(written))
    if written.constant > _rolled(written) > 0:
        return dice.constant <= ceil(_rolled(dice) * written.constant / _rolled(written))
    return dice.constant <= ceil(_rolled(dice))


def _main_pool(dice: Dice) -> Pool | None:
    """None if more of its dice would not simply add more."""
    first = dice.pools[0] if dice.pools else None
    if isinstance(first, Pool) and first.keep is None and mean(Dice((first,))) > 0:
        return first
    return None


def _least(dice: Dice) -> int:
    """Of the first pool, with 1 for each other die."""
    return lowest(Dice(dice.pools[:1], dice.constant)) + Dice(dice.pools[1:]).number


def _rolled(dice: Dice) -> Fraction:
    return mean(dice) - dice.constant


def _number_for(written: Dice, pool: Pool, wanted: Fraction) -> int:
    """How many dice like those of `pool` roll the author's share of the mean."""
    others = mean(Dice(written.pools[1:]))
    rolled = _rolled(written) - others
    share = rolled / (rolled + max(written.constant, 0))
    number = round((wanted - others) * share / mean(Dice((pool._replace(number=1),))))
    return min(max(number, 1), limits.DICE)


def _topped_up(written: Dice, first: Pool | None, wanted: Fraction) -> Dice:
    pools = (first, *written.pools[1:]) if first else written.pools
    return Dice(pools, round(wanted - mean(Dice(pools))))
