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

_JSON = re.compile(r'(?:\s|```\w*|//.*)*+(?:\[(?:\s|//.*)*+[{\]]|\{(?:\s|//.*)*+")')
_MARKUP = re.compile(r"^ *(?:\{\||<table\b)", re.MULTILINE | re.IGNORECASE)
_MARKDOWN = re.compile(r"^[ >]*\||^[ >:]*-+[ :]*\|[-:| ]*$", re.MULTILINE)
_LINE = re.compile(r"^[ >]*(?:#+ +(?P<title>[^|\n]+)$|(?P<bar>\|)?(?P<cells>.*))", re.MULTILINE)
_BETWEEN_TABS = re.compile(r"([^\t]*+)(?:\t|$)")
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
        documents = read_documents(source, problems)
        problems.stop_on_errors()
        return [grid for document in documents for grid in _of_json(document, title)]
    if markup := _MARKUP.search(source.text):
        message = "This is the source of a wiki's or a web page's table, which Petard does not read."
        hint = "Copy the table as the page shows it."
        raise invalid(Code.UNREADABLE, Span(source, *markup.span()), message, hint)
    if (escape := source.text.find("\x1b")) >= 0:
        message = "This has a terminal's colour codes, which would be taken for cells."
        hint = "Copy the table as the terminal shows it."
        raise invalid(Code.UNREADABLE, Span(source, escape, escape + 1), message, hint)
    ValueCount().add(values_in(source), source.top)
    if _MARKDOWN.search(source.text):
        return list(_of_markdown(source, title))
    separator = max(
        SEPARATORS, key=lambda one: max(((score(row), len(row)) for row in top_rows(source, one)), default=())
    )
    return [Grid(title, list(rows_of(source, separator)), separator)]


def _of_markdown(source: Source, title: str) -> Iterator[Grid]:
    """All that is under one heading is one grid, so that no row is lost after a gap. Prose is such a gap."""
    grid = Grid(title, [], "|")
    for line in _LINE.finditer(source.text):
        if line["title"]:
            yield grid
            grid = Grid(line["title"].strip("#* "), [], "|")
        elif line["bar"] or "|" in line["cells"]:
            grid.rows.append(_unquoted_row(source, _CELL, *line.span("cells")))
        else:
            grid.rows.append(
                _unquoted_row(source, _BETWEEN_TABS, *line.span("cells")) * ("\t" in line["cells"])
            )
    yield grid


def _unquoted_row(source: Source, pattern: re.Pattern[str], start: int, end: int) -> list[Scalar]:
    row = []
    for cell in pattern.finditer(source.text, start, end):
        text = cell[1].strip()
        first = cell.start() + cell[1].find(text)
        row.append(Scalar(Span(source, first, first + len(text)), text.replace("\\|", "|"), not text))
    while row and row[-1].blank:
        row.pop()
    return row


def _of_json(document: Node, title: str) -> list[Grid]:
    """A list of objects, or objects by their names; or an object with several of those, each under its title."""
    titled = [(name.text, found) for name, value in pairs_of(document) if (found := _objects(value))]
    whole = [(title, found)] if (found := _objects(document)) else []
    # An object that has only maps in it looks like a table, unless its neighbours show it to be an entry.
    is_whole = whole and (not titled or len(titled) < len(pairs_of(document)))
    grids = [_of_objects(*pair) for pair in (whole if is_whole else titled)]
    if not grids:
        hint = 'Write one object for each entry, as `[{"name": "Jar"}, {"name": "Keg"}]`.'
        raise invalid(Code.BAD_VALUE, document.span, "This JSON has no list of objects.", hint)
    return grids


def _objects(value: Node) -> Sequence | None:
    if isinstance(value, Sequence):
        return value if any(isinstance(item, Mapping) for item in value.items) else None
    pairs = pairs_of(value)
    if not pairs or not all(isinstance(body, Mapping) for _, body in pairs):
        return None
    named = (((Scalar(name.span, "name"), name), *pairs_of(body)) for name, body in pairs)
    return Sequence(value.span, tuple(Mapping(one[0][0].span, one) for one in named))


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
