"""Checks the formulas that belong to kinds and parameters: defaults, and how pieces are displayed."""

from dataclasses import replace

from petard.checker.bounds import within_bounds
from petard.checker.declarations import Declared, declarations_of
from petard.checker.roles import holders_of
from petard.checker.scope import Context, Scope, retyped
from petard.codes import Code
from petard.diagnostics import InvalidContent, invalid
from petard.model import ir
from petard.model.namespace import unknown
from petard.model.types import (
    BOOL,
    INT,
    NOTHING,
    NUMBER,
    TEXT,
    TILE,
    Enum,
    Field,
    Kind,
    ListOf,
    Ref,
    Type,
    fits,
    maybe,
    present,
)
from petard.model.values import has_size, zero
from petard.names import key
from petard.packs.pack import Pack
from petard.syntax import tree as t
from petard.syntax.expression_builder import as_name, called

_FORMULAS: dict[str, Type] = {
    "symbol": TEXT,
    "label": TEXT,
    "area": ListOf(TILE),
    "countdown": maybe(INT),
    "harm": NUMBER,
    "down": BOOL,
    "line": TEXT,
}


def kind_scope(context: Context, pack: Pack, kind: Kind, place: str, before: Field | None = None) -> Scope:
    """A scope in which bare words are the kind's own fields; with `before`, only the earlier ones."""
    subject = kind.subject
    names: dict[str, ir.Expr | None] = {} if before else {"holder": subject, "self": subject}
    yielded = set()
    for field in kind.fields.visible(pack):
        if not before or field.slot < before.slot:
            type_ = maybe(field.type) if before and field.required and kind.is_piece else field.type
            names[field.name] = ir.Read(type_, subject, field, field.span)
            if field.yields and field.pack is not pack:
                yielded.add(field.name)
            else:
                yielded.discard(field.name)
    return Scope(context, pack, names, no_dice=place, no_board=place if before else "").yielding(yielded)


def check_defaults(context: Context, declared: Declared) -> None:
    from_holder = _holders_defaults(context, declared)
    for parameter, node in declared.parameters:
        if node.default and parameter not in from_holder:
            # Stands in while a mistake in the default is reported, so that calls do not repeat it.
            parameter.default = ir.Const(parameter.type, None)
            with context.problems.collecting():
                scope = Scope(context, parameter.pack, no_dice="A default", no_board="A default")
                found = scope.need(node.default, parameter.type, f"`{parameter.name}`")
                if not isinstance(found, ir.Const):
                    hint = "Add `?` to its type, and work it out in a value with `otherwise`."
                    raise invalid(
                        Code.MISPLACED, node.default.span, "A parameter's default is a fixed value.", hint
                    )
                parameter.default = within_bounds(parameter, found, node.default.span)
    for kind, field, node in declared.fields:
        with context.problems.collecting():
            if node.default:
                scope = kind_scope(context, field.pack, kind, "A default", field)
                found = scope.need(node.default, field.type, f"`{field.name}`")
                field.default = within_bounds(field, found, node.default.span)


def _holders_defaults(context: Context, declared: Declared) -> set[Field]:
    """Checks the defaults of traits' parameters that read the holder, for each kind that has the fields they read."""
    found: set[Field] = set()
    for trait, node in declared.traits.items():
        formulas = [
            written.default
            if has_size(one.type) and any(isinstance(part, t.Word) for part in t.walk(written.default))
            else None
            for one, written in zip(trait.parameters, node.parameters, strict=True)
        ]
        if not any(formulas) or not (kinds := holders_of(context.rules, trait)):
            continue
        pairs, errors = list(zip(trait.parameters, formulas, strict=True)), []
        for parameter in (one for one, formula in pairs if formula):
            parameter.default = ir.Const(parameter.type, None)
            found.add(parameter)
        for kind in kinds:
            scope = replace(kind_scope(context, trait.pack, kind, "A default"), no_board="A default")
            try:
                trait.defaults[kind] = tuple(
                    scope.need(formula, one.type, f"`{one.name}`") if formula else None
                    for one, formula in pairs
                )
            except InvalidContent as error:
                errors.append(error)
        with context.problems.collecting():
            if not trait.defaults:
                raise errors[0]
    return found


