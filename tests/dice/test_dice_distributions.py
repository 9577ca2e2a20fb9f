"""Distributions against every sequence of faces that could be rolled, and against icepool."""

from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from petard.dice.distribution import distribution, mean
from petard.dice.notation import Dice, Pool, keeping, parse_dice
from petard.dice.rolling import Style, kept, roll_faces


class Unrolled(Exception):
    """The faces have run out at a die with these sides."""


def chances(weights):
    total = sum(weights.values())
    return {outcome: Fraction(weight, total) for outcome, weight in weights.items() if weight}


def by_brute_force(dice, style):
    found, pending = Counter(), [((), Fraction(1))]
    while pending:
        faces, chance = pending.pop()
        rest = list(faces)

        def face(sides, rest=rest):
            if not rest:
                raise Unrolled(sides)
            return rest.pop(0)

        try:
            found[kept(roll_faces(dice, style, face), style) + dice.constant] += chance
        except Unrolled as unrolled:
            (sides,) = unrolled.args
            pending += [
                ((*faces, n), chance * Fraction(ways, len(sides))) for n, ways in Counter(sides).items()
            ]
    return dict(found)


def pools(number, faces, depth):
    return st.builds(
        # Given the class itself, Hypothesis would make up the other fields too.
        lambda *fields: Pool(*fields),
        st.integers(1, number),
        st.integers(1, faces),
        st.sampled_from([1, -1]),
        st.none() | st.integers(-3, 3),
        st.integers(0, depth),
        st.none() | st.integers(0, 5),
    )


@given(pools(3, 3, 2), st.integers(-2, 2), st.integers(0, 2))
def test_one_pool_with_rerolls(pool, constant, reroll):
    dice = Dice((pool,), constant)
    assert chances(distribution(dice, Style(reroll))) == by_brute_force(dice, Style(reroll))


@given(pools(2, 2, 1), pools(1, 2, 0), st.sampled_from([-1, 0, 1]))
def test_two_pools_with_advantage(first, second, advantage):
    dice, style = Dice((first, second), 1), Style(0, advantage)
    assert chances(distribution(dice, style)) == by_brute_force(dice, style)


@given(pools(3, 4, 1))
def test_the_mean(pool):
    dice = Dice((pool,), 2)
    assert mean(dice) == sum(total * chance for total, chance in by_brute_force(dice, Style()).items())


d = icepool.d
REROLLED = d(6).reroll([1, 2], depth=1)


@pytest.mark.parametrize(
    ("text", "style", "expected"),
    [
        ("8d6 + 3", Style(), 8 @ d(6) + 3),
        ("3d8 - 1d4 + d%", Style(), 3 @ d(8) - d(4) + d(100)),
        ("10d10kh3", Style(), d(10).highest(10, 3)),
        ("5d12kl2", Style(), d(12).lowest(5, 2)),
        ("4d6!3", Style(), 4 @ d(6).explode(depth=3)),
        ("4d6kh2!1", Style(), d(6).explode(depth=1).highest(4, 2)),
        ("4d6", Style(2, 0), 4 @ REROLLED),
        ("2d6", Style(2, 1), (2 @ REROLLED).highest(2)),
        ("d20", Style(0, -1), d(20).lowest(2)),
    ],
)
def test_against_icepool(text, style, expected):
    assert chances(distribution(parse_dice(text), style)) == chances(dict(expected.items()))


def _mixed(inner):
    parts = st.lists(inner, min_size=1, max_size=2).map(lambda terms: sum((one.pools for one in terms), ()))
    return st.builds(lambda pools, keep: keeping(Dice(pools), keep), parts, st.integers(-2, 2))


@given(
    _mixed(pools(2, 2, 1).map(lambda pool: Dice((pool,))) | _mixed(st.just(parse_dice("d3 + d2")))),
    st.integers(0, 1),
)
def test_keeping_among_several_pools(dice, reroll):
    assume(dice.number <= 4)
    assert chances(distribution(dice, Style(reroll))) == by_brute_force(dice, Style(reroll))


@pytest.mark.parametrize(
    ("text", "keep", "expected"),
    [
        ("d6 + d8 + d10", 2, icepool.Pool([d(6), d(8), d(10)]).highest(2).sum()),
        ("3d6 + 2d12 + 4", -3, icepool.Pool([d(6)] * 3 + [d(12)] * 2).lowest(3).sum() + 4),
        ("d6 + d8 + d6", 1, icepool.highest(d(6), d(8), d(6))),
        ("2d6kh1 + d8", -1, icepool.lowest(d(6).highest(2), d(8))),
        ("4d6kh1", 3, d(6).highest(4)),
        ("4d6kh3", 2, d(6).highest(4, 2)),
        ("5d6kh3", -1, d(6).middle(5)),
        ("d6!2 + d8", 1, icepool.highest(d(6).explode(depth=2), d(8))),
    ],
)
def test_keeping_against_icepool(text, keep, expected):
    assert chances(distribution(keeping(parse_dice(text), keep))) == chances(dict(expected.items()))
