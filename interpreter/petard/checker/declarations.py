"""The first pass: registers every type, field, pipeline and trait by name, with its signature."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from petard.checker.bounds import check_bounds
from petard.checker.extents import check_type_depth
from petard.checker.scope import Context
from petard.codes import Code
from petard.diagnostics import invalid
from petard.model import ir, types
from petard.model.former_names import claim_former_names, warn_of_outranked
from petard.model.namespace import Namespace, unknown
from petard.model.rules import Pipeline, Rounding, Trait
from petard.model.types import Category, Enum, Field, Kind, ListOf, MapOf, Ref, Type, maybe
from petard.model.values import has_zero
from petard.names import article, key
from petard.packs.pack import LANGUAGE, Pack
from petard.syntax import tree as t

STEP_KEYS = ("do", "by", "name", "dice", "expect", "if", "refused", "times", "note", "options")
BUILT_IN_STEPS = ("end_turn", "end_round", "wait", "set", "give", "take", "add", "remove")
ENTRY_KEYS = ("is", "name", "description", "notes")

D = TypeVar("D")


@dataclass
class Declared:
    """What was registered, each with the syntax whose bodies are still to check."""

    fields: list[tuple[Kind, Field, t.Field]] = field(default_factory=list)
    parameters: list[tuple[Field, t.Field]] = field(default_factory=list)
    pipelines: dict[Pipeline, t.Pipeline] = field(default_factory=dict)
    traits: dict[Trait, t.Trait] = field(default_factory=dict)


def declare(context: Context) -> Declared:
    declarer = _Declarer(context)
    context.rules.types.add(types.DIRECTION)
    declarer.each(t.Rounding, declarer.rounding)
    declarer.each(t.Enum, declarer.enum)
    declarer.each(t.Category, declarer.category)
    declarer.each(t.Kind, declarer.kind)
    declarer.each(t.Kind, declarer.fields)
    declarer.each(t.Pipeline, declarer.pipeline)
    declarer.each(t.Trait, declarer.trait)
    warn_of_outranked(context.rules.traits, context.problems)
    return declarer.declared


def declarations_of(packs: list[Pack], sort: type[D]) -> Iterator[tuple[Pack, D]]:
    """Declarations of one sort, in an order that the order of files does not change."""

    def rank(node: object) -> tuple[str, ...]:
        if isinstance(node, t.Kind) and node.word == "extend":
            return ("\uffff", *(key(one.name.text) for one in node.fields))
        return (key(node.name.text),) if hasattr(node, "name") else ()

    for pack in packs:
        for node in sorted((node for node in pack.declarations if isinstance(node, sort)), key=rank):
            yield pack, node


def resolve_type(context: Context, pack: Pack, node: t.TypeName, in_list: bool = False) -> Type:
    if node.name is None:
        assert node.item
        return ListOf(resolve_type(context, pack, node.item, in_list=True))
    found = context.rules.types.find(node.name, pack) or types.BASICS.get(key(node.name.text))
    if found is None:
        raise unknown(
            node.name, pack, "type", [*types.BASICS, *(one.name for one in context.rules.types.visible(pack))]
        )
    if isinstance(found, types.Basic):
        pack.listener.found(node.name, found.name)
    named = (
        Ref(found, found.is_piece and not node.entry and not node.item) if isinstance(found, Kind) else found
    )
    if node.item:
        if not isinstance(named, Enum | Ref):
            raise invalid(
                Code.TYPE, node.name.span, "A map's keys are an enum or a kind's entries.", "Declare one."
            )
        item = resolve_type(context, pack, node.item)
        if not has_zero(item):
            raise invalid(
                Code.TYPE, node.item.span, "A map needs a value for keys that are left out.", "Add `?`."
            )
        return MapOf(named, item)
    if named is types.FOOTPRINT and node.optional:
        raise invalid(Code.TYPE, node.span, "A footprint that is left out is one tile.", "Remove the `?`.")
    if isinstance(named, Category) and (node.optional or not in_list):
        raise invalid(
            Code.TYPE, node.span, "Traits are always held in a list.", f"Write `list of {named.name}`."
        )
    return maybe(named) if node.optional else named


class _Declarer:
    def __init__(self, context: Context) -> None:
        self.context, self.rules = context, context.rules
        self.declared = Declared()

    def each(self, sort: type[D], register: Callable[[Pack, D], None]) -> None:
        for pack, node in declarations_of(self.rules.packs, sort):
            self.context.stop_if_swamped(pack.span)
            name = getattr(node, "name", None)
            with self.context.problems.collecting():
                if name and not key(name.text):
                    raise invalid(Code.BAD_VALUE, name.span, "This name is blank.", "Put a word in it.")
                register(pack, node)
                continue
            if name:
                pack.damaged.update(key(one.text) for one in (name, *getattr(node, "formerly", ())))

    def rounding(self, pack: Pack, node: t.Rounding) -> None:
        if self.context.rounding.setdefault(pack, Rounding(node.way)).way != node.way:
            raise invalid(
                Code.DUPLICATE, node.span, "This pack already rounds whole numbers another way.", "Keep one."
            )

    def enum(self, pack: Pack, node: t.Enum) -> None:
        taken: Namespace[Category] = Namespace()
        for member in node.members:
            for name in (member.name, *member.short_names):
                taken.add(Category(name.text, pack, name.span))
        names = [member.name.text for member in node.members]
        short_names = {
            short.text: member.name.text for member in node.members for short in member.short_names
        }
        enum = Enum(node.name.text, pack, node.name.span, names, short_names)
        self.rules.types.add(enum)
        for written, value in zip(node.members, enum.members, strict=True):
            for short in written.short_names:
                pack.listener.found(short, value)

    def category(self, pack: Pack, node: t.Category) -> None:
        if key(node.name.text) in ("rule", "variant"):
            raise invalid(
                Code.DUPLICATE, node.name.span, f"`{node.name.text}` is built in.", "Remove this line."
            )
        self.rules.types.add(Category(node.name.text, pack, node.name.span, node.doc))

    def kind(self, pack: Pack, node: t.Kind) -> None:
        if node.word == "extend":
            return
        if node.takes_turns and node.word != "piece":
            raise invalid(
                Code.MISPLACED, node.name.span, "Only pieces take turns.", "Write `piece` for `kind`."
            )
        kind = Kind(node.name.text, pack, node.name.span, node.word == "piece", node.takes_turns, node.doc)
        kind.fields.add(Field("name", LANGUAGE, LANGUAGE.span, types.TEXT, types.NAME))
        kind.fields.add(Field("on_board", LANGUAGE, LANGUAGE.span, types.BOOL, types.ON_BOARD))
        kind.fields.add(Field("entry_name", LANGUAGE, LANGUAGE.span, types.TEXT, types.ENTRY_NAME))
        self.rules.types.add(kind)
        kind.subject = ir.Var(Ref(kind, kind.is_piece), kind.name)

    def fields(self, pack: Pack, node: t.Kind) -> None:
        kind = self.rules.types.need(node.name, pack, "kind", lambda found: isinstance(found, Kind))
        assert isinstance(kind, Kind)
        if node.word != "extend" and kind.span != node.name.span:
            return
        for written in node.fields:
            with self.context.problems.collecting():
                self._add_field(kind, pack, written)
                continue
            pack.damaged.add(key(written.name.text))

    def _add_field(self, kind: Kind, pack: Pack, node: t.Field) -> None:
        found = self._field(pack, node, types.FIRST_FIELD + len(kind.declared))
        if key(found.name) in ENTRY_KEYS:
            raise invalid(
                Code.DUPLICATE, found.span, f"Every entry already has `{found.name}`.", "Pick another name."
            )
        if not (has_zero(found.type) or found.required or node.default):
            message = f"`{found.name}` has no value when it is left out."
            raise invalid(
                Code.MISSING, found.span, message, "Add `= DEFAULT`, `required`, or `?` after its type."
            )
        if found.type in types.NUMERIC and not (found.allows(0) or found.required or node.default):
            message = f"`{found.name}` would be 0 when it is left out, which is outside its bounds."
            raise invalid(
                Code.MISSING, found.span, message, "Add `= DEFAULT`, `required`, or `?` after its type."
            )
        if found.required and pack is not kind.pack:
            message = f"`{found.name}` cannot be required: the entries of `{kind.pack.name}` do not have it."
            raise invalid(
                Code.MISPLACED, found.span, message, "Give it a default, or add `?` after its type."
            )
        found.yields = pack.gives_way(kind.name, found.name)
        kind.fields.add(found)
        kind.declared.append(found)
        if kind.is_piece and found.name == "at" and types.present(found.type) is types.TILE:
            kind.position = kind.position or found
        if kind.is_piece and found.type is types.FOOTPRINT:
            kind.footprint = kind.footprint or found
        if kind.is_piece and types.present(found.type) is types.LINE:
            kind.along = kind.along or found
        self.declared.fields.append((kind, found, node))

    def _field(self, pack: Pack, node: t.Field, slot: int) -> Field:
        type_ = resolve_type(self.context, pack, node.type)
        name = node.name
        check_type_depth(type_, node.type.span)
        found = Field(
            name.text,
            pack,
            name.span,
            type_,
            slot,
            node.low,
            node.high,
            node.unit,
            node.required,
            doc=node.doc,
        )
        check_bounds(found)
        return found

    def _parameters(self, pack: Pack, nodes: tuple[t.Field, ...]) -> list[Field]:
        found: Namespace[Field] = Namespace()
        for slot, node in enumerate(nodes):
            found.add(parameter := self._field(pack, node, slot))
            self.declared.parameters.append((parameter, node))
        return list(found)

    def pipeline(self, pack: Pack, node: t.Pipeline) -> None:
        doc = node.body[0].text if node.body and isinstance(node.body[0], t.Doc) else ""
        parameters = self._parameters(pack, node.parameters)
        inputs = tuple(ir.Var(found.type, found.name) for found in parameters)
        pipeline = Pipeline(
            node.name.text, pack, node.name.span, node.word, doc, parameters, inputs, node.event
        )
        if node.word == "action":
            _check_action(pipeline)
        if node.event:
            _check_event(pipeline, node.event[1])
        self.rules.pipelines.add(pipeline)
        self.declared.pipelines[pipeline] = node

    def trait(self, pack: Pack, node: t.Trait) -> None:
        word, category = key(node.category.text), None
        if word not in ("rule", "variant"):
            named = self.rules.types.find(node.category, pack)
            if isinstance(named, Kind):
                message = f"`{named.name}` is a kind, and its entries are written in YAML, not in rules."
                hint = f"In a .yaml file, put `{node.name.text}:` and its fields under `{named.name}:`."
                raise invalid(Code.MISPLACED, node.category.span, message, hint)
            if word in ("pipeline", "action", "table"):
                message = (
                    f"{article(word).capitalize()} starts in lower case, and has parameters in brackets."
                )
                raise invalid(Code.SYNTAX, node.name.span, message, f"Write `{word} {node.name.text}(…)`.")
            if not isinstance(named, Category):
                known = [
                    found.name for found in self.rules.types.visible(pack) if isinstance(found, Category)
                ]
                raise unknown(
                    node.category, pack, "category", [*known, "rule", "variant", "pipeline", "action", "kind"]
                )
            word, category = named.name, named
        elif node.when:
            message = f"Nothing holds a {word}, so it takes no `when`."
            raise invalid(Code.MISPLACED, node.name.span, message, "Put `when` on its modifiers.")
        elif node.parameters and word == "rule":
            message, hint = (
                "A rule always applies, so nothing gives it arguments.",
                "Write `variant` for `rule`.",
            )
            raise invalid(Code.MISPLACED, node.name.span, message, hint)
        else:
            pack.listener.found(node.category, word)
        parameters = self._parameters(pack, node.parameters)
        trait = Trait(node.name.text, pack, node.name.span, word, category, node.doc, node.span, parameters)
        self.rules.traits.add(trait)
        self.declared.traits[trait] = node
        trait.formerly = claim_former_names(self.rules.traits, trait, node.formerly, self.context.problems)


def _check_action(action: Pipeline) -> None:
    if key(action.name) in map(key, BUILT_IN_STEPS):
        raise invalid(
            Code.DUPLICATE, action.span, f"`{action.name}` is a built-in step.", "Pick another name."
        )
    for parameter in action.parameters:
        if key(parameter.name) in STEP_KEYS:
            message = f"Steps use `{parameter.name}` themselves, so no action's parameter can be called that."
            raise invalid(Code.DUPLICATE, parameter.span, message, "Pick another name.")


def _check_event(pipeline: Pipeline, clock: str) -> None:
    takers = [
        isinstance(var.type, Ref) and var.type.piece and var.type.kind.takes_turns for var in pipeline.inputs
    ]
    if takers != [True] * (clock == "turn"):
        takes = "one parameter, a piece that takes turns" if clock == "turn" else "no parameters"
        raise invalid(
            Code.TYPE, pipeline.span, f"A pipeline on a {clock} takes {takes}.", "Change its parameters."
        )
