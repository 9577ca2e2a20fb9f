"""The whole of comparing two versions."""

from pathlib import Path
from typing import NamedTuple

from petard.changes.breaks import breaks_in
from petard.changes.changelog import Change, changes_in
from petard.changes.meaning import Meanings
from petard.changes.moved_odds import MovedOdds, moved_odds
from petard.changes.outline import outline_of
from petard.changes.pairing import pairs_in
from petard.codes import Code
from petard.compiler.program import Program
from petard.diagnostics import Diagnostic, Problems, invalid
from petard.loading.shelf import Shelf
from petard.odds.sampling import Progress
from petard.packs.pack import Pack
from petard.places import whole
from petard.project.targets import find_targets, pack_request


class Difference(NamedTuple):
    """`odds` is None if they were not worked out: no time was given, or they cannot have moved."""

    old: Pack
    new: Pack
    changes: list[Change]
    breaks: list[Diagnostic]
    odds: MovedOdds | None


def difference(
    old: Path, new: Path, shelf: Shelf, seconds: float, progress: Progress | None = None
) -> Difference:
    """`seconds` is the most to spend on odds. Raises `InvalidContent` with the mistakes of both, if either has any."""
    problems, programs = Problems(), []
    for path in (old, new):
        with problems.collecting():
            programs.append(_program_of(path, shelf))
    problems.stop_on_errors()
    loaded = [program.rules for program in programs]
    meanings = Meanings(*loaded)
    older, newer = (rules.packs[-2] for rules in loaded)
    pairs = list(pairs_in(outline_of(loaded[0], older, meanings), outline_of(loaded[1], newer, meanings)))
    changes, odds = changes_in(pairs), None
    if seconds and (changes or _required(older) != _required(newer)):
        odds = moved_odds(older, newer, shelf, seconds, progress or (lambda done, total: None))
    return Difference(older, newer, changes, breaks_in(pairs, programs[0], programs[1]), odds)


def version_at(text: str) -> Path:
    """The one pack that an argument names."""
    problems = Problems()
    packs = find_targets([text], problems).packs
    problems.stop_on_errors()
    if len(packs) != 1:
        hint = "Name one version's folder, which has its pack.yaml, or its zip."
        raise invalid(Code.UNKNOWN_PACK, whole("<command line>", text), f"`{text}` is not one pack.", hint)
    return packs[0]


def _program_of(path: Path, shelf: Shelf) -> Program:
    problems = Problems()
    with problems.collecting():
        program = shelf.program([pack_request(path)], [], problems)
    problems.stop_on_errors()
    return program


def _required(pack: Pack) -> set[Path | None]:
    return {one.path for one in pack.sees if one is not pack}
