"""Source texts, and stretches of them."""

import re
from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

# The line break that stands for a comma between two rows of a `match`.
_BEFORE_ROW = re.compile(r'(?<=[^\s{,(\[:])[ \t]*+\n\s*+(?=(?:[\w%. -]|"[^"\n]*")++:)')
# And the one that stands for a `;` before a definition or an effect.
_BEFORE_STATEMENT = re.compile(
    r'(?<=[\w)\]}"%])[ \t]*+\n\s*+(?=[\w.\[\]]++ *+[-+]?=(?!=)|(?:give|take|place|remove|run|queue|schedule|say) )'
)


class Source:
    """The text of one file, with the name that messages call it by."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def line(self, number: int) -> str:
        start = self.line_starts[number - 1]
        end = self.text.find("\n", start)
        return self.text[start : end if end >= 0 else None]

    def offset(self, line: int, column: int) -> int:
        """The offset of a position whose line and column count from 0."""
        starts, size = self.line_starts, len(self.text)
        at = starts[line] + column if line < len(starts) else size
        return at if at < size else size

    @property
    def top(self) -> "Span":
        return Span(self, 0, 0)


class Span(NamedTuple):
    """A stretch of a source. Lines and columns count from 1."""

    source: Source
    start: int
    end: int

    @property
    def file(self) -> str:
        return self.source.name

    @property
    def line(self) -> int:
        return bisect_right(self.source.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.line_starts[self.line - 1] + 1

    @property
    def text(self) -> str:
        """What is written there, on one line and without comments."""
        raw = self.source.text[self.start : self.end]
        bare = re.sub(r'("[^"\n]*")|#[^\n]*', r"\1", raw)
        return " ".join(_BEFORE_STATEMENT.sub("; ", _BEFORE_ROW.sub(", ", bare)).split())

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


def whole(name: str, text: str) -> Span:
    """A span over text that comes from no file, such as a command's argument."""
    return Span(Source(name, text), 0, len(text))
