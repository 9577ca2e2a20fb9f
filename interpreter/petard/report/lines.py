"""Styled text for the terminal. Style is kept apart from text, so that an author's text stays text."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

Tone = Literal["", "strong", "faint", "bad", "warn", "good", "accent"]
WIDTH = 80

_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Styled(NamedTuple):
    text: str
    tone: Tone = ""


Line = Sequence[Styled | str]


def safe(text: str) -> str:
    """`text` with nothing in it that a terminal would act on."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def text_of(part: Styled | str) -> str:
    return part if isinstance(part, str) else part.text


def wrapped(text: str, first: str = "", rest: str | None = None, tone: Tone = "") -> list[Line]:
    rest = " " * len(first) if rest is None else rest
    lines = textwrap.wrap(text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
    return [[Styled(line, tone)] for line in lines]


def table(
    header: Sequence[str], rows: Iterable[Sequence[Styled | str]], right: Iterable[int] = (), indent: int = 2
) -> list[Line]:
    """Columns, of which those in `right` are aligned right. The widest are wrapped until the table fits."""
    cells = [[Styled(title, "faint") for title in header]] if header else []
    cells += [[Styled(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    widths = [max(len(row[at].text) for row in cells) for at in range(len(cells[0]))] if cells else []
    room, right = WIDTH - indent - 2 * (len(widths) - 1), set(right)
    widths = [min(width, room) for width in widths]
    while sum(widths) > room and max(widths) > 6:
        widths[widths.index(max(widths))] -= 1
    lines: list[Line] = []
    for row in cells:
        parts = [
            textwrap.wrap(cell.text, width) if len(cell.text) > width else [cell.text]
            for cell, width in zip(row, widths, strict=True)
        ]
        for depth in range(max(map(len, parts))):
            line: list[Styled | str] = [" " * indent]
            for at, (cell, width) in enumerate(zip(row, widths, strict=True)):
                text = parts[at][depth] if depth < len(parts[at]) else ""
                line += [
                    "  " * bool(at),
                    Styled(text.rjust(width) if at in right else text.ljust(width), cell.tone),
                ]
            lines.append(line)
    return lines


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
