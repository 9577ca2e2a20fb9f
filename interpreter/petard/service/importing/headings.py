"""What the headings of someone else's table mean, given the kind and what the user said of them."""

import re
from dataclasses import replace

from petard.codes import Code
from petard.diagnostics import Diagnostic, Problems, Respelling
from petard.entries.columns import Column, label_of, read_columns, without_heading_unit
from petard.entries.keys import field_at, fields_seen, own_keys
from petard.model.types import Field, Kind, MapOf, present
from petard.names import key, suggest
from petard.packs.csv_reader import Spreadsheet
from petard.packs.editing.spelling import as_text
from petard.packs.nodes import Scalar
from petard.packs.pack import Pack
from petard.packs.tables.grid import distinct
from petard.project.saving import Declined
from petard.service.importing.request import Import

_WORD = re.compile(r"[^\W\d]{2}")
_NO_FIELD = ("is", "description", "formerly")


class Headings:
    def __init__(self, kind: Kind, pack: Pack, asked: Import) -> None:
        self._kind, self._pack, self._controls = kind, pack, asked.controls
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

    def guess(self, row: list[Scalar]) -> tuple[str, str]:
        """A heading and what it may mean, in a row of which none is understood."""
        pairs = (
            (label_of(cell), one.name)
            for cell in row
            for one in self.fields
            if _may_mean(label_of(cell), one)
        )
        return next(pairs, (label_of(row[0]), "name"))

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

    def name_column(self, headings: list[Scalar], rows: list[list[Scalar]]) -> int | None:
        """The one headed `name`. Or, of those that mean nothing, one such as `Item name` or the first with words."""
        named = [at for at, cell in enumerate(headings) if self.meaning(cell) == "name"]
        if named:
            return max(named, key=lambda at: self.asked_of(headings[at]) is not None)
        free = [
            at
            for at, cell in enumerate(headings)
            if not self.meaning(cell) and self.asked_of(cell) is None and _has_names(rows, at)
        ]
        likely = (at for at in free if key(headings[at].text).endswith(("name", key(self._kind.name))))
        return next(likely, next(iter(free), None))

    def columns(self, sheet: Spreadsheet, problems: Problems) -> list[Column]:
        """As a sheet's are read, once they have the headings that the user asked for."""
        taken = {key(target) for cell in sheet.headings if (target := self.asked_of(cell))} | {"name"}
        renamed = [self._renamed(cell, taken - {"notes"}) for cell in sheet.headings]
        renamed[sheet.name_column] = Scalar(sheet.headings[sheet.name_column].span, "name")
        found = Problems()
        columns = read_columns(sheet._replace(headings=renamed), self._kind, self._pack, found)
        filled = {self.meaning(column.label) for column in columns if not column.note}
        absent = {one.name: one for one in self.fields if key(one.name) not in filled}
        labels = {cell.span: label_of(cell) for cell in sheet.headings}
        for one in found.diagnostics:
            is_extra = one.code in (Code.EXTRA_COLUMN, Code.UNKNOWN_KEY) and one.span in labels
            problems.add(*self._of_extra(one, labels[one.span], absent) if is_extra else [one])
        return [column for column in columns if self.asked_of(sheet.headings[column.at]) != ""]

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

    def _of_extra(self, found: Diagnostic, heading: str, absent: dict[str, Field]) -> list[Diagnostic]:
        """Notes are the usual place of an unknown column, so it is remarked on only if it may be a field's."""
        slips = (cure.meant for cure in found.cures if isinstance(cure, Respelling) and cure.meant in absent)
        likely = (name for name, one in absent.items() if _may_mean(heading, one))
        if not (meant := next(slips, None) or next(likely, None)):
            return []
        to_field, to_notes = (self._controls.column.format(heading, target) for target in (meant, "notes"))
        hint = f"If it is `{meant}`, {to_field}. If it is a note, {to_notes}."
        return [replace(found, hint=hint, cures=())]


def _has_names(rows: list[list[Scalar]], at: int) -> bool:
    texts = [row[at].text for row in rows if at < len(row) and not row[at].blank]
    return 2 * len({text for text in texts if _WORD.search(text)}) > len(texts)


def _may_mean(heading: str, field: Field) -> bool:
    """Whether they share a word or a unit, or the heading is the field's name less some letters, as `DMG` is."""
    words, short = set(re.findall(r"[^\W_]+", heading.lower())), key(without_heading_unit(heading)).strip(".")
    letters = iter(key(field.name))
    is_short = len(short) > 1 and short[0] == key(field.name)[0] and all(one in letters for one in short)
    return is_short or not words.isdisjoint([*field.name.lower().split("_"), field.unit])
