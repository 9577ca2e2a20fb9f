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
    # Those of which no heading is understood.
    strangers: list[Section]


def table_of(grid: Grid, headings: Headings) -> Table:
    """Each row with anything in it ends up somewhere, unless it only repeats the headings."""
    rows = {at: row for at, row in enumerate(grid.rows) if distinct(row) and not is_furniture(distinct(row))}
    scores = {at: headings.score(row) for at, row in rows.items()}
    # One word that means a field may be a title's or an entry's; so it counts only if no row has two.
    starts = {at for at in rows if scores[at] > 1} or {
        *sorted((at for at in rows if scores[at]), key=lambda at: -len(distinct(rows[at])))[:1]
    }
    starts |= {at for at in rows if _heads_a_markdown_table(grid, at)}
    titles: list[Row] = []
    sections: list[Section] = []
    for at, row in rows.items():
        last = sections[-1] if sections else None
        if last and not last.rows and _is_under(last.headings, row):
            sections[-1] = Section(_joined(last.headings, row, headings), [])
        elif at in starts or (last and at - 1 not in rows and _is_only_words(row, last)):
            sections.append(Section(row, []))
        elif not last:
            titles.append(row)
        elif _words(row) != _words(last.headings):
            last.rows.append(row)
    filled = [one for one in sections if one.rows]
    known = [one for one in filled if headings.score(one.headings)]
    return Table(grid, titles, known, [one for one in filled if not headings.score(one.headings)])


def _heads_a_markdown_table(grid: Grid, at: int) -> bool:
    """Whether it comes after a gap, and before a rule."""
    above, below = grid.rows[max(at - 1, 0) : at], grid.rows[at + 1 : at + 2]
    is_ruled = any(distinct(row) and is_furniture(distinct(row)) for row in below)
    return grid.separator == "|" and is_ruled and not any(map(distinct, above))


def _is_only_words(row: Row, section: Section) -> bool:
    """Whether it is as full as the headings and has no figure, though the row before it had."""

    def has_figures(cells: Row) -> bool:
        return any(letter.isdigit() for cell in cells for letter in cell.text)

    words = [cell for cell in distinct(row) if cell.text.lower() not in DASHES]
    is_full = len(words) >= max(len(distinct(section.headings)), 2)
    return is_full and not has_figures(row) and any(map(has_figures, section.rows[-1:]))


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
    titles = titles_of(tables)
    for title in asked.sheets:
        if key(title) not in map(key, titles):
            raise Declined(f"There is no sheet or table called `{title}`. {suggest(title, titles)}")
    if asked.sheets or len(titles) == 1:
        return [
            table for table in tables if not asked.sheets or key(table.grid.title) in map(key, asked.sheets)
        ]
    usable = [table for table in tables if table.sections]
    shown = [table for table in usable if not table.grid.is_hidden]
    if named := [table for table in shown if _is_named_after(table, [kind])]:
        return named
    left = [table for table in shown if not _is_named_after(table, kinds)]
    fields = [{headings.meaning(cell) for cell in table.sections[0].headings} - _ANY_KIND for table in left]
    left = [table for table, own in zip(left, fields, strict=True) if own] or left
    if usable and (not left or len({frozenset(own) for own in fields if own}) > 1):
        titles = titles_of(left or usable)
        names = listing([f"`{title}`" for title in titles])
        message = (
            f"{names} could each hold entries of {kind.name}, but their columns differ."
            if left
            else f"No sheet here seems to be for entries of {kind.name}. There is {names}."
        )
        hint = f"To take `{titles[0]}`, {asked.controls.sheet.format(titles[0])}. Do the same for any others."
        raise invalid(Code.AMBIGUOUS, (left or usable)[0].sections[0].headings[0].span, message, hint)
    return left or tables


def titles_of(tables: list[Table]) -> list[str]:
    return list(
        dict.fromkeys(one.grid.title for one in tables if one.sections or one.strangers or one.titles)
    )


def _is_named_after(table: Table, kinds: list[Kind]) -> bool:
    return not {key(kind.name) for kind in kinds}.isdisjoint(map(key, kind_words(table.grid.title)))


def sheet_of(section: Section, grid: Grid, headings: Headings) -> Spreadsheet:
    """With no rows yet. A heading that is merged over several columns has only the first."""
    own = _unmerged(section.headings)
    if grid.references:
        # In a workbook, a cell past the last heading cannot have been shifted there by a stray separator.
        end = own[-1].span._replace(start=own[-1].span.end)
        own += [Scalar(end, "", blank=True)] * (max(map(len, section.rows)) - len(own))
    at = headings.name_column(own, [row for row in section.rows if len(distinct(row)) > 1] or section.rows)
    names = [row[at] for row in section.rows if at < len(row)]
    if headings.score(own) == 1 and 2 * headings.score(names) > len(names) > 1:
        message = "This table seems to have its fields down the side, and its entries across the top."
        raise invalid(
            Code.MISPLACED, names[0].span, message, "Turn it: a spreadsheet can paste it transposed."
        )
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
            if problems.failures > failures:
                name = next((cell for cell in row[sheet.name_column :][:1] if not cell.blank), None)
                sheet.skipped.append(name or Scalar(row[0].span, "(no name)"))
            problems.stop_if_swamped(errors, row[0].span)


def _label(row: Row, sheet: Spreadsheet, is_last: bool) -> Scalar | None:
    """A lone cell at or before the names, or one in bold among dashes; or the name of a last row of sums."""
    filled = distinct(row)
    if (first := sheet.plain(filled[0])).text != filled[0].text:
        filled = [filled[0], *(cell for cell in filled[1:] if cell.text.lower() not in DASHES)]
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
