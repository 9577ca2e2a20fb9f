"""Dice as values, and how each is written.

A pool works in this order: throw, reroll, explode, raise or lower to a bound, keep, score, add up, multiply.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from petard import limits

# What each side of a die shows, rising.
Sides = Sequence[int]

FUDGE = (-1, 0, 1)
# Other rollers read these as a d6 for each digit.
DIGIT_DICE = (66, 666)
_SHORTEST_RANGE = 4
_BEYOND = {"": "", ">=": " or more", "<=": " or less"}


class Showing(NamedTuple):
    """The faces that are rerolled, or that explode."""

    comparison: Literal["", ">=", "<="]
    face: int

    def has(self, face: int) -> bool:
        if self.comparison == ">=":
            return face >= self.face
        return face <= self.face if self.comparison else face == self.face

    def __str__(self) -> str:
        return f"{self.face}{_BEYOND[self.comparison]}"


class Score(NamedTuple):
    """A row of a table: each face from `low` to `high` is worth `worth`."""

    low: int
    high: int
    worth: int


class Pool(NamedTuple):
    """`number` alike dice of `faces` sides, which show `marks` if those are not 1, 2, 3…

    A die that shows `explodes_on` (by default its top face) is thrown again, up to `depth` times. Each throw adds to
    that die, or with `further` is a die of its own. The `keep` highest count (the lowest, if negative). A die is worth
    what it came to; or 1 if that is at least `hit`; or what the rising rows of `scores` say.
    """

    number: int
    faces: int
    times: int = 1
    keep: int | None = None
    depth: int = 0
    hit: int | None = None
    marks: tuple[int, ...] = ()
    reroll: Showing | None = None
    explodes_on: Showing | None = None
    further: bool = False
    least: int | None = None
    most: int | None = None
    scores: tuple[Score, ...] | None = None

    @property
    def sides(self) -> Sides:
        return self.marks or range(1, self.faces + 1)

    @property
    def is_simple(self) -> bool:
        """Whether it does no more than keep, explode on its top face and count hits."""
        return self[_SIMPLE_FIELDS:] == _SIMPLE

    def is_rerolled(self, face: int, up_to: int) -> bool:
        """`up_to` is a modifier's highest face to reroll, or 0 if there is none."""
        return (up_to != 0 and face <= up_to) or (self.reroll is not None and self.reroll.has(face))

    def explodes(self, face: int) -> bool:
        if self.explodes_on:
            return self.explodes_on.has(face)
        return face == (self.marks[-1] if self.marks else self.faces)

    def bound(self, total: int) -> int:
        """What a die comes to, once it is held within `least` and `most`."""
        if self.least is not None and total < self.least:
            return self.least
        return self.most if self.most is not None and total > self.most else total

    def worth(self, value: int) -> int:
        if self.hit is not None:
            return int(value >= self.hit)
        if self.scores is None:
            return value
        at = bisect_left(self.scores, value, key=lambda row: row.high)
        return self.scores[at].worth if at < len(self.scores) and self.scores[at].low <= value else 0

    def ranked(self, value: int) -> tuple[int, int]:
        """A die's place in the order for keeping, and its worth. A table need not rise, so there the face decides."""
        worth = self.worth(value)
        return worth if self.scores is None else value, worth

    def __str__(self) -> str:
        return _pool_text(self, beyond_doubt=False)


_SIMPLE_FIELDS = Pool._fields.index("marks")
_SIMPLE = Pool(1, 1)[_SIMPLE_FIELDS:]


class Kept(NamedTuple):
    """The `keep` highest (the lowest, if negative) among the dice that count in several pools."""

    parts: tuple["Term", ...]
    keep: int
    times: int = 1

    @property
    def number(self) -> int:
        return sum(part.number for part in self.parts)

    def __str__(self) -> str:
        return _term_text(self, beyond_doubt=False)


Term = Pool | Kept


class Dice(NamedTuple):
    """Pools of dice and a constant. With no pools it is a plain number."""

    pools: tuple[Term, ...] = ()
    constant: int = 0

    @property
    def number(self) -> int:
        return sum(pool.number for pool in self.pools)

    def __str__(self) -> str:
        return written(self, beyond_doubt=False)


def pools_in(*terms: Term) -> list[Pool]:
    """The pools that are thrown for these terms, in order."""
    return [pool for term in terms for pool in (pools_in(*term.parts) if isinstance(term, Kept) else [term])]


def written(dice: Dice, beyond_doubt: bool) -> str:
    """`beyond_doubt` avoids the spellings that mean something else to other rollers."""
    terms = [
        ("-" if term.times < 0 else "+")
        + _term_text(term, beyond_doubt)
        + (f"x{abs(term.times)}" if abs(term.times) != 1 else "")
        for term in dice.pools
    ]
    if dice.constant or not terms:
        terms.append(f"{dice.constant:+}")
    return "".join(terms).removeprefix("+")


def die_name(sides: Sides) -> str:
    """`d6`, `dF` or `d{0,0,1,5}`."""
    if isinstance(sides, range):
        return f"d{len(sides)}"
    return "dF" if sides == FUDGE else f"d{{{','.join(_span(*run) for run in runs_in(sides))}}}"


def runs_in(faces: Iterable[int]) -> list[tuple[int, int]]:
    """The first and last of each run of rising faces that is long enough to shorten. Any other face is a run of one."""
    runs: list[list[int]] = []
    for face in faces:
        if runs and runs[-1][-1] == face - 1:
            runs[-1].append(face)
        else:
            runs.append([face])
    ends: list[tuple[int, int]] = []
    for run in runs:
        ends += [(run[0], run[-1])] if len(run) >= _SHORTEST_RANGE else [(face, face) for face in run]
    return ends


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}..{high}"


def _term_text(term: Term, beyond_doubt: bool) -> str:
    if isinstance(term, Pool):
        return _pool_text(term, beyond_doubt)
    end = "highest" if term.keep >= 0 else "lowest"
    return f"keep_{end}({written(Dice(term.parts), beyond_doubt)}, {abs(term.keep)})"


def _pool_text(pool: Pool, beyond_doubt: bool) -> str:
    is_in_doubt = beyond_doubt and not pool.marks and pool.faces in DIGIT_DICE
    text = f"{pool.number}{die_name(tuple(pool.sides) if is_in_doubt else pool.sides)}"
    if pool.keep is not None:
        text += f"k{'h' if pool.keep >= 0 else 'l'}{abs(pool.keep)}"
    if pool.reroll:
        text += f"ro{pool.reroll.comparison}{pool.reroll.face}"
    if pool.depth:
        text += _explosion_text(pool, beyond_doubt)
    if pool.least is not None:
        text += f"mi{pool.least}"
    if pool.most is not None:
        text += f"ma{pool.most}"
    if pool.hit is not None:
        text += f"cs>={pool.hit}" if beyond_doubt else f" (hits on {pool.hit}+)"
    elif pool.scores is not None:
        text += f"sc{{{','.join(f'{_span(low, high)}:{worth}' for low, high, worth in pool.scores)}}}"
    return text


def _explosion_text(pool: Pool, beyond_doubt: bool) -> str:
    text = "!"
    if pool.explodes_on:
        text += f"{pool.explodes_on.comparison or 'on'}{pool.explodes_on.face}"
    if pool.depth != limits.EXPLOSIONS:
        text += str(pool.depth) if pool.is_simple and not beyond_doubt else f"max{pool.depth}"
    return text + ("new" if pool.further else "")
