"""Plays the page's scenario. Unlike `petard run`, it goes on past a step that no longer works."""

from collections.abc import Sequence as Several
from dataclasses import dataclass, replace

from petard import limits
from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, Problems, invalid, past_limit
from petard.loading.shelf import Shelf
from petard.packs.nodes import Mapping, Node, Sequence, items_of, pairs_of
from petard.packs.plain_data import from_data
from petard.packs.schema import shipped_schema
from petard.runtime.given import GivenDice
from petard.runtime.seeded import DieNeeded
from petard.runtime.trace import Trace
from petard.scenario.cast import Cast
from petard.scenario.document import Document, filled
from petard.scenario.play import Position, open_play, play_step, prompting
from petard.scenario.script import opening_script
from petard.scenario.steps import ScriptStep, read_step
from petard.service.choices import ChoiceNeeded, choice_json, stop_to_ask
from petard.service.documents import Data
from petard.service.kept_dice import KeptDice, NotedDice
from petard.service.rolls import KeptRoll, as_dice, repeats


@dataclass(frozen=True)
class ReplayedStep:
    """What came of a step. One that is `broken` would stop `petard run`; here it just changes nothing.

    `rolls` is None if they cannot be known yet. `new_dice` is what the step's `dice` must become to give those rolls,
    or None if they already do.
    """

    written: Node
    status: str
    after: Position
    broken: bool = False
    reason: str = ""
    problems: tuple[Diagnostic, ...] = ()
    rolls: list[KeptRoll] | None = None
    new_dice: Data | None = None


@dataclass
class Waiting(Exception):
    """Play has stopped for a die from the table. If the step has `rolls`, it belongs in the one at `index`."""

    die: DieNeeded
    rolls: list[KeptRoll] | None = None
    index: int | None = None


@dataclass(frozen=True)
class Replay:
    """With `waiting` or `choice`, play has stopped at the step after `outcomes`."""

    opening: Position
    outcomes: tuple[ReplayedStep, ...]
    warnings: tuple[Diagnostic, ...]
    waiting: Waiting | None = None
    choice: Data | None = None

    def after(self, count: int | None) -> Position:
        done = self.outcomes[:count]
        return done[-1].after if done else self.opening


def written_steps(document: Document) -> tuple[Node, ...]:
    """With the scenario's inputs filled in."""
    assert isinstance(document.root, Mapping)
    problems = Problems()
    root, _ = filled(document.root, (), problems)
    problems.stop_on_errors()
    steps = items_of(listed := root.get("steps"))
    if listed and not isinstance(listed, Sequence):
        raise invalid(Code.BAD_VALUE, listed.span, "`steps` takes a list.", "Start each step with `- do:`.")
    if len(steps) > limits.STEPS:
        raise past_limit("steps", limits.STEPS, "Split the scenario.").at(steps[limits.STEPS].span)
    return steps


def checked_step(cast: Cast, written: Node) -> ScriptStep:
    problems = Problems()
    with problems.collecting():
        problems.add(*shipped_schema("scenario").part("step").mistakes(written, "a step"))
        problems.stop_on_errors()
        assert isinstance(written, Mapping)
        step = read_step(cast, written.without("expect"), problems)
    problems.stop_on_errors()
    return step


def replay(
    document: Document,
    shelf: Shelf,
    *,
    count: int | None = None,
    by_hand_from: int | None = None,
    rolls: Several[list[KeptRoll] | None] = (),
    ask_in: Several[object] = (),
) -> Replay:
    """The first `count` steps. Where `rolls` has a list for a step, that stands in for its `dice`.

    The steps whose indexes are in `ask_in` stop at a choice for which they have no answer.
    """
    script = opening_script(document, shelf)
    position = opening = open_play(script.opening, script.seed)
    outcomes: list[ReplayedStep] = []
    for at, written in enumerate(written_steps(document)[:count]):
        by_hand, kept = (
            by_hand_from is not None and at >= by_hand_from,
            rolls[at] if at < len(rolls) else None,
        )
        try:
            if kept is None or not isinstance(written, Mapping):
                outcomes.append(_as_written(position, written, by_hand, at in ask_in))
            else:
                outcomes.append(_with_rolls(position, written, kept, by_hand, at in ask_in))
        except Waiting as waiting:
            return Replay(opening, tuple(outcomes), script.warnings, waiting)
        except ChoiceNeeded as needed:
            return Replay(opening, tuple(outcomes), script.warnings, choice=choice_json(needed.prompt, at))
        position = outcomes[-1].after
    return Replay(opening, tuple(outcomes), script.warnings)


def _as_written(position: Position, written: Node, by_hand: bool = False, asks: bool = False) -> ReplayedStep:
    try:
        step = checked_step(position.cast, written)
    except InvalidContent as error:
        return _unreadable(position, written, error)
    noting = NotedDice(step)
    try:
        outcome = _played(position, step, noting, by_hand, asks)
    except DieNeeded as die:
        raise Waiting(die) from None
    return replace(outcome, written=written, rolls=None if outcome.broken else noting.rolls())


def _with_rolls(
    position: Position, written: Mapping, kept: list[KeptRoll], by_hand: bool, asks: bool
) -> ReplayedStep:
    """Whatever it gives is what the step itself gives, with its `dice` or with `new_dice`, as in `petard run`."""
    if repeats((outcome := _as_written(position, written)).rolls, kept):
        # Only now is it known that the dice before any choice are the kept ones.
        if asks and (outcome.after.trace.asked or outcome.status == "refused"):
            _as_written(position, written, asks=True)
        return replace(outcome, rolls=kept)
    try:
        step = checked_step(position.cast, written.without("dice"))
    except InvalidContent as error:
        return replace(_unreadable(position, written, error), rolls=kept)
    keeping = KeptDice(step, kept)
    try:
        outcome = _played(position, step, keeping, by_hand, asks)
    except DieNeeded as die:
        raise Waiting(die, keeping.rolls(), keeping.latest) from None
    if outcome.broken:
        return replace(outcome, written=written, rolls=kept)
    rolls = keeping.rolls()
    # The machine's dice are written out only if the seed no longer gives them.
    for dice in (as_dice(rolls, only_table=True), as_dice(rolls)):
        pairs = pairs_of(from_data("<dice>", {"dice": dice}, Problems()))
        outcome = _as_written(position, Mapping(written.span, (*written.without("dice").pairs, *pairs)))
        if repeats(outcome.rolls, rolls):
            break
    return replace(outcome, rolls=rolls, new_dice=dice)


def _unreadable(position: Position, written: Node, error: InvalidContent) -> ReplayedStep:
    unchanged = replace(position, trace=Trace(), warnings=())
    return ReplayedStep(written, "failed", unchanged, True, problems=error.diagnostics)


def _played(position: Position, step: ScriptStep, dice: GivenDice, by_hand: bool, asks: bool) -> ReplayedStep:
    step = prompting(step, stop_to_ask) if asks else step
    played = play_step(position, replace(step, step=replace(step.step, given=dice)), by_hand)
    return ReplayedStep(
        step.written, played.status, played.after, bool(played.problems), played.reason, played.problems
    )
