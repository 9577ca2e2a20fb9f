"""The second pass: checks every formula and effect."""

from petard.checker.audits import audit
from petard.checker.declarations import Declared
from petard.checker.kinds import check_defaults, check_displays
from petard.checker.ordering import needs_first, put_in_order
from petard.checker.parameters import modified_names
from petard.checker.pipelines import check_pipeline
from petard.checker.scope import Context
from petard.checker.stage_layout import lay_out_stages
from petard.checker.traits import TraitChecker
from petard.codes import Code
from petard.diagnostics import invalid
from petard.model.rules import Pipeline
from petard.names import key
from petard.places import Span
from petard.syntax import tree as t


def check_bodies(context: Context, declared: Declared) -> None:
    context.syntax, context.modified = declared.pipelines, modified_names(context, declared.traits)
    check_defaults(context, declared)
    # `draw` must know the zones, and a display's formulas the pipelines that they call.
    check_displays(context, zones=True)
    _check_pipelines(context, declared.pipelines)
    check_displays(context, zones=False)
    TraitChecker(context).check(declared.traits)
    for pipeline in context.rules.all_pipelines():
        put_in_order(pipeline, context.problems)
        if any(stage.choice for stage in pipeline.stages):
            lay_out_stages(pipeline, context.problems)
    audit(context)


def _check_pipelines(context: Context, nodes: dict[Pipeline, t.Pipeline]) -> None:
    """A call needs the type of its result, so a pipeline is checked after those that it calls."""

    constants = [pipeline for pipeline in nodes if pipeline.word == "constant"]

    def callees(pipeline: Pipeline) -> list[Pipeline]:
        parts = list(t.walk(nodes[pipeline].when, nodes[pipeline].body))
        others = {part.call for part in parts if isinstance(part, t.Start)}
        others |= {part.trait for part in parts if isinstance(part, t.Has | t.Transfer)}
        calls = [part for part in parts if isinstance(part, t.Call) and part not in others]
        names = [call.name.text for call in calls]
        tables = (
            one.value for call in calls if key(call.name.text) == "scored" for one in call.arguments[1:]
        )
        names += [table.text for table in tables if isinstance(table, t.Word)]
        found = [one for name in names for one in context.rules.pipelines.namesakes(name)]
        # A constant is read as a bare word. Such a word may be a parameter's, and then is no use of it.
        words = {key(part.text) for part in parts if isinstance(part, t.Word)} if constants else set()
        words |= (
            {key(part.name.text) for part in parts if isinstance(part, t.Attribute)} if constants else set()
        )
        words -= {key(one.name) for one in pipeline.parameters}
        found += [one for one in constants if key(one.name) in words and one is not pipeline]
        return [one for one in found if one.pack in pipeline.pack.sees]

    under_way: dict[Pipeline, None] = {}

    def refuse_ring(pipeline: Pipeline, span: Span) -> None:
        if pipeline in under_way:
            callers = list(under_way)
            ring = " → ".join(one.name for one in [*callers[callers.index(pipeline) :], pipeline])
            raise invalid(Code.CYCLE, span, f"This would never end: {ring}.", "No pipeline may use itself.")

    context.refuse_ring = refuse_ring
    for pipeline in needs_first(nodes, callees, under_way):
        context.stop_if_swamped(pipeline.span)
        failures = context.problems.failures
        with context.problems.collecting():
            check_pipeline(context, pipeline, nodes[pipeline])
        if context.problems.failures > failures:
            context.excuse(nodes[pipeline])
            context.faulty.add(pipeline)
