"""The JSON Schema of a pack's entry files, generated from the kinds that the pack can see.

`properties` has each key's usual spelling, which editors offer; `patternProperties` lets the other spellings
through. Names of entries and traits are offered but not enforced, so that a new one needs no new schema.
"""

import math
import re
from collections.abc import Iterable
from typing import TypeVar
from urllib.parse import quote

from petard import limits
from petard.diagnostics import InvalidContent
from petard.entries import patterns
from petard.entries.keys import FORMERLY, LIST_EDITS, fields_seen, own_keys
from petard.entries.patterns import spelled, whole
from petard.entries.scalars import takes
from petard.model import types
from petard.model.namespace import Named, Namespace
from petard.model.rules import Rules
from petard.model.types import Category, Enum, Field, Kind, ListOf, MapOf, Maybe, Ref, Type, present
from petard.model.values import entries_of
from petard.packs.nodes import TRUTHS, truth
from petard.packs.pack import LANGUAGE, Pack
from petard.packs.schema import Json
from petard.syntax.tree import Name

N = TypeVar("N", bound=Named)

_OFFERED = 200
# YAML readers guess that a name such as `1911` or `off` is a number or a boolean.
_NAME = ["string", "number", "boolean"]
_TEXT: Json = {"type": [*_NAME, "null"], "x-takes": "text"}
_COUNT: Json = {
    "type": ["integer", "string"],
    "minimum": 0,
    "maximum": limits.LIST_ITEMS,
    "x-takes": "a count",
}
_FORMERLY: Json = {
    "description": "Its earlier names, which still work.",
    "type": ["array", *_NAME, "null"],
    "items": {"type": [*_NAME, "null"]},
    "x-takes": "a list of names",
}
_ABOUT = ("x-takes", "examples")
_NAME_KEY = whole([spelled("name")])
# An entry in a list: not all of its keys are other than `name`.
_NAMED: Json = {"type": "object", "not": {"propertyNames": {"not": {"pattern": _NAME_KEY}}}}


def entries_schema(rules: Rules, viewer: Pack) -> Json:
    schema = _SchemaBuilder(rules, viewer).root()
    _explain_patterns(schema, "Petard cannot read this.")
    return schema


def _explain_patterns(part: object, words: str) -> None:
    """Editors show a pattern itself unless it has words to show instead: those of the nearest `x-takes`."""
    if isinstance(part, list):
        for inner in part:
            _explain_patterns(inner, words)
    elif isinstance(part, dict):
        if isinstance(wanted := part.get("x-takes"), str):
            words = f"This takes {wanted}."
        for inner in part.values():
            _explain_patterns(inner, words)
        if isinstance(part.get("pattern"), str):
            part["patternErrorMessage"] = words


def _closed(pointer: str, properties: Json, spellings: dict[str, str] | None = None) -> Json:
    """An object with just these keys, however they are spelled. `pointer` is its own place in the schema."""
    return {
        "additionalProperties": False,
        "properties": properties,
        "patternProperties": {
            whole([(spellings or {}).get(name) or spelled(name)], [name]): {"$ref": _inside(pointer, name)}
            for name in properties
        },
    }


def _inside(pointer: str, name: str) -> str:
    return f"{pointer}/properties/{quote(name.replace('~', '~0').replace('/', '~1'))}"


def _offered(names: Iterable[str]) -> Json:
    return {"examples": found} if (found := sorted(set(names))[:_OFFERED]) else {}


def _doc(text: str) -> Json:
    return {"description": text} if text else {}


