"""One walk from the start to the questions, exact or sampled, with its result as plain data."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from petard.diagnostics import Unfit
from petard.model.showing import show, to_plain
from petard.model.types import TILE, is_ordered, present
from petard.model.values import Value
from petard.odds.draws import Draws, Weight
from petard.odds.evaluation import Evaluator
from petard.odds.explorer import Explorer
from petard.odds.merging import Branch, total
from petard.odds.stages import Course, course_of
from petard.odds.uncertain import PossibleWorld
from petard.runtime.emitter import locate
from petard.runtime.engine import Step
from petard.runtime.world import World
from petard.scenario.cast import Question


class Count(NamedTuple):
    """One value of a question. `rank` sorts the values."""

    rank: tuple[Any, ...]
    value: Any
    weight: Weight


class Tally(NamedTuple):
    """For each question its values, by their text; and the weight of each refusal, by step and reason."""

    counts: list[dict[str, Count]]
    refused: dict[tuple[int, str], Weight]

    def add(self, other: "Tally") -> None:
        for counts, more in zip(self.counts, other.counts, strict=True):
            for text, count in more.items():
                counts[text] = (
                    count._replace(weight=count.weight + counts[text].weight) if text in counts else count
                )
        for refusal, weight in other.refused.items():
            self.refused[refusal] = self.refused.get(refusal, 0) + weight


class Inquiry:
    """Questions about what some steps lead to, from one world."""

    def __init__(self, start: World, steps: Sequence[Step], questions: Sequence[Question]) -> None:
        self.start, self.questions = start, questions
        self._course: Course = course_of(start.code, steps, questions)

    def walk(self, weight: Weight, draws: Draws) -> Tally:
        world = self.start.copy_as(PossibleWorld)
        world.dice, world.trace = draws, None
        world.noted = {
            hook: value for hook, value in world.noted.items() if hook in self._course.facts.watched
        }
        branches: list[Branch] = [(weight, world)]
        refused: dict[tuple[int, str], Weight] = {}
        for at, stage in enumerate(self._course.stages):
            explorer = Explorer(stage, draws, self._course.burial)
            branches = explorer.take(branches)
            refused |= {(at, reason): share for reason, share in explorer.refused.items()}
        for _, world in branches:
            world.code = self._course.code
        return Tally([_counts(question, branches, draws) for question in self.questions], refused)


def _counts(question: Question, branches: list[Branch], draws: Draws) -> dict[str, Count]:
    evaluator, type_ = Evaluator(draws), question.expression.type
    shares: dict[Value, list[Weight]] = {}
    try:
        for weight, world in branches:
            weights = evaluator.spread(question.expression, world, {}).weights
            whole = sum(weights.values()) * weight.denominator
            for value, part in weights.items():
                shares.setdefault(value, []).append(
                    Fraction(part * weight.numerator, whole) if len(weights) > 1 else weight
                )
    except Unfit as unfit:
        raise locate(unfit, question.span) from None
    sortable = is_ordered(present(type_)) or present(type_) is TILE
    counts: dict[str, Count] = {}
    for value, several in shares.items():
        text = show(value, type_)
        rank = (
            (1,)
            if value is None
            else (0, int(value) if isinstance(value, int) else value)
            if sortable
            else (0, text)
        )
        counts[text] = Count(
            rank, to_plain(value, type_), total([*several, counts[text].weight if text in counts else 0])
        )
    return counts
