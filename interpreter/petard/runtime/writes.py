"""Applying a run's writes to one row: assignments first, then the sum of what is added and taken away."""

from collections.abc import Sequence
from fractions import Fraction

from petard import limits
from petard.codes import Code
from petard.diagnostics import Unfit, invalid, past_limit
from petard.model import ir
from petard.model.showing import show
from petard.model.types import Field
from petard.model.values import Row, Value
from petard.numbers import bounded

# The piece, the effect, the keys inside the field, and the amount.
Write = tuple[str, ir.Write, tuple[Value, ...], Value]


def written(row: Row, writes: Sequence[Write]) -> Row:
    cells = list(row)
    if len(writes) == 1:
        # Most runs only add a whole number to one field.
        _, effect, keys, amount = writes[0]
        field = effect.field
        if (
            not keys
            and type(amount) is int
            and effect.operator != "="
            and type(value := row[field.slot]) is int
        ):
            value = value + amount if effect.operator == "+=" else value - amount
            if abs(value) <= limits.NUMBER:
                cells[field.slot] = (
                    value if field.low is None and field.high is None else within_bounds(value, field)
                )
                return tuple(cells)
    assigned: dict[tuple[Field, tuple[Value, ...]], Write] = {}
    changed: dict[tuple[Field, tuple[Value, ...]], list[Write]] = {}
    for write in writes:
        _, effect, keys, amount = write
        if effect.operator != "=":
            changed.setdefault((effect.field, keys), []).append(write)
        elif (first := assigned.setdefault((effect.field, keys), write))[3] != amount:
            raise _clash(first, write)
    try:
        for _, effect, keys, amount in (
            sorted(assigned.values(), key=lambda write: len(write[2])) if assigned else ()
        ):
            slot = effect.field.slot
            cells[slot] = _stored(cells[slot], keys, within_bounds(amount, effect.field))
        for (field, keys), several in changed.items():
            effect, value = several[0][1], cells[field.slot]
            for key in keys:
                value = value[key]
            cells[field.slot] = _stored(
                cells[field.slot], keys, within_bounds(_summed(value, several), field)
            )
    except Unfit as unfit:
        raise unfit.at(effect.span) from None
    return tuple(cells)


def _summed(value: Value, writes: list[Write]) -> Value:
    if not isinstance(value, tuple):
        for _, effect, _, amount in writes:
            value = value + amount if effect.operator == "+=" else value - amount
        return value
    items = list(value)
    for item in (item for _, effect, _, amount in writes if effect.operator == "-=" for item in amount):
        if item in items:
            items.remove(item)
    items += [item for _, effect, _, amount in writes if effect.operator == "+=" for item in amount]
    if len(items) > limits.AREA_TILES:
        raise past_limit("items in a list", limits.AREA_TILES, "Add fewer.")
    return tuple(items)


def within_bounds(value: Value, field: Field) -> Value:
    """A number stops at its field's bounds."""
    if type(value) not in (int, Fraction):
        return value
    if field.low is not None and value < field.low:
        return field.low
    if field.high is not None and value > field.high:
        return field.high
    return value if type(value) is int and abs(value) <= limits.NUMBER else bounded(value)


def _stored(container: Value, keys: tuple[Value, ...], value: Value) -> Value:
    return container.updated({keys[0]: _stored(container[keys[0]], keys[1:], value)}) if keys else value


def _clash(first: Write, second: Write) -> Exception:
    piece, effect, _, _ = second
    values = " and to ".join(show(amount, one.amount.type) for _, one, _, amount in (first, second))
    message = f"In one run, `{piece}.{effect.field.name}` is set both to {values}."
    hint = "Give them conditions that cannot both hold, or use `+=`."
    return invalid(Code.CLASH, effect.span, message, hint, [("it is also set here", first[1].span)])
