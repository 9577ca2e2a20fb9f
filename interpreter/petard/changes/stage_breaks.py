"""What would break a mod's `replace stage`, which defines the values that are read and stands for the effects."""

from collections.abc import Iterator

from petard.changes.break_warning import break_at
from petard.changes.items import Item, beyond
from petard.changes.outline import NARRATION
from petard.checker.effects import placed_by
from petard.codes import Code
from petard.diagnostics import Diagnostic
from petard.model import ir
from petard.model.rules import NamedValue, Pipeline, Stage
from petard.names import key


def stage_breaks(old: Item, new: Item, was: Pipeline, now: Pipeline) -> Iterator[Diagnostic]:
    before = {key(stage.name): stage for stage in was.stages}
    kept = {key(stage.name): stage for stage in now.stages if key(stage.name) in before}
    yield from _moved_values(was, now, set(kept))
    yield from _moved_effects(old, new, set(kept))
    for at, stage in kept.items():
        yield from _newly_needed(was, before[at], now, stage)


def _moved_values(was: Pipeline, now: Pipeline, kept: set[str]) -> Iterator[Diagnostic]:
    olds = {key(value.name): value for value in was.hooks if value.pack is was.pack}
    for value in (one for one in now.hooks if one.pack is now.pack):
        if not (old := olds.get(key(value.name))) or key(old.stage) == key(value.stage):
            continue
        subject = f"The value `{value.name}` of `{now.name}`"
        if key(old.stage) in kept:
            message = f"{subject} has left the stage `{old.stage}`, whose replacements define it."
            yield break_at(Code.BREAK_STAGE, value.span, message, "Move it back.", old.span)
        elif key(value.stage) in kept and not now.pack.gives_way(now.name, value.name):
            message = f"{subject} has joined the stage `{value.stage}`, whose replacements do not define it."
            yield break_at(Code.BREAK_STAGE, value.span, message, "Move it back.", old.span)


def _moved_effects(old: Item, new: Item, kept: set[str]) -> Iterator[Diagnostic]:
    """An effect is known again only if it is unchanged. Narration breaks nothing."""
    gone = beyond(old.clauses, new.clauses)
    for effect in beyond(new.clauses, old.clauses):
        earlier = next((one for one in gone if one.meaning == effect.meaning), None)
        if not earlier or effect.words.endswith(NARRATION):
            continue
        gone.remove(earlier)
        if key(earlier.stage) in kept:
            news = f"has left the stage `{earlier.stage}`, so replacing that no longer stops it"
        elif key(effect.stage) in kept:
            news = f"has joined the stage `{effect.stage}`, so replacing that now stops it"
        else:
            continue
        message = f"This effect of `{new.name}` {news}."
        yield break_at(Code.BREAK_STAGE, effect.span or new.span, message, "Move it back.", earlier.span)


def _newly_needed(was: Pipeline, before: Stage, now: Pipeline, stage: Stage) -> Iterator[Diagnostic]:
    """A value that is new to the stage, or has joined it, is reported as that."""
    read_before, read_now = _read_despite(before, was), _read_despite(stage, now)
    spare = {key(value.name) for value in before.values if value.var not in read_before}
    for value in stage.values:
        if (
            key(value.name) in spare
            and value.var in read_now
            and not now.pack.gives_way(now.name, value.name)
        ):
            message = f"`{value.name}` is now read outside the stage `{stage.name}`, so replacements must define it."
            hint = "Read it through a new value of the stage, and add that one to `yields`."
            yield break_at(Code.BREAK_STAGE, value.span, message, hint)
    needed = {name for name, var in _placed_in(before, was).items() if var in read_before}
    for name, var in _placed_in(stage, now).items():
        if var in read_now and name not in needed:
            message = f"`{name}` is now used outside the stage `{stage.name}`, so replacements must place it."
            yield break_at(Code.BREAK_STAGE, stage.span, message, "Use it only inside the stage.")


def _placed_in(stage: Stage, pipeline: Pipeline) -> dict[str, ir.Expr | None]:
    return placed_by([pipeline.effects[at] for at in stage.effects])


def _read_despite(stage: Stage, pipeline: Pipeline) -> set[ir.Var]:
    """What is still read when the stage is replaced. Its forbids stay, and so do the modifiers of its values."""
    roots: list[ir.Part | None] = [one for at, one in enumerate(pipeline.effects) if at not in stage.effects]
    for statement in pipeline.statements:
        if isinstance(statement, NamedValue) and statement in stage.values:
            roots += [part for one in statement.modifiers for part in (one.amount, one.when)]
        else:
            roots += statement.parts
    roots += [effect for block in pipeline.blocks for effect in block.effects]
    roots += [var for trigger in pipeline.triggers for var in trigger.body.inputs]
    if pipeline.result and not pipeline.effects:
        roots.append(pipeline.result.var)
    return {part for part in ir.walk(*roots) if isinstance(part, ir.Var)}
