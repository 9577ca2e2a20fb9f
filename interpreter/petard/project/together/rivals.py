"""The lines of two traits that can clash in some run: `set`s, `replace`s, and assignments to one field.

For each pair it asks one question of `logic.py`: can both apply, with different results, while nothing that would
settle them applies? Variants are unknowns like any other, so `disable` and `overrides` need no cases of their own.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from petard.diagnostics import Diagnostic
from petard.model import ir
from petard.model.clash_cures import truce_name
from petard.model.clashes import possible_clash, possibly_assigned_twice
from petard.model.rules import Modifier, NamedValue, Pipeline, Rules, Trait
from petard.model.types import Field
from petard.names import key
from petard.packs.pack import Pack
from petard.project.together.logic import TRUE, Logic, Term
from petard.project.together.situations import Situation


class _Assignment(NamedTuple):
    write: ir.Write
    author: Trait | Pipeline
    when: Term


def possible_clashes(rules: Rules, chosen: Collection[Pack]) -> Iterator[Diagnostic]:
    """Two traits of one pack count only if it is `chosen`. Raises `Unfit` past the limit on work."""
    logic = Logic()
    disablers: dict[Trait, list[Trait]] = {}
    for variant in rules.traits:
        for trait in variant.disables:
            disablers.setdefault(trait, []).append(variant)
    for pipeline in rules.pipelines:
        if pipeline.blocks:
            yield from _Rivals(
                rules, pipeline, Situation(pipeline, logic, disablers), chosen, disablers
            ).found()


class _Rivals:
    def __init__(
        self,
        rules: Rules,
        pipeline: Pipeline,
        situation: Situation,
        chosen: Collection[Pack],
        disablers: dict[Trait, list[Trait]],
    ) -> None:
        self._rules, self._pipeline, self._chosen, self._disablers = rules, pipeline, chosen, disablers
        self._situation, self._logic = situation, situation.logic

    def found(self) -> Iterator[Diagnostic]:
        choices = (stage.choice for stage in self._pipeline.stages if stage.choice)
        for hook in (*self._pipeline.hooks, *choices):
            for verb in ("replace", "set"):
                rivals = [one for one in hook.modifiers if one.verb == verb]
                for a, b in combinations(rivals, 2):
                    if self._matters(a.block.trait, b.block.trait) and self._modifiers_clash(hook, a, b):
                        yield possible_clash(a, b)
        by_field: dict[Field, list[_Assignment]] = {}
        for one in self._assignments():
            by_field.setdefault(one.write.field, []).append(one)
        for assignments in by_field.values():
            for first, second in combinations(assignments, 2):
                if self._matters(first.author, second.author) and self._assignments_clash(first, second):
                    yield possibly_assigned_twice(first.write, second.write, self._pipeline, self._rules)

    def _matters(self, a: Trait | Pipeline, b: Trait | Pipeline) -> bool:
        self._logic.spend()
        is_asked = a is not b and (a.pack is not b.pack or a.pack in self._chosen)
        return is_asked and not self._has_a_truce(a, b) and not self._has_a_truce(b, a)

    def _has_a_truce(self, dropped: Trait | Pipeline, kept: Trait | Pipeline) -> bool:
        """Whether someone who knows of both has written the cure's variant, which does without one."""
        if not isinstance(dropped, Trait) or dropped not in self._disablers:
            return False
        name = key(truce_name(dropped, kept if isinstance(kept, Trait) else None))
        return any(key(one.name) == name and kept.pack in one.pack.sees for one in self._disablers[dropped])

    def _modifiers_clash(self, hook: NamedValue, a: Modifier, b: Modifier) -> bool:
        logic, situation, pair = self._logic, self._situation, {a.block.trait, b.block.trait}
        assert a.amount and b.amount
        overridings = (a.block.trait in b.overrides) + (b.block.trait in a.overrides)
        if overridings == 1:
            return False
        tests = [situation.applies(a), situation.applies(b)]
        if not overridings:
            tests.append(situation.compared(a.amount, "!=", b.amount))
        logic.spend(len(hook.modifiers) // 10)
        for third in (one for one in hook.modifiers if one is not a and one is not b):
            overrides = third.verb == a.verb and pair.intersection(third.overrides)
            # Where a `set` applies, no `replace` is worked out.
            if overrides or (third.verb, a.verb) == ("set", "replace"):
                tests.append(logic.negated(situation.applies(third)))
            if overrides == pair and third.block.trait.word == "variant":
                # It was written to be switched on with the two.
                tests.append(situation.is_on(third.block.trait))
        return logic.can_hold(logic.all_of(tests))

    def _assignments_clash(self, first: _Assignment, second: _Assignment) -> bool:
        situation, a, b = self._situation, first.write, second.write
        if len(a.keys) != len(b.keys):
            return False
        if self._is_another(a.piece, b.piece) or self._is_another(b.piece, a.piece):
            return False
        same_cell = [
            situation.compared(x, "==", y)
            for x, y in zip((a.piece, *a.keys), (b.piece, *b.keys), strict=True)
        ]
        differ = situation.compared(a.amount, "!=", b.amount)
        return self._logic.can_hold(self._logic.all_of([first.when, second.when, *same_cell, differ]))

    def _is_another(self, piece: ir.Expr, other: ir.Expr) -> bool:
        """A piece that the run places is none of its parameters, and none that it places elsewhere."""
        is_named = other in self._placed or other in self._pipeline.inputs
        return piece in self._placed and is_named and piece is not other

    @cached_property
    def _placed(self) -> set[ir.Expr]:
        return {one.var for one in ir.walk(*self._pipeline.every_effect) if isinstance(one, ir.Place)}

    def _assignments(self) -> Iterator[_Assignment]:
        logic, situation, pipeline = self._logic, self._situation, self._pipeline
        usual: dict[int, Term] = {}
        for stage in pipeline.stages:
            replacing = [situation.applies(one) for one in stage.choice.modifiers] if stage.choice else []
            usual |= dict.fromkeys(stage.effects, logic.negated(logic.any_of(replacing)))
            for way, applies in zip(stage.replacements, replacing, strict=True):
                assert way.block
                taken = logic.all_of([applies, situation.term(way.test)])
                yield from self._within(way.effects, way.block.trait, taken)
        for at, effect in enumerate(pipeline.effects):
            yield from self._within([effect], pipeline, usual.get(at, TRUE))
        for block in pipeline.blocks:
            yield from self._within(block.effects, block.trait, situation.block_applies(block))

    def _within(
        self, effects: Sequence[ir.Effect], author: Trait | Pipeline, when: Term
    ) -> Iterator[_Assignment]:
        logic, situation = self._logic, self._situation
        for effect in effects:
            match effect:
                case ir.Write(operator="="):
                    yield _Assignment(effect, author, when)
                case ir.Define(_, value):
                    situation.define(value)
                case ir.Loop(_, clause, body):
                    yield from self._within(body, author, logic.all_of([when, situation.test(clause.where)]))
                case ir.Branch(_, test, then, otherwise):
                    holds = situation.term(test)
                    yield from self._within(then, author, logic.all_of([when, holds]))
                    yield from self._within(otherwise, author, logic.all_of([when, logic.negated(holds)]))
