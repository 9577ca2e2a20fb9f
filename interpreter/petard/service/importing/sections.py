"""Finding the headings and the entries' rows among a grid's titles and labels, and choosing which grids to take."""

from collections.abc import Iterator
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import Problems, invalid
from petard.entries.columns import label_of
from petard.model.types import Kind
from petard.names import key, listing, suggest
from petard.packs.csv_reader import DASHES, SUMS, Spreadsheet, checked_row, may_be_units
from petard.packs.layout import kind_words
from petard.packs.markdown import is_furniture
from petard.packs.nodes import Scalar
from petard.packs.tables.grid import Grid, distinct
from petard.project.saving import Declined
from petard.service.importing.headings import Headings
from petard.service.importing.request import Import

Row = list[Scalar]

_ANY_KIND = {None, "name", "description", "notes"}


class Section(NamedTuple):
    """A row of headings, and the rows down to the next."""

    headings: Row
    rows: list[Row]


class Table(NamedTuple):
    grid: Grid
    # The rows above the first headings.
    titles: list[Row]
    sections: list[Section]


def table_of(grid: Grid, headings: Headings) -> Table:
    rows = [row for row in grid.rows if distinct(row) and not is_furniture(distinct(row))]
    scores = [headings.score(row) for row in rows]
    # One word that means a field may be a title's or an entry's; so it counts only if no row has two.
    starts = [at for at, score in enumerate(scores) if score > 1] or _weak_start(rows, scores)
    if not starts:
        return Table(grid, rows, [])
    sections: list[Section] = []
    for at in range(starts[0], len(rows)):
        row, last = rows[at], sections[-1] if sections else None
        if last and not last.rows and _is_under(last.headings, row):
            sections[-1] = Section(_joined(last.headings, row, headings), [])
        elif not last or scores[at] > 1:
            sections.append(Section(row, []))
        elif _words(row) != _words(last.headings):
            last.rows.append(row)
    return Table(grid, rows[: starts[0]], [one for one in sections if one.rows])


def _weak_start(rows: list[Row], scores: list[int]) -> list[int]:
    """The fullest of the rows that have such a word."""
    fullest = sorted(
        (at for at, score in enumerate(scores) if score), key=lambda at: -len(distinct(rows[at]))
    )
    return fullest[:1]


def _words(row: Row) -> list[str]:
    return [key(label_of(cell)) for cell in distinct(row)]


def _is_under(upper: Row, lower: Row) -> bool:
    """Whether a heading is merged over both rows."""
    return any(one is other and not one.blank for one, other in zip(upper, lower, strict=False))


def _joined(upper: Row, lower: Row, headings: Headings) -> Row:
    pairs = list(zip(upper, lower, strict=False))
    return [*(headings.joined(*pair) for pair in pairs), *upper[len(pairs) :], *lower[len(pairs) :]]


def chosen(
    tables: list[Table], kind: Kind, kinds: list[Kind], asked: Import, headings: Headings
) -> list[Table]:
    """Those asked for; or else those named after the kind; or else all that could be meant, if they are alike."""
    titles = list(dict.fromkeys(table.grid.title for table in tables))
    for title in asked.sheets:
        if key(title) not in map(key, titles):
            raise Declined(f"There is no sheet or table called `{title}`. {suggest(title, titles)}")
    usable = [table for table in tables if table.sections]
    if asked.sheets:
        return [table for table in usable if key(table.grid.title) in map(key, asked.sheets)]
    shown = [table for table in usable if not table.grid.is_hidden]
    named = [table for table in shown if _is_named_after(table, [kind])]
    left = named or [table for table in shown if not _is_named_after(table, kinds)] or shown
    fields = [{headings.meaning(cell) for cell in table.sections[0].headings} - _ANY_KIND for table in left]
    left = [table for table, own in zip(left, fields, strict=True) if own] or left
    titles = list(dict.fromkeys(table.grid.title for table in left))
    if len(titles) > 1 and not named and len({frozenset(own) for own in fields if own}) > 1:
        message = f"{listing([f'`{title}`' for title in titles])} could each hold entries of {kind.name}."
        hint = f"To take the first, {asked.controls.sheet.format(titles[0])}. Do the same for any others."
        raise invalid(Code.AMBIGUOUS, left[0].sections[0].headings[0].span, message, hint)
    return left


def _is_named_after(table: Table, kinds: list[Kind]) -> bool:
    return not {key(kind.name) for kind in kinds}.isdisjoint(map(key, kind_words(table.grid.title)))


def sheet_of(section: Section, grid: Grid, headings: Headings, asked: Import) -> Spreadsheet:
    """With no rows yet. A heading that is merged over several columns has only the first."""
    own = _unmerged(section.headings)
    at = headings.name_column(own, [row for row in section.rows if len(distinct(row)) > 1] or section.rows)
    if at is None:
        first = distinct(own)[0]
        hint = f"If `{label_of(first)}` has them, {asked.controls.column.format(label_of(first), 'name')}."
        raise invalid(Code.MISSING, first.span, "No column of this table seems to have the names.", hint)
    return Spreadsheet(Scalar(own[0].span, grid.title), grid.separator, own, at, [], [], [])


def _unmerged(row: Row) -> Row:
    return [_blanked(cell) if at and cell is row[at - 1] else cell for at, cell in enumerate(row)]


def _blanked(cell: Scalar) -> Scalar:
    return Scalar(cell.span, "", blank=True)


def fill(sheet: Spreadsheet, section: Section, problems: Problems) -> Iterator[Scalar]:
    """Gives the sheet its rows and its units, and yields the labels between them."""
    errors = problems.errors
    for row in section.rows:
        if label := _label(row, sheet, is_last=row is section.rows[-1]):
            yield label
        elif not (sheet.rows or sheet.skipped or sheet.units) and may_be_units(row, sheet):
            sheet.units.extend(row)
        else:
            failures = problems.failures
            with problems.collecting():
                sheet.rows.append(checked_row(_own_cells(row, sheet), sheet))
            sheet.skipped.extend(distinct(row)[: problems.failures > failures])
            problems.stop_if_swamped(errors, row[0].span)


def _label(row: Row, sheet: Spreadsheet, is_last: bool) -> Scalar | None:
    """A lone cell at or before the names; or the name of a last row of sums."""
    filled = [cell for cell in distinct(row) if cell.text.lower() not in DASHES] or distinct(row)
    first = sheet.plain(filled[0])
    is_lone = len(filled) == 1 < len(distinct(sheet.headings)) and row.index(filled[0]) <= sheet.name_column
    return first if is_lone or (is_last and key(label_of(first)) in SUMS) else None


def _own_cells(row: Row, sheet: Spreadsheet) -> Row:
    """A merged cell gives its value to each headed column that it covers, unless it is the name."""
    name = row[sheet.name_column] if sheet.name_column < len(row) else None
    headed = {at for at, heading in enumerate(sheet.headings) if not heading.blank}
    return [
        cell
        if at == sheet.name_column or (cell is not name and (at in headed or cell is first))
        else _blanked(cell)
        for at, (cell, first) in enumerate(zip(row, _unmerged(row), strict=True))
    ]
