"""Playing: each step turns one immutable `Position` into the next."""

import os
from dataclasses import dataclass, replace
from typing import Literal

from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, Refused
from petard.model.values import FrozenDict, Value
from petard.runtime.answers import Chooser, PromptedAnswers
from petard.runtime.engine import Step, carry_out
from petard.runtime.seeded import Counts, SeededDice
from petard.runtime.snapshot import Snapshot, snapshot
from petard.runtime.trace import Trace
from petard.runtime.world import World
from petard.scenario.cast import Cast, Question, evaluate
from petard.scenario.script import Script
from petard.scenario.steps import ScriptStep


@dataclass(frozen=True)
class Position:
    """An encounter between steps. `trace` and `warnings` are those of the step that led here."""

    cast: Cast
    state: Snapshot
    seed: int
    counts: Counts
    trace: Trace
    warnings: tuple[Diagnostic, ...] = ()

    @property
    def world(self) -> World:
        """A fresh copy each time, so changing it changes no position."""
        return self.state.world()

    def value(self, question: Question, this_step: bool = False) -> Value:
        """With `this_step`, `pipeline.value` looks only at the runs of the step that led here."""
        world = self.world
        world.noted = FrozenDict(None, self.trace.last.items()) if this_step else world.noted
        return evaluate(world, question)

    def take(self, step: Step, by_hand: bool = False) -> "Position":
        """Raises `Refused` or `InvalidContent`; with `by_hand`, `DieNeeded` for any die that is not given."""
        world = self.world
        world.code = world.code.for_play(step.traits)
        world.dice = dice = SeededDice(self.seed, self.counts, step.given, by_hand)
        world.trace = trace = Trace()
        carry_out(world, step)
        world.trace, world.noted = None, world.noted.updated(trace.last)
        unused = (*step.given.unused(world), *step.answers.unused(world))
        return Position(self.cast, snapshot(world, self.state), self.seed, dice.counts, trace, unused)


def opening_step(cast: Cast) -> Step:
    """Brings the clock from before the first round to the first piece's turn."""
    return Step(cast.program.rules.top.span, ("end_turn",), opens_play=True)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4)) % 1_000_000


def before_play(cast: Cast, seed: int | None) -> Position:
    seed = fresh_seed() if seed is None else seed
    return Position(cast, snapshot(cast.opening_world()), seed, {}, Trace())


def open_play(cast: Cast, seed: int | None) -> Position:
    return before_play(cast, seed).take(opening_step(cast))


@dataclass(frozen=True)
class Played:
    """What came of one step. `problems` has what the scenario did not expect; `reason` is a refusal's."""

    step: ScriptStep
    status: Literal["done", "skipped", "refused", "failed"]
    after: Position
    reason: str = ""
    problems: tuple[Diagnostic, ...] = ()

    @property
    def stops_play(self) -> bool:
        return self.status == "failed" or (self.status == "refused" and not self.step.should_be_refused)


def prompting(written: ScriptStep, chooser: Chooser) -> ScriptStep:
    """The step, to be played once, with `chooser` asked wherever it has no answer."""
    return replace(
        written, step=replace(written.step, answers=PromptedAnswers(written.step.answers, chooser))
    )


def play_step(before: Position, written: ScriptStep, by_hand: bool = False) -> Played:
    step, unchanged = written.step, replace(before, cast=written.cast, trace=Trace(), warnings=())
    try:
        if step.condition and not before.value(Question("", step.condition, step.span)):
            return Played(written, "skipped", unchanged)
        try:
            played = Played(written, "done", unchanged.take(step, by_hand))
        except Refused as refused:
            played = Played(written, "refused", unchanged, refused.reason)
            if not written.should_be_refused:
                return replace(played, problems=(_at_step(refused.diagnostics[0], written),))
        problems = [
            claim.failure(played.after.value(claim.question, this_step=True)) for claim in written.claims
        ]
    except InvalidContent as error:
        during = ("during this step", step.span)
        found = tuple(
            replace(one, related=(*one.related, during)) if one.code is not Code.BAD_DIE else one
            for one in error.diagnostics
        )
        return Played(written, "failed", unchanged, problems=found)
    if written.should_be_refused and played.status == "done":
        message = "This step should be refused, but the rules allow it."
        problems.append(
            Diagnostic(Code.NOT_REFUSED, message, step.span, "Remove `refused`, or add a `forbid`.")
        )
    return replace(played, problems=tuple(filter(None, problems)))


def _at_step(found: Diagnostic, written: ScriptStep) -> Diagnostic:
    span = written.step.span
    inside = found.span.source is span.source and span.start <= found.span.start < span.end
    related = () if inside else (("by this rule", found.span),)
    message = f"`{written.do}` is refused: {found.message}"
    return replace(found, message=message, span=found.span if inside else span, related=related)


@dataclass(frozen=True)
class Playthrough:
    """A scenario played to its end, or up to a step that failed or was refused unexpectedly."""

    script: Script
    opening: Position
    steps: tuple[Played, ...]
    problems: tuple[Diagnostic, ...]

    @property
    def end(self) -> Position:
        return self.steps[-1].after if self.steps else self.opening

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return (*self.script.warnings, *(one for played in self.steps for one in played.after.warnings))


def play(script: Script, seed: int | None = None) -> Playthrough:
    position = opening = open_play(script.opening, script.seed if seed is None else seed)
    steps: list[Played] = []
    problems: list[Diagnostic] = []
    for written in script.steps:
        steps.append(played := play_step(position, written))
        position = played.after
        problems += played.problems
        if played.stops_play:
            break
    else:
        for claim in script.expect:
            try:
                problems += filter(None, [claim.failure(position.value(claim.question))])
            except InvalidContent as error:
                problems += error.diagnostics
    return Playthrough(script, opening, tuple(steps), tuple(problems))