class _SchemaBuilder:
    def __init__(self, rules: Rules, viewer: Pack) -> None:
        self._rules, self._viewer = rules, viewer
        self._labels: dict[Kind, str] = {}
        for at, kind in enumerate(kind for kind in rules.kinds if kind.pack in viewer.sees):
            label = re.sub(r"\W", "_", kind.name, flags=re.ASCII)
            self._labels[kind] = f"{label}.{at}" if label in self._labels.values() else label

    def root(self) -> Json:
        groups, spellings = {}, {}
        for kind in self._labels:
            name, spellings[name] = self._naming(self._rules.types, kind)
            fields = {**self._reference(kind), "x-takes": "a map of fields"}
            groups[name] = {
                "type": ["object", "array", "null"],
                **_doc(kind.doc),
                "additionalProperties": {**fields, "type": ["object", "null"], "properties": {"name": False}},
                "items": {**fields, **_NAMED},
            }
        patch = {
            "type": ["object", "null"],
            "description": "Changes to other packs' entries.",
            **_closed("#/properties/patch", groups, spellings),
        }
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": f"Entries of the Petard pack {self._viewer.name}",
            # A file that is named after a kind may be a bare list of its entries.
            "type": ["object", "array", "null"],
            "items": {**_NAMED, "anyOf": [self._reference(kind) for kind in self._labels] or [False]},
            **_closed("#", {**groups, "patch": patch, "$schema": {"type": "string"}}, spellings),
            "$defs": {label: self._kind(kind) for kind, label in self._labels.items()},
        }

    def _naming(self, names: Namespace[N], item: N) -> tuple[str, str]:
        """The key for a kind or a field, with its pack's name if it needs that, and all its spellings."""
        try:
            # The name is written nowhere, and a listener must not take this for a use of it.
            plain = (
                names.find(Name(LANGUAGE.span, item.name), self._viewer, lambda one: type(one) is type(item))
                is item
            )
        except InvalidContent:
            plain = False
        prefix = rf"({spelled(item.pack.name)}\.){'?' if plain else ''}"
        return item.name if plain else f"{item.pack.name}.{item.name}", prefix + spelled(item.name)

    def _reference(self, kind: Kind) -> Json:
        return {"$ref": f"#/$defs/{self._labels[kind]}"} if kind in self._labels else {}

    def _entry_names(self, kind: Kind) -> Json:
        return _offered(entry.name for entry in entries_of(kind).visible(self._viewer))

    def _kind(self, kind: Kind) -> Json:
        pointer, spellings = self._reference(kind)["$ref"], {}
        properties: Json = {
            "is": {**_TEXT, "description": f"The {kind.name} to inherit from.", **self._entry_names(kind)},
            "description": _TEXT,
            "notes": {"description": "Anything; the rules never read it."},
        }
        if FORMERLY in own_keys(kind, self._viewer):
            properties[FORMERLY] = _FORMERLY
        unoffered: Json = {_NAME_KEY: {"type": _NAME}}
        for field in fields_seen(kind, self._viewer):
            name, spellings[name] = self._naming(kind.fields, field)
            about = f"{field.doc} Takes {takes(field.type, field)}.".strip()
            properties[name] = {
                "description": about,
                **self._value(field.type, field, _inside(pointer, name)),
            }
            if isinstance(field.type, MapOf | ListOf):
                unoffered[rf"^{spellings[name]}\."] = {}
        closed = _closed(pointer, properties, spellings)
        closed["patternProperties"] |= unoffered
        return {
            "x-takes": f"the name or the fields of a {kind.name}",
            "type": ["object", *_NAME, "null"],
            **closed,
        }

    def _value(self, type_: Type, field: Field, pointer: str) -> Json:
        shape = {"x-takes": takes(type_, field), **self._shape(present(type_), field, pointer)}
        if isinstance(type_, Maybe) and type_.item is not types.TEXT and "pattern" in shape:
            shape["pattern"] += f"|{whole([spelled('nothing')])}"
        return shape | ({"type": [*dict.fromkeys([*shape["type"], "null"])]} if "type" in shape else {})

    def _shape(self, type_: Type, field: Field, pointer: str) -> Json:
        match type_:
            case Ref(kind, piece):
                return {"type": _NAME} if piece else {**self._reference(kind), **self._entry_names(kind)}
            case Enum():
                names = [*type_.names, *type_.short_names]
                guessed = ["boolean"] * any(truth(name) is not None for name in names)
                guessed += ["integer"] * any(name.isdigit() for name in names)
                pattern = whole(map(spelled, names))
                return {"type": ["string", *guessed], "pattern": pattern, "examples": type_.names}
            case Category():
                traits = self._rules.traits.visible(self._viewer)
                return {
                    "type": ["string", "object"],
                    **_offered(one.name for one in traits if one.category is type_),
                }
            case ListOf(item):
                return self._list(present(item), item, field, pointer)
            case MapOf(by, item):
                return self._map(by, item, field, pointer)
        return _basic(type_, field)

    def _list(self, plain_item: Type, item: Type, field: Field, pointer: str) -> Json:
        """A list, one item, several in one text, a map of counts, or a map of `add`, `remove` and `only`."""
        inner = self._value(item, field, f"{pointer}/items")
        # A lone tile is a list of numbers, and a lone trait or entry may be a map.
        items = {"anyOf": [inner, {"type": ["integer", "string"]}]} if plain_item is types.TILE else inner
        if counts := self._counts(plain_item):
            items = {"anyOf": [inner, counts], **{word: inner[word] for word in _ABOUT if word in inner}}
        maps = isinstance(plain_item, Category | Ref | MapOf)
        lone = [one for one in inner.get("type", _NAME) if one != "object"]
        sorts = [*dict.fromkeys(["array", "string", *lone, "null"])]
        edit = {"type": [*sorts, *["object"] * (maps or bool(counts))], "items": {"$ref": f"{pointer}/items"}}
        edits = _closed(pointer, dict.fromkeys(LIST_EDITS, edit))
        if isinstance(plain_item, Category):
            edits["additionalProperties"] = {"description": "A trait's argument."}
        elif maps:
            edits["additionalProperties"] = True
        elif counts:
            members = counts["propertyNames"]["pattern"]
            unless_an_edit = f"^(?!{whole(map(spelled, LIST_EDITS))})"
            edits["patternProperties"][unless_an_edit + members.removeprefix("^")] = dict(_COUNT)
        return {"type": [*sorts, "object"], "items": items, **edits}

    def _counts(self, item: Type) -> Json | None:
        shape: Json = {"type": "object", "additionalProperties": dict(_COUNT)}
        if isinstance(item, Enum):
            names = [*item.names, *item.short_names]
            return shape | {"propertyNames": {"pattern": whole(map(spelled, names))}}
        return shape if isinstance(item, Ref) and not item.piece else None

    def _map(self, by: Enum | Ref, item: Type, field: Field, pointer: str) -> Json:
        """A map, or one value that stands for every key."""
        inner = self._value(item, field, f"{pointer}/additionalProperties")
        alone: Json = {word: inner[word] for word in ("pattern", "minimum", "maximum") if word in inner}
        sorts = [*dict.fromkeys(["object", *inner.get("type", _NAME)])]
        shape: Json = {"type": sorts, **alone, "additionalProperties": inner}
        names = by.names if isinstance(by, Enum) else self._entry_names(by.kind).get("examples", [])
        shape["properties"] = {name: {"$ref": f"{pointer}/additionalProperties"} for name in names}
        if isinstance(by, Enum):
            pattern = whole(map(spelled, [*names, *by.short_names]))
            shape["propertyNames"] = {"anyOf": [{"enum": names}, {"pattern": pattern}]}
        return shape


