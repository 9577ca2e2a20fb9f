"""What the headings of someone else's table mean, given the kind and what the user said of them."""

import re
from dataclasses import replace
from itertools import chain

from petard.codes import Code
from petard.diagnostics import Diagnostic, Problems, Respelling, invalid
from petard.entries.columns import Column, label_of, read_columns, without_heading_unit
from petard.entries.keys import field_at, fields_seen, own_keys
from petard.entries.stray_words import home_of
from petard.model.rules import Rules
from petard.model.types import DICE, Field, Kind, ListOf, MapOf, present
from petard.names import key, listing, suggest
from petard.packs.csv_reader import DASHES, Spreadsheet
from petard.packs.editing.spelling import as_text
from petard.packs.nodes import Scalar
from petard.packs.pack import Pack
from petard.packs.tables.grid import distinct
from petard.project.saving import Declined
from petard.service.importing.request import Import

_FIGURE = re.compile(r"[\W\d]*|\d*d\d[\W\dd]*|\d+ ?\w{1,2}\.?", re.IGNORECASE)
_SAMPLE = 20
_NO_FIELD = ("is", "description", "formerly")


class Headings:
    def __init__(self, kind: Kind, rules: Rules, pack: Pack, asked: Import) -> None:
        self._kind, self._rules, self._pack, self._controls = kind, rules, pack, asked.controls
        self.fields = fields_seen(kind, pack)
        self.targets = ["name", *(one.name for one in self.fields), *own_keys(kind, pack)]
        self._known = set(map(key, self.targets))
        self._asked = {
            key(heading): self._checked(target.strip()) for heading, target in asked.columns.items()
        }

    def _checked(self, target: str) -> str:
        first = without_heading_unit(target).partition(".")[0]
        if target and key(first) not in self._known and not field_at(as_text(target), self._kind, self._pack):
            raise Declined(
                f"There is no field of {self._kind.name} called `{target}`. {suggest(first, self.targets)}"
            )
        return target

    def asked_of(self, cell: Scalar) -> str | None:
        """What the user said that it means. Its unit need not have been repeated."""
        text = label_of(cell)
        return self._asked.get(key(text), self._asked.get(key(without_heading_unit(text))))

    def meaning(self, cell: Scalar) -> str | None:
        """The key of the field, or of `name` or the like, that a heading is about."""
        word = key(without_heading_unit(self.asked_of(cell) or label_of(cell)).partition(".")[0])
        return word if word in self._known else None

    def score(self, row: list[Scalar]) -> int:
        """How many of a row's cells are headings that mean something."""
        return sum(self.meaning(cell) is not None for cell in distinct(row))

    def not_understood(self, row: list[Scalar], is_alone: bool) -> Diagnostic:
        """Of a row of headings. It is only a warning if they may well head some other sort of table."""
        cells = distinct(row)
        pairs = [
            (label_of(cell), one.name)
            for cell in cells
            for one in self.fields
            if _may_mean(label_of(cell), one)
        ]
        cure = self._controls.column.format(*(pairs or [(label_of(cells[0]), "name")])[0])
        message = (
            f"The rows under these headings were not read: none is `name` or a field of {self._kind.name}."
        )
        hint = f"Say what the columns hold. For instance, {cure}."
        return Diagnostic(
            Code.MISSING, message, cells[0].span, hint, severity="error" if pairs or is_alone else "warning"
        )

    def joined(self, upper: Scalar, lower: Scalar) -> Scalar:
        """One heading from two rows of them: `Damage` over `Type`, or a map's name over one of its keys."""
        if lower.blank or upper.blank or upper is lower:
            return upper if lower.blank else lower
        top, below = label_of(upper), label_of(lower)
        is_map = any(
            key(one.name) == key(top) and isinstance(present(one.type), MapOf) for one in self.fields
        )
        both = Scalar(lower.span, f"{top}.{below}" if is_map else f"{top} {below}")
        return lower if self.meaning(lower) and not self.meaning(both) else both

    def name_column(self, headings: list[Scalar], rows: list[list[Scalar]]) -> int:
        """The one headed `name`. Or, of those that mean nothing, the only one that could well have the names."""
        if named := [at for at, cell in enumerate(headings) if self.meaning(cell) == "name"]:
            return max(named, key=lambda at: self.asked_of(headings[at]) is not None)
        texts = {
            at: _texts(rows, at)
            for at, cell in enumerate(headings)
            if not self.meaning(cell) and self.asked_of(cell) is None
        }
        free = [
            at for at, own in texts.items() if 2 * len({one for one in own if not is_figure(one)}) > len(own)
        ]
        first_field = next(at for at, cell in enumerate(headings) if self.meaning(cell))
        for is_likelier in (
            lambda at: key(headings[at].text).endswith(("name", key(self._kind.name))),
            lambda at: at < first_field,
            lambda at: len(set(texts[at])) == len(rows),
        ):
            free = list(filter(is_likelier, free)) or free
        if len(free) == 1:
            return free[0]
        cells = [headings[at] for at in free] or distinct(headings)[:1]
        message = f"The names may be under {listing([f'`{label_of(cell)}`' for cell in cells], 'or')}."
        hint = f"If `{label_of(cells[-1])}` has them, {self._controls.column.format(label_of(cells[-1]), 'name')}."
        raise invalid(
            Code.MISSING, cells[0].span, message if free else "No column seems to have the names.", hint
        )

    def columns(self, sheet: Spreadsheet, problems: Problems) -> list[Column]:
        """As a sheet's are read, once they have the headings that the user asked for. Several may feed one list."""
        taken = {key(target) for cell in sheet.headings if (target := self.asked_of(cell))} | {"name"}
        renamed = [self._renamed(cell, taken - {"notes"}) for cell in sheet.headings]
        renamed[sheet.name_column] = Scalar(sheet.headings[sheet.name_column].span, "name")
        leaders = self._leaders(renamed)
        renamed = [
            Scalar(cell.span, f"notes.\0{at}") if at in leaders else cell for at, cell in enumerate(renamed)
        ]
        found = Problems()
        read = {
            one.at: one
            for one in read_columns(sheet._replace(headings=renamed), self._kind, self._pack, found)
        }
        columns = [read.get(leaders.get(at, at), one)._replace(at=at) for at, one in read.items()]
        filled = {self.meaning(column.label) for column in columns if not column.note}
        absent = {one.name: one for one in self.fields if key(one.name) not in filled}
        places = {cell.span: at for at, cell in enumerate(sheet.headings)}
        for one in found.diagnostics:
            is_extra = one.code in (Code.EXTRA_COLUMN, Code.UNKNOWN_KEY) and one.span in places
            problems.add(*self._of_extra(one, sheet, places[one.span], absent) if is_extra else [one])
        return [column for column in columns if self.asked_of(sheet.headings[column.at]) != ""]

    def _leaders(self, headings: list[Scalar]) -> dict[int, int]:
        """For each column of a list that an earlier column is of too, that one."""
        lists = {key(one.name) for one in self.fields if isinstance(present(one.type), ListOf)}
        keys = [key(label_of(cell)) for cell in headings]
        return {at: keys.index(one) for at, one in enumerate(keys) if one in lists and keys.index(one) < at}

    def _renamed(self, cell: Scalar, taken: set[str]) -> Scalar:
        """A column that is left out, or whose place another has taken, is read as a note."""
        target, text = self.asked_of(cell), label_of(cell)
        if target is None and key(without_heading_unit(text)) not in taken:
            return cell
        if not target or key(target) == "notes":
            return Scalar(cell.span, text if key(text).startswith("notes") else f"notes.{text}")
        unit = text.removeprefix(without_heading_unit(text))
        has_own_unit = target != without_heading_unit(target)
        return Scalar(cell.span, target if has_own_unit or key(target) in _NO_FIELD else target + unit)

    def _of_extra(
        self, found: Diagnostic, sheet: Spreadsheet, at: int, absent: dict[str, Field]
    ) -> list[Diagnostic]:
        """Notes are the usual place of an unknown column, so it is remarked on only if it may be a field's."""
        heading, texts = label_of(sheet.headings[at]), _texts(sheet.rows[:_SAMPLE], at)
        guesses = chain(
            (cure.meant for cure in found.cures if isinstance(cure, Respelling) and cure.meant in absent),
            (name for name, one in absent.items() if _may_mean(heading, one)),
            (name for name, one in absent.items() if texts and all(self._suits(text, one) for text in texts)),
        )
        if not (meant := next(guesses, None)):
            return []
        hint = f"If it is `{meant}`, {self._controls.column.format(heading, meant)}."
        if found.severity == "error":
            hint += f" If it is a note, {self._controls.column.format(heading, 'notes')}."
        return [replace(found, hint=hint, cures=())]

    def _suits(self, text: str, field: Field) -> bool:
        """Only dice and names say anything: a number suits nearly every field."""
        if present(field.type) is DICE:
            return is_figure(text) and "d" in text.lower()
        first = text.partition(",")[0].strip()
        return home_of([first], field, [field], self._rules, self._pack) is not None


def is_figure(text: str) -> bool:
    """Whether it is a number or dice, and so is no likely name. `C4` is not one, and nor is `9mm Round`."""
    return _FIGURE.fullmatch(text) is not None


def _texts(rows: list[list[Scalar]], at: int) -> list[str]:
    return [
        row[at].text for row in rows if at < len(row) and not row[at].blank and row[at].text not in DASHES
    ]


def _may_mean(heading: str, field: Field) -> bool:
    """Whether they share a word or a unit, or the heading is the field's name less some letters, as `DMG` is."""
    words, short = set(re.findall(r"[^\W_]+", heading.lower())), key(without_heading_unit(heading)).strip(".")
    letters = iter(key(field.name))
    is_short = len(short) > 1 and short[0] == key(field.name)[0] and all(one in letters for one in short)
    return is_short or not words.isdisjoint([*field.name.lower().split("_"), field.unit])
