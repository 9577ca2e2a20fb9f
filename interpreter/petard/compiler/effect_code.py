"""Compiles a pipeline's effects and triggers: code that only lists them, in `writes`, `events` and `runs`.

The runs of traits and triggers go to `later` first, since their order depends on who holds them.
"""

import ast
from collections.abc import Iterable, Sequence
from typing import assert_never

from petard.compiler import pyast as py
from petard.compiler import support
from petard.compiler.emitter import Emitter
from petard.compiler.plan import Plan
from petard.compiler.value_code import ValueCode
from petard.model import ir
from petard.model.rules import Block, Pipeline, Trait, Trigger
from petard.model.timing import Watch
from petard.runtime.moments import moment
from petard.runtime.placing import arrival
from petard.runtime.results import Drawing, Giving, Placing, RunResult, Starting, Stopping, Taking, Write
from petard.runtime.trace import Said


class EffectCode:
    def __init__(self, emitter: Emitter, plan: Plan, values: ValueCode) -> None:
        self._emitter, self._plan, self._values = emitter, plan, values
        self._lists: set[str] = set()

    def statements(self) -> list[ast.stmt]:
        """They end by returning the `RunResult`."""
        plan, values = self._plan, self._values
        values.rolling_for("effect", None)
        body = self._effects(plan.own_effects, None)
        for block in plan.blocks:
            values.rolling_for("effect", block)
            body += values.for_each_holding(block, self._effects(block.effects, block))
        body += [statement for trigger in plan.triggers for statement in self._trigger(trigger)]
        if "later" in self._lists:
            self._lists.add("runs")
            in_order = py.method("W", "in_order", py.name("later"))
            body += py.when(py.name("later"), [py.do(py.method("runs", "extend", in_order))])
        lists = [
            self._emitter.call(tuple, py.name(one)) if one in self._lists else py.literal(())
            for one in RunResult._fields
        ]
        opening = [py.assign(one, py.empty_list()) for one in sorted(self._lists)]
        return [*opening, *body, py.give_back(self._record(RunResult, *lists))]

    def _record(self, sort: type[tuple[object, ...]], *parts: ast.expr) -> ast.expr:
        """A named tuple, made without the cost of its constructor."""
        return self._emitter.call(tuple.__new__, self._emitter.constant(sort), py.tuple_of(parts))

    def _add(self, into: str, item: ast.expr) -> list[ast.stmt]:
        self._lists.add(into)
        return [py.do(py.method(into, "append", item))]

    def _event(self, sort: type[tuple[object, ...]], effect: ir.Effect, *parts: ast.expr) -> list[ast.stmt]:
        return self._add("events", self._record(sort, self._emitter.constant(effect), *parts))

    def _effects(self, effects: Iterable[ir.Effect], block: Block | None) -> list[ast.stmt]:
        kept = (ir.concrete(effect) for effect in effects if effect not in self._plan.dropped)
        return [
            statement
            for effect in kept
            for statement in (*self._metered(effect), *self._effect(effect, block))
        ]

    def _metered(self, effect: ir.AnyEffect) -> list[ast.stmt]:
        emitter = self._emitter
        if not emitter.meter or isinstance(effect, ir.Loop | ir.Branch | ir.Define | ir.Swap):
            return []
        return [py.do(emitter.call(emitter.meter.listed, emitter.constant(effect.span)))]

    def _effect(self, effect: ir.AnyEffect, block: Block | None) -> list[ast.stmt]:
        emitter = self._emitter
        emit = emitter.emit
        match effect:
            case ir.Write(_, piece, _, keys, _, amount):
                subject = emit(piece), emitter.constant(effect), py.tuple_of(emitter.each(keys))
                return self._add("writes", self._record(Write, *subject, *emitter.with_cause(effect, amount)))
            case ir.Give(_, piece, _, arguments, until):
                given = emitter.with_cause(effect, ir.Tuple(piece.type, arguments))
                return self._event(Giving, effect, emit(piece), *given, self._moment(until, expiry=True))
            case ir.Take(_, piece, _, arguments):
                taken = emitter.with_cause(effect, ir.Tuple(piece.type, arguments))
                return self._event(Taking, effect, emit(piece), *taken)
            case ir.Place():
                return self._place(effect)
            case ir.Start(_, verb, pipeline, arguments, at):
                launch = self._launch(effect, pipeline, arguments)
                if verb != "run":
                    return self._event(Starting, effect, launch, self._moment(at, expiry=False))
                return self._later(block.trait, block.holder, launch) if block else self._add("runs", launch)
            case ir.Command():
                return self._command(effect)
            case ir.Loop(_, clause, body):
                inside = py.when(emitter.optional(clause.where), self._effects(body, block))
                return py.loop(emitter.name(clause.var), emitter.source(clause, *body), inside)
            case ir.Branch(_, test, then, otherwise):
                return py.when(emit(test), self._effects(then, block), self._effects(otherwise, block))
            case ir.Define(_, value):
                return self._values.among_effects(value)
            case ir.Swap(_, owner, test, body):
                return py.when(emit(test), self._values.for_each_holding(owner, self._effects(body, None)))
            case _:
                assert_never(effect)

    def _command(self, effect: ir.Command) -> list[ast.stmt]:
        emitter, subject = self._emitter, effect.subject
        match effect.verb:
            case "say" | "draw" if not emitter.traced:
                # Nobody is listening, but it may call a pipeline that refuses.
                return [py.do(emitter.emit(subject))]
            case "say":
                return self._event(Said, effect, self._narration(effect, subject))
            case "draw":
                return self._event(Drawing, effect, emitter.emit(subject))
            case "remove" | "cancel":
                return self._event(Stopping, effect, emitter.emit(subject))
            case _:
                assert_never(effect.verb)

    def _place(self, effect: ir.Place) -> list[ast.stmt]:
        emitter, name = self._emitter, self._emitter.name(effect.var)
        source = emitter.optional(effect.entry) or py.literal(None)
        settings = [py.tuple_of(emitter.with_cause(effect, value)) for value in effect.values]
        piece = emitter.call(
            arrival, py.name("W"), emitter.constant(effect), py.name("events"), source, *settings
        )
        until = self._moment(effect.until, expiry=True)
        return [
            py.assign(name, emitter.placed(piece, effect.span)),
            *self._event(Placing, effect, py.name(name), py.attribute(name, "row"), until),
        ]

    def _narration(self, effect: ir.Command, text: ir.Expr) -> ast.expr:
        emitter, parts = self._emitter, []
        for part in text.parts if isinstance(text, ir.Template) else [text]:
            if isinstance(part, ir.Const) and isinstance(part.value, str):
                parts.append(emitter.constant((part.value, None)))
            else:
                parts.append(py.tuple_of(emitter.with_cause(effect, ir.Template(text.type, (part,)))))
        return py.tuple_of(parts)

    def _launch(
        self, start: ir.Start | Trigger, pipeline: Pipeline, arguments: Sequence[ir.Expr]
    ) -> ast.expr:
        emitter = self._emitter
        if emitter.traced:
            effect = start if isinstance(start, ir.Start) else None
            pairs = (py.tuple_of(emitter.with_cause(effect, one)) for one in arguments)
            return py.tuple_of([emitter.constant(pipeline), emitter.call(support.with_causes, *pairs)])
        given = (
            py.literal(None) if (start, at) in self._plan.dropped else emitter.emit(one)
            for at, one in enumerate(arguments)
        )
        return py.tuple_of([emitter.constant(pipeline), py.tuple_of(given)])

    def _moment(self, when: ir.When | ir.While | None, expiry: bool) -> ast.expr:
        if not when:
            return py.literal(None)
        emitter = self._emitter
        if isinstance(when, ir.While):
            return self._record(Watch, emitter.constant(when), py.tuple_of(emitter.each(when.inputs)))
        known = py.name("W"), emitter.constant(when), py.name("events"), emitter.emit(when.count)
        return emitter.call(
            moment, *known, emitter.optional(when.piece) or py.literal(None), py.literal(expiry)
        )

    def _later(self, trait: Trait, holder: ir.Var, launch: ast.expr) -> list[ast.stmt]:
        emitter = self._emitter
        return self._add("later", py.tuple_of([emitter.emit(holder), emitter.constant(trait.rank), launch]))

    def _trigger(self, trigger: Trigger) -> list[ast.stmt]:
        emitter, holder = self._emitter, trigger.body.inputs[0]
        watchers: ast.expr = py.literal((None,))
        if trigger.kind and trigger.trait.grants:
            # Whether a granted trait is held takes a formula, which the trigger's own run works out.
            watchers = py.method("W", "every", emitter.constant(trigger.kind))
        elif trigger.kind:
            watchers = py.method(
                "W", "holders", emitter.constant(trigger.kind), emitter.constant(trigger.trait)
            )
        launch = self._launch(trigger, trigger.body, trigger.body.inputs)
        return py.loop(emitter.name(holder), watchers, self._later(trigger.trait, holder, launch))
