"""Dice as the rest of Petard uses them: the values, the ways to build them, and reading them from text."""

from petard.dice.building import (
    altered,
    checked,
    counting_hits,
    exploding,
    flat,
    keeping,
    minus,
    plus,
    pool_of,
    scored,
    times,
)
from petard.dice.parsing import parse_dice
from petard.dice.pools import Dice, Kept, Pool, Term, pools_in

__all__ = [
    "Dice",
    "Kept",
    "Pool",
    "Term",
    "altered",
    "checked",
    "counting_hits",
    "exploding",
    "flat",
    "keeping",
    "minus",
    "parse_dice",
    "plus",
    "pool_of",
    "pools_in",
    "scored",
    "times",
]
