"""Rolling dice face by face, as a player at the table would."""

from collections.abc import Callable
from typing import NamedTuple

from petard.dice.notation import Dice, Pool


class Style(NamedTuple):
    """How modifiers change a roll: reroll each die up to `reroll` once; roll twice if `advantage` is ±1."""

    reroll: int = 0
    advantage: int = 0


PLAIN = Style()


def roll_faces(dice: Dice, style: Style, face: Callable[[int], int]) -> list[int]:
    """The total of each attempt, without the constant. `face(size)` supplies each die.

    All first rolls are asked for first, then rerolls, then explosions.
    """
    attempts = [
        [(pool, [face(pool.faces) for _ in range(pool.number)]) for pool in dice.pools]
        for _ in range(2 if style.advantage else 1)
    ]
    thrown = [pair for attempt in attempts for pair in attempt]
    if style.reroll:
        for pool, shown in thrown:
            shown[:] = [face(pool.faces) if die <= style.reroll else die for die in shown]
    for pool, shown in thrown:
        if pool.depth:
            shown[:] = [_explode(pool, die, face) for die in shown]
    return [sum(_score(pool, shown) for pool, shown in attempt) for attempt in attempts]


def kept(totals: list[int], style: Style) -> int:
    return min(totals) if style.advantage < 0 else max(totals)


def _explode(pool: Pool, die: int, face: Callable[[int], int]) -> int:
    total = die
    for _ in range(pool.depth):
        if die != pool.faces:
            break
        die = face(pool.faces)
        total += die
    return total


def _score(pool: Pool, shown: list[int]) -> int:
    if pool.keep is not None:
        shown = sorted(shown, reverse=pool.keep > 0)[: abs(pool.keep)]
    return pool.sign * (sum(shown) if pool.hit is None else sum(die >= pool.hit for die in shown))
