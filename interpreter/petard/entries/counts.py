"""Counted lists: `{Jar: 3, Flask: 1}` for three jars and a flask.

A map in a list of entries may also be one entry written in place. A map of fields is always that, whatever entries
there are, so a new entry never changes what a list means.
"""

import re

from petard import limits
from petard.codes import Code
from petard.diagnostics import InvalidContent, invalid, past_limit
from petard.entries.keys import OWN_KEYS, fields_seen
from petard.model.types import Enum, Kind, Ref, Type, present
from petard.model.values import entries_of
from petard.names import key, nearest
from petard.numbers import plain_signs
from petard.packs.nodes import Mapping, Node, Scalar
from petard.packs.pack import Pack

# A spreadsheet may save 3 as 3.0.
_COUNT = re.compile(r"\+?([0-9]+)(?:[.,]00?)?")
_FIGURE = re.compile(r"[-+]?\.?[0-9]")
_MOST_GUESSED = 5


def is_counted(node: Mapping, item: Type, viewer: Pack) -> bool:
    """Whether a map, where a list of `item` or one of its items goes, is meant to give counts."""
    match present(item):
        case Enum() as enum:
            return any(enum.typed(name.text) is not None or _is_figure(value) for name, value in node.pairs)
        case Ref(kind, False):
            return _counts_entries(node, kind, viewer)
    return False


def _counts_entries(node: Mapping, kind: Kind, viewer: Pack) -> bool:
    fields = [*OWN_KEYS, *(one.name for one in fields_seen(kind, viewer))]
    field_keys, entries = set(map(key, fields)), entries_of(kind)

    def is_entry(name: str) -> bool:
        return bool(entries.known_as(name) or entries.known_as(name.partition(".")[2]))

    names = [name.text for name, _ in node.pairs]
    others = [name for name in names if field_keys.isdisjoint(map(key, name.split(".")[:2]))]
    if not others or not all(map(is_entry, set(names) - set(others))):
        return False
    if any(map(is_entry, others)):
        return True
    # Something is misspelt, and this decides only whether the error speaks of an entry or of a field.
    known = [*fields, *(entry.name for entry in entries.visible(viewer))]
    guesses = [nearest(name, known) for name in others[:_MOST_GUESSED]]
    if any(guesses):
        return not any(guess in fields for guess in guesses)
    return all(name.text[:1].isupper() and _is_figure(value) for name, value in node.pairs)


def _is_figure(node: Node) -> bool:
    return isinstance(node, Scalar) and bool(_FIGURE.match(plain_signs(node.text.strip())))


def count_of(name: Scalar, node: Node) -> int:
    text = plain_signs(node.text.strip()) if isinstance(node, Scalar) and not node.blank else ""
    if not (found := _COUNT.fullmatch(text)):
        given = f", not `{text[:60]}`" if text else ""
        message = f"The count of `{name.text}` should be a whole number from 0{given}."
        span = name.span if isinstance(node, Scalar) and node.blank else node.span
        raise invalid(Code.BAD_VALUE, span, message, f"Say how many there are, as `{name.text}: 2`.")
    digits = found[1].lstrip("0") or "0"
    if len(digits) > len(str(limits.LIST_ITEMS)) or int(digits) > limits.LIST_ITEMS:
        raise too_many(node)
    return int(digits)


def too_many(node: Node) -> InvalidContent:
    hint = "Use a smaller count, or keep the number in a field of its own."
    return past_limit("items in a list", limits.LIST_ITEMS, hint).at(node.span)


def counted_removal(node: Mapping) -> InvalidContent:
    name = node.pairs[0][0].text
    hint = f"Write `remove: [{name}]`. To keep some, add them back, as `add: {{{name}: 1}}`."
    return invalid(Code.BAD_VALUE, node.span, "`remove` takes no counts: it removes every copy.", hint)
