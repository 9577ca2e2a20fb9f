"""What each route does."""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path

from petard.packs.nodes import Node
from petard.places import Span, whole
from petard.scenario.document import Options
from petard.scenario.script import opening_script, read_script
from petard.service import scenario_files
from petard.service.aiming import aim_json
from petard.service.authoring.builder import Builder
from petard.service.authoring.files import from_base64
from petard.service.authoring.handlers import Authoring
from petard.service.declarations import declarations
from petard.service.dice_views import needed_json
from petard.service.documents import Data, as_data, as_document, as_text, root_of
from petard.service.harm import Outlook
from petard.service.journal import explanation_json, happenings_json, outcome_json
from petard.service.language.handlers import Language
from petard.service.last_good import LastGoodShelf
from petard.service.maps import keep_map, map_json, map_reference, picture_json
from petard.service.odds import Questions, StepsAhead, Subject, WholeScenario, odds_json
from petard.service.renaming import renamed
from petard.service.replay import Replay, replay, written_steps
from petard.service.request_data import BadRequest, RequestData
from petard.service.rolls import read_rolls, rolls_json
from petard.service.scenario_places import ScenarioPlaces
from petard.service.sweeps import Row, label_of, sweep_json, swept_variants, switched_json
from petard.service.views import board_json, diagnostics_json
from petard.service.work import Work
from petard.service.workspace import Workspace, file_id, real

MOST_AIMS, MOST_SAMPLES = 2_500, 1_000_000


