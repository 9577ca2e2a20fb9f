"""The dice of play: those given, and the rest from the seed."""

import json
from dataclasses import dataclass
from hashlib import blake2b

from petard.codes import Code
from petard.diagnostics import Unfit
from petard.dice.distribution import distribution, tractable
from petard.dice.notation import Dice
from petard.dice.pools import Sides
from petard.dice.rolling import Style
from petard.model.values import Value
from petard.names import key
from petard.runtime.given import GivenDice, Thrown, item_names
from petard.runtime.trace import Rolled, Trace
from petard.runtime.world import Accept, Site, World

Counts = dict[tuple[str, str, str, str], int]

_DIE_COST = 4
_TRIES_BEFORE_DOUBT = 50


def seeded_face(seed: int, pipeline: str, value: str, target: str, trait: str, count: int, size: int) -> int:
    """A die's face. Saved scenarios replay through this function, so it must never change."""
    text = json.dumps([seed, pipeline, value, target, trait, count])
    return int.from_bytes(blake2b(text.encode("ascii"), digest_size=16).digest(), "big") % size + 1


@dataclass
class DieNeeded(Exception):
    """Raised in place of rolling by machine. `so_far` counts the faces of this roll that were already given."""

    name: str
    target: str | None
    dice: Dice
    style: Style
    sides: Sides
    so_far: int
    trace: Trace | None
    # For the die of a `pick`: what each face chooses.
    names: list[str]


def never_accepted(dice: Dice) -> Unfit:
    return Unfit(f"No roll of {dice} can meet this `until`.", "Loosen its condition.", Code.BAD_DIE)


class SeededDice:
    """One step's dice. `counts` has how many dice each key has rolled in the encounter, given or not."""

    def __init__(self, seed: int, counts: Counts, given: GivenDice, by_hand: bool = False) -> None:
        self.counts = dict(counts)
        self._seed, self._given, self._by_hand = seed, given, by_hand

    def roll(self, world: World, site: Site, dice: Dice, target: Value, style: Style, accept: Accept) -> int:
        target = target if isinstance(target, str) else None
        tries = 0
        while True:
            result, faces, given, _ = self._attempt(world, site, dice, target, style)
            accepted = not accept or accept(result)
            if world.trace:
                world.trace.rolled(
                    Rolled(
                        site.name,
                        target,
                        dice,
                        style,
                        tuple(faces),
                        result,
                        given,
                        not accepted,
                        site.node,
                        site.among,
                    )
                )
            if accepted:
                return result
            tries += 1
            if (
                accept
                and tries == _TRIES_BEFORE_DOUBT
                and tractable(dice)
                and not any(map(accept, distribution(dice)))
            ):
                raise never_accepted(dice)

    def _attempt(self, world: World, site: Site, dice: Dice, target: str | None, style: Style) -> Thrown:
        name = site.pipeline, site.value, key(target or ""), site.trait
        before = self.counts.get(name, 0)

        def face(sides: Sides, so_far: int) -> int:
            if self._by_hand:
                raise DieNeeded(site.name, target, dice, style, sides, so_far, world.trace, item_names(site))
            return sides[seeded_face(self._seed, *name, before + so_far, len(sides)) - 1]

        thrown = self._given.roll(world, site, dice, target, style, face)
        self.counts[name] = before + (len(thrown.faces) or dice.number)
        world.spend(_DIE_COST * (len(thrown.faces) + 1))
        return thrown
