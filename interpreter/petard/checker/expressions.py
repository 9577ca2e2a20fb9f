"""Checks an expression and gives its intermediate form."""

from petard.checker import arguments, asks, calls, matches, operators, words
from petard.checker.scope import Scope, conformed, lifted, mismatch
from petard.dice.notation import Dice
from petard.model import ir, operations
from petard.model.namespace import unknown
from petard.model.types import (
    BOOL,
    DICE,
    INT,
    NEVER,
    NUMBER,
    NUMERIC,
    PERCENT,
    POINT,
    TEXT,
    TILE,
    Category,
    Enum,
    ListOf,
    Ref,
    Type,
    is_ordered,
    maybe,
    present,
)
from petard.model.values import gathered
from petard.syntax import tree as t
from petard.syntax.expression_builder import called


def infer(scope: Scope, node: t.Expr, hint: Type | None) -> ir.Expr:
    match node:
        case t.Constant(_, value, percent):
            plain = DICE if isinstance(value, Dice) else INT if isinstance(value, int) else NUMBER
            return ir.Const(PERCENT if percent else plain, value)
        case t.Word(span, text):
            return words.word(scope, t.Name(span, text), hint)
        case t.Text(span, text) if isinstance(hint, Enum | Ref):
            return words.word(scope, t.Name(span, text), hint)
        case t.Text(_, text, parts):
            if all(isinstance(part, str) for part in parts):
                return ir.Const(TEXT, text)
            return ir.Template(
                TEXT,
                tuple(ir.Const(TEXT, part) if isinstance(part, str) else scope.infer(part) for part in parts),
            )
        case t.Attribute():
            return words.attribute(scope, node, hint)
        case t.Index():
            return words.index(scope, node)
        case t.Call():
            return calls.call(scope, node, hint)
        case t.Apply():
            return operators.operation(scope, node, hint)
        case t.Conditional(_, test, then, otherwise):
            condition = scope.condition(test, "`if`")
            arms = [(scope.assuming(test), then), (scope.assuming(test, False), otherwise)]
            type_, (yes, no) = operators.alternatives(arms, hint)
            return ir.If(type_, condition, yes, no)
        case t.Has():
            return _has(scope, node)
        case t.Roll():
            return _roll(scope, node)
        case t.Ask():
            return asks.ask(scope, node, hint)
        case t.Every(_, name):
            if found := words.members_of(scope, name, node):
                return found
            raise unknown(
                name,
                scope.pack,
                "kind or enum",
                [found.name for found in scope.rules.types.visible(scope.pack)],
            )
        case t.Items():
            return _items(scope, node, hint)
        case t.Comprehension():
            return _comprehension(scope, node, hint)
        case t.Match():
            return matches.match(scope, node, hint)


def _has(scope: Scope, node: t.Has) -> ir.Expr:
    scope.need_board(node.span)
    owner = scope.infer(node.owner)
    trait = arguments.trait_for(scope, node.trait.name, owner.type, node.owner.span)
    wanted, open_ = arguments.pattern(scope, node.trait, trait) if node.trait.arguments else ((), ())

    def test(holder: ir.Expr) -> ir.Expr:
        if not wanted:
            return ir.Holding(BOOL, holder, trait)
        found = calls.holdings(holder, trait, wanted, open_)
        if open_:
            return ir.Apply(BOOL, operations.ANY, (found,))
        return ir.Apply(BOOL, operations.IN, (ir.Tuple(NEVER, wanted), found))

    return lifted([owner], test, ir.Const(BOOL, False))


def _roll(scope: Scope, node: t.Roll) -> ir.Expr:
    scope.need_dice(node.span)
    dice = scope.need(node.dice, maybe(DICE), "`roll`")
    it = ir.Var(INT, "it")
    until = (
        scope.without_dice("`until`").bind("it", it).condition(node.until, "`until`") if node.until else None
    )
    return lifted([dice], lambda known: ir.Roll(INT, known, node.span, it, until))


def _items(scope: Scope, node: t.Items, hint: Type | None) -> ir.Expr:
    item_hint = hint.item if isinstance(hint, ListOf) else None
    if hint and isinstance(item_hint, Category):
        return ir.Const(
            hint, gathered(arguments.constant_trait(scope, called(one), hint) for one in node.items)
        )
    type_, items = operators.alternatives([(scope, one) for one in node.items], item_hint)
    if hint in (TILE, POINT) and len(items) == 2 and present(type_) in NUMERIC:
        for one, written in zip(items, node.items, strict=True):
            conformed(one, written.span, INT, "A tile")
    whole = TILE if len(items) == 2 and type_ is INT and not isinstance(hint, ListOf) else ListOf(type_)
    constants = [one.value for one in items if isinstance(one, ir.Const)]
    if len(constants) == len(items):
        return ir.Const(whole, tuple(constants))
    return operators.paid_for(ir.Tuple(whole, tuple(items)), node.span)


def _comprehension(scope: Scope, node: t.Comprehension, hint: Type | None) -> ir.Expr:
    clauses = []
    for written in node.clauses:
        checked, scope = clause(scope, written)
        clauses.append(checked)
    item = scope.infer(node.item, hint.item if isinstance(hint, ListOf) else None)
    order = tuple(scope.infer(one) for one in node.order)
    for checked_key, written_key in zip(order, node.order, strict=True):
        if not is_ordered(checked_key.type):
            raise mismatch(
                written_key.span, checked_key.type, "`ordered by`", "a number or an enum", "Order by a field."
            )
    return operators.paid_for(ir.Collect(ListOf(item.type), item, tuple(clauses), order), node.span)


def clause(scope: Scope, node: t.Clause) -> tuple[ir.Clause, Scope]:
    """A loop's header, and the scope of its body."""
    source: ir.Expr
    if node.last:
        ends = scope.need(node.source, INT, "A range"), scope.need(node.last, INT, "A count or a range")
        source = ir.Apply(ListOf(INT), operations.RANGE, ends, node.span)
    else:
        source = scope.infer(node.source, ListOf(NEVER))
        if isinstance(node.source, t.Word) and not isinstance(present(source.type), ListOf):
            source = words.members_of(scope, t.Name(node.source.span, node.source.text)) or source
    if not isinstance(source.type, ListOf):
        absent = isinstance(present(source.type), ListOf)
        hint = "Add `otherwise []`." if absent else "Write `every KIND`, `1 to N`, or a list in [ ]."
        raise mismatch(node.source.span, source.type, "`for`", "a list", hint)
    var = ir.Var(source.type.item, node.name.text)
    scope.listener.bound(node.name, var)
    scope = scope.bind(var.name, var)
    where = scope.condition(node.where, "`where`") if node.where else None
    return ir.Clause(var, source, where), scope.assuming(node.where)
