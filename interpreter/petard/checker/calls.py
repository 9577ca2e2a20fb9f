"""Checks calls: of pipelines, and of the functions in the table of operations."""

from collections.abc import Callable

from petard.checker import arguments, placements
from petard.checker.operators import alternatives
from petard.checker.scope import Scope, lifted, mismatch
from petard.codes import Code
from petard.diagnostics import InvalidContent, invalid
from petard.model import ir, operations
from petard.model.namespace import unknown
from petard.model.operation import AnyList, Family, Operation
from petard.model.rules import Pipeline, Trait
from petard.model.types import (
    DICE,
    INT,
    NEVER,
    Field,
    ListOf,
    Ref,
    Type,
    is_ordered,
    maybe,
    present,
)
from petard.names import key
from petard.packs.pack import LANGUAGE
from petard.syntax import tree as t
from petard.syntax.expression_builder import called


def call(scope: Scope, node: t.Call, hint: Type | None) -> ir.Expr:
    if pipeline := scope.rules.pipelines.find(node.name, scope.pack):
        return _pipeline(scope, node, pipeline)
    row = _BY_KEY.get(key(node.name.text))
    if row is None:
        scope.listener.missed(node.name, operations.FUNCTIONS.values())
        pipelines = [pipeline.name for pipeline in scope.rules.pipelines.visible(scope.pack)]
        raise unknown(node.name, scope.pack, "pipeline or function", [*pipelines, *operations.FUNCTIONS])
    scope.listener.found(node.name, row)
    return _SPECIAL.get(row, _function)(scope, node, row, hint)


def _pipeline(scope: Scope, node: t.Call, pipeline: Pipeline) -> ir.Expr:
    scope.need_board(node.span)
    scope.context.refuse_ring(pipeline, node.span)
    if pipeline.effects or pipeline.guard or not pipeline.result:
        if key(pipeline.name) in pipeline.pack.damaged:
            raise InvalidContent
        message = f"`{pipeline.name}` cannot give a value: only a pipeline with values, no effects and no `when` can."
        raise invalid(Code.MISPLACED, node.span, message, f"Start it with `run {pipeline.name}(…)`.")
    checked = ir.Call(
        pipeline.result.var.type, pipeline, arguments.passed_on(scope, node, pipeline.parameters), node.span
    )
    if scope.no_dice:
        scope.context.diceless.append((checked, scope.no_dice))
    return checked


def _function(scope: Scope, node: t.Call, row: Operation, hint: Type | None) -> ir.Expr:
    """A function of `nothing` is nothing."""
    if row.reads or Family.PIECE in row.parameters.values():
        scope.need_board(node.span)

    def applied(*known: ir.Expr) -> ir.Expr:
        types = (
            one.type.item if isinstance(parameter, AnyList) and isinstance(one.type, ListOf) else one.type
            for one, parameter in zip(known, row.parameters.values(), strict=True)
        )
        given = (
            placements.given(one, node.span._replace(end=node.span.start))
            if parameter in (Family.SHAPE, Family.SHAPES)
            else one
            for one, parameter in zip(known, row.parameters.values(), strict=True)
        )
        return ir.Apply(row.result_for(*types), row, tuple(given), node.span)

    return lifted(_arguments(scope, node, row, hint), applied)


def _arguments(scope: Scope, node: t.Call, row: Operation, hint: Type | None) -> list[ir.Expr]:
    """Where each parameter has one type they may go by name, and otherwise only by position."""
    fixed = [
        Field(name, LANGUAGE, node.span, maybe(parameter), at, required=True)
        for at, (name, parameter) in enumerate(row.parameters.items())
        if not isinstance(parameter, AnyList | Family)
    ]
    if len(fixed) == len(row.parameters):
        return list(arguments.bind(scope, node, fixed))
    pairs = zip(_operands(node, len(row.parameters)), row.parameters.values(), strict=True)
    return [_argument_for(scope, node.name.text, written, parameter, hint) for written, parameter in pairs]


def _argument_for(
    scope: Scope, name: str, written: t.Expr, parameter: Type | AnyList | Family, hint: Type | None
) -> ir.Expr:
    what = f"`{name}`"
    if not isinstance(parameter, AnyList | Family):
        return scope.need(written, maybe(parameter), what)
    if parameter in (Family.SHAPE, Family.SHAPES):
        return placements.checked(scope, written, what, is_list=parameter is Family.SHAPES)
    found = scope.infer(written, ListOf(hint or NEVER) if isinstance(parameter, AnyList) else None)
    type_ = present(found.type)
    if parameter is Family.PIECE and not (isinstance(type_, Ref) and type_.kind.is_piece):
        raise mismatch(written.span, found.type, what, "a piece", "Name a piece.")
    if isinstance(parameter, AnyList) and not (
        isinstance(type_, ListOf) and (type_.item is NEVER or parameter.allows(type_.item))
    ):
        cure = f"Write, for example, `{name}(… for x in … where …)`."
        if type_ == ListOf(DICE):
            cure = "`roll` each of them, or for several lots of the same dice write `repeated(DICE, N)`."
        raise mismatch(written.span, found.type, what, f"a list{parameter.words}", cure)
    return found


def _operands(node: t.Call, count: int) -> list[t.Expr]:
    if len(node.arguments) != count or any(argument.name for argument in node.arguments):
        message = f"`{node.name.text}` takes {'one argument' if count == 1 else f'{count} arguments'}, with no name."
        raise invalid(Code.TYPE, node.span, message, "Put several values in [ ].")
    return [argument.value for argument in node.arguments]


# These functions take their arguments in a way of their own, or are written in terms of others.


