"""The means of some questions after each of many steps that might be taken next from one position.

Steps that differ only in their arguments share their sliced rules, and what has been worked out for the steps that
follow. So where two throws may land on one tile, what goes off there is worked out once.
"""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from petard.odds import answers
from petard.odds.draws import Draws, TooMuchWork
from petard.odds.sampling import Progress
from petard.odds.tally import Inquiry
from petard.runtime.engine import Step
from petard.scenario.cast import Question
from petard.scenario.play import Position
from petard.scenario.steps import ScriptStep

_MOST_SHAPES = 4


class Forecast(NamedTuple):
    """`refusal` is why the step is always refused, if it is. `samples` is None if every mean is exact."""

    means: list[Fraction]
    refusal: str | None
    samples: int | None


class Forecaster:
    """`then` are the steps that follow whichever is tried."""

    def __init__(self, position: Position, then: Sequence[ScriptStep], questions: Sequence[Question]) -> None:
        self.position, self._then, self._questions = position, then, questions
        self._inquiries: dict[object, Inquiry] = {}

    def forecast(self, step: ScriptStep, samples: int | None, progress: Progress) -> Forecast:
        steps = [step, *self._then]
        inquiry = self._inquiry([one.step for one in steps])
        with suppress(TooMuchWork):
            if not samples and inquiry.has_linear_questions:
                budget = answers.BUDGET
                means, refused = inquiry.means(
                    Draws(budget, lambda work: progress(work, budget), foresees=True)
                )
                return Forecast(
                    means, _always(step, {why: refused[at, why] for at, why in refused if not at}), None
                )
        found = answers.odds_from(self.position, steps, self._questions, samples=samples, progress=progress)
        refusal = found.reasons[1] if found.refused.get(1) == 1 else None
        return Forecast([answer.mean or Fraction() for answer in found.answers], refusal, found.samples)

    def _inquiry(self, steps: list[Step]) -> Inquiry:
        first = steps[0]
        tasks = tuple(task if isinstance(task, str) else task[0] for task in first.tasks)
        shape = tasks, frozenset(first.traits), first.given.values, first.answers.values, first.condition
        if not (inquiry := self._inquiries.get(shape)):
            inquiry = Inquiry(self.position.cast.program, self.position.world, steps, self._questions)
            self._inquiries = dict(list(self._inquiries.items())[1 - _MOST_SHAPES :]) | {shape: inquiry}
        return inquiry.with_steps(steps)


def _always(step: ScriptStep, chances: dict[str, Fraction]) -> str | None:
    """The likeliest reason."""
    if step.should_be_refused or sum(chances.values()) != 1:
        return None
    return max(chances, key=lambda reason: (chances[reason], reason))
