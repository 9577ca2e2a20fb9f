"""Dice for odds: each roll is one draw from its whole distribution, and the weight of a branch is shared out.

A function that rolls is run once for each sequence of draws. The first run takes the first outcome of each draw
that it meets and notes the others; each later run replays one noted sequence and goes on from there.
"""

import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import lcm
from typing import Any, Self, TypeVar

from petard.diagnostics import Refused
from petard.dice.distribution import Weights, distribution, effort, tractable
from petard.dice.notation import Dice, pool_of
from petard.dice.pools import Sides
from petard.dice.rolling import Style, kept, roll_faces
from petard.model.operation import Fold
from petard.model.values import Value
from petard.runtime.given import GivenDice
from petard.runtime.seeded import never_accepted
from petard.runtime.world import Accept, Site, World

# A Fraction when the odds are exact, and a count of samples otherwise; or either as something `Carried`.
Weight = Any
Shares = Iterable[tuple[Any, Weight]]

_HEARTBEAT = 2_000
_SPENT_IN_A_RUN = 250
# So many items tell what the rest will cost, within this many times.
_ENOUGH_TO_JUDGE, _MARGIN = 4, 2

T = TypeVar("T")


class TooMuchWork(Exception):
    """Exact odds would pass their budget, or a walk would hold too much in memory."""


class Carried(ABC):
    """A weight that carries values with it, as those of `loads.py` do."""

    @property
    @abstractmethod
    def mass(self) -> Weight:
        """As a plain weight."""

    @abstractmethod
    def shared(self, chances: Sequence[Fraction]) -> Sequence["Self | None"]:
        """Its part for each of chances that add up to 1, or None where that gets nothing."""

    @abstractmethod
    def joined(self, weights: Sequence[Self]) -> Self:
        """The total of `weights`, of which this is one."""


