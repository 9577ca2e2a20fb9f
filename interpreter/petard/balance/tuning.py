"""The values of one field that give an entry a wanted score on a test range."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from petard import limits
from petard.balance.altering import Altered
from petard.balance.dice_shapes import is_ordinary, shapes_near, with_mean
from petard.balance.scoring import Scorer, Unusable, label_of, mean_of
from petard.balance.search import Bounds, nearest_zero
from petard.codes import Code
from petard.diagnostics import Problems, Unfit, invalid
from petard.dice.distribution import mean
from petard.dice.notation import Dice
from petard.dice.words import spelled
from petard.model.former_names import warn_if_former
from petard.model.showing import Plain, show, to_json
from petard.model.types import BOOL, DICE, INT, NUMERIC, PERCENT, Field, Kind, describe, present
from petard.model.values import Entry, Value, as_number, entries_of
from petard.names import choose_from, suggest
from petard.numbers import Number, parse_typed_number, tidy
from petard.odds.answers import Effort
from petard.odds.results import Answer, Odds
from petard.project.library import argument, value_of
from petard.project.saving import Declined
from petard.syntax.tree import Name

# A score that is within this share of the wanted one has got there.
NEAR_ENOUGH = Fraction(5, 100)
_MOST_SUGGESTIONS = 5
# In steps of a field that has no bounds of its own.
_FURTHEST = 2**20
# Only for the progress bar.
_USUAL_TRIES = 30


class Goal(NamedTuple):
    """`like` names the entry whose score it is, and `odds` are that entry's; a stated figure has neither."""

    score: Fraction
    like: str | None = None
    odds: Odds | None = None


@dataclass(frozen=True, slots=True)
class Tried:
    """`value` is JSON data, and `text` is what an author would write."""

    value: Plain
    text: str
    odds: Odds

    @property
    def score(self) -> Answer:
        return self.odds.answers[0]


@dataclass(frozen=True, slots=True)
class Tuning:
    """`tried` runs from the least value to the greatest. `now` is None if the entry has no score as it stands.

    Unless the goal is `reached`, the suggestions are only the nearest; there are none if the field changes nothing.
    """

    title: str
    entry: str
    field: str
    goal: Goal
    now: Tried | None
    reached: bool
    suggestions: tuple[Tried, ...]
    tried: tuple[Tried, ...]


def tunable(kind: Kind) -> list[Field]:
    return [field for field in kind.declared if present(field.type) in (*NUMERIC, DICE)]


def entry_named(scorer: Scorer, text: str, problems: Problems | None = None) -> Entry:
    name, entries = Name(argument(text), text), entries_of(scorer.kind)
    if found := entries.find(name, scorer.rules.top):
        return warn_if_former(entries, name, found, problems or Problems())
    hint = suggest(text, map(label_of, entries))
    if not scorer.options.packs:
        hint += " If it is in a pack of yours, add `--pack` and its path."
    raise invalid(Code.UNKNOWN_NAME, name.span, f"There is no {scorer.kind.name} `{text}`.", hint)


def field_named(scorer: Scorer, text: str) -> Field:
    kind = scorer.kind
    field = kind.fields.need(Name(argument(text), text), scorer.rules.top, "field")
    if field not in tunable(kind):
        others = choose_from([kind.fields.label(one) for one in tunable(kind)])
        raise Declined(
            f"Only a number or dice can be tuned, and `{text}` is {describe(field.type)}. {others}"
        )
    if scorer.is_set(name := f"{scorer.range.on_trial.name}.{field.name}"):
        raise Declined(f"`{name}` cannot be both set and tuned. Leave out its --set.")
    return field


def stated_figure(scorer: Scorer, text: str) -> Fraction:
    is_share = present(scorer.question.expression.type) in (BOOL, PERCENT)
    hint = f"Give a figure for `{scorer.question.text}`, such as {'40%' if is_share else '12.5'}."
    try:
        number = parse_typed_number(text)
    except Unfit as unfit:
        raise Declined(f"{unfit.message} {unfit.hint}") from None
    if number is None or not -limits.NUMBER <= number <= limits.NUMBER:
        raise Declined(f"`{text[:60]}` is not a figure that a score could have. {hint}")
    if is_share and not -1 <= number <= 1 and "%" not in text:
        raise Declined(f"`{text}` needs a % sign. {hint}")
    return Fraction(number)


