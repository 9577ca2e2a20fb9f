"""Pieces that are named after an entry, as `Mine#2` and a map's `Crate x3y4` are, once that entry is renamed."""

import re
from collections.abc import Container

from petard.diagnostics import Problems
from petard.model.former_names import now_called
from petard.model.rules import Rules
from petard.model.values import entries_of
from petard.names import key
from petard.packs.nodes import Scalar

_ENDING = re.compile(r"#\d+$|x\d+y\d+$", re.IGNORECASE)


def present_piece_name(name: Scalar, pieces: Container[str], rules: Rules, problems: Problems) -> Scalar:
    """`name` as it would be written today. `pieces` has the keys of those that the scenario and its map name."""
    text = name.text.strip()
    if key(text) in pieces or not (ending := _ENDING.search(text)):
        return name
    old, is_numbered = text[: ending.start()].rstrip(" _-"), ending[0].startswith("#")
    kinds = [kind for kind in rules.kinds if kind.is_piece]
    if is_numbered and any(key(kind.name) == key(old) or entries_of(kind).namesakes(old) for kind in kinds):
        return name
    for entry in (entry for kind in kinds for entry in entries_of(kind).once_called(old)):
        new = f"{entry.name}{ending[0]}" if is_numbered else f"{entry.name} {ending[0]}"
        if is_numbered or key(new) in pieces:
            problems.add(now_called(name.span, text, new, entry))
            return Scalar(name.span, new)
    return name
