"""The tables in a file, whose content says what sort it is: a pasted table has no name to go by."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePath

from petard import limits
from petard.codes import Code
from petard.diagnostics import Problems, invalid, past_limit
from petard.names import key
from petard.packs.counting import ValueCount
from petard.packs.csv_reader import SEPARATORS, rows_of, top_rows, values_in
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, identity, one_line, pairs_of
from petard.packs.tables.grid import Grid
from petard.packs.text import decode
from petard.packs.yaml_reader import read_documents
from petard.places import Source, Span

_JSON = re.compile(r'\s*(?:```\w*\s*)?(?:\[\s*[{\]]|\{\s*")')
_MARKUP = re.compile(r"^ *(?:\{\||<table\b)", re.MULTILINE | re.IGNORECASE)
_MARKDOWN = re.compile(r"^ *\||^[ :]*-+[ :]*\|[-:| ]*$", re.MULTILINE)
_BLOCK = re.compile(r"^ *#+ +(.+)$|(?:^[^|\n]*\|.*\n?)+", re.MULTILINE)
_CELL = re.compile(r"((?:\\.|[^|])*+)(?:\||$)")


def grids_in(name: str, data: bytes, score: Callable[[list[Scalar]], int], problems: Problems) -> list[Grid]:
    """`score` says how much a row looks like headings."""
    if len(data) > limits.WORKBOOK_BYTES:
        hint = "Copy the table alone into a new file."
        raise past_limit("bytes in a table's file", limits.WORKBOOK_BYTES, hint).at(Source(name, "").top)
    if data.startswith(b"PK\x03\x04"):
        from petard.packs.tables.workbook import grids_of_workbook  # Openpyxl is slow to import.

        return grids_of_workbook(name, data)
    source, title = decode(name, data, problems), PurePath(name).stem
    if _JSON.match(source.text):
        return [grid for document in read_documents(source, problems) for grid in _of_json(document, title)]
    if markup := _MARKUP.search(source.text):
        message = "This is the source of a wiki's or a web page's table, which Petard does not read."
        hint = "Copy the table as the page shows it."
        raise invalid(Code.UNREADABLE, Span(source, *markup.span()), message, hint)
    ValueCount().add(values_in(source), source.top)
    if _MARKDOWN.search(source.text):
        return list(_of_markdown(source, title))
    separator = max(
        SEPARATORS, key=lambda one: max(((score(row), len(row)) for row in top_rows(source, one)), default=())
    )
    return [Grid(title, list(rows_of(source, separator)), separator)]


def _of_markdown(source: Source, title: str) -> Iterator[Grid]:
    """Each run of lines with bars, under the heading above it."""
    for block in _BLOCK.finditer(source.text):
        if block[1]:
            title = block[1].strip("#* ")
        else:
            lines = re.compile(r"(?=\S)\|?(.*)").finditer(source.text, *block.span())
            yield Grid(title, [_markdown_row(source, *line.span(1)) for line in lines], "|")


def _markdown_row(source: Source, start: int, end: int) -> list[Scalar]:
    """Unlike a CSV's cells, these have no quoting."""
    row = []
    for cell in _CELL.finditer(source.text, start, end):
        text = cell[1].strip()
        first = cell.start() + cell[1].find(text)
        row.append(Scalar(Span(source, first, first + len(text)), text.replace("\\|", "|"), not text))
    while row and row[-1].blank:
        row.pop()
    return row


def _of_json(document: Node, title: str) -> list[Grid]:
    """A list of objects; or an object with such lists, each under its title."""
    lists = [(name.text, value) for name, value in pairs_of(document)] or [(title, document)]
    grids = [_of_objects(name, value) for name, value in lists if isinstance(value, Sequence)]
    if not grids:
        hint = 'Write one object for each entry, as `[{"name": "Jar"}, {"name": "Keg"}]`.'
        raise invalid(Code.BAD_VALUE, document.span, "This JSON has no list of objects.", hint)
    return grids


def _of_objects(title: str, objects: Sequence) -> Grid:
    pairs = [list(_flat(one)) for one in objects.items]
    headings = {identity(name.text): name for row in reversed(pairs) for name, _ in row}
    in_order = sorted(headings, key=lambda one: headings[one].span.start)
    if len(in_order) > limits.COLUMNS:
        raise past_limit("columns", limits.COLUMNS, "Delete the unused keys.").at(objects.span)
    ValueCount().add(len(in_order) * len(pairs), objects.span)
    rows = [[headings[one] for one in in_order]]
    for item, row in zip(objects.items, pairs, strict=True):
        cells = {identity(name.text): _as_cell(value) for name, value in row}
        blank = Scalar(item.span, "", blank=True)
        rows.append([cells.get(one, blank) for one in in_order] if cells else [_as_cell(item)])
    return Grid(title, rows)


def _flat(item: Node) -> Iterator[tuple[Scalar, Node]]:
    """Each of an object's `notes` is a column of its own."""
    for name, value in pairs_of(item):
        if key(name.text) == "notes" and isinstance(value, Mapping):
            yield from ((Scalar(inner.span, f"notes.{inner.text}"), note) for inner, note in value.pairs)
        else:
            yield name, value


def _as_cell(value: Node) -> Scalar:
    if not isinstance(value, Scalar):
        return Scalar(value.span, one_line(value))
    text = "" if value.blank else value.text.strip()
    return Scalar(value.span, text, not text)
