"""Compiles a pipeline to a Python function that works a run out without changing anything.

In goes a `Plan`: a pipeline, with only the traits and the parts that matter. Out comes a function of a world and the
run's arguments, built as `ast` nodes. It spends from the budget, tests the `when`, finds who holds each trait, works
out the values and forbids in order (`value_code.py`), and lists the effects (`effect_code.py`).

The invariant: it reads the world, rolls dice and returns a `RunResult`, but changes no piece. So odds may call it
again for each way that the dice can fall. For example, `action zap(u: unit) { harm = roll d6; u.hp -= harm }` is:

    def part0(W, u):
        W.spend(14)
        harm = W.roll(site, d6, None, None, None)
        return RunResult(writes=(Write(u, effect, (), harm, None),), events=(), runs=())

For odds the same code is cut before each statement that rolls. Each part passes on only the variables that are still
needed, so that outcomes which no longer differ can be merged. A pipeline that is called for its value returns that.
"""

import ast
from collections.abc import Callable, Collection, Iterable, Sequence

from petard.compiler import pyast as py
from petard.compiler.effect_code import EffectCode
from petard.compiler.emitter import Emitter, size_cost
from petard.compiler.meter import Meter
from petard.compiler.plan import Plan
from petard.compiler.value_code import ValueCode
from petard.model import ir
from petard.model.rules import NamedValue, Trait
from petard.runtime.executable import Function

Rolls = Callable[[Iterable[ir.Part | None]], bool]
# Statements, with the parts that they work out.
_Group = tuple[Sequence[ir.Part | None], list[ast.stmt]]

_RUN_COST, _STATEMENT_COST = 10, 4


def compile_value(
    plan: Plan, disabled: Collection[Trait], traced: bool, meter: Meter | None = None
) -> Function:
    """The function for a pipeline that is called in an expression."""
    compiler = _Compiler(plan, disabled, traced, meter)
    assert plan.pipeline.result
    body = [statement for _, statements in compiler.statements() for statement in statements]
    return compiler.link([[*body, py.give_back(compiler.emitter.emit(plan.pipeline.result.var))]])[0]


def compile_run(
    plan: Plan,
    disabled: Collection[Trait],
    traced: bool,
    cut_at: Rolls | None = None,
    meter: Meter | None = None,
) -> list[Function]:
    """The first function takes the run's arguments, and returns None if the pipeline's `when` fails."""
    compiler = _Compiler(plan, disabled, traced, meter)
    segments: list[list[ast.stmt]] = [[]]
    for parts, statements in [*compiler.statements(), compiler.effects()]:
        if cut_at and cut_at(parts):
            segments.append([])
        segments[-1] += statements
    return compiler.link(segments)


def compile_stages(plan: Plan, disabled: Collection[Trait], late: Sequence[ir.Var]) -> list[Function]:
    """Two functions for a pipeline that rolls nothing. The second takes what the first gives, and the `late` inputs.

    The first has every statement that it can, so its fault or refusal may not be the one that play would meet.
    """
    compiler = _Compiler(plan, disabled, traced=False)
    groups = [statements for _, statements in compiler.statements()]
    lasting, tainted = compiler.lasting(), set(map(compiler.emitter.name, late))
    first: list[ast.stmt] = []
    second: list[ast.stmt] = []
    read_late: set[str] = set()
    may_have_ended = False
    for statements in groups:
        nodes = _nodes_in(statements)
        read, assigned = _names_in(nodes), _names_in(nodes, ast.Store) & lasting
        if read & tainted or assigned & (read_late | tainted) or may_have_ended:
            second += statements
            tainted |= assigned
            read_late |= read
            # What follows a `when` or a forbid may count on its test.
            may_have_ended |= any(isinstance(node, ast.Return | ast.Raise) for node in nodes)
        else:
            first += statements
    return compiler.link([first, second + compiler.effects()[1]], late)


class _Compiler:
    def __init__(
        self, plan: Plan, disabled: Collection[Trait], traced: bool, meter: Meter | None = None
    ) -> None:
        self.plan, self.pipeline = plan, plan.pipeline
        self.emitter = Emitter(disabled, traced, meter)
        self.emitter.target = plan.pipeline.target
        self.values = ValueCode(self.emitter, plan)

    def lasting(self) -> set[str]:
        """The variables that outlive the statement that sets them."""
        hooks = [
            statement.var
            for statement in self.plan.statements
            if isinstance(statement, NamedValue) and not statement.block
        ]
        return set(map(self.emitter.name, (*hooks, *self.plan.blocks)))

    def link(self, segments: list[list[ast.stmt]], late: Sequence[ir.Var] = ()) -> list[Function]:
        """The first segment goes without the `late` inputs, and the next takes them last."""
        name, lasting = self.emitter.name, self.lasting()
        known = parameters = [name(var) for var in self.pipeline.inputs if var not in late]
        names = [_names_in(_nodes_in(segment)) for segment in segments] if len(segments) > 1 else []
        definitions = []
        for at, segment in enumerate(segments):
            following = parameters
            if at + 1 < len(segments):
                known = known + sorted((names[at] & lasting).difference(known))
                following = [one for one in known if any(one in later for later in names[at + 1 :])]
                segment = [*segment, py.give_back(py.tuple_of(map(py.name, following)))]
            definitions.append(self.emitter.function(f"part{at}", parameters, segment))
            parameters = [*following, *map(name, late)]
        return list(self.emitter.load(definitions).values())

    def statements(self) -> list[_Group]:
        plan, guard = self.plan, self.pipeline.guard
        cost = _RUN_COST + _STATEMENT_COST * (len(plan.statements) + len(plan.modifiers))
        cost += size_cost(
            ir.walk(
                *plan.own_effects,
                *(part for statement in plan.statements for part in plan.parts_of(statement)),
            )
        )
        opening = [py.do(self.emitter.placed(py.method("W", "spend", py.literal(cost)), self.pipeline.span))]
        opening += (
            py.when(py.negation(self.emitter.emit(guard)), [py.give_back(py.literal(None))]) if guard else []
        )
        opening += [statement for block in plan.blocks for statement in self.values.holdings(block)]
        return [
            ([], opening),
            *((plan.parts_of(statement), self.values.statement(statement)) for statement in plan.statements),
        ]

    def effects(self) -> _Group:
        return self.plan.effects, EffectCode(self.emitter, self.plan, self.values).statements()


def _nodes_in(statements: list[ast.stmt]) -> list[ast.AST]:
    return [node for statement in statements for node in ast.walk(statement)]


def _names_in(nodes: list[ast.AST], use: type[ast.expr_context] = ast.expr_context) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}
