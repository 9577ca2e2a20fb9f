"""Reads dice from text.

sum  = term, then any more, each after a sign
term = a whole number; or a pool, or a sum in brackets, and then perhaps `x` and a number
pool = a count, a die, and then suffixes in any order, at most one of each sort
"""

import re
from collections.abc import Callable
from functools import lru_cache

from petard import limits
from petard.diagnostics import Unfit, past_limit
from petard.dice.building import TAKES, checked, flat, minus, plus, table_of, times, too_many_faces
from petard.dice.pools import FUDGE, Dice, Pool, Score, Showing, die_name
from petard.dice.slips import respellings
from petard.dice.words import explained
from petard.numbers import plain_signs


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_FACE = r"-?[0-9]{1,16}"
_SIGNS = _pattern(r"\s*((?:[+-]\s*){0,2})")
_CONSTANT = _pattern(r"([0-9]{1,18})(?!\w)")
_DIE = _pattern(r"([0-9]{0,16})d(?:([0-9]{1,16})|(%)|(f)|\{([^{}]*)\})")
_OPENING, _CLOSING = _pattern(r"\("), _pattern(r"\s*\)")
_FACTOR = _pattern(r"\s*[x×*]\s*([0-9]{1,16})")
_END_OF_TERM = _pattern(r"(?!\w)\s*")
_RANGE = r"\s*([+-]?[0-9]{1,16})\s*(?:\.\.\s*([+-]?[0-9]{1,16})\s*)?"
_MARKS, _SCORE = _pattern(_RANGE), _pattern(_RANGE + r":\s*([+-]?[0-9]{1,16})\s*")


class _Unknown(Exception):
    """The text is not in our notation."""


@lru_cache(maxsize=1_024)
def parse_dice(text: str) -> Dice:
    """Read all of `text` as dice, or raise `Unfit`."""
    try:
        return _Reader(text).whole()
    except _Unknown:
        raise _not_dice(text) from None


def _not_dice(text: str) -> Unfit:
    message, offers = f"`{text[:60]}` is not dice or a whole number.", {}
    for spelling in respellings(plain_signs(text)):
        try:
            words = explained(_Reader(spelling).whole())
        except (_Unknown, Unfit):
            continue
        offers[spelling] = f"`{spelling}` ({words})" if words else f"`{spelling}`"
    if not offers:
        return Unfit(message, TAKES)
    hint = f"The nearest that Petard knows is {' or '.join(offers.values())}."
    return Unfit(message, hint, written=text.strip(), meant=tuple(offers))


class _Reader:
    def __init__(self, text: str) -> None:
        self._quoted, self._at = f"`{text[:60]}`", 0
        self._text = plain_signs(text).replace("≥", ">=").replace("≤", "<=")

    def whole(self) -> Dice:
        dice = self._sum(in_brackets=False)
        if self._at < len(self._text):
            raise _Unknown
        return dice

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _need(self, pattern: re.Pattern[str]) -> re.Match[str]:
        if found := self._take(pattern):
            return found
        raise _Unknown

    def _sum(self, in_brackets: bool) -> Dice:
        dice, signs = Dice(), self._need(_SIGNS)[1]
        while True:
            term = self._term(in_brackets)
            dice = minus(dice, term) if signs.count("-") % 2 else plus(dice, term)
            if not (signs := self._need(_SIGNS)[1]):
                return dice

    def _term(self, in_brackets: bool) -> Dice:
        if constant := self._take(_CONSTANT):
            return flat(int(constant[1]))
        if not in_brackets and self._take(_OPENING):
            dice = self._sum(in_brackets=True)
            self._need(_CLOSING)
            # To an accountant's spreadsheet, `(5)` is minus five.
            if not dice.pools:
                raise _Unknown
        else:
            dice = Dice((self._pool(),))
        factor = self._take(_FACTOR)
        self._need(_END_OF_TERM)
        return times(dice, int(factor[1])) if factor else dice

    def _pool(self) -> Pool:
        number, faces, percent, fudge, listed = self._need(_DIE).groups()
        if number and not int(number):
            raise Unfit(f"{self._quoted} rolls no dice.", TAKES)
        if faces or percent:
            pool = Pool(int(number or 1), int(faces or 100))
        else:
            marks = FUDGE if fudge else _marks(listed)
            is_plain = marks == tuple(range(1, len(marks) + 1))
            pool = Pool(int(number or 1), len(marks), marks=() if is_plain else marks)
        checked(Dice((pool,)))
        seen = set()
        while suffix := self._suffix():
            sort, change, found = suffix
            if sort in seen:
                raise Unfit(f"{self._quoted} says twice {sort}.", "Keep one.")
            seen.add(sort)
            pool = change(pool, found)
        if pool.least is not None and pool.most is not None and pool.least > pool.most:
            message = f"A die cannot count as at least {pool.least} and at most {pool.most}."
            raise Unfit(message, "`mi` gives the least, and `ma` the most.")
        return pool

    def _suffix(self) -> tuple[str, "_Change", re.Match[str]] | None:
        for sort, pattern, change in _SUFFIXES:
            if found := self._take(pattern):
                return sort, change, found
        return None


