"""What the menus offer for a value of each type: its tests, the things that it can be, and its fields."""

from dataclasses import dataclass, field, replace

from petard.model.rules import Rules
from petard.model.types import (
    BOOL,
    DICE,
    INT,
    NUMBER,
    NUMERIC,
    PERCENT,
    TEXT,
    Enum,
    Kind,
    ListOf,
    Maybe,
    Ref,
    Type,
    describe,
    holdable,
    maybe,
    present,
)
from petard.model.values import entries_of
from petard.names import key
from petard.packs.pack import Pack
from petard.prose.labels import as_people_sort, spaced
from petard.service.authoring.spelling import as_name, name_of, trait_name, with_pack

_EXAMPLES: dict[Type, str] = {INT: "1", NUMBER: "1", PERCENT: "10%", DICE: "1d6", TEXT: '"words"'}


@dataclass(frozen=True, slots=True)
class Option:
    """An item of a menu. `text` is how rules write it."""

    text: str
    label: str
    doc: str = ""
    group: str = ""


@dataclass(frozen=True, slots=True)
class Subject:
    """Something that a condition can read. `sort` is a place in the list of sorts."""

    text: str
    label: str
    doc: str
    sort: int


@dataclass(slots=True)
class Sort:
    """A value is one of `options`, or else it is typed, like the `example`. For a list, they are its items."""

    words: str
    example: str = ""
    options: list[Option] = field(default_factory=list)
    traits: list[Option] = field(default_factory=list)
    tests: list[str] = field(default_factory=list)
    fields: list[Subject] = field(default_factory=list)


class Sorts:
    """Each type is described once, since a kind's fields would otherwise be repeated in every pipeline."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.all: list[Sort] = []
        self._places: dict[Type, int] = {}
        self._askable: dict[Type, int] = {}
        # Such a word is taken as a local name before it is taken as a member or an entry.
        self._local_names = {one.name for pipeline in rules.pipelines for one in pipeline.parameters}
        self._local_names |= {one.name for pipeline in rules.pipelines for one in pipeline.hooks}
        self._local_names |= {one.name for kind in rules.kinds for one in kind.fields}
        self._local_names |= {"holder", "self", "base", "true", "false", "nothing"}

    def place_of(self, type_: Type) -> int:
        if type_ not in self._places:
            # Listed before it is filled in, since kinds may have fields of each other.
            self._places[type_] = len(self.all)
            self.all.append(sort := Sort(describe(type_)))
            self._fill(sort, type_)
        return self._places[type_]

    def place_where_asked(self, type_: Type) -> int:
        """As `place_of`, for a place at which a piece may be asked a question."""
        place = self.place_of(type_)
        if not (isinstance(type_, Ref) and type_.piece):
            return place
        if type_ not in self._askable:
            self._askable[type_] = len(self.all)
            self.all.append(replace(self.all[place], tests=[*self.all[place].tests, "asked"]))
        return self._askable[type_]

    def _fill(self, sort: Sort, type_: Type) -> None:
        known = present(type_)
        sort.options = self._options(known.item if isinstance(known, ListOf) else known)
        sort.example = sort.options[0].text if sort.options else _EXAMPLES.get(known, "")
        sort.traits = self._traits(known)
        sort.tests = _tests(type_, sort)
        if isinstance(known, Ref):
            sort.fields = self.fields_of(known.kind, is_piece=known.piece, may_be_absent=known != type_)

    def fields_of(self, kind: Kind, *, is_piece: bool, may_be_absent: bool = False) -> list[Subject]:
        subjects = []
        for one in kind.declared:
            is_unset = one.required and kind.is_piece and not is_piece
            sort = self.place_of(maybe(one.type) if may_be_absent or is_unset else one.type)
            # A field that a mod's namesake hides cannot be read.
            if name_of(one, kind.fields, self._rules.top) == as_name(one.name):
                subjects.append(Subject(one.name, spaced(one.name), one.doc, sort))
        return subjects

    def _options(self, type_: Type) -> list[Option]:
        if type_ is BOOL:
            return [Option("true", "true"), Option("false", "false")]
        if isinstance(type_, Enum):
            return [Option(self._word(type_.pack, name, as_name(name)), spaced(name)) for name in type_.names]
        if isinstance(type_, Ref) and not type_.piece:
            entries = entries_of(type_.kind)
            return [
                Option(
                    self._word(one.pack, one.name, name_of(one, entries, self._rules.top)),
                    spaced(entries.label(one)),
                    one.description,
                )
                for one in entries
            ]
        return []

    def _word(self, pack: Pack, name: str, usual: str) -> str:
        return with_pack(pack, name) if name in self._local_names else usual

    def _traits(self, type_: Type) -> list[Option]:
        rules, categories = self._rules, holdable(type_, self._rules.top)
        traits = [trait for trait in rules.traits if trait.category in categories]
        return [
            Option(
                trait_name(trait, rules, lambda other: other.category in categories),
                rules.traits.label(trait),
                trait.doc,
                spaced(trait.word),
            )
            for trait in sorted(traits, key=lambda trait: (key(trait.word), as_people_sort(trait.name)))
        ]


def _tests(type_: Type, sort: Sort) -> list[str]:
    known = present(type_)
    tests = ["has", "lacks"] if sort.traits else []
    if known is BOOL:
        tests += ["true", "false"]
    elif known in NUMERIC:
        tests += [">=", "<=", "==", "!=", ">", "<"]
    elif isinstance(known, Enum):
        tests += ["==", "!=", ">=", "<="]
    elif isinstance(known, ListOf):
        tests += ["in", "not in"] if sort.options else []
    elif known is TEXT or (isinstance(known, Ref) and sort.options and not known.kind.is_piece):
        tests += ["==", "!="]
    return tests + (["something", "nothing"] if isinstance(type_, Maybe) else [])
