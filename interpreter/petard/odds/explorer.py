"""Takes a step in every way that the dice allow.

In goes a list of branches, each a weight and a world; out comes the list after the step. It mirrors `runtime.engine`,
run by run. A run that rolls is replayed for each sequence of draws, and each distinct result is applied to a copy of
the world. Equal worlds are then merged, and those that differ in one piece are folded into one (`branches.py`).

The invariants: the weights that come out add up to those that went in, a refused branch going back to the world that
it started from; and a branch owns its world, so copies are made only where outcomes part.

For example, `u.hp -= min(roll d4, 2)` on (1, world) is replayed four times and has two results. They give (1/4, hp − 1)
and (3/4, hp − 2), which fold into (1, a world in which u is uncertain). When sampling, weights are counts of samples.
"""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, TypeVar

from petard import limits
from petard.diagnostics import Refused, Unfit
from petard.model.rules import NamedValue
from petard.model.timing import Launch
from petard.model.values import FrozenDict, Moment
from petard.odds.branches import Branch, folded, mass_of, merged, parts_of, total
from petard.odds.draws import Draws, TooMuchWork, Weight
from petard.odds.factored_world import FactoredWorld, Split, Uncertain
from petard.odds.sizes import MOST_WORDS, words_beyond
from petard.odds.sliced_step import CutRun, SlicedScenario, SlicedStep
from petard.runtime.clock import Advance, goal_of, next_run
from petard.runtime.effects import apply
from petard.runtime.engine import Step, begin, too_deep
from petard.runtime.executable import locate
from petard.runtime.results import Event, RunResult, Write

# Bounds memory: exact odds stop at this many rows in all the worlds of one list.
_MOST_ROWS = 400_000
# Measuring a state costs about as much as making it, so only one in this many is measured, and no shorter list.
_MEASURE_EVERY = 11
_WAVES_BEFORE_DOUBT = 16

T = TypeVar("T")
# What working a run out leaves on the world: how far each list of given dice is used, and the noted values.
Marks = tuple[tuple[int, ...], FrozenDict[NamedValue]]
_Effects = tuple[tuple[Write, ...], tuple[Event, ...]]
# The runs that each of some outcomes starts, and its weight.
Starts = list[tuple[tuple[Launch, ...], Weight]]
Results = dict[tuple[RunResult, Marks], Weight]


