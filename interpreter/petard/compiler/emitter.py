"""Compiles expressions of the intermediate form to Python.

In the generated code `W` is the world, `P` its rows and `T` its trace.
"""

import ast
import operator
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from petard.compiler import pyast as py
from petard.compiler import support
from petard.compiler.folds import rolling_addends, rolls_by_term, term_of
from petard.compiler.meter import Meter
from petard.model import computing, ir, operations
from petard.model.operation import Cost, Fold, Operation
from petard.model.rules import Trait
from petard.model.types import INT, Kind, Ref, present
from petard.model.values import holds
from petard.places import Span
from petard.runtime.executable import GENERATED, Function
from petard.runtime.world import Site

# Where Python has a sign for what a row does, the sign is quicker than a call.
_ARITHMETIC: dict[object, ast.operator] = {operator.add: ast.Add(), operator.sub: ast.Sub()}
_COMPARISONS: dict[object, ast.cmpop] = {
    operator.eq: ast.Eq(),
    operator.ne: ast.NotEq(),
    operator.lt: ast.Lt(),
    operator.le: ast.LtE(),
    operator.gt: ast.Gt(),
    operator.ge: ast.GtE(),
    computing.is_in: ast.In(),
}
_FORMS: dict[Operation, Callable[[list[ast.expr]], ast.expr]] = {
    operations.RETYPE: lambda operands: operands[0],
    operations.IS_NOTHING: lambda operands: py.is_none(*operands),
    operations.NOT: lambda operands: py.negation(*operands),
    operations.COORDINATE: lambda operands: py.item(*operands),
    operations.AND: py.all_of,
    operations.OR: py.any_of,
}
# Fused with its rounding down, a product or a quotient never has to become a Fraction.
_FLOORED = {operations.MULTIPLY: computing.floor_product, operations.DIVIDE: computing.floor_quotient}
_EACH = {Cost.RESULT: 1, Cost.FLOOD: 10}
_SUM = Fold(operator.add, 0)