def _ends(found: re.Match[str]) -> tuple[int, int]:
    low, high = int(found[1]), int(found[2] or found[1])
    if low > high:
        raise Unfit(f"`{low}..{high}` runs backwards.", f"Write `{high}..{low}`.")
    return low, high


def _items(listed: str, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    items = [pattern.fullmatch(item) for item in listed.split(",")]
    if not all(items):
        raise _Unknown
    return list(filter(None, items))


def _marks(listed: str) -> tuple[int, ...]:
    marks: list[int] = []
    for low, high in map(_ends, _items(listed, _MARKS)):
        if len(marks) + high - low >= limits.FACES:
            raise too_many_faces()
        if max(-low, high) > limits.FACES:
            hint = "Use smaller faces and multiply the roll, as in `d{1,2,5}x1000`."
            raise past_limit("for what a face shows, either side of 0", limits.FACES, hint)
        marks += range(low, high + 1)
    return tuple(sorted(marks))


def _showing(pool: Pool, comparison: str, face: str) -> Showing:
    showing = Showing(">=" if comparison == ">=" else "<=" if comparison == "<=" else "", int(face))
    if not any(map(showing.has, pool.sides)):
        raise Unfit(f"A {die_name(pool.sides)} never shows {showing}.", "Name a face that the die has.")
    return showing


def _keep(pool: Pool, found: re.Match[str]) -> Pool:
    count = int(found[2] or found[3] or 1)
    return pool._replace(keep=-count if found[1] in ("l", "L") else count)


def _drop(pool: Pool, found: re.Match[str]) -> Pool:
    left = pool.number - int(found[2] or 1)
    if left < 1:
        raise Unfit(f"`{found[0]}` drops every die of {pool}.", "Roll more dice, or drop fewer.")
    return pool._replace(keep=left if found[1] in "lL" else -left)


def _explode(pool: Pool, found: re.Match[str]) -> Pool:
    bare, comparison, face, most, further = found.groups()
    if not (depth := int(bare or most or limits.EXPLOSIONS)):
        return pool
    on = _showing(pool, comparison, face) if face else None
    return pool._replace(depth=depth, explodes_on=on, further=bool(further))


def _score(pool: Pool, found: re.Match[str]) -> Pool:
    rows = _items(found[1], _SCORE) if found[1].strip() else []
    return pool._replace(scores=table_of(Score(*_ends(row), int(row[3])) for row in rows))


_Change = Callable[[Pool, re.Match[str]], Pool]
_KEEPING, _SCORING = "which dice to keep", "how to score a die"
_SUFFIXES: list[tuple[str, re.Pattern[str], _Change]] = [
    (_KEEPING, _pattern(r"k(?:([hl])([0-9]{1,9})?|([0-9]{1,9}))"), _keep),
    (_KEEPING, _pattern(r"d([hl])([0-9]{1,9})?"), _drop),
    (
        "what to reroll",
        _pattern(rf"ro(>=|<=|)({_FACE})"),
        lambda pool, found: pool._replace(reroll=_showing(pool, found[1], found[2])),
    ),
    (
        "how a die explodes",
        # What follows rules out `2d6!!`, which is another roller's spelling and not two suffixes.
        _pattern(rf"!(?:([0-9]{{1,9}})|(?:(on|>=|<=)({_FACE}))?(?:max([0-9]{{1,9}}))?)(!?new)?(?!!)"),
        _explode,
    ),
    ("a die's least", _pattern(rf"mi({_FACE})"), lambda pool, found: pool._replace(least=int(found[1]))),
    ("a die's most", _pattern(rf"ma({_FACE})"), lambda pool, found: pool._replace(most=int(found[1]))),
    (
        _SCORING,
        _pattern(rf"cs>=({_FACE})|\s*\(hits on ({_FACE})\+\)"),
        lambda pool, found: pool._replace(hit=int(found[1] or found[2])),
    ),
    (_SCORING, _pattern(r"sc\{([^{}]*)\}"), _score),
]