class Explorer:
    """One step. Afterwards, `refused` has the weight with which it was refused for each reason."""

    def __init__(self, scenario: SlicedScenario, sliced: SlicedStep, step: Step, draws: Draws) -> None:
        self._scenario, self._sliced, self._taken, self._draws = scenario, sliced, step, draws
        self.refused: dict[str, Weight] = {}
        self._refusals: list[tuple[Refused, Weight]] = []
        self._divided: set[str] = set()
        self._unmeasured = 0

    def take(self, branches: list[Branch]) -> list[Branch]:
        self._draws.given, branches = self._taken.given, self._condensed(branches)
        try:
            return self._bounded(
                [after for branch in self._draws.each(branches) for after in self._step(*branch)]
            )
        except Unfit as unfit:
            raise locate(unfit, self._taken.span) from None

    def _step(self, weight: Weight, start: FactoredWorld) -> list[Branch]:
        step = self._taken
        start.code, start.used, start.naming, start.budget = self._scenario.code, (), None, limits.WORK
        try:
            if step.condition and not start.code.function_for(step.condition)(start):
                return [(weight, start)]
        except Split as split:
            return self._parted(weight, start, split.piece, split.slot, self._step)
        start.code, self._refusals, self._divided = self._sliced.code, [], set()
        branches = [(weight, start.copy())]
        try:
            begin(branches[0][1], step)
        except Refused as refused:
            branches, self._refusals = [], [(refused, weight)]
        for task in step.tasks:
            branches = (
                self._advance(task, branches)
                if isinstance(task, str)
                else self._each(partial(self._whole_run, task), branches)
            )
        for _, world in branches:
            world.used = ()
        if not self._refusals:
            return branches
        if step.opens_play:
            raise self._refusals[0][0]
        # A refusal goes back to the start. If it depended on how an uncertain piece stood then, so does the start.
        unsure = [
            piece
            for piece, row in start.rows.items()
            if piece in self._divided and isinstance(row, Uncertain)
        ]
        if unsure and branches:
            return self._again(weight, start, unsure[0])
        for refusal, share in self._refusals:
            self.refused[refusal.reason] = self.refused.get(refusal.reason, 0) + mass_of(share)
        return [*branches, (total(share for _, share in self._refusals), start)]

    def _again(self, weight: Weight, start: FactoredWorld, piece: str) -> list[Branch]:
        return self._parted(weight, start, piece, None, self._step)

    def _parted(
        self,
        weight: Weight,
        world: FactoredWorld,
        piece: str,
        slot: int | None,
        go_on: Callable[[Weight, FactoredWorld], list[Branch]],
    ) -> list[Branch]:
        after: list[Branch] = []
        for share, part in self._draws.each(parts_of(weight, world, piece, slot)):
            self._draws.effort(1 + len(part.rows) // 10)
            after += go_on(share, part)
            self._bounded(after)
        return after

    def _bounded(self, branches: list[Branch]) -> list[Branch]:
        count = len(branches)
        if count and self._draws.exact and count * (5 + len(branches[0][1].rows)) > _MOST_ROWS:
            raise TooMuchWork
        if count > _MEASURE_EVERY:
            self._weigh(count, branches[-1][1], branches[-2][1])
        return branches

    def _weigh(self, count: int, newest: object, other: object) -> None:
        """Stops the walk if `count` states like the newest would take too much memory."""
        self._unmeasured = (self._unmeasured + 1) % _MEASURE_EVERY
        if not self._unmeasured and count * words_beyond(newest, other) > MOST_WORDS:
            raise TooMuchWork

    def _each(
        self, go_on: Callable[[Weight, FactoredWorld], list[Branch]], branches: list[Branch]
    ) -> list[Branch]:
        after: list[Branch] = []
        for weight, world in self._draws.each(branches):
            after += go_on(weight, world)
            self._bounded(after)
        return merged(after) if len(after) > len(branches) > 1 else after

    def _advance(self, advance: Advance, branches: list[Branch]) -> list[Branch]:
        by_goal: dict[Moment, list[Branch]] = {}
        for branch in branches:
            by_goal.setdefault(goal_of(branch[1], advance), []).append(branch)
        return self._bounded(
            [done for goal, going in by_goal.items() for done in self._until(advance, goal, going)]
        )

    def _until(self, advance: Advance, goal: Moment, going: list[Branch]) -> list[Branch]:
        """Moves the branches on together, a run at a time, so that they can merge."""
        done: list[Branch] = []
        waves, doubt_at = 0, _WAVES_BEFORE_DOUBT
        while going:
            waves += 1
            if waves == doubt_at:
                self._send_one_ahead(advance, goal, going)
                doubt_at *= 2
            after: list[Branch] = []
            for weight, world in self._draws.each(going):
                try:
                    run = next_run(world, advance, goal)
                except Split as split:
                    # A `while` has read an uncertain piece. Each part goes on from here in the next wave.
                    self._divided.add(split.piece)
                    after += self._parted(weight, world, split.piece, split.slot, lambda *part: [part])
                    continue
                if run:
                    after += self._whole_run(run, weight, world)
                    self._bounded(after)
                else:
                    done.append((weight, world))
                    self._bounded(done)
            # Merging pays only if there is more to come.
            more = after and (after[0][1].queue or (advance != "settle" and after[0][1].agenda))
            going = self._condensed(after) if more and len(after) > len(going) else after
        return done

    def _send_one_ahead(self, advance: Advance, goal: Moment, going: list[Branch]) -> None:
        """Timers that never end meet their limit in one sample long before they would in thousands together."""
        if not self._draws.exact and total(weight for weight, _ in going) > 1:
            Explorer(self._scenario, self._sliced, self._taken, self._draws)._until(
                advance, goal, [(1, going[0][1].copy())]
            )

    def _condensed(self, branches: list[Branch]) -> list[Branch]:
        if len(branches) == 1:
            return branches
        for _, world in branches:
            self._scenario.unreachable.forget(world, self._taken)
        return merged(branches)

    def _whole_run(self, run: Launch, weight: Weight, world: FactoredWorld) -> list[Branch]:
        """One that the step or the clock starts."""
        return self._run(run, weight, world, 0)

    def _run(self, run: Launch, weight: Weight, world: FactoredWorld, depth: int) -> list[Branch]:
        compiled = self._sliced[run[0]]
        if compiled.idle and compiled.idle(run[1]):
            return [(weight, world)]
        if depth > limits.RUN_DEPTH:
            raise too_deep(run)
        budget, used = world.budget, world.used
        try:
            result = compiled.first(world, *run[1])
            self._draws.ran(budget - world.budget)
            if result is None:
                return [(weight, world)]
            if not compiled.rest:
                runs = self._apply(world, result, compiled.filters)
                return self._started(runs, weight, world, depth) if runs else [(weight, world)]
            outcomes = self._outcomes(compiled, result, weight, world)
        except Refused as refused:
            self._refusals.append((refused.with_traceback(None), weight))
            return []
        except Split as split:
            self._divided.add(split.piece)
            world.budget, world.used = budget, used
            after = self._parted(
                weight, world, split.piece, split.slot, lambda w, part: self._run(run, w, part, depth)
            )
        else:
            after = self._applied(outcomes, world, depth)
        if len(after) > 1 and self._draws.exact:
            target = None if compiled.target is None else run[1][compiled.target]
            return self._gathered(after, target if isinstance(target, str) else None)
        return after

    def _gathered(self, branches: list[Branch], target: str | None) -> list[Branch]:
        return folded(branches, target)

    def _apply(self, world: FactoredWorld, result: RunResult, filters: bool) -> tuple[Launch, ...]:
        return apply(world, self._filtered(result) if filters else result)

    def _filtered(self, result: RunResult) -> RunResult:
        keeps = self._sliced.slice.keeps
        for write in result.writes:
            if not keeps(write):
                return RunResult(tuple(filter(keeps, result.writes)), result.events, result.runs)
        return result

    def _applied(self, outcomes: Results, world: FactoredWorld, depth: int) -> list[Branch]:
        """Outcomes often differ only in the runs that they start, and then their effects are applied once."""
        alike: dict[tuple[_Effects, Marks], Starts] = {}
        for ((writes, events, runs), marks), share in outcomes.items():
            alike.setdefault(((writes, events), marks), []).append((runs, share))
        after: list[Branch] = []
        for ((effects, marks), starts), changed in _with_copies(alike.items(), world):
            changed.used, changed.noted = marks
            self._apply(changed, RunResult(*effects, runs=()), filters=False)
            after += self._each_started(starts, changed, depth)
            self._bounded(after)
        return after

    def _each_started(self, starts: Starts, world: FactoredWorld, depth: int) -> list[Branch]:
        after: list[Branch] = []
        for (runs, share), twin in _with_copies(starts, world):
            after += self._started(runs, share, twin, depth)
            self._bounded(after)
        return after

    def _started(
        self, runs: tuple[Launch, ...], weight: Weight, world: FactoredWorld, depth: int
    ) -> list[Branch]:
        """Neither `Split` nor `Refused` comes out of here: each run deals with its own."""
        branches = [(weight, world)]
        for child in runs:
            branches = (
                self._run(child, *branches[0], depth + 1)
                if len(branches) == 1
                else self._each(partial(self._run, child, depth=depth + 1), branches)
            )
        return branches

    def _outcomes(
        self, compiled: CutRun, variables: tuple[object, ...], weight: Weight, world: FactoredWorld
    ) -> Results:
        """Runs the parts that roll. Between them, sequences of dice that left the same variables are merged."""
        draws, marks = self._draws, (world.used, world.noted)
        states: dict[tuple[Any, Marks], Weight] = {(variables, marks): weight}
        refusals = []
        try:
            for part in compiled.rest:
                following: dict[tuple[Any, Marks], list[Weight]] = {}
                budget, most_left, previous = world.budget, 0, None
                for (values, before), share in states.items():
                    draws.pending = [((), share)]
                    while draws.pending:
                        draws.replay(*draws.pending.pop())
                        (world.used, world.noted), world.budget = before, budget
                        try:
                            result = part(world, *values)
                        except Refused as refused:
                            refusals.append((refused.with_traceback(None), draws.weight))
                            continue
                        finally:
                            draws.ran(budget - world.budget)
                        if compiled.filters and part is compiled.rest[-1]:
                            result = self._filtered(result)
                        following.setdefault((result, (world.used, world.noted)), []).append(draws.weight)
                        if len(following) > _MEASURE_EVERY:
                            self._weigh(len(following), result, previous)
                        most_left, previous = max(most_left, world.budget), result
                # The outcomes share one budget, which is the most that any of them has left.
                world.budget = most_left or budget
                states = {
                    state: shares[0] if len(shares) == 1 else total(shares)
                    for state, shares in following.items()
                }
        finally:
            world.used, world.noted = marks
        self._refusals += refusals
        return states


def _with_copies(items: Collection[T], world: FactoredWorld) -> Iterator[tuple[T, FactoredWorld]]:
    """Each item with a world of its own. The last gets the original."""
    for left, item in enumerate(items, 1 - len(items)):
        yield item, world.copy() if left else world
