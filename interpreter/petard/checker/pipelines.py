"""Checks a pipeline's own body: its values, forbids and effects."""

from dataclasses import replace
from itertools import groupby

from petard import limits
from petard.checker import arguments
from petard.checker.effects import check_effects, effects_and_scope
from petard.checker.extents import check_count
from petard.checker.parameters import parameter_values
from petard.checker.scope import Context, Scope, retyped
from petard.checker.values import check_forbid, check_value, defined_inside, flattened, too_early
from petard.codes import Code
from petard.diagnostics import InvalidContent, invalid
from petard.model import ir
from petard.model.rules import Pipeline, Stage
from petard.names import key
from petard.syntax import tree as t

# An effect that waits for every value to be known, or a shared stage's effects, which are checked already.
_Pending = t.Statement | tuple[ir.Effect, ...]


def check_pipeline(context: Context, pipeline: Pipeline, node: t.Pipeline) -> None:
    scope = Scope(context, pipeline.pack, {var.name: var for var in pipeline.inputs})
    statements = list(flattened(node.body[bool(pipeline.doc) :]))
    if len(statements) > limits.VALUES:
        pipeline.pack.damaged |= {key(part.text) for part in t.walk(node) if isinstance(part, t.Name)}
    check_count(len(statements), pipeline.span)
    if node.word == "shared stage":
        _check_shareable(node)
    written = [statement for statement, _, _ in statements]
    later = {
        one.name.text: too_early(one.name.text, one.name.span)
        for one in written
        if isinstance(one, t.NamedValue)
    }
    scope = replace(
        scope, barred=defined_inside(written) | later, no_dice="A constant" * (node.word == "constant")
    )
    if node.when:
        with context.problems.collecting():
            pipeline.guard = scope.without_dice("A pipeline's `when`").condition(node.when)
        scope = scope.assuming(node.when)

    body = _Body(pipeline, scope)
    modified = parameter_values(scope, pipeline, written)
    for value in modified:
        body.scope = body.scope.bind(value.name, value.var)
    for stage, inside in groupby(statements, lambda one: one[1] or _shared_name(one[0])):
        body.add_stage(stage, [(statement, doc) for statement, _, doc in inside])
    body.check_effects()
    for value in modified:
        pipeline.hooks.add(value)
        pipeline.statements.append(value)
        pipeline.added.add(value)


def _shared_name(statement: t.Statement) -> str:
    return statement.call.name.text if isinstance(statement, t.StageUse) else ""


def _check_shareable(node: t.Pipeline) -> None:
    inner = (one.span for one in node.body if isinstance(one, t.Stage | t.StageUse))
    if span := next(inner, node.name.span if node.when or node.event else None):
        message = "A shared stage has only values, forbids and effects."
        raise invalid(Code.MISPLACED, span, message, "Put the rest in the pipelines that use it.")


class _Body:
    def __init__(self, pipeline: Pipeline, scope: Scope) -> None:
        self.pipeline, self.opening, self.scope = pipeline, scope, scope
        self._pending: list[tuple[Stage | None, list[_Pending]]] = []

    def add_stage(self, name: str, statements: list[tuple[t.Statement, str]]) -> None:
        """With no name, statements that are in no stage."""
        stage = Stage(name, statements[0][0].span) if name else None
        self.pipeline.stages += [stage] if stage else []
        effects: list[_Pending] = []
        self._pending.append((stage, effects))
        for statement, doc in statements:
            match statement:
                case t.NamedValue() | t.Forbid():
                    self.scope = self._add(self.scope, statement, stage, doc)
                case t.StageUse():
                    with self.scope.problems.collecting():
                        effects.append(self._share(statement, stage))
                case t.Stage(name=None):
                    self._before(statement)
                case _:
                    effects.append(statement)

    def check_effects(self) -> None:
        checked: list[ir.Effect] = []
        scope = self.scope
        for stage, effects in self._pending:
            start = len(checked)
            for effect in effects:
                found, scope = (
                    (effect, scope) if isinstance(effect, tuple) else effects_and_scope(scope, [effect])
                )
                checked += found
                for place in (one for one in found if isinstance(one, ir.Place) and one.var.name):
                    scope = scope.bind(place.var.name, place.var)
            if stage:
                stage.effects = range(start, len(checked))
        self.pipeline.effects = tuple(checked)

    def _add(self, scope: Scope, node: t.NamedValue | t.Forbid, stage: Stage | None, doc: str) -> Scope:
        pipeline = self.pipeline
        if isinstance(node, t.Forbid):
            with scope.problems.collecting():
                pipeline.statements.append(check_forbid(scope, node))
            return _past(scope, node)
        with scope.problems.collecting():
            hook = check_value(scope, node, doc, stage.name if stage else "")
            pipeline.hooks.add(hook)
            pipeline.statements.append(hook)
            # A value that a later version adds at the end must not change what earlier mods get back.
            if not (pipeline.result and pipeline.pack.gives_way(pipeline.name, hook.name)):
                pipeline.result = hook
            if stage:
                stage.values.append(hook)
            return scope.bind(hook.name, hook.var)
        pipeline.pack.damaged |= {key(node.name.text), key(pipeline.name)}
        pipeline.result = None
        return scope.bind(node.name.text, None)

    def _share(self, node: t.StageUse, stage: Stage | None) -> tuple[ir.Effect, ...]:
        """Checks the shared stage again, its parameters standing for the arguments. Its values become hooks here."""
        outer, context = self.scope, self.scope.context
        shared = outer.rules.pipelines.need(node.call.name, outer.pack, "shared stage", _is_shared)
        context.refuse_ring(shared, node.span)
        statements = list(flattened(context.syntax[shared].body[bool(shared.doc) :]))
        names = [one.name.text for one, _, _ in statements if isinstance(one, t.NamedValue)]
        for name in names:
            self.scope = self.scope.bind(name, None)
        if shared in context.faulty:
            raise InvalidContent
        given = arguments.passed_on(outer.without_dice("A stage's argument"), node.call, shared.parameters)
        pairs = zip(shared.inputs, given, strict=True)
        inner = Scope(context, shared.pack, {var.name: retyped(one, var.type) for var, one in pairs})
        effects = []
        for statement, _, doc in statements:
            if isinstance(statement, t.NamedValue | t.Forbid):
                inner = self._add(inner, statement, stage, doc)
            else:
                effects.append(statement)
        for name in names:
            self.scope = self.scope.bind(name, inner.names[name])
        return check_effects(inner, effects)

    def _before(self, node: t.Stage) -> None:
        pipeline = self.pipeline
        if pipeline.word != "action" or pipeline.before:
            hint = "Merge the two." if pipeline.before else "Write `action` for `pipeline`, or use `run`."
            self.scope.problems.error(
                Code.MISPLACED, node.span, "Only an action has a `before`, and only one.", hint
            )
            return
        pipeline.before = Pipeline(pipeline.name, pipeline.pack, node.span, "before", inputs=pipeline.inputs)
        pipeline.before.effects = check_effects(replace(self.opening, known=frozenset()), node.body)


def _is_shared(pipeline: Pipeline) -> bool:
    return pipeline.word == "shared stage"


def _past(scope: Scope, node: t.Forbid) -> Scope:
    """Past `forbid … when x == nothing`, x is there. Any longer test might be moved after a reader of x."""
    simple = isinstance(node.when, t.Apply) and node.when.operator == "=="
    return scope.assuming(node.when, False) if simple else scope
