"""Data as written, with positions. Every scalar is text: only a field's type decides what it means."""

import json
import re
from itertools import islice
from typing import Any

from petard import limits
from petard.names import key
from petard.places import Span
from petard.records import node

_NAME_LIKE = re.compile(r"[^\W\d][\w'’ \-]*")
_WHOLE = re.compile(r"-?(0|[1-9][0-9]{0,17})")
_PLAIN = re.compile(r"[\w+-]([\w.%+\-/'’!() ]*[\w%!)])?")
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@node
class Scalar:
    span: Span
    text: str
    blank: bool = False


@node
class Sequence:
    span: Span
    items: tuple["Node", ...]


@node
class Mapping:
    span: Span
    pairs: tuple[tuple[Scalar, "Node"], ...]

    def get(self, name: str) -> "Node | None":
        """The value under a key, however that is spelled; None if it is missing or blank."""
        wanted = key(name)
        return next(
            (value for found, value in self.pairs if key(found.text) == wanted and not is_blank(value)), None
        )

    def text(self, name: str, default: str = "") -> str:
        found = self.get(name)
        return found.text if isinstance(found, Scalar) else default

    def without(self, *names: str) -> "Mapping":
        unwanted = set(map(key, names))
        return Mapping(self.span, tuple(pair for pair in self.pairs if key(pair[0].text) not in unwanted))


Node = Scalar | Sequence | Mapping


def identity(text: str) -> str:
    """What makes two keys the same key. An expression's minus signs matter; a name's hyphens do not."""
    return key(text) if _NAME_LIKE.fullmatch(text) else text


def is_blank(found: Node | None) -> bool:
    return found is None or (isinstance(found, Scalar) and found.blank)


def truth(text: str) -> bool | None:
    return TRUTHS.get(text.strip().lower())


def pairs_of(found: Node | None) -> tuple[tuple[Scalar, Node], ...]:
    return found.pairs if isinstance(found, Mapping) else ()


def items_of(found: Node | None) -> tuple[Node, ...]:
    """A list's items. One value stands for a list of one, and a blank for none."""
    if isinstance(found, Sequence):
        return found.items
    return () if found is None or is_blank(found) else (found,)


def scalars_of(found: Node | None) -> list[Scalar]:
    return [item for item in items_of(found) if isinstance(item, Scalar) and not item.blank]


def split_commas(scalar: Scalar, decimals: bool = False) -> list[Scalar]:
    """`One, Other(1, 2)` as two scalars, each with its own place where that can be told.

    A `;` or a line break splits too. With `decimals`, a comma between two digits does not.
    """
    source, start, end = scalar.span
    origin = source.text.find(scalar.text, start, end)
    unit = r"\([^()]*+\)|\[[^][]*+\]|\{[^{}]*+\}|[^,;\n]" + r"|(?<=[0-9]),(?=[0-9])" * decimals
    parts = []
    # One more than any list may have is enough for it to be refused.
    for part in islice(re.finditer(rf"(?!\s)(?:{unit})++", scalar.text), limits.LIST_ITEMS + 1):
        text = part[0].rstrip()
        first = origin + part.start()
        parts.append(Scalar(scalar.span if origin < 0 else Span(source, first, first + len(text)), text))
    return parts


def names_in(root: Mapping, name: str) -> list[Scalar]:
    """The names under a key: a list of them, or a text with commas."""
    found = root.get(name)
    return split_commas(found) if isinstance(found, Scalar) else scalars_of(found)


def quoted(text: str) -> str:
    """Text as it can stand inside YAML's brackets."""
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def one_line(found: Node) -> str:
    """YAML that a message can offer to be copied."""
    match found:
        case Sequence(_, items):
            return f"[{', '.join(map(one_line, items))}]"
        case Mapping(_, pairs):
            return "{" + ", ".join(f"{quoted(name.text)}: {one_line(value)}" for name, value in pairs) + "}"
    return "null" if found.blank else quoted(found.text)


def to_data(found: Node) -> Any:
    """Plain lists, dicts and scalars that read back as the same node."""
    match found:
        case Sequence(_, items):
            return [to_data(item) for item in items]
        case Mapping(_, pairs):
            return {name.text: to_data(value) for name, value in pairs}
    if found.blank:
        return None
    return (
        int(found.text)
        if _WHOLE.fullmatch(found.text)
        else {"true": True, "false": False}.get(found.text, found.text)
    )
