"""Applying a run's writes to one row: assignments first, then the sum of what is added and taken away."""

from collections.abc import Sequence
from fractions import Fraction

from petard import limits
from petard.diagnostics import InvalidContent, Unfit, past_limit
from petard.model.clashes import assigned_twice
from petard.model.rules import Rules
from petard.model.showing import show
from petard.model.types import Field
from petard.model.values import Map, Row, Value, as_list, as_number, inside
from petard.numbers import bounded
from petard.runtime.results import Write

# A field, and keys that lead into it.
_Cell = tuple[Field, tuple[Value, ...]]


def written(rules: Rules, writes: Sequence[Write], row: Row) -> Row:
    # Only slots of fields are touched, so it stays a row. `cast` would say so at the cost of a call for each write.
    cells: list[Value] = list(row)  # type: ignore[arg-type]
    if len(writes) == 1:
        # Most runs only add a whole number to one field.
        _, effect, keys, amount, _ = writes[0]
        field, value = effect.field, cells[effect.field.slot]
        if not keys and type(amount) is int and type(value) is int and effect.operator != "=":
            value = value + amount if effect.operator == "+=" else value - amount
            if abs(value) <= limits.NUMBER:
                cells[field.slot] = (
                    value if field.low is None and field.high is None else within_bounds(value, field)
                )
                return tuple(cells)  # type: ignore[return-value]
    assigned: dict[_Cell, Write] = {}
    changed: dict[_Cell, list[Write]] = {}
    for write in writes:
        cell = write.effect.field, write.keys
        if write.effect.operator != "=":
            changed.setdefault(cell, []).append(write)
        elif (first := assigned.setdefault(cell, write)).amount != write.amount:
            raise _clash(first, write, rules)
    try:
        # A whole map is assigned before any of its keys.
        for write in sorted(assigned.values(), key=lambda write: len(write.keys)) if assigned else ():
            field = write.effect.field
            cells[field.slot] = _stored(cells[field.slot], write.keys, within_bounds(write.amount, field))
        for (field, keys), several in changed.items():
            write = several[0]
            total = _summed(inside(cells[field.slot], keys), several)
            cells[field.slot] = _stored(cells[field.slot], keys, within_bounds(total, field))
    except Unfit as unfit:
        raise unfit.at(write.effect.span) from None
    return tuple(cells)  # type: ignore[return-value]


def _summed(value: Value, writes: list[Write]) -> Value:
    if not isinstance(value, tuple):
        total = as_number(value)
        for write in writes:
            amount = as_number(write.amount)
            total = total + amount if write.effect.operator == "+=" else total - amount
        return total
    items = list(as_list(value))
    for item in (item for write in writes if write.effect.operator == "-=" for item in as_list(write.amount)):
        if item in items:
            items.remove(item)
    items += [item for write in writes if write.effect.operator == "+=" for item in as_list(write.amount)]
    if len(items) > limits.AREA_TILES:
        raise past_limit("items in a list", limits.AREA_TILES, "Add fewer.")
    return tuple(items)


def within_bounds(value: Value, field: Field) -> Value:
    """A number stops at its field's bounds."""
    if type(value) is not int and type(value) is not Fraction:
        return value
    if field.low is not None and value < field.low:
        return field.low
    if field.high is not None and value > field.high:
        return field.high
    return value if type(value) is int and abs(value) <= limits.NUMBER else bounded(value)


def _stored(container: Value, keys: tuple[Value, ...], value: Value) -> Value:
    if not keys:
        return value
    assert isinstance(container, Map)
    return container.updated({keys[0]: _stored(container[keys[0]], keys[1:], value)})


def _clash(first: Write, second: Write, rules: Rules) -> InvalidContent:
    values = " and to ".join(show(one.amount, one.effect.amount.type) for one in (first, second))
    message = f"In one run, `{second.piece}.{second.effect.field.name}` is set both to {values}."
    return InvalidContent(assigned_twice(first.effect, second.effect, message, rules))
