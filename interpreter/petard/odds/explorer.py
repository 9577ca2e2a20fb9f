"""Takes a step in every way that the dice allow.

This mirrors `runtime.engine`, but each task turns one branch, a weight and a world, into a list of them. A task
owns the world that it is given and may change it; it makes copies only where the outcomes part.
"""

from collections.abc import Callable, Collection, Iterator
from typing import Any, TypeVar

from petard import limits
from petard.diagnostics import Refused, Unfit
from petard.model.values import Moment
from petard.odds.burial import Burial
from petard.odds.draws import Draws, TooMuchWork, Weight
from petard.odds.merging import Branch, folded, merged, total
from petard.odds.stages import Compiled, Stage
from petard.odds.uncertain import PossibleWorld, Split, Uncertain
from petard.runtime.clock import Advance, goal_of, next_run
from petard.runtime.effects import Outcome, apply
from petard.runtime.emitter import locate
from petard.runtime.engine import begin, too_deep
from petard.runtime.world import Run

# Bounds memory: exact odds stop at this many rows in all the worlds of one list.
_MOST_ROWS = 400_000

T = TypeVar("T")
# How far each list of given dice is used.
Used = tuple[int, ...]
Outcomes = dict[tuple[Outcome, Used], Weight]


class Explorer:
    """One step. Afterwards, `refused` has the weight with which it was refused for each reason."""

    def __init__(self, stage: Stage, draws: Draws, burial: Burial) -> None:
        self._stage, self._draws, self._burial = stage, draws, burial
        self.refused: dict[str, Weight] = {}
        self._refusals: list[tuple[str, Weight]] = []
        self._divided: set[str] = set()

    def take(self, branches: list[Branch]) -> list[Branch]:
        self._draws.given, branches = self._stage.step.given, self._condensed(branches)
        try:
            return self._bounded([after for weight, world in branches for after in self._step(weight, world)])
        except Unfit as unfit:
            raise locate(unfit, self._stage.step.span) from None

    def _step(self, weight: Weight, start: PossibleWorld) -> list[Branch]:
        step = self._stage.step
        start.code, start.used, start.naming = self._stage.code, (), None
        try:
            if step.condition and not start.code.program.function_for(step.condition)(start):
                return [(weight, start)]
        except Split as split:
            return self._parted(weight, start, split.piece, split.slot, self._step)
        self._refusals, self._divided = [], set()
        branches = [(weight, start.copy())]
        try:
            begin(branches[0][1], step)
        except Refused as refused:
            branches, self._refusals = [], [(refused.reason, weight)]
        for task in step.tasks:
            branches = (
                self._advance(task, branches) if isinstance(task, str) else self._each(task, branches, 0)
            )
        for _, world in branches:
            world.used = ()
        if not self._refusals:
            return branches
        # A refusal goes back to the start. If it depended on how an uncertain piece stood then, so does the start.
        unsure = [
            piece
            for piece, row in start.rows.items()
            if piece in self._divided and isinstance(row, Uncertain)
        ]
        if unsure and branches:
            return self._parted(weight, start, unsure[0], None, self._step)
        for reason, share in self._refusals:
            self.refused[reason] = self.refused.get(reason, 0) + share
        return [*branches, (total(share for _, share in self._refusals), start)]

    def _parted(
        self,
        weight: Weight,
        world: PossibleWorld,
        piece: str,
        slot: int | None,
        go_on: Callable[[Weight, PossibleWorld], list[Branch]],
    ) -> list[Branch]:
        after: list[Branch] = []
        for chance, part in world.divided(piece, slot):
            self._draws.effort(1 + len(part.rows) // 10)
            after += go_on(weight * chance, part)
            self._bounded(after)
        return after

    def _bounded(self, branches: list[Branch]) -> list[Branch]:
        if branches and self._draws.exact and len(branches) * (5 + len(branches[0][1].rows)) > _MOST_ROWS:
            raise TooMuchWork
        return branches

    def _each(self, run: Run, branches: list[Branch], depth: int) -> list[Branch]:
        after: list[Branch] = []
        for weight, world in branches:
            after += self._run(run, weight, world, depth)
            self._bounded(after)
        return merged(after) if len(after) > len(branches) > 1 else after

    def _advance(self, advance: Advance, branches: list[Branch]) -> list[Branch]:
        done: list[Branch] = []
        by_goal: dict[Moment, list[Branch]] = {}
        for branch in branches:
            by_goal.setdefault(goal_of(branch[1], advance), []).append(branch)
        for goal, going in by_goal.items():
            while going:
                after: list[Branch] = []
                for weight, world in going:
                    if run := next_run(world, advance, goal):
                        after += self._run(run, weight, world, 0)
                        self._bounded(after)
                    else:
                        done.append((weight, world))
                # Merging pays only if there is more to come.
                more = after and (after[0][1].queue or (advance != "settle" and after[0][1].agenda))
                going = self._condensed(after) if more and len(after) > len(going) else after
            self._bounded(done)
        return done

    def _condensed(self, branches: list[Branch]) -> list[Branch]:
        if len(branches) == 1:
            return branches
        for _, world in branches:
            self._burial.bury(world)
        return merged(branches)

    def _run(self, run: Run, weight: Weight, world: PossibleWorld, depth: int) -> list[Branch]:
        compiled = self._stage[run[0]]
        if compiled.idle and compiled.idle(run[1]):
            return [(weight, world)]
        self._draws.effort(1)
        if depth > limits.RUN_DEPTH:
            raise too_deep(run)
        try:
            result = compiled.first(world, *run[1])
            if result is None:
                return [(weight, world)]
            if not compiled.rest:
                if compiled.filters:
                    result = self._filtered(result)
                runs = apply(world, result)
                return self._started(runs, weight, world, depth) if runs else [(weight, world)]
            outcomes = self._outcomes(compiled, result, weight, world)
        except Refused as refused:
            self._refusals.append((refused.reason, weight))
            return []
        except Split as split:
            self._divided.add(split.piece)
            after = self._parted(
                weight, world, split.piece, split.slot, lambda w, part: self._run(run, w, part, depth)
            )
        else:
            after = self._applied(outcomes, world, depth)
        if len(after) > 1 and self._draws.exact:
            return folded(after, None if compiled.target is None else run[1][compiled.target])
        return after

    def _filtered(self, outcome: Outcome) -> Outcome:
        return tuple(filter(self._stage.slice.keeps, outcome[0])), outcome[1], outcome[2]

    def _applied(self, outcomes: Outcomes, world: PossibleWorld, depth: int) -> list[Branch]:
        """Outcomes often differ only in the runs that they start, and then their effects are applied once."""
        alike: dict[tuple[Outcome, Used], list[tuple[tuple[Run, ...], Weight]]] = {}
        for ((writes, events, runs), used), share in outcomes.items():
            alike.setdefault(((writes, events, ()), used), []).append((runs, share))
        after: list[Branch] = []
        for ((effects, used), starts), changed in _with_copies(alike.items(), world):
            changed.used = used
            apply(changed, effects)
            for (runs, share), twin in _with_copies(starts, changed):
                after += self._started(runs, share, twin, depth)
                self._bounded(after)
        return after

    def _started(
        self, runs: tuple[Run, ...], weight: Weight, world: PossibleWorld, depth: int
    ) -> list[Branch]:
        """Neither `Split` nor `Refused` comes out of here: each run deals with its own."""
        branches = [(weight, world)]
        for child in runs:
            branches = (
                self._run(child, *branches[0], depth + 1)
                if len(branches) == 1
                else self._each(child, branches, depth + 1)
            )
        return branches

    def _outcomes(
        self, compiled: Compiled, variables: tuple[object, ...], weight: Weight, world: PossibleWorld
    ) -> Outcomes:
        """Runs the parts that roll. Between them, sequences of dice that left the same variables are merged."""
        draws, used, budget = self._draws, world.used, world.budget
        states: dict[tuple[Any, Used], Weight] = {(variables, used): weight}
        refusals = []
        try:
            for part in compiled.rest:
                following: dict[tuple[Any, Used], list[Weight]] = {}
                for (values, position), share in states.items():
                    draws.pending = [((), share)]
                    while draws.pending:
                        draws.replay(*draws.pending.pop())
                        draws.effort(1)
                        world.used, world.budget = position, budget
                        try:
                            result = part(world, *values)
                        except Refused as refused:
                            refusals.append((refused.reason, draws.weight))
                            continue
                        if compiled.filters and part is compiled.rest[-1]:
                            result = self._filtered(result)
                        following.setdefault((result, world.used), []).append(draws.weight)
                states = {
                    state: shares[0] if len(shares) == 1 else total(shares)
                    for state, shares in following.items()
                }
        finally:
            world.used = used
        self._refusals += refusals
        return states


def _with_copies(items: Collection[T], world: PossibleWorld) -> Iterator[tuple[T, PossibleWorld]]:
    """Each item with a world of its own. The last gets the original."""
    for left, item in enumerate(items, 1 - len(items)):
        yield item, world.copy() if left else world
