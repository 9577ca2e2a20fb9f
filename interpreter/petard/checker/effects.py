"""Checks effects."""

from collections.abc import Sequence
from dataclasses import replace

from petard.checker import arguments, words
from petard.checker.bounds import within_bounds
from petard.checker.expressions import clause
from petard.checker.scope import Scope, conformed, mismatch
from petard.checker.values import check_value, defined_inside
from petard.codes import Code
from petard.diagnostics import invalid
from petard.model import ir
from petard.model.operations import CURRENT_ROUND, RETYPE, SUBTRACT
from petard.model.types import (
    FIRST_FIELD,
    INT,
    NUMERIC,
    TEXT,
    TILE,
    Enum,
    Field,
    Kind,
    ListOf,
    Maybe,
    Ref,
    category_of,
    describe,
    fits,
    present,
)
from petard.names import article
from petard.syntax import tree as t
from petard.syntax.expression_builder import as_name

_NOT_HERE = {
    t.Forbid: ("`forbid` cannot stand inside a loop or an `if`.", "Move it out, and give it a `when`."),
    t.Stage: ("A stage or `before` cannot stand here.", "Put it directly inside a pipeline."),
    t.StageUse: ("A stage cannot stand here.", "Put it directly inside a pipeline."),
    t.Replacement: ("`replace stage` stands in a trait's `in` block, and not in a loop.", "Move it there."),
    t.Modifier: (
        "A modifier stands in a trait's `in` block, and not in a loop.",
        "Move it there. In a pipeline, put the change in the value's own formula.",
    ),
}


def check_effects(scope: Scope, body: Sequence[t.Statement]) -> tuple[ir.Effect, ...]:
    return effects_and_scope(scope, body)[0]


def effects_and_scope(scope: Scope, body: Sequence[t.Statement]) -> tuple[tuple[ir.Effect, ...], Scope]:
    """The scope has the names that they bring in."""
    checked: list[ir.Effect] = []
    for node in body:
        if isinstance(node, t.Doc):
            continue
        if isinstance(node, t.NamedValue) and node in scope.context.lifted_out:
            scope = scope.bind(node.name.text, scope.context.lifted_out[node])
            continue
        effect = None
        scope.listener.entered(node, scope)
        with scope.problems.collecting():
            checked.append(effect := _effect(scope, node))
        if isinstance(node, t.NamedValue):
            scope = scope.bind(node.name.text, effect.value.var if isinstance(effect, ir.Define) else None)
        elif isinstance(node, t.Place) and node.name:
            scope = scope.bind(node.name.text, effect.var if isinstance(effect, ir.Place) else None)
        elif inside := defined_inside([node]):
            scope = replace(scope, barred={**inside, **scope.barred})
    return tuple(checked), scope


def _effect(scope: Scope, node: t.Statement) -> ir.Effect:
    match node:
        case t.NamedValue():
            return _define(scope, node)
        case t.Write():
            return _write(scope, node)
        case t.Transfer():
            return _transfer(scope, node)
        case t.Place():
            return _place(scope, node)
        case t.Start(span, verb, call, at):
            pipeline = scope.rules.pipelines.need(call.name, scope.pack, "pipeline")
            return ir.Start(
                span,
                verb,
                pipeline,
                arguments.passed_on(scope, call, pipeline.parameters),
                _when(scope, at),
            )
        case t.Command(span, "say", subject):
            return ir.Command(span, "say", scope.without_dice("Narration").need(subject, TEXT, "`say`"))
        case t.Command(span, "draw", subject):
            return ir.Command(span, "draw", _drawn(scope.without_dice("A drawing"), subject))
        case t.Command(span, verb, subject):
            return ir.Command(span, verb, _piece(scope, subject, f"`{verb}`"))
        case t.Loop(span, header, body):
            checked, inner = clause(scope, header)
            return ir.Loop(span, checked, check_effects(inner, body))
        case t.Branch(span, test, then, otherwise):
            yes = check_effects(scope.assuming(test), then)
            no = check_effects(scope.assuming(test, False), otherwise)
            return ir.Branch(span, scope.condition(test), yes, no)
    raise invalid(Code.MISPLACED, node.span, *_NOT_HERE[type(node)])


