"""One run of a pipeline as terms of `logic.py`: its expressions, and when each trait's lines apply."""

from collections.abc import Hashable
from contextlib import suppress

from petard.checker.audits import is_repeatable
from petard.diagnostics import Unfit
from petard.model import ir, operations
from petard.model.rules import Block, Modifier, NamedValue, Pipeline, Trait
from petard.model.types import BOOL, INT, may_be_absent, present
from petard.places import Span
from petard.project.together.logic import FALSE, SIGNS, TRUE, Fixed, Logic, Term

_ARITHMETIC = (operations.ADD, operations.SUBTRACT, operations.MULTIPLY, operations.DIVIDE)
_LONGEST_LIST = 100


class Situation:
    """All of a run reads one state, so an expression that neither rolls nor asks is the same wherever it stands."""

    def __init__(self, pipeline: Pipeline, logic: Logic, disablers: dict[Trait, list[Trait]]) -> None:
        self.logic, self._disablers = logic, disablers
        self._terms: dict[ir.Expr, Term] = {}
        self._repeatable: dict[Pipeline, bool] = {}
        self._loops = 0
        for block in pipeline.blocks:
            if len(block.roles) == 1:
                self._terms[block.holder] = self.term(block.roles[0])
        replaced = {one.var for stage in pipeline.stages if stage.replacements for one in stage.values}
        for value in (one for one in pipeline.statements if isinstance(one, NamedValue)):
            # Of the pipeline's own values only tests are looked into: its numbers have long formulas.
            if value.block or (value.var.type is BOOL and value.var not in replaced):
                self.define(value)

    def define(self, value: NamedValue) -> None:
        """Lets a value stand for its formula, if nothing can come between the two."""
        is_exact = not value.rounding or (value.formula.type is INT and value.rounding.step == 1)
        if is_exact and not value.modifiers and not any(value.limits):
            self._terms[value.var] = self.term(value.formula)

    def is_on(self, variant: Trait) -> Term:
        return self.logic.unknown(variant, BOOL)

    def block_applies(self, block: Block) -> Term:
        logic, trait = self.logic, block.trait
        tests = [logic.negated(self.is_on(one)) for one in self._disablers.get(trait, [])]
        if trait.word == "variant":
            tests.append(self.is_on(trait))
        if block.roles:
            tests.append(logic.any_of([self._holds(role, trait) for role in block.roles]))
        return logic.all_of(tests)

    def _holds(self, role: ir.Var, trait: Trait) -> Term:
        holding = self.term(ir.Holding(BOOL, role, trait))
        if may_be_absent(role.type):
            return self.logic.choice(self._is_nothing(role), FALSE, holding)
        return holding

    def applies(self, modifier: Modifier) -> Term:
        return self.logic.all_of([self.block_applies(modifier.block), self.test(modifier.when)])

    def test(self, condition: ir.Expr | None) -> Term:
        return self.term(condition) if condition else TRUE

    def compared(self, left: ir.Expr, sign: str, right: ir.Expr) -> Term:
        return self.logic.compared(self.term(left), sign, self.term(right))

    def _is_nothing(self, expression: ir.Expr) -> Term:
        return self.logic.compared(self.term(expression), "==", self.logic.fixed(None))

    def term(self, expression: ir.Expr) -> Term:
        if expression not in self._terms:
            self._terms[expression] = self._term(expression)
        return self._terms[expression]

    def _term(self, expression: ir.Expr) -> Term:
        logic = self.logic
        match expression:
            case ir.Const(_, value):
                return logic.fixed(value)
            case ir.Let(_, var, value, body):
                self._terms[var] = self.term(value)
                return self.term(body)
            case ir.If(type_, test, then, otherwise):
                return logic.choice(self.term(test), self.term(then), self.term(otherwise), type_)
            case ir.Apply() if found := self._applied(expression):
                return found
            case ir.Var() | ir.Roll() | ir.Ask():
                return logic.unknown(expression, expression.type)
            case ir.Call(_, pipeline) if not self._is_repeatable(pipeline):
                return logic.unknown(expression, expression.type)
            case ir.Collect():
                return self._collected(expression)
        return logic.unknown(self._shape(expression), expression.type)

    def _is_repeatable(self, pipeline: Pipeline) -> bool:
        if pipeline not in self._repeatable:
            self._repeatable[pipeline] = is_repeatable(list(pipeline.parts()))
        return self._repeatable[pipeline]

    def _applied(self, node: ir.Apply) -> Term | None:
        logic, operation, arguments = self.logic, node.operation, node.arguments
        if operation is operations.RETYPE:
            return self.term(arguments[0])
        if operation is operations.IS_NOTHING:
            return self._is_nothing(arguments[0])
        terms = [self.term(one) for one in arguments]
        if operation is operations.NOT:
            return logic.negated(terms[0])
        if operation is operations.AND or operation is operations.OR:
            return logic.all_of(terms) if operation is operations.AND else logic.any_of(terms)
        if operation.name in SIGNS:
            return logic.compared(terms[0], operation.name, terms[1])
        if operation is operations.IN and (items := self._items(arguments[1])):
            return logic.any_of([logic.compared(terms[0], "==", item) for item in items])
        values = [one.value for one in terms if isinstance(one, Fixed)]
        if operation in _ARITHMETIC and operation.implementation and len(values) == 2 and None not in values:
            with suppress(Unfit):
                return logic.fixed(operation.implementation(*values))
        return None

    def _items(self, listed: ir.Expr) -> list[Term] | None:
        match listed:
            case ir.Const(_, tuple() as values) if len(values) <= _LONGEST_LIST:
                return [self.logic.fixed(one) for one in values]
            case ir.Tuple(_, items) if len(items) <= _LONGEST_LIST:
                return [self.term(one) for one in items]
        return None

    def _collected(self, node: ir.Collect) -> Term:
        """A list's own variables go by their depth, so that two packs' copies of one list are the same."""
        outer = self._loops
        for clause in node.clauses:
            self._loops += 1
            self._terms[clause.var] = self.logic.unknown(("item", self._loops), clause.var.type)
        shape = self._shape(node)
        self._loops = outer
        return self.logic.unknown(shape, node.type)

    def _shape(self, part: ir.Part) -> Hashable:
        return type(part), *(self._inner(one) for one in part.contents() if not isinstance(one, Span))

    def _inner(self, content: object) -> Hashable:
        if isinstance(content, ir.Expr):
            # One value reads differently in a text as a percentage, or as another enum's member.
            return self.term(content), present(content.type)
        if isinstance(content, ir.Part):
            return self._shape(content)
        return tuple(map(self._inner, content)) if type(content) is tuple else content
