"""The public Python API. docs/python.md describes it; everything else in the package is private."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from petard.codes import Code
from petard.compiler.program import Program
from petard.diagnostics import Diagnostic, InvalidContent, Problems, Refused
from petard.loading.shelf import Shelf
from petard.model.showing import to_plain
from petard.odds.answers import Effort, odds_with
from petard.odds.comparing import Comparison, compare
from petard.odds.questions import questions_for
from petard.odds.results import Odds
from petard.odds.sampling import Progress
from petard.odds.varying import Case, vary
from petard.packs import nodes
from petard.packs.loader import Request
from petard.packs.plain_data import as_yaml, from_data
from petard.packs.schema import shipped_schema
from petard.project import checking
from petard.project.targets import example_path
from petard.report.explanation import Choice, Run, choice_record, explain, piece_values
from petard.scenario.board import size_of
from petard.scenario.cast import Board
from petard.scenario.document import Document, Options, Setting, picked, read_file
from petard.scenario.pieces import read_cast
from petard.scenario.play import Position, open_play, play, play_step
from petard.scenario.script import Script, argument, read_script
from petard.scenario.steps import read_step

PathName = str | PathLike[str]


class Encounter:
    """A moment of play. It never changes: `step` gives a new one, so undo is keeping the old."""

    def __init__(self, position: Position) -> None:
        self._position = position

    @property
    def seed(self) -> int:
        return self._position.seed

    @property
    def round(self) -> int:
        return self._position.world.clock[0]

    @property
    def turn(self) -> str | None:
        """The piece whose turn it is, if pieces take turns."""
        return self._position.world.active

    @property
    def pieces(self) -> Mapping[str, dict[str, Any]]:
        """Each piece's fields as plain data, removed pieces included."""
        return _Pieces(self._position)

    @cached_property
    def trace(self) -> tuple[Run, ...]:
        """The runs of the step that led here."""
        return explain(self._position.trace)

    @property
    def said(self) -> tuple[str, ...]:
        """That step in the game's own words."""
        return tuple(self._position.trace.said)

    @property
    def choices(self) -> tuple[Choice, ...]:
        """All that was asked in that step, in order."""
        return tuple(map(choice_record, self._position.trace.asked))

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return self._position.warnings

    def value(self, expression: str) -> Any:
        """An expression's value, as a scenario's `expect` would find it."""
        problems = Problems()
        question = self._position.cast.question(argument(expression, "<expression>"), problems)
        problems.stop_on_errors()
        return to_plain(self._position.value(question), question.expression.type)

    def step(self, do: str, /, **arguments: Any) -> "Encounter":
        """Takes a step, written as in a scenario. Raises `Refused` or `InvalidContent`."""
        problems = Problems()
        with problems.collecting():
            written = read_step(
                self._position.cast, _validated("step", {**arguments, "do": do}, problems), problems
            )
        problems.stop_on_errors()
        played = play_step(self._position, written)
        if played.status == "refused" and played.stops_play:
            raise Refused(replace(played.problems[0], message=played.reason))
        if played.problems:
            raise InvalidContent(*played.problems)
        return Encounter(_with_former_names(played.after, problems))


def _with_former_names(position: Position, problems: Problems) -> Position:
    used = (one for one in problems.diagnostics if one.code is Code.FORMER_NAME)
    return replace(position, warnings=(*used, *position.warnings))


class _Pieces(Mapping[str, dict[str, Any]]):
    def __init__(self, position: Position) -> None:
        self._world = position.world

    def __getitem__(self, piece: str) -> dict[str, Any]:
        if self._world.rows.find(piece) is None:
            raise KeyError(piece)
        return piece_values(self._world, piece)

    def __iter__(self) -> Iterator[str]:
        return iter(self._world.rows.everything())

    def __len__(self) -> int:
        return len(self._world.rows.everything())

    def __repr__(self) -> str:
        return repr(dict(self))


class Game:
    """Packs that have been loaded and checked, with their variants chosen."""

    def __init__(self, program: Program, warnings: tuple[Diagnostic, ...]) -> None:
        self._program, self._warnings = program, warnings

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return self._warnings

    @property
    def actions(self) -> tuple[str, ...]:
        return tuple(action.name for action in self._program.rules.actions)

    def start(
        self,
        pieces: Mapping[str, Mapping[str, Any]],
        *,
        seed: int | None = None,
        board: tuple[int, int] | None = None,
    ) -> Encounter:
        """Opens play with these pieces, written as in a scenario."""
        problems = Problems()
        with problems.collecting():
            root = _validated(None, {"pieces": pieces, "board": board and {"size": board}}, problems)
            cast = read_cast(self._program, Board(size_of(root.get("board"))), root, {}, problems)
        problems.stop_on_errors()
        return Encounter(_with_former_names(open_play(cast, seed), problems))


