"""The evaluator's dice. They are always rolled face by face: from a seed, or in every possible way."""

from collections import Counter
from fractions import Fraction

from generated.state import Fault, TooLong
from petard.names import key
from petard.runtime.seeded import seeded_face


def pools_in(term):
    """The plain pools in a term of dice, which may keep some of several pools' dice."""
    return [pool for part in term.parts for pool in pools_in(part)] if hasattr(term, "parts") else [term]


def sides_of(pool):
    return list(pool.marks) if pool.marks else list(range(1, pool.faces + 1))


def passes(face, test):
    return {"": face == test.face, ">=": face >= test.face, "<=": face <= test.face}[test.comparison]


def is_rerolled(pool, die, reroll):
    return (reroll != 0 and die <= reroll) or (pool.reroll is not None and passes(die, pool.reroll))


def explodes(pool, die):
    return die == max(sides_of(pool)) if pool.explodes_on is None else passes(die, pool.explodes_on)


def rank_and_worth(pool, die):
    """Dice are kept by what they are worth, but by their faces where a table scores them."""
    die = die if pool.least is None else max(die, pool.least)
    die = die if pool.most is None else min(die, pool.most)
    if pool.scores is not None:
        return die, sum(worth for low, high, worth in pool.scores if low <= die <= high)
    worth = die if pool.hit is None else 1 if die >= pool.hit else 0
    return worth, worth


def total_of(dice, reroll, advantage, face):
    """One roll. `face(sides)` gives what each die shows: all first rolls, then rerolls, then explosions."""
    pools = [pool for term in dice.pools for pool in pools_in(term)]
    thrown = [pool for pool in pools for _ in range(pool.number)] * (2 if advantage else 1)
    shown = [face(sides_of(pool)) for pool in thrown]
    shown = [
        face(sides_of(pool)) if is_rerolled(pool, die, reroll) else die
        for pool, die in zip(thrown, shown, strict=True)
    ]
    throws = [[die] for die in shown]
    for pool, so_far in zip(thrown, throws, strict=True):
        while explodes(pool, so_far[-1]) and len(so_far) - 1 < pool.depth:
            so_far.append(face(sides_of(pool)))

    def counted(term):
        if hasattr(term, "parts"):
            found = [one for part in term.parts for one in counted(part)]
        else:
            found = []
            for _ in range(term.number):
                its_throws = throws.pop(0)
                found += [
                    rank_and_worth(term, die) for die in (its_throws if term.further else [sum(its_throws)])
                ]
        return found if term.keep is None else sorted(found, reverse=term.keep > 0)[: abs(term.keep)]

    totals = [
        sum(term.times * sum(worth for _, worth in counted(term)) for term in dice.pools)
        for _ in range(2 if advantage else 1)
    ]
    return (min(totals) if advantage < 0 else max(totals)) + dice.constant


def every_way(attempt, most):
    """Each result of `attempt(choose)` with its chance. `choose(chances)` picks a key of `chances`."""
    results, pending = [], [([], Fraction(1))]
    while pending:
        chosen, chance = pending.pop()
        script = list(chosen)

        def choose(chances, chosen=chosen, script=script):
            nonlocal chance
            if script:
                return script.pop(0)
            first, *others = chances
            pending.extend(([*chosen, other], chance * chances[other]) for other in others)
            chance *= chances[first]
            chosen.append(first)
            return first

        result = attempt(choose)
        results.append((result, chance))
        if len(results) + len(pending) > most:
            raise TooLong
    return results


def _die(sides):
    return {face: Fraction(sides.count(face), len(sides)) for face in sides}


class _Given:
    """The faces that a step gives, by `(piece or None, value)`."""

    def __init__(self, given):
        self.given = {name: list(faces) for name, faces in given.items()}

    def waiting(self, site):
        _, value, target, _ = site
        return self.given.get((target, value)) or self.given.get((None, value))

    def given_face(self, site, sides):
        face = self.waiting(site).pop(0)
        if face not in sides:
            raise Fault("no such face")
        return face


class Seeded(_Given):
    """A site is `(pipeline, value, target, trait)`. `counts` has how many dice each has rolled."""

    def __init__(self, given, seed, counts):
        super().__init__(given)
        self.seed, self.counts = seed, Counter(counts)

    def roll(self, site, dice, reroll, advantage, accepts):
        name = site[0], site[1], key(site[2] or ""), site[3]

        def face(sides):
            self.counts[name] += 1
            if self.waiting(site):
                return self.given_face(site, sides)
            return sides[seeded_face(self.seed, *name, self.counts[name] - 1, len(sides)) - 1]

        for _ in range(2_000):
            if accepts(total := total_of(dice, reroll, advantage, face)):
                return total
        raise Fault("no roll is accepted")


class Chosen(_Given):
    """Dice that fall as `choose` says; see `every_way`."""

    def __init__(self, given, choose):
        super().__init__(given)
        self.choose = choose

    def roll(self, site, dice, reroll, advantage, accepts):
        def face(sides):
            return self.given_face(site, sides) if self.waiting(site) else self.choose(_die(sides))

        while dice.pools and self.waiting(site):
            if accepts(total := total_of(dice, reroll, advantage, face)):
                return total
        totals = Counter()
        for total, chance in every_way(
            lambda choose: total_of(dice, reroll, advantage, lambda sides: choose(_die(sides))), 300
        ):
            totals[total] += chance
        accepted = {total: chance for total, chance in totals.items() if accepts(total)}
        if not accepted:
            raise Fault("no roll is accepted")
        return self.choose({total: chance / sum(accepted.values()) for total, chance in accepted.items()})
