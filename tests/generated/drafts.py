"""What is known of a generated pipeline, for the traits and the scenario that are written after it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generated.writer import Place, Signature


class Value(NamedTuple):
    """`place` has what its formula, and so its modifiers, can read.

    `sort` is `plain`, `parameter`, or `inner` for one that only the next value reads, and that replacements leave out.
    """

    name: str
    type: str
    rolls: bool
    place: Place
    sort: str = "plain"

    @property
    def takes_own_values(self):
        """Whether its modifiers may read a block's own values, which read parameters and are always worked out."""
        return self.sort == "plain"


class Stage(NamedTuple):
    """`opening` has what can be read above it. `placed` are the `(kind, name)` of the pieces that it places."""

    name: str
    opening: Place
    values: list
    placed: list


@dataclass(eq=False)
class Pipeline:
    """`parameters` are `(name, type)`. `opening` has what can be read at its start, and `closing` after its values."""

    name: str
    word: str
    parameters: list
    values: list = field(default_factory=list)
    stages: list = field(default_factory=list)
    opening: Place = field(default_factory=Place)
    closing: Place = field(default_factory=Place)
    can_start: tuple = ()
    may_schedule: bool = True
    places_a_piece: bool = False

    @property
    def signature(self):
        return Signature(self.name, self.parameters, self.word == "quiet")

    @property
    def may_refuse(self):
        return self.word not in ("quiet", "event")

    @property
    def has_effects(self):
        return self.word not in ("quiet", "function")


def braced(lines):
    return "{\n" + "".join(f"  {one}\n" for line in lines for one in line.split("\n")) + "}"
