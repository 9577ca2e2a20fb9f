"""The second pass: checks every formula and effect."""

from petard import limits
from petard.checker.audits import audit
from petard.checker.declarations import Declared
from petard.checker.kinds import check_defaults, check_displays
from petard.checker.ordering import put_in_order
from petard.checker.pipelines import check_pipeline
from petard.checker.scope import Context
from petard.checker.traits import TraitChecker
from petard.codes import Code
from petard.diagnostics import invalid, past_limit
from petard.model.rules import Pipeline
from petard.places import Span


def check_bodies(context: Context, declared: Declared) -> None:
    waiting = dict(declared.pipelines)
    under_way: list[Pipeline] = []

    def prepare(pipeline: Pipeline, span: Span) -> None:
        if pipeline in under_way:
            ring = " → ".join(one.name for one in [*under_way[under_way.index(pipeline) :], pipeline])
            raise invalid(Code.CYCLE, span, f"This would never end: {ring}.", "No pipeline may use itself.")
        if pipeline in waiting:
            if len(under_way) >= limits.RUN_DEPTH:
                raise past_limit("pipelines inside one another", limits.RUN_DEPTH, "Merge some.").at(span)
            under_way.append(pipeline)
            check_pipeline(context, pipeline, waiting.pop(pipeline))
            under_way.pop()

    context.prepare = prepare
    check_defaults(context, declared)
    check_displays(context)
    for pipeline in declared.pipelines:
        prepare(pipeline, pipeline.span)
    TraitChecker(context).check(declared.traits)
    for pipeline in context.rules.all_pipelines():
        put_in_order(pipeline, context.problems)
    audit(context)
