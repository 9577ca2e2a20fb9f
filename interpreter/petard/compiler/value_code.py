"""Compiles a pipeline's values and forbids, with the modifiers of the traits in play.

Each block of a trait has a variable with its *holdings*: for each distinct way in which the roles hold the
trait, a tuple of the holder, the trait's arguments and the block's own values so far. Whatever the block does
is a loop over that, which is empty when nobody holds the trait.
"""

import ast
from collections.abc import Callable
from functools import partial

from petard.compiler import modifying, support
from petard.compiler import pyast as py
from petard.compiler.emitter import Emitter
from petard.compiler.plan import Plan
from petard.diagnostics import refusal
from petard.model import computing, ir, operations
from petard.model.rules import Block, Forbid, Modifier, NamedValue
from petard.model.types import INT, Maybe
from petard.model.values import Value
from petard.names import key
from petard.runtime.executable import Function
from petard.runtime.world import Site

_STYLES = ("reroll", "advantage", "disadvantage")
_ADJUSTMENTS = ("add", "subtract", "multiply", "raise", "cap")


class ValueCode:
    def __init__(self, emitter: Emitter, plan: Plan) -> None:
        self._emitter, self._plan = emitter, plan
        self._bound = {block: [block.holder, *block.arguments] for block in plan.blocks}
        self._defined: set[ir.Var] = set()
        # Metered code is run only to be measured, so the meter hears of modifiers in place of the trace.
        self._judge = (
            py.name("T") if emitter.traced and not emitter.meter else emitter.constant(emitter.meter)
        )

    def rolling_for(self, value: str, block: Block | None) -> None:
        trait = key(block.trait.name) if block else ""
        self._emitter.site = Site(key(self._plan.pipeline.name), key(value), trait, value)

    def holdings(self, block: Block) -> list[ast.stmt]:
        emitter, trait = self._emitter, block.trait
        found: ast.expr = py.literal(() if block.roles else ((None,),))
        if trait.parameters and not block.roles:
            found = py.method("W", "switched_on", emitter.constant(trait))
        elif trait.parameters:
            pairs = []
            for role in block.roles:
                name = emitter.name(role)
                for held in emitter.held_with_arguments(role, name, trait):
                    pairs.append(py.tuple_of([py.name(name), self._unless_absent(role, held, ())]))
            found = emitter.call(support.holdings, emitter.constant(trait), *pairs)
        else:
            for role in reversed(block.roles):
                holds = self._unless_absent(role, emitter.holding(role, emitter.name(role), trait), False)
                found = py.choice(holds, py.tuple_of([py.tuple_of([emitter.emit(role)])]), found)
        name = emitter.name(block)
        if not emitter.traced or not (block.roles or trait.parameters):
            return [py.assign(name, found)]
        note = py.do(py.method("T", "held", emitter.constant(block), py.name(name), py.name("P")))
        return [py.assign(name, found), *py.when(py.name(name), [note])]

    def _unless_absent(self, role: ir.Var, value: ast.expr, otherwise: Value) -> ast.expr:
        absent = py.is_none(self._emitter.emit(role))
        return py.choice(absent, py.literal(otherwise), value) if isinstance(role.type, Maybe) else value

    def _names(self, block: Block) -> list[str]:
        return [self._emitter.name(var) for var in self._bound[block]]

    def for_each_holding(self, block: Block | None, body: list[ast.stmt]) -> list[ast.stmt]:
        return py.loop(self._names(block), py.name(self._emitter.name(block)), body) if block else body

    def statement(self, statement: NamedValue | Forbid) -> list[ast.stmt]:
        emitter = self._emitter
        self.rolling_for(statement.name if isinstance(statement, NamedValue) else "forbid", statement.block)
        if isinstance(statement, Forbid):
            span, reason = emitter.constant(statement.span), emitter.emit(statement.reason)
            if emitter.meter:
                reason = emitter.call(emitter.meter.refused, span, reason)
            error = emitter.call(refusal, span, reason)
            return self.for_each_holding(
                statement.block, py.when(emitter.optional(statement.when), [py.throw(error)])
            )
        name, is_new = emitter.name(statement.var), statement.var not in self._defined
        self._defined.add(statement.var)
        body = self.for_each_holding(statement.within, self._value(statement))
        if statement.stands_for in self._plan.watched:
            body.append(py.do(py.method("W", "note", emitter.constant(statement.stands_for), py.name(name))))
        if statement.only_if:
            body = [py.assign(name, py.literal(None))] * is_new + py.when(
                emitter.emit(statement.only_if), body
            )
        if not statement.block:
            return body
        extended = py.append("grown", *map(py.name, [*self._names(statement.block), *[name] * is_new]))
        body = self.for_each_holding(statement.block, [*body, extended])
        self._bound[statement.block] += [statement.var] * is_new
        return [
            py.assign("grown", py.empty_list()),
            *body,
            py.assign(emitter.name(statement.block), emitter.call(tuple, py.name("grown"))),
        ]

    def among_effects(self, value: NamedValue) -> list[ast.stmt]:
        site = self._emitter.site
        self._emitter.site = site._replace(value=key(value.name), name=value.name)
        code = self._value(value)
        self._emitter.site = site
        return code

    def _value(self, hook: NamedValue) -> list[ast.stmt]:
        emitter, modifiers, name = self._emitter, self._plan.modifiers_of(hook), self._emitter.name(hook.var)
        rounder = _rounder(hook)
        limits = (
            [emitter.optional(one) or py.literal(None) for one in hook.limits] if any(hook.limits) else []
        )
        if emitter.traced:
            held = [
                py.tuple_of([emitter.constant(one), py.name(emitter.name(one.block))]) for one in modifiers
            ]
            begin = py.do(py.method("T", "begin", emitter.constant(hook), *held))
            end = emitter.placed(
                py.method("T", "end", py.name(name), emitter.constant(rounder), *limits), hook.span
            )
            return [begin, *self._modified(hook, modifiers), py.assign(name, end)]
        plain = [py.assign(name, self._rounded_formula(hook))]
        limited = [py.assign(name, emitter.call(computing.limited, py.name(name), *limits))] if limits else []
        if not modifiers:
            return plain + limited
        modified = self._modified(hook, modifiers)
        modified += [py.assign(name, emitter.call(rounder, py.name(name)))] if rounder else []
        blocks = dict.fromkeys(modifier.block for modifier in modifiers)
        return (
            py.when(py.any_of([py.name(emitter.name(block)) for block in blocks]), modified, plain) + limited
        )

    def _rounded_formula(self, hook: NamedValue) -> ast.expr:
        emitter, rounding, rounder = self._emitter, hook.rounding, _rounder(hook)
        if not rounding or not rounder or (hook.formula.type is INT and rounding.step == 1):
            return emitter.emit(hook.formula)
        if _rounds_to_whole(hook):
            return emitter.emit(ir.Apply(INT, operations.ROUNDERS[rounding.way], (hook.formula,), hook.span))
        return emitter.placed(emitter.call(rounder, emitter.emit(hook.formula)), hook.span)

    def _modified(self, hook: NamedValue, modifiers: list[Modifier]) -> list[ast.stmt]:
        """Leaves the value, not yet rounded, in the hook's variable."""
        emitter, name, site = self._emitter, self._emitter.name(hook.var), self._emitter.site

        def of(*verbs: str) -> list[Modifier]:
            return [modifier for modifier in modifiers if modifier.verb in verbs]

        def combined(function: Callable[..., Value], *arguments: str) -> ast.expr:
            return emitter.placed(emitter.call(function, self._judge, *map(py.name, arguments)), hook.span)

        def settled(verb: str, otherwise: list[ast.stmt]) -> list[ast.stmt]:
            if not of(verb):
                return otherwise
            gathering = self._gather(hook, of(verb), "rivals", styled=verb == "replace" and bool(styling))
            return gathering + py.when(
                py.name("rivals"), [py.assign(name, combined(modifying.settle, "rivals"))], otherwise
            )

        styling = self._gather(hook, of(*_STYLES), "applied") if of(*_STYLES) else []
        styling += [py.assign("style", combined(modifying.style_of, "applied"))] if styling else []
        emitter.site = site
        emitter.styled = bool(styling)
        formula = emitter.emit(hook.formula)
        emitter.styled = False
        formula = py.method("T", "base", formula) if emitter.traced else formula
        opening: list[ast.stmt] = []
        if any(_reads_base(modifier) for modifier in modifiers):
            opening, formula = (
                [py.assign("base", emitter.call(support.once, py.function_of([], formula)))],
                py.call(py.name("base")),
            )
        body = settled("replace", [py.assign(name, formula)])
        if of(*_ADJUSTMENTS):
            adjusting = self._gather(hook, of(*_ADJUSTMENTS), "applied")
            adjusting += py.when(
                py.name("applied"), [py.assign(name, combined(modifying.adjust, name, "applied"))]
            )
            body += py.when(py.negation(py.is_none(py.name(name))), adjusting)
        if any(_reads_base(modifier) for modifier in of("set")):
            return opening + styling + settled("set", body)
        return opening + settled("set", styling + body)

    def _gather(
        self, hook: NamedValue, modifiers: list[Modifier], into: str, styled: bool = False
    ) -> list[ast.stmt]:
        """Lists the modifiers that apply, with their amounts; rivals' amounts wait until one has won."""
        emitter, code = self._emitter, [py.assign(into, py.empty_list())]
        for modifier in modifiers:
            self.rolling_for(hook.name, modifier.block)
            test = emitter.optional(modifier.when)
            emitter.styled = styled
            amount = [emitter.optional(modifier.amount) or py.literal(None)]
            emitter.styled = False
            if into == "rivals":
                names = self._names(modifier.block)
                amount = [py.function_of(names, amount[0]), py.tuple_of(map(py.name, names))]
            code += self.for_each_holding(
                modifier.block, py.when(test, [py.append(into, emitter.constant(modifier), *amount)])
            )
        return code


def _rounds_to_whole(hook: NamedValue) -> bool:
    return hook.rounding is not None and hook.rounding.step == 1 and not isinstance(hook.var.type, Maybe)


def _rounder(hook: NamedValue) -> Function | None:
    if not hook.rounding:
        return None
    way, step = hook.rounding
    return (
        computing.ROUNDERS[way] if _rounds_to_whole(hook) else partial(computing.round_to, way=way, step=step)
    )


def _reads_base(modifier: Modifier) -> bool:
    return any(isinstance(part, ir.Base) for part in ir.walk(modifier.amount, modifier.when))
