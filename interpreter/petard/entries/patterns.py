"""Regular expressions for a schema, in the dialect that Python and JavaScript share."""

import re
from collections.abc import Iterable
from functools import lru_cache

from petard.entries.units import spellings
from petard.names import GAP
from petard.numbers import FRACTIONS, LOOK_ALIKES


def _like(plain: str) -> str:
    """Some characters and their look-alikes, to stand inside a class."""
    return plain.replace("-", r"\-") + "".join(LOOK_ALIKES[one] for one in plain)


_DIGITS = "0-9０-９"
_SIGN, _PERCENT = f"[{_like('-+')}]", f"[{_like('%')}]"
_FIGURES = _DIGITS + FRACTIONS + _like(".,")
_NUMBER = rf"{_SIGN}?\s*[{_FIGURES}][{_FIGURES}{_like('/')}'’\s]*([eE]{_SIGN}?[{_DIGITS}]+\s*)?"
_COUNT = f"[{_DIGITS}]+"
_D, _FACE, _LISTED = f"[{_like('dD')}]", f"[{_like('-')}]?{_COUNT}", r"\{[^{}]*\}"
_COMPARED = "[<>]=|[≤≥]"
_SUFFIX = "|".join([
    f"([kK]|{_D})[hlHL]({_COUNT})?|[kK]{_COUNT}",
    f"([rR][oO]({_COMPARED})?|[mM][iIaA]|[cC][sS]({_COMPARED})|[oO][nN]|{_COMPARED}){_FACE}",
    f"!({_COUNT})?|[mM][aA][xX]{_COUNT}|[nN][eE][wW]|[sS][cC]{_LISTED}",
    rf"\s*\([hH][iI][tT][sS] [oO][nN] {_FACE}{_SIGN}\)",
])  # fmt: skip
_FACTOR = rf"(\s*[xX×*]\s*{_COUNT})?"
_POOL = rf"[{_DIGITS}]*{_D}({_COUNT}|{_PERCENT}|[fF]|{_LISTED})({_SUFFIX})*{_FACTOR}"
# It does not pair the brackets off, which would make it twice as long. The reader does.
_TERM = rf"(\(\s*({_SIGN}\s*)*)?({_POOL}|{_COUNT}([.,]0+)?)(\s*\){_FACTOR})?"
_SIGNS = rf"({_SIGN}\s*)"
DICE = rf"{_SIGNS}*{_TERM}(\s*{_SIGNS}+{_TERM})*"
TILE = rf"[\[(]?\s*{_NUMBER}[,;]\s*{_NUMBER}[\])]?"
PERCENT = rf"{_NUMBER}{_PERCENT}|{_SIGN}?\s*[{_like('0.,')}\s]+|(?=.*[{_like('/')}{FRACTIONS}]){_NUMBER}"
# It stands between every two letters, so it leaves out the rarer gaps that `names.key` forgives.
_GAP = r"[\s_-]*"


def literal(text: str) -> str:
    return re.sub(r"[$^*+?.()[\]{}|\\/]", r"\\\g<0>", text)


def spelled(name: str) -> str:
    """Every spelling of a name: any case, with any spaces, hyphens or underscores."""
    return _GAP + "".join(_letter(letter) + _GAP for letter in re.sub(GAP, "", name))


@lru_cache(maxsize=4096)
def _letter(letter: str) -> str:
    if letter in "'’‘":
        return "['’‘]"
    cases = sorted({one for one in (letter, letter.lower(), letter.upper()) if len(one) == 1})
    return f"[{''.join(cases)}]" if len(cases) > 1 else literal(letter)


def number(unit: str) -> str:
    forms = ["".join(map(_letter, form)) for form in spellings(unit)]
    return rf"{_NUMBER}({_SIGN}?({'|'.join([spelled(unit), *forms])})[{_like('.')}]?)?" if unit else _NUMBER


def whole(choices: Iterable[str], but: Iterable[str] = ()) -> str:
    """Text that is all one of `choices`, and is none of the plain texts in `but`."""
    excluded = "|".join(map(literal, but))
    return "^" + (f"(?!({excluded})$)" if excluded else "") + rf"\s*({'|'.join(choices)})\s*$"
