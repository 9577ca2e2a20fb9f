"""A row of someone else's table as the cells of a tidy entry."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import Diagnostic, Problems, Unfit, invalid
from petard.dice.distribution import mean
from petard.dice.notation import parse_dice
from petard.entries.columns import Column, innermost, label_of
from petard.entries.held import rejoined
from petard.entries.keys import field_at, fields_seen
from petard.entries.reader import Reader
from petard.entries.sheets import read_cell
from petard.entries.stray_words import home_of
from petard.model.showing import as_written
from petard.model.types import DICE, INT, NUMERIC, TEXT, Field, Kind, ListOf, MapOf, Type, present
from petard.model.values import Value
from petard.names import key
from petard.packs.csv_reader import DASHES, Spreadsheet
from petard.packs.editing.changes import plain
from petard.packs.editing.spelling import NOWHERE, as_text, tidy_typing
from petard.packs.markdown import unmarked
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, is_blank, items_of, split_commas
from petard.service.authoring.entries_rows import RowReader
from petard.service.importing.mishaps import doubts_of_name, mishaps

_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)", re.IGNORECASE)
_AVERAGE_FIRST = re.compile(r"(\d{1,9}) +\(([^()]{1,40})\)")
_BEFORE_WORDS = re.compile(r"[\s,;]*[\s\[(,;](?=[^\W\d])")
_LONGEST_TO_SPLIT = 100


class Origin(NamedTuple):
    heading: str
    cell: Scalar


@dataclass
class Line:
    """One row. `values` and `origins` are by the keys of `RowReader`; `origins` has `name` too."""

    name: str
    origins: dict[str, Origin]
    values: dict[str, Node] = field(default_factory=dict)
    # The keys that its table speaks of, and it does not.
    blanks: set[str] = field(default_factory=set)
    dashes: list[tuple[Scalar, Node]] = field(default_factory=list)
    # What is wrong or doubtful, each with its cell's key.
    found: list[tuple[str, Diagnostic]] = field(default_factory=list)

    @property
    def is_sound(self) -> bool:
        return all(one.severity != "error" for _, one in self.found)


class CellReader:
    def __init__(self, kind: Kind, rows: RowReader) -> None:
        self._kind, self._rows, self._rules, self._pack = kind, rows, rows.rules, rows.pack
        self._fellows = fields_seen(kind, rows.pack)

    def lines(self, sheet: Spreadsheet, columns: list[tuple[str, Column]]) -> list[Line]:
        lines = [self._line(row, columns, sheet) for row in sheet.rows]
        keys = {*dict(columns), *(at for line in lines for at in line.values)}
        for line in lines:
            line.blanks = keys - line.values.keys()
        return lines

    def _line(self, row: list[Scalar], columns: list[tuple[str, Column]], sheet: Spreadsheet) -> Line:
        name = row[sheet.name_column]
        origin = Origin(label_of(sheet.headings[sheet.name_column]), name)
        line = Line(" ".join(tidy_typing(unmarked(name).text).split()), {"name": origin})
        line.found += [("name", one) for one in doubts_of_name(name, line.name)]
        for at, column in columns:
            if column.at < len(row) and not (cell := row[column.at]).blank:
                line.origins[at] = Origin(label_of(sheet.headings[column.at]) or column.label.text, cell)
                problems = Problems()
                with problems.collecting():
                    self._take(line, at, cell, column, sheet, problems)
                line.found += [(at, one) for one in problems.diagnostics]
        for at in list(line.values):
            problems = Problems()
            with problems.collecting():
                self._split(line, at)
            line.found += [(at, one) for one in problems.diagnostics]
        in_order = sorted(line.values, key=self._rank)
        line.values = {at: self.tidied(at, line.values[at]) for at in in_order}
        return line

    def _take(
        self, line: Line, at: str, cell: Scalar, column: Column, sheet: Spreadsheet, problems: Problems
    ) -> None:
        wants_figure = innermost(column.type) in (DICE, *NUMERIC)
        problems.add(*mishaps(cell, wants_figure, is_note=column.note or at == "description"))
        problems.stop_on_errors()
        value = read_cell(cell, column, sheet, problems)
        if isinstance(value, Scalar):
            text = tidy_typing((sheet.plain(value) if column.type is TEXT else value).text)
            value = Scalar(cell.span, _bare(text, column.type), not text or text.lower() in DASHES)
        if at in line.values:
            line.values[at] = Sequence(cell.span, (*_items(line.values[at]), *_items(value)))
        elif not is_blank(value):
            line.values[at] = value
        elif not column.note:
            line.dashes.append((column.label, value))

    def _rank(self, at: str) -> int:
        """The kind's order, whatever the table's."""
        if place := self._field(at):
            return self._fellows.index(place[0])
        return len(self._fellows) if at.startswith("notes") else -1

    def _field(self, at: str) -> tuple[Field, Type] | None:
        """The field that a key is of, and the type of the part that it names."""
        if at.startswith("notes") or not (place := field_at(as_text(at), self._kind, self._pack)):
            return None
        type_ = place[0].type
        for _ in place[1]:
            type_ = inner.item if isinstance(inner := present(type_), MapOf) else type_
        return place[0], type_

    def _read(self, node: Node, owner: Field, type_: Type) -> tuple[list[Value], bool]:
        """Its value, in a list that is empty if it has none; and whether there was nothing to say of it."""
        problems, found = Problems(), []
        with problems.collecting():
            found.append(Reader(self._rules, self._pack, problems).checked(node, type_, owner))
        return [] if problems.failures else found, not (problems.failures or problems.diagnostics)

    def _split(self, line: Line, at: str) -> None:
        """`3d4 cold` into a figure and another field's value, if that accounts for every word."""
        value, place = line.values[at], self._field(at)
        if not (place and present(place[1]) in (DICE, *NUMERIC) and isinstance(value, Scalar)):
            return
        if len(value.text) > _LONGEST_TO_SPLIT or self._read(value, *place)[0]:
            return
        for gap in reversed(list(_BEFORE_WORDS.finditer(value.text))):
            figure, words = Scalar(value.span, value.text[: gap.start()]), value.text[gap.end() :]
            homes = [self._home(phrase, place[0]) for phrase in _phrases(words, place[0])]
            if all(homes) and self._read(figure, *place)[0]:
                line.values[at] = figure
                for phrase, fellow in filter(None, homes):
                    self._put(line, Scalar(value.span, phrase), fellow, line.origins[at])
                return

    def _home(self, phrase: str, owner: Field) -> tuple[str, Field] | None:
        return home_of([phrase], owner, self._fellows, self._rules, self._pack)

    def _put(self, line: Line, word: Scalar, fellow: Field, origin: Origin) -> None:
        at = self._kind.fields.label(fellow)
        if (own := line.values.get(at)) is None:
            line.values[at], line.origins[at] = word, origin
        elif isinstance(present(fellow.type), ListOf) and not isinstance(own, Mapping):
            if key(word.text) not in (key(str(plain(item))) for item in _items(own)):
                line.values[at] = Sequence(own.span, (*_items(own), word))
        elif plain(self.tidied(at, own)) != plain(self.tidied(at, word)):
            message = f"This says that `{fellow.name}` is `{word.text}`, and another cell says otherwise."
            raise invalid(Code.BAD_VALUE, word.span, message, "Keep one.", [("the other", own.span)])

    def tidied(self, at: str, value: Node) -> Node:
        """In Petard's own spelling, if that surely means the same; so a doubtful value keeps its warning."""
        if at == "formerly" and not self._field(at):
            return Sequence(NOWHERE, _items(value))
        if not (place := self._field(at)) or isinstance(value, Mapping):
            return value
        found, is_plain = self._read(value, *place)
        neater = value
        if isinstance(present(place[1]), ListOf):
            neater = Sequence(NOWHERE, () if found == [()] else _items(value))
        elif is_plain and isinstance(written := as_written(found[0], place[1]), str | int):
            neater = as_text(str(written).lower() if isinstance(written, bool) else str(written))
        return neater if self._read(neater, *place) == (found, is_plain) else value


def _items(value: Node) -> tuple[Node, ...]:
    if is_blank(value):
        return ()
    return (
        tuple(rejoined([*split_commas(value, decimals=True)]))
        if isinstance(value, Scalar)
        else items_of(value)
    )


def _phrases(words: str, owner: Field) -> list[str]:
    """Less the field's own name, which a table may repeat, as in `cold damage`."""
    own = re.compile(rf"(?:^|\s){re.escape(owner.name)}$", re.IGNORECASE)
    phrases = (own.sub("", part.strip()).strip() for part in re.split(r"[][(),;]", words))
    return [phrase for phrase in phrases if phrase]


def _bare(text: str, type_: Type) -> str:
    """Less what a printed table adds to a figure: `3rd` is 3, and `7 (2d6)` is `2d6` if 7 is indeed its average."""
    if type_ is INT and (ordinal := _ORDINAL.fullmatch(text)):
        return ordinal[1]
    if type_ is DICE and (found := _AVERAGE_FIRST.match(text)):
        with suppress(Unfit):
            if abs(mean(parse_dice(found[2])) - int(found[1])) < 1:
                return found[2] + text[found.end() :]
    return text
