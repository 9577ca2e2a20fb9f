"""Checked rules with their variants chosen, compiled as they are needed."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from petard.compiler.emitter import compile_expression
from petard.compiler.meter import Meter
from petard.compiler.pipelines import compile_run, compile_value
from petard.compiler.plan import Plan, whole_plan
from petard.diagnostics import Problems
from petard.model import ir
from petard.model.clashes import certain_clashes
from petard.model.rules import Forbid, NamedValue, Pipeline, Rules, Trait
from petard.model.values import Held, Value, traits_within
from petard.names import key
from petard.runtime.executable import Function


class Program:
    def __init__(
        self, rules: Rules, variants: Iterable[Held], problems: Problems, meter: Meter | None = None
    ) -> None:
        self.rules, self.meter = rules, meter
        self.arguments = {held.trait: held.arguments for held in variants}
        self.variants = sorted(self.arguments, key=lambda trait: trait.rank)
        self.disabled = frozenset(trait for variant in self.variants for trait in variant.disables)
        self._standing = {
            *self.variants,
            *(trait for trait in rules.traits if trait.word == "rule"),
        } - self.disabled
        self._functions: dict[tuple[object, ...], list[Function]] = {}
        self._codes: dict[frozenset[Trait], Compilation] = {}
        self._brought: dict[Trait, set[Trait]] = {}
        for error in certain_clashes(
            self._standing, {t for t in rules.traits if t.category} | self._standing
        ):
            problems.add(*error.diagnostics)

    def metered(self, meter: Meter) -> "Program":
        """The same rules and variants, to be compiled afresh with calls to `meter`."""
        variants = (Held(trait, arguments) for trait, arguments in self.arguments.items())
        return Program(self.rules, variants, Problems(), meter)

    @cached_property
    def standing(self) -> list[Trait]:
        """The traits that nothing has to give: rules, variants, and those that a formula grants."""
        granted = (trait for trait in self.rules.traits if trait.grants)
        return [*self._standing, *granted, *traits_within(self.arguments.values())]

    @cached_property
    def standing_formulas(self) -> list[ir.Part | None]:
        """Those that belong to no pipeline: grants, and fields' defaults."""
        grants = (grant for trait in self.rules.traits for grant in trait.formulas)
        return [*grants, *(field.default for kind in self.rules.kinds for field in kind.declared)]

    @cached_property
    def always(self) -> frozenset[Trait]:
        """The traits that can be in play whatever the pieces hold."""
        formulas = list(self.standing_formulas)
        for pipeline in self.rules.all_pipelines():
            formulas += [
                pipeline.guard,
                *pipeline.effects,
                *(one for hook in pipeline.hooks for one in hook.own_parts),
            ]
            forbids = [
                statement
                for statement in pipeline.statements
                if isinstance(statement, Forbid) and not statement.block
            ]
            formulas += [part for forbid in forbids for part in forbid.parts]
        return self.with_traits(frozenset(), [*self.standing, *traits_in(ir.walk(*formulas))])

    @cached_property
    def rolling(self) -> dict[str, str]:
        """The names that given dice can be keyed by, under their keys: every value's, and two for other rolls."""
        return {key(name): name for name in ("effect", "forbid", *(name for name, _ in self._keyed_parts))}

    @cached_property
    def picking(self) -> set[str]:
        """The keys of those that `pick`."""
        return {key(name) for name, part in self._keyed_parts if isinstance(part, ir.Roll) and part.among}

    @cached_property
    def asks(self) -> dict[str, list[ir.Ask]]:
        """By the key that answers them."""
        found: dict[str, list[ir.Ask]] = {}
        for name, part in self._keyed_parts:
            if isinstance(part, ir.Ask):
                found.setdefault(key(name), []).append(part)
        return found

    @cached_property
    def _keyed_parts(self) -> list[tuple[str, ir.Part]]:
        return [pair for pipeline in self.rules.all_pipelines() for pair in keyed_parts(pipeline)]

    def with_traits(self, active: frozenset[Trait], more: Iterable[Trait]) -> frozenset[Trait]:
        """`active` and `more`, and every trait that those can bring into play."""
        found: set[Trait] = set()
        pending = list(more)
        while pending:
            trait = pending.pop()
            if trait not in active and trait not in found and trait not in self.disabled:
                found.add(trait)
                pending += self._brought_by(trait)
        return active | found if found else active

    def _brought_by(self, trait: Trait) -> set[Trait]:
        if trait not in self._brought:
            self._brought[trait] = set(traits_in(part for block in trait.blocks for part in block.parts()))
        return self._brought[trait]

    def code(self, active: frozenset[Trait]) -> "Compilation":
        """The traced code for play."""
        if active not in self._codes:
            self._codes[active] = Compilation(
                self, active, lambda pipeline: whole_plan(pipeline, active), traced=True
            )
        return self._codes[active]

    def compiled(self, identity: tuple[object, ...], build: Callable[[], list[Function]]) -> list[Function]:
        if identity not in self._functions:
            self._functions[identity] = build()
        return self._functions[identity]

    def function_for(self, expression: ir.Expr, *inputs: ir.Var) -> Function:
        identity = expression, *inputs
        return self.compiled(identity, lambda: [compile_expression(expression, inputs, self.disabled)])[0]