def _define(scope: Scope, node: t.NamedValue) -> ir.Define:
    name = node.name
    if name.text in scope.names:
        hint = f"A value never changes. Pick another name, or define it once: `{name.text} = if … then … else …`."
        raise invalid(Code.DUPLICATE, name.span, f"`{name.text}` is already defined.", hint)
    value = check_value(scope, node, "")
    scope.listener.bound(name, value.var)
    return ir.Define(node.span, value, tuple(value.own_parts))


def _drawn(scope: Scope, node: t.Expr) -> ir.Expr:
    found = scope.infer(node, ListOf(TILE))
    zones = [kind.display.zone.type for kind in scope.rules.kinds if kind.display.zone]
    return found if found.type in map(present, zones) else conformed(found, node.span, ListOf(TILE), "`draw`")


def _piece(scope: Scope, node: t.Expr, what: str) -> ir.Expr:
    found = scope.infer(node)
    type_ = present(found.type)
    if not isinstance(type_, Ref) or not type_.kind.is_piece:
        raise mismatch(
            node.span, found.type, what, "a piece", "Entries never change; name a piece on the board."
        )
    return conformed(found, node.span, Ref(type_.kind, piece=True), what)


def target_of(scope: Scope, node: t.Expr) -> tuple[ir.Expr, Field, tuple[ir.Expr, ...], ir.Expr]:
    """`piece.field[key]…` taken apart: the piece, the field, the keys, and the whole as it is read."""
    keys: list[ir.Expr] = []
    whole = part = scope.infer(node)
    while isinstance(part, ir.Lookup) or ir.applies(part, RETYPE):
        keys[:0] = [part.key] if isinstance(part, ir.Lookup) else []
        part = part.map if isinstance(part, ir.Lookup) else part.arguments[0]
    if not isinstance(part, ir.Read):
        hint = "Test `… != nothing` first." if isinstance(part, ir.Let) else "Write `PIECE.FIELD`."
        raise invalid(
            Code.TYPE, node.span, "Only a field of a piece that is surely there can be changed.", hint
        )
    if not (isinstance(part.owner.type, Ref) and part.owner.type.piece):
        message = f"This belongs to {describe(part.owner.type)}, and entries never change."
        raise invalid(Code.TYPE, node.span, message, "Keep what changes in a field of a piece.")
    return part.owner, _settable(part.field, node), tuple(keys), whole


def _settable(field: Field, node: t.Expr | t.Argument) -> Field:
    if field.slot < FIRST_FIELD:
        raise invalid(
            Code.TYPE, node.span, f"`{field.name}` is built in, and cannot be changed.", "Add a field."
        )
    return field


def _write(scope: Scope, node: t.Write) -> ir.Write:
    piece, field, keys, whole = target_of(scope, node.target)
    what, type_ = f"`{node.target.span.text}`", whole.type
    if category_of(field.type):
        raise invalid(Code.TYPE, node.span, f"{what} holds traits.", "Use `give` and `take`.")
    if node.operator == "=":
        declared = whole.arguments[0].type if ir.applies(whole, RETYPE) else type_
        amount = scope.need(node.amount, declared, what)
    elif isinstance(type_, ListOf):
        several = isinstance(node.amount, t.Items | t.Comprehension) and type_.item is not TILE
        amount = scope.infer(node.amount, type_ if several else type_.item)
        if not fits(amount.type, type_):
            amount = ir.Tuple(type_, (conformed(amount, node.amount.span, type_.item, what),))
    elif type_ in NUMERIC:
        amount = scope.need(node.amount, type_, what)
    else:
        hint = "Test `… != nothing` first." if isinstance(type_, Maybe) else "Use `=`."
        if isinstance(type_, Enum):
            hint = (
                f"For a step, write `{node.target.span.text} = {node.target.span.text} {node.operator[0]} 1`."
            )
        raise mismatch(node.target.span, type_, f"`{node.operator}`", "a number or a list", hint)
    return ir.Write(node.span, piece, field, keys, node.operator, amount)


