"""A pack's entries and patches as rows of cells, each with the place where it is written.

Rows come from the files' text and the kinds alone, so an entry that has mistakes is a row like any other.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from petard.diagnostics import InvalidContent, Problems
from petard.entries.columns import Column, read_columns
from petard.entries.keys import field_at, own_keys
from petard.entries.sheets import read_cell
from petard.entries.titles import kind_named
from petard.entries.value_reader import name_of
from petard.model.rules import Rules
from petard.model.types import Kind
from petard.names import key
from petard.packs.counting import ValueCount
from petard.packs.csv_reader import Spreadsheet, read_sheet
from petard.packs.editing.spelling import Speller
from petard.packs.layout import SHEET_SUFFIXES
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, is_blank, pairs_of
from petard.packs.pack import Pack
from petard.packs.yaml_reader import salvage
from petard.places import Source, Span


class Cell(NamedTuple):
    """`text` is what a person would type for it. In YAML, `keys` lead to it from its entry, as they are spelled."""

    text: str
    value: Node
    places: tuple[Span, ...]
    keys: tuple[str, ...] = ()


@dataclass(eq=False)
class Group:
    """Where a file has entries, or patches, of one kind: a sheet, or else a map or a list under `keys`."""

    file: Path
    kind: Kind
    is_patch: bool = False
    document: int = 0
    keys: tuple[str, ...] = ()
    is_list: bool = False
    sheet: Spreadsheet | None = None
    columns: dict[str, Column] = field(default_factory=dict)
    rows: list["Row"] = field(default_factory=list)


class Row(NamedTuple):
    group: Group
    # Its key in a map, or its index in a list or a sheet.
    address: str | int
    name: Scalar
    cells: dict[str, Cell]


class RowReader:
    def __init__(self, rules: Rules, pack: Pack) -> None:
        self.rules, self.pack = rules, pack

    def groups(self, file: Path, source: Source) -> list[Group]:
        """All that can be made out. Loading reports the rest."""
        found: list[Group] = []
        with suppress(InvalidContent):
            if file.suffix.lower() in SHEET_SUFFIXES:
                return self._sheet(file, source)
            for at, document in enumerate(salvage(source, Problems(), ValueCount()).documents):
                found += self._document(file, at, document)
        return found

    def cell_key(self, label: Scalar, kind: Kind) -> str:
        """One spelling for a field or a part of one, as `dt.physical`. Any other key stays as it is written."""
        if key(label.text) in (*own_keys(kind, self.pack), "name"):
            return key(label.text)
        with suppress(InvalidContent):
            if place := field_at(label, kind, self.pack):
                found, inner = place
                parts = (re.sub(r"[\s-]+", "_", part.strip().lower()) for part in inner)
                return ".".join([kind.fields.label(found), *parts])
        return label.text

    def column_key(self, column: Column, kind: Kind) -> str:
        if column.note and key(column.label.text) != "notes":
            return f"notes.{column.label.text}"
        return self.cell_key(column.label, kind)

    def _sheet(self, file: Path, source: Source) -> list[Group]:
        if not (sheet := read_sheet(file.stem, source, Problems())):
            return []
        kind = kind_named(sheet.title, file.suffix, self.rules, self.pack)
        columns = {
            self.column_key(one, kind): one for one in read_columns(sheet, kind, self.pack, Problems())
        }
        group = Group(file, kind, sheet=sheet, columns=columns)
        for at, row in enumerate(sheet.rows):
            cells = {
                name: Cell(row[one.at].text, sheet_value(row[one.at], one, sheet), (row[one.at].span,))
                for name, one in columns.items()
                if one.at < len(row) and not row[one.at].blank
            }
            group.rows.append(Row(group, at, row[sheet.name_column], cells))
        return [group]

    def _document(self, file: Path, at: int, document: Node) -> Iterator[Group]:
        if isinstance(document, Sequence):
            kind = kind_named(Scalar(document.span, file.stem), file.suffix, self.rules, self.pack)
            yield self._filled(Group(file, kind, document=at), document)
        for outer, value in pairs_of(document):
            is_patch = key(outer.text) == "patch"
            for name, named in pairs_of(value) if is_patch else [(outer, value)]:
                found = self.rules.types.find(name_of(name), self.pack, lambda one: isinstance(one, Kind))
                if isinstance(found, Kind):
                    keys = (outer.text, name.text) if is_patch else (name.text,)
                    yield self._filled(Group(file, found, is_patch, at, keys), named)

    def _filled(self, group: Group, named: Node) -> Group:
        if isinstance(named, Sequence):
            group.is_list = True
            for at, item in enumerate(named.items):
                if isinstance(item, Mapping) and isinstance(name := item.get("name"), Scalar):
                    group.rows.append(Row(group, at, name, self._cells(item.without("name"), group.kind)))
        for name, body in pairs_of(named):
            group.rows.append(Row(group, name.text, name, self._cells(body, group.kind)))
        return group

    def _cells(self, body: Node, kind: Kind) -> dict[str, Cell]:
        cells = {}
        for label, value in pairs_of(body):
            name = self.cell_key(label, kind)
            if name == "notes" and isinstance(value, Mapping):
                for inner, note in value.pairs:
                    cells[f"notes.{inner.text}"] = _cell(note, inner, label.text)
            elif name != "name":
                cells[name] = _cell(value, label)
        return cells


def _cell(value: Node, label: Scalar, *above: str) -> Cell:
    return Cell(typed_form(value), value, (label.span, value.span), (*above, label.text))


def typed_form(value: Node | None) -> str:
    """What would be typed in a cell to give this value."""
    if value is None or is_blank(value):
        return ""
    return value.text.strip() if isinstance(value, Scalar) else Speller().inline(value, in_brackets=False)


def sheet_value(cell: Scalar, column: Column, sheet: Spreadsheet) -> Node:
    """As it would be written in YAML; or, if it is a mistake, as it stands."""
    with suppress(InvalidContent):
        return read_cell(cell, column, sheet, Problems())
    return cell
