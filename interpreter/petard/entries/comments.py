"""Names that YAML cuts short: in `is: Keg #2` it takes `#2` for a comment, and leaves another entry's name."""

import re
from collections.abc import Iterable, Iterator

from petard.codes import Code
from petard.diagnostics import Problems
from petard.model.former_names import Renamed
from petard.model.rules import Rules
from petard.model.values import entries_of
from petard.names import key
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, quoted
from petard.packs.pack import Pack

_COMMENT = re.compile(r"[ \t]+#[^\n]{0,100}")
_WORD_END = re.compile(r"\w(?!\w)|[^\w\s]")


def names_seen(rules: Rules, pack: Pack) -> list[str]:
    entries = (entry for kind in rules.kinds for entry in entries_of(kind).visible(pack))
    seen: list[Renamed] = [*entries, *rules.traits.visible(pack)]
    return [name for one in seen for name in (one.name, *one.formerly)]


def warn_of_cut_names(documents: Iterable[Node], names: Iterable[str], problems: Problems) -> None:
    at_risk = {key(name) for name in names if "#" in name}
    if not at_risk:
        return
    for value in _values(documents):
        if meant := _uncut(value, at_risk):
            message = f"YAML takes `#` for the start of a comment, so `{meant}` is read as `{value.text}`."
            problems.warn(Code.NEEDS_QUOTES, value.span, message, f"Put it in quotes: `{quoted(meant)}`.")


def _values(nodes: Iterable[Node]) -> Iterator[Scalar]:
    for node in nodes:
        match node:
            case Scalar():
                yield node
            case Sequence(_, items):
                yield from _values(items)
            case Mapping(_, pairs):
                yield from _values(value for _, value in pairs)


def _uncut(value: Scalar, at_risk: set[str]) -> str | None:
    """An unquoted value with as much of its comment as completes a name."""
    text, end = value.span.source.text, value.span.end
    comment = _COMMENT.match(text, end)
    if not comment or text[value.span.start : end] != value.text:
        return None
    # The name may be the last of a list, and may have its pack before it.
    last = re.split("[,;]", value.text)[-1]
    starts = (value.text, last, last.partition(".")[2] or last)
    for word in reversed(list(_WORD_END.finditer(comment[0]))):
        rest = comment[0][: word.end()]
        if any(key(start + rest) in at_risk for start in starts):
            return (value.text + rest).strip()
    return None
