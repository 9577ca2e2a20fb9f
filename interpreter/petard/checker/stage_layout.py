"""Fits the replacements of a pipeline's stages into its order of values.

In goes a pipeline whose statements are in order, with each replaced stage's `choice` just before that stage's values.
The stretch from there to the last of them may also have forbids, and values that traits added. Each way of taking the
stage gets a *course*: its own values, and copies of whatever else in the stretch is still needed, in an order that
suits it, and each worked out only if that way is the one chosen. The choices then leave the pipeline's statements, and
`whole_plan` puts a stage's courses in only if a trait in play replaces it.

The invariant: whichever way is taken, each variable is set before anything reads it. So a value that a replacement
leaves out keeps its usual formula if only a stranger's pack reads it, which the author could not have known of.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from petard.checker.effects import placed_by
from petard.checker.ordering import needs_first
from petard.codes import Code
from petard.diagnostics import Problems
from petard.model import ir, operations
from petard.model.rules import Forbid, NamedValue, Pipeline, Replacement, Stage, Statement
from petard.model.types import BOOL, describe, fits
from petard.packs.pack import Pack
from petard.places import Span


class _Reading(NamedTuple):
    var: ir.Var
    pack: Pack
    span: Span


def lay_out_stages(pipeline: Pipeline, problems: Problems) -> None:
    stages = [stage for stage in pipeline.stages if stage.choice]
    ordered, choices = pipeline.statements, {stage.choice for stage in stages}
    pipeline.statements = [statement for statement in ordered if statement not in choices]
    for stage in stages:
        assert stage.choice and stage.usual
        start = sum(one not in choices for one in ordered[: ordered.index(stage.choice)])
        end = pipeline.statements.index(stage.values[-1]) + 1 if stage.values else start
        stage.statements = range(start, end)
    for stage in stages:
        _lay_out(pipeline, stage, problems)


def _lay_out(pipeline: Pipeline, stage: Stage, problems: Problems) -> None:
    usual, stretch = stage.usual, [pipeline.statements[at] for at in stage.statements]
    assert usual
    effects = tuple(pipeline.effects[at] for at in stage.effects)
    usual.course = tuple(_only_if(usual.test, one) for one in stretch)
    usual.outcome = (ir.Branch(stage.span, usual.test, effects, ()),) if effects else ()
    outside = list(_read_outside(pipeline, stage))
    for way in stage.replacements:
        assert way.block
        course = _course(pipeline, stage, way, stretch, outside, problems)
        way.course = tuple(_only_if(way.test, one) for one in course)
        body = (*way.effects, *_same_pieces(effects, way, outside, problems))
        way.outcome = (ir.Swap(way.span, way.block, way.test, body),) if body else ()


def _course(
    pipeline: Pipeline,
    stage: Stage,
    way: Replacement,
    stretch: list[Statement],
    outside: list[_Reading],
    problems: Problems,
) -> list[Statement]:
    assert way.block
    defining = {one.var: one for one in (*stretch, *way.statements) if isinstance(one, NamedValue)}

    def needs(statement: Statement) -> list[Statement]:
        return [defining[one.var] for one in _readings(statement, pipeline) if one.var in defining]

    pack = way.block.trait.pack
    outside = [*outside, *(one for effect in way.effects for one in _read_by([effect], pack, effect.span))]
    forbids = [one for one in stretch if isinstance(one, Forbid)]
    wanted = [*forbids, *way.statements, *(defining[one.var] for one in outside if one.var in defining)]
    course: list[Statement] = []
    for statement in needs_first(wanted, needs, {}):
        for late in (one for one in needs(statement) if one not in course and isinstance(one, NamedValue)):
            message = f"Here `{late.name}` would depend on itself, through a modifier."
            hint = "Work it out from the values that the stage had above it."
            problems.error(Code.CYCLE, way.span, message, hint, [("it is read for this", statement.span)])
        course.append(statement)

    left_out = {
        one.var: one
        for one in stage.values
        if one in course and not pipeline.pack.gives_way(pipeline.name, one.name)
    }
    inside = (reading for one in course if one not in stage.values for reading in _readings(one, pipeline))
    for reading in (*outside, *inside):
        if reading.pack in pack.sees and (value := left_out.pop(reading.var, None)):
            message = f"This replaces the stage `{stage.name}`, so it must define `{value.name}`."
            hint = f"Add `{value.name} = …`, which is {describe(value.var.type)}."
            problems.error(Code.MISSING, way.span, message, hint, [("it is read here", reading.span)])
    for one in way.statements:
        if (
            isinstance(one, NamedValue)
            and one.original
            and not fits(one.formula.type, one.original.formula.type)
        ):
            for reader in (
                m for m in one.modifiers if any(isinstance(p, ir.Base) for p in ir.walk(m.amount, m.when))
            ):
                message = f"The formula of `{one.name}` must give {describe(one.original.formula.type)}."
                problems.error(
                    Code.TYPE,
                    one.formula_span,
                    message,
                    "Make it so.",
                    [("this reads it as `base`", reader.span)],
                )
    return course


def _same_pieces(
    usual: tuple[ir.Effect, ...], way: Replacement, outside: list[_Reading], problems: Problems
) -> Iterator[ir.Define]:
    """What the stage places under a name that is used elsewhere, its replacement must place under that name too."""
    own = placed_by(way.effects)
    for name, var in placed_by(usual).items():
        if reading := next((one for one in outside if one.var is var), None):
            if (placed := own.get(name)) and placed.type == reading.var.type:
                value = NamedValue(
                    name,
                    reading.pack,
                    way.span,
                    reading.var,
                    placed,
                    way.span._replace(end=way.span.start),
                    None,
                )
                yield ir.Define(way.span, value, (placed,))
            else:
                message, hint = f"The stage that this replaces places `{name}`.", f"Add `place … as {name}`."
                problems.error(Code.MISSING, way.span, message, hint, [("it is used here", reading.span)])


def _read_outside(pipeline: Pipeline, stage: Stage) -> Iterator[_Reading]:
    statements = [one for at, one in enumerate(pipeline.statements) if at not in stage.statements]
    effects = [(pipeline.pack, one) for at, one in enumerate(pipeline.effects) if at not in stage.effects]
    effects += [(block.trait.pack, one) for block in pipeline.blocks for one in block.effects]
    for other in (other for other in pipeline.stages if other.choice and other is not stage):
        statements += filter(None, [other.choice])
        for way in other.replacements:
            statements += way.statements
            effects += [(way.block.trait.pack, one) for one in way.effects if way.block]
    for statement in statements:
        yield from _readings(statement, pipeline)
    for pack, effect in effects:
        yield from _read_by([effect], pack, effect.span)
    for trigger in pipeline.triggers:
        yield from (_Reading(var, trigger.trait.pack, trigger.body.span) for var in trigger.body.inputs)
    if pipeline.result and not pipeline.effects:
        yield _Reading(pipeline.result.var, pipeline.pack, pipeline.span)


def _readings(statement: Statement, pipeline: Pipeline) -> Iterator[_Reading]:
    if isinstance(statement, Forbid):
        yield from _read_by(
            statement.parts, statement.block.trait.pack if statement.block else pipeline.pack, statement.span
        )
        return
    yield from _read_by(statement.own_parts, statement.pack, statement.span)
    for modifier in statement.modifiers:
        yield from _read_by([modifier.amount, modifier.when], modifier.block.trait.pack, modifier.span)


def _read_by(roots: Iterable[ir.Part | None], pack: Pack, span: Span) -> Iterator[_Reading]:
    return (_Reading(part, pack, span) for part in ir.walk(*roots) if isinstance(part, ir.Var))


def _only_if(test: ir.Expr, statement: Statement) -> Statement:
    def both(other: ir.Expr | None) -> ir.Expr:
        return ir.Apply(BOOL, operations.AND, (test, other)) if other else test

    if isinstance(statement, Forbid):
        return replace(statement, when=both(statement.when))
    return replace(statement, only_if=both(statement.only_if), original=statement.stands_for)
