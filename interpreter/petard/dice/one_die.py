"""What a single die of a pool can come to, and how likely each value is."""

from collections import Counter, defaultdict
from functools import lru_cache

from petard.dice.pools import Pool

Weights = dict[int, int]


def values_of(pool: Pool) -> tuple[int, ...]:
    """Every value of one die before it is scored, rising. This is quick even where their weights are not."""
    return _values_of(pool._replace(number=1, times=1, keep=None, hit=None, scores=None))


@lru_cache(maxsize=256)
def _values_of(pool: Pool) -> tuple[int, ...]:
    faces = set(pool.sides)
    totals = _exploded_totals(pool, faces) if pool.depth and not pool.further else faces
    return tuple(sorted(set(map(pool.bound, totals))))


def _exploded_totals(pool: Pool, faces: set[int]) -> set[int]:
    """Sets of totals are held as bits, so that a face is added to all of them by one shift."""
    zero = max(0, -min(faces)) * (pool.depth + 1)
    going, stopped = 1 << zero, 0
    for level in range(pool.depth + 1):
        before, going = going, 0
        for face in faces:
            totals = before << face if face > 0 else before >> -face
            if level < pool.depth and pool.explodes(face):
                going |= totals
            else:
                stopped |= totals
    return {at - zero for at, bit in enumerate(reversed(f"{stopped:b}")) if bit == "1"}


def value_weights(pool: Pool, reroll: int) -> Weights:
    """What one die comes to before it is scored. Not for a pool whose explosions are further dice."""
    if pool.least is None and pool.most is None:
        return _thrown(pool, reroll)
    values: Weights = defaultdict(int)
    for total, weight in _thrown(pool, reroll).items():
        values[pool.bound(total)] += weight
    return values


def worth_weights(pool: Pool, reroll: int) -> Weights:
    """What one die is worth, together with any further dice that it brings."""
    if pool.further:
        return _thrown(pool, reroll)
    if pool.hit is None and pool.scores is None:
        return value_weights(pool, reroll)
    worths: Weights = defaultdict(int)
    for value, weight in value_weights(pool, reroll).items():
        worths[pool.worth(value)] += weight
    return worths


def _thrown(pool: Pool, reroll: int) -> Weights:
    """The sum of a die's throws: of their faces or, if each is a die of its own, of their worths."""
    sides = Counter(pool.sides)
    faces = _first_throw(pool, sides, reroll)
    if not pool.depth:
        return faces
    gains = {face: pool.worth(pool.bound(face)) if pool.further else face for face in sides}
    going: Weights = {0: 1}
    stopped: Weights = defaultdict(int)
    for left in range(pool.depth, -1, -1):
        before, going = going, defaultdict(int)
        # A die that stops here stands for every way in which the throws that it was spared could have gone.
        spared = pool.faces**left
        for face, ways in faces.items():
            into, ways = (going, ways) if left and pool.explodes(face) else (stopped, ways * spared)
            for total, weight in before.items():
                into[total + gains[face]] += weight * ways
        faces = sides
    return stopped


def _first_throw(pool: Pool, sides: Weights, reroll: int) -> Weights:
    if not (reroll or pool.reroll):
        return sides
    again = {face for face in sides if pool.is_rerolled(face, reroll)}
    ways_again = sum(sides[face] for face in again)
    return {face: ways * (ways_again + (0 if face in again else pool.faces)) for face, ways in sides.items()}
