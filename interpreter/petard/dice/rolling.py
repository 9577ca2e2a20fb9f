"""Rolling dice face by face, as a player at the table would."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from petard.dice.pools import Dice, Kept, Pool, Sides, Term, pools_in

# Throws one die, and gives what it shows.
Throw = Callable[[Sides], int]


class Style(NamedTuple):
    """How modifiers change a roll: reroll each die up to `reroll` once; roll twice if `advantage` is ±1."""

    reroll: int = 0
    advantage: int = 0


PLAIN = Style()


def roll_faces(dice: Dice, style: Style, throw: Throw) -> list[int]:
    """The total of each attempt, without the constant.

    All first throws are asked for first, then rerolls, then explosions.
    """
    attempts = 2 if style.advantage else 1
    thrown = [
        (pool, list(map(throw, [pool.sides] * pool.number))) for pool in pools_in(*dice.pools) * attempts
    ]
    for pool, shown in thrown:
        if style.reroll or pool.reroll:
            shown[:] = [throw(pool.sides) if pool.is_rerolled(die, style.reroll) else die for die in shown]
    for pool, shown in thrown:
        if pool.depth:
            chains = [_exploded(pool, die, throw) for die in shown]
            shown[:] = [die for chain in chains for die in chain] if pool.further else map(sum, chains)
    faces = (shown for _, shown in thrown)
    return [sum(term.times * _total(term, faces) for term in dice.pools) for _ in range(attempts)]


def kept(totals: list[int], style: Style) -> int:
    return min(totals) if style.advantage < 0 else max(totals)


def _exploded(pool: Pool, die: int, throw: Throw) -> list[int]:
    chain = [die]
    while len(chain) <= pool.depth and pool.explodes(chain[-1]):
        chain.append(throw(pool.sides))
    return chain


def _total(term: Term, faces: Iterator[list[int]]) -> int:
    if isinstance(term, Pool) and term.keep is None and term.hit is None and term.is_simple:
        return sum(next(faces))
    return sum(worth for _, worth in counted(term, faces))


def counted(term: Term, faces: Iterator[list[int]]) -> list[tuple[int, int]]:
    """The rank and the worth of each die that counts. `faces` has what each pool's dice came to, in turn."""
    if isinstance(term, Kept):
        dice = [die for part in term.parts for die in counted(part, faces)]
    else:
        dice = [term.ranked(term.bound(die)) for die in next(faces)]
    return dice if term.keep is None else sorted(dice, reverse=term.keep > 0)[: abs(term.keep)]