def keyed_parts(pipeline: Pipeline) -> Iterator[tuple[str, ir.Part]]:
    """Its parts, each with the name that keys its dice and its answers."""
    for statement in pipeline.every_statement:
        name = statement.name if isinstance(statement, NamedValue) else "forbid"
        yield from ((name, part) for part in ir.walk(*statement.parts))
    for part in ir.walk(*pipeline.every_effect):
        yield "effect", part
        if isinstance(part, ir.Define):
            yield from ((part.value.name, inner) for inner in ir.walk(*part.formulas))


def traits_in(parts: Iterable[ir.Part]) -> list[Trait]:
    """The traits that these parts give, or that their constants hold."""
    values: list[Value] = []
    given = []
    for part in parts:
        if isinstance(part, ir.Give):
            given.append(part.trait)
        elif isinstance(part, ir.Const):
            values.append(part.value)
    return [*given, *traits_within(values)]


class Compilation(dict[Pipeline, Function]):
    """One compilation of the rules. As a dict it has the pipelines that expressions call."""

    def __init__(
        self, program: Program, active: frozenset[Trait], plan: Callable[[Pipeline], Plan], traced: bool
    ) -> None:
        self.program, self.active, self.plan, self.traced = program, active, plan, traced
        self.rules, self.arguments = program.rules, program.arguments
        self._runs: dict[Pipeline, Function] = {}
        self.events: dict[tuple[str, str], list[Pipeline]] = {}
        for pipeline in program.rules.pipelines:
            if pipeline.event:
                self.events.setdefault(pipeline.event, []).append(pipeline)

    def __missing__(self, pipeline: Pipeline) -> Function:
        self[pipeline] = self.called(pipeline)
        return self[pipeline]

    def called(self, pipeline: Pipeline) -> Function:
        plan, disabled, meter = self.plan(pipeline), self.program.disabled, self.program.meter
        return self.program.compiled(
            (plan, self.traced, "value"), lambda: [compile_value(plan, disabled, self.traced, meter)]
        )[0]

    def run(self, pipeline: Pipeline) -> Function:
        if pipeline not in self._runs:
            plan, disabled, meter = self.plan(pipeline), self.program.disabled, self.program.meter
            (self._runs[pipeline],) = self.program.compiled(
                (plan, self.traced), lambda: compile_run(plan, disabled, self.traced, meter=meter)
            )
        return self._runs[pipeline]

    def function_for(self, expression: ir.Expr, *inputs: ir.Var) -> Function:
        return self.program.function_for(expression, *inputs)

    def for_play(self, more: Iterable[Trait]) -> "Compilation":
        return self.program.code(self.program.with_traits(self.active, more))
