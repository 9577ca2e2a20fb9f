"""The language's types."""

from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from petard.geometry import COMPASS
from petard.model.namespace import Namespace
from petard.model.parts import Part
from petard.names import article, key, listing
from petard.numbers import Number
from petard.packs.pack import LANGUAGE, Pack
from petard.places import Span
from petard.records import node


@dataclass(frozen=True, slots=True)
class Basic:
    name: str
    words: str


INT = Basic("int", "a whole number")
NUMBER = Basic("number", "a number")
PERCENT = Basic("percent", "a percentage")
BOOL = Basic("bool", "true or false")
TEXT = Basic("text", "text")
DICE = Basic("dice", "dice")
TILE = Basic("tile", "a tile")
POINT = Basic("point", "a point")
FOOTPRINT = Basic("footprint", "a width and a height")
LINE = Basic("line", "a line through two or more points")
NOTHING = Basic("nothing", "nothing")
NEVER = Basic("never", "anything")  # the items of an empty list
NUMERIC = (INT, NUMBER, PERCENT)
# Those that rules can name.
BASICS = {one.name: one for one in (*NUMERIC, BOOL, TEXT, DICE, TILE, POINT, FOOTPRINT, LINE)}


@dataclass(frozen=True, slots=True)
class Maybe:
    item: "Type"


@dataclass(frozen=True, slots=True)
class ListOf:
    item: "Type"


@dataclass(frozen=True, slots=True)
class MapOf:
    key: "Enum | Ref"
    item: "Type"


class Member(int):
    """A member of an enum. Members compare in the order that they were declared."""

    name: str


class Enum:
    """`short_names` gives the name for which each short one stands."""

    def __init__(
        self, name: str, pack: Pack, span: Span, names: list[str], short_names: dict[str, str]
    ) -> None:
        self.name, self.pack, self.span, self.short_names = name, pack, span, short_names
        self._in_full = {key(short): full for short, full in short_names.items()}
        self.members = tuple(map(Member, range(len(names))))
        for member, spelling in zip(self.members, names, strict=True):
            member.name = spelling
        self._by_key = {key(member.name): member for member in self.members}

    def member(self, name: str) -> Member | None:
        return self._by_key.get(key(name))

    def typed(self, name: str) -> Member | None:
        """As `member`, or by a short name. Rules take none, so that a new one cannot hide a word of a mod's."""
        return self.member(self._in_full.get(key(name), name))

    @property
    def names(self) -> list[str]:
        return [member.name for member in self.members]


DIRECTION = Enum("Direction", LANGUAGE, LANGUAGE.span, list(COMPASS), {})


@dataclass(eq=False)
class Category:
    """A category of traits. As a type, it is one held trait, and appears only in `list of`."""

    name: str
    pack: Pack
    span: Span
    doc: str = ""


@node
class Expr(Part):
    """A checked expression. Fields and kinds hold formulas, so this and `Var` stand here; `ir.py` has the rest."""

    type: "Type"


@node
class Var(Expr):
    """A parameter, a value or a loop's item. The object is both the variable and every read of it."""

    name: str


@dataclass(eq=False)
class Field:
    """A kind's field, or a parameter of a pipeline or a trait. `slot` is its position among its fellows."""

    name: str
    pack: Pack
    span: Span
    type: "Type"
    slot: int
    low: Number | None = None
    high: Number | None = None
    unit: str = ""
    required: bool = False
    default: Expr | None = None
    doc: str = ""
    # To a mod's own use of its name; see `Pack.yields`.
    yields: bool = False

    def allows(self, number: Number) -> bool:
        return (self.low is None or number >= self.low) and (self.high is None or number <= self.high)


# A row holds a piece's or an entry's values. These slots come before those of its kind's own fields.
KIND: Final = 0
NAME: Final = 1
ON_BOARD: Final = 2
ENTRY_NAME: Final = 3
HISTORY: Final = 4
FIRST_FIELD: Final = 5


class Display(NamedTuple):
    """How reports and the workbench present a kind. Each formula reads the kind's `subject`."""

    formulas: dict[str, Expr]
    zone: Field | None = None
    hidden: tuple[Field, ...] = ()
    asks: tuple[tuple[str, Expr], ...] = ()
    # The field that says whether it is an open door.
    opens: Field | None = None
    # The variables of the values that name what shields it.
    shields: tuple[Var, ...] = ()
    # What an entry's card shows besides its fields: texts, and tiles to draw.
    cards: tuple[Expr, ...] = ()


