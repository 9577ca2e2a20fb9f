"""Reads a step's `dice`."""

from dataclasses import replace
from typing import NamedTuple

from petard.diagnostics import Problems
from petard.entries.value_reader import name_of
from petard.model.namespace import unknown
from petard.model.rules import Rules
from petard.names import key
from petard.packs.nodes import Mapping, Node, Scalar, items_of, pairs_of
from petard.runtime.given import Given, GivenDice
from petard.scenario.cast import Cast


class RolledValue(NamedTuple):
    """What a key of `dice` means: every value of the rules whose name has this key."""

    rules: Rules
    key: str


def read_dice(cast: Cast, node: Node | None, problems: Problems) -> GivenDice:
    lists: dict[tuple[str | None, str], tuple[Given, ...]] = {}
    for name, rolled in pairs_of(node):
        with problems.collecting():
            owner, _, value = name.text.rpartition(".")
            if key(value) not in cast.program.rolling:
                known = list(cast.program.rolling.values())
                raise unknown(
                    replace(name_of(name), text=value),
                    cast.program.rules.top,
                    "value that rolls called",
                    known,
                )
            cast.listener.found(
                replace(name_of(name), text=value), RolledValue(cast.program.rules, key(value))
            )
            piece = owner if "#" in owner else cast.piece(Scalar(name.span, owner)).id if owner else None
            lists[piece, key(value)] = tuple(
                Given(
                    int(one.text("total") if isinstance(one, Mapping) else one.text),
                    isinstance(one, Mapping),
                    one.span,
                )
                for one in items_of(rolled)
                if isinstance(one, Mapping | Scalar)
            )
    return GivenDice(lists)