class Scenario:
    """A scenario that has been read and checked."""

    def __init__(self, script: Script, shelf: Shelf) -> None:
        self._script, self._shelf = script, shelf

    @property
    def title(self) -> str:
        return self._script.document.title

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return self._script.warnings

    def play(self, seed: int | None = None) -> tuple[Encounter, ...]:
        """The encounter as it opens, and after each step. Expectations are not tested."""
        playthrough = play(self._script, seed)
        if playthrough.steps and (last := playthrough.steps[-1]).stops_play:
            raise (Refused if last.status == "refused" else InvalidContent)(*last.problems)
        return tuple(map(Encounter, (playthrough.opening, *(played.after for played in playthrough.steps))))

    def odds(
        self,
        *questions: str,
        samples: int | None = None,
        seed: int | None = None,
        cores: int = 1,
        progress: Progress | None = None,
    ) -> Odds:
        """What `petard odds` gives. `progress(done, total)` is called often, and may raise to stop the work."""
        effort = Effort(samples, seed, progress, cores)
        return odds_with(self._script, questions_for(self._script, questions), effort)

    def vary(
        self,
        grid: Mapping[str, Iterable[Any]],
        *questions: str,
        samples: int | None = None,
        seed: int | None = None,
        cores: int = 1,
        progress: Progress | None = None,
    ) -> tuple[Case, ...]:
        """The odds for each combination of values. A name is an input, `piece.field` or `variant`."""
        written = {
            name: [one if isinstance(one, str) else as_yaml(name, one) for one in values]
            for name, values in grid.items()
        }
        script, effort = self._script, Effort(samples, seed, progress, cores)
        return tuple(vary(script.document, script.options, written, questions, effort, shelf=self._shelf))

    def compare(
        self,
        *questions: str,
        variants: Iterable[str] = (),
        packs: Iterable[PathName] = (),
        settings: Mapping[str, Any] | None = None,
        samples: int | None = None,
        seed: int | None = None,
        cores: int = 1,
        progress: Progress | None = None,
    ) -> Comparison:
        """What `petard compare` gives."""
        script, effort = self._script, Effort(samples, seed, progress, cores)
        return compare(
            script.document,
            script.options,
            _options(variants, packs, settings),
            questions,
            effort,
            Problems(),
            self._shelf,
        )


def load(*packs: PathName, variants: Iterable[str] = ()) -> Game:
    """Loads packs by shipped name or by path. Raises `InvalidContent` with every mistake."""
    problems = Problems()
    requests = [Request(fspath(pack), Path(), argument(fspath(pack), "<pack>").span) for pack in packs]
    program = Shelf().program(requests, [argument(name, "<variant>") for name in variants], problems)
    problems.stop_on_errors()
    return Game(program, problems.diagnostics)


def load_scenario(
    source: PathName | Mapping[str, Any],
    *,
    pick: str | int | None = None,
    variants: Iterable[str] = (),
    packs: Iterable[PathName] = (),
    settings: Mapping[str, Any] | None = None,
) -> Scenario:
    """Reads a scenario from a file, a shipped example or plain data. The keywords are `petard run`'s options."""
    problems = Problems()
    if isinstance(source, Mapping):
        document = Document(from_data("<scenario>", source, problems), 1, Path())
    else:
        document = picked(read_file(example_path(fspath(source)), problems), pick)
    shelf = Shelf()
    return Scenario(read_script(document, _options(variants, packs, settings), shelf, problems), shelf)


def _options(
    variants: Iterable[str], packs: Iterable[PathName], settings: Mapping[str, Any] | None
) -> Options:
    changes = tuple(Setting(name, as_yaml(name, value)) for name, value in (settings or {}).items())
    return Options(tuple(variants), tuple(fspath(pack) for pack in packs), changes)


def check(*paths: PathName) -> tuple[Diagnostic, ...]:
    """What `petard check` finds."""
    return checking.check([fspath(path) for path in paths])


def _validated(part: str | None, data: Mapping[str, Any], problems: Problems) -> nodes.Mapping:
    node, schema = from_data(f"<{part or 'pieces'}>", data, problems), shipped_schema("scenario")
    problems.add(*(schema.part(part) if part else schema).mistakes(node, f"a {part or 'scenario'}"))
    problems.stop_on_errors()
    assert isinstance(node, nodes.Mapping)
    return node
