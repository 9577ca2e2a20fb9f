"""Warnings about values that are well formed, but may not mean what their author took them to.

The value is never changed: the warning says how it was read, and how to write either meaning beyond doubt.
"""

import re
from collections.abc import Iterable
from math import gcd
from typing import NamedTuple

from petard import limits
from petard.codes import Code
from petard.diagnostics import Diagnostic, Problems, Unfit, rewrites
from petard.dice.distribution import highest
from petard.dice.notation import Dice, Pool, parse_dice
from petard.entries.edits import Edit
from petard.entries.units import without_unit
from petard.model.types import INT, NUMERIC, Basic, Field
from petard.model.values import Value, as_number
from petard.numbers import Number, plain_signs, show_number
from petard.packs.nodes import Scalar

_SPAN = re.compile(r"([0-9]+)\s*-\s*([0-9]+)")
# A minus inside braces, or after a suffix's name, belongs to a face.
_SUBTRACTS = re.compile(r"(?<![oOiIaA=])(?<![oO][nN])-(?![^{]*\})")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}-[0-9]{1,2}-[0-9]{4}")
_BARE_DEPTH = re.compile(r"!([0-9]+)")
_DIGIT_DIE = re.compile(r"([0-9]*)[dD](666?)(?![0-9])")
_SLASHED = re.compile(r"[+-]?\s*([0-9]+)\s*/\s*([0-9]+)")
# A spreadsheet groups thousands with a no-break space, so only a typed one is in doubt.
_SPACED = re.compile(r"([0-9]{1,3}) ([1-9][0-9]{2})")
# A short and a long range, as `30 120`, are of a size; the halves of `12 500` are not.
_OF_A_SIZE = 20
_USUAL_FACES = (4, 6, 8, 10, 12, 20, 100)


class _Doubt(NamedTuple):
    message: str
    hint: str
    meant: tuple[str, ...] = ()


def warn_if_doubtful(node: Scalar, value: Value, type_: Basic, field: Field, problems: Problems) -> None:
    doubt = None
    if isinstance(value, Dice):
        doubt = _about_dice(node.text.strip(), value)
    elif type_ in NUMERIC:
        doubt = _about_a_number(node.text.strip(), as_number(value), type_, field)
    if doubt:
        cures = rewrites(node.span, node.text.strip(), doubt.meant)
        problems.add(
            Diagnostic(
                Code.DOUBTFUL_VALUE, doubt.message, node.span, doubt.hint, severity="warning", cures=cures
            )
        )


def warn_if_repeated(edits: Iterable[Edit], problems: Problems) -> None:
    """One body can reach a key twice, as by a member's name and its short name. Only the last value is kept."""
    seen: dict[tuple[Field, tuple[Value, ...]], Edit] = {}
    for edit in edits:
        if not edit.in_list and (first := seen.setdefault((edit.field, edit.keys), edit)).value != edit.value:
            message = f"`{edit.label}` is given twice, and only this value counts."
            problems.warn(Code.DOUBTFUL_VALUE, edit.span, message, "Keep one.", [("also here", first.span)])


def _about_dice(written: str, dice: Dice) -> _Doubt | None:
    text = plain_signs(written)
    if (span := _SPAN.fullmatch(text)) and int(span[1]) < int(span[2]):
        fitting = _dice_spanning(int(span[1]), int(span[2]))
        return _Doubt(
            f"`{written}` looks like a span, but was read as a subtraction: {dice}, which is less than nothing.",
            f"For {span[1]} to {span[2]}, write {f'`{fitting}`' if fitting else 'dice'}. Otherwise write `{dice}`.",
        )
    if _DATE.fullmatch(text):
        return _Doubt(
            f"`{written}` looks like a date, but was read as a subtraction: {dice}.",
            "A spreadsheet turns a span such as 2-12 into a date. Write dice, such as `2d6`.",
        )
    # What starts with a minus is meant as a penalty.
    if _SUBTRACTS.search(text) and not text.startswith("-") and highest(dice) <= 0:
        return _Doubt(
            f"`{written}` is never above 0, because its minus subtracts.",
            "Check the sign. If it is meant as a penalty, put the part with the minus first.",
        )
    return _about_other_rollers(written, dice)


def _about_other_rollers(written: str, dice: Dice) -> _Doubt | None:
    """Spellings that other rollers read in another way."""
    text = plain_signs(written)
    if found := _BARE_DEPTH.search(text):
        number = int(found[1])
        ours, theirs = (_BARE_DEPTH.sub(rf"!{word}\1", text) for word in ("max", "on"))
        often = "once" if number == 1 else f"{number} times"
        message = f"`{written}` was read as exploding on the highest face, at most {often}."
        if not _is_dice(theirs):
            return _Doubt(message, f"Write `{ours}`, which says so.", (ours,))
        return _Doubt(
            f"{message} To other rollers it explodes on each {number}.",
            f"For at most {often}, write `{ours}`. To explode on each {number}, write `{theirs}`.",
            (ours, theirs),
        )
    if found := _DIGIT_DIE.search(text):
        faces = found[2]
        ours = _DIGIT_DIE.sub(r"\1d{1..\2}", text)
        by_digit = "d6x10+d6" if len(faces) == 2 else "d6x100+d6x10+d6"
        # More than one, or one with a suffix or a minus, is not simply replaced by a sum.
        is_alone = dice.pools == (Pool(1, int(faces)),)
        theirs = by_digit + (f"{dice.constant:+}" if is_alone and dice.constant else "")
        return _Doubt(
            f"`{written}` was read with a die of {faces} faces. To other rollers `d{faces}` is a d6 for each digit.",
            f"For {faces} faces, write `{ours}`. For a d6 for each digit, write `{theirs}`.",
            (ours, theirs) if is_alone else (ours,),
        )
    return None


def _is_dice(text: str) -> bool:
    try:
        parse_dice(text)
    except Unfit:
        return False
    return True


def _dice_spanning(low: int, high: int) -> Dice | None:
    """Dice that roll from `low` to `high`: usual ones if any do, with no constant if that can be, and few."""
    width = high - low
    pools = [Pool(width // (faces - 1), faces) for faces in _USUAL_FACES if width % (faces - 1) == 0]
    choices = [
        Dice((pool,), low - pool.number)
        for pool in pools or [Pool(1, width + 1)]
        if pool.number <= limits.DICE and pool.faces <= limits.FACES
    ]
    return min(choices, key=lambda dice: (dice.constant != 0, dice.number), default=None)


def _about_a_number(written: str, number: Number, type_: Basic, field: Field) -> _Doubt | None:
    text = without_unit(plain_signs(written), field.unit)
    if slashed := _SLASHED.fullmatch(text):
        # Half a metre is written `1/2`; `20/60` is two measures.
        two_figures = type_ is INT or bool(field.unit and gcd(int(slashed[1]), int(slashed[2])) > 1)
    elif spaced := _SPACED.fullmatch(text):
        two_figures = int(spaced[2]) <= _OF_A_SIZE * int(spaced[1])
    else:
        return None
    if not two_figures:
        return None
    read = show_number(number)
    return _Doubt(
        f"`{written}` looks like two figures, but was read as {read}.",
        f"`{field.name}` takes one. Keep the one that you mean, or write `{read}`.",
    )
