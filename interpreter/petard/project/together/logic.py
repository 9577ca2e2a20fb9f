"""Whether a condition can hold.

A condition is a graph of *terms*: fixed values, unknowns, comparisons of an unknown with a fixed value, and choices
(`if`, from which `and`, `or` and `not` are made). An unknown stands for anything that is not looked into, such as a
field or a call. Unknowns are taken to be independent, and so is the order of any two of them. That only ever allows
too much, which is the invariant: `can_hold` may say yes of what cannot happen, and never says no of what can.

An unknown is only compared with fixed values, so a few values stand for all that it could be: those, and one from each
gap between them. For a whole number in `x < 1 and x > 0` they are -1, 0, 1 and 2, and none will do. The search tries
them for one unknown after another, as the condition comes to need it.
"""

import operator
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor
from typing import Any

from petard import limits
from petard.diagnostics import past_limit
from petard.model.types import BOOL, INT, NUMERIC, Enum, Type, may_be_absent, present
from petard.model.values import Value

SIGNS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_MIRRORED = {"==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}

# A deeper term becomes an unknown, which bounds the recursion.
_DEEPEST = 100
# A question that takes more steps is answered with yes.
_MOST_STEPS = 20_000
# Equal to no fixed value.
_ANOTHER = object()


@dataclass(frozen=True, slots=True, eq=False)
class Fixed:
    value: Value


@dataclass(frozen=True, slots=True, eq=False)
class Unknown:
    type: Type
    number: int


@dataclass(frozen=True, slots=True, eq=False)
class Comparison:
    unknown: Unknown
    sign: str
    value: Value


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    test: "Term"
    then: "Term"
    otherwise: "Term"
    depth: int


Term = Fixed | Unknown | Comparison | Choice
TRUE, FALSE = Fixed(True), Fixed(False)
_Assumed = dict[Unknown, object]


class Logic:
    """Makes terms, each only once, so that equal ones are the same object. It counts all its work."""

    def __init__(self) -> None:
        self._made: dict[Hashable, Term] = {}
        self._work = 0

    def spend(self, work: int = 1) -> None:
        self._work += work
        if self._work > limits.CLASH_WORK:
            hint = "Check fewer packs at a time."
            raise past_limit("units of work in looking for clashes", limits.CLASH_WORK, hint)

    def _once(self, key: Hashable, make: Callable[[], Term]) -> Term:
        self.spend()
        if key not in self._made:
            self._made[key] = make()
        return self._made[key]

    def fixed(self, value: Value) -> Term:
        if isinstance(value, bool):
            return TRUE if value else FALSE
        return self._once((Fixed, value), lambda: Fixed(value))

    def unknown(self, key: Hashable, type_: Type) -> Term:
        """Equal keys must mean equal values."""
        return self._once((Unknown, key, type_), lambda: Unknown(type_, len(self._made)))

    def choice(self, test: Term, then: Term, otherwise: Term, type_: Type = BOOL) -> Term:
        if isinstance(test, Fixed) or then is otherwise:
            return then if test is TRUE else otherwise
        parts = (self._as_test(test), then, otherwise)
        depth = 1 + max(one.depth if isinstance(one, Choice) else 0 for one in parts)
        if depth > _DEEPEST:
            return self.unknown(parts, type_)
        return self._once((Choice, parts), lambda: Choice(*parts, depth))

    def negated(self, test: Term) -> Term:
        return self.choice(test, FALSE, TRUE)

    def all_of(self, tests: Sequence[Term]) -> Term:
        if len(tests) < 2:
            return tests[0] if tests else TRUE
        half = len(tests) // 2
        return self.choice(self.all_of(tests[:half]), self.all_of(tests[half:]), FALSE)

    def any_of(self, tests: Sequence[Term]) -> Term:
        return self.negated(self.all_of([self.negated(one) for one in tests]))

    def compared(self, left: Term, sign: str, right: Term) -> Term:
        return self._once((Comparison, left, sign, right), lambda: self._compared(left, sign, right))

    def _compared(self, left: Term, sign: str, right: Term) -> Term:
        match left, right:
            case Fixed(a), Fixed(b):
                return self.fixed(_holds(a, sign, b))
            case Choice(test, then, otherwise), _:
                return self.choice(
                    test, self.compared(then, sign, right), self.compared(otherwise, sign, right)
                )
            case Comparison(), _:
                return self.choice(left, self.compared(TRUE, sign, right), self.compared(FALSE, sign, right))
            case Unknown() as unknown, Fixed(value):
                return Comparison(unknown, sign, value)
            case Unknown() as a, Unknown() as b if a.number <= b.number:
                order = self.fixed(0) if a is b else self.unknown(("order", a, b), INT)
                return self.compared(order, sign, self.fixed(0))
        return self.compared(right, _MIRRORED[sign], left)

    def _as_test(self, term: Term) -> Term:
        return self.compared(term, "==", TRUE) if isinstance(term, Unknown) else term

    def can_hold(self, test: Term) -> bool:
        mentioned, start = self._mentioned(test), self._work
        pending: list[_Assumed] = [{}]
        while pending and self._work - start < _MOST_STEPS:
            assumed = pending.pop()
            outcome = self._outcome(test, assumed, {})
            if isinstance(outcome, Unknown):
                values = _standing_for_all(outcome.type, mentioned.get(outcome, []))
                self.spend(len(values) * (1 + len(assumed)))
                pending += [{**assumed, outcome: value} for value in values]
            elif outcome:
                return True
        return bool(pending)

    def _mentioned(self, root: Term) -> dict[Unknown, list[Value]]:
        found: dict[Unknown, list[Value]] = {}
        pending, seen = [root], set()
        while pending:
            if (term := pending.pop()) not in seen:
                seen.add(term)
                if isinstance(term, Comparison):
                    found.setdefault(term.unknown, []).append(term.value)
                elif isinstance(term, Choice):
                    pending += [term.test, term.then, term.otherwise]
        self.spend(len(seen))
        return found

    def _outcome(self, term: Term, assumed: _Assumed, known: dict[Term, bool | Unknown]) -> bool | Unknown:
        """Whether it holds; or else an unknown that must be given a value first."""
        self.spend()
        match term:
            case Fixed(value):
                return bool(value)
            case Unknown():
                return bool(assumed[term]) if term in assumed else term
            case Comparison(unknown, sign, value):
                return _holds(assumed[unknown], sign, value) if unknown in assumed else unknown
        if term not in known:
            test = self._outcome(term.test, assumed, known)
            arms = (term.then, term.otherwise)
            if isinstance(test, Unknown):
                then, otherwise = (self._outcome(arm, assumed, known) for arm in arms)
                known[term] = then if then is otherwise else test
            else:
                known[term] = self._outcome(arms[not test], assumed, known)
        return known[term]


def _holds(left: object, sign: str, right: object) -> bool:
    """As in the language, nothing is neither less nor more than anything."""
    has_order = isinstance(left, int | Fraction) and isinstance(right, int | Fraction)
    return (has_order or sign in ("==", "!=")) and SIGNS[sign](left, right)


def _standing_for_all(type_: Type, mentioned: list[Value]) -> list[object]:
    absent: list[object] = [None] if may_be_absent(type_) else []
    type_ = present(type_)
    if type_ is BOOL:
        return [*absent, False, True]
    if isinstance(type_, Enum):
        return [*absent, *type_.members]
    if type_ not in NUMERIC:
        return [*absent, *dict.fromkeys(one for one in mentioned if one is not None), _ANOTHER]
    points = sorted({one for one in mentioned if isinstance(one, int | Fraction)}) or [0]
    if type_ is INT:
        return [
            *absent,
            *sorted({near for one in points for near in (ceil(one) - 1, floor(one), floor(one) + 1)}),
        ]
    gaps = (Fraction(low + high, 2) for low, high in pairwise(points))
    return [*absent, points[0] - 1, *points, *gaps, points[-1] + 1]
