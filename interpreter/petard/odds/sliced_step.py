"""The sliced rules that a step needs, compiled for odds."""

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple

from petard.checker.audits import rolls_dice
from petard.compiler.pipelines import compile_run, compile_stages
from petard.compiler.plan import whole_plan
from petard.compiler.program import Compilation, Program
from petard.model import ir
from petard.model.rules import Pipeline
from petard.model.types import NUMERIC, present
from petard.model.values import Value
from petard.odds.memo import kinds_searched, memoized
from petard.odds.reach import Reach, reach_of
from petard.odds.read_set import ReadSet
from petard.odds.slicing import Slice
from petard.odds.unreachable import Unreachable
from petard.runtime.engine import Step
from petard.runtime.executable import Function
from petard.runtime.world import World
from petard.scenario.cast import Question


class CutRun(NamedTuple):
    """`first` rolls nothing; each of `rest` starts with a step that may. `target` is that parameter's position."""

    first: Function
    rest: list[Function]
    filters: bool
    target: int | None
    idle: Callable[[tuple[Value, ...]], bool] | None


class StagedRun(NamedTuple):
    """`prepare` takes the `subjects` among a run's arguments, and `finish` takes what that gives and the `numbers`."""

    subjects: Callable[[tuple[Value, ...]], tuple[Value, ...]]
    numbers: Callable[[tuple[Value, ...]], tuple[Value, ...]]
    prepare: Function
    finish: Function
    idle: Callable[[tuple[Value, ...]], bool] | None


class SlicedStep(dict[Pipeline, CutRun]):
    def __init__(self, program: Program, reach: Reach, step: Step, read_set: ReadSet) -> None:
        self.slice = Slice(program, reach, step, read_set)
        self.code = Compilation(program, reach.traits, self.slice.plan, traced=False)
        self._staged: dict[Pipeline, StagedRun | None] = {}
        for pipeline in read_set.called:
            if kinds := kinds_searched(pipeline, frozenset(read_set.watched)):
                self.code[pipeline] = memoized(self.code, pipeline, kinds)
        self.code.events = {
            event: live
            for event, pipelines in self.code.events.items()
            if (live := [pipeline for pipeline in pipelines if pipeline in self.slice.live])
        }

    def __missing__(self, pipeline: Pipeline) -> CutRun:
        program, plan = self.code.program, self.slice.plan(pipeline)
        first, *rest = program.compiled(
            (plan, "cut"), lambda: compile_run(plan, program.disabled, False, _rolls, program.meter)
        )
        target = pipeline.inputs.index(pipeline.target) if pipeline.target else None
        self[pipeline] = CutRun(
            first, rest, self.slice.filters(pipeline), target, self.slice.idle_when(pipeline)
        )
        return self[pipeline]

    def staged(self, pipeline: Pipeline) -> StagedRun | None:
        """None if it rolls."""
        if pipeline not in self._staged:
            self._staged[pipeline] = None if self.slice.rolls(pipeline) else self._in_stages(pipeline)
        return self._staged[pipeline]

    def _in_stages(self, pipeline: Pipeline) -> StagedRun:
        program, plan, inputs = self.code.program, self.slice.plan(pipeline), pipeline.inputs
        late = [var for var in inputs if present(var.type) in NUMERIC]
        prepare, finish = program.compiled(
            (plan, "stages"), lambda: compile_stages(plan, program.disabled, late)
        )
        subjects = _picker([at for at, var in enumerate(inputs) if var not in late])
        numbers = _picker([at for at, var in enumerate(inputs) if var in late])
        return StagedRun(subjects, numbers, prepare, finish, self.slice.idle_when(pipeline))


def _picker(places: list[int]) -> Callable[[tuple[Value, ...]], tuple[Value, ...]]:
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


def _rolls(parts: Iterable[ir.Part | None]) -> bool:
    return rolls_dice(ir.walk(*parts))


class SlicedScenario(NamedTuple):
    """The sliced_steps in order, and the code in which questions and steps' conditions are worked out."""

    sliced_steps: list[SlicedStep]
    code: Compilation
    read_set: ReadSet
    unreachable: Unreachable


def sliced_scenario(
    program: Program, start: World, steps: Sequence[Step], questions: Sequence[Question]
) -> SlicedScenario:
    read_set = ReadSet()
    expressions = [*(question.expression for question in questions), *(step.condition for step in steps)]
    reach = reach_of(program, start, steps, expressions)
    read_set.read(*(question.expression for question in questions), *reach.conditions)
    sliced_steps = [SlicedStep(program, reach, step, read_set) for step in reversed(steps)]
    by_hand = (
        part
        for step in steps
        for task in step.tasks
        if not isinstance(task, str) and task[0].word == "step"
        for part in task[0].parts()
    )
    unreachable = Unreachable(read_set.cells, read_set.traits, [*ir.walk(*expressions), *by_hand])
    return SlicedScenario(
        sliced_steps[::-1],
        Compilation(program, reach.traits, lambda one: whole_plan(one, reach.traits), traced=False),
        read_set,
        unreachable,
    )
