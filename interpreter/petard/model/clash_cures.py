"""The cure of every clash, at check and in play: a line for a pack of the reader's own.

The two sides may be an installed game's or a stranger's, which the reader cannot or should not edit. So a hint ends
with a whole line that settles the matter from outside, after a colon. `line_to_paste` finds it again.
"""

import re
from collections.abc import Iterable, Sequence

from petard.codes import Code
from petard.diagnostics import Diagnostic
from petard.model import ir
from petard.model.rules import Modifier, NamedValue, Pipeline, Replacement, Stage, Trait
from petard.model.types import Ref, present
from petard.model.values import Entry, entries_of
from petard.names import key, listing, written
from petard.packs.loader import shipped_pack
from petard.packs.nodes import quoted
from petard.packs.pack import Pack
from petard.syntax import tree as t

_ENDING = re.compile(r"(.*?:) `((?:rule|variant|patch:|requires:) .*)`")


def line_to_paste(found: Diagnostic) -> tuple[str, str] | None:
    """A clash's hint in two parts: its words, and the line that they end with."""
    parts = found.code in (Code.CLASH, Code.PATCH_CLASH, Code.AMBIGUOUS) and _ENDING.fullmatch(found.hint)
    return (parts[1], parts[2]) if parts else None


def for_patches(first: Pack, second: Pack, line: str) -> str:
    return f"Choose a side, {_own_place([first, second])}, or under a scenario's `content`: `{line}`"


def for_modifiers(first: Modifier, second: Modifier) -> str:
    """`second` is in the later pack, if one requires the other."""
    a, b = first.block.trait, second.block.trait
    if a is b:
        return "Give the two lines conditions that cannot both hold."
    name = written(a.name) if key(a.name) != key(b.name) else _in_full(a)
    is_mutual = a in second.overrides and b in first.overrides
    edit = "take `overrides` off this line" if is_mutual else f"end this line with `overrides {name}`"
    if not b.pack.path:
        return _sentence(f"{edit}.")
    paste = _overriding(first, second) or _doing_without(b, a)
    if _may_settle_it_itself(b.pack, a.pack):
        return f"If `{b.pack.name}` is yours, {edit}. Otherwise, {paste}"
    return _sentence(paste)


def for_assignments(first: Trait | None, second: Trait | None) -> str:
    """Either is None for a pipeline's own effect. Nothing overrides an effect, so one of the two has to go."""
    edit = "give them conditions that cannot both hold, or use `+=`"
    traits = [one for one in (first, second) if one]
    if not traits or first is second or not traits[-1].pack.path:
        return _sentence(f"{edit}.")
    paste = _doing_without(traits[-1], traits[0] if traits[1:] else None)
    if all(_is_shipped(one.pack) for one in traits):
        return _sentence(paste)
    return f"If either line is yours, {edit}. Otherwise, {paste}"


def truce_name(dropped: Trait, kept: Trait | None) -> str:
    """That of a variant which disables one side of a clash. `kept` is None for a pipeline's own effect.

    A variant may disable a trait for any reason, so only this name shows that it was written for this clash.
    """
    return _plain(f"{kept.name if kept else 'Game'} without {dropped.name}")


def for_names(forms: Sequence[str], packs: Sequence[Pack]) -> str:
    return (
        f"Where both are loaded, write {listing([f'`{form}`' for form in forms], 'or')}. To have each such place "
        f"checked, put this in the manifest of a pack of your own: "
        f"`requires: [{', '.join(quoted(pack.name) for pack in packs)}]`"
    )


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def _own_place(packs: Sequence[Pack]) -> str:
    needed = [one for one in packs if not any(one is not other and one in other.sees for other in packs)]
    names = listing([f"`{one.name}`" for one in dict.fromkeys(needed)])
    return f"in a pack of your own that requires {names}"


def _is_shipped(pack: Pack) -> bool:
    shipped = shipped_pack(pack.name)
    return bool(shipped and pack.path and shipped.resolve() == pack.path.resolve())


def _may_settle_it_itself(pack: Pack, other: Pack) -> bool:
    return other in pack.sees and not _is_shipped(pack)


def _in_full(trait: Trait) -> str:
    """As no other pack's name, nor another category's, can make ambiguous."""
    return f"{trait.word} {written(trait.pack.name)}.{written(trait.name)}"


def _plain(words: str) -> str:
    """As a name that can stand in a rule's quotes, and in a scenario's `variants` without any."""
    return " ".join(re.sub(r'["\\{}\[\]`“”„,:#]', " ", words).split()).lstrip("'-*&!|>%@?$ ")


def _doing_without(dropped: Trait, kept: Trait | None) -> str:
    line = f'variant "{truce_name(dropped, kept)}" {{ disable {_in_full(dropped)} }}'
    place = _own_place([one.pack for one in (kept, dropped) if one])
    return f"to do without {with_pack(dropped)}, put this {place}, and switch it on: `{line}`"


