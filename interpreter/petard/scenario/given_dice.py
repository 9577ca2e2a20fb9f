"""Reads a step's `dice`."""

import re
from dataclasses import replace
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import Problems, invalid
from petard.entries.value_reader import name_of
from petard.model.namespace import unknown
from petard.model.rules import Rules
from petard.names import key
from petard.packs.nodes import Mapping, Node, Scalar, items_of, pairs_of
from petard.runtime.given import Given, GivenDice
from petard.scenario.cast import Cast

_WHOLE = re.compile(r"\s*[+-]?[0-9]{1,100}\s*")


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
            owner = cast.present_name(Scalar(name.span, owner), problems).text
            piece = owner if "#" in owner else cast.piece(Scalar(name.span, owner)).id if owner else None
            lists[piece, key(value)] = tuple(
                _given(one, value, key(value) in cast.program.picking)
                for one in items_of(rolled)
                if isinstance(one, Mapping | Scalar)
            )
    return GivenDice(lists)


def _given(node: Mapping | Scalar, value: str, picks: bool) -> Given:
    if isinstance(node, Mapping):
        return Given(int(node.text("total")), True, node.span)
    if _WHOLE.fullmatch(node.text):
        return Given(int(node.text), False, node.span)
    if not picks or node.blank:
        what = "A blank" if node.blank else f"`{node.text[:60]}`"
        hint = "Give a face, a list of faces, or `{total: N}`. Only the die of a `pick` takes a name."
        raise invalid(Code.BAD_DIE, node.span, f"{what} is not a face of a die for `{value}`.", hint)
    return Given(0, False, node.span, word=node.text)
