"""What each column of a sheet holds, from its heading and its unit."""

import re
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import Diagnostic, Problems, Respelling, invalid
from petard.entries.keys import OWN_KEYS, field_at, fields_seen, own_keys
from petard.entries.units import is_unit
from petard.model.namespace import unknown
from petard.model.types import NUMBER, PERCENT, TEXT, Field, Kind, ListOf, MapOf, Type, present
from petard.names import key, nearest
from petard.packs.csv_reader import DASHES, Spreadsheet, nameless_row
from petard.packs.markdown import unmarked
from petard.packs.nodes import Scalar
from petard.packs.pack import Pack
from petard.syntax.tree import Name

_UNIT = re.compile(r"(.+?) ?(?:\(([^()]*)\)|\[([^][]*)\]|(%))")


class Column(NamedTuple):
    """`label` is the key that its cells go under: a field's, or with `note`, one inside `notes`."""

    at: int
    label: Scalar
    type: Type = TEXT
    # The field's own unit, and whether the heading makes percentages of bare numbers.
    unit: str = ""
    percent: bool = False
    note: bool = False


def read_columns(sheet: Spreadsheet, kind: Kind, pack: Pack, problems: Problems) -> list[Column]:
    columns: dict[tuple[bool, str], Column] = {}
    extra: list[Column] = []
    units = _units(sheet, kind, pack, problems)
    for at, heading in enumerate(sheet.headings):
        if heading.blank and all(at >= len(row) or row[at].blank for row in sheet.rows):
            continue
        with problems.collecting():
            label = Scalar(heading.span, label_of(heading) or f"column {at + 1}")
            if not (column := _column(at, label, units.get(at), kind, pack, problems)):
                extra.append(column := Column(at, label, note=True))
            if (first := columns.setdefault((column.note, key(column.label.text)), column)) is not column:
                message, related = (
                    f"Two columns are called `{label.text}`.",
                    [("the other", first.label.span)],
                )
                raise invalid(Code.DUPLICATE, label.span, message, "Rename one, or delete it.", related)
    absent = [found.name for found in fields_seen(kind, pack) if (False, key(found.name)) not in columns]
    for column in extra:
        _report_extra(column.label, kind, absent, pack, problems)
    return [column for column in columns.values() if column.at != sheet.name_column]


def label_of(heading: Scalar) -> str:
    """Without the marks that dress a heading up."""
    return " ".join(unmarked(heading).text.strip(":*#` ").split())[:200] or heading.text


def without_heading_unit(label: str) -> str:
    return match[1] if (match := _UNIT.fullmatch(label)) else label


def _units(sheet: Spreadsheet, kind: Kind, pack: Pack, problems: Problems) -> dict[int, Scalar]:
    """The row of units, by column. If nothing in it could be a unit, it is an entry that lacks its name."""
    units = {
        at: Scalar(cell.span, sheet.plain(cell).text.strip("()[] "))
        for at, cell in enumerate(sheet.units)
        if not cell.blank and cell.text not in DASHES
    }
    measured = {key(found.name) for found in fields_seen(kind, pack) if found.unit}
    headings = (sheet.plain(sheet.headings[at]).text for at in units)
    if units and measured.isdisjoint(map(key, headings)) and all(one.text != "%" for one in units.values()):
        problems.add(*nameless_row(sheet.units[sheet.name_column]).diagnostics)
        return {}
    return units


def _column(
    at: int, label: Scalar, below: Scalar | None, kind: Kind, pack: Pack, problems: Problems
) -> Column | None:
    first, _, rest = label.text.partition(".")
    if key(first) == "notes":
        return Column(at, Scalar(label.span, rest.strip() or label.text), note=True)
    if key(label.text) in (*OWN_KEYS, "name"):
        return Column(at, label)
    if key(label.text) in own_keys(kind, pack):
        return Column(at, label, ListOf(TEXT))
    units = [below] if below else []
    if not field_at(label, kind, pack) and (match := _UNIT.fullmatch(label.text)):
        label = Scalar(label.span, match[1])
        units.append(Scalar(label.span, match[match.lastindex or 0].strip()))
    if not (place := field_at(label, kind, pack)):
        return None
    found, inner = place
    type_ = present(found.type)
    for _ in inner:
        type_ = present(type_.item) if isinstance(type_, MapOf) else type_
    for unit in units:
        _check_unit(unit, found, problems)
    percent = type_ in (PERCENT, NUMBER) and any(unit.text == "%" for unit in units)
    return Column(at, label, type_, found.unit, percent)


def _check_unit(unit: Scalar, found: Field, problems: Problems) -> None:
    if not unit.text or (found.unit and is_unit(unit.text, found.unit)):
        return
    if found.unit:
        hint = f"Convert the column if need be, and head it `{found.name} ({found.unit})`."
        message = f"`{found.name}` is measured in {found.unit}, not in `{unit.text}`."
        raise invalid(Code.BAD_VALUE, unit.span, message, hint)
    if unit.text != "%" or innermost(found.type) not in (PERCENT, NUMBER):
        message = (
            f"`{found.name}` has no unit, so `{unit.text}` is ignored, and each cell is read as it stands."
        )
        hint = f"Write each value in full in its cell, and remove `{unit.text}` here."
        problems.warn(Code.DOUBTFUL_VALUE, unit.span, message, hint)


def innermost(type_: Type) -> Type:
    type_ = present(type_)
    return innermost(type_.item) if isinstance(type_, ListOf | MapOf) else type_


def _report_extra(label: Scalar, kind: Kind, absent: list[str], pack: Pack, problems: Problems) -> None:
    """A heading one slip away from a field is an error: otherwise every row would quietly get the default."""
    keep = f"head it `notes.{label.text}`."
    if not unknown(Name(label.span, label.text), pack, "field", []).diagnostics:
        return
    as_a_note = Respelling(label.span, label.text, f"notes.{label.text}")
    word = re.split(r"[.(\[]", label.text)[0]
    if close := nearest(word, absent, likeness=0.8):
        message = f"There is no field of {kind.name} called `{label.text}`."
        hint = f"Did you mean `{close}`? If it is a note, {keep}"
        cures: tuple[Respelling, ...] = Respelling(label.span, word, close), as_a_note
        problems.add(Diagnostic(Code.UNKNOWN_KEY, message, label.span, hint, cures=cures))
    else:
        guess = f"Did you mean `{close}`? " if (close := nearest(label.text, absent)) else ""
        message = f"`{label.text}` is not a field of {kind.name}, so this column goes to `notes`."
        hint = f"{guess}To keep it with no warning, {keep}"
        cures = (Respelling(label.span, label.text, close), as_a_note) if close else (as_a_note,)
        problems.add(
            Diagnostic(Code.EXTRA_COLUMN, message, label.span, hint, severity="warning", cures=cures)
        )