class Emitter:
    def __init__(
        self, disabled: Collection[Trait] = (), traced: bool = False, meter: Meter | None = None
    ) -> None:
        self.disabled, self.traced, self.meter = disabled, traced, meter
        self.site = Site()
        self.target: ir.Var | None = None
        # Whether the rolls being emitted are the value's own, which `reroll` and `advantage` change.
        self.styled = False
        self._spans: list[Span] = []
        self._globals: dict[str, Any] = {"__builtins__": {}, "SPANS": self._spans}
        self._constants: dict[int, str] = {}
        self._names: dict[object, str] = {}
        self._loops = 0
        self._in_cause = self._in_grant = False

    def name(self, variable: object) -> str:
        return self._names.setdefault(variable, f"v{len(self._names)}")

    def constant(self, value: object) -> ast.expr:
        if value is None or type(value) in (int, bool, str) or (type(value) is tuple and not value):
            return py.literal(value)
        identifier = self._constants.setdefault(id(value), f"k{len(self._constants)}")
        self._globals[identifier] = value
        return py.name(identifier)

    def call(self, function: Function, *arguments: ast.expr) -> ast.Call:
        return py.call(self.constant(function), *arguments)

    def placed(self, call: ast.Call, span: Span | None) -> ast.expr:
        if span:
            self._spans.append(span)
            call.lineno = call.func.lineno = len(self._spans) + 1
        return call

    def function(self, identifier: str, parameters: Iterable[str], body: list[ast.stmt]) -> ast.stmt:
        opening = [py.assign("P", py.attribute("W", "rows"))]
        opening += [py.assign("T", py.attribute("W", "trace"))] if self.traced else []
        return py.define(identifier, ["W", *parameters], opening + body)

    def load(self, definitions: list[ast.stmt]) -> dict[str, Function]:
        loaded: dict[str, Function] = {}
        exec(compile(ast.Module(definitions, []), GENERATED, "exec"), self._globals, loaded)
        return loaded

    def each(self, nodes: Iterable[ir.Expr]) -> list[ast.expr]:
        return [self.emit(node) for node in nodes]

    def optional(self, node: ir.Expr | None) -> ast.expr | None:
        return self.emit(node) if node else None

    def with_cause(self, effect: ir.Effect | None, node: ir.Expr) -> tuple[ast.expr, ast.expr]:
        """An effect's amount and then, in play, the record of what went into it. Evaluate them in that order."""
        if not self.traced:
            return self.emit(node), py.literal(None)
        if isinstance(node, ir.Var) and node.name:
            return self.emit(node), py.method("T", "passed_on", self.constant(effect), self.constant((node,)))
        self._in_cause = True
        value = py.any_of([py.method("T", "open_cause", self.constant(effect)), self.emit(node)])
        self._in_cause = False
        return value, py.method("T", "close_cause")

    def emit(self, node: ir.Expr) -> ast.expr:
        match node:
            case ir.Var() if self._in_cause and node.name and not self._in_grant:
                return py.method("T", "name", self.constant(node), py.name(self.name(node)))
            case ir.Var():
                return py.name(self.name(node))
            case ir.Const(_, value):
                return self.constant(value)
            case ir.Read() | ir.Lookup():
                return self._traced_read(node) if self.traced and not self._in_grant else self._read(node)
            case ir.Apply():
                return self._apply(node)
            case ir.If(_, test, then, otherwise):
                return py.choice(self.emit(test), self.emit(then), self.emit(otherwise))
            case ir.Let(_, var, value, body):
                return self._let(var, self.emit(value), lambda: self.emit(body))
            case ir.Choose(_, subject, row_of, options, span):
                index = self.placed(self.call(row_of, self.emit(subject)), span)
                if self.meter:
                    index = self.call(self.meter.chose, self.constant(span), index)
                if all(isinstance(option, ir.Const) for option in options):
                    values = tuple(option.value for option in options if isinstance(option, ir.Const))
                    return py.item(self.constant(values), index)
                return self._let(node, index, lambda: self._bisect(self.name(node), options, 0))
            case ir.Tuple(_, items):
                return py.tuple_of(self.each(items))
            case ir.Collect():
                return self._collect(node)
            case ir.Every(_, kind, None):
                return py.method("W", "every", self.constant(kind))
            case ir.Every(_, kind, at, search) if at:
                return py.method("W", f"every_{search}", self.constant(kind), self.emit(at))
            case ir.Holding(_, owner):
                return self._let(node, self.emit(owner), lambda: self._trait_test(node))
            case ir.Base():
                return py.call(py.name("base"))
            case ir.Roll():
                return self._roll(node)
            case ir.Ask():
                return self._ask(node)
            case ir.Call(_, pipeline, arguments, span):
                callee = py.item(py.attribute("W", "code"), self.constant(pipeline))
                if self.traced:
                    return py.method(
                        "T", "call", self.constant(node), callee, py.name("W"), *self.each(arguments)
                    )
                return self.placed(py.call(callee, py.name("W"), *self.each(arguments)), span)
            case ir.Template(_, (part,)):
                return self.call(
                    support.part_of_text, py.name("W"), self.constant(part.type), self.emit(part)
                )
            case ir.Template(_, parts):
                types = self.constant(tuple(part.type for part in parts))
                return self.call(support.text, py.name("W"), types, *self.each(parts))
            case ir.Last(_, _, hook):
                return py.method("W", "last_value", self.constant(hook))
            case ir.AtStart(_, _, inputs, span):
                return self.placed(py.method("W", "at_start", self.constant(node), *self.each(inputs)), span)
        raise AssertionError(node)

    def _traced_read(self, node: ir.Read | ir.Lookup, note: str = "read") -> ast.expr:
        whole: ir.Expr = node
        keys: list[ir.Expr] = []
        while isinstance(whole, ir.Lookup):
            keys.insert(0, whole.key)
            whole = whole.map
        if not isinstance(whole, ir.Read):
            read = self._read(node)
            return read if self._loops else py.method("T", "looked_up", self.constant(node), read)
        if isinstance(whole.owner, ir.Read):
            owner = self._traced_read(whole.owner, "read_aside")
        else:
            owner = self._read(whole.owner)
        known = self.constant(node), self.constant(whole.field), py.item(py.name("P"), owner)
        return py.method("T", "read_in_loop" if self._loops else note, *known, *self.each(keys))

    def _trait_test(self, node: ir.Holding) -> ast.expr:
        owner = self.name(node)
        test = self.holding(node.owner, owner, node.trait, node.lists)
        if not self.traced or self._in_grant or not isinstance(present(node.owner.type), Ref):
            return test
        row = py.item(py.name("P"), py.name(owner))
        return py.method("T", "tested_in_loop" if self._loops else "tested", self.constant(node), row, test)

    def _read(self, node: ir.Expr) -> ast.expr:
        if isinstance(node, ir.Read):
            return self.cell(self._read(node.owner), node.field.slot)
        return (
            py.item(self._read(node.map), self.emit(node.key))
            if isinstance(node, ir.Lookup)
            else self.emit(node)
        )

    def cell(self, owner: ast.expr, slot: int) -> ast.expr:
        return py.item(py.item(py.name("P"), owner), py.literal(slot))

    def _let(self, variable: object, value: ast.expr, body: Callable[[], ast.expr]) -> ast.expr:
        """`body` with `variable` standing for `value`. A plain name needs no binding of its own."""
        own = self.name(variable)
        if not isinstance(value, ast.Name):
            return py.call(py.function_of([own], body()), value)
        self._names[variable] = value.id
        emitted = body()
        self._names[variable] = own
        return emitted

    def _bisect(self, index: str, options: Sequence[ir.Expr], first: int) -> ast.expr:
        if not (half := len(options) // 2):
            return self.emit(options[0])
        test = py.compare(py.name(index), ast.Lt(), py.literal(first + half))
        return py.choice(
            test,
            self._bisect(index, options[:half], first),
            self._bisect(index, options[half:], first + half),
        )

    def _apply(self, node: ir.Apply) -> ast.expr:
        row, work = node.operation, node.operation.implementation
        assert work
        if row is operations.FLOOR:
            return self._floor(node.arguments[0])
        if not self.traced and (folded := self._folded(node)):
            return folded
        operands = [*(py.attribute("W", aspect.value) for aspect in row.reads), *self.each(node.arguments)]
        if row.cost is Cost.SEARCH:
            operands[-1] = self.placed(py.method("W", "searched", operands[-1]), node.span)
        elif row.cost is Cost.ARGUMENT and not isinstance(node.arguments[-1], ir.Collect):
            operands[-1] = self.placed(py.method("W", "charged", operands[-1]), node.span)
        if row in _FORMS:
            return _FORMS[row](operands)
        if work in _ARITHMETIC:
            return ast.BinOp(operands[0], _ARITHMETIC[work], operands[1], **py.AT)
        if work in _COMPARISONS:
            return py.compare(operands[0], _COMPARISONS[work], operands[1])
        call = self.placed(self.call(work, *operands), node.span)
        if row.cost in _EACH:
            return self.placed(py.method("W", "charged", call, py.literal(_EACH[row.cost])), node.span)
        return call

    def _folded(self, node: ir.Apply) -> ast.expr | None:
        """For odds, terms that roll are handed over one by one, since they are independent."""
        if clause := rolls_by_term(node):
            term = term_of(node)
            function = py.function_of([self.name(clause.var)], self.emit(term))
            return py.method(
                "W", "folded", self.constant(node.operation.fold), function, self.source(clause, term)
            )
        if terms := rolling_addends(node):
            thunks = py.tuple_of([py.function_of([], self.emit(term)) for term in terms])
            return py.method("W", "folded", self.constant(_SUM), self.constant(operator.call), thunks)
        return None

    def _floor(self, number: ir.Expr) -> ast.expr:
        if number.type is INT:
            return self.emit(number)
        if isinstance(number, ir.Apply) and number.operation in _FLOORED:
            return self.placed(
                self.call(_FLOORED[number.operation], *self.each(number.arguments)), number.span
            )
        return ast.BinOp(self.emit(number), ast.FloorDiv(), py.literal(1), **py.AT)

    def source(self, clause: ir.Clause, *body: ir.Part | None) -> ast.expr:
        """A loop's items, each paid for by the size of what is done with it."""
        items, each = self.emit(clause.source), 1 + size_cost(ir.walk(clause.where, *body))
        if each == 1 and isinstance(clause.source, ir.Apply) and clause.source.operation.cost is Cost.RESULT:
            return items
        return py.method("W", "charged", items, py.literal(each))

    def _collect(self, node: ir.Collect) -> ast.expr:
        loops, outside = [], self._loops
        for clause in node.clauses:
            items = self.source(clause, node.item, *node.order, *(other.source for other in node.clauses[1:]))
            self._loops += 1
            loops.append((py.target(self.name(clause.var)), items, self.each(filter(None, [clause.where]))))
        element = self.emit(node.item)
        element = py.tuple_of([py.tuple_of(self.each(node.order)), element]) if node.order else element
        self._loops = outside
        return self.call(support.in_order if node.order else tuple, py.listed(element, loops))

    def _trait_lists(self, owner: ir.Expr, name: str, trait: Trait) -> list[ast.expr]:
        """The lists in which `owner`, whose value is in `name`, would hold `trait`."""
        type_ = present(owner.type)
        if not isinstance(type_, Ref):
            return [py.name(name)]
        return [self.cell(py.name(name), field.slot) for field in type_.kind.holding(trait.category)]

    def held_with_arguments(self, owner: ir.Expr, name: str, trait: Trait) -> list[ast.expr]:
        """Those lists, with the trait in them if it is granted, and with the arguments that its holder gives it."""
        held, type_ = self._trait_lists(owner, name, trait), present(owner.type)
        if not trait.formulas:
            return held
        granted: ast.expr = py.literal(False)
        defaults: ast.expr = py.literal(None)
        if isinstance(type_, Ref) and (grant := trait.grants.get(type_.kind)):
            granted = self._of_holder(type_.kind, name, grant)
        if isinstance(type_, Ref) and (formulas := trait.defaults.get(type_.kind)):
            each = (self._of_holder(type_.kind, name, one) if one else py.literal(None) for one in formulas)
            defaults = py.function_of([], py.tuple_of(each))
        return [
            self.placed(
                self.call(support.worked_out, self.constant(trait), granted, defaults, *held), trait.span
            )
        ]

    def _of_holder(self, kind: Kind, name: str, formula: ir.Expr) -> ast.expr:
        outside, self._in_grant = self._in_grant, True
        code = self._let(kind.subject, py.name(name), lambda: self.emit(formula))
        self._in_grant = outside
        return code

    def holding(self, owner: ir.Expr, name: str, trait: Trait, lists: bool = False) -> ast.expr:
        if trait in self.disabled:
            return py.literal(() if lists else False)
        held, type_ = self._trait_lists(owner, name, trait), present(owner.type)
        if lists:
            return self.call(
                support.arguments_held, self.constant(trait), *self.held_with_arguments(owner, name, trait)
            )
        tests = [
            py.all_of(
                [
                    py.compare(one, ast.NotEq(), py.literal(())),
                    self.call(holds, one, self.constant(trait)),
                ]
            )
            for one in held
        ]
        if isinstance(type_, Ref) and (grant := trait.grants.get(type_.kind)):
            tests.append(self._of_holder(type_.kind, name, grant))
        return py.any_of(tests)

    def _roll(self, node: ir.Roll) -> ast.expr:
        style = py.name("style") if self.styled else py.literal(None)
        accept = (
            py.function_of([self.name(node.var)], self.emit(node.until)) if node.until else py.literal(None)
        )
        target = self.optional(self.target) or py.literal(None)
        site = self.constant(self.site._replace(node=node) if self.traced else self.site)
        if node.among:
            site = self.call(support.picking, site, self.constant(node.among.type), self.emit(node.among))
        return self.placed(
            py.method("W", "roll", site, self.emit(node.dice), target, style, accept), node.span
        )

    def _ask(self, node: ir.Ask) -> ast.expr:
        offer = py.tuple_of(self.optional(one) or py.literal(None) for one in (node.options, node.most))
        known = self.constant(self.site), self.constant(node), self.emit(node.piece), self.emit(node.question)
        later = py.function_of([], offer), py.function_of([], self.emit(node.default))
        return self.placed(py.method("W", "ask", *known, *later), node.span)


def size_cost(parts: Iterable[object]) -> int:
    return sum(1 for _ in parts) // 20


def compile_expression(
    node: ir.Expr, inputs: Sequence[ir.Var] = (), disabled: Collection[Trait] = ()
) -> Function:
    """A function of the world and of a value for each of `inputs`."""
    emitter = Emitter(disabled)
    body = [py.give_back(emitter.emit(node))]
    return emitter.load([emitter.function("value", map(emitter.name, inputs), body)])["value"]
