"""The traits that change a card's figure in a pipeline which the card does not work out.

A card can call only pipelines that have no effects. So where an action has `size = reach(bomb)`, and a tag adds to
`size` there, the card's `"Reach: {reach(self)}"` falls short, and must say so. A value counts as the figure if it has
the figure's name or that of a value behind it, or if what the figure shows is one of its terms.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from petard.model import ir
from petard.model.rules import Block, NamedValue, Pipeline, Trait
from petard.model.types import Field, Kind, Ref, present
from petard.names import key


class Shown(NamedTuple):
    """A figure's name; and its field, or the fields and pipelines that its formula names."""

    name: str
    origins: frozenset[Field | Pipeline]
    # Those that the card works out for it, at any remove.
    counted: frozenset[Pipeline] = frozenset()


def changers(shown: Shown, kind: Kind, traits: Iterable[Trait]) -> list[Trait]:
    return [trait for trait in traits if _changes_later(trait, shown, kind)]


def _changes_later(trait: Trait, shown: Shown, kind: Kind) -> bool:
    results = (one.result for one in shown.origins if isinstance(one, Pipeline))
    names = {key(shown.name), *(key(one.name) for one in results if one)}
    if not shown.name:
        # A picture has no name of its own, so it goes by all that shapes it.
        names.update(
            key(value.name) for one in shown.origins if isinstance(one, Pipeline) for value in one.hooks
        )
    # Whoever replaces a value both for the card and for play has kept the two in step.
    in_step = {
        key(one.hook.name)
        for block in trait.blocks
        for one in block.modifiers
        if block.pipeline in shown.counted and one.verb == "replace"
    }
    return any(
        key(value.name) in names - in_step or not shown.origins.isdisjoint(_terms_of(value.formula))
        for block in trait.blocks
        if block.pipeline not in shown.counted and (trait.category or _takes(block.pipeline, kind))
        for value in _changed_by(block)
    )


def _changed_by(block: Block) -> Iterator[NamedValue]:
    yield from (one.hook for one in block.modifiers)
    for way in block.replacements:
        yield from (one.stands_for for one in way.statements if isinstance(one, NamedValue))


def _terms_of(formula: ir.Expr) -> Iterator[Field | Pipeline]:
    """What it repeats, rolls or sums; but not what only decides it, as a test or a key does."""
    match formula:
        case ir.Read():
            yield formula.field
        case ir.Call():
            yield formula.pipeline
        case ir.Roll():
            yield from _terms_of(formula.dice)
        case ir.If():
            yield from (*_terms_of(formula.then), *_terms_of(formula.otherwise))
        case ir.Apply():
            for one in formula.arguments:
                yield from _terms_of(one) if one.type == formula.type else ()


def _takes(pipeline: Pipeline, kind: Kind) -> bool:
    types = (present(one.type) for one in pipeline.inputs)
    return any(isinstance(one, Ref) and one.kind is kind for one in types)