def _overriding(first: Modifier, second: Modifier) -> str | None:
    """Gives one side's result where both apply. None for a stage, if neither side's text can be copied."""
    pair, pipeline = (second, first), first.block.pipeline
    traits = [first.block.trait, second.block.trait]
    tests, is_exact = [], True
    for one in (first, second):
        holders = [f"{role.name} has {_in_full(one.block.trait)}" for role in one.block.roles]
        tests += [f"({' or '.join(holders)})"] if holders[1:] else holders
        if one.when and _means_the_same_outside([one.when], pair):
            tests.append(one.when_text)
        elif one.when:
            is_exact = False
    when = f" when {' and '.join(dict.fromkeys(tests))}" if tests else ""
    ending = f"{when} overrides {', '.join(map(_in_full, traits))}"
    if stage := next((one for one in pipeline.stages if one.choice is first.hook), None):
        taken = next((one for one in pair if _is_portable(_way(stage, one), pair)), None)
        if not taken:
            return None
        change = f"replace stage {stage.name}{ending} {{ {_way(stage, taken).body_text} }}"
    else:
        taken = next((one for one in pair if _means_the_same_outside([one.amount], pair)), None)
        joint = "to" if first.verb == "set" else "with"
        change = f"{first.verb} {_value_name(first)} {joint} {taken.amount_text if taken else 'base'}{ending}"
    if pipeline.word != "constant":
        change = f"in {pipeline.name} {{ {change} }}"
    sides = " with ".join(f"{one.block.trait.name}{_number(one)}" for one in (first, second))
    # No condition can ask whether a variant is on, so a rule would apply with it off too.
    word = "variant" if any(one.word == "variant" for one in traits) else "rule"
    name = _plain(f"{sides} for {subject_of(first)}")
    line = f'{word} "{name}" {{ {change} }}'
    aim = (
        f"to let {with_pack(taken.block.trait)} win"
        if taken
        else "with the result that you want in place of `base`"
    )
    switch = ", and switch it on with them" if word == "variant" else ""
    caution = "" if is_exact else ". It applies more widely than they clash"
    return f"{aim}, put this {_own_place([one.pack for one in traits])}{switch}{caution}: `{line}`"


def with_pack(named: Trait | Pipeline) -> str:
    return f"`{named.name}` of `{named.pack.name}`"


def subject_of(modifier: Modifier) -> str:
    """What it changes, in words."""
    pipeline = modifier.block.pipeline
    if pipeline.word == "constant":
        return f"`{pipeline.name}`"
    return f"`{modifier.hook.name}` in `{pipeline.name}`"


def _value_name(modifier: Modifier) -> str:
    pipeline, hook = modifier.block.pipeline, modifier.hook
    if pipeline.word == "constant":
        return pipeline.name
    return f"{written(hook.pack.name)}.{hook.name}" if pipeline.hooks.namesakes(hook.name)[1:] else hook.name


def _number(modifier: Modifier) -> str:
    """A trait may change one value in several lines, and each of their cures needs a name of its own."""
    own = [one for one in modifier.hook.modifiers if one.block.trait is modifier.block.trait]
    return f" {own.index(modifier) + 1}" if own[1:] else ""


def _way(stage: Stage, modifier: Modifier) -> Replacement:
    assert stage.choice
    return stage.replacements[stage.choice.modifiers.index(modifier)]


def _is_portable(way: Replacement, pair: Sequence[Modifier]) -> bool:
    values = (one.own_parts if isinstance(one, NamedValue) else one.parts for one in way.statements)
    return _means_the_same_outside([*(part for parts in values for part in parts), *way.effects], pair)


def _means_the_same_outside(roots: Iterable[ir.Part | None], pair: Sequence[Modifier]) -> bool:
    """Whether its text can go in another pack: it reads nothing private to a block, and no name that is shared."""
    pipeline, blocks = pair[0].block.pipeline, [one.block for one in pair]
    values = [one for one in pipeline.statements if isinstance(one, NamedValue)]
    barred = {var for block in blocks for var in (block.holder, *block.arguments)}
    barred |= {one.var for one in values if one.block or pipeline.hooks.namesakes(one.name)[1:]}
    packs = {pack for block in blocks for pack in block.trait.pack.sees}

    def is_shared(part: ir.Part) -> bool:
        match part:
            case ir.Read(_, owner, field) | ir.Write(_, owner, field):
                type_ = present(owner.type)
                return isinstance(type_, Ref) and bool(type_.kind.fields.namesakes(field.name)[1:])
            case ir.Const(_, Entry() as entry):
                return bool(entries_of(entry.kind).namesakes(entry.name)[1:])
            case ir.Holding(trait=named) | ir.Give(trait=named) | ir.Take(trait=named):
                return _has_a_stranger(named.name, named.pack, packs)
            case ir.Call(pipeline=called) | ir.Start(pipeline=called):
                return _has_a_stranger(called.name, called.pack, packs)
        return False

    return not any(part in barred or is_shared(part) for part in ir.walk(*roots))


def _has_a_stranger(name: str, home: Pack, packs: set[Pack]) -> bool:
    others = (node for pack in packs - home.sees for node in pack.declarations)
    return any(isinstance(node, t.Trait | t.Pipeline) and key(node.name.text) == key(name) for node in others)
