"""Regular expressions for a schema, in the dialect that Python and JavaScript share."""

import re
from collections.abc import Iterable

from petard.names import GAP

_NUMBER = r"[-+−–]?\s*[0-9.,][0-9.,/'’\s]*([eE][-+]?[0-9]+)?"
_TERM = r"([0-9]*[dD]([0-9]+|%)([kK][hlHL][0-9]+)?(![0-9]+)?|[0-9]+([.,]0+)?)"
_SIGNS = r"([-+−–]\s*)"
DICE = rf"{_SIGNS}*{_TERM}(\s*{_SIGNS}+{_TERM})*"
TILE = rf"[\[(]?\s*{_NUMBER}[,;]\s*{_NUMBER}[\])]?"
PERCENT = rf"{_NUMBER}%|[-+−–]?\s*[0.,\s]+|{_NUMBER}/[0-9\s]+"
# It stands between every two letters, so it leaves out the rarer gaps that `names.key` forgives.
_GAP = r"[\s_-]*"


def literal(text: str) -> str:
    return re.sub(r"[$^*+?.()[\]{}|\\/]", r"\\\g<0>", text)


def spelled(name: str) -> str:
    """Every spelling of a name: any case, with any spaces, hyphens or underscores."""
    return _GAP + "".join(_letter(letter) + _GAP for letter in re.sub(GAP, "", name))


def _letter(letter: str) -> str:
    if letter in "'’‘":
        return "['’‘]"
    cases = sorted({one for one in (letter, letter.lower(), letter.upper()) if len(one) == 1})
    return f"[{''.join(cases)}]" if len(cases) > 1 else literal(letter)


def number(unit: str) -> str:
    return f"{_NUMBER}{f'({spelled(unit)})?' if unit else ''}"


def whole(choices: Iterable[str], but: Iterable[str] = ()) -> str:
    """Text that is all one of `choices`, and is none of the plain texts in `but`."""
    excluded = "|".join(map(literal, but))
    return "^" + (f"(?!({excluded})$)" if excluded else "") + rf"\s*({'|'.join(choices)})\s*$"
