"""What happened in a step, with each number tied to the values and the source lines that gave it."""

from collections.abc import Iterator
from functools import partial

from petard.codes import Code
from petard.model import ir
from petard.model.types import KIND, ON_BOARD
from petard.model.values import Value, as_traits
from petard.packs.nodes import to_data
from petard.places import Span
from petard.report.explanation import as_json, choice_record, explain, keyed_changes
from petard.report.likewise import likewise, words_for
from petard.runtime.trace import Cause, FieldChange, RunTrace, Said, Trace
from petard.scenario.play import Position
from petard.service.dice_views import rolled_dice
from petard.service.documents import Data
from petard.service.links import Link, LinkTable
from petard.service.replay import Replay, ReplayedStep
from petard.service.run_links import RunLinks, StepRecord, by_gm
from petard.service.views import diagnostics_json, source_json


def outcome_json(outcome: ReplayedStep) -> Data:
    return {
        "written": to_data(outcome.written),
        "status": outcome.status,
        "broken": outcome.broken,
        "reason": outcome.reason or None,
        "diagnostics": diagnostics_json(outcome.problems),
        "dice": rolled_dice(outcome),
        "choices": as_json(list(map(choice_record, outcome.after.trace.asked))),
        "unused_answers": any(one.code is Code.UNUSED_ANSWER for one in outcome.after.warnings),
        **happenings_json(outcome.after),
    }


def happenings_json(position: Position) -> Data:
    """`run` counts the runs of `explanation_json`; `values` names those of that run behind a number."""
    runs = _explained(position.trace)
    placed = dict.fromkeys(
        one.piece for run in runs for one in run.changes if one.field.slot == ON_BOARD and one.after
    )
    said: list[Data] = []
    changes: list[Data] = []
    world = position.world
    repeats = likewise(world, position.trace)
    for at, run in enumerate(runs):
        if (others := repeats.get(run, 0)) is not None:
            said += [{"run": at, "parts": _parts(line)} for line in run.said]
            said += [{"run": at, "parts": [{"text": words_for(others), "values": []}]}] if others else []
        for change in (change for change in run.changes if change.field.slot != ON_BOARD):
            hidden = (
                others is None
                or change.piece in placed
                or change.field in world.rows[change.piece][KIND].display.hidden
            )
            changes += [{"run": at, "hidden": hidden, **one} for one in _changes(change)]
    return {"said": said, "changes": changes, "placed": list(placed)}


def _changes(change: FieldChange) -> Iterator[Data]:
    for keys, one in keyed_changes(*change[:4]):
        causes = [cause for cause in change.causes if _is_behind(cause, keys, change) and not by_gm(cause)]
        spans = dict.fromkeys(cause.effect.span for cause in causes if cause.effect)
        yield {
            "piece": one.piece,
            "field": one.field,
            "before": one.before.text,
            "after": one.after.text,
            "values": _names(*causes),
            "sources": [source_json(span) for span in spans],
        }


def _is_behind(cause: Cause, keys: tuple[Value, ...], change: FieldChange) -> bool:
    """Of the effects on a field: a write to these keys, or a `give` or `take` of a trait that came or went."""
    if isinstance(cause.effect, ir.Give | ir.Take):
        moved = set(as_traits(change.before)) ^ set(as_traits(change.after))
        return any(held.trait is cause.effect.trait for held in moved)
    return keys[: len(cause.keys)] == cause.keys


def explanation_json(played: Replay) -> Data:
    """The last step: its runs as `petard run --json` has them, their sources by `file:line`, and its links."""
    trace = played.after(None).trace
    spans = {f"{span.file}:{span.line}": span for run in trace.runs for span in _spans(run)}
    return {
        "runs": as_json(explain(trace)),
        "sources": {place: source_json(span) for place, span in spans.items()},
        **_links_json(played),
    }


def _links_json(played: Replay) -> Data:
    """`start` has the link for each run, and for each part and change of `happenings_json`, in the same order."""
    steps = [StepRecord(_explained(played.opening.trace), None)]
    steps += [StepRecord(_explained(one.after.trace), one.written) for one in played.outcomes]
    links, table, runs = RunLinks(steps), LinkTable(), steps[-1].runs
    start: Data = {"runs": [table.index(links.run(run)) for run in runs], "said": [], "changes": []}
    for at, run in enumerate(runs):
        for line in run.said:
            parts = [cause and _said_link(links, at, text, cause) for text, cause in line.cut_parts]
            start["said"].append([link and table.index(link) for link in parts])
        for change in (change for change in run.changes if change.field.slot != ON_BOARD):
            start["changes"] += map(table.index, _change_links(links, at, change))
    return {"start": start, "links": table.as_json()}


def _said_link(links: RunLinks, run: int, text: str, cause: Cause) -> Link:
    return Link("said", cause, text=text, details={"run": run}, uses=lambda: [links.effect(cause)])


def _change_links(links: RunLinks, run: int, change: FieldChange) -> Iterator[Link]:
    for keys, one in keyed_changes(*change[:4]):
        causes = [cause for cause in change.causes if _is_behind(cause, keys, change)]
        uses = partial(links.fields.changed_by, causes, change.field, keys) if causes else _expiry
        details = {"run": run, "owner": one.piece, "before": one.before.text}
        yield Link("change", (id(change), keys), one.field, one.after.text, None, details, uses)


def _expiry() -> list[Link]:
    return [Link("expiry", None)]


def _explained(trace: Trace) -> list[RunTrace]:
    return [run for run in trace.runs if run.pipeline or run.changes]


def _spans(run: RunTrace) -> Iterator[Span]:
    for value in run.values:
        yield value.hook.span
        yield from (verdict.modifier.span for verdict in value.verdicts)
        yield from (span for call in value.calls for span in _spans(call))


def _names(*causes: Cause) -> list[str]:
    return sorted({var.name for cause in causes for var in cause.names})


def _parts(line: Said) -> list[Data]:
    return [
        {"text": text, "values": _names(cause)} if cause else {"text": text} for text, cause in line.cut_parts
    ]
