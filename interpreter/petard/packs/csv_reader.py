"""A spreadsheet's CSV as headings and rows of cells, with positions.

The standard `csv` module gives no columns and accepts broken quoting in silence, so cells are matched here.
The separator is whichever one gives a row of headings with `name` among them.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from petard import limits
from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid, past_limit
from petard.names import key
from petard.packs.markdown import is_furniture, unmarked
from petard.packs.nodes import Scalar
from petard.places import Source, Span

DASHES = frozenset(["-", "–", "—", "n/a"])
SEPARATORS = ",;\t|"
_ROWS_ABOVE = 30
SUMS = frozenset(["total", "totals", "subtotal", "grandtotal", "sum", "average", "mean"])


class Spreadsheet(NamedTuple):
    """`title` is the file's name less its ending. A row has no more cells than there are `headings`."""

    title: Scalar
    separator: str
    headings: list[Scalar]
    name_column: int
    rows: list[list[Scalar]]
    # The cells of rows that had mistakes.
    skipped: list[Scalar]
    # A first row with no name and no figures, which may give the columns' units.
    units: list[Scalar]

    def plain(self, cell: Scalar) -> Scalar:
        """A cell without Markdown's marks, if bars separate the cells as they do in Markdown."""
        return unmarked(cell) if self.separator == "|" else cell


def read_sheet(title: str, source: Source, problems: Problems) -> Spreadsheet | None:
    """None if the file is empty."""
    if not source.text.strip(f"{SEPARATORS} \n"):
        return None
    found = [(*heading, one) for one in SEPARATORS if (heading := _heading_row(source, one))]
    if not found:
        raise _no_name_column(source)
    above, headings, separator = max(found, key=lambda one: len(one[1]))
    keys = [_heading_key(cell) for cell in headings]
    sheet = Spreadsheet(Scalar(source.top, title), separator, headings, keys.index("name"), [], [], [])
    errors = problems.errors
    for row in islice(rows_of(source, separator), above + 1, None):
        filled = [cell for cell in row if not cell.blank]
        is_comment = len(filled) == 1 and filled[0].text.startswith("# ")
        if not filled or is_comment or is_furniture(filled) or all(map(_repeats, row, keys)):
            continue
        if not (sheet.rows or sheet.skipped or sheet.units) and may_be_units(row, sheet):
            sheet.units.extend(row)
            continue
        try:
            sheet.rows.append(checked_row(row, sheet))
            _warn_if_alone(sheet.rows[-1], sheet, problems)
        except InvalidContent as error:
            problems.add(*error.diagnostics)
            sheet.skipped.extend(filled)
        problems.stop_if_swamped(errors, row[0].span)
    if len(sheet.rows) > 1 and _heading_key(last := sheet.rows[-1][sheet.name_column]) in SUMS:
        message = f"This looks like a row of sums, and was read as an entry called `{last.text}`."
        problems.warn(Code.CSV_SYNTAX, last.span, message, "Delete it or, if it is an entry, move it up.")
    return sheet


def values_in(source: Source) -> int:
    """At least as many as it has cells, and items in them."""
    return sum(map(source.text.count, SEPARATORS + "\n"))


def _heading_key(cell: Scalar) -> str:
    return key(cell.text.strip(":*#`"))


def _repeats(cell: Scalar, heading: str) -> bool:
    return _heading_key(cell) == heading


def top_rows(source: Source, separator: str) -> Iterator[list[Scalar]]:
    """The rows among which the headings must be."""
    try:
        yield from islice(rows_of(source, separator), _ROWS_ABOVE)
    except InvalidContent as error:
        # Anything else may only be the wrong separator making nonsense of the quotes.
        if error.diagnostics[0].code is Code.LIMIT:
            raise


def _heading_row(source: Source, separator: str) -> tuple[int, list[Scalar]] | None:
    for above, row in enumerate(top_rows(source, separator)):
        if "name" in map(_heading_key, row):
            return above, row
    return None


