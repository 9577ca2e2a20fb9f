"""What an outline is made of."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from petard.model.rules import NamedValue, Pipeline, Trait
from petard.model.types import Category, Enum, Field, Kind
from petard.model.values import Entry
from petard.names import key
from petard.packs.pack import Pack
from petard.places import Span

Sort = Literal[
    "pack",
    "requirement",
    "type",
    "member",
    "field",
    "display",
    "entry",
    "patch",
    "trait",
    "pipeline",
    "parameter",
    "stage",
    "value",
]


class Fact(NamedTuple):
    """One thing that is so of an item. Only `meaning` is compared, and only `words` is shown."""

    meaning: Hashable
    words: str
    # A default that an entry keeps is the field's news, and not that of every entry.
    is_stated: bool = True


class Clause(NamedTuple):
    """A modifier, a forbid, an effect, a table's row or an item of a manifest's list.

    One that takes another's place has the same `topic`.
    """

    meaning: Hashable
    words: str
    topic: Hashable
    # Among those with the same `sequence`, order matters.
    sequence: Hashable = None
    # The stage that an effect is in.
    stage: str = ""
    span: Span | None = None


def beyond(clauses: list[Clause], others: list[Clause]) -> list[Clause]:
    """`clauses`, less one for each of `others` that means the same in the same stage."""
    left, found = Counter((one.meaning, key(one.stage)) for one in others), []
    for clause in clauses:
        left[at := (clause.meaning, key(clause.stage))] -= 1
        if left[at] < 0:
            found.append(clause)
    return found


@dataclass(eq=False)
class Item:
    """Something that a pack defines. `word` is what its author calls its sort, such as `explosive` or `action`."""

    sort: Sort
    word: str
    name: str
    span: Span
    subject: Pack | Kind | Enum | Category | Field | Entry | Trait | Pipeline | NamedValue | None = None
    # Namesakes of different families are different things, as a tag and a perk are.
    family: str = ""
    type: str = ""
    # The other names that it answers to: former ones, or a member's short ones.
    formerly: tuple[str, ...] = ()
    facts: dict[str, Fact] = field(default_factory=dict)
    clauses: list[Clause] = field(default_factory=list)
    parts: list["Item"] = field(default_factory=list)
    # The kind or the pipeline that it is in, which may be another pack's.
    within: str = ""

    def identity(self, name: str | None = None) -> tuple[str, str, str]:
        """By its own name, or by another."""
        return self.sort, self.family, key(name or self.name)

    def parts_of(self, sort: Sort) -> list["Item"]:
        return [part for part in self.parts if part.sort == sort]

    def __str__(self) -> str:
        return f"{self.word} `{self.name}`" + (f" of `{self.within}`" if self.within else "")
