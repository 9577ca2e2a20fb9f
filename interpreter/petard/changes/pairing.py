"""Which item of the newer outline each item of the older one has become."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from petard.changes.items import Item
from petard.names import key, nearest

# Looking for a like item compares each that went with each that came.
_MOST_COMPARISONS = 20_000


class Pair(NamedTuple):
    """With no `old` it was added, and with no `new` it was removed. `owner` is the pair that it is a part of.

    `heir` is an added item that is like a removed one, and so may be that one under a new name.
    """

    old: Item | None
    new: Item | None
    owner: "Pair | None" = None
    heir: Item | None = None


def pairs_in(old: Item, new: Item, owner: Pair | None = None) -> Iterator[Pair]:
    """These two, and all inside them. The parts of what was added or removed go with it."""
    yield (whole := Pair(old, new, owner))
    by_identity = {part.identity(name): part for part in new.parts for name in part.formerly}
    by_identity |= {part.identity(): part for part in new.parts}
    kept = {part: by_identity[part.identity()] for part in old.parts if part.identity() in by_identity}
    gone, taken = [part for part in old.parts if part not in kept], set(kept.values())
    added = [part for part in new.parts if part not in taken]
    heirs = _heirs(gone, added)
    for part in old.parts:
        if part in kept:
            yield from pairs_in(part, kept[part], whole)
        else:
            yield Pair(part, None, whole, heirs.get(part))
    yield from (Pair(None, part, whole) for part in added)


def names_lost(old: Item, new: Item) -> list[str]:
    """The other names that it answered to, and no longer does."""
    kept = set(map(key, (new.name, *new.formerly)))
    return [name for name in old.formerly if key(name) not in kept]


def substance(item: Item) -> frozenset[Hashable]:
    """All that is said of it, but for its name."""
    facts = ((label, fact.meaning) for label, fact in item.facts.items() if fact.is_stated)
    parts = ((part.identity(), substance(part)) for part in item.parts)
    typed = [item.type] if item.type else []
    return frozenset([*facts, *(one.meaning for one in item.clauses), *parts, *typed])


def _heirs(gone: list[Item], added: list[Item]) -> dict[Item, Item]:
    """Those that differ only in name are paired first, and then those that are mostly the same, or nearly namesakes."""
    gone = [item for item in gone if item.sort not in ("patch", "display", "requirement")]
    substances = {item: substance(item) for item in (*gone, *added)}
    twins: dict[Hashable, list[Item]] = {}
    for item in added:
        twins.setdefault((item.sort, item.family, substances[item]), []).append(item)
    heirs = {}
    for item in gone:
        if substances[item] and (found := twins.get((item.sort, item.family, substances[item]))):
            heirs[item] = found.pop(0)
    taken = set(heirs.values())
    gone, added = [one for one in gone if one not in heirs], [one for one in added if one not in taken]
    for item in gone if len(gone) * len(added) <= _MOST_COMPARISONS else ():
        fellows = {one.name: one for one in added if (one.sort, one.family) == (item.sort, item.family)}
        shares = {name: _share(substances[item], substances[one]) for name, one in fellows.items()}
        alike = [name for name in sorted(shares, key=shares.__getitem__) if shares[name] > 0.5]
        if name := alike[-1] if alike else nearest(item.name, fellows, likeness=0.8):
            heirs[item] = fellows[name]
            added.remove(fellows[name])
    return heirs


def _share(one: frozenset[Hashable], other: frozenset[Hashable]) -> float:
    return len(one & other) / max(len(one), len(other), 1)