def _basic(type_: Type, field: Field) -> Json:
    match type_:
        case types.TEXT:
            return {"type": _NAME}
        case types.BOOL:
            return {"type": ["boolean", "string"], "pattern": whole(map(spelled, TRUTHS))}
        case types.DICE:
            return {"type": ["string", "integer"], "pattern": whole([patterns.DICE])}
        case types.TILE:
            coordinate = {"type": ["integer", "string"], "pattern": whole([patterns.number("")])}
            pair = {"items": coordinate, "minItems": 2, "maxItems": 2}
            return {"type": ["array", "string"], "pattern": whole([patterns.TILE]), **pair}
        case types.POINT | types.FOOTPRINT:
            return {"type": ["array", "string"], "minItems": 2, "maxItems": 2}
        case types.LINE:
            return {"type": ["array", "string"], "minItems": 2}
        case types.PERCENT:
            # The one bare number that needs no `%` is 0.
            return {
                "type": ["string", "integer"],
                "pattern": whole([patterns.PERCENT]),
                "minimum": 0,
                "maximum": 0,
            }
    choices = [patterns.number(field.unit), *[patterns.PERCENT] * (type_ is types.NUMBER)]
    shape: Json = {
        "type": ["integer" if type_ is types.INT else "number", "string"],
        "pattern": whole(choices),
    }
    shape |= {} if field.low is None else {"minimum": math.floor(field.low)}
    return shape | ({} if field.high is None else {"maximum": math.ceil(field.high)})
