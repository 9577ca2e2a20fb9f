"""Cells that are not what their author meant, because of what a spreadsheet or a wiki did to them."""

import re
from collections.abc import Iterator

from petard.codes import Code
from petard.diagnostics import Diagnostic
from petard.names import key
from petard.packs.csv_reader import nameless_row
from petard.packs.nodes import Scalar
from petard.service.importing.headings import is_figure

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY_OF_MONTH = re.compile(rf"(\d\d?)-({'|'.join(_MONTHS)})", re.IGNORECASE)
_DATE = re.compile(rf"\d{{4}}-\d\d-\d\d.*|\d\d?/\d\d?/\d{{2,4}}|(?:{'|'.join(_MONTHS)})-\d\d", re.IGNORECASE)
_FAILED = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!|SPILL!)|#{3,}")
_FORMULA = re.compile(r"=[^\s=].*", re.DOTALL)
_WIKI_MARK = re.compile(r"~~|\[\d+\]|</?[a-z]+>")


def mishaps(cell: Scalar, wants_figure: bool, is_note: bool) -> Iterator[Diagnostic]:
    """What a spreadsheet put in place of what was typed. No rule reads a note, so there it is only a warning."""
    retype = "Set the column's format to Text, and type it again."
    if day := _DAY_OF_MONTH.fullmatch(cell.text):
        first, second = sorted((int(day[1]), _MONTHS.index(day[2].lower()) + 1))
        message = f"A spreadsheet has made this into the date `{cell.text}`."
        hint = f"It may have been `{first}/{second}`, `{second}/{first}` or `{first}-{second}`. {retype}"
    elif wants_figure and _DATE.fullmatch(cell.text):
        message = f"`{cell.text}` looks like a date, as a spreadsheet makes of `1/2` or `2-12`."
        hint = f"This takes one figure. {retype}"
    elif _FAILED.fullmatch(cell.text):
        message, hint = f"`{cell.text}` is a spreadsheet's error.", "Mend the formula, or type the value."
    elif _FORMULA.fullmatch(cell.text):
        message = "This is a formula, and its value was not saved."
        hint = "Open the file in a spreadsheet and save it again, or type the value."
    else:
        return
    yield Diagnostic(Code.BAD_VALUE, message, cell.span, hint, severity="warning" if is_note else "error")


def doubts_of_name(cell: Scalar, name: str) -> Iterator[Diagnostic]:
    """`name` is the cell's text, made plain."""
    if found := [*mishaps(cell, wants_figure=False, is_note=False)]:
        yield from found
    elif not key(name):
        yield from nameless_row(cell).diagnostics
    elif is_figure(name):
        hint = "If the row has lost its first cell, or the wrong column has the names, mend that and delete this entry."
        yield Diagnostic(
            Code.DOUBTFUL_VALUE, "This name looks like a figure.", cell.span, hint, severity="warning"
        )
    elif mark := _WIKI_MARK.search(name):
        message, hint = (
            f"The `{mark[0]}` is now part of this name.",
            "If it is a wiki's mark, rename the entry.",
        )
        yield Diagnostic(Code.DOUBTFUL_VALUE, message, cell.span, hint, severity="warning")
