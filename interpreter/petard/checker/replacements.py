"""Checks one `replace stage`. `stage_layout.py` then fits it into the pipeline."""

from collections.abc import Callable
from dataclasses import replace

from petard.checker.effects import check_effects, placed_by
from petard.checker.extents import check_count
from petard.checker.modifiers import check_modifier
from petard.checker.quoting import body_text
from petard.checker.scope import Scope
from petard.checker.values import check_forbid, check_value, defined_inside, flattened, too_early
from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, invalid
from petard.model import ir, operations
from petard.model.namespace import unknown
from petard.model.rules import Block, Forbid, NamedValue, Pipeline, Replacement, Stage
from petard.model.types import BOOL, INT, TEXT, Maybe
from petard.model.values import has_size
from petard.names import key
from petard.syntax import tree as t

# The block's scope, as a modifier of some value has it, or else as its effects have.
ScopeAt = Callable[[NamedValue | None], Scope]


def check_replacement(scope_at: ScopeAt, block: Block, node: t.Replacement) -> None:
    pipeline, trait = block.pipeline, block.trait
    stage = _stage(scope_at(None), pipeline, node.stage)
    if trait.category and not all(has_size(one.type) for one in trait.parameters):
        message = f"A piece may hold `{trait.name}` several times over, and a stage is replaced only once."
        raise invalid(
            Code.MISPLACED,
            node.stage.span,
            message,
            "Use modifiers, or a trait with only numbers for arguments.",
        )
    scope = scope_at(stage.values[0] if stage.values else None)
    statements = list(flattened(node.body))
    check_count(len(statements), node.stage.span)
    written = [statement for statement, _, _ in statements]
    barred = {value.name: _left_out(value) for value in stage.values} | defined_inside(written)
    barred |= {
        one.name.text: too_early(one.name.text, one.name.span)
        for one in written
        if isinstance(one, t.NamedValue)
    }
    own: dict[str, ir.Expr | None] = {}

    def inside(outer: Scope) -> Scope:
        replaced = {value.var for value in stage.values}
        names = {name: meaning for name, meaning in outer.names.items() if meaning not in replaced}
        return replace(outer, names=names | own, barred={**outer.barred, **barred}).assuming(node.when)

    checked: list[NamedValue | Forbid] = []
    effects = []
    for statement, _, doc in statements:
        with scope.problems.collecting():
            if isinstance(statement, t.NamedValue):
                here, is_repeat = inside(scope), statement.name.text in own
                own[statement.name.text] = None
                checked.append(value := _value(here, block, stage, statement, doc, is_repeat))
                own[statement.name.text] = value.var
            elif isinstance(statement, t.Forbid):
                checked.append(replace(check_forbid(inside(scope), statement), block=block))
            else:
                effects.append(statement)
    last = scope_at(None)
    last = replace(last, names={**last.names, **placed_by(pipeline.effects[: stage.effects.start])})
    checked_effects = check_effects(inside(last), effects)
    if None in own.values():
        raise InvalidContent
    way = Replacement(block, node.span, _chosen(scope, block, stage, node), checked, checked_effects)
    way.body_text = body_text(node.body)
    stage.replacements.append(way)
    block.replacements.append(way)


def _stage(scope: Scope, pipeline: Pipeline, name: t.Name) -> Stage:
    found = [stage for stage in pipeline.stages if key(stage.name) == key(name.text)]
    if not found:
        names, hint = (
            [stage.name for stage in pipeline.stages],
            "" if pipeline.stages else "It has none: use modifiers.",
        )
        raise unknown(name, scope.pack, f"stage of `{pipeline.name}` called", names, hint)
    if len(found) > 1:
        message, related = (
            f"`{pipeline.name}` has several stages of this name.",
            [("one is here", one.span) for one in found],
        )
        raise invalid(Code.AMBIGUOUS, name.span, message, "Rename one, or use modifiers.", related)
    return found[0]


def _chosen(scope: Scope, block: Block, stage: Stage, node: t.Replacement) -> ir.Expr:
    """Makes the replacement a modifier of the stage's choice, and gives the test for its having been chosen."""
    pipeline, trait = block.pipeline, block.trait
    if not stage.choice:
        var = ir.Var(TEXT, f"stage {stage.name}")
        stage.choice = NamedValue(
            var.name,
            pipeline.pack,
            stage.span,
            var,
            ir.Const(TEXT, ""),
            stage.span._replace(end=stage.span.start),
            None,
        )
        stage.usual = Replacement(
            None, stage.span, ir.Apply(BOOL, operations.EQUAL, (var, stage.choice.formula))
        )
    number = 1 + sum(one.block is not None and one.block.trait is trait for one in stage.replacements)
    label = f"{trait.word} {scope.rules.traits.label(trait)}" + (f" ({number})" if number > 1 else "")
    heading = node.span._replace(end=node.stage.span.end)
    written = t.Modifier(
        heading, "replace", node.stage, t.Text(heading, label, ()), node.when, None, node.overrides
    )
    modifier = check_modifier(scope, block, stage.choice, written)
    block.modifiers.append(modifier)
    stage.choice.modifiers.append(modifier)
    return ir.Apply(BOOL, operations.EQUAL, (stage.choice.var, ir.Const(TEXT, label)))


def _left_out(value: NamedValue) -> Diagnostic:
    message, related = (
        f"`{value.name}` goes with the stage that this replaces.",
        (("it was defined here", value.span),),
    )
    return Diagnostic(Code.LATER_VALUE, message, value.span, f"Define it above: `{value.name} = …`.", related)


def _value(
    scope: Scope, block: Block, stage: Stage, node: t.NamedValue, doc: str, is_repeat: bool
) -> NamedValue:
    name = node.name
    original = next((one for one in stage.values if key(one.name) == key(name.text)), None)
    if is_repeat or (not original and name.text in scope.names):
        hint = "Keep one." if is_repeat else "It is no part of this stage. Modify it, or pick another name."
        raise invalid(Code.DUPLICATE, name.span, f"`{name.text}` is already defined.", hint)
    if not original:
        value = replace(check_value(scope, node, doc, stage.name), within=block)
        scope.listener.bound(name, value.var)
        return value
    scope.listener.found(name, original)
    value = check_value(scope, node, doc or original.doc, stage.name, like=original.var.type)
    formula = value.formula
    if node.rounding and value.rounding and original.formula.type is INT and value.rounding.step == 1:
        # Modifiers were promised a whole number as their `base`.
        rounder = operations.ROUNDERS[value.rounding.way]
        formula = (
            formula if isinstance(formula.type, Maybe) else ir.Apply(INT, rounder, (formula,), name.span)
        )
    return replace(
        value,
        name=original.name,
        var=original.var,
        formula=formula,
        rounding=value.rounding if node.rounding else original.rounding,
        modifiers=original.modifiers,
        within=block,
        original=original,
    )
