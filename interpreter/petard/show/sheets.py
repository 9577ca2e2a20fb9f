"""What `petard show` knows, as plain records. Its text and its JSON are both made from these."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Item:
    """A definition, in brief. `word` is its kind, its category, or `action`, `variant` and so on."""

    name: str
    word: str
    pack: str
    description: str
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Slot:
    """A kind's field, or a parameter. `holds` are the categories of trait that apply through it."""

    name: str
    type: str
    takes: str
    default: str | None
    required: bool
    holds: tuple[str, ...]
    description: str
    pack: str


@dataclass(frozen=True, slots=True)
class Origin:
    """`by` is the entry that it is inherited from, the pack that patches it, or the kind with the default."""

    how: Literal["own", "inherited", "patched", "default"]
    by: str
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Statistic:
    name: str
    value: Any
    text: str
    origins: tuple[Origin, ...]


@dataclass(frozen=True, slots=True)
class Use:
    """Something that a trait does in a pipeline. It is not `active` if disabled, or in a variant that is off."""

    source: str
    text: str
    active: bool
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class ValueSheet:
    """`least` and `most` are its limits. One that `is_parameter` is a parameter that some rule modifies."""

    name: str
    type: str
    stage: str
    description: str
    formula: str
    rounding: str | None
    rounding_in_words: str | None
    modifiers: tuple[Use, ...]
    pack: str
    file: str
    line: int
    least: str | None = None
    most: str | None = None
    is_parameter: bool = False

    @property
    def limits(self) -> str:
        """As they follow its formula."""
        pairs = ("least", self.least), ("most", self.most)
        return "".join(f", at {side} {limit}" for side, limit in pairs if limit)


@dataclass(frozen=True, slots=True)
class Example:
    """`name` is what `petard run` takes."""

    name: str
    titles: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PackSheet:
    """`patched` are the other packs' entries that it changes."""

    name: str
    version: str
    description: str
    path: str
    requires: tuple[str, ...]
    items: tuple[Item, ...]
    patched: tuple[Item, ...]
    examples: tuple[Example, ...]
    sort: Literal["pack"] = "pack"


@dataclass(frozen=True, slots=True)
class Shelved:
    """A pack that was not loaded. `name` is what commands take."""

    name: str
    description: str
    shipped: bool
    examples: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class IndexSheet:
    packs: tuple[Shelved, ...]
    recipes: tuple[str, ...]
    sort: Literal["index"] = "index"


@dataclass(frozen=True, slots=True)
class GroupSheet:
    items: tuple[Item, ...]
    examples: tuple[Example, ...] = ()
    sort: Literal["group"] = "group"


@dataclass(frozen=True, slots=True)
class EntrySheet(Item):
    """`ancestors` start with its parent; `traits` are those that it holds."""

    ancestors: tuple[str, ...]
    fields: tuple[Statistic, ...]
    traits: tuple[Item, ...]
    disabled: tuple[str, ...]
    notes: Any
    formerly: tuple[str, ...] = ()
    sort: Literal["entry"] = "entry"


@dataclass(frozen=True, slots=True)
class TraitSheet(Item):
    """`switched` is a variant that is on, with its arguments."""

    parameters: tuple[Slot, ...]
    active: bool
    text: str
    in_words: tuple[str, ...]
    held_by: tuple[str, ...]
    asked_by: tuple[str, ...]
    switched: str | None = None
    formerly: tuple[str, ...] = ()
    sort: Literal["trait"] = "trait"


@dataclass(frozen=True, slots=True)
class KindSheet(Item):
    piece: bool
    fields: tuple[Slot, ...]
    entries: tuple[str, ...]
    sort: Literal["kind"] = "kind"


@dataclass(frozen=True, slots=True)
class CategorySheet(Item):
    """`held_in` are fields, as `kind.field`."""

    held_in: tuple[str, ...]
    traits: tuple[Item, ...]
    sort: Literal["category"] = "category"


@dataclass(frozen=True, slots=True)
class EnumSheet(Item):
    """`short_names` gives the member for which each short name stands."""

    members: tuple[str, ...]
    short_names: dict[str, str]
    sort: Literal["enum"] = "enum"


@dataclass(frozen=True, slots=True)
class PipelineSheet(Item):
    """`effects` are what traits do in it or after it, besides modifying its values and replacing its stages."""

    roles: tuple[Slot, ...]
    hooks: tuple[ValueSheet, ...]
    refusals: tuple[str, ...]
    effects: tuple[Use, ...]
    uses: tuple[str, ...]
    used_by: tuple[str, ...]
    replacements: tuple[Use, ...] = ()
    sort: Literal["pipeline"] = "pipeline"


@dataclass(frozen=True, slots=True)
class HookSheet:
    pipeline: str
    hook: ValueSheet
    sort: Literal["hook"] = "hook"


@dataclass(frozen=True, slots=True)
class FieldSheet:
    kind: str
    piece: bool
    field: Slot
    sort: Literal["field"] = "field"


Sheet = (
    IndexSheet
    | PackSheet
    | GroupSheet
    | EntrySheet
    | TraitSheet
    | KindSheet
    | CategorySheet
    | EnumSheet
    | PipelineSheet
    | HookSheet
    | FieldSheet
)
