"""What was added, removed, renamed and changed."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Literal, NamedTuple

from petard.changes.dice_breaks import misfit
from petard.changes.items import Clause, Item, Sort, beyond
from petard.changes.orders import reorderings
from petard.changes.outline import NARRATION
from petard.changes.pairing import Pair, names_lost, substance
from petard.dice.notation import Dice
from petard.names import key

Verb = Literal["added", "removed", "renamed", "changed"]
VERBS: tuple[Verb, ...] = ("added", "removed", "renamed", "changed")
# These come first, since most readers care about nothing else.
_FOR_PLAYERS: tuple[Sort, ...] = ("pack", "entry", "patch", "trait")


class Detail(NamedTuple):
    """`about` is blank for a rule, whose words say what it is about. A side that lacks the thing has None."""

    about: str
    old: str | None
    new: str | None


class Change(NamedTuple):
    """`item` is the newer version's, unless it was removed."""

    verb: Verb
    item: Item
    details: Sequence[Detail] = ()
    old_name: str | None = None


def changes_in(pairs: Sequence[Pair]) -> list[Change]:
    twins = {one.heir: one.old for one in pairs if one.old and one.heir and _are_twins(one.old, one.heir)}
    changes = []
    for old, new, _, heir in pairs:
        if old and new:
            details = list(_details(old, new))
            if old.name != new.name and (key(old.name) != key(new.name) or old.sort in ("entry", "trait")):
                changes.append(Change("renamed", new, details, old.name))
            elif details:
                changes.append(Change("changed", new, details))
        elif old:
            changes.append(Change("renamed", heir, (), old.name) if heir in twins else Change("removed", old))
        elif new and new not in twins:
            changes.append(Change("added", new, list(_introduction(new))))
    return sorted(
        changes, key=lambda change: (VERBS.index(change.verb), change.item.sort not in _FOR_PLAYERS)
    )


def _are_twins(old: Item, new: Item) -> bool:
    """Two fields of one type, of which nothing else is said, may well have nothing to do with each other."""
    return substance(old) == substance(new) and substance(old) not in (frozenset(), {old.type})


def _introduction(item: Item) -> Iterator[Detail]:
    """A new pipeline's workings would swamp the rest; `petard show` has them."""
    if item.type:
        yield Detail("type", None, item.type)
    yield from (Detail(label, None, fact.words) for label, fact in item.facts.items() if fact.is_stated)
    listed: tuple[Sort, ...] = ("member", "field", "parameter")
    for sort in listed:
        if names := [part.name for part in item.parts_of(sort)]:
            yield Detail(f"{sort}s", None, ", ".join(names))
    if item.sort != "pipeline" or item.word == "table":
        yield from (Detail("", None, one.words) for one in item.clauses if not one.words.endswith(NARRATION))


def _details(old: Item, new: Item) -> Iterator[Detail]:
    for about, before, after in (("declared as", old.word, new.word), ("type", old.type, new.type)):
        if key(before) != key(after):
            yield Detail(about, before or None, after or None)
    if old.sort != "member":
        yield from (Detail("former name", name, None) for name in names_lost(old, new))
    yield from _changed_facts(old, new)
    for sort, before_names, after_names in reorderings(old, new):
        yield Detail(f"order of {sort}s", ", ".join(before_names), ", ".join(after_names))
    yield from _changed_clauses(old.clauses, new.clauses)


def _changed_facts(old: Item, new: Item) -> Iterator[Detail]:
    labels = {key(label): label for label in (*old.facts, *new.facts)}
    olds, news = ({key(label): fact for label, fact in side.facts.items()} for side in (old, new))
    for at, label in labels.items():
        before, after = olds.get(at), news.get(at)
        is_stated = any(fact and fact.is_stated for fact in (before, after))
        if is_stated and not (before and after and before.meaning == after.meaning):
            yield _detail(label, before.words if before else None, after.words if after else None)
            was, now = (fact and fact.meaning for fact in (before, after))
            if isinstance(was, Dice) and isinstance(now, Dice) and (found := misfit(was, now)):
                yield Detail(f"{label} in saved play", None, found.words)


def _changed_clauses(old: list[Clause], new: list[Clause]) -> Iterator[Detail]:
    gone, added = beyond(old, new), beyond(new, old)
    by_topic: dict[Hashable, list[Clause]] = {}
    for clause in gone:
        by_topic.setdefault(clause.topic, []).append(clause)
    details = []
    for clause in added:
        replaced = by_topic.get(clause.topic)
        details.append(_detail("", replaced.pop(0).words if replaced else None, clause.words))
    details += [_detail("", clause.words, None) for left in by_topic.values() for clause in left]
    yield from dict.fromkeys(details)
    if _sequences(beyond(old, gone)) != _sequences(beyond(new, added)):
        yield Detail("effects", None, "in another order")


def _detail(about: str, old: str | None, new: str | None) -> Detail:
    """Words leave out narration, so two rules that read the same differ in that."""
    if not about and (old == new or (new or old or "").endswith(NARRATION)):
        return Detail(NARRATION, None, "changed")
    return Detail(about, old, new)


def _sequences(clauses: list[Clause]) -> dict[Hashable, list[Hashable]]:
    found: dict[Hashable, list[Hashable]] = {}
    for clause in (one for one in clauses if one.sequence is not None):
        found.setdefault(clause.sequence, []).append(clause.meaning)
    return found
