"""A piece holds a trait once: given again, the larger argument and the later end stay."""

from petard.dice.distribution import mean
from petard.dice.notation import Dice
from petard.model.types import DICE, NUMERIC
from petard.model.values import Held


def _is_sized(parameter):
    return parameter.type in (*NUMERIC, DICE)


def left_to_holder(held):
    """The positions of the arguments that the holder's fields decide."""
    return [at for at, value in enumerate(held.arguments) if value is None]


def identity(held):
    """An argument that is left to the holder cannot be compared with a given one, so both are kept."""
    pairs = zip(held.trait.parameters, held.arguments, strict=True)
    return held.trait.rank, [
        "" if _is_sized(found) and value is not None else str(value) for found, value in pairs
    ]


def is_taken(held, take, arguments):
    """An argument with a size need not match, and nor need one written as `any`."""
    triples = zip(take.trait.parameters, held.arguments, arguments, strict=False)
    return held.trait is take.trait and all(
        has == wanted or _is_sized(found) or found.slot in take.open for found, has, wanted in triples
    )


def _size(held):
    pairs = zip(held.trait.parameters, held.arguments, strict=True)
    sized = [value for found, value in pairs if _is_sized(found) and value is not None]
    return [mean(value) if isinstance(value, Dice) else value for value in sized], [str(one) for one in sized]


def each_once(held):
    kept = []
    for one in sorted(held, key=identity):
        if kept and identity(kept[-1]) == identity(one):
            other = kept.pop()
            ends = [other.until, one.until]
            whiles = (*other.whiles, *(watch for watch in one.whiles if watch not in other.whiles))
            lasts = () if None in ends else (max(ends), whiles)
            one = Held(one.trait, max(other, one, key=_size).arguments, *lasts)
        kept.append(one)
    return tuple(kept)
