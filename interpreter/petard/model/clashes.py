"""When two `set`s or two `replace`s of one value clash."""

from collections.abc import Collection, Iterator
from itertools import combinations

from petard.codes import Code
from petard.diagnostics import InvalidContent, invalid
from petard.model import ir
from petard.model.rules import Modifier, Rules, Trait
from petard.names import written


def clash(first: Modifier, second: Modifier, results: str = "") -> InvalidContent:
    a, b = first.block.trait, second.block.trait
    message = f"`{a.name}` and `{b.name}` both {first.verb} `{first.hook.name}`{results}."
    if a is b:
        hint = "Give the two lines conditions that cannot both hold."
    else:
        name = written(a.name) if a.name != b.name else f"{written(a.pack.name)}.{written(a.name)}"
        hint = f"End this line with `overrides {name}`, or add a rule that overrides both."
    return invalid(Code.CLASH, second.span, message, hint, [(f"`{a.name}` does so here", first.span)])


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