def _no_name_column(source: Source) -> InvalidContent:
    """Points at the first cell of the fullest row, which is most likely that of the headings."""
    rows = (row for separator in SEPARATORS for row in top_rows(source, separator))
    filled = max(([cell for cell in row if not cell.blank] for row in rows), key=len, default=[])
    hint = "Above the entries, write a row of headings such as `name,description`."
    if filled:
        hint = (
            f"If `{filled[0].text[:60]}` holds the names, head it `name`. If there are no headings, add them."
        )
    return invalid(
        Code.MISSING, filled[0].span if filled else source.top, "This sheet has no `name` column.", hint
    )


def may_be_units(row: list[Scalar], sheet: Spreadsheet) -> bool:
    if not sheet.name_column < len(row) <= len(sheet.headings):
        return False
    return row[sheet.name_column].blank and not any(re.search(r"\d", cell.text) for cell in row)


def nameless_row(cell: Scalar) -> InvalidContent:
    return invalid(Code.MISSING, cell.span, "This row has no name.", "Name it, or delete the row.")


def checked_row(row: list[Scalar], sheet: Spreadsheet) -> list[Scalar]:
    width = len(sheet.headings)
    if not all(cell.blank for cell in row[width:]):
        message = f"This row has {len(row)} cells, and there are only {width} headings."
        separator = "tab" if sheet.separator == "\t" else f"`{sheet.separator}`"
        hint = f'Put "quotes" round a cell that has a {separator} in it, or add a heading.'
        hint += " In Markdown, write a bar in a cell as `\\|`." * (sheet.separator == "|")
        raise invalid(Code.CSV_SYNTAX, row[width].span, message, hint)
    if sheet.name_column >= len(row) or row[sheet.name_column].blank:
        raise nameless_row(row[min(sheet.name_column, len(row) - 1)])
    row[sheet.name_column] = sheet.plain(row[sheet.name_column])
    return row[:width]


def _warn_if_alone(row: list[Scalar], sheet: Spreadsheet, problems: Problems) -> None:
    if sum(not cell.blank for cell in row) == 1 < sum(not cell.blank for cell in sheet.headings):
        hint = "If it is a remark, start it with `# `. If it is an entry, fill in another of its cells."
        message = "This line has one cell, and was read as an entry's name."
        problems.warn(Code.CSV_SYNTAX, row[sheet.name_column].span, message, hint)


def rows_of(source: Source, separator: str) -> Iterator[list[Scalar]]:
    end = re.escape(separator) + "\n"
    # Markdown's rows start with a bar, and it writes one inside a cell as `\|`.
    escapes = separator == "|" and re.search(r"^ *\|", source.text, re.MULTILINE) is not None
    bare = r"(?:\\\||[^|\n])*+" if escapes else f"[^{end}]*+"
    pattern = re.compile(rf' *+(?:"((?:[^"]++|"")*+)" *+|(?!")({bare}))([{end}]|\Z)')
    text, at = source.text, 0
    row: list[Scalar] = []
    while at < len(text) or row:
        if not (match := pattern.match(text, at)):
            at = text.index('"', at)
            hint = 'End the cell with `"`, and write any quote inside it twice: `""`.'
            message = "This cell starts with a quote, but does not end with one."
            raise invalid(Code.CSV_SYNTAX, Span(source, at, at + 1), message, hint)
        quoted = match[1] is not None
        cell = (match[1].replace('""', '"') if quoted else match[2]).strip()
        cell = cell.replace("\\|", "|") if escapes else cell
        row.append(Scalar(Span(source, *match.span(1 if quoted else 2)), cell, not cell))
        at = match.end()
        if len(row) > limits.COLUMNS:
            raise past_limit("columns", limits.COLUMNS, "Delete the unused ones.").at(row[-1].span)
        if match[3] != separator:
            yield row
            row = []
