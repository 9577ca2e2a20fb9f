"""The dice that a step rolled, and the die that play is waiting for, as the page is told of them."""

from typing import Any

from petard.dice.notation import Dice, pools_in
from petard.dice.pools import die_name
from petard.dice.words import explained
from petard.names import key
from petard.packs.nodes import Mapping
from petard.runtime.trace import Trace
from petard.service.documents import Data
from petard.service.replay import ReplayedStep, Waiting
from petard.service.rolls import dice_key, rolls_json


def rolled_dice(outcome: ReplayedStep) -> dict[str, list[Any]]:
    """The `dice` that would give every roll of a step again."""
    rolls = [roll for roll in outcome.after.trace.rolls if roll.faces or roll.given]
    aimed_at = outcome.written.text("target") if isinstance(outcome.written, Mapping) else ""
    # A roll that is made only for the step's own target goes with the step, if that is aimed at someone else.
    shared = {roll.name for roll in rolls if key(roll.target or "") != key(aimed_at)}
    dice: dict[str, list[Any]] = {}
    for roll in rolls:
        name = dice_key(roll.name, roll.target if roll.name in shared else None)
        dice.setdefault(name, []).extend(roll.faces or [{"total": roll.result - roll.dice.constant}])
    return dice


def _total_called(dice: Dice) -> str:
    """What a player who gives no faces has to work out, so that the bare sum is not given by mistake."""
    pools = pools_in(*dice.pools)
    if any(abs(term.times) != 1 for term in dice.pools):
        return "total, multiplied"
    if any(pool.scores is not None for pool in pools):
        return "score"
    return "hits" if all(pool.hit is not None for pool in pools) else "total"


def needed_json(stop: Waiting, step: int) -> Data:
    """`count` is how many faces are certain to be wanted: rerolls and explosions come one at a time."""
    needed, trace = stop.die, stop.die.trace or Trace()
    pipeline = trace.runs[-1].pipeline if trace.runs else None
    thrown = [pool.sides for pool in pools_in(*needed.dice.pools) for _ in range(pool.number)]
    waiting = (thrown * (2 if needed.style.advantage else 1))[needed.so_far :]
    alike = next((at for at, sides in enumerate(waiting) if sides != needed.sides), len(waiting))
    return {
        "step": step,
        "key": dice_key(needed.name, needed.target),
        "name": needed.name,
        "target": needed.target,
        "dice": str(needed.dice._replace(constant=0)),
        "advantage": needed.style.advantage,
        "reroll": needed.style.reroll,
        "words": explained(needed.dice),
        "total": _total_called(needed.dice),
        "die": die_name(needed.sides),
        "size": len(needed.sides),
        "marks": [] if isinstance(needed.sides, range) else list(needed.sides),
        "names": needed.names,
        "count": max(alike, 1),
        "given": needed.so_far,
        "doc": trace.at_work.doc if trace.at_work else "",
        "pipeline": pipeline.name if pipeline else "",
        "roles": [{"role": role, "piece": piece} for role, piece in trace.roles.items()],
        "rolls": rolls_json(stop.rolls),
        "roll": stop.index,
    }
