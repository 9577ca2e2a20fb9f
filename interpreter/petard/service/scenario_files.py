"""Listing, opening and saving scenario files."""

import hashlib
import os
import re
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid
from petard.model.rules import Rules
from petard.names import key
from petard.packs.loader import shipped_pack
from petard.packs.nodes import Mapping, items_of, pairs_of, to_data
from petard.packs.text import decode, read_bytes, read_source, shown_path
from petard.places import Source, whole
from petard.prepared import Remembered
from petard.project.saving import Declined
from petard.scenario.answers import ANSWERS, answer_holders
from petard.scenario.board import has_map
from petard.scenario.document import documents_in
from petard.service.documents import Data, as_data, map_file_of, with_map_file
from petard.service.replay import Replay, ReplayedStep
from petard.service.workspace import Workspace, file_id, is_installed, pack_id, real
from petard.writing import write_file

_CLAIMS = ("expect", "chance", "mean")
_COMMENT = re.compile(r"(^|\s)#", re.MULTILINE)


class Conflict(Exception):
    """The file is not as it was when it was opened or last saved."""


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class _Summary(NamedTuple):
    title: str
    steps: int
    has_map: bool


def workspace_json(workspace: Workspace) -> Data:
    everything, given = workspace.targets(), workspace.given()
    summaries = {path: found for path in everything.files if (found := _summaries(path))}

    def rank_as_start(path: Path) -> tuple[bool, bool, bool, int]:
        """Of a pack's examples, a file with many scenarios is its tests. The longest with no map is the best start."""
        first, *others = summaries[path]
        return path.parent.name == "examples", bool(others), first.has_map, -first.steps

    starts = given.files
    if given.packs:
        starts = sorted((path for path in given.files if path in summaries), key=rank_as_start) or starts
    return {
        "id": version_of(repr((workspace.folders, workspace.paths)).encode())[:16],
        "packs": [
            {
                "id": pack_id(path),
                "name": path.name,
                "given": path in given.packs,
                "installed": is_installed(path),
            }
            for path in everything.packs
        ],
        "scenarios": [
            {"file": file_id(path), "installed": is_installed(path), "titles": [one.title for one in found]}
            for path, found in summaries.items()
        ],
        "start": file_id(starts[0]) if starts else None,
        "saves": shown_path(workspace.saves),
    }


def _summaries(path: Path) -> list[_Summary]:
    with suppress(InvalidContent):
        source = read_source(path, Problems())
        return file_summaries(source.name, source.text)
    return []


def _summaries_in(name: str, text: str) -> list[_Summary]:
    with suppress(InvalidContent):
        return [
            _Summary(one.title, len(items_of(one.root.get("steps"))), has_map(one.root.get("board")))
            for one in documents_in(Source(name, text), Path(name), Problems())
            if isinstance(one.root, Mapping) and any(map(one.root.get, ("packs", "pieces", "steps")))
        ]
    return []


file_summaries = Remembered(_summaries_in, longest=100_000)


def open_json(path: Path, number: int) -> Data:
    """Claims are left out, since further play would falsify them.

    `rewritable` says that writing the scenario back would lose nothing that the file has.
    """
    problems, content = Problems(), read_bytes(path)
    source = decode(shown_path(path), content, problems)
    documents = documents_in(source, path, problems)
    problems.stop_on_errors()
    if not 1 <= number <= len(documents) or not isinstance(root := documents[number - 1].root, Mapping):
        raise invalid(Code.MISSING, source.top, f"This file has no scenario {number}.", "Pick another.")
    whole_data, home = as_data(root), documents[number - 1].home
    data = {name: value for name, value in whole_data.items() if name not in _CLAIMS}
    if isinstance(steps := data.get("steps"), list):
        data["steps"] = [
            {name: value for name, value in one.items() if name != "expect"} if isinstance(one, dict) else one
            for one in steps
        ]
    lossless = data == whole_data and len(documents) == 1 and not _COMMENT.search(source.text)
    if isinstance(packs := data.get("packs") or [], list):
        data["packs"] = [_anchored(str(name), path.parent) for name in packs] or (
            [pack_id(home)] if home else []
        )
    if file := map_file_of(data):
        data = with_map_file(
            data, os.path.abspath(path.parent / file.replace("\\", "/")).replace(os.sep, "/")
        )
    return {
        "scenario": data,
        "file": file_id(path),
        "version": version_of(content),
        "rewritable": lossless and not is_installed(path) and path.suffix.lower() != ".json",
    }


