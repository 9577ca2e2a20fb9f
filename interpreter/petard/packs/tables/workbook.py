"""An xlsx file's sheets, with each cell as the text that a spreadsheet would save for it in a CSV file.

A sheet has no lines for a message to quote, so each gets a source of its own, with a line for each row.
"""

import re
import warnings
from collections.abc import Iterator
from datetime import date, datetime
from fractions import Fraction
from io import BytesIO, StringIO
from math import isclose
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import get_column_letter, range_boundaries

from petard import limits
from petard.codes import Code
from petard.diagnostics import InvalidContent, Unfit, invalid, past_limit
from petard.packs.nodes import Scalar
from petard.packs.tables.grid import Grid
from petard.packs.text import tidied
from petard.places import Source, Span

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_COPY_IT = "Copy the table alone into a new workbook."
# Openpyxl gives merged ranges only by making an object for each of their cells, which a limit must come before.
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell [^<>]*?ref="([A-Z]+\d+:[A-Z]+\d+)"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[[^]]*\]')


def grids_of_workbook(name: str, data: bytes) -> list[Grid]:
    top = Source(name, "").top
    try:
        _check_size(data)
        # It warns of each feature that it would lose by saving.
        with warnings.catch_warnings(action="ignore"):
            return list(_Workbook(name, data).grids())
    except Unfit as unfit:
        raise unfit.at(top) from None
    except InvalidContent:
        raise
    except Exception:  # A damaged workbook makes openpyxl raise almost anything.
        hint = "Open it in a spreadsheet, and use Save As to make an xlsx or a CSV file."
        raise invalid(Code.UNREADABLE, top, "This is not an xlsx workbook, or it is damaged.", hint) from None


def _check_size(data: bytes) -> None:
    """A part that is stored or deflated gives no more than its stated size."""
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise ValueError
    if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
        raise past_limit("bytes in a workbook, unpacked", limits.WORKBOOK_BYTES, _COPY_IT)


class _Workbook:
    def __init__(self, name: str, data: bytes) -> None:
        self._name, self._data, self._cells = name, data, 0

    def grids(self) -> Iterator[Grid]:
        reader = self._opened(values=True)
        parts = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
        texts = {sheet.title: reader.archive.read(parts[sheet.title]) for sheet in reader.wb.worksheets}
        with_formulas = self._opened(values=False).wb if any(map(_FORMULA.search, texts.values())) else None
        for sheet in reader.wb.worksheets:
            cells = list(self._rows(sheet))
            rows = [list(map(_shown, row)) for row in cells]
            if with_formulas and _FORMULA.search(texts[sheet.title]):
                _show_unworked_formulas(rows, cells, with_formulas[sheet.title])
            grid = _placed(Source(f"{self._name}[{sheet.title}]", ""), sheet.title, rows)
            for merged in _MERGED.findall(texts[sheet.title]):
                self._merge(grid.rows, merged.decode())
            yield grid._replace(is_hidden=sheet.sheet_state != "visible")

    def _opened(self, values: bool) -> ExcelReader:
        reader = ExcelReader(BytesIO(self._data), read_only=True, data_only=values, keep_links=False)
        reader.read()
        return reader

    def _rows(self, sheet: Any) -> Iterator[tuple[Any, ...]]:
        sheet.reset_dimensions()  # Some programs state a size that is too small, and some the whole grid.
        for row in sheet.iter_rows():
            self._count(len(row) or 1)
            yield row

    def _merge(self, rows: list[list[Scalar]], merged: str) -> None:
        left, top, right, bottom = (one or 1 for one in range_boundaries(merged))
        if top > len(rows) or left > len(rows[top - 1]):
            return
        cell, right = rows[top - 1][left - 1], min(right, limits.COLUMNS)
        for row in rows[top - 1 : bottom]:
            self._count(right)
            if row:
                row += [Scalar(row[-1].span, "", blank=True)] * (right - len(row))
                row[left - 1 : right] = [cell] * (right - left + 1)

    def _count(self, cells: int) -> None:
        self._cells += cells
        if self._cells > limits.WORKBOOK_CELLS:
            raise past_limit("cells in a workbook, blank or not", limits.WORKBOOK_CELLS, _COPY_IT)


def _show_unworked_formulas(rows: list[list[str]], cells: list[tuple[Any, ...]], with_formulas: Any) -> None:
    """A formula with no saved value is not a blank. One whose value is an empty text has the type `str`."""
    with_formulas.reset_dimensions()
    for texts, values, formulas in zip(rows, cells, with_formulas.iter_rows(), strict=True):
        for at, (value, formula) in enumerate(zip(values, formulas, strict=True)):
            if formula.data_type == "f" and value.value is None and value.data_type != "str":
                texts[at] = str(getattr(formula.value, "text", formula.value))


def _placed(source: Source, title: str, texts: list[list[str]]) -> Grid:
    lines, rows, references = StringIO(), [], {}
    for number, row in enumerate(texts, 1):
        while row and not row[-1]:
            row.pop()
        cells = []
        for at, text in enumerate(row):
            lines.write(" | " * bool(at))
            start = lines.tell()
            lines.write(" ".join(text.split()))
            cells.append(Scalar(Span(source, start, lines.tell()), text, not text))
            references[cells[-1].span] = f"{get_column_letter(at + 1)}{number}"
        lines.write("\n")
        rows.append(cells)
    source.text = lines.getvalue()
    return Grid(title, rows, references=references)


def _shown(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool(truth):
            return str(truth).lower()
        case int(number) | float(number):
            return _number(number, cell.number_format.partition(";")[0])
        case date() as day if "y" not in cell.number_format.lower():
            return f"{day.day}-{_MONTHS[day.month - 1]}"
        case datetime() as moment:
            return moment.isoformat(" ").removesuffix(" 00:00:00")
    return tidied(str(cell.value)).strip()


def _number(number: float, style: str) -> str:
    """To the 15 digits that a spreadsheet keeps, or as `1/3`; with any words that its style adds, as `0 "ft"` does."""
    bare = _LITERAL.sub(lambda literal: " " * len(literal[0]), style)
    near = Fraction(number).limit_denominator(10_000)
    is_endless = 10**15 % near.denominator and isclose(near, number, rel_tol=1e-14)
    if is_endless or "/" in bare:
        digits = str(near)
    elif "%" in bare:
        digits = f"{number * 100:.15g}%"
    else:
        digits = f"{number:.15g}"
    first = figure.start() if (figure := re.search("[0#?]|General", bare)) else 0
    before, after = ("".join(map("".join, _LITERAL.findall(part))) for part in (style[:first], style[first:]))
    return f"{before}{digits}{after}".strip()
