"""Dice for people to read."""

from collections.abc import Sequence

from petard.dice.pools import Dice, Kept, Pool, Score, Showing, Sides, Term, die_name, runs_in, written

_COUNTS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spelled(dice: Dice) -> str:
    """Notation that draws no warning."""
    return written(dice, beyond_doubt=True)


def explained(dice: Dice) -> str:
    """Plain words for whatever is not plain, such as `explodes on a 6, at most five times`."""
    if len(dice.pools) == 1:
        return "; ".join(_clauses(dice.pools[0]))
    return "; ".join(_each_named(dice.pools))


def faces_in_words(sides: Sides) -> str:
    """`0, 1 or 5`."""
    return _listed([_span(*run) for run in runs_in(dict.fromkeys(sides))], "or")


def _each_named(terms: Sequence[Term]) -> list[str]:
    return [f"{_name(term)}: {', '.join(clauses)}" for term in terms if (clauses := _clauses(term))]


def _name(term: Term) -> str:
    if isinstance(term, Kept):
        return _listed([_name(part) for part in term.parts], "and")
    return f"{term.number}{die_name(term.sides)}"


def _clauses(term: Term) -> list[str]:
    """In the order of working."""
    clauses = _each_named(term.parts) if isinstance(term, Kept) else _throwing(term)
    if term.keep is not None:
        clauses.append(_keeping(term.keep))
    if isinstance(term, Pool) and term.hit is not None:
        clauses.append(f"counts each {term.hit} or more as a hit")
    elif isinstance(term, Pool) and term.scores is not None:
        clauses.append(_scoring(term.scores))
    if abs(term.times) != 1:
        clauses.append(f"multiplied by {abs(term.times)}")
    return clauses


def _throwing(pool: Pool) -> list[str]:
    clauses = []
    if pool.marks:
        clauses.append(
            f"each die has the faces {_listed([_span(*run) for run in runs_in(pool.marks)], 'and')}"
        )
    if pool.reroll:
        clauses.append(f"rerolls each {pool.reroll} once")
    if pool.depth:
        on = pool.explodes_on or Showing("", pool.sides[-1])
        into = " into a further die" if pool.further else ""
        often = {1: "once", 2: "twice"}.get(pool.depth) or f"{_count(pool.depth)} times"
        clauses.append(f"explodes{into} on {_article(on.face)} {on}, at most {often}")
    bounds = [f"at least {pool.least}"] if pool.least is not None else []
    bounds += [f"at most {pool.most}"] if pool.most is not None else []
    if bounds:
        clauses.append(f"each die counts as {' and '.join(bounds)}")
    return clauses


def _keeping(keep: int) -> str:
    if not keep:
        return "keeps none"
    how_many = "" if abs(keep) == 1 else f" {_count(abs(keep))}"
    return f"keeps the {'highest' if keep > 0 else 'lowest'}{how_many}"


def _scoring(scores: Sequence[Score]) -> str:
    rows = [f"{worth} for {_article(low)} {_span(low, high)}" for low, high, worth in scores]
    return f"scores {_listed(rows, 'and')}" if rows else "scores nothing"


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _count(number: int) -> str:
    return _COUNTS[number] if number < len(_COUNTS) else str(number)


def _article(number: int) -> str:
    return "an" if number in (11, 18) or str(number).startswith("8") else "a"


def _listed(items: list[str], last: str) -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else items[0]
