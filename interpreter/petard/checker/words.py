"""What a bare word, or a dotted name, stands for."""

from contextlib import suppress
from dataclasses import replace

from petard.checker.advice import unknown_word
from petard.checker.scope import Scope, lifted, mismatch
from petard.codes import Code
from petard.diagnostics import InvalidContent, Rewrite, Unfit, invalid
from petard.dice.notation import parse_dice
from petard.model import ir, operations
from petard.model.former_names import former_name_in, warn_if_former
from petard.model.namespace import unknown
from petard.model.types import (
    BOOL,
    DICE,
    INT,
    NOTHING,
    TILE,
    Enum,
    Kind,
    ListOf,
    MapOf,
    Ref,
    Type,
    maybe,
    present,
)
from petard.model.values import Entry, entries_of
from petard.names import key, listing
from petard.syntax import tree as t

CONSTANTS = {
    "true": ir.Const(BOOL, True),
    "false": ir.Const(BOOL, False),
    "nothing": ir.Const(NOTHING, None),
}


def word(scope: Scope, name: t.Name, hint: Type | None) -> ir.Expr:
    scope.listener.sought(name, scope, hint)
    found = before_inputs(scope, name, hint)
    if found and not _is_former(name, found):
        return found
    if given := scope.last_named(name, hint):
        return given
    if scope.rules.pipelines.find(name, scope.pack, lambda pipeline: pipeline.word == "constant"):
        return scope.context.infer(scope, t.Call(name.span, name, ()), hint)
    if found:
        return warned(scope, name, found)
    if name.text.startswith(("d", "D")):
        with suppress(Unfit):
            return ir.Const(DICE, parse_dice(name.text))
    raise unknown_word(scope, name, hint)


def before_inputs(scope: Scope, name: t.Name, hint: Type | None) -> ir.Expr | None:
    """A local name or a piece first, and otherwise a member of the expected type."""
    found = local(scope, name) or _constant(scope, name, name.text) or (hint and member(scope, name, hint))
    if found:
        return found
    if name.text in scope.barred:
        raise InvalidContent(replace(scope.barred[name.text], span=name.span))
    if found := members_of(scope, name) or _respelled(scope, name) or _any_member(scope, name):
        return found
    return _constant(scope, name, key(name.text))


def value_named(scope: Scope, name: t.Name, hint: Type | None) -> ir.Expr | None:
    """What a name means in data, where a kind's or an enum's own name stands for no list."""
    found = (hint and member(scope, name, hint)) or local(scope, name)
    found = found or _constant(scope, name, key(name.text)) or _any_member(scope, name)
    return found and warned(scope, name, found)


def _is_former(name: t.Name, found: ir.Expr) -> bool:
    value = found.value if isinstance(found, ir.Const) else None
    return isinstance(value, Entry) and former_name_in(name.text, value) is not None


def warned(scope: Scope, name: t.Name, found: ir.Expr) -> ir.Expr:
    """`found`, after a warning if it is an entry and `name` is one of its former names."""
    if isinstance(found, ir.Const) and isinstance(entry := found.value, Entry):
        warn_if_former(entries_of(entry.kind), name, entry, scope.context.problems)
    return found


def _constant(scope: Scope, name: t.Name, spelling: str) -> ir.Const | None:
    if spelling in CONSTANTS:
        scope.listener.found(name, spelling)
    return CONSTANTS.get(spelling)


def local(scope: Scope, name: t.Name) -> ir.Expr | None:
    if name.pack is None and name.text in scope.names:
        if found := scope.names[name.text]:
            scope.listener.found(name, found)
            return found
        raise InvalidContent
    return scope.more_names(name)


def _respelled(scope: Scope, name: t.Name) -> ir.Expr | None:
    spelling = next((known for known in scope.names if known and key(known) == key(name.text)), None)
    return local(scope, t.Name(name.span, spelling)) if spelling else None


def member(scope: Scope, name: t.Name, type_: Type) -> ir.Const | None:
    if isinstance(type_, Enum):
        if (found := type_.member(name.text)) is not None:
            scope.listener.found(name, constant := ir.Const(type_, found))
            return constant
        scope.listener.missed(name, (ir.Const(type_, one) for one in type_.members))
    if isinstance(type_, Ref) and (entry := entries_of(type_.kind).find(name, scope.pack)):
        return ir.Const(Ref(type_.kind, piece=False), entry)
    return None


def _any_member(scope: Scope, name: t.Name) -> ir.Const | None:
    owners = [found for found in scope.rules.types.visible(scope.pack) if isinstance(found, Enum | Kind)]
    meanings = [
        (owner, const, const.value.pack if isinstance(const.value, Entry) else owner.pack)
        for owner in owners
        if (const := member(scope, name, _type_of(owner)))
    ]
    meanings = [one for one in meanings if not _is_former(name, one[1])] or meanings
    # As with any name, a pack's own meaning hides those of the packs that it requires.
    found = {
        owner.name: const
        for owner, const, pack in meanings
        if not any(pack is not other and pack in other.sees for _, _, other in meanings)
    }
    if len(found) > 1:
        cures = [Rewrite(name.span, f"{owner}.{name.span.text}") for owner in found]
        forms = listing([f"`{cure.text}`" for cure in cures], "or")
        message = f"`{name.text}` could mean several things."
        raise invalid(Code.AMBIGUOUS, name.span, message, f"Write {forms}.", cures=cures)
    return next(iter(found.values()), None)


def _type_of(owner: Enum | Kind) -> Type:
    return owner if isinstance(owner, Enum) else Ref(owner, piece=False)


