"""Single values from text. The field's type decides what the text means."""

from petard.codes import Code
from petard.diagnostics import InvalidContent, Unfit, invalid
from petard.dice.notation import parse_dice
from petard.model.showing import show
from petard.model.types import (
    BOOL,
    DICE,
    INT,
    NUMERIC,
    PERCENT,
    TEXT,
    TILE,
    Basic,
    Category,
    Field,
    ListOf,
    MapOf,
    Type,
    describe,
    present,
)
from petard.model.values import Value
from petard.numbers import Number, bounded, parse_number
from petard.packs.nodes import Node, Scalar, Sequence, truth

_EXAMPLES = {PERCENT: ", such as 20%", DICE: ", such as 2d6+3", TILE: ", such as [3, 0]"}


def takes(type_: Type, field: Field) -> str:
    """What a field accepts, in words."""
    type_ = present(type_)
    if type_ not in NUMERIC or (field.low is None and field.high is None):
        return describe(type_) + (_EXAMPLES.get(type_, "") if isinstance(type_, Basic) else "")
    low = "" if field.low is None else f" from {show(field.low, type_)}"
    high = "" if field.high is None else f" {'to' if low else 'up to'} {show(field.high, type_)}"
    return describe(type_) + low + high


def unsuited(node: Node, type_: Type, field: Field, more: str = "") -> InvalidContent:
    if isinstance(node, Scalar):
        given = "A blank" if node.blank else f"`{node.text[:60]}`"
    else:
        given = "This list" if isinstance(node, Sequence) else "A map"
    hint = f"`{field.name}` takes {takes(type_, field)}. {more}".strip()
    return invalid(Code.BAD_VALUE, node.span, f"{given} does not suit `{field.name}`.", hint)


def read_basic(node: Node, type_: Basic, field: Field) -> Value:
    try:
        if type_ is TILE and isinstance(node, Sequence) and len(node.items) == 2:
            return tuple(read_basic(item, INT, field) for item in node.items)
        if isinstance(node, Scalar) and not node.blank:
            if type_ is TEXT:
                return node.text
            if type_ is DICE:
                return parse_dice(node.text)
            if type_ is BOOL and truth(node.text) is not None:
                return truth(node.text)
            if type_ in NUMERIC:
                return _number(node, type_, field)
    except Unfit as unfit:
        raise unfit.at(node.span) from None
    raise unsuited(node, type_, field)


def _number(node: Scalar, type_: Basic, field: Field) -> Number:
    text = node.text.strip().removesuffix(field.unit)
    number = parse_number(text)
    if number is None or (type_ is INT and (not isinstance(number, int) or "%" in text)):
        raise unsuited(node, type_, field)
    if type_ is PERCENT and number and "%" not in text and "/" not in text:
        meant = show(number if -1 < number < 1 else parse_number(f"{text}%"), PERCENT)
        raise unsuited(node, type_, field, f"Did you mean `{meant}`?")
    return bounded(number)


def out_of_bounds(value: Value, type_: Type, field: Field) -> str | None:
    """What is wrong, if a number in `value` is outside the bounds of `field` or of a trait's parameter."""
    if value is None:
        return None
    match type_ := present(type_):
        case ListOf(item):
            return next(filter(None, (out_of_bounds(one, item, field) for one in value)), None)
        case MapOf(_, item):
            return out_of_bounds([*value.values(), *filter(None, [value.default])], ListOf(item), field)
        case Category():
            pairs = zip(value.arguments, value.trait.parameters, strict=True)
            found = next(filter(None, (out_of_bounds(one, of.type, of) for one, of in pairs)), None)
            return found and f"In {value.trait.name}, {found}"
    if type_ in NUMERIC and not field.allows(value):
        return f"`{field.name}` takes {takes(type_, field)}, not {show(value, type_)}."
    return None
