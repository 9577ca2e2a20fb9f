"""The traits and the pipelines that some steps can bring into play from one world.

Play compiles in every trait that any rule might give. Odds can afford to look closer: where nothing sets a creature
alight, the rules of burning read no field and roll no die.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from petard.compiler.plan import Plan, whole_plan
from petard.compiler.program import Program, traits_in
from petard.model import ir
from petard.model.rules import Pipeline, Trait
from petard.model.values import traits_within
from petard.runtime.engine import Step
from petard.runtime.world import World


class Reach(NamedTuple):
    """`pending` has the pipelines that are waiting already, whose traits may have gone since.

    `conditions` are those of the `while`s that may be tested, between any two runs of any step.
    """

    traits: frozenset[Trait]
    pipelines: set[Pipeline]
    pending: list[Pipeline]
    conditions: list[ir.Expr]


def reach_of(
    program: Program, start: World, steps: Sequence[Step], formulas: Iterable[ir.Part | None]
) -> Reach:
    pending = [*start.queue, *(timer.work for timer in start.agenda if timer.work)]
    runs = [*pending, *(task for step in steps for task in step.tasks if not isinstance(task, str))]
    watches = [timer.watch for timer in start.agenda if timer.watch]
    conditions = [watch.condition.test for watch in watches]
    parts = list(ir.walk(*formulas, *conditions, *program.standing_formulas))
    traits = {
        *program.standing,
        *start.rows.traits(),
        *start.opening.traits(),
        *traits_within(
            [
                *start.noted.values(),
                *(watch.values for watch in watches),
                *(arguments for _, arguments in runs),
            ]
        ),
        *(trait for step in steps for trait in step.traits),
        *traits_in(parts),
    }
    pipelines = {pipeline for pipeline, _ in runs} | {one for one in program.rules.pipelines if one.event}
    pipelines |= {part.pipeline for part in parts if isinstance(part, ir.Call)}
    before = None
    while before != (before := (len(traits), len(pipelines))):
        active = frozenset(traits) - program.disabled
        for pipeline in list(pipelines):
            given, started = _brought_by(whole_plan(pipeline, active))
            traits |= given
            pipelines |= started
    conditions += [test for pipeline in pipelines for test in _conditions_in(whole_plan(pipeline, active))]
    return Reach(active, pipelines, [pipeline for pipeline, _ in pending], conditions)


@lru_cache(maxsize=1_024)
def _conditions_in(plan: Plan) -> list[ir.Expr]:
    return [part.test for part in ir.walk(*plan.effects) if isinstance(part, ir.While)]


@lru_cache(maxsize=1_024)
def _brought_by(plan: Plan) -> tuple[set[Trait], set[Pipeline]]:
    formulas = (part for statement in plan.statements for part in plan.parts_of(statement))
    parts = list(ir.walk(plan.pipeline.guard, *formulas, *plan.effects))
    started = {part.pipeline for part in parts if isinstance(part, ir.Start | ir.Call)}
    return set(traits_in(parts)), started | {trigger.body for trigger in plan.triggers}
