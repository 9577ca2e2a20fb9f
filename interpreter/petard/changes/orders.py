"""The parts whose order means something."""

from collections.abc import Iterator
from typing import NamedTuple

from petard.changes.items import Item, Sort
from petard.model.rules import Pipeline
from petard.names import key

# Arguments are given by position, members compare by their order, and a modifier reads only the values before its own.
_ORDERED: tuple[Sort, ...] = ("parameter", "member", "value")


class Reordering(NamedTuple):
    """The names in the stretch that differs, in each version's order."""

    sort: Sort
    old: list[str]
    new: list[str]


def reorderings(old: Item, new: Item) -> Iterator[Reordering]:
    for sort in _ORDERED:
        olds, news = _in_order(old, sort), _in_order(new, sort)
        before, after = [at for at in olds if at in news], [at for at in news if at in olds]
        if moved := [at for at, pair in enumerate(zip(before, after, strict=True)) if pair[0] != pair[1]]:
            stretch = slice(moved[0], moved[-1] + 1)
            yield Reordering(sort, [olds[at] for at in before[stretch]], [news[at] for at in after[stretch]])


def is_added_by_a_rule(part: Item, owner: Item) -> bool:
    """Such a value has no place of its own: it is worked out just before its first reader."""
    pipeline = owner.subject
    return part.sort == "value" and (not isinstance(pipeline, Pipeline) or part.subject in pipeline.added)


def _in_order(item: Item, sort: Sort) -> dict[str, str]:
    return {key(part.name): part.name for part in item.parts_of(sort) if not is_added_by_a_rule(part, item)}
