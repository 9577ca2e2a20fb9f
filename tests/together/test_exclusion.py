"""The search for clashes against brute force, on random conditions that are written both as rules and as Python."""

import operator
import random
from fractions import Fraction
from itertools import combinations, product
from types import SimpleNamespace

import pytest

from helpers import write_files
from petard.diagnostics import Problems
from petard.loading.shelf import Shelf
from petard.project.targets import pack_request
from petard.project.together.rivals import possible_clashes

GAME = """
enum Size { small, medium, large }
category tag
tag Wet { in go { add 0 to x } }
piece unit { tags: list of tag }
pipeline go(n: int, m: int?, r: number, size: Size, flag: bool, who: unit?) { x = 0 }
"""
SIZES = ["small", "medium", "large"]
SIGNS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# Each number that a condition can mention, and one on either side of it. `who` is absent, dry or wet.
VALUES = {
    "n": [-2, -1, 0, 1, 2],
    "m": [None, -1, 0, 1, 2],
    "r": [-1, 0, Fraction(1, 4), Fraction(1, 2), 1],
    "size": [0, 1, 2],
    "flag": [False, True],
    "who": [None, "dry", "wet"],
}
STATES = [SimpleNamespace(**dict(zip(VALUES, row, strict=True))) for row in product(*VALUES.values())]
EVERYWHERE = frozenset(range(len(STATES)))


def where(test):
    return frozenset(at for at, state in enumerate(STATES) if test(state))


def plain_test(dice):
    """A text, and the states in which it holds."""
    sign, compare = dice.choice(list(SIGNS.items()))
    low, bit, size = dice.randint(-1, 1), dice.randint(0, 1), dice.randrange(3)
    text, test = dice.choice(
        [
            (f"n {sign} {low}", lambda s: compare(s.n, low)),
            (f"{low} {sign} n", lambda s: compare(low, s.n)),
            (f"n {sign} 1/2", lambda s: compare(s.n, 0.5)),
            (f"r {sign} {bit}/2", lambda s: compare(s.r, bit / 2)),
            (f"m {sign} {bit}", lambda s: sign == "!=" if s.m is None else compare(s.m, bit)),
            ("m == nothing", lambda s: s.m is None),
            (f"size {sign} {SIZES[size]}", lambda s: compare(s.size, size)),
            ("size in [small, large]", lambda s: s.size != 1),
            ("n not in [-1, 0, 1]", lambda s: abs(s.n) > 1),
            ("flag", lambda s: s.flag),
            ("who has Wet", lambda s: s.who == "wet"),
            ("who == nothing", lambda s: s.who is None),
            (f"(if flag then n else 0) {sign} {bit}", lambda s: compare(s.n if s.flag else 0, bit)),
        ]
    )
    return text, where(test)


def tangled_test(dice):
    sign, compare = dice.choice(list(SIGNS.items()))
    text, test = dice.choice(
        [
            (f"n {sign} r", lambda s: compare(s.n, s.r)),
            (f"r {sign} n", lambda s: compare(s.r, s.n)),
            (f"m {sign} n", lambda s: sign == "!=" if s.m is None else compare(s.m, s.n)),
            (f"n + 1 {sign} r", lambda s: compare(s.n + 1, s.r)),
            (f"(m otherwise 1) {sign} n", lambda s: compare(1 if s.m is None else s.m, s.n)),
            (f"flag {sign} (n > 0)", lambda s: compare(s.flag, s.n > 0)),
            (f"any(k {sign} n for k in 0 to 1)", lambda s: any(compare(k, s.n) for k in (0, 1))),
        ]
    )
    return (text, where(test)) if dice.random() < 0.7 else plain_test(dice)


def condition(dice, leaf, depth):
    if not depth:
        return leaf(dice)
    (a, in_a), (b, in_b) = (condition(dice, leaf, dice.randrange(depth)) for _ in "ab")
    both = f"({a}) and ({b})", in_a & in_b
    return dice.choice([both, both, (f"({a}) or ({b})", in_a | in_b), (f"not ({a})", EVERYWHERE - in_a)])


def reported_and_real(tmp_path, seed, leaf):
    dice = random.Random(seed)
    conditions = [condition(dice, leaf, dice.randint(0, 3)) for _ in range(40)]
    lines = [
        f"variant V{at} {{ in go {{ set x to {at} when {text} }} }}"
        for at, (text, _) in enumerate(conditions)
    ]
    write_files(
        tmp_path, {"pack.yaml": "name: p\nversion: '1'", "a.rules": "\n".join(lines), "b.rules": GAME}
    )
    problems = Problems()
    rules = Shelf().program([pack_request(tmp_path)], [], problems).rules
    problems.stop_on_errors()
    found = possible_clashes(rules, rules.packs)
    reported = {frozenset([one.line - 1, one.related[0][1].line - 1]) for one in found}
    pairs = combinations(enumerate(conditions), 2)
    real = {frozenset([i, j]) for (i, (_, in_a)), (j, (_, in_b)) in pairs if in_a & in_b}
    assert 100 < len(real) < 770
    return reported, real


@pytest.mark.parametrize("seed", range(2))
def test_comparisons_with_fixed_values_are_judged_exactly(tmp_path, seed):
    reported, real = reported_and_real(tmp_path, seed, plain_test)
    assert reported == real


@pytest.mark.parametrize("seed", range(2))
def test_no_pair_that_can_both_hold_is_missed(tmp_path, seed):
    reported, real = reported_and_real(tmp_path, seed, tangled_test)
    assert real - reported == set()