def check_displays(context: Context, zones: bool) -> None:
    """A pack's display settings replace those of the packs before it, which they may read as `base`."""
    given: dict[tuple[Pack, Kind, str], t.Argument] = {}
    for pack, node in declarations_of(context.rules.packs, t.Display):
        if not node.settings:
            pack.listener.missed(node.name, filter(_is_piece, context.rules.types.visible(pack)))
        for setting in node.settings:
            word = key(setting.name.text) if setting.name else ""
            if (word == "zone") != zones:
                continue
            with context.problems.collecting():
                what, suits = ("kind", _is_kind) if word == "card" else ("kind of piece", _is_piece)
                kind = context.rules.types.need(node.name, pack, what, suits)
                assert isinstance(kind, Kind)
                first = given.setdefault((pack, kind, word), setting)
                if first is not setting and word not in ("hide", "ask", "shield", "card"):
                    message, related = f"`{word}` is given twice.", [("also given here", first.span)]
                    raise invalid(Code.DUPLICATE, setting.span, message, "Keep one.", related)
                _setting(kind_scope(context, pack, kind, "A display"), kind, setting)


def _is_kind(found: object) -> bool:
    return isinstance(found, Kind)


def _is_piece(found: object) -> bool:
    return isinstance(found, Kind) and found.is_piece


def _setting(scope: Scope, kind: Kind, setting: t.Argument) -> None:
    assert setting.name
    word, display = key(setting.name.text), kind.display
    scope.listener.found(setting.name, word)
    if (word in _FORMULAS or word == "team") and "base" not in scope.names:
        type_ = _FORMULAS.get(word, TEXT)
        earlier = display.formulas.get(word) or ir.Const(type_, zero(type_))
        scope = scope.bind("base", retyped(earlier, earlier.type))
    if word in _FORMULAS:
        display.formulas[word] = scope.need(setting.value, _FORMULAS[word], f"`{word}`")
    elif word == "team":
        # A game may tell its teams apart by text, an enum, a number or a leader.
        display.formulas[word] = scope.infer(setting.value)
    elif word == "zone":
        zone = kind.fields.need(called(setting.value).name, scope.pack, "field")
        if not (present(zone.type) is INT or isinstance(present(zone.type), Enum)):
            raise invalid(
                Code.TYPE, setting.span, "A zone is a whole number or an enum.", "Name such a field."
            )
        kind.display = display._replace(zone=zone)
    elif word == "hide":
        hidden = kind.fields.need(called(setting.value).name, scope.pack, "field")
        kind.display = display._replace(hidden=(*display.hidden, hidden))
    elif word == "ask":
        ask = setting.value.span.text, scope.infer(setting.value)
        kind.display = display._replace(asks=(*display.asks, ask))
    elif word == "opens":
        opens = kind.fields.need(called(setting.value).name, scope.pack, "field")
        if opens.type != maybe(BOOL):
            hint = "Name a field of the type `bool?`, which is `nothing` in a piece that is no door."
            raise invalid(Code.TYPE, setting.span, "This cannot say whether a door is open.", hint)
        kind.display = display._replace(opens=opens)
    elif word == "shield":
        kind.display = display._replace(shields=(*display.shields, _shield(scope, kind, setting.value)))
    elif word == "card":
        kind.display = display._replace(cards=(*display.cards, _card(scope, setting.value)))
    else:
        raise unknown(
            setting.name,
            scope.pack,
            "setting",
            [*_FORMULAS, "team", "zone", "hide", "ask", "opens", "shield", "card"],
        )


def _card(scope: Scope, written: t.Expr) -> ir.Expr:
    found = scope.infer(written, TEXT)
    if found.type is NOTHING or not any(fits(found.type, maybe(one)) for one in (TEXT, ListOf(TILE))):
        hint = 'Write a figure as text, such as `"Reach: {2 * size} m"`; or give the tiles of an area.'
        raise invalid(Code.TYPE, written.span, "A card cannot show this.", hint)
    return found


def _shield(scope: Scope, kind: Kind, written: t.Expr) -> ir.Var:
    hint = f"Write `PIPELINE.VALUE`: the value is a piece, and the pipeline's `target` is the {kind.name}."
    wrong = invalid(Code.TYPE, written.span, "This does not name what shields it.", hint)
    if not isinstance(written, t.Attribute) or not (name := as_name(written.owner)):
        raise wrong
    pipeline = scope.rules.pipelines.need(name, scope.pack, "pipeline")
    value = pipeline.hooks.need(written.name, scope.pack, f"value of `{pipeline.name}` called").var
    shielding = present(value.type)
    if not (pipeline.target and present(pipeline.target.type) == Ref(kind, piece=True)):
        raise wrong
    if not (isinstance(shielding, Ref) and shielding.piece):
        raise wrong
    return value