def _anchored(name: str, folder: Path) -> str:
    """A pack's name or path in a file, as one that means the same from any folder."""
    path = folder / name.replace("\\", "/")
    return name if shipped_pack(name) or not os.path.exists(path) else pack_id(path)


def as_saved(scenario: Data, played: Replay, folder: Path, saves: Path) -> Data:
    """The scenario for a file in `folder`, from which `petard run` would play the same, with no warning.

    Its paths start from `saves` at present.
    """
    for number, outcome in enumerate(played.outcomes, 1):
        if outcome.broken:
            message = f"Step {number} no longer works, so `petard run` would stop there."
            raise Declined(f"{message} Edit it or delete it, and save again.")
    steps = map(_less_unused_dice, scenario.get("steps") or [], played.outcomes)
    steps = map(_less_unused_answers, steps, played.outcomes)
    packs = _packs_from(folder, played.opening.cast.program.rules)
    if file := map_file_of(scenario):
        scenario = with_map_file(scenario, _path_from(folder, saves / file))
    return scenario | {"packs": packs, "seed": played.opening.seed, "steps": list(steps)}


def _less_unused_dice(step: Data, outcome: ReplayedStep) -> Data:
    """A step as it is, but for any of its dice that are no longer rolled."""
    unused = {warning.span for warning in outcome.after.warnings if warning.code is Code.UNUSED_DIE}
    if not unused or not isinstance(outcome.written, Mapping):
        return step
    dice = {
        name.text: used
        for name, given in pairs_of(outcome.written.get("dice"))
        if (used := [to_data(one) for one in takewhile(lambda one: one.span not in unused, items_of(given))])
    }
    rest = {name: value for name, value in step.items() if name != "dice"}
    return rest | ({"dice": dice} if dice else {})


def _less_unused_answers(step: Data, outcome: ReplayedStep) -> Data:
    unused = {warning.span for warning in outcome.after.warnings if warning.code is Code.UNUSED_ANSWER}
    if not unused or not isinstance(outcome.written, Mapping):
        return step
    # Answers under `options` leave any others to the action's own parameter.
    holder = [one for one in answer_holders(outcome.written) if one.get(ANSWERS)][-1]
    answers: Data = {}
    for name, given in pairs_of(holder.get(ANSWERS)):
        items = items_of(given)
        used = list(takewhile(lambda one: one.span not in unused, items))
        if given.span not in unused and (used or not items):
            answers[name.text] = to_data(given) if len(used) == len(items) else list(map(to_data, used))
    place, kept = (ANSWERS, answers) if holder is outcome.written else ("options", {ANSWERS: answers})
    return {name: value for name, value in step.items() if key(name) != place} | (
        {place: kept} if answers else {}
    )


def _packs_from(folder: Path, rules: Rules) -> list[str]:
    """The `packs` of a scenario saved in `folder`: shipped names, and paths that survive moving the whole tree."""
    names = []
    for path in (pack.path for pack in rules.top.requires if pack.path):
        if not any(
            path == required.path for other in rules.top.requires for required in other.requires
        ) or not is_installed(path):
            names.append(pack_id(path) if is_installed(path) else _path_from(folder, path))
    return names


def _path_from(folder: Path, path: Path) -> str:
    # On Windows there is no relative path to another drive.
    with suppress(ValueError):
        relative = Path(os.path.relpath(real(path), folder)).as_posix()
        return relative if relative[0] == "." else f"./{relative}"
    return real(path).as_posix()


def save_over(path: Path, text: str, version: str | None) -> str:
    """Returns the new version. `version` is that of the file to replace, or None if there should be none."""

    def check_unchanged() -> None:
        if path.exists():
            if version is None:
                raise Conflict(f"There is already a file {shown_path(path)}.")
            if version_of(read_bytes(path)) != version:
                raise Conflict(f"{shown_path(path)} has changed since it was opened.")

    data = text.encode()
    try:
        write_file(path, data, last_check=check_unchanged)
    except OSError as error:
        message = f"Cannot write this: {error.strerror}."
        raise invalid(
            Code.UNREADABLE, whole("<file>", shown_path(path)), message, "Try another name."
        ) from None
    return version_of(data)
