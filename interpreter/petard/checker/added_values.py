"""The values that rules add to pipelines. They are hooks like any other, and may read each other in any order."""

from typing import NamedTuple, TypeGuard

from petard.checker.ordering import needs_first
from petard.checker.scope import Context, Scope
from petard.checker.values import check_value, flattened
from petard.codes import Code
from petard.diagnostics import invalid
from petard.model import ir
from petard.model.rules import NamedValue, Pipeline, Trait
from petard.names import key
from petard.packs.pack import Pack
from petard.syntax import tree as t


class _Added(NamedTuple):
    pack: Pack
    node: t.NamedValue
    doc: str


def pipeline_scope(
    context: Context, pipeline: Pipeline, pack: Pack, changing: NamedValue | None = None
) -> Scope:
    """Parameters and values. A value that shadows a parameter does so only once it is worked out."""
    names: dict[str, ir.Expr | None] = {var.name: var for var in pipeline.inputs}
    for value in pipeline.added:
        if value.is_parameter and value is not changing:
            names[value.name] = value.var
    reached = bool(changing and changing.is_parameter)
    for hook in pipeline.statements:
        if hook in pipeline.added:
            break
        reached |= hook is changing
        if isinstance(hook, NamedValue) and not (reached and hook.name in names):
            names[hook.name] = hook.var

    def added(name: t.Name) -> ir.Expr | None:
        hook = pipeline.hooks.find(name, pack, lambda hook: hook in pipeline.added)
        return hook.var if hook else None

    return Scope(context, pack, names, added).yielding(one for one in names if _yields(pipeline, one, pack))


def _yields(pipeline: Pipeline, name: str, to: Pack) -> bool:
    return to is not pipeline.pack and pipeline.pack.gives_way(pipeline.name, name)


def add_values(context: Context, rules: list[tuple[Trait, t.Trait]]) -> None:
    waiting: dict[Pipeline, dict[str, list[_Added]]] = {}
    for rule, node in rules:
        for block in (block for block in node.blocks if not (block.trigger or block.bare)):
            with context.problems.collecting():
                pipeline = context.rules.pipelines.need(block.pipeline, rule.pack, "pipeline")
                for value, _, doc in flattened(block.body):
                    if isinstance(value, t.NamedValue):
                        context.adders.add(rule)
                        namesakes = waiting.setdefault(pipeline, {}).setdefault(key(value.name.text), [])
                        namesakes.append(_Added(rule.pack, value, doc))
    for pipeline, by_key in waiting.items():
        _add_to(context, pipeline, by_key)


def _add_to(context: Context, pipeline: Pipeline, by_key: dict[str, list[_Added]]) -> None:
    def reads(added: _Added) -> list[_Added]:
        parts = list(t.walk(added.node.formula, added.node.least, added.node.most))
        words = {key(part.text) for part in parts if isinstance(part, t.Word)}
        words |= {key(part.name.text) for part in parts if _is_of_a_pack(part, added.pack)}
        words -= {key(part.name.text) for part in parts if isinstance(part, t.Clause)}
        return [one for word in sorted(words) for one in by_key.get(word, ()) if one.pack in added.pack.sees]

    under_way: dict[_Added, None] = {}
    for added in needs_first((one for word in sorted(by_key) for one in by_key[word]), reads, under_way):
        name = added.node.name
        context.stop_if_swamped(name.span)
        with context.problems.collecting():
            _check_new(pipeline, added)
            if ring := [one for one in reads(added) if one in under_way]:
                chain = [one.node.name.text for one in under_way][list(under_way).index(ring[0]) :]
                message = f"`{chain[0]}` depends on itself: {' → '.join([*chain, chain[0]])}."
                raise invalid(Code.CYCLE, name.span, message, "Take one of these out of its formula.")
            hook = check_value(pipeline_scope(context, pipeline, added.pack), added.node, added.doc)
            pipeline.hooks.add(hook)
            pipeline.statements.append(hook)
            pipeline.added.add(hook)
            continue
        added.pack.damaged.add(key(name.text))


def _is_of_a_pack(part: object, viewer: Pack) -> TypeGuard[t.Attribute]:
    owner = part.owner if isinstance(part, t.Attribute) else None
    return isinstance(owner, t.Word | t.Text) and any(key(one.name) == key(owner.text) for one in viewer.sees)


def _check_new(pipeline: Pipeline, added: _Added) -> None:
    name = added.node.name
    yields = _yields(pipeline, name.text, added.pack)
    if taken := pipeline.hooks.find(name, added.pack, lambda hook: not yields or hook in pipeline.added):
        message, related = (
            f"`{pipeline.name}` already has a value `{taken.name}`.",
            [("it is here", taken.span)],
        )
        raise invalid(Code.DUPLICATE, name.span, message, f"Write `replace {taken.name} with …`.", related)
    if not yields and any(key(var.name) == key(name.text) for var in pipeline.inputs):
        message = f"`{pipeline.name}` already has a parameter `{name.text}`."
        raise invalid(Code.DUPLICATE, name.span, message, "Pick another name.")
