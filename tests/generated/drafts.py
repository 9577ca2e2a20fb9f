"""What is known of a generated pipeline, for the traits and the scenario that are written after it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generated.writer import Place, Signature


class Value(NamedTuple):
    """`place` has what its formula, and so its modifiers, can read. Only its own stage reads one that `is_inner`."""

    name: str
    type: str
    rolls: bool
    place: Place
    is_inner: bool = False


class Stage(NamedTuple):
    """`opening` has what can be read above it. `placed` are the `(kind, name)` of the pieces that it places."""

    name: str
    opening: Place
    values: list
    placed: list


@dataclass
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
