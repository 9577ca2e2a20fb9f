"""All that a figure may be worked out from, at any remove.

In go some formulas, the entry that they are about, and the traits in play. Nothing is run, so a branch that is not
taken counts too. For `"Inside: {payload.damage}"` the sources are the fields `payload` and `damage`, the entry that is
the payload, and the sources of either field's default wherever an entry keeps that.
"""

from collections.abc import Iterable, Iterator

from petard.model import ir
from petard.model.rules import NamedValue, Pipeline, Trait
from petard.model.types import Field, category_of
from petard.model.values import Entry, Held, Map, Value, as_list, as_traits
from petard.project.library import Library, value_of

Source = Field | Pipeline | Trait | Entry


def sources_of(
    library: Library, formulas: Iterable[ir.Part | None], entry: Entry, active: frozenset[Trait] = frozenset()
) -> set[Source]:
    found = set(_named_in(formulas))
    # A field that is found late may be one of an entry that was found early, so each round looks at them all.
    while True:
        more = set(found)
        for one in found:
            if isinstance(one, Pipeline):
                more.update(_behind_pipeline(one, active))
            elif isinstance(one, Trait):
                more.update(_named_in(one.formulas), _within(library.arguments.get(one)))
        for one in (entry, *found):
            if isinstance(one, Entry):
                more.update(_behind_fields(one, found))
        if more == found:
            return found
        found = more


def _named_in(formulas: Iterable[ir.Part | None]) -> Iterator[Source]:
    for part in ir.walk(*formulas):
        match part:
            case ir.Read():
                yield part.field
            case ir.Call():
                yield part.pipeline
            case ir.Holding():
                yield part.trait
            case ir.Const():
                yield from _within(part.value)


def _behind_pipeline(pipeline: Pipeline, active: frozenset[Trait]) -> Iterator[Source]:
    yield from _named_in([pipeline.guard])
    for one in pipeline.every_statement:
        if not one.block:
            yield from _named_in(one.own_parts if isinstance(one, NamedValue) else one.parts)
    for block in pipeline.blocks:
        if block.trait in active:
            yield block.trait
            yield from _named_in(block.parts())


def _behind_fields(entry: Entry, found: set[Source]) -> Iterator[Source]:
    """A trait's block reads no field to learn who holds it, and with what arguments."""
    categories = {one.category for one in found if isinstance(one, Trait) and one.category}
    for field in entry.kind.declared:
        if field in found:
            yield from _within(value_of(entry, field))
        elif category_of(field.type) in categories:
            yield from _within(tuple(one for one in as_traits(value_of(entry, field)) if one.trait in found))
        else:
            continue
        if field not in entry.given and not isinstance(field.default, ir.Const):
            yield from _named_in([field.default])


def _within(value: Value) -> Iterator[Entry | Trait]:
    if isinstance(value, Entry):
        yield value
    elif isinstance(value, Held):
        yield value.trait
        yield from _within(value.arguments)
    elif isinstance(value, Map):
        yield from _within((value.default, *value, *value.values()))
    elif type(value) is tuple:
        for item in as_list(value):
            yield from _within(item)