def members_of(scope: Scope, name: t.Name, every: t.Every | None = None) -> ir.Expr | None:
    """An enum's members, a kind's pieces on the board, or the entries of a kind that has no pieces."""
    found = scope.rules.types.find(name, scope.pack)
    if every and every.places and found and not (isinstance(found, Kind) and found.position):
        raise invalid(
            Code.TYPE, name.span, f"No {name.text} stands on a tile.", "Filter with `where` instead."
        )
    if isinstance(found, Enum):
        return ir.Const(ListOf(found), found.members)
    if not isinstance(found, Kind):
        return None
    if not found.is_piece:
        return ir.Const(ListOf(Ref(found, piece=False)), tuple(entries_of(found)))
    scope.need_board(name.span)
    pieces = ListOf(Ref(found, piece=True))
    if not every or not every.places:
        return ir.Every(pieces, found, None)
    wanted = ListOf(TILE) if every.search == "within" else TILE
    places = tuple(scope.need(one, wanted, f"`{every.search}`") for one in every.places)
    return ir.Every(pieces, found, ir.Tuple(ListOf(TILE), places) if places[1:] else places[0], every.search)


def is_unbound(scope: Scope, node: t.Expr) -> bool:
    """Whether `node` is a name that only an expected type could give a meaning."""
    return isinstance(node, t.Text) or (isinstance(node, t.Word) and node.text not in scope.names)


def attribute(scope: Scope, node: t.Attribute, hint: Type | None) -> ir.Expr:
    if isinstance(node.owner, t.Word | t.Text):
        prefix = t.Name(node.owner.span, node.owner.text)
        if not (local(scope, prefix) or _respelled(scope, prefix)) and (
            found := _qualified(scope, prefix, node, hint)
        ):
            return found
        owner = scope.infer(t.Word(prefix.span, prefix.text))
    else:
        owner = scope.infer(node.owner)
    return lifted([owner], lambda known: _part(scope, known, node))


def _qualified(scope: Scope, prefix: t.Name, node: t.Attribute, hint: Type | None) -> ir.Expr | None:
    """`pipeline.value` or `inputs.name` in a scenario, `Enum.member`, `kind.Entry` or `pack.Name`."""
    if scope.at_start and (pipeline := scope.rules.pipelines.find(prefix, scope.pack)):
        if not pipeline.hooks.find(node.name, scope.pack) and (part := _part_of_input(scope, prefix, node)):
            return part
        hook = pipeline.hooks.need(node.name, scope.pack, f"value of `{pipeline.name}` called")
        return ir.Last(maybe(hook.var.type), pipeline, hook)
    owner = scope.rules.types.find(prefix, scope.pack)
    if isinstance(owner, Enum | Kind) and (found := member(scope, node.name, _type_of(owner))):
        return warned(scope, node.name, found)
    if isinstance(owner, Enum):
        if part := _part_of_input(scope, prefix, node):
            return part
        raise unknown(node.name, scope.pack, owner.name, owner.names)
    if any(key(pack.name) == key(prefix.text) for pack in scope.pack.sees):
        return word(scope, t.Name(node.span, node.name.text, prefix.text), hint)
    if owner:
        if part := _part_of_input(scope, prefix, node):
            return part
        raise unknown(
            prefix, scope.pack, "name", [known for known in (*scope.names, *scope.last_names) if known]
        )
    if (
        scope.at_start
        and scope.last_names
        and key(prefix.text) == "inputs"
        and not before_inputs(scope, prefix, None)
    ):
        if given := scope.last_named(node.name, hint):
            return given
        raise unknown(node.name, scope.pack, "input", list(scope.last_names))
    return None


def _part_of_input(scope: Scope, prefix: t.Name, node: t.Attribute) -> ir.Expr | None:
    """A pipeline or a type that has no such part leaves its name to an input, as in `spell.level`."""
    given = scope.last_named(prefix, None)
    return lifted([given], lambda known: _part(scope, known, node)) if given else None


def _part(scope: Scope, owner: ir.Expr, node: t.Attribute) -> ir.Expr:
    match owner.type:
        case Ref(kind, piece):
            if piece and owner is not kind.subject:
                scope.need_board(node.span)
            field = kind.fields.need(node.name, scope.pack, f"field of {kind.name} called")
            unset = field.required and kind.is_piece and not piece
            return ir.Read(maybe(field.type) if unset else field.type, owner, field, node.span)
        case MapOf(by, item):
            if found := member(scope, node.name, by):
                return ir.Lookup(item, owner, warned(scope, node.name, found), node.span)
            keys = by.names if isinstance(by, Enum) else [entry.name for entry in entries_of(by.kind)]
            raise unknown(node.name, scope.pack, "key", keys, "For a key that a name holds, write `[name]`.")
    if owner.type is TILE and node.name.text in ("x", "y"):
        return ir.Apply(
            INT, operations.COORDINATE, (owner, ir.Const(INT, "xy".index(node.name.text))), node.span
        )
    scope.listener.unknown(node.name, ("x", "y") if owner.type is TILE else ())
    hint = "Pieces and entries have fields, maps have keys, and a tile has `x` and `y`."
    raise mismatch(node.owner.span, present(owner.type), f"`.{node.name.text}`", "something with parts", hint)


def index(scope: Scope, node: t.Index) -> ir.Expr:
    owner = scope.infer(node.owner, ListOf(NOTHING))
    match present(owner.type):
        case MapOf(by, item):
            key_ = scope.need(node.key, maybe(by), "This map")
            return lifted([owner, key_], lambda map_, key_: ir.Lookup(item, map_, key_, node.span))
        case ListOf(item):
            position = scope.need(node.key, maybe(INT), "A position in a list")
            return lifted([owner, position], lambda *pair: ir.Apply(item, operations.ITEM, pair, node.span))
    raise mismatch(node.owner.span, owner.type, "`[ ]`", "a map or a list", "Remove the brackets.")