class Draws:
    """Shares a chance among all the outcomes of a draw. `budget` bounds the work; `beat` is told of it.

    One that `foresees` gives up as soon as the work looks far past the budget.
    """

    exact = True

    def __init__(self, budget: float, beat: Callable[[int], None], foresees: bool = False) -> None:
        self.given, self._foresees = GivenDice(), foresees
        self.weight: Weight = 1
        self.pending: list[tuple[tuple[int, ...], Weight]] = []
        self.work = 0
        self._budget, self._beat, self._next_beat = budget, beat, 0
        self._drawn: list[Any] = []
        self._at = 0

    def unbounded(self) -> "Draws":
        return Draws(float("inf"), self._beat)

    def effort(self, work: int) -> None:
        self.work += work
        if self.work > self._next_beat:
            self._take_stock()

    def ran(self, spent: int) -> None:
        """Counts a run that spent this much of its step's budget. One with long loops counts as several."""
        self.work += 1 + spent // _SPENT_IN_A_RUN
        if self.work > self._next_beat:
            self._take_stock()

    def _take_stock(self) -> None:
        if self.work > self._budget:
            raise TooMuchWork
        self._next_beat = int(min(self.work + _HEARTBEAT, self._budget))
        self._beat(self.work)

    def each(self, items: Collection[T]) -> Iterator[T]:
        """Items whose work is much alike."""
        began = self.work
        for done, item in enumerate(items):
            if self._foresees and done >= _ENOUGH_TO_JUDGE:
                foreseen = (self.work - began) * (len(items) - done) // done
                if foreseen > _MARGIN * self._budget:
                    raise TooMuchWork
            yield item

    def replay(self, drawn: tuple[int, ...], weight: Weight) -> None:
        self._drawn, self._at, self.weight = list(drawn), 0, weight

    def roll(self, world: World, site: Site, dice: Dice, target: Value, style: Style, accept: Accept) -> int:
        while self.given.values and self.given.waiting(world, site, target) is not None and dice.pools:
            result = self.given.roll(world, site, dice, target, style, self._other_die).result
            if not accept or accept(result):
                return result
        return self._draw(dice, style, accept)

    def _other_die(self, sides: Sides, _so_far: int) -> int:
        return sides[self._draw(pool_of(1, len(sides)), Style(), None) - 1]

    def _draw(self, dice: Dice, style: Style, accept: Accept) -> int:
        if self._at == len(self._drawn):
            self._branch(self._shares(dice, style, accept))
        self._at += 1
        result: int = self._drawn[self._at - 1]
        return result

    def _branch(self, shares: Shares) -> None:
        before = tuple(self._drawn)
        (first, self.weight), *rest = shares
        self.pending += [((*before, result), weight) for result, weight in reversed(rest)]
        self._drawn.append(first)

    def folded(self, world: World, fold: Fold, term: Callable[[Any], Value], items: Sequence[Any]) -> Value:
        """Terms that roll dice of their own are independent, so their total is one draw and not a draw for each."""
        if self._at == len(self._drawn):
            # Terms that use up given dice or answers depend on each other.
            is_independent = self.exact and not self.given.values and not world.used
            chances = self._total_of(world, fold, term, items) if is_independent else None
            self._branch(
                [((one,), self.weight * chance) for one, chance in chances.items()]
                if chances
                else [((), self.weight)]
            )
        self._at += 1
        drawn: tuple[Value, ...] = self._drawn[self._at - 1]
        return drawn[0] if drawn else World.folded(world, fold, term, items)

    def _total_of(
        self, world: World, fold: Fold, term: Callable[[Any], Value], items: Sequence[Any]
    ) -> dict[Value, Fraction] | None:
        """None if a term may refuse the step, or leaves a mark on the world."""
        outside, noted, budget = (self.pending, self._drawn, self._at, self.weight), world.noted, world.budget
        totals: dict[Value, int] = {fold.empty: 1}
        try:
            for item in items:
                chances: dict[Value, Weight] = {}
                self.pending, left = [((), 1)], world.budget
                while self.pending:
                    self.replay(*self.pending.pop())
                    world.budget = left
                    value = term(item)
                    self.ran(left - world.budget)
                    chances[value] = chances.get(value, 0) + self.weight
                    if world.noted is not noted:
                        raise Refused
                self.effort(len(totals) * len(chances) // 30)
                common = lcm(*(chance.denominator for chance in chances.values()))
                totals = combined(
                    totals, {one: int(chance * common) for one, chance in chances.items()}, fold.combine
                )
        except Refused:
            world.budget = budget
            return None
        finally:
            (self.pending, self._drawn, self._at, self.weight), world.noted = outside, noted
        whole = sum(totals.values())
        return {one: Fraction(weight, whole) for one, weight in totals.items()}

    def _shares(self, dice: Dice, style: Style, accept: Accept) -> Shares:
        if not tractable(dice):
            raise TooMuchWork
        weights = _accepted(dice, style, accept)
        self.effort(len(weights) // 4 + effort(dice) // 10_000)
        top, bottom = self.weight.numerator, self.weight.denominator * sum(weights.values())
        return [(result, Fraction(top * weight, bottom)) for result, weight in weights.items()]


class SampledDraws(Draws):
    """Shares a number of samples among the outcomes of a draw, at random."""

    exact = False

    def __init__(self, rng: random.Random, beat: Callable[[int], None]) -> None:
        super().__init__(float("inf"), beat)
        self._rng = rng

    def _shares(self, dice: Dice, style: Style, accept: Accept) -> Shares:
        if not tractable(dice):
            return Counter(self._by_faces(dice, style, accept) for _ in range(self.weight)).items()
        results, bounds = _cumulative(_accepted(dice, style, accept)) if accept else _table(dice, style)
        drawn = self._rng.choices(results, cum_weights=bounds, k=self.weight)
        return Counter(drawn).items() if self.weight > 1 else [(drawn[0], 1)]

    def _by_faces(self, dice: Dice, style: Style, accept: Accept) -> int:
        for _ in range(_MOST_TRIES):
            self.effort(dice.number // 10)
            result = kept(roll_faces(dice, style, self._rng.choice), style) + dice.constant
            if not accept or accept(result):
                return result
        raise never_accepted(dice)


_MOST_TRIES = 1_000


def combined(
    left: dict[Value, int], right: dict[Value, int], combine: Callable[[Value, Value], Value]
) -> dict[Value, int]:
    """The weights of a function of two independent values."""
    weights: dict[Value, int] = {}
    for b, b_weight in right.items():
        for a, a_weight in left.items():
            value = combine(a, b)
            weights[value] = weights.get(value, 0) + a_weight * b_weight
    return weights


def _accepted(dice: Dice, style: Style, accept: Accept) -> Weights:
    weights = distribution(dice, style)
    if accept and not (weights := {result: weight for result, weight in weights.items() if accept(result)}):
        raise never_accepted(dice)
    return weights


@lru_cache(maxsize=256)
def _table(dice: Dice, style: Style) -> tuple[list[int], list[float]]:
    return _cumulative(distribution(dice, style))


def _cumulative(weights: Weights) -> tuple[list[int], list[float]]:
    total = sum(weights.values())
    return list(weights), [below / total for below in accumulate(weights.values())]
