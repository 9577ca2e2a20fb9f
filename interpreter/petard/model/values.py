"""What values are in play. All are immutable and hashable.

Numbers are ints or Fractions, a tile is a pair, a list is a tuple, an absent value is None, and a piece is
its id. The checker has proved each value's type, so the runtime does not carry it; where Python must know the type
too, the `as_` functions below say what the checker proved.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar, Union, cast

from petard.dice.distribution import mean
from petard.dice.notation import Dice
from petard.geometry import Tile
from petard.model.namespace import Namespace
from petard.model.rules import Trait
from petard.model.types import (
    BOOL,
    DICE,
    FOOTPRINT,
    KIND,
    NUMERIC,
    TEXT,
    Basic,
    Field,
    Kind,
    ListOf,
    MapOf,
    Maybe,
    Type,
)
from petard.names import key
from petard.numbers import Number
from petard.packs.pack import Pack
from petard.places import Span
from petard.shapes import ONE_TILE, Shape

Value: TypeAlias = Union[int, Fraction, bool, str, Dice, "Entry", "Held", "Map", tuple["Value", ...], None]
# A piece's or an entry's kind, name, presence, entry's name and history, and then its fields.
Row: TypeAlias = tuple[Kind, str, bool, str, object, *tuple[Value, ...]]
# A point in an encounter: the round, the place in the order of turns, and the phase of that turn.
Moment = tuple[int, int, int]


K = TypeVar("K")


class FrozenDict(dict[K, Value]):
    """Every key has a value: `default`, unless it is listed. Never changed once built, so it can be hashed."""

    __slots__ = ("_hash", "default")

    def __init__(self, default: Value, items: Iterable[tuple[K, Value]] = ()) -> None:
        super().__init__([item for item in items if item[1] != default])
        self.default = default
        self._hash: int | None = None

    def __missing__(self, key: K) -> Value:
        return self.default

    def __hash__(self) -> int:  # type: ignore[override]
        if self._hash is None:
            self._hash = hash((self.default, frozenset(self.items())))
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FrozenDict) and self.default == other.default and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def updated(self, changes: dict[K, Value]) -> Self:
        return type(self)(self.default, (self | changes).items())


class Map(FrozenDict[Value]):
    """The language's `map of K to T`."""

    __slots__ = ()


class Origin(NamedTuple):
    """Where a field's value, or a part of it, was written."""

    span: Span
    # The name of the entry in which it was written, or that was patched. For an entry written in place, that
    # is the outermost entry around it, if there is one.
    entry: str
    # The name of the pack whose patch it is.
    patched_by: str | None = None
    # The keys that it set in a map, outermost first.
    keys: tuple[Value, ...] = ()


@dataclass(eq=False)
class Entry:
    """An entry with its inheritance resolved. `given` lacks the fields that keep their defaults."""

    name: str
    pack: Pack
    span: Span
    kind: Kind
    given: dict[Field, Value] = field(default_factory=dict)
    # For each given field, the edits that make up its value, in the order in which they were applied.
    origins: dict[Field, tuple[Origin, ...]] = field(default_factory=dict)
    parent: "Entry | None" = None
    description: str = ""
    notes: Any = None
    inline: bool = False
    # Its own earlier names, which its heirs do not share.
    formerly: tuple[str, ...] = ()
    # All its values, defaults included, once the runtime has needed them.
    row: Row | None = None


def entries_of(kind: Kind) -> Namespace[Entry]:
    return kind.named_entries


class Held(NamedTuple):
    """A trait as something holds it. It lasts until its moment has passed and all its `whiles` have failed.

    An argument that has a size is None if it is to be worked out from the holder.
    """

    trait: Trait
    arguments: tuple[Value, ...] = ()
    until: Moment | None = None
    whiles: tuple[object, ...] = ()

    @property
    def identity(self) -> tuple[object, ...]:
        """What makes it the same trait: arguments that have no size make distinct traits."""
        if not self.arguments:
            return self.trait.rank
        pairs = zip(self.trait.parameters, self.arguments, strict=True)
        labels = [
            "" if has_size(found.type) and value is not None else label_of(value) for found, value in pairs
        ]
        return (*self.trait.rank, *labels)

    @property
    def size(self) -> tuple[object, ...]:
        pairs = zip(self.trait.parameters, self.arguments, strict=True)
        sized = [value for found, value in pairs if has_size(found.type) and value is not None]
        # Dice of equal mean still need an order that does not depend on which came first.
        return (*(mean(value) if isinstance(value, Dice) else value for value in sized), *map(str, sized))