class Service:
    """It does not notice by itself that a file has changed.

    `on_read` hears of each file or folder before an answer comes to depend on it. Call `files_changed` whenever one
    of those may have changed.
    """

    def __init__(self, workspace: Workspace, on_read: Callable[[Path], None] = lambda _: None) -> None:
        self._workspace, self._on_read = workspace, on_read
        self._shelf = LastGoodShelf(self._permit)
        self.authoring = Authoring(workspace, self._shelf, self._permit)
        self.language = Language(workspace, self._shelf, self._permit)
        self.builder = Builder(self.authoring)
        # Aiming asks about one position many times.
        self._latest: tuple[object, Outlook] | None = None
        # Files may have changed since an earlier service stopped, so none of its revisions may come again.
        self._shelf.revision = time.time_ns() // 1_000_000

    def files_changed(self) -> None:
        self._shelf.revision += 1

    def places(self, given: RequestData) -> ScenarioPlaces | None:
        """For a request that says where its scenario may be written."""
        if (written_in := given.get("written_in", dict)) is None:
            return None
        return ScenarioPlaces(self._workspace, given.scenario, RequestData(written_in))

    def revision(self, _: RequestData) -> Data:
        return {"revision": self._shelf.revision}

    def workspace(self, _: RequestData) -> Data:
        for path in self._workspace.paths:
            if os.path.isdir(path) and real(Path(path)) in self._workspace.folders:
                self._on_read(real(Path(path)))
        return scenario_files.workspace_json(self._workspace)

    def open(self, given: RequestData) -> Data:
        path = self._workspace.readable(given.need("file", str))
        self._on_read(real(path))
        return scenario_files.open_json(path, given.get("number", int) or 1)

    def text(self, given: RequestData) -> Data:
        return {"text": as_text(given.scenario)}

    def parse(self, given: RequestData) -> Data:
        return {"scenario": as_data(root_of(given.need("text", str)))}

    def play(self, given: RequestData) -> Data:
        revision = self._shelf.revision
        played = replay(
            as_document(given.scenario, self._workspace.saves),
            self._shelf,
            by_hand_from=given.get("by_hand_from", int),
            rolls=read_rolls(given.get("rolls", list) or []),
            ask_in=given.get("ask_in", list) or [],
        )
        stale = self._shelf.stale
        return {
            "revision": revision,
            "seed": played.opening.seed,
            "stale": bool(stale),
            "diagnostics": diagnostics_json([*stale, *played.warnings]),
            "game": declarations(played.opening.cast.program.rules),
            "variants": switched_json(played.opening.cast.program),
            "opening": happenings_json(played.opening),
            "steps": [
                outcome_json(outcome) | {"rolls": rolls_json(outcome.rolls), "new_dice": outcome.new_dice}
                for outcome in played.outcomes
            ],
            "board": board_json(played.after(given.get("after", int)))
            | {"map": map_reference(played.opening.cast)},
            "needed": played.waiting and needed_json(played.waiting, len(played.outcomes)),
            "choice": played.choice,
        }

    def map(self, given: RequestData) -> Data:
        return map_json(
            opening_script(as_document(given.scenario, self._workspace.saves), self._shelf).opening
        )

    def picture(self, given: RequestData) -> Data:
        file = given.need("file", str)
        if not file.isprintable():
            raise BadRequest("`file` should be a path.")
        self._permit(Path(file), whole("<file>", file))
        return picture_json(Path(file))

    def keep_map(self, given: RequestData) -> Data:
        folder = self._workspace.home / "maps"
        self._workspace.permit(folder, whole("<folder>", str(folder)))
        return {
            "file": keep_map(folder, given.need("name", str), from_base64(given.need("data", str))).as_posix()
        }

    def explain(self, given: RequestData) -> Data:
        return explanation_json(self._replay(given.scenario, count=given.get("after", int)))

    def rename(self, given: RequestData) -> Data:
        document = as_document(given.scenario, self._workspace.saves)
        return {"scenario": renamed(document, self._shelf, given.need("piece", str), given.need("name", str))}

    def save(self, given: RequestData) -> Data:
        scenario, path = given.scenario, self._workspace.writable(given.need("file", str))
        text = as_text(
            scenario_files.as_saved(scenario, self._replay(scenario), path.parent, self._workspace.saves)
        )
        try:
            version = scenario_files.save_over(path, text, given.get("version", str))
        except scenario_files.Conflict as conflict:
            return {"ok": False, "error": f"{conflict} Nothing was written: save under another name."}
        return {"file": file_id(path), "version": version}

    def odds(self, given: RequestData) -> Work:
        samples, scenario = _samples(given), given.scenario
        ask = scenario.get("ask")
        questions = Questions(
            texts=[str(one) for one in given.get("questions", list) or []],
            as_command=bool(given.get("usual_questions", bool)),
            labelled=ask if isinstance(ask, dict) else {},
        )
        subject, variants = self._subject(scenario, given), given.get("switched_variants", list)
        if sweep := given.get("sweep", dict):
            rows = [Row("as it is", subject)]
            for swept in swept_variants(sweep):
                one = self._subject(scenario | {"variants": [*(variants or []), *swept]}, given)
                rows.append(Row(label_of(one, sweep), one))
            return lambda progress: sweep_json(rows, questions, samples, progress)
        switched = None if variants is None else self._subject(scenario | {"variants": variants}, given)
        return lambda progress: odds_json(subject, switched, questions, samples, progress)

    def aim(self, given: RequestData) -> Work:
        outlook, (step,) = self._ahead(given.scenario, given.get("after", int), [given.need("step", dict)])
        return lambda progress: aim_json(outlook, step, progress)

    def heat(self, given: RequestData) -> Work:
        step, parameter, aims = (
            given.need("step", dict),
            given.need("parameter", str),
            given.need("aims", list),
        )
        if len(aims) > MOST_AIMS:
            raise BadRequest(f"`aims` may have at most {MOST_AIMS:,} items.")
        samples = _samples(given)
        outlook, steps = self._ahead(
            given.scenario, given.get("after", int), [step | {parameter: aim} for aim in aims]
        )
        return lambda progress: {"aims": outlook.heat_json(steps, samples, progress)}

    def _permit(self, pack: Path, span: Span) -> None:
        self._workspace.permit(pack, span)
        self._on_read(real(pack))

    def _replay(self, scenario: Data, *, count: int | None = None) -> Replay:
        document = as_document(scenario, self._workspace.saves)
        return replay(document, self._shelf, count=count)

    def _subject(self, scenario: Data, given: RequestData) -> Subject:
        if given.get("whole", bool):
            document = as_document(scenario, self._workspace.saves)
            return WholeScenario(read_script(document, Options(), self._shelf))
        outlook, steps = self._ahead(scenario, given.get("after", int), given.get("steps", list) or [])
        return StepsAhead(outlook.position, steps)

    def _ahead(
        self, scenario: Data, after: int | None, steps: list[Data]
    ) -> tuple[Outlook, tuple[Node, ...]]:
        """The position after so many steps, and other steps to take from there."""
        ahead = as_document({"inputs": scenario.get("inputs"), "steps": steps}, self._workspace.saves)
        key = self._shelf.revision, json.dumps(scenario), after
        # With no seed, each request rolls anew.
        if not self._latest or self._latest[0] != key or scenario.get("seed") is None:
            self._latest = key, Outlook(self._replay(scenario, count=after).after(None))
        return self._latest[1], written_steps(ahead)


def _samples(given: RequestData) -> int | None:
    if (samples := given.get("samples", int)) is not None and not 2 <= samples <= MOST_SAMPLES:
        raise BadRequest(f"`samples` should be from 2 to {MOST_SAMPLES:,}.")
    return samples
