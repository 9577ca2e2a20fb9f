"""What the second side of a comparison has that can change its odds.

That is whatever acts without being asked for: traits, pipelines on the clock, patches and added fields; and whatever
takes an old name's place, or joins a list that the rules go through. A pipeline, an action or an entry that is only
offered changes nothing until one of those, or the scenario, names it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from petard.loading.variants import as_switched
from petard.model import ir
from petard.model.namespace import Named, Namespace
from petard.model.rules import Block, Forbid, NamedValue, Pipeline, Rules, Trait
from petard.model.showing import show
from petard.model.types import ListOf, Ref, spell
from petard.model.values import Entry, Held, entries_of
from petard.names import key
from petard.packs.pack import Pack
from petard.places import Span
from petard.scenario.script import Script

T = TypeVar("T", bound=Named)


@dataclass(frozen=True, slots=True)
class Touch:
    """One thing that a variant or a pack changes. `in_play` is false for a trait that nothing here holds."""

    source: str
    target: str
    text: str
    in_play: bool
    file: str
    line: int


def touches(first: Script, second: Script) -> Iterator[Touch]:
    before, rules = first.cast.program.rules, second.cast.program.rules
    old_names = {key(pack.name) for pack in before.packs}
    new_packs = [pack for pack in rules.packs if key(pack.name) not in old_names]
    yield from _of_traits(first, second, new_packs)
    for pipeline in rules.pipelines:
        if pipeline.pack in new_packs:
            yield from _of_event(pipeline)
    yield from _of_fields(rules, new_packs)
    yield from _of_patches(before, rules)
    yield from _of_listed_entries(rules, new_packs)
    yield from _of_namesakes(rules.pipelines, new_packs)
    yield from _of_namesakes(rules.traits, new_packs)
    yield from _of_namesakes(rules.types, new_packs)
    for kind in rules.kinds:
        yield from _of_namesakes(kind.fields, new_packs)
        yield from _of_namesakes(entries_of(kind), new_packs)


def _touch(source: str, target: str, text: str, span: Span, in_play: bool = True) -> Touch:
    return Touch(source, target, text, in_play, span.file, span.line)


def _of_traits(first: Script, second: Script, new_packs: list[Pack]) -> Iterator[Touch]:
    program = second.cast.program
    old_variants = {variant.rank: _named(variant, first) for variant in first.cast.program.variants}
    held = [
        *second.opening.opening_world().rows.traits(),
        *(t for one in second.steps for t in one.step.traits),
    ]
    active = program.with_traits(program.always, held)
    for trait in program.rules.traits:
        if trait.word == "variant":
            is_new = trait in program.variants and old_variants.get(trait.rank) != _named(trait, second)
        else:
            is_new = trait.pack in new_packs
        if is_new:
            for target, text, span in _of_trait(trait):
                yield _touch(_named(trait, second), target, text, span, trait in active)


def _named(trait: Trait, script: Script) -> str:
    """With its arguments, if it is a variant that is on."""
    arguments = script.cast.program.arguments.get(trait)
    return f"{trait.word} {as_switched(Held(trait, arguments))}" if arguments else str(trait)


def _of_trait(trait: Trait) -> Iterator[tuple[str, str, Span]]:
    for kind in trait.grants:
        yield kind.name, f"gains it when {trait.granted_when}", trait.span
    for disabled in trait.disables:
        yield str(disabled), "disabled", trait.span
    for block in trait.blocks:
        name = block.pipeline.name
        for step in _statements_of(block):
            target = f"{name}.{step.name}" if isinstance(step, NamedValue) else name
            yield target, _as_written(step), step.span
        choices = {stage.choice for stage in block.pipeline.stages}
        for modifier in (one for one in block.modifiers if one.hook not in choices):
            target = name if block.pipeline.word == "constant" else f"{name}.{modifier.hook.name}"
            yield target, modifier.span.text, modifier.span
        yield from _of_replacements(block)
        for effect in block.effects:
            yield name, effect.span.text, effect.span


def _of_replacements(block: Block) -> Iterator[tuple[str, str, Span]]:
    name = block.pipeline.name
    for stage in block.pipeline.stages:
        for way in (one for one in stage.replacements if one.block is block):
            yield name, f"replace stage {stage.name}", way.span
            for step in way.statements:
                yield (
                    f"{name}.{step.name}" if isinstance(step, NamedValue) else name,
                    _as_written(step),
                    step.span,
                )
            for effect in way.effects:
                yield name, effect.span.text, effect.span


def _statements_of(block: Block) -> list[NamedValue | Forbid]:
    """Its refusals and its values. One that a `rule` adds is the pipeline's, and only its place says whose it was."""
    source, start, end = block.span
    return [
        step
        for step in block.pipeline.statements
        if step.block is block
        or (not step.block and step.span.source is source and start <= step.span.start < end)
    ]


