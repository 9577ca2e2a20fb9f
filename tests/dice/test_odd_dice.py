"""Multiplied, rerolled, bounded, marked, exploding and scored dice, against icepool and against brute force."""

import time
from fractions import Fraction

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from icepool import Again, Die, d

from dice.test_dice_distributions import by_brute_force, chances
from generated.rolls import every_way, total_of
from petard.diagnostics import Unfit
from petard.dice.distribution import distribution, highest, lowest, mean, shown, tractable
from petard.dice.notation import (
    Dice,
    counting_hits,
    exploding,
    keeping,
    parse_dice,
    plus,
    scored,
    times,
)
from petard.dice.rolling import Style, roll_faces
from petard.dice.words import spelled

FUDGE, ODD = Die([-1, 0, 1]), Die([0, 0, 1, 5])
TABLE = {1: -1, 7: 1, 8: 1, 9: 1, 10: 2}


def by_table(die, table):
    return die.map(lambda face: table.get(face, 0))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3d6x2", 3 @ d(6) * 2),
        ("6d6×3+18", 6 @ d(6) * 3 + 18),
        ("2d8 * 3 - d4x2", 2 @ d(8) * 3 - d(4) * 2),
        ("(2d6+6)x5", (2 @ d(6) + 6) * 5),
        ("1 - (d6 - d4 + 1) x 2", 1 - (d(6) - d(4) + 1) * 2),
        ("4d6k3", d(6).highest(4, 3)),
        ("2d20kh", d(20).highest(2)),
        ("2d20kl", d(20).lowest(2)),
        ("4d6dl1", d(6).highest(4, 3)),
        ("5d6dh2", d(6).lowest(5, 3)),
        ("2d6!", 2 @ d(6).explode(depth=10)),
        ("2d6!max3", 2 @ d(6).explode(depth=3)),
        ("2d6!>=5", 2 @ d(6).explode([5, 6], depth=10)),
        ("2d6!on5", 2 @ d(6).explode([5], depth=10)),
        ("3d6!>=5max3k2", d(6).explode([5, 6], depth=3).highest(3, 2)),
        ("2d6!new", 2 @ d(6).explode(depth=10)),
        ("5d6!max2newcs>=5", 5 @ Die([0, 0, 0, 0, 1, 1 + Again], again_depth=2, again_end=0)),
        ("2d6ro1", 2 @ d(6).reroll([1], depth=1)),
        ("2d6ro2", 2 @ d(6).reroll([2], depth=1)),
        ("2d6ro<=2", 2 @ d(6).reroll([1, 2], depth=1)),
        ("8d6mi2", 8 @ d(6).clip(2, None)),
        ("3d6ma5", 3 @ d(6).clip(None, 5)),
        ("2d6!max2mi2ma9", 2 @ d(6).explode(depth=2).clip(2, 9)),
        ("4dF", 4 @ FUDGE),
        ("4dFkl2", FUDGE.lowest(4, 2)),
        ("2dF!max2", 2 @ FUDGE.explode(depth=2)),
        ("2d{0,0,1,5}", 2 @ ODD),
        ("2d{0,0,1,5}ro0", 2 @ ODD.reroll([0], depth=1)),
        ("d{1..66}", d(66)),
        ("d{-3..2,2,10}", Die([-3, -2, -1, 0, 1, 2, 2, 10])),
        ("5d6cs>=5", 5 @ by_table(d(6), {5: 1, 6: 1})),
        ("5d6 (hits on 5+)", 5 @ by_table(d(6), {5: 1, 6: 1})),
        ("6d10sc{1:-1,7..9:1,10:2}", 6 @ by_table(d(10), TABLE)),
        ("2d20klsc{1:2,2..10:1}", by_table(d(20).lowest(2), {1: 2} | dict.fromkeys(range(2, 11), 1))),
    ],
)
def test_against_icepool(text, expected):
    dice = parse_dice(text)
    assert chances(distribution(dice)) == chances(dict(expected.items()))
    assert (lowest(dice), mean(dice), highest(dice)) == (
        expected.min_outcome(),
        expected.mean(),
        expected.max_outcome(),
    )


def test_a_die_is_rerolled_once_whichever_rule_asks():
    expected = 2 @ d(6).reroll([1, 2, 6], depth=1)
    assert chances(distribution(parse_dice("2d6ro6"), Style(2))) == chances(dict(expected.items()))


@pytest.mark.parametrize("table", [{4: 1, 5: 1, 6: 1, 7: 1, 8: 2}, {1: 3, 5: -2, 8: 1}])
def test_scoring_the_higher_of_two_sizes(table):
    dice = scored(keeping(parse_dice("d8 + d6"), 1), tuple(table), tuple(table.values()))
    expected = by_table(icepool.highest(d(8), d(6)), table)
    assert chances(distribution(dice)) == chances(dict(expected.items()))
    assert (lowest(dice), highest(dice)) == (expected.min_outcome(), expected.max_outcome())


def one_of(*texts):
    return st.sampled_from(["", *texts])


