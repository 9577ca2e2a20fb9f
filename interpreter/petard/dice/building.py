"""Making dice from other dice, within the limits."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from petard import limits
from petard.diagnostics import Unfit, past_limit
from petard.dice.pools import Dice, Kept, Pool, Score, Term, pools_in
from petard.numbers import bounded

TAKES = "Write dice such as `2d6`, `d10` or `3d6 + 1d4 + 2`, or a whole number."
_MOST_LISTED = 2 * limits.FACES


def checked(dice: Dice) -> Dice:
    """`dice`, unless they are past a limit or cannot be rolled."""
    if dice.number > limits.DICE:
        raise past_limit("dice in one roll", limits.DICE, "Roll fewer dice, and add a constant.")
    listed = 0
    for term in dice.pools:
        for pool in pools_in(term) if isinstance(term, Kept) else (term,):
            if pool.faces < 1:
                raise Unfit(f"A die cannot have {pool.faces} faces.", TAKES)
            if pool.faces > limits.FACES:
                raise too_many_faces()
            if pool.depth > limits.EXPLOSIONS:
                raise past_limit("explosions of one die", limits.EXPLOSIONS, "State a smaller depth.")
            if pool.further and term.keep is not None:
                raise Unfit(
                    "Dice cannot be kept or dropped when each explosion is a further die.",
                    "Leave out `new`, so that an explosion adds to its own die; or keep them all.",
                )
            if abs(term.times) != 1 or not pool.is_simple:
                bounded(term.times * term.number * _largest_worth(pool))
                listed += len(pool.marks) + len(pool.scores or ())
    if listed > _MOST_LISTED:
        raise past_limit("listed faces and scores in one roll", _MOST_LISTED, "Use fewer sorts of dice.")
    bounded(dice.constant)
    return dice


def too_many_faces() -> Unfit:
    return past_limit("faces on a die", limits.FACES, "Use a smaller die.")


def _largest_worth(pool: Pool) -> int:
    """No die of the pool, with its explosions, is worth more than this either way."""
    if pool.scores:
        worths = [row.worth for row in pool.scores]
    else:
        worths = [pool.sides[0], pool.sides[-1], pool.least or 0, pool.most or 0]
    return max(1, *map(abs, worths)) * (pool.depth + 1)


def flat(constant: int) -> Dice:
    return Dice((), constant)


@lru_cache(maxsize=1_024)
def pool_of(number: int, faces: int) -> Dice:
    return checked(Dice((Pool(number, faces),))) if number > 0 else Dice()


def plus(a: Dice, b: Dice) -> Dice:
    pools = list(a.pools)
    for pool in b.pools:
        # Only neighbours merge, so that faces are still given in the order written.
        if pools and isinstance(pool, Pool) and pool.keep is None and pools[-1][1:] == pool[1:]:
            pools[-1] = pool._replace(number=pools[-1].number + pool.number)
        else:
            pools.append(pool)
    return checked(Dice(tuple(pools), a.constant + b.constant))


def minus(a: Dice, b: Dice) -> Dice:
    return plus(a, _multiplied(b, -1))


def times(dice: Dice, factor: int) -> Dice:
    """The same roll, with its whole total multiplied."""
    return checked(_multiplied(dice, factor)) if factor else Dice()


def _multiplied(dice: Dice, factor: int) -> Dice:
    terms = tuple(term._replace(times=term.times * factor) for term in dice.pools)
    return Dice(terms, dice.constant * factor)


@lru_cache(maxsize=1_024)
def altered(dice: Dice, **changes: int) -> Dice:
    """`dice` with the same change to every die."""
    return _each_pool(dice, lambda pool: pool._replace(**changes))  # type: ignore[arg-type]


@lru_cache(maxsize=1_024)
def exploding(dice: Dice, depth: int) -> Dice:
    """Dice that already explode do so on the same faces as before."""
    if depth > 0:
        return altered(dice, depth=depth)
    return _each_pool(dice, lambda pool: pool._replace(depth=0, explodes_on=None, further=False))


@lru_cache(maxsize=1_024)
def counting_hits(dice: Dice, face: int) -> Dice:
    return _each_pool(dice, lambda pool: pool._replace(hit=face, scores=None))


@lru_cache(maxsize=256)
def scored(dice: Dice, faces: tuple[int, ...], worths: tuple[int, ...]) -> Dice:
    """Each die that comes to one of `faces` is worth the matching one of `worths`, and any other is worth 0."""
    if len(faces) != len(worths):
        message = f"The faces and their scores do not pair off: there are {len(faces)} and {len(worths)}."
        raise Unfit(message, "Give one score for each face.")
    scores = table_of(Score(face, face, worth) for face, worth in zip(faces, worths, strict=True))
    return _each_pool(dice, lambda pool: pool._replace(hit=None, scores=scores))


def table_of(rows: Iterable[Score]) -> tuple[Score, ...]:
    """In order, with like neighbours joined and no row of 0, so that tables that score alike are equal."""
    table: list[Score] = []
    for row in sorted(set(rows)):
        if table and row.low <= table[-1].high:
            raise Unfit(f"A face of {row.low} is scored twice.", "Give each face one score.")
        if table and (table[-1].high + 1, table[-1].worth) == (row.low, row.worth):
            table[-1] = table[-1]._replace(high=row.high)
        else:
            table.append(row)
    return tuple(row for row in table if row.worth)


def _each_pool(dice: Dice, change: Callable[[Pool], Pool]) -> Dice:
    def changed(term: Term) -> Term:
        if isinstance(term, Kept):
            return term._replace(parts=tuple(map(changed, term.parts)))
        return change(term)

    return checked(Dice(tuple(map(changed, dice.pools)), dice.constant))


@lru_cache(maxsize=1_024)
def keeping(dice: Dice, keep: int) -> Dice:
    """The `keep` highest (the lowest, if negative) of the dice that are added; and likewise of any subtracted."""
    factors = dict.fromkeys(term.times for term in dice.pools)
    if len(factors) > len({factor > 0 for factor in factors}):
        raise Unfit(
            f"Dice cannot be kept from among `{dice}`, since they are multiplied by different numbers.",
            "Keep the dice first, and then multiply.",
        )
    terms: list[Term] = []
    for factor in factors:
        alike = tuple(term._replace(times=1) for term in dice.pools if term.times == factor)
        parts = plus(Dice(), Dice(alike)).pools
        earlier = parts[0].keep
        if len(parts) > 1 or (earlier and earlier * keep < 0 and abs(keep) < abs(earlier)):
            terms.append(Kept(parts, keep, factor))
        else:
            fewer = keep if earlier is None else min(earlier, keep, key=abs)
            terms.append(parts[0]._replace(keep=fewer, times=factor))
    return checked(Dice(tuple(terms), dice.constant))
