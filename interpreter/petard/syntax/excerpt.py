"""Rule text together with where each of its characters came from."""

from collections.abc import Sequence
from typing import NamedTuple

from petard.places import Source, Span


class Excerpt(NamedTuple):
    """`offsets[i]` is where `text[i]` stands in `source`, with one more for the end."""

    text: str
    source: Source
    offsets: Sequence[int]

    def span(self, start: int, end: int) -> Span:
        first = self.offsets[start]
        return Span(self.source, first, self.offsets[end - 1] + 1 if end > start else first)

    def part(self, start: int, end: int) -> "Excerpt":
        return Excerpt(self.text[start:end], self.source, self.offsets[start : end + 1])


def of_file(source: Source) -> Excerpt:
    return Excerpt(source.text, source, range(len(source.text) + 1))


def embedded(text: str, span: Span) -> Excerpt:
    """`text` as YAML decoded it from `span`.

    Decoding only drops quotes, indentation and escapes, so each visible character is the next one like it
    in the file.
    """
    raw, at, offsets = span.source.text, span.start, []
    if raw[at : at + 1] in ("|", ">") and (header_end := raw.find("\n", at, span.end)) >= 0:
        at = header_end + 1
    for character in text:
        found = -1 if character.isspace() else raw.find(character, at, span.end)
        offsets.append(at if found < 0 else found)
        at = max(at, found + 1)
    return Excerpt(text, span.source, [*offsets, at])