@st.composite
def typed(draw, most=2):
    die = draw(st.sampled_from(["d2", "d3", "dF", "d{0,1,1}", "d{-2,1,4}"]))
    suffixes = [
        draw(one_of("kh", "kl", "k2", "dl0")),
        draw(one_of("ro1", "ro<=1", "ro>=1")),
        draw(one_of("!1", "!max2", "!on1max1", "!>=1max1", "!max2new", "!<=1max1new")),
        draw(one_of("mi0", "mi2")),
        draw(one_of("ma2")),
        draw(one_of("cs>=2", "sc{1:2,2..3:-1}", "sc{-1:5,2:1,4:3}")),
    ]
    assume(not (suffixes[0] and "new" in suffixes[2]))
    count, order = draw(st.integers(1, most)), draw(st.permutations(suffixes))
    return parse_dice(
        f"{draw(one_of('-'))}{count}{die}{''.join(order)}{draw(one_of('x3'))}{draw(one_of('+1'))}"
    )


def assert_agrees_with_brute_force(dice, style):
    assert chances(distribution(dice, style)) == (expected := by_brute_force(dice, style))
    assert (lowest(dice), highest(dice)) == (min(expected), max(expected))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(typed(), st.sampled_from([0, 0, 1, -1]))
def test_one_pool_against_brute_force(dice, reroll):
    assert_agrees_with_brute_force(dice, Style(reroll))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(typed(1), typed(1), st.sampled_from([1, -1]))
def test_keeping_among_pools_against_brute_force(first, second, keep):
    try:
        dice = keeping(plus(first, second), keep)
    except Unfit:
        dice = plus(first, second)
    assert_agrees_with_brute_force(dice, Style())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(typed(1), st.sampled_from([0, 1, -1]))
def test_the_plain_evaluator_agrees(dice, advantage):
    def attempt(choose):
        def face(sides):
            return choose({face: Fraction(sides.count(face), len(sides)) for face in sides})

        return total_of(dice, 0, advantage, face)

    expected = {}
    for total, chance in every_way(attempt, 10_000):
        expected[total] = expected.get(total, 0) + chance
    assert chances(distribution(dice, Style(0, advantage))) == expected


@settings(max_examples=200, derandomize=True, deadline=None)
@given(typed(), typed())
def test_dice_read_back_as_they_are_written(first, second):
    dice = plus(first, second)
    assert parse_dice(str(dice)) == parse_dice(spelled(dice)) == dice


def test_first_throws_come_before_rerolls_and_explosions():
    faces = [1, 6, 4, 6, 2, 3, 1]
    assert roll_faces(parse_dice("2d6ro1! + d4!max1"), Style(), lambda _: faces.pop(0)) == [
        6 + 2 + 6 + 3 + 4 + 1
    ]
    assert not faces


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("7", ()),
        ("d4x3 + 2dF + 1", (-1, 0, 1, 2, 3, 4)),
        ("d3!max1cs>=2", (1, 2, 4, 5, 6)),
        ("d3!new", (1, 2, 3)),
        ("d6mi3ma4", (3, 4)),
        ("d{-2,3}!on-2max2", (-6, -1, 1, 3)),
    ],
)
def test_what_one_die_can_come_to(text, values):
    assert shown(parse_dice(text)) == values


def test_building():
    assert times(parse_dice("2d6+6"), 5) == parse_dice("2d6x5+30")
    assert times(parse_dice("2d6+6"), -1) == parse_dice("-2d6-6")
    assert times(parse_dice("2d6+6"), 0) == Dice()
    assert exploding(parse_dice("2d6!>=5"), 3) == parse_dice("2d6!>=5max3")
    assert exploding(parse_dice("2d6!>=5new"), 0) == parse_dice("2d6")
    assert counting_hits(parse_dice("2d6sc{1:1}"), 5) == parse_dice("2d6cs>=5")
    assert scored(parse_dice("2d6cs>=5"), (6, 1, 5, 2), (1, -1, 1, 0)) == parse_dice("2d6sc{1:-1,5..6:1}")
    assert keeping(parse_dice("4d6x2"), 3) == parse_dice("4d6k3x2")


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: keeping(parse_dice("d6x2 + d8"), 1), "multiplied by different numbers"),
        (lambda: keeping(parse_dice("d6!new + d8"), 1), "further die"),
        (lambda: scored(parse_dice("d6"), (1, 2), (1,)), "do not pair off"),
        (lambda: scored(parse_dice("d6"), (1, 1), (1, 2)), "scored twice"),
        (lambda: scored(parse_dice("2d6"), (1,), (10**15,)), "past the limit"),
        (lambda: times(parse_dice("d6"), 10**15), "past the limit"),
    ],
)
def test_what_cannot_be_built(build, words):
    with pytest.raises(Unfit, match=words):
        build()


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("200d1000!>=2", (200, 2_200_000)),
        ("200d1000!>=1new", (2_200, 2_200_000)),
        ("200d1000k100x7", (700, 700_000)),
        ("d1000 + d1000x1000 + d1000x1000000", (1_001_001, 1_001_001_000)),
        ("60d6sc{1:1,2:100,3:10000,4:1000000,5:100000000}", (0, 6_000_000_000)),
        ("d1000!>=500", (1, 11_000)),
    ],
)
def test_dice_too_big_for_odds_are_known_at_once_and_still_have_ends(text, ends):
    began, dice = time.process_time(), parse_dice(text)
    assert (tractable(dice), (lowest(dice), highest(dice))) == (False, ends)
    assert time.process_time() - began < 2


@pytest.mark.parametrize(
    "text",
    [
        "100d6x1000",
        "200dF",
        "30d10!>=8newcs>=8",
        "20d6!>=5",
        "40d10sc{1:-1,7..9:1,10:2}",
        "10d10!ro1k5",
        "50d20mi2",
    ],
)
def test_big_pools_of_real_games_have_exact_odds(text):
    assert tractable(parse_dice(text))
