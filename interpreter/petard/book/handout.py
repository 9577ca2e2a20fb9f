"""A handout's content, as plain text in a few shapes. Markdown and HTML are only ways of setting it."""

from typing import NamedTuple

Fact = tuple[str, str]


class GridRow(NamedTuple):
    cells: list[str]
    about: str = ""


class Grid(NamedTuple):
    """A table. One with no name lists the entries of its section's kind."""

    name: str
    about: str
    header: list[str]
    rows: list[GridRow]


class StatBlock(NamedTuple):
    """One entry of a kind that has too many fields for a table."""

    name: str
    about: str
    facts: list[Fact]


class Note(NamedTuple):
    """A trait or an action."""

    name: str
    about: str
    lines: list[str]


class Section(NamedTuple):
    title: str
    about: str
    parts: list[Grid | StatBlock | Note]


class Handout(NamedTuple):
    title: str
    preamble: list[str]
    sections: list[Section]
    credits: list[Fact]
