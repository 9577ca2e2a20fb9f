"""Putting rows into a draft of the pack, and checking the very text that would be written.

A mistake in that text is traced back to the cell that it came from. Its row is then left out, and the rest are tried
again, since they may have needed it.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, Problems
from petard.entries.dashes import warn_of_dashes
from petard.entries.reader import Reader
from petard.model.rules import Rules
from petard.model.types import Kind
from petard.model.values import entries_of
from petard.names import key, listing
from petard.packs.editing.changes import plain
from petard.packs.editing.spelling import NOWHERE
from petard.packs.nodes import Mapping, Node
from petard.packs.overlay import Overlay
from petard.packs.pack import Pack
from petard.places import Span
from petard.service.authoring.entries_draft import Draft, RowChange
from petard.service.authoring.entries_rows import Row
from petard.service.documents import Data
from petard.service.importing.cells import CellReader, Line
from petard.service.importing.request import Import

# Each round leaves out the rows that needed one from the round before.
_MOST_ROUNDS = 10


class Checked(NamedTuple):
    rules: Rules
    pack: Pack
    diagnostics: tuple[Diagnostic, ...]


class Outcome(NamedTuple):
    """The names of entries, and the files as `write` takes them."""

    added: list[str]
    changed: list[str]
    unchanged: list[str]
    files: list[Data]


class Trial:
    """`check` loads the pack with some of its files changed."""

    def __init__(
        self, before: Checked, kind: Kind, asked: Import, check: Callable[[Overlay], Checked]
    ) -> None:
        self._before, self._kind, self._asked, self._check = before, kind, asked, check
        draft = Draft(before.rules, before.pack)
        self.cells = CellReader(kind, draft.reader)
        self._existing = {key(row.name.text): row for row in _entries(draft, kind)}
        self._known = {(one.file, one.code, one.message) for one in before.diagnostics}

    def run(self, lines: list[Line]) -> Outcome:
        """Mistakes are noted on the lines."""
        _refuse_repeats(lines)
        changes = [(line, self._change(line)) for line in lines if line.is_sound]
        for _ in range(_MOST_ROUNDS):
            changes = [(line, change) for line, change in changes if line.is_sound]
            wanted = {
                key(line.name): (line, change) for line, change in changes if change.cells or change.name
            }
            draft = Draft(self._before.rules, self._before.pack)
            draft.change(self._kind, [change for _, change in wanted.values()])
            if not wanted or self._passes(draft, {name: line for name, (line, _) in wanted.items()}):
                return Outcome(
                    [line.name for line, change in wanted.values() if not change.row],
                    [line.name for line, change in wanted.values() if change.row],
                    [line.name for line, _ in changes if key(line.name) not in wanted],
                    draft.changed_files(),
                )
        return Outcome([], [], [], [])

    def _change(self, line: Line) -> RowChange:
        """Of an entry that is there, only the fields that differ. One that the table has no column for stays."""
        if not (row := self._existing.get(key(line.name))):
            return RowChange(None, line.name, dict(line.values))
        now = {key(at): (at, self.cells.tidied(at, cell.value)) for at, cell in row.cells.items()}
        cells: dict[str, Node | None] = {}
        for at in (*line.values, *sorted(line.blanks)):
            spelled, old = now.get(key(at), (at, None))
            if plain(old) != plain(line.values.get(at)):
                cells[spelled] = line.values.get(at)
        related = (("the pack's entry is here", row.name.span),)
        if cells and not self._asked.force:
            message = f"The pack already has this entry, and it differs in {_named(cells)}."
            hint = f"To change it to match the table, {self._asked.controls.force}."
            line.found.append(("name", Diagnostic(Code.DUPLICATE, message, NOWHERE, hint, related)))
        elif cleared := [at for at, value in cells.items() if value is None]:
            message = f"This row's blanks clear {_named(cleared)}."
            hint = "To keep a value, give it in the table, or leave its column out."
            line.found.append(
                ("name", Diagnostic(Code.DROPPED_ITEMS, message, NOWHERE, hint, related, "warning"))
            )
        return RowChange(row, None, cells)

    def _passes(self, draft: Draft, lines: dict[str, Line]) -> bool:
        after = self._check(Overlay({Path(one["file"]): one["text"] for one in draft.changed_files()}))
        places = _Places(_entries(draft, self._kind), lines)
        traced = [(places.find(one.span), one) for one in after.diagnostics]
        errors = [(place, one) for place, one in traced if one.severity == "error"]
        own = [(place, one) for place, one in errors if place]
        others = [
            one for place, one in errors if not place and (one.file, one.code, one.message) not in self._known
        ]
        if others and not own:
            raise InvalidContent(*others)
        for place, one in own or traced:
            if place:
                related = tuple((label, places.in_table(span)) for label, span in one.related)
                place[0].found.append((place[1], replace(one, related=related, cures=())))
        if not own:
            self._warn_of_dashes(after, lines)
        return not own

    def _warn_of_dashes(self, after: Checked, lines: dict[str, Line]) -> None:
        for entry in (
            one for kind in after.rules.kinds if kind.name == self._kind.name for one in entries_of(kind)
        ):
            if entry.pack is after.pack and entry.parent and (line := lines.get(key(entry.name))):
                reader = Reader(after.rules, after.pack, Problems())
                warn_of_dashes(reader, entry.parent, Mapping(NOWHERE, tuple(line.dashes)))
                by_span = {origin.cell.span: at for at, origin in line.origins.items()}
                line.found += [(by_span[one.span], one) for one in reader.problems.diagnostics]


def _named(keys: Iterable[str]) -> str:
    return listing([f"`{one}`" for one in keys])


def _entries(draft: Draft, kind: Kind) -> list[Row]:
    return [row for row in draft.rows(kind) if not row.group.is_patch]


def _refuse_repeats(lines: list[Line]) -> None:
    """Each row of a name, unless they all agree: nothing says that the first is the one meant."""
    by_name: dict[str, list[Line]] = {}
    for line in lines:
        by_name.setdefault(key(line.name), []).append(line)
    for first, *others in (same for same in by_name.values() if len(same) > 1):
        if all(_meaning(one) == _meaning(first) for one in others):
            continue
        for line in (first, *others):
            other = (others[0] if line is first else first).origins["name"].cell.span
            found = Diagnostic(
                Code.DUPLICATE, "Another row has this name.", NOWHERE, "Rename one, or delete it."
            )
            if other == line.origins["name"].cell.span:
                found = replace(
                    found, message="This name is merged over rows that differ.", hint="Name each row."
                )
            else:
                found = replace(found, related=(("the other", other),))
            line.found.append(("name", found))


def _meaning(line: Line) -> dict[str, object]:
    return {at: plain(value) for at, value in line.values.items()}


class _Places:
    """Where each imported row's name and cells stand in the draft's files."""

    def __init__(self, rows: list[Row], lines: dict[str, Line]) -> None:
        found = [
            ((span.file, span.start), span.end, line, at)
            for row in rows
            if (line := lines.get(key(row.name.text)))
            for at, spans in [
                ("name", (row.name.span,)),
                *((at, one.places) for at, one in row.cells.items()),
            ]
            for span in spans
        ]
        self._found = sorted(found, key=lambda one: one[0])

    def find(self, span: Span) -> tuple[Line, str] | None:
        if at := bisect_right(self._found, (span.file, span.start), key=lambda one: one[0]):
            (file, _), end, line, cell = self._found[at - 1]
            if file == span.file and span.start <= end:
                return line, cell if cell in line.origins else "name"
        return None

    def in_table(self, span: Span) -> Span:
        return place[0].origins[place[1]].cell.span if (place := self.find(span)) else span
