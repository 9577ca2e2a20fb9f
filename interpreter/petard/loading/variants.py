"""Variants as they are switched on: `Fading`, `Fading 3`, `Fading(3)` or `{Fading: 3}`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid
from petard.entries.held import rejoined, variant_written
from petard.entries.reader import Reader
from petard.model.rules import Rules, Trait
from petard.model.showing import ValueWords
from petard.model.values import Held
from petard.packs.nodes import Mapping, Node, Scalar, is_blank, items_of, split_commas
from petard.packs.yaml_reader import read_documents
from petard.places import Span


def variants_in(node: Node | None) -> list[Node]:
    """The items of a scenario's `variants`: a list, one item, or a text with commas."""
    if isinstance(node, Scalar) and not node.blank:
        return list(split_commas(node))
    return [item for item in rejoined(list(items_of(node))) if not is_blank(item)]


def read_variants(written: Sequence[Node], rules: Rules, problems: Problems) -> dict[Trait, Held]:
    reader = Reader(rules, rules.top, problems)
    first: dict[Trait, tuple[Held, Span]] = {}
    for name, more in _mentions(written, rules, problems):
        with problems.collecting():
            held = reader.variant(name, more)
            other, span = first.setdefault(held.trait, (held, name.span))
            if other != held:
                message = f"This switches on `{as_switched(held)}`, and `{as_switched(other)}` is on already."
                hint = "Keep one of them: a variant applies once."
                raise invalid(Code.DUPLICATE, name.span, message, hint, [("the other", span)])
    return {trait: held for trait, (held, _) in first.items()}


def arguments_written(written: Sequence[Node], rules: Rules) -> dict[Trait, tuple[Node, ...]]:
    """The variants that are named, with their arguments still unread. Mistakes are left for `read_variants`."""
    found = {}
    for name, more in _mentions(written, rules, Problems()):
        with suppress(InvalidContent):
            trait, given = variant_written(name, more, rules, rules.top, Problems())
            found[trait] = given
    return found


def as_switched(held: Held) -> str:
    """`Fading 3`, or `Burst(2, 3)`."""
    return ValueWords().of_trait(held)


def _mentions(
    written: Sequence[Node], rules: Rules, problems: Problems
) -> Iterator[tuple[Scalar, Node | None]]:
    """Each variant's name, and the arguments that stand apart from it."""
    for item in written:
        node = None
        with problems.collecting():
            node = _as_map(item, rules, problems)
        if isinstance(node, Mapping):
            yield from node.pairs
        elif isinstance(node, Scalar):
            yield node, None
        elif node:
            hint = "Write `NAME`, `NAME 3` or `{NAME: 3}`."
            problems.error(Code.BAD_VALUE, node.span, "A list is not a variant.", hint)


def _as_map(node: Node, rules: Rules, problems: Problems) -> Node:
    """A flag can give a map only as text."""
    if not isinstance(node, Scalar) or not node.text.startswith("{") or rules.traits.known_as(node.text):
        return node
    source = node.span.source
    return next(iter(read_documents(source, problems)), node) if source.text == node.text else node
