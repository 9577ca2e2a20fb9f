"""What to show while a step is being aimed: its area, where it may land, and the harm to expect.

No pack says which area belongs to an action, so it is found by trying the step on a few seeds and seeing what
the rules draw and place.
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from petard.diagnostics import InvalidContent, Problems
from petard.geometry import Tile
from petard.model.types import TILE, present
from petard.model.values import Value, as_tile
from petard.odds.answers import odds_from
from petard.packs.nodes import Mapping, Node
from petard.report.scene import figure_of
from petard.scenario.play import Position, play_step
from petard.scenario.script import argument
from petard.scenario.steps import ScriptStep
from petard.service.charts import chance_json
from petard.service.documents import Data
from petard.service.harm import Outlook
from petard.service.replay import checked_step
from petard.service.views import drawn_in
from petard.service.work import OnProgress

_FEWEST_TRIES, _MOST_TRIES = 16, 200
_NAME = "the_piece_being_aimed"


class _Trial(NamedTuple):
    landing: Tile | None
    tiles: frozenset[Tile]
    zones: frozenset[str]


def aim_json(outlook: Outlook, written: Node, progress: OnProgress) -> Data:
    position = outlook.position
    step = checked_step(position.cast, written)
    harm = outlook.harm_json(step, None, progress)
    if harm["refused"]:
        return harm | {"landings": [], "area": {"tiles": [], "zones": []}, "shields": []}
    step = _named(position, step)
    landings = _landings(position, step, progress)
    best, seed = _as_aimed(outlook, step, [tuple(one["tile"]) for one in landings if one["tile"]], progress)
    area = {"tiles": sorted(filter(position.world.inside, best.tiles)), "zones": sorted(best.zones)}
    return harm | {
        "landings": landings,
        "area": area,
        "shields": _shields(replace(position, seed=seed), step, outlook.wait),
    }


def _shields(position: Position, step: ScriptStep, wait: ScriptStep) -> list[Data]:
    """Who is behind what, by the values that their kinds' `shield` settings name."""
    world = position.world
    named = {var for kind in world.code.rules.kinds for var in kind.display.shields}
    taken = play_step(position, step).after if named else None
    traces = [taken.trace, play_step(taken, wait).after.trace] if taken else []
    found: dict[tuple[Value, Value], None] = {}
    for run in (run for trace in traces for run in trace.runs):
        if run.pipeline and run.pipeline.target:
            found |= {
                (run.target, one.result): None for one in run.values if one.hook.var in named and one.result
            }
    pairs = [(piece, by) for piece, by in found if isinstance(by, str) and world.rows.find(by)]
    return [
        {"piece": piece, "by": by, "is": figure.entry, "label": figure.label}
        for piece, by in pairs
        for figure in [figure_of(world, by)]
    ]


def _named(position: Position, step: ScriptStep) -> ScriptStep:
    """The step with a name for what it places, if it places anything, so that a question can ask where that is."""
    written = step.written.without("name")
    try:
        return checked_step(
            position.cast, Mapping(written.span, (*written.pairs, (argument("name"), argument(_NAME))))
        )
    except InvalidContent:
        return step


def _landings(position: Position, step: ScriptStep, progress: OnProgress) -> list[Data]:
    kind = step.step.naming and step.step.naming[1]
    if not kind or not (field := kind.position or kind.display.zone):
        return []
    problems = Problems()
    question = step.cast.question(argument(f"{_NAME}.{field.name}"), problems)
    problems.stop_on_errors()
    (answer,) = odds_from(position, [step], [question], progress=progress).answers
    return [
        {
            "tile": one.value if kind.position else None,
            "zone": None if kind.position else one.text,
            **chance_json(one.chance),
        }
        for one in answer.outcomes
        if one.value is not None
    ]


def _as_aimed(
    outlook: Outlook, step: ScriptStep, landings: list[Tile], progress: OnProgress
) -> tuple[_Trial, int]:
    """Of the outcomes that land as near to the aim as any can, the commonest; and a seed that gives it."""
    aim = _tile_aimed_at(step)

    def miss(landing: Tile | None) -> int:
        return (landing[0] - aim[0]) ** 2 + (landing[1] - aim[1]) ** 2 if landing and aim else 0

    nearest = min(map(miss, landings), default=0)
    seen: Counter[_Trial] = Counter()
    seeds: dict[_Trial, int] = {}
    for seed in range(_MOST_TRIES):
        progress(1, 1)
        if (found := _trial(replace(outlook.position, seed=seed), step, outlook.wait)).tiles or found.zones:
            seen[found] += 1
            seeds.setdefault(found, seed)
        if seed >= _FEWEST_TRIES and (
            any(miss(one.landing) <= nearest for one in seen) or not (seen or landings)
        ):
            break
    nothing = _Trial(None, frozenset(), frozenset())
    best = min(seen, key=lambda one: (miss(one.landing), -seen[one]), default=nothing)
    return best, seeds.get(best, 0)


def _tile_aimed_at(step: ScriptStep) -> Tile | None:
    runs = [task for task in step.step.tasks if not isinstance(task, str)]
    pairs = (pair for action, values in runs for pair in zip(action.inputs, values, strict=True))
    return next((as_tile(value) for var, value in pairs if present(var.type) is TILE and value), None)


def _trial(position: Position, step: ScriptStep, wait: ScriptStep) -> _Trial:
    before, after = position.world.rows, play_step(position, step).after
    placed = [figure_of(after.world, piece) for piece in after.world.rows if not before.find(piece)]
    tiles, zones = drawn_in([after.trace])
    tiles |= {tile for figure in placed for tile in figure.area}
    if not tiles and not zones:
        # Only as a last resort: waiting also sets off whatever else is pending.
        zones = {figure.zone for figure in placed if figure.zone}
        tiles, zones = (
            drawn_in([play_step(after, wait).after.trace]) if placed and not zones else (tiles, zones)
        )
    landing = next((figure.tile for figure in placed if figure.id == _NAME), None)
    return _Trial(landing, frozenset(tiles), frozenset(zones))
