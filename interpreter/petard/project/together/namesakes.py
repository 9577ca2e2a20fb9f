"""Names that two strangers both use. Each pack goes on meaning its own, but a scenario with both has to choose."""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import TypeVar

from petard.codes import Code
from petard.diagnostics import Diagnostic
from petard.model import clash_cures
from petard.model.namespace import Named
from petard.model.rules import Rules
from petard.model.values import entries_of
from petard.names import article, key, listing
from petard.project.library import word_for

T = TypeVar("T", bound=Named)


def ambiguous_names(rules: Rules) -> Iterator[Diagnostic]:
    # No scenario names a rule.
    traits = [one for one in rules.traits if one.word != "rule"]
    for word in dict.fromkeys(one.word for one in traits):
        yield from _among(rules, (one for one in traits if one.word == word), attrgetter("word"))
    yield from _among(rules, rules.types, word_for)
    yield from _among(rules, rules.pipelines, word_for)
    for kind in rules.kinds:
        yield from _among(rules, entries_of(kind), word_for)
        yield from _among(rules, kind.fields, lambda _: "field", f" in `{kind.name}`")
    for pipeline in rules.pipelines:
        yield from _among(rules, pipeline.hooks, lambda _: "value", f" in `{pipeline.name}`")


def _among(
    rules: Rules, items: Iterable[T], word: Callable[[T], str], where: str = ""
) -> Iterator[Diagnostic]:
    by_key: dict[str, list[T]] = {}
    for item in items:
        by_key.setdefault(key(item.name), []).append(item)
    for namesakes in (found for found in by_key.values() if found[1:]):
        # A pack's own name hides those of the packs that it requires.
        rivals = [
            one
            for one in namesakes
            if not any(one.pack is not other.pack and one.pack in other.pack.sees for other in namesakes)
        ]
        packs = [one.pack for one in rivals]
        # A pack that requires them all is told of each place where it has to choose.
        if any(pack.sees.issuperset(packs) for pack in rules.packs if pack is not rules.top):
            continue
        *others, last = rivals
        message = (
            f"{listing([f'`{pack.name}`' for pack in packs])} each have {article(word(last))} "
            f"called `{last.name}`{where}, so the name alone is ambiguous."
        )
        hint = clash_cures.for_names([f"{one.pack.name}.{one.name}" for one in rivals], packs)
        related = tuple((f"that of `{one.pack.name}` is here", one.span) for one in others)
        yield Diagnostic(Code.AMBIGUOUS, message, last.span, hint, related, "warning")
