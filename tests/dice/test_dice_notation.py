"""How dice are written, refused, respelt and put into words."""

import re

import pytest

from petard.diagnostics import Unfit
from petard.dice.notation import keeping, parse_dice
from petard.dice.words import explained, spelled
from petard.entries import patterns

PRINTED = {
    "3D6X2": "3d6x2",
    "6d6×3+18": "6d6x3+18",
    "2d8 * 3": "2d8x3",
    "( 2d6 + 6 ) x 5": "2d6x5+30",
    "-(-d6+1)": "1d6-1",
    "4d6k3": "4d6kh3",
    "2d20KL": "2d20kl1",
    "4d6dl": "4d6kh3",
    "4d6dh1": "4d6kl3",
    "2d6!10": "2d6!",
    "2d6!-1": "2d6!-1",
    "2d6!max3": "2d6!3",
    "2d6!0": "2d6",
    "4d6!2kh3": "4d6kh3!2",
    "2d6!≥5MAX3": "2d6!>=5max3",
    "2d6!on5": "2d6!on5",
    "5d6!>=5!new": "5d6!>=5new",
    "5d6!2new": "5d6!max2new",
    "2d6ma5mi2ro<=2": "2d6ro<=2mi2ma5",
    "4dfro−1": "4dFro-1",
    "d{1, 0, -1}": "1dF",
    "2d{5,0,1,0}": "2d{0,0,1,5}",
    "d{0,1,2,3,4,9}": "1d{0..4,9}",
    "d{1..66}": "1d66",
    "5d6cs>=5x2": "5d6 (hits on 5+)x2",
    "d10sc{10:2, 1:-1, 7:1, 8..9:1, 2:0}": "1d10sc{1:-1,7..9:1,10:2}",
    "d6sc{1:0}": "1d6sc{}",
    "２ｄ６ｄl１": "2d6kh1",
}


@pytest.mark.parametrize(("text", "printed"), PRINTED.items())
def test_how_dice_are_printed(text, printed):
    assert str(parse_dice(text)) == printed
    assert parse_dice(printed) == parse_dice(text)


@pytest.mark.parametrize("text", [*PRINTED, *PRINTED.values()])
def test_the_schemas_pattern_takes_what_the_reader_does(text):
    assert re.search(patterns.whole([patterns.DICE]), text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("4d6r1", ["4d6ro1"]),
        ("6d×3", ["6d6×3"]),
        ("2d+1", ["2d6+1"]),
        ("2d6r<3", ["2d6ro<=3", "2d6ro<=2"]),
        ("2d6!!", ["2d6!"]),
        ("2d6e", ["2d6!"]),
        ("2d6x", ["2d6!"]),
        ("2d6e5+1", ["2d6!on5+1"]),
        ("2d6!=5", ["2d6!on5"]),
        ("2d6!o", ["2d6!max1"]),
        ("2d6!>5", ["2d6!>=5", "2d6!>=6"]),
        ("2d6!>6", ["2d6!>=6"]),
        ("4d6d1", ["4d6dl1"]),
        ("4d6-L", ["4d6dl"]),
        ("4d6 drop lowest", ["4d6dl"]),
        ("4d6 keep highest 3", ["4d6kh3"]),
        ("4d6b3", ["4d6kh3"]),
        ("5d10>=8", ["5d10cs>=8"]),
        ("5d10cs8", ["5d10cs>=8"]),
        ("5d6!>=6cs>4", ["5d6!>=6cs>=4", "5d6!>=6cs>=5"]),
        ("2d20<=12", ["2d20sc{1..12:1}"]),
        ("8d6min2", ["8d6mi2"]),
        ("8d6max5", ["8d6ma5"]),
        ("3w6+2", ["3d6+2"]),
        ("3k6", ["3d6"]),
        ("7k3", ["7d10!k3"]),
        ("d20 adv", ["2d20kh"]),
        ("1d20+5 with disadvantage", ["2d20kl+5"]),
        ("2x3d6", ["3d6x2"]),
        ("5 * (2d6+6)", ["(2d6+6)x5"]),
        ("2d[0,0,1,5]", ["2d{0,0,1,5}"]),
        ("2 d 6", ["2d6"]),
        ("4dFudge", ["4dF"]),
        ("2d6 fire", []),
        ("2 3d6", []),
        ("2d6 3", []),
        ("d6 d1", []),
        ("(5)", []),
        ("3d6x1.5", []),
        ("((d6))", []),
        ("d{}", []),
        ("2d6+", []),
        ("", []),
    ],
)
def test_an_unknown_notation_gets_the_nearest(text, meant):
    with pytest.raises(Unfit, match="is not dice") as refused:
        parse_dice(text)
    assert list(refused.value.meant) == meant
    assert all(f"`{one}`" in refused.value.hint for one in meant)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4d6k3!new", "further die"),
        ("4d6k3dl1", "twice which dice to keep"),
        ("2d6dl2", "drops every die"),
        ("2d6ro7", "never shows 7"),
        ("4dF!>=2", "A dF never shows 2 or more"),
        ("2d6mi5ma2", "at least 5 and at most 2"),
        ("d{6..1}", "runs backwards"),
        ("d6sc{1..3:1,3:2}", "3 is scored twice"),
        ("d6!max11", "limit of 10 explosions"),
        ("d{1..9999999999}", "limit of 1,000 faces"),
        ("d9999999999ro1", "limit of 1,000 faces"),
        ("d{0,5000}", "what a face shows"),
        ("d{0..999}+d{-1..998}+dF", "limit of 2,000 listed"),
        ("0dF", "rolls no dice"),
    ],
)
def test_dice_that_cannot_be_rolled(text, words):
    with pytest.raises(Unfit, match=words):
        parse_dice(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("7", ""),
        ("3d6 - d4 + 2", ""),
        ("2d6!5", "explodes on a 6, at most five times"),
        ("d10!>=8max1new", "explodes into a further die on an 8 or more, at most once"),
        ("4d6k3ro<=2", "rerolls each 2 or less once; keeps the highest three"),
        ("2d20kl", "keeps the lowest"),
        ("8d6mi2ma5x2", "each die counts as at least 2 and at most 5; multiplied by 2"),
        ("4dF", "each die has the faces -1, 0 and 1"),
        ("5d6cs>=5", "counts each 5 or more as a hit"),
        ("d10sc{1:-1,7..9:1,10:2}", "scores -1 for a 1, 1 for a 7 to 9 and 2 for a 10"),
        ("d8 + 2d6ro1", "2d6: rerolls each 1 once"),
    ],
)
def test_plain_words(text, words):
    assert explained(parse_dice(text)) == words


def test_words_for_keeping_among_pools():
    dice = keeping(parse_dice("d8!2 + d6"), 1)
    assert explained(dice) == "1d8: explodes on an 8, at most twice; keeps the highest"
    assert spelled(dice) == "keep_highest(1d8!max2+1d6, 1)"


@pytest.mark.parametrize(
    ("text", "clear"), [("2d6!3+1", "2d6!max3+1"), ("d66", "1d{1..66}"), ("2d6!", "2d6!")]
)
def test_spellings_beyond_doubt(text, clear):
    assert spelled(parse_dice(text)) == clear
