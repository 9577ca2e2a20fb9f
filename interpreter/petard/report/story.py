"""`petard run`'s report: what happened, the board, and what changed."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from petard.loading.variants import as_switched
from petard.model.types import ENTRY_NAME, KIND, ON_BOARD
from petard.model.values import Held, value_in
from petard.names import key
from petard.packs.nodes import Node, to_data
from petard.report.board import board_lines
from petard.report.explain_text import choice_text, is_eventful, run_lines
from petard.report.explanation import Change, as_json, changes_of, choice_record, explain, piece_values
from petard.report.likewise import likewise, words_for
from petard.report.lines import Line, Styled, table, wrapped
from petard.runtime.trace import Asked, RunTrace, Working
from petard.runtime.world import World
from petard.scenario.answers import ANSWERS
from petard.scenario.play import Played, Playthrough, Position
from petard.scenario.steps import ScriptStep

_NOT_ARGUMENTS = ("do", "by", "dice", "expect", "if", "refused", "note", "options")


def story_lines(playthrough: Playthrough, explained: bool) -> Iterator[Line]:
    script, end = playthrough.script, playthrough.end
    program = script.cast.program
    yield from wrapped(script.document.title, tone="strong")
    names = [
        *(pack.name for pack in program.rules.packs[:-1]),
        *(f"variant {as_switched(Held(one, program.arguments[one]))}" for one in program.variants),
    ]
    yield from wrapped(", ".join([*names, f"seed {end.seed}"]), tone="faint")
    yield []
    yield from _happenings(playthrough.opening, explained)
    for number, played in enumerate(playthrough.steps, 1):
        yield from wrapped(step_heading(played.step), f"{number:>2}. ", tone="strong")
        yield from wrapped(played.step.written.text("note"), "    ", tone="faint")
        if played.status != "done":
            words = {"skipped": "Skipped: its `if` is false.", "failed": "Failed, and changed nothing."}
            yield from wrapped(words.get(played.status, f"Refused: {played.reason}"), "    ", tone="warn")
        yield from _happenings(played.after, explained)
    yield []
    drawn = [one for played in playthrough.steps for run in played.after.trace.runs for one in run.drawn]
    if board := list(board_lines(end.world, drawn)):
        yield from [*board, []]
    yield from _change_table(playthrough.opening.world, end.world)


def step_heading(step: ScriptStep) -> str:
    written = step.written if step.answers_is_parameter else step.written.without(ANSWERS)
    actor = f"{written.text('by')}: " if written.text("by") else ""
    given = ", ".join(f"{name.text} {_flow(node)}" for name, node in written.without(*_NOT_ARGUMENTS).pairs)
    return f"{actor}{step.do}" + (f" ({given})" if given else "")


def _flow(node: Node) -> str:
    def text(data: object) -> str:
        if isinstance(data, dict):
            return f"{{{', '.join(f'{name}: {text(value)}' for name, value in data.items())}}}"
        return (
            f"[{', '.join(map(text, data))}]"
            if isinstance(data, list)
            else str(data).lower()
            if isinstance(data, bool)
            else str(data)
        )

    return text(to_data(node))


def _happenings(position: Position, explained: bool) -> Iterator[Line]:
    if not explained:
        repeats = likewise(position.world, position.trace)
        for traced in position.trace.runs:
            for asked in (one for one in asked_in(traced) if one.given):
                yield from wrapped(choice_text(choice_record(asked)), "    ", tone="accent")
            if (others := repeats.get(traced, 0)) is not None:
                for text in [*(line.text for line in traced.said), *[words_for(others)] * bool(others)]:
                    yield from wrapped(text, "    ")
        return
    world = position.world
    for run in explain(position.trace):
        shown = [change for change in run.changes if not _is_hidden(world, change)]
        if run.said or shown or is_eventful(run) or (run.values and not run.changes):
            yield from run_lines(run, 4)
            for said in run.said:
                yield from wrapped(said, "      » ")


def asked_in(working: Working) -> Iterator[Asked]:
    """In a run, its values and its calls."""
    inner = (*working.values, *working.calls) if isinstance(working, RunTrace) else working.calls
    for one in inner:
        yield from asked_in(one)
    yield from working.asked


def _is_hidden(world: World, change: Change) -> bool:
    return any(
        key(field.name) == key(change.field.split(".")[0])
        for field in world.rows[change.piece][KIND].display.hidden
    )


def _change_table(before: World, after: World) -> list[Line]:
    # The pieces of a map that changed alike share their rows.
    groups: dict[object, tuple[list[list[str]], list[str]]] = {}
    for piece, new in after.rows.items():
        if not (old := before.rows.find(piece)):
            continue
        own = []
        for field in (field for field in old[KIND].declared if field not in old[KIND].display.hidden):
            changes = changes_of(piece, field, value_in(old, field), value_in(new, field))
            for (was, now), alike in groupby(
                changes, key=lambda change: (change.before.text, change.after.text)
            ):
                first, *rest = (change.field for change in alike)
                own.append([", ".join([first, *(path.rpartition(".")[2] for path in rest)]), was, now])
        own += [["", "on the board", "removed"]] if old[ON_BOARD] and not new[ON_BOARD] else []
        sort = (old[ENTRY_NAME], repr(own)) if piece in after.rows.scenery.rows else piece
        groups.setdefault(sort, (own, []))[1].append(piece)
    rows: list[list[str | Styled]] = []
    for own, (piece, *others) in groups.values():
        name = f"{piece}, and {len(others)} more" if others else piece
        rows += [[Styled("" if at else name, "strong"), *row] for at, row in enumerate(own)]
    return (
        table(("Piece", "Field", "Before", "After"), rows, right=(2, 3)) if rows else [["  Nothing changed."]]
    )


def played_json(played: Played) -> dict[str, Any]:
    runs = explain(played.after.trace)
    return {
        "do": played.step.do,
        "status": played.status,
        "reason": played.reason or None,
        "said": [said for run in runs for said in run.said],
        "runs": as_json(runs),
        "choices": as_json(list(map(choice_record, played.after.trace.asked))),
    }


def story_json(playthrough: Playthrough) -> dict[str, Any]:
    world = playthrough.end.world
    return {
        "title": playthrough.script.document.title,
        "seed": playthrough.end.seed,
        "round": world.clock[0],
        "turn": world.active,
        "pieces": {piece: as_json(piece_values(world, piece)) for piece in world.rows.everything()},
        "steps": [played_json(played) for played in playthrough.steps],
        "diagnostics": [one.to_json() for one in (*playthrough.problems, *playthrough.warnings)],
    }
