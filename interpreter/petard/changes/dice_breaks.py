"""What becomes of the dice in saved play, which are keyed by the name of the value that rolls them.

A face or a total that the dice cannot give is rejected. A die that is not given is rolled from the seed, and a spare
face earns a warning. So dice that only gain faces, or get another constant, take all that was saved.
"""

from collections.abc import Iterator
from typing import NamedTuple

from petard.changes.break_warning import break_at
from petard.changes.items import Item
from petard.codes import Code
from petard.compiler.program import keyed_parts
from petard.diagnostics import Diagnostic
from petard.dice.distribution import highest, lowest
from petard.dice.notation import Dice, pools_in
from petard.dice.pools import Sides
from petard.model import ir
from petard.model.rules import Pipeline
from petard.names import key


class Misfit(NamedTuple):
    """How saved dice fare on other dice. Unless it `loses_faces`, each saved face is still taken or passed over."""

    words: str
    loses_faces: bool


def misfit(old: Dice, new: Dice) -> Misfit | None:
    before, after = _each_die(old), _each_die(new)
    for was, now in dict.fromkeys(zip(before, after, strict=False)):
        if lost := [face for face in was if face not in now]:
            return Misfit(f"a saved face of {lost[-1]} is rejected", True)
    troubles = []
    if len(after) > len(before) > 0:
        troubles.append("the further dice are rolled anew")
    elif len(after) < len(before):
        troubles.append("saved faces are left over")
    if before and after:
        bare_old, bare_new = Dice(old.pools), Dice(new.pools)
        ends = highest(bare_old), lowest(bare_old)
        if lost := [total for total in ends if not lowest(bare_new) <= total <= highest(bare_new)]:
            troubles.append(f"a saved total of {lost[0]} is rejected")
    return Misfit(", and ".join(troubles), False) if troubles else None


def _each_die(dice: Dice) -> list[Sides]:
    return [pool.sides for pool in pools_in(*dice.pools) for _ in range(pool.number)]


def entry_dice_breaks(old: Item, new: Item) -> Iterator[Diagnostic]:
    """Only lost faces count, since the number of an entry's dice is what rebalancing changes."""
    olds = {key(label): fact.meaning for label, fact in old.facts.items()}
    for label, fact in new.facts.items():
        was, now = olds.get(key(label)), fact.meaning
        if (
            isinstance(was, Dice)
            and isinstance(now, Dice)
            and (found := misfit(was, now))
            and found.loses_faces
        ):
            message = f"The `{label}` of the {new} was {was} and is {now}, so {found.words}."
            hint = "Keep the size of its dice, and change their number or the constant."
            yield break_at(Code.BREAK_DICE, new.span, message, hint, old.span)


def roll_breaks(was: Pipeline, now: Pipeline) -> Iterator[Diagnostic]:
    """Of the rolls of one pipeline, with those that traits make in it."""
    after, values = _rolls(now), {key(value.name): value for value in now.hooks}
    removed = {key(value.name) for value in was.hooks} - values.keys()
    for at, (name, rolls) in _rolls(was).items():
        subject = f"`{name}` of `{now.name}`"
        if at in after:
            yield from _changed_rolls(subject, rolls, after[at].rolls)
        elif at not in removed:
            message = f"{subject} no longer rolls, so saved dice and a mod's `reroll` or `advantage` miss it."
            span = values[at].span if at in values else now.span
            hint = f"Keep the `roll` where it was, under the name `{name}`."
            yield break_at(Code.BREAK_DICE, span, message, hint, rolls[0].span)


class _Keyed(NamedTuple):
    name: str
    rolls: list[ir.Roll]


def _rolls(pipeline: Pipeline) -> dict[str, _Keyed]:
    unnamed = [pipeline.before, *(trigger.body for trigger in pipeline.triggers)]
    found: dict[str, _Keyed] = {}
    for name, part in (pair for one in (pipeline, *unnamed) if one for pair in keyed_parts(one)):
        if isinstance(part, ir.Roll):
            found.setdefault(key(name), _Keyed(name, [])).rolls.append(part)
    return found


def _changed_rolls(subject: str, old: list[ir.Roll], new: list[ir.Roll]) -> Iterator[Diagnostic]:
    """Dice that went must fit some that came or, if none came, some that stayed. A formula may give any."""
    before, after = ({_literal(roll): roll for roll in rolls} for rolls in (old, new))
    heirs = [dice for dice in after if dice not in before] or list(after)
    known = [dice for dice in heirs if dice is not None]
    if len(known) < len(heirs):
        return
    for dice in (one for one in before if one is not None and one not in after):
        misfits = [misfit(dice, heir) for heir in known]
        if misfits[0] and all(misfits):
            message = f"{subject} rolled {dice} and rolls {known[0]}, so {misfits[0].words}."
            hint = "Keep the dice, and put the new ones in a variant."
            yield break_at(Code.BREAK_DICE, after[known[0]].span, message, hint, before[dice].span)


def _literal(roll: ir.Roll) -> Dice | None:
    value = roll.dice.value if isinstance(roll.dice, ir.Const) else None
    return value if isinstance(value, Dice) else None