def as_number(value: Value) -> Number:
    assert isinstance(value, (int, Fraction))
    return value


def as_int(value: Value) -> int:
    assert isinstance(value, int)
    return value


def as_text(value: Value) -> str:
    """Text, or a piece's id."""
    assert isinstance(value, str)
    return value


def as_list(value: Value) -> tuple[Value, ...]:
    assert isinstance(value, tuple)
    return cast("tuple[Value, ...]", value)


def as_tile(value: Value) -> Tile:
    assert isinstance(value, tuple)
    return cast("Tile", value)


def as_tiles(value: Value) -> tuple[Tile, ...]:
    assert isinstance(value, tuple)
    return cast("tuple[Tile, ...]", value)


def as_map(value: Value) -> Map:
    assert isinstance(value, Map)
    return value


def as_held(value: Value) -> Held:
    assert isinstance(value, Held)
    return value


def as_traits(value: Value) -> tuple[Held, ...]:
    assert isinstance(value, tuple)
    return cast("tuple[Held, ...]", value)


def inside(value: Value, keys: tuple[Value, ...]) -> Value:
    """What some keys lead to, through maps inside one another."""
    for one in keys:
        assert isinstance(value, Map)
        value = value[one]
    return value


def value_in(row: Row, field: Field, keys: tuple[Value, ...] = ()) -> Value:
    value: Value = row[field.slot]  # type: ignore[assignment]  # `cast` would cost a call for each read
    return inside(value, keys) if keys else value


def held_in(row: Row, field: Field) -> tuple[Held, ...]:
    return cast("tuple[Held, ...]", row[field.slot])


def shape_of(row: Row) -> Shape:
    kind = row[KIND]
    at, footprint, along = (
        cast("Any", row[one.slot]) if one else None for one in (kind.position, kind.footprint, kind.along)
    )
    return Shape(at, footprint or ONE_TILE, along)


def holds_trait(row: Row, trait: Trait) -> bool:
    return any(holds(held_in(row, found), trait) for found in row[KIND].holding(trait.category))


def has_size(type_: Type) -> bool:
    return isinstance(type_, Basic) and (type_ in NUMERIC or type_ is DICE)


def label_of(value: Value) -> str:
    return f"{key(value.name)} {value.pack.name}" if isinstance(value, Entry) else str(value)


def holds(held: tuple[Held, ...], trait: Trait) -> bool:
    for one in held:  # noqa: SIM110 - a generator costs three times as much
        if one[0] is trait:
            return True
    return False


def gathered(traits: Iterable[Held]) -> tuple[Held, ...]:
    """Each trait once, in a fixed order, with its larger argument and its later end."""
    kept: dict[tuple[object, ...], Held] = {}
    for held in traits:
        if (other := kept.setdefault(held.identity, held)) is not held:
            until = max(held.until, other.until) if held.until and other.until else None
            whiles = tuple(dict.fromkeys(other.whiles + held.whiles)) if until else ()
            kept[held.identity] = max(other, held, key=lambda one: one.size)._replace(
                until=until, whiles=whiles
            )
    return tuple(kept[identity] for identity in sorted(kept))


_ZEROS: dict[Type, Value] = {
    **dict.fromkeys(NUMERIC, 0),
    BOOL: False,
    TEXT: "",
    DICE: Dice(),
    FOOTPRINT: ONE_TILE,
}


def has_zero(type_: Type) -> bool:
    """Whether a field of this type needs no default."""
    if isinstance(type_, MapOf):
        return has_zero(type_.item)
    return isinstance(type_, Maybe | ListOf) or type_ in _ZEROS


def zero(type_: Type) -> Value:
    match type_:
        case ListOf():
            return ()
        case MapOf(_, item):
            return Map(zero(item))
    return _ZEROS.get(type_)


def traits_in_rows(rows: Iterable[Row]) -> Iterator[Trait]:
    return traits_within(value_in(row, field) for row in rows for field in row[KIND].declared)


def traits_within(values: Iterable[Value]) -> Iterator[Trait]:
    """The traits that these values hold, looking inside lists, maps and entries."""
    pending, seen = list(values), set()
    while pending:
        value = pending.pop()
        if value is None or isinstance(value, (int, str)):
            continue  # Most values are such, and hold nothing.
        if isinstance(value, Held):
            yield value.trait
            pending += value.arguments
        elif isinstance(value, Entry) and value not in seen:
            seen.add(value)
            pending += value.given.values()
        elif isinstance(value, Map):
            pending += [value.default, *value, *value.values()]
        elif type(value) is tuple:
            pending += as_list(value)