def _extreme(scope: Scope, node: t.Call, row: Operation, hint: Type | None) -> ir.Expr:
    """`min` and `max` take a list, or several values."""
    if not node.arguments:
        raise invalid(
            Code.MISSING, node.span, f"`{node.name.text}` needs numbers.", "Give several, or a list."
        )
    if len(node.arguments) == 1:
        return _function(scope, node, row, hint)
    written = _operands(node, len(node.arguments))
    shared, operands = alternatives([(scope, one) for one in written], hint)
    if not is_ordered(present(shared)):
        raise mismatch(written[0].span, shared, f"`{node.name.text}`", "numbers", "Roll any dice first.")
    of_several = operations.LEAST if row is operations.MIN else operations.GREATEST
    return lifted(operands, lambda *known: ir.Apply(present(shared), of_several, known))


def _by_keys(scope: Scope, node: t.Call, row: Operation, hint: Type | None) -> ir.Expr:
    """`best` and `worst` must say what they go by."""
    (items,) = _operands(node, 1)
    if not isinstance(items, t.Comprehension) or not items.order:
        cure = f"Write `{row.name}(x for x in LIST by x.FIELD)`."
        raise invalid(Code.MISSING, node.span, f"`{node.name.text}` needs to know what to go by.", cure)
    return _function(scope, node, row, hint)


def _pick(scope: Scope, node: t.Call, row: Operation, hint: Type | None) -> ir.Expr:
    """One item at random: a die with a face for each."""
    scope.need_dice(node.span)

    def pick(known: ir.Expr) -> ir.Expr:
        assert isinstance(known.type, ListOf)
        var, item, span = ir.Var(known.type, ""), known.type.item, node.span
        die = ir.Apply(DICE, operations.DIE_FOR, (var,), span)
        face = ir.Roll(INT, die, span, among=var)
        return ir.Let(item, var, known, ir.Apply(item, operations.ITEM, (var, face), span))

    return lifted(_arguments(scope, node, row, hint), pick)


def _scored(scope: Scope, node: t.Call, row: Operation, hint: Type | None) -> ir.Expr:
    """The table is looked up once for each face that a die can show, before anything is rolled."""
    dice, table = _operands(node, 2)
    if not isinstance(table, t.Word):
        raise invalid(Code.TYPE, table.span, "`scored` needs a table.", "Give the table's name alone.")
    face, span = ir.Var(INT, ""), node.span
    lookup = t.Call(table.span, t.Name(table.span, table.text), (t.Argument(span, None, t.Word(span, "")),))
    worth = scope.without_dice("A table of scores").bind("", face).need(lookup, INT, "A score")

    def scored(known: ir.Expr) -> ir.Expr:
        var = ir.Var(DICE, "")
        faces = ir.Apply(ListOf(INT), operations.FACES, (var,), span)
        worths = ir.Collect(ListOf(INT), worth, (ir.Clause(face, faces, None),), ())
        return ir.Let(DICE, var, known, ir.Apply(DICE, operations.WITH_SCORES, (var, faces, worths), span))

    return lifted([scope.need(dice, maybe(DICE), "`scored`")], scored)


def _trait_argument(scope: Scope, node: t.Call, row: Operation, hint: Type | None) -> ir.Expr:
    """The first argument with which something holds a trait; or, in a pattern, the first that is `any`."""
    scope.need_board(node.span)
    holder, name = _operands(node, 2)
    owner = scope.infer(holder)
    trait = arguments.trait_for(scope, called(name).name, owner.type, holder.span)
    if not trait.parameters:
        raise invalid(Code.TYPE, name.span, f"`{trait.name}` has no argument.", "Test it with `has`.")
    is_pattern = any(arguments.is_any(scope, one.value) for one in called(name).arguments)
    wanted, open_ = arguments.pattern(scope, called(name), trait) if is_pattern else ((), ())
    type_ = maybe(trait.parameters[open_[0] if open_ else 0].type)

    def first(known: ir.Expr) -> ir.Expr:
        return ir.Apply(type_, operations.FIRST_ARGUMENT, (holdings(known, trait, wanted, open_),), node.span)

    return lifted([owner], first)


def holdings(owner: ir.Expr, trait: Trait, wanted: tuple[ir.Expr, ...], open_: tuple[int, ...]) -> ir.Expr:
    """The arguments of each time that it holds a trait. With `open_` positions, just those of each that matches."""
    every = ir.Holding(NEVER, owner, trait, lists=True)
    pattern = ir.Tuple(NEVER, wanted), ir.Const(NEVER, open_)
    return ir.Apply(ListOf(NEVER), operations.MATCHING, (every, *pattern)) if open_ else every


def _at_start(scope: Scope, node: t.Call, row: Operation, hint: Type | None) -> ir.Expr:
    if not scope.at_start:
        raise invalid(
            Code.MISPLACED, node.span, "`at_start` is only for scenarios.", "Keep the value in a field."
        )
    formula = scope.infer(_operands(node, 1)[0], hint)
    found = ir.AtStart(formula.type, formula, ir.free_variables(formula), node.span)
    return found if found.inputs else scope.at_start(found)


_SPECIAL: dict[Operation, Callable[[Scope, t.Call, Operation, Type | None], ir.Expr]] = {
    operations.MIN: _extreme,
    operations.MAX: _extreme,
    operations.BEST: _by_keys,
    operations.WORST: _by_keys,
    operations.PICK: _pick,
    operations.SCORED: _scored,
    operations.ARGUMENT: _trait_argument,
    operations.AT_START: _at_start,
}
_BY_KEY = {key(name): row for name, row in operations.FUNCTIONS.items()}
