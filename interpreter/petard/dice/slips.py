"""Other rollers' notations, respelt in ours. The reader offers those respellings that it can read."""

import re
from collections.abc import Callable

_LONGEST = 100
# The last character of a die or of a suffix.
_AFTER = r"(?<=[0-9%f}!])"

_Respelling = str | Callable[[re.Match[str]], str]


def _roll_and_keep(found: re.Match[str]) -> str:
    """`7k3` rolls seven exploding d10s and keeps three. Where that cannot be meant, `k` is Polish or Czech for `d`."""
    if found[1] and int(found[2]) <= int(found[1]):
        return f"{found[1]}d10!k{found[2]}"
    return f"{found[1]}d{found[2]}"


def _rolled_twice(found: re.Match[str]) -> str:
    return f"2d{found[1]}{'kl' if found[3].startswith('dis') else 'kh'}{found[2]}"


def _in_words(found: re.Match[str]) -> str:
    return f"{found[1][0]}{'l' if found[2] == 'worst' or found[2][0] == 'l' else 'h'}{found[3]}"


# In order: each is applied to what the earlier ones left.
_RESPELLINGS: list[tuple[str, _Respelling]] = [
    (r"(?<![\w}!%])([0-9]*)[wtкд](?=[0-9%])", r"\1d"),
    (r"(?<![\w}!%])([0-9]*)k([0-9]+)", _roll_and_keep),
    (r"(?<![\w}!%])([0-9]+)d(?=[-+x×*]|$)", r"\1d6"),
    (r"d[\[(]([-+0-9,.]+)[\])]", r"d{\1}"),
    (r"(?<=[{,])([0-9]+)-([0-9]+)(?=[,:}])", r"\1..\2"),
    (r"d(?:fudge|fate|f\.2)", "df"),
    (
        r"^1?d([0-9]+)((?:[+-][0-9]+)?),?\(?(?:with|w/)?(adv|advantage|dis|disadv|disadvantage)\)?$",
        _rolled_twice,
    ),
    (r"(?<![\w}!%])([0-9]+)[x×*](\([^()]*\)|[0-9]*d[^-+()]+)", r"\2x\1"),
    (r"(?<![\w}!%])([0-9]+)(\([^()]*\))", r"\2x\1"),
    (r",?(keep|drop)(?:the)?(highest|lowest|high|low|best|worst)([0-9]*)", _in_words),
    (_AFTER + r"(?:keep|b|kb)([0-9]+)", r"kh\1"),
    (_AFTER + r"(?:w|kw)([0-9]+)", r"kl\1"),
    (_AFTER + r"k(?![a-z0-9])", "kh"),
    (r"(d[0-9]+!?)(?:d|drop)([0-9]+)", r"\1dl\2"),
    (_AFTER + r"(?:-|p)([lh])(?![a-z])", r"d\1"),
    (_AFTER + r"(?:rr|r|reroll|ro(?==))=?(?=[0-9<>])", "ro"),
    (_AFTER + r"(?:ro|r)(?![a-z0-9<>=-])", "ro1"),
    (_AFTER + r"min(?=[0-9])", "mi"),
    (r"(d[0-9]+)max(?=[0-9])", r"\1ma"),
    (r"!!|!p", "!"),
    (r"!o(?!n)|" + _AFTER + "xo", "!max1"),
    (r"!=(?=[0-9])|" + _AFTER + r"(?:e|x=)(?=[0-9])", "!on"),
    (_AFTER + r"(?:exploding|explodes?|ex|e|x)(?![a-z0-9])", "!"),
    (r"(d[0-9]+)(?:cs|s|t)=?([0-9]+)", r"\1cs>=\2"),
    (r"(d[0-9]+)(?=[<>])", r"\1cs"),
    (r"df", "dF"),
]
_STRICT = re.compile(r"([<>])([0-9]+)")


def respellings(text: str) -> list[str]:
    """What `text` may mean. Rollers differ on whether `>5` takes in the 5, so that gets both readings."""
    # Without its space, `2 3d6` would be twenty-three dice.
    if len(text) > _LONGEST or re.search(
        r"[0-9]\s+[0-9]|[0-9]\s+d[0-9].*[0-9]d|d[0-9]+\s+d[0-9]", text, re.I
    ):
        return []
    # A stat block gives the average first, as in `7 (2d6)`.
    text = re.sub(r"^\s*[0-9]+\s+\(([^()]*)\)\s*$", r"\1", text)
    text = re.sub(r"\s+", "", text.lower()).replace("≥", ">=").replace("≤", "<=")
    for pattern, respelling in _RESPELLINGS:
        text = re.sub(pattern, respelling, text)
    readings = [
        _STRICT.sub(r"\1=\2", text),
        _STRICT.sub(lambda found: f"{found[1]}={int(found[2]) + (1 if found[1] == '>' else -1)}", text),
    ]
    return list(dict.fromkeys(re.sub(r"cs<=([0-9]+)", r"sc{1..\1:1}", reading) for reading in readings))
