"""Checks that need all the rules at once: recursion, effects and dice where none may be, and idle traits."""

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import chain, pairwise

from petard import limits
from petard.checker.extents import check_extents
from petard.checker.modifiers import DICE_VERBS
from petard.checker.scope import Context
from petard.codes import Code
from petard.diagnostics import Problems, past_limit
from petard.model import ir
from petard.model.rules import Block, Modifier, Pipeline, Rules, Trait
from petard.names import key, listing
from petard.places import Span

_Node = Pipeline | Trait
_Graph = dict[_Node, dict[_Node, Span]]


def audit(context: Context) -> None:
    rules, problems = context.rules, context.problems
    parts = {pipeline: list(pipeline.parts()) for pipeline in rules.all_pipelines()}
    _recursion(rules, parts, problems)
    _called_with_effects(rules, parts, problems)
    _idle(context, parts)
    check_diceless(context)


def rolls_dice(parts: Iterable[ir.Part]) -> bool:
    return reaches(parts, ir.Roll)


def is_repeatable(parts: list[ir.Part]) -> bool:
    """Whether working these out again in the same run gives the same."""
    return not (reaches(parts, ir.Roll) or reaches(parts, ir.Ask))


def reaches(parts: Iterable[ir.Part], sort: type[ir.Part]) -> bool:
    """Whether these parts, or any pipeline that they call, have a part of this sort."""
    pending, seen = list(parts), set()
    while pending:
        part = pending.pop()
        if isinstance(part, sort):
            return True
        if isinstance(part, ir.Call) and part.pipeline not in seen:
            seen.add(part.pipeline)
            pending += part.pipeline.parts()
    return False


def check_diceless(context: Context) -> None:
    while context.diceless:
        call, place = context.diceless.pop()
        for sort, act in ((ir.Roll, "roll dice"), (ir.Ask, "ask anything")):
            if reaches([call], sort):
                message = f"{place} cannot {act}, and `{call.pipeline.name}` may."
                context.problems.error(
                    Code.MISPLACED, call.span, message, "Call it in a named value, and read that."
                )


def _uses(parts: Iterable[ir.Part]) -> dict[_Node, Span]:
    found: dict[_Node, Span] = {}
    for part in parts:
        if isinstance(part, ir.Call):
            found[part.pipeline] = part.span
        elif isinstance(part, ir.Holding) and part.trait.grants:
            found[part.trait] = part.trait.span
    return found


def _runs(effects: Iterable[ir.Effect]) -> dict[_Node, Span]:
    return {
        part.pipeline: part.span
        for part in ir.walk(*effects)
        if isinstance(part, ir.Start) and part.verb == "run"
    }


def _recursion(rules: Rules, parts: dict[Pipeline, list[ir.Part]], problems: Problems) -> None:
    """A ring that takes two traits to close is left to the limit on depth: strangers' packs must still load."""
    graph: _Graph = {trait: _uses(ir.walk(*trait.grants.values())) for trait in rules.traits if trait.grants}
    for pipeline, found in parts.items():
        granted: dict[_Node, Span] = {
            block.trait: block.span for block in pipeline.blocks if block.trait.grants
        }
        graph[pipeline] = _uses(found) | _runs(pipeline.effects) | granted
    if not _acyclic(graph, problems):
        return
    with problems.collecting():
        check_extents(TopologicalSorter(graph).static_order())
    for trait in rules.traits:
        extra = {block: runs for block in trait.blocks if (runs := _runs(block.every_effect))}
        if extra:
            extended = dict(graph)
            for block, runs in extra.items():
                host = next(
                    (p for p in rules.pipelines if any(t.body is block.pipeline for t in p.triggers)),
                    block.pipeline,
                )
                extended[host] = extended[host] | runs
            _acyclic(extended, problems)


def _acyclic(graph: _Graph, problems: Problems) -> bool:
    depths: dict[_Node, int] = {}
    try:
        for node in TopologicalSorter(graph).static_order():
            depths[node] = 1 + max((depths[used] for used in graph.get(node, ())), default=0)
            if depths[node] > limits.RUN_DEPTH:
                error = past_limit("pipelines inside one another", limits.RUN_DEPTH, "Use `queue`.").at(
                    node.span
                )
                problems.add(*error.diagnostics)
                return False
    except CycleError as error:
        ring: list[_Node] = error.args[1][::-1]
        places = [(f"`{a.name}` uses `{b.name}` here", graph[a][b]) for a, b in pairwise(ring)]
        message = f"This would never end: {' → '.join(node.name for node in ring)}."
        runs = all(span.text.startswith("run") for _, span in places)
        hint = "For a chain reaction, write `queue` for `run`." if runs else "Take one of these uses out."
        problems.error(Code.CYCLE, places[-1][1], message, hint, places[:-1])
        return False
    return True


def _called_with_effects(rules: Rules, parts: dict[Pipeline, list[ir.Part]], problems: Problems) -> None:
    calls = {
        part.pipeline: part.span for found in parts.values() for part in found if isinstance(part, ir.Call)
    }
    for pipeline, span in calls.items():
        effects = [effect.span for block in pipeline.blocks for effect in block.every_effect]
        for place in effects + [trigger.body.span for trigger in pipeline.triggers]:
            message = f"`{pipeline.name}` only works out a value, so it can have no effects or triggers."
            hint = "Put this in the pipeline that uses the value."
            problems.error(Code.MISPLACED, place, message, hint, [("it is used here", span)])


def _idle(context: Context, parts: dict[Pipeline, list[ir.Part]]) -> None:
    rules, problems = context.rules, context.problems
    everything = chain(*parts.values(), rules.parts_outside_pipelines())
    asked = {part.trait for part in everything if isinstance(part, ir.Holding | ir.Give)}
    excused = context.excused.union(*(pack.damaged for pack in rules.packs))
    for trait in rules.traits:
        busy = any(block.modifiers or block.effects or _has_steps(block) for block in trait.blocks)
        if not (
            busy or trait.disables or trait in asked or trait in context.adders or key(trait.name) in excused
        ):
            hint = "Give it a block such as `in PIPELINE { add 1 to VALUE }`, or test it with `has`."
            problems.warn(Code.IDLE_TRAIT, trait.span, f"`{trait.name}` has no effect.", hint)
        for modifier in (modifier for block in trait.blocks for modifier in block.modifiers):
            if modifier.verb in DICE_VERBS and not any(
                isinstance(p, ir.Roll) for p in ir.walk(*modifier.hook.parts)
            ):
                message = f"`{modifier.hook.name}` rolls no dice itself, so this has no effect."
                problems.warn(Code.IDLE_TRAIT, modifier.span, message, _rolling(modifier))


def _has_steps(block: Block) -> bool:
    return any(statement.block is block for statement in block.pipeline.statements)


def _rolling(modifier: Modifier) -> str:
    names = [
        f"`{hook.name}`"
        for hook in modifier.block.pipeline.hooks
        if any(isinstance(part, ir.Roll) for part in ir.walk(hook.formula))
    ]
    return f"Name the value that has the `roll`{': ' * bool(names)}{listing(names, 'or')}."
