"""Traits as an entry or a step holds them: `Delayed 2`, `Delayed(2)` or `{Delayed: 2}`."""

import re
from collections.abc import Callable

from petard import limits
from petard.codes import Code
from petard.diagnostics import Problems, invalid
from petard.entries.scalars import takes
from petard.model import ir
from petard.model.former_names import warn_if_former
from petard.model.rules import Rules, Trait, find_trait
from petard.model.types import TILE, Category, ListOf, Maybe, present
from petard.model.values import Held, Value
from petard.names import nearest
from petard.packs.nodes import Node, Scalar, Sequence, items_of, split_commas
from petard.packs.pack import Pack
from petard.places import Span
from petard.syntax.tree import Name

_LONGEST_NAME = 200
_BREAK = re.compile(r"\s+|[(:]")
_ARGUMENTS = re.compile(r"\s*(\(.*|:.*|\s[-+]?d?\d.*)$")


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


def trait_written(
    node: Scalar,
    more: Node | None,
    categories: list[Category],
    rules: Rules,
    viewer: Pack,
    problems: Problems,
) -> tuple[Trait, tuple[Node, ...]]:
    """The trait that `node` names, and its arguments, still unread: those after its name, then those in `more`."""
    if found := _opening(node, lambda trait: trait.category in categories, rules, viewer, problems):
        return _with_arguments(*found, node, more)
    bare = _bare(node)
    trait = find_trait(rules, Name(node.span, bare), viewer, categories, problems)
    return _with_arguments(trait, node.text.strip()[len(bare) :], node, more)


def variant_written(
    node: Scalar, more: Node | None, rules: Rules, viewer: Pack, problems: Problems
) -> tuple[Trait, tuple[Node, ...]]:
    """As `trait_written`, for a variant."""
    if found := _opening(node, _is_variant, rules, viewer, problems):
        return _with_arguments(*found, node, more)
    # Many a variant's own name ends in a number, so that is taken for an argument only where it may be one.
    takers = [one.name for one in rules.traits if _is_variant(one) and one.parameters]
    name = _bare(node) if nearest(_bare(node), takers) else node.text.strip()
    return rules.traits.need(Name(node.span, name), viewer, "variant", _is_variant), ()


def _is_variant(trait: Trait) -> bool:
    return trait.word == "variant"


def _bare(node: Scalar) -> str:
    """Without what look like arguments."""
    text = node.text.strip()[:_LONGEST_NAME]
    return _ARGUMENTS.sub("", text) or text


def _with_arguments(
    trait: Trait, rest: str, node: Scalar, more: Node | None
) -> tuple[Trait, tuple[Node, ...]]:
    given = _arguments(trait, Scalar(node.span, rest, not rest)) + _arguments(trait, more)
    if len(given) > len(trait.parameters):
        raise invalid(
            Code.BAD_VALUE, node.span, f"`{trait.name}` is given more than it takes.", _usage(trait)
        )
    return trait, given


def with_defaults(trait: Trait, given: list[Value], span: Span) -> Held:
    """The trait as it is held, with the arguments that were left out."""
    values = list(given)
    for parameter in trait.parameters[len(given) :]:
        if not parameter.default and not isinstance(parameter.type, Maybe):
            raise invalid(
                Code.MISSING, span, f"`{trait.name}` needs an argument after its name.", _usage(trait)
            )
        values.append(parameter.default.value if isinstance(parameter.default, ir.Const) else None)
    return Held(trait, tuple(values))


def _usage(trait: Trait) -> str:
    wanted = ", ".join(f"{takes(found.type, found)} (`{found.name}`)" for found in trait.parameters)
    return f"`{trait.name}` takes {wanted or 'no argument'}."


def _opening(
    node: Scalar, fits: Callable[[Trait], bool], rules: Rules, viewer: Pack, problems: Problems
) -> tuple[Trait, str] | None:
    """The trait named by the longest run of opening words, and the text after them."""
    text = node.text.strip()
    cuts = [len(text), *reversed([gap.start() for gap in _BREAK.finditer(text[:_LONGEST_NAME])])]
    first = text.partition(" ")[0]
    for cut in cuts:
        rest = text[cut:].strip(" :")
        rest = rest[1:-1].strip() if rest.startswith("(") and rest.endswith(")") else rest
        for name in Name(node.span, text[:cut]), Name(node.span, text[len(first) : cut], category=first):
            trait = rules.traits.find(name, viewer, fits)
            if trait and (trait.parameters or not rest[:1].isalpha()):
                return warn_if_former(rules.traits, name, trait, problems), rest
    return None


def _arguments(trait: Trait, node: Node | None) -> tuple[Node, ...]:
    if isinstance(node, Scalar) and not node.blank and len(trait.parameters) > 1:
        parts = split_commas(node)
        return tuple(parts if len(parts) > 1 else (Scalar(node.span, word) for word in node.text.split()))
    if isinstance(node, Sequence) and len(trait.parameters) == 1:
        type_ = present(trait.parameters[0].type)
        if isinstance(type_, ListOf) or (type_ is TILE and len(node.items) > 1):
            return (node,)
    return items_of(node)