@dataclass(eq=False)
class Kind:
    name: str
    pack: Pack
    span: Span
    is_piece: bool
    takes_turns: bool
    doc: str
    fields: Namespace[Field] = field(default_factory=Namespace)
    declared: list[Field] = field(default_factory=list)
    # Entries hold values, which come after types. Reach them through `values.entries_of`, which has their type.
    named_entries: Namespace[Any] = field(default_factory=Namespace)
    display: Display = field(default_factory=lambda: Display({}))
    position: Field | None = None
    # The first fields of these two types make a piece big, or thin.
    footprint: Field | None = None
    along: Field | None = None
    # The variable through which defaults, grants and displays read a row.
    subject: Var = field(init=False)

    @property
    def whereabouts(self) -> list[Field]:
        """The fields that say where a piece is."""
        return [found for found in (self.position, self.footprint, self.along) if found]

    def holding(self, category: "Category | None") -> list[Field]:
        """The fields in which this kind holds a category of traits."""
        return [found for found in self.declared if category and category_of(found.type) is category]


@dataclass(frozen=True, slots=True)
class Ref:
    """A piece of a kind or, without `piece`, an entry (for which a piece can stand in)."""

    kind: Kind
    piece: bool


Type = Basic | Maybe | ListOf | MapOf | Enum | Category | Ref


def present(type_: Type) -> Type:
    return type_.item if isinstance(type_, Maybe) else type_


def maybe(type_: Type) -> Type:
    return type_ if isinstance(type_, Maybe) or type_ is NOTHING else Maybe(type_)


def may_be_absent(type_: Type) -> bool:
    return isinstance(type_, Maybe) or type_ is NOTHING


def category_of(type_: Type) -> Category | None:
    return type_.item if isinstance(type_, ListOf) and isinstance(type_.item, Category) else None


def holdable(type_: Type, viewer: Pack) -> list[Category]:
    """The categories of trait that a value of this type can hold, as far as `viewer` knows."""
    type_ = present(type_)
    if isinstance(type_, Ref):
        return [
            category for found in type_.kind.fields.visible(viewer) if (category := category_of(found.type))
        ]
    return [category] if (category := category_of(type_)) else []


def is_ordered(type_: Type) -> bool:
    return type_ in NUMERIC or isinstance(type_, Enum) or type_ is BOOL


def fits(actual: Type, wanted: Type) -> bool:
    match actual, wanted:
        case _, Maybe(item):
            return actual is NOTHING or fits(present(actual), item)
        case ListOf(have), ListOf(want):
            return have is NEVER or fits(have, want)
        case MapOf(have_key, have), MapOf(want_key, want):
            return have_key == want_key and fits(have, want)
        case Ref(have_kind, have_piece), Ref(want_kind, want_piece):
            return have_kind is want_kind and have_piece >= want_piece
    is_widened = wanted in (NUMBER, PERCENT) if actual in NUMERIC else (actual, wanted) == (TILE, POINT)
    return actual == wanted or is_widened


def join(a: Type, b: Type) -> Type | None:
    """The type that covers both, if there is one."""
    if a is NOTHING or b is NOTHING:
        return maybe(b if a is NOTHING else a)
    if may_be_absent(a) or may_be_absent(b):
        inner = join(present(a), present(b))
        return inner and maybe(inner)
    if a in NUMERIC and b in NUMERIC and PERCENT in (a, b):
        return PERCENT
    return b if fits(a, b) else a if fits(b, a) else None


def describe(type_: Type) -> str:
    """A type in an author's words."""
    match type_:
        case Basic():
            return type_.words
        case Maybe(item):
            return f"{describe(item)} or nothing"
        case ListOf(item):
            return f"a list of {spell(item)}"
        case MapOf():
            return f"a {spell(type_)}"
        case Enum():
            return f"{article(type_.name)} ({listing(type_.names, 'or')})"
        case Ref(kind, piece) if kind.is_piece:
            return f"{article(kind.name)} on the board" if piece else f"{article(kind.name)} entry"
    return article(spell(type_))


def spell(type_: Type) -> str:
    """A type as rules write it."""
    match type_:
        case Maybe(item):
            return f"{spell(item)}?"
        case ListOf(item):
            return f"list of {spell(item)}"
        case MapOf(by, item):
            return f"map of {by.name if isinstance(by, Enum) else by.kind.name} to {spell(item)}"
        case Ref(kind, piece):
            return kind.name if piece or not kind.is_piece else f"{kind.name} entry"
    return type_.name
