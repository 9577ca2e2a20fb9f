"""Traits as an entry or a step holds them: `Delayed 2`, `Delayed(2)` or `{Delayed: 2}`."""

import re
from typing import TYPE_CHECKING

from petard import limits
from petard.codes import Code
from petard.diagnostics import invalid
from petard.entries.scalars import takes, unsuited
from petard.model import ir
from petard.model.rules import Trait, find_trait
from petard.model.types import TILE, Category, Field, ListOf, Maybe, present
from petard.model.values import Held
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, items_of, split_commas
from petard.syntax.tree import Name

if TYPE_CHECKING:
    from petard.entries.reader import Reader

_LONGEST_NAME = 200
_BREAK = re.compile(r"\s+|[(:]")
_ARGUMENTS = re.compile(r"\s*(\(.*|:.*|\s[-+]?d?\d.*)$")


def read_traits(reader: "Reader", node: Node, categories: list[Category], owner: Field) -> list[Held]:
    if isinstance(node, Mapping):
        return [_held(reader, name, categories, given) for name, given in node.pairs]
    if isinstance(node, Sequence) or node.blank:
        raise unsuited(node, categories[0], owner)
    return [_held(reader, node, categories, None)]


def rejoined(items: list[Node]) -> list[Node]:
    """Undoes YAML's splitting of `[Burst(2, 3)]` at the comma."""
    found: list[Node] = []
    for item in items:
        last = found[-1] if found else None
        is_open = isinstance(last, Scalar) and "(" in last.text[:_LONGEST_NAME] and ")" not in last.text
        if isinstance(last, Scalar) and isinstance(item, Scalar) and is_open and len(last.text) < limits.TEXT:
            found[-1] = Scalar(last.span._replace(end=item.span.end), f"{last.text}, {item.text}")
        else:
            found.append(item)
    return found


def _held(reader: "Reader", node: Scalar, categories: list[Category], more: Node | None) -> Held:
    trait, rest = _trait(reader, node, categories)
    given = _arguments(trait, Scalar(node.span, rest, not rest)) + _arguments(trait, more)
    if reader.bare_traits and not given:
        return Held(trait)
    wanted = ", ".join(f"{takes(found.type, found)} (`{found.name}`)" for found in trait.parameters)
    hint = f"`{trait.name}` takes {wanted or 'no argument'}."
    if len(given) > len(trait.parameters):
        raise invalid(Code.BAD_VALUE, node.span, f"`{trait.name}` is given more than it takes.", hint)
    values = [
        reader.value(one, found.type, found) for one, found in zip(given, trait.parameters, strict=False)
    ]
    for parameter in trait.parameters[len(given) :]:
        if not parameter.default and not isinstance(parameter.type, Maybe):
            raise invalid(Code.MISSING, node.span, f"`{trait.name}` needs an argument after its name.", hint)
        values.append(parameter.default.value if isinstance(parameter.default, ir.Const) else None)
    return Held(trait, tuple(values))


def _trait(reader: "Reader", node: Scalar, categories: list[Category]) -> tuple[Trait, str]:
    """The trait named by the longest run of opening words, and the text after them."""
    text = node.text.strip()
    cuts = [len(text), *reversed([gap.start() for gap in _BREAK.finditer(text[:_LONGEST_NAME])])]
    first = text.partition(" ")[0]
    for cut in cuts:
        rest = text[cut:].strip(" :")
        rest = rest[1:-1].strip() if rest.startswith("(") and rest.endswith(")") else rest
        for name in Name(node.span, text[:cut]), Name(node.span, text[len(first) : cut], category=first):
            trait = reader.rules.traits.find(name, reader.pack, lambda trait: trait.category in categories)
            if trait and (trait.parameters or not rest[:1].isalpha()):
                return trait, rest
    bare = _ARGUMENTS.sub("", text[:_LONGEST_NAME]) or text[:_LONGEST_NAME]
    return find_trait(reader.rules, Name(node.span, bare), reader.pack, categories), text[len(bare) :]


def _arguments(trait: Trait, node: Node | None) -> tuple[Node, ...]:
    if isinstance(node, Scalar) and not node.blank and len(trait.parameters) > 1:
        parts = split_commas(node)
        return tuple(parts if len(parts) > 1 else (Scalar(node.span, word) for word in node.text.split()))
    if isinstance(node, Sequence) and len(trait.parameters) == 1:
        type_ = present(trait.parameters[0].type)
        if isinstance(type_, ListOf) or (type_ is TILE and len(node.items) > 1):
            return (node,)
    return items_of(node)
