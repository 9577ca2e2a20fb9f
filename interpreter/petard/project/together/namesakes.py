"""Names that two strangers both use. Each pack goes on meaning its own, but a scenario with both has to choose.

Two things compete for a name only if some look-up takes in both, as a piece's `is` does the entries of every kind of
piece. Each such look-up is a scope here, and a name is settled within it as `Namespace.find` would settle it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from petard.codes import Code
from petard.diagnostics import Diagnostic
from petard.model import clash_cures
from petard.model.namespace import Named
from petard.model.rules import Rules, Trait
from petard.model.types import Ref, holdable
from petard.model.values import Entry, entries_of
from petard.names import article, key, listing
from petard.project.library import word_for

T = TypeVar("T", bound=Named)


def ambiguous_names(rules: Rules) -> Iterator[Diagnostic]:
    yield from _among(rules, _trait_scopes(rules), word_for)
    yield from _among(rules, _entry_scopes(rules), word_for)
    yield from _among(rules, [rules.types], word_for)
    yield from _among(rules, [rules.pipelines], word_for)
    for kind in rules.kinds:
        yield from _among(rules, [kind.fields], lambda _: "field", f" in `{kind.name}`")
    for pipeline in rules.pipelines:
        yield from _among(rules, [pipeline.hooks], lambda _: "value", f" in `{pipeline.name}`")


def _trait_scopes(rules: Rules) -> Iterator[Iterable[Trait]]:
    """The variants; each category; and all that one kind can hold, as for `give`. No scenario names a rule."""
    yield [one for one in rules.traits if one.word == "variant"]
    alone = (frozenset([one.category]) for one in rules.traits if one.category)
    held = (frozenset(holdable(Ref(kind, kind.is_piece), rules.top)) for kind in rules.kinds)
    for categories in dict.fromkeys([*alone, *held]):
        yield [one for one in rules.traits if one.category in categories]


def _entry_scopes(rules: Rules) -> Iterator[Iterable[Entry]]:
    """Each kind; and all that a piece's `is` can name, where a kind's own name comes first."""
    yield from map(entries_of, rules.kinds)
    kinds = [kind for kind in rules.kinds if kind.is_piece]
    taken = {key(kind.name) for kind in kinds}
    yield [entry for kind in kinds for entry in entries_of(kind) if key(entry.name) not in taken]


def _among(
    rules: Rules, scopes: Iterable[Iterable[T]], word: Callable[[T], str], where: str = ""
) -> Iterator[Diagnostic]:
    contests: dict[str, dict[frozenset[T], tuple[str, list[T]]]] = {}
    for scope in scopes:
        for name, rivals in _contested(rules, scope):
            contests.setdefault(key(name), {}).setdefault(frozenset(rivals), (name, rivals))
    for found in contests.values():
        for among, (name, rivals) in found.items():
            if not any(among < wider for wider in found):
                yield _warning(name, rivals, word, where)


def _contested(rules: Rules, scope: Iterable[T]) -> Iterator[tuple[str, list[T]]]:
    present: dict[str, list[tuple[str, T]]] = {}
    former: dict[str, list[tuple[str, T]]] = {}
    for item in scope:
        present.setdefault(key(item.name), []).append((item.name, item))
        for name in item.formerly if isinstance(item, Entry | Trait) else ():
            former.setdefault(key(name), []).append((name, item))
    # A former name counts only where nothing has that name now.
    for claims in (one for one in (former | present).values() if one[1:]):
        # A pack's own name hides those of the packs that it requires.
        hidden = {pack for _, one in claims for pack in one.pack.sees - {one.pack}}
        rivals = [one for _, one in claims if one.pack not in hidden]
        # A pack that requires them all is told of each place where it has to choose.
        packs = {one.pack for one in rivals}
        if not any(pack.sees >= packs for pack in rules.packs if pack is not rules.top):
            yield claims[-1][0], sorted(rivals, key=lambda one: rules.packs.index(one.pack))


def _warning(name: str, rivals: Sequence[T], word: Callable[[T], str], where: str) -> Diagnostic:
    *others, last = rivals
    packs = list(dict.fromkeys(one.pack for one in rivals))
    sorts = listing(list(dict.fromkeys(article(word(one)) for one in rivals)), "or")
    called = "called" if key(name) == key(last.name) else "formerly called"
    message = (
        f"{listing([f'`{pack.name}`' for pack in packs])} each have {sorts} "
        f"{called} `{name}`{where}, so the name alone is ambiguous."
    )
    hint = clash_cures.for_names(list(dict.fromkeys(f"{one.pack.name}.{one.name}" for one in rivals)), packs)
    related = tuple((f"that of `{one.pack.name}` is here", one.span) for one in others)
    return Diagnostic(Code.AMBIGUOUS, message, last.span, hint, related, "warning")