def _transfer(scope: Scope, node: t.Transfer) -> ir.Effect:
    name = as_name(node.piece)
    if (
        name
        and scope.rules.traits.known_as(name.text)
        and name.text not in scope.names
        and node.trait.name.text in scope.names
    ):
        hint = f"Write `{node.verb} {node.trait.span.text} {node.piece.span.text}`."
        raise invalid(Code.SYNTAX, node.span, "The piece comes before the trait.", hint)
    piece = _piece(scope, node.piece, f"`{node.verb}`")
    if (
        isinstance(until := node.until, t.Moment)
        and until.stretch
        and until.clock == "turn"
        and not until.piece
    ):
        hint = f"Write `for {until.span.text} of {node.piece.span.text}`, or name another piece."
        raise invalid(Code.MISSING, until.span, "Whose turns are these?", hint)
    trait = arguments.trait_for(scope, node.trait.name, piece.type, node.piece.span)
    if node.verb == "take":
        wanted, open_ = arguments.pattern(scope, node.trait, trait) if node.trait.arguments else ((), ())
        return ir.Take(node.span, piece, trait, wanted, frozenset(open_))
    given = arguments.bind(scope, node.trait, trait.parameters)
    assert isinstance(piece.type, Ref)
    for found, one in zip(trait.parameters, given, strict=True):
        if (
            one is found.default
            and trait.defaults
            and arguments.is_from_holder(found)
            and piece.type.kind not in trait.defaults
        ):
            message = f"`{found.name}` cannot be worked out from {article(piece.type.kind.name)}."
            raise invalid(
                Code.MISSING, node.trait.span, message, f"Give it: `{node.trait.name.span.text}(…)`."
            )
    return ir.Give(node.span, piece, trait, given, _duration(scope, node.until))


def _place(scope: Scope, node: t.Place) -> ir.Place:
    name = as_name(node.entry)
    kind = scope.rules.types.find(name, scope.pack) if name and not words.local(scope, name) else None
    entry = None
    if not isinstance(kind, Kind):
        entry = scope.infer(t.Word(name.span, name.text) if name and not name.pack else node.entry)
        kind = entry.type.kind if isinstance(entry.type, Ref) else None
    if not kind or not kind.is_piece:
        message = "`place` needs a `piece` kind or an entry of one, and never nothing."
        raise invalid(Code.TYPE, node.entry.span, message, "Name one that was declared with `piece`.")
    values: dict[Field, ir.Expr] = {}
    for setting in node.fields:
        assert setting.name
        field = _settable(kind.fields.need(setting.name, scope.pack, f"field of {kind.name} called"), setting)
        if field in values:
            raise invalid(Code.DUPLICATE, setting.span, f"`{field.name}` is given twice.", "Keep one.")
        values[field] = scope.need(setting.value, field.type, f"`{field.name}`")
        within_bounds(field, values[field], setting.value.span)
    for field in kind.declared:
        if field.required and not entry and field not in values:
            raise invalid(
                Code.MISSING,
                node.span,
                f"A {kind.name} needs `{field.name}`.",
                f"Add `{{ {field.name}: … }}`.",
            )
    var = ir.Var(Ref(kind, piece=True), node.name.text if node.name else "")
    if node.name:
        scope.listener.bound(node.name, var)
    until = _duration(scope.bind(var.name, var) if node.name else scope, node.until)
    return ir.Place(node.span, var, kind, entry, tuple(values), tuple(values.values()), until)


def _duration(scope: Scope, node: t.Moment | t.While | None) -> ir.When | ir.While | None:
    if not isinstance(node, t.While):
        return _when(scope, node)
    # What was known to be there as it began may have gone by the time that it is tested.
    known = frozenset(path for path in scope.known if "." not in path)
    test = replace(scope, known=known).without_dice("`while`").condition(node.test, "`while`")
    return ir.While(test, ir.free_variables(test))


def _when(scope: Scope, node: t.Moment | None) -> ir.When | None:
    if not node:
        return None
    if node.piece and node.clock == "round":
        raise invalid(
            Code.SYNTAX, node.span, "A round belongs to no piece.", "Write `turn`, or leave out `of …`."
        )
    piece = _piece(scope, node.piece, "A turn") if node.piece else None
    count = scope.need(node.count, INT, "A round's number" if node.numbered else "A length of time")
    if node.numbered:
        count = ir.Apply(INT, SUBTRACT, (count, ir.Apply(INT, CURRENT_ROUND, ())))
    return ir.When(node.edge, node.clock, count, piece, node.stretch)


def placed_by(effects: Sequence[ir.Effect]) -> dict[str, ir.Expr | None]:
    """The pieces that these effects surely place, by their names."""
    return {one.var.name: one.var for one in effects if isinstance(one, ir.Place) and one.var.name}
