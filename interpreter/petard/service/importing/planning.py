"""From a table's bytes to the files that a pack would then have. Nothing here writes."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from petard import limits
from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, Problems, invalid, past_limit
from petard.entries.columns import Column, label_of, without_heading_unit
from petard.model.types import Kind
from petard.model.values import entries_of
from petard.names import key, suggest
from petard.packs.csv_reader import Spreadsheet
from petard.packs.editing.spelling import NOWHERE
from petard.packs.layout import kind_words
from petard.packs.nodes import Scalar
from petard.packs.overlay import NOTHING_UNSAVED, Overlay
from petard.packs.tables.grid import Grid, distinct
from petard.packs.tables.reading import grids_in
from petard.places import Source, Span
from petard.project.library import argument
from petard.project.saving import Declined
from petard.service.authoring.entries import Permit, checked, packs_at
from petard.service.authoring.entries_rows import RowReader
from petard.service.importing.cells import Line
from petard.service.importing.headings import Headings
from petard.service.importing.request import Import
from petard.service.importing.sections import Section, Table, chosen, fill, sheet_of, table_of, titles_of
from petard.service.importing.trial import Checked, Outcome, Trial
from petard.syntax.tree import Name


class Sheet(NamedTuple):
    title: str
    is_taken: bool


@dataclass
class Plan:
    """With `is_stopped`, a mistake in the headings or in the choice of sheets has kept every row out."""

    kind: str
    targets: list[str]
    sheets: list[Sheet] = field(default_factory=list)
    # Each heading's field, `name`, `notes` or the like; or "" if it is left out.
    columns: dict[str, str] = field(default_factory=dict)
    # The fields that other entries of the kind have, and that no column gave.
    unfilled: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    labels: list[Scalar] = field(default_factory=list)
    left_out: list[Scalar] = field(default_factory=list)
    outcome: Outcome = field(default_factory=lambda: Outcome([], [], [], []))
    diagnostics: tuple[Diagnostic, ...] = ()
    is_stopped: bool = False


def plan_import(pack: Path, permit: Permit | None, asked: Import) -> Plan:
    """Raises if the pack, the kind or the file is of no use. Any other mistake is in the plan."""
    check, problems = partial(_checked, pack, permit), Problems()
    before = check(NOTHING_UNSAVED)
    kind = _kind(before, asked.kind)
    headings = Headings(kind, before.rules, before.pack, asked)
    tables = [table_of(grid, headings) for grid in grids_in(asked.name, asked.data, headings.score, problems)]
    reading = _Reading(before, kind, asked, headings, problems)
    try:
        reading.take(tables)
        trial = Trial(before, kind, asked, check)
        reading.plan.outcome = trial.run(reading.lines(trial))
    except InvalidContent as error:
        problems.add(*error.diagnostics)
        reading.plan.is_stopped = True
    return reading.finished()


def _checked(path: Path, permit: Permit | None, overlay: Overlay) -> Checked:
    problems = Problems()
    packs = packs_at(path, permit, problems, overlay)
    return Checked(checked(packs, problems), packs[-1], problems.diagnostics)


def _kind(before: Checked, word: str) -> Kind:
    rules, pack = before.rules, before.pack
    for spelling in kind_words(word):
        found = rules.types.find(Name(NOWHERE, spelling), pack, lambda one: isinstance(one, Kind))
        if isinstance(found, Kind):
            return found
    if errors := [one for one in before.diagnostics if one.severity == "error"]:
        raise InvalidContent(*errors)
    known = [kind.name for kind in rules.kinds if kind.pack in pack.sees]
    message = f"This pack has no kind of entry called `{word}`."
    raise invalid(
        Code.UNKNOWN_NAME,
        argument(word),
        message,
        suggest(word, known, "Add a game to `requires`." * (not known)),
    )


class _Reading:
    def __init__(
        self, before: Checked, kind: Kind, asked: Import, headings: Headings, problems: Problems
    ) -> None:
        self._before, self._kind, self._asked, self._headings = before, kind, asked, headings
        self._problems = problems
        self._sheets: list[tuple[Grid, Spreadsheet, list[tuple[str, Column]]]] = []
        self._lines: list[tuple[Grid, Line]] = []
        self.plan = Plan(kind.name, headings.targets)

    def take(self, tables: list[Table]) -> None:
        """Raises unless there are rows to read, under headings that are all understood."""
        plan, rules, pack = self.plan, self._before.rules, self._before.pack
        plan.sheets = [Sheet(title, False) for title in titles_of(tables)]
        kinds = [one for one in rules.kinds if one.pack in pack.sees]
        taken = chosen(tables, self._kind, kinds, self._asked, self._headings)
        sections = [(section, table.grid) for table in taken for section in table.sections]
        plan.sheets = [Sheet(title, title in titles_of(taken)) for title in titles_of(tables)]
        strangers = [one.headings for table in taken for one in table.strangers]
        if not sections and not strangers:
            strangers = [self._likeliest_headings(taken)]
        every = [*(section.headings for section, _ in sections), *strangers]
        plan.columns = {label_of(cell): "" for row in every for cell in distinct(row)}
        self._check_asked_columns()
        self._problems.add(*(self._headings.not_understood(row, is_alone=not sections) for row in strangers))
        if not sections:
            raise InvalidContent
        if sum(len(section.rows) for section, _ in sections) > limits.IMPORTED_ROWS:
            raise past_limit("rows in one import", limits.IMPORTED_ROWS, "Split the table.").at(self._top)
        plan.labels += [distinct(row)[0] for table in taken for row in table.titles]
        of_headings = Problems()
        for section, grid in sections:
            with of_headings.collecting():
                self._take_section(section, grid, of_headings)
        self._problems.add(*of_headings.diagnostics)
        of_headings.stop_on_errors()

    @property
    def _top(self) -> Span:
        return Source(self._asked.name, "").top

    def _likeliest_headings(self, tables: list[Table]) -> list[Scalar]:
        rows = [distinct(row) for table in tables for row in table.titles]
        if len(fullest := max(rows, key=len, default=[])) < 2:
            hint = "It needs a row of headings and a row for each entry, with commas, tabs or bars between the cells."
            raise invalid(Code.MISSING, self._top, "There is no table with entries here.", hint)
        return fullest

    def _check_asked_columns(self) -> None:
        there = {
            key(one) for heading in self.plan.columns for one in (heading, without_heading_unit(heading))
        }
        for heading in self._asked.columns:
            if key(heading) not in there:
                raise Declined(f"There is no column `{heading}`. {suggest(heading, self.plan.columns)}")

    def _take_section(self, section: Section, grid: Grid, of_headings: Problems) -> None:
        plan = self.plan
        plan.columns |= {label_of(cell): "notes" for cell in distinct(section.headings)}
        sheet = sheet_of(section, grid, self._headings)
        plan.labels += fill(sheet, section, self._problems)
        plan.left_out += sheet.skipped
        columns = self._headings.columns(sheet, of_headings)
        rows = RowReader(self._before.rules, self._before.pack)
        # A column called `Notes` is all of the notes only if it is the only one.
        has_many = sum(one.note for one in columns) > 1
        keyed = [
            (f"notes.{one.label.text}" if one.note and has_many else rows.column_key(one, self._kind), one)
            for one in columns
        ]
        plan.columns |= {label_of(cell): "" for cell in sheet.headings if self._headings.asked_of(cell) == ""}
        plan.columns[label_of(sheet.headings[sheet.name_column]) or "column 1"] = "name"
        for at, one in keyed:
            plan.columns[label_of(sheet.headings[one.at]) or one.label.text] = "notes" if one.note else at
        self._sheets.append((grid, sheet, keyed))

    def lines(self, trial: Trial) -> list[Line]:
        for grid, sheet, columns in self._sheets:
            self._lines += [(grid, line) for line in trial.cells.lines(sheet, columns)]
        lines = self.plan.lines = [line for _, line in self._lines]
        spoken_of = {at.partition(".")[0] for line in lines for at in (*line.values, *line.blanks)}
        usual = {field for entry in entries_of(self._kind) for field in entry.given}
        labels = (self._kind.fields.label(one) for one in self._headings.fields if one in usual)
        self.plan.unfilled = [] if "is" in spoken_of else [one for one in labels if one not in spoken_of]
        return lines

    def finished(self) -> Plan:
        for grid, line in self._lines:
            self._problems.add(*_placed(line, grid))
            if not line.is_sound:
                self.plan.left_out.append(Scalar(line.origins["name"].cell.span, line.name))
        self.plan.diagnostics = self._problems.diagnostics
        return self.plan


def _placed(line: Line, grid: Grid) -> Iterator[Diagnostic]:
    """Each with its row's name and its cell."""
    for at, found in line.found:
        heading, cell = line.origins[at]
        where = [f"`{line.name}`", *[f"under `{heading}`"] * (at != "name")]
        where += [f"in cell {grid.references[cell.span]}"] if cell.span in grid.references else []
        yield replace(found, span=cell.span, message=f"{', '.join(where)}: {found.message}")
