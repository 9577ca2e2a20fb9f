"""New values as YAML or JSON. What was typed is kept as typed, and is quoted only if it would be misread."""

import json
import re
import unicodedata

from petard.diagnostics import Problems
from petard.packs.building import with_plain_spaces
from petard.packs.editing.changes import Change, Drop, Inside, plain
from petard.packs.nodes import Mapping, Node, Scalar, Sequence
from petard.packs.yaml_reader import BLANKS, read_documents
from petard.places import Source, whole

_SURELY_PLAIN = re.compile(r"\w(?:[\w .%+/-]{0,200}[\w%])?")
_BARE_IN_JSON = re.compile(r"true|false|-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_LINE_ENDS = re.compile("\r\n|[\r\x0b\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\x00-\x08\x0c-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
NOWHERE = whole("<request>", "")
BLANK = Scalar(NOWHERE, "", blank=True)


def tidy_typing(typed: str) -> str:
    """As it would be read from a file, less the control characters that no file may have."""
    visible = _INVISIBLE.sub("", _LINE_ENDS.sub("\n", typed))
    return unicodedata.normalize("NFC", with_plain_spaces(visible))


def as_text(typed: str) -> Scalar:
    return Scalar(NOWHERE, typed)


def as_value(typed: str) -> Node:
    """As in a sheet, brackets make a list or a map. If they are ill-formed it is text, and the field will object."""
    found = _read(f"k: {typed}") if typed.startswith(("[", "{")) else None
    if isinstance(found, Mapping) and len(found.pairs) == 1:
        _, value = found.pairs[0]
        if _as_written(value) == typed or "\n" in typed:
            return value
    return as_text(typed)


def _read(text: str) -> Node | None:
    """None unless it is one document, of which the reader has nothing to say."""
    problems = Problems()
    with problems.collecting():
        documents = read_documents(Source("<request>", text), problems)
        if len(documents) == 1 and not problems.diagnostics:
            return documents[0]
    return None


def _as_written(value: Node) -> str:
    return value.span.source.text[value.span.start : value.span.end]


def _reads_as(text: str, meant: dict[str, Node]) -> bool:
    pairs = tuple((as_text(name), value) for name, value in meant.items())
    found = _read(text)
    return plain(found) == plain(Mapping(NOWHERE, pairs))


def own_spelling(value: Node) -> str | None:
    """A list's or a map's brackets as its author wrote them, if they stand alone on one line."""
    text = _as_written(value)
    fits = text.startswith(("[", "{")) and "\n" not in text and _reads_as(f"k: {text}", {"k": value})
    return text if fits else None


class Speller:
    """`as_json` keeps a .json file readable by other tools."""

    def __init__(self, as_json: bool = False, indentation: int = 2) -> None:
        self._as_json, self._indentation = as_json, indentation

    def key(self, name: str) -> str:
        value = as_text("v")
        is_plain = _is_surely_plain(name) or (
            name not in BLANKS
            and all(_reads_as(form, {name: value}) for form in (f"{name}: v", f"{{{name}: v}}"))
        )
        return name if is_plain and not self._as_json else _in_quotes(name)

    def pair(self, name: str | None, change: Change) -> str:
        """For inside brackets. An item of a list has no `name`."""
        value = self.inline(change, in_brackets=True)
        return value if name is None else f"{self.key(name)}: {value}"

    def inline(self, change: Change, in_brackets: bool) -> str:
        match change:
            case Scalar(_, text, False):
                return self._scalar(text, in_brackets)
            case Inside(_, appended) if appended:
                return f"[{', '.join(self.pair(None, one) for one in appended)}]"
            case Inside():
                return "{" + ", ".join(self.pair(*pair) for pair in new_pairs(change)) + "}"
            case Sequence() | Mapping() if not self._as_json and (written := own_spelling(change)):
                return written
            case Sequence(_, items):
                return f"[{', '.join(self.pair(None, item) for item in items)}]"
            case Mapping(_, pairs):
                return "{" + ", ".join(self.pair(name.text, value) for name, value in pairs) + "}"
        return "null"

    def lines(self, name: str | None, change: Change, column: int, on_one_line: bool = False) -> list[str]:
        """A new pair or item of a block. Only a map that an `Inside` makes is spread over lines."""
        head = " " * column + ("-" if name is None else f"{self.key(name)}:")
        if on_one_line or not isinstance(change, Inside) or change.appended:
            return [f"{head} {self.inline(change, in_brackets=False)}"]
        if name is not None:
            return [head, *self.body(change, column)]
        first, *rest = [line for pair in new_pairs(change) for line in self.lines(*pair, column + 2)] or [
            "{}"
        ]
        return [f"{head} {first.lstrip()}", *rest]

    def body(self, change: Inside, column: int) -> list[str]:
        """The lines under a key at this column."""
        added: list[tuple[str | None, Change]] = [
            *new_pairs(change),
            *((None, one) for one in change.appended),
        ]
        return [line for pair in added for line in self.lines(*pair, column + self._indentation)]

    def _scalar(self, text: str, in_brackets: bool) -> str:
        if self._as_json:
            return text if _BARE_IN_JSON.fullmatch(text) else _in_quotes(text)
        trial = f"{{k: {text}, l: v}}" if in_brackets else f"k: {text}\nl: v"
        is_plain = _is_surely_plain(text) or (
            "\n" not in text and _reads_as(trial, {"k": as_text(text), "l": as_text("v")})
        )
        return text if is_plain else _in_quotes(text)


def new_pairs(change: Inside) -> list[tuple[str, Change]]:
    return [(str(name), one) for name, one in change.changes.items() if not isinstance(one, Drop)]


def _is_surely_plain(text: str) -> bool:
    return _SURELY_PLAIN.fullmatch(text) is not None and text not in BLANKS


def _in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
