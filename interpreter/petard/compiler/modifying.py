"""How the modifiers that apply to a value combine. The order in which they are listed changes no result."""

from collections.abc import Callable

from petard.compiler.meter import Meter
from petard.dice import notation
from petard.dice.distribution import mean
from petard.dice.notation import Dice
from petard.dice.rolling import Style
from petard.model.clashes import clash
from petard.model.computing import multiply, stepped
from petard.model.rules import Modifier
from petard.model.showing import show
from petard.model.types import DIRECTION, Enum, present
from petard.model.values import Value, as_int, as_number
from petard.numbers import Number
from petard.runtime.trace import Trace

Applied = list[tuple[Modifier, Value]]


def settle(
    trace: Trace | Meter | None, rivals: list[tuple[Modifier, Callable[..., Value], tuple[Value, ...]]]
) -> Value:
    """The result of the `set`s, or of the `replace`s, that apply. One that is overridden rolls nothing."""
    results: Applied = []
    for modifier, work, holding in rivals:
        winner = next(
            (
                other
                for other, _, _ in rivals
                if modifier.block.trait in other.overrides and other is not modifier
            ),
            None,
        )
        if not winner:
            results.append((modifier, work(*holding)))
        elif trace:
            trace.judge(modifier, "lost", reason=f"{winner.block.trait.name} overrides it")
    if not results:
        raise clash(rivals[0][0], rivals[1][0], ", and override each other")
    first, value = results[0]
    for modifier, other in results:
        if other != value:
            type_ = modifier.hook.var.type
            raise clash(first, modifier, f", to {show(value, type_)} and to {show(other, type_)}")
        if trace:
            trace.judge(modifier, "applied", other)
    return value


def style_of(trace: Trace | Meter | None, applied: Applied) -> Style:
    reroll = max((as_int(face) for modifier, face in applied if modifier.verb == "reroll"), default=0)
    verbs = {modifier.verb for modifier, _ in applied}
    advantage = ("advantage" in verbs) - ("disadvantage" in verbs)
    if trace:
        for modifier, face in applied:
            if modifier.verb == "reroll":
                trace.applied_unless(modifier, face, "" if face == reroll else "a higher reroll applies")
            else:
                trace.applied_unless(modifier, None, "" if advantage else "advantage and disadvantage cancel")
    return Style(reroll, advantage)


def adjust(trace: Trace | Meter | None, value: Number | Dice, applied: Applied) -> Number | Dice:
    """Sums, then products, then the highest floor, then the lowest cap."""
    by_verb: dict[str, Applied] = {}
    for modifier, amount in applied:
        by_verb.setdefault("add" if modifier.verb == "subtract" else modifier.verb, []).append(
            (modifier, amount)
        )
    if "add" in by_verb:
        value = _add(trace, value, by_verb["add"])
        if isinstance(enum := present(applied[0][0].hook.var.type), Enum):
            value = as_int(stepped(enum.members, enum is DIRECTION, as_int(value)))
    if isinstance(value, Dice):
        return value
    for modifier, factor in by_verb.get("multiply", ()):
        value = multiply(value, as_number(factor))
        if trace:
            trace.applied_unless(modifier, factor, "")
    for verb, pick, beyond in (("raise", max, "higher"), ("cap", min, "lower")):
        if bounds := by_verb.get(verb):
            before, value = value, pick(value, *(as_number(bound) for _, bound in bounds))
            if trace:
                idle = f"it is already {beyond}" if before == value else "a tighter one applies"
                for modifier, bound in bounds:
                    trace.applied_unless(modifier, bound, "" if bound == value else idle)
    return value


def _size(term: tuple[Modifier, Value]) -> Number:
    """What it adds; for dice, on average."""
    modifier, amount = term
    size = mean(amount) if isinstance(amount, Dice) else as_number(amount)
    return -size if modifier.verb == "subtract" else size


def _add(trace: Trace | Meter | None, value: Number | Dice, applied: Applied) -> Number | Dice:
    for term in applied:
        modifier, amount = best = term
        if modifier.group:
            group = [other for other in applied if other[0].group == modifier.group]
            rivals = [other for other in group if (_size(other) < 0) == (_size(term) < 0)]
            best = max(rivals, key=lambda other: abs(_size(other)))
        if best is term and isinstance(value, Dice):
            assert isinstance(amount, Dice)
            value = (notation.minus if modifier.verb == "subtract" else notation.plus)(value, amount)
        elif best is term:
            value = as_number(value) + _size(term)
        if trace:
            lost_because = "" if best is term else f"{best[0].block.trait.name} counts in its group"
            trace.applied_unless(modifier, amount, lost_because)
    return value
