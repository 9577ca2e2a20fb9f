"""What Markdown adds to a table, for sheets that were pasted from a wiki or a chat."""

import re
from html import unescape

from petard.packs.nodes import Scalar

_FENCE = re.compile(r"(```+|~~~+) ?\w*")
_RULE = re.compile(r":?[-–—]+:?")
_LINK = re.compile(r"\[([^][]+)\]\([^()]*\)")
_WIKI_LINK = re.compile(r"\[\[(?=[^\W\d])(?:[^][|]*\|)?([^][|]+)\]\]")
_LINE_BREAK = re.compile(r" *<br ?/?> *", re.IGNORECASE)
_UNSEEN = re.compile(r"!\[\[[^][]*\]\]|!\[[^][]*\]\([^()]*\)|\[\^\w+\]")
_ESCAPE = re.compile(r"\\([!-/:-@[-`{-~])|&#?\w{1,30};")
_EMPHASIS = re.compile(r"(?<![\w*`\\])(\*{1,3}|_{1,3}|`)([^*_`\s][^*`]{0,200}?)\1(?![\w*`])")


def is_furniture(filled: list[Scalar]) -> bool:
    """Whether a row's filled cells are a code fence, or the rule under the headings."""
    return all(_RULE.fullmatch(cell.text) or _FENCE.fullmatch(cell.text) for cell in filled)


def unmarked(cell: Scalar) -> Scalar:
    """As a page shows it: `**Jar**`, `[Jar](jar.md)` or `[[Jar]]` as `Jar`. Unlike a renderer, it keeps `2*3+4*5`."""
    text = _LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", _UNSEEN.sub("", cell.text)))
    text = _EMPHASIS.sub(r"\2", text)
    text = _ESCAPE.sub(lambda found: found[1] or unescape(found[0]), _LINE_BREAK.sub("\n", text)).strip()
    return Scalar(cell.span, text, cell.blank)