def tune(scorer: Scorer, entry: Entry, field: Field, wanted: Entry | Fraction, effort: Effort) -> Tuning:
    """`wanted` is a score, or an entry that has it. Raises `Declined` if either entry cannot be used on the range."""
    goal = _goal(scorer, wanted, effort.share(0, _USUAL_TRIES))
    altered, written = Altered(scorer, entry, field, effort.share(1, _USUAL_TRIES)), value_of(entry, field)
    tries = _Tries(altered, goal, effort)
    if altered.as_written and written is not None:
        tries.odds[written] = altered.as_written
    if present(field.type) is DICE:
        values = _dice_to_suggest(tries, written if isinstance(written, Dice) else Dice())
    else:
        values = _numbers_to_suggest(tries, field, as_number(written or 0))
    if not values:
        raise Declined(f"{label_of(entry)} cannot be used on this range. {tries.objection}")

    def described(value: Value, odds: Odds) -> Tried:
        if isinstance(value, Dice):
            return Tried(spelled(value), spelled(value), odds)
        return Tried(to_json(value, field.type), show(value, field.type), odds)

    near = [value for value in values if tries.is_near(value)]
    changes_anything = len({tries.miss(value) for value in tries.odds}) > 1
    suggested = near[:_MOST_SUGGESTIONS] or (values[:2] if changes_anything else [])
    return Tuning(
        scorer.range.document.title,
        label_of(entry),
        entry.kind.fields.label(field),
        goal,
        described(written, altered.as_written) if altered.as_written else None,
        bool(near),
        tuple(described(value, tries.odds[value]) for value in suggested),
        tuple(described(value, tries.odds[value]) for value in sorted(tries.odds, key=_size)),
    )


def _goal(scorer: Scorer, wanted: Entry | Fraction, effort: Effort) -> Goal:
    if isinstance(wanted, Fraction):
        return Goal(wanted)
    name = label_of(wanted)
    try:
        odds = scorer.odds(scorer.script(name), effort)
    except Unusable as why:
        raise Declined(
            f"{name} has no score to match on this range. {why} Try another entry or range."
        ) from None
    return Goal(mean_of(odds.answers[0]), name, odds)


def _size(value: Value) -> Number:
    return mean(value) if isinstance(value, Dice) else as_number(value)


class _Tries:
    """The odds of each value that has been tried and has a score; and the `objection` to the first that has none."""

    def __init__(self, altered: Altered, goal: Goal, effort: Effort) -> None:
        self._altered, self._goal, self._effort = altered, goal, effort
        self.odds: dict[Value, Odds] = {}
        self.objection = ""

    def miss(self, value: Value) -> Fraction | None:
        if value not in self.odds:
            effort = self._effort.share(min(len(self.odds) + 2, _USUAL_TRIES - 1), _USUAL_TRIES)
            try:
                self.odds[value] = self._altered.odds(value, effort)
            except Unusable as why:
                self.objection = self.objection or str(why)
                return None
        return mean_of(self.odds[value].answers[0]) - self._goal.score

    def gap(self, value: Value) -> Fraction:
        """For a value that has a score."""
        return abs(mean_of(self.odds[value].answers[0]) - self._goal.score)

    def is_near(self, value: Value) -> bool:
        return value in self.odds and self.gap(value) <= NEAR_ENOUGH * abs(self._goal.score)

    def best_along(self, value_at: Callable[[int], Value], bounds: Bounds) -> Value:
        """None if no value has a score."""
        found = nearest_zero(lambda at: self.miss(value_at(at)), bounds)
        return None if found is None else value_at(found)


def _numbers_to_suggest(tries: _Tries, field: Field, written: Number) -> list[Value]:
    """Nearest first. Of values that score alike, only the least change is worth suggesting."""
    type_ = present(field.type)
    step = Fraction(1, 1 if type_ is INT else 100 if type_ is PERCENT or -1 < written < 1 else 10)
    start = round(written / step)
    low = start - _FURTHEST if field.low is None else ceil(field.low / step)
    high = start + _FURTHEST if field.high is None else floor(field.high / step)
    reach = max(2 * abs(start), 100 if type_ is PERCENT else round(16 / step))
    tries.best_along(lambda at: tidy(at * step), Bounds(start, low, high, reach))
    by_score: dict[Fraction | None, Value] = {}
    for value in sorted(tries.odds, key=lambda value: (tries.gap(value), abs(_size(value) - written))):
        by_score.setdefault(tries.miss(value), value)
    return list(by_score.values())


def _dice_to_suggest(tries: _Tries, written: Dice) -> list[Value]:
    """Nearest first. The author's shape is scaled to find the mean; then each shape near it gets a constant."""
    start = round(mean(written))
    bounds = Bounds(start, min(start, 1 if written.pools else 0), max(8 * start, 100), max(2 * start, 16))
    scaled = tries.best_along(lambda at: written if at == start else with_mean(written, Fraction(at)), bounds)
    if not isinstance(scaled, Dice):
        return []
    found = [_with_best_constant(tries, shape) for shape in shapes_near(written, mean(scaled))]
    ordinary = [dice for dice in found if isinstance(dice, Dice) and is_ordinary(dice, written)]
    # Among equals, what the author wrote comes first.
    own = [written] if tries.is_near(written) else []
    values: list[Value] = [*dict.fromkeys([*own, *ordinary, scaled])]
    return sorted(values, key=tries.gap)


def _with_best_constant(tries: _Tries, shape: Dice) -> Value:
    bounds = Bounds(shape.constant, shape.constant - 8, shape.constant + 8, reach=1)
    return tries.best_along(lambda constant: shape._replace(constant=constant), bounds)