def _as_written(step: NamedValue | Forbid) -> str:
    if isinstance(step, Forbid):
        return step.span.text
    limits = (
        f", at {side} {show(limit.value, limit.type) if isinstance(limit, ir.Const) else '…'}"
        for side, limit in zip(("least", "most"), step.limits, strict=True)
        if limit
    )
    return f"{step.name} = {step.formula_span.text}{''.join(limits)}"


def _of_event(pipeline: Pipeline) -> Iterator[Touch]:
    if pipeline.event:
        source, moment = f"pipeline {pipeline.name}", " of ".join(pipeline.event)
        for step in pipeline.statements:
            if not step.block and step not in pipeline.added:
                yield _touch(source, moment, _as_written(step), step.span)
        for effect in pipeline.effects:
            yield _touch(source, moment, effect.span.text, effect.span)


def _of_fields(rules: Rules, new_packs: list[Pack]) -> Iterator[Touch]:
    for kind in rules.kinds:
        for field in kind.declared:
            if field.pack in new_packs and kind.pack not in new_packs:
                target = f"{kind.name}.{field.name}"
                yield _touch(f"extend {kind.name}", target, f"a new field, {spell(field.type)}", field.span)


def _of_patches(before: Rules, rules: Rules) -> Iterator[Touch]:
    earlier = {_identity(entry): entry for kind in before.kinds for entry in entries_of(kind)}
    for entry in (entry for kind in rules.kinds for entry in entries_of(kind)):
        if old := earlier.get(_identity(entry)):
            was = {field.name: show(value, field.type) for field, value in old.given.items()}
            for field, value in entry.given.items():
                if (now := show(value, field.type)) != was.get(field.name):
                    text = f"{was.get(field.name, 'the default')} → {now}"
                    yield _touch("patch", f"{entry.name}.{field.name}", text, entry.origins[field][-1].span)


def _identity(entry: Entry) -> tuple[str, str, str]:
    return entry.pack.name, entry.kind.name, entry.name


def _of_listed_entries(rules: Rules, new_packs: list[Pack]) -> Iterator[Touch]:
    """New entries that an old pack's `every KIND` goes through."""
    parts = (part for one in rules.all_pipelines() if one.pack not in new_packs for part in one.parts())
    listed: dict[Entry, None] = {}
    for part in parts:
        match part:
            case ir.Const(type=ListOf(Ref(kind)), value=tuple() as items):
                listed.update((entry, None) for entry in entries_of(kind) if entry in items)
    for entry in listed:
        if entry.pack in new_packs:
            yield _touch(
                f"pack {entry.pack.name}", f"every {entry.kind.name}", f"includes {entry.name}", entry.span
            )


def _of_namesakes(names: Namespace[T], new_packs: list[Pack]) -> Iterator[Touch]:
    """In a scenario, a name means the new pack's thing, and no longer that of a pack which it requires."""
    for new in (one for one in names if one.pack in new_packs):
        for old in names.known_as(new.name):
            if isinstance(old, Trait) and isinstance(new, Trait) and old.word != new.word:
                continue
            if old.pack not in new_packs and old.pack in new.pack.sees:
                text = f"hides {old.pack.name}.{old.name} in the scenario"
                yield _touch(f"pack {new.pack.name}", new.name, text, new.span)
