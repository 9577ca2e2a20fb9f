"""Values as people read them (`show`), and as plain data (`to_plain`).

Each has one walk over a value and its type. A view that wants other words overrides a method of `ValueWords`, and
the forms of data differ only in how they give numbers and names.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from petard.dice.notation import Dice
from petard.dice.words import spelled
from petard.geometry import Area
from petard.model.rules import Rounding
from petard.model.types import (
    BOOL,
    FOOTPRINT,
    INT,
    LINE,
    NUMBER,
    PERCENT,
    POINT,
    TILE,
    Category,
    Enum,
    ListOf,
    MapOf,
    Ref,
    Type,
    present,
)
from petard.model.values import (
    Entry,
    Held,
    Map,
    Value,
    as_held,
    as_int,
    as_list,
    as_map,
    as_number,
    as_text,
    as_tile,
    entries_of,
    has_size,
)
from petard.numbers import Number, show_number, show_percent

Plain: TypeAlias = int | Fraction | bool | str | list["Plain"] | dict[str, "Plain"] | None

ROUNDED = {"down": "rounded down", "up": "rounded up", "nearest": "rounded"}


class ValueWords:
    """The words of messages, reports and `say`. `piece_name` gives the name for a piece's id."""

    absent = "nothing"

    def __init__(self, piece_name: Callable[[str], str] = str) -> None:
        self._piece_name = piece_name

    def show(self, value: Value, type_: Type) -> str:
        if value is None:
            return self.absent
        match type_ := present(type_):
            case ListOf(item):
                return self.of_list(as_list(value), item)
            case MapOf():
                return self.of_map(as_map(value), type_)
            case Category():
                return self.of_trait(as_held(value))
        return self.of_single(value, type_)

    def of_list(self, items: tuple[Value, ...], item: Type) -> str:
        if isinstance(items, Area):
            return f"{len(items)} tiles"
        return ", ".join(self.show(one, item) for one in items) or "none"

    def of_map(self, value: Map, type_: MapOf) -> str:
        keys = [one for one in keys_of(type_, value) if one in value]
        default = show(value.default, type_.item)
        if not keys:
            return default
        pairs = [f"{show(one, type_.key)}: {self.show(value[one], type_.item)}" for one in keys]
        if value.default:
            pairs.append(f"others: {default}")
        return f"{{{', '.join(pairs)}}}"

    def of_trait(self, held: Held) -> str:
        pairs = zip(held.trait.parameters, held.arguments, strict=True)
        given = list(pairs)
        while given and given[-1][1] is None and has_size(given[-1][0].type):
            given.pop()  # It is worked out from the holder.
        arguments = [show(value, parameter.type) for parameter, value in given]
        if len(arguments) > 1:
            return f"{held.trait.name}({', '.join(arguments)})"
        return " ".join([held.trait.name, *arguments])

    def of_single(self, value: Value, type_: Type) -> str:
        match type_:
            case Enum():
                return type_.members[as_int(value)].name
            case Ref():
                return value.name if isinstance(value, Entry) else self._piece_name(as_text(value))
        if type_ is PERCENT:
            return show_percent(as_number(value))
        if type_ is NUMBER:
            return show_number(as_number(value))
        if type_ in (TILE, FOOTPRINT):
            x, y = as_tile(value)
            return f"[{x}, {y}]"
        if type_ is POINT:
            return f"[{', '.join(show(one, NUMBER) for one in _on_the_map(value))}]"
        if type_ is LINE:
            return f"[{', '.join(f'[{show(point, ListOf(NUMBER))}]' for point in as_list(value))}]"
        return str(value).lower() if type_ is BOOL else str(value)


def _on_the_map(point: Value) -> tuple[Number, ...]:
    """In play a point is measured from the centre of tile [0, 0], and people measure from its corner."""
    return tuple(as_number(one) + Fraction(1, 2) for one in as_list(point))


def show(value: Value, type_: Type, piece_name: Callable[[str], str] = str) -> str:
    return ValueWords(piece_name).show(value, type_)


def show_step(rounding: Rounding) -> str | None:
    """What is rounded to, unless that is a whole number."""
    if rounding.step == 1:
        return None
    return str(rounding.step) if rounding.step > 1 else show_percent(rounding.step)


def show_rounding(rounding: Rounding, *, in_words: bool = False) -> str:
    """`down to 5`, as a rule has it; or, in words, `rounded down to 5`."""
    way = ROUNDED[rounding.way] if in_words else rounding.way
    step = show_step(rounding)
    return f"{way} to {step}" if step else way


def keys_of(type_: MapOf, value: Map) -> list[Value]:
    """Every key that a map of this type has."""
    if isinstance(type_.key, Enum):
        return list(type_.key.members)
    return list(dict.fromkeys([*entries_of(type_.key.kind), *value]))


def to_plain(value: Value, type_: Type) -> Plain:
    """Ints, Fractions, text, booleans, lists and dicts. Pieces, entries, traits and dice become text."""
    return _data(value, type_, lambda number, _: Fraction(number), show)


def to_json(value: Value, type_: Type) -> Plain:
    """As `to_plain`, with every number that is not of an integer type as a fraction string."""
    return _data(value, type_, lambda number, _: str(Fraction(number)), show)


def as_written(value: Value, type_: Type) -> Plain:
    """As a scenario would give it: `12.5%`, and an entry by a name that tells it from its namesakes."""
    return _data(value, type_, show, _written_text)


def _written_text(value: Value, type_: Type) -> str:
    if isinstance(value, Entry) and not value.inline:
        return entries_of(value.kind).label(value)
    return spelled(value) if isinstance(value, Dice) else show(value, type_)


def _data(
    value: Value, type_: Type, fraction: Callable[[Number, Type], Plain], text: Callable[[Value, Type], str]
) -> Plain:
    """`fraction` gives a number whose type is not whole, and `text` whatever data has no form for."""
    if value is None:
        return None
    match type_ := present(type_):
        case ListOf(item):
            return [_data(one, item, fraction, text) for one in as_list(value)]
        case MapOf(by, item):
            by_key = as_map(value)
            return {text(one, by): _data(by_key[one], item, fraction, text) for one in keys_of(type_, by_key)}
    if type_ in (INT, BOOL):
        return as_number(value)
    if type_ in (NUMBER, PERCENT):
        return fraction(as_number(value), type_)
    if type_ in (TILE, FOOTPRINT):
        return list(as_tile(value))
    if type_ is POINT:
        return _data(_on_the_map(value), ListOf(NUMBER), fraction, text)
    if type_ is LINE:
        return _data(value, ListOf(ListOf(NUMBER)), fraction, text)
    return text(value, type_)
