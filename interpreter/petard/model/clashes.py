"""The diagnostics for two `set`s, `replace`s or assignments that clash, and the clashes that are certain."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations

from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent
from petard.model import ir
from petard.model.clash_cures import for_assignments, for_modifiers, subject_of, with_pack
from petard.model.rules import Modifier, Pipeline, Rules, Trait


def clash(first: Modifier, second: Modifier, results: str = "") -> InvalidContent:
    a, b = first.block.trait, second.block.trait
    message = f"`{a.name}` and `{b.name}` both {first.verb} {subject_of(first)}{results}."
    return InvalidContent(_at(second, first, message) if _comes_later(a, b) else _at(first, second, message))


def possible_clash(first: Modifier, second: Modifier) -> Diagnostic:
    """A warning, since it takes some variants, traits or situation to come about."""
    if _comes_later(first.block.trait, second.block.trait):
        first, second = second, first
    a, b = first.block.trait, second.block.trait
    why = ", and override each other" if a in second.overrides and b in first.overrides else ""
    message = f"{with_pack(a)} and {with_pack(b)} can clash: both {first.verb} {subject_of(first)}{why}."
    return replace(_at(first, second, message), severity="warning")


def assigned_twice(first: ir.Write, second: ir.Write, message: str, rules: Rules) -> Diagnostic:
    a, b = author_of(first, rules), author_of(second, rules)
    if a and (not b or _comes_later(a, b)):
        first, second, a, b = second, first, b, a
    label = f"`{a.name}` sets it here" if a and a is not b else "it is also set here"
    hint = for_assignments(a, b)
    return Diagnostic(Code.CLASH, message, second.span, hint, ((label, first.span),))


def possibly_assigned_twice(
    first: ir.Write, second: ir.Write, pipeline: Pipeline, rules: Rules
) -> Diagnostic:
    a, b = (with_pack(author_of(one, rules) or pipeline) for one in (first, second))
    message = f"{a} and {b} can clash: both assign `{first.field.name}` in one run of `{pipeline.name}`."
    return replace(assigned_twice(first, second, message, rules), severity="warning")


def author_of(effect: ir.Effect, rules: Rules) -> Trait | None:
    """The trait in whose text it stands, unless it is a pipeline's own."""
    source, start, _ = effect.span
    near = (one for one in rules.traits if one.source.source is source)
    return next((one for one in near if one.source.start <= start < one.source.end), None)


def _comes_later(trait: Trait, other: Trait) -> bool:
    """A clash is reported in the mod, and not in what the mod builds on."""
    return trait.pack is not other.pack and other.pack in trait.pack.sees


def _at(first: Modifier, second: Modifier, message: str) -> Diagnostic:
    related = ((f"`{first.block.trait.name}` does so here", first.span),)
    return Diagnostic(Code.CLASH, message, second.span, for_modifiers(first, second), related)


def certain_clashes(traits: Collection[Trait], arbiters: Collection[Trait]) -> Iterator[InvalidContent]:
    """Clashes among traits that always apply together, which no trait of `arbiters` could settle."""
    firm: dict[tuple[object, ...], list[Modifier]] = {}
    for block in (block for trait in sorted(traits, key=lambda trait: trait.rank) for block in trait.blocks):
        for modifier in block.modifiers:
            if modifier.verb in ("set", "replace") and not modifier.when:
                firm.setdefault((modifier.hook, modifier.verb, block.roles), []).append(modifier)
    for rivals in firm.values():
        for first, second in combinations(rivals, 2):
            pair = {first.block.trait, second.block.trait}
            others = (
                other
                for other in first.hook.modifiers
                if other.verb == first.verb and other.block.trait in arbiters
            )
            if _differ(first, second) and not any(pair.intersection(other.overrides) for other in others):
                yield clash(first, second)


def clashes_among_held(traits: Collection[Trait], rules: Rules) -> Iterator[InvalidContent]:
    """As `certain_clashes`, for one holder's traits. A variant may yet disable one, and then it is not certain."""
    disabled = {trait for variant in rules.traits for trait in variant.disables}
    return certain_clashes([trait for trait in traits if trait not in disabled], set(rules.traits))


def _differ(first: Modifier, second: Modifier) -> bool:
    if isinstance(first.amount, ir.Const) and isinstance(second.amount, ir.Const):
        return bool(first.amount.value != second.amount.value)
    # Two formulas may agree in play; only rules and variants, which meet in every run, are told beforehand.
    return not first.block.roles and first.amount_text != second.amount_text
