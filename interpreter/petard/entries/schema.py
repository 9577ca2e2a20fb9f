"""The JSON Schema of a pack's entry files, generated from the kinds that the pack can see."""

from petard.entries.scalars import takes
from petard.model.rules import Rules
from petard.model.types import (
    BOOL,
    DICE,
    INT,
    NUMBER,
    PERCENT,
    TEXT,
    TILE,
    Basic,
    Category,
    Enum,
    Field,
    Kind,
    ListOf,
    MapOf,
    Ref,
    Type,
    present,
)
from petard.packs.pack import Pack
from petard.packs.schema import Json

_NUMBER = r"^\s*([-+−–]?\s*[0-9.][0-9./\s]*%s|[Nn]othing)\s*$"
_BASICS: dict[Basic, Json] = {
    INT: {"type": ["integer", "string", "null"]},
    NUMBER: {"type": ["number", "string", "null"]},
    PERCENT: {"type": ["string", "integer", "null"]},
    BOOL: {"type": ["boolean", "string", "null"], "pattern": r"^\s*([YyTtFfOoNn][A-Za-z]+)\s*$"},
    TEXT: {"type": ["string", "number", "null"]},
    DICE: {"type": ["string", "integer", "null"], "pattern": r"^([-+−–0-9dDkKhHlL!%\s]+|[Nn]othing)$"},
    TILE: {"type": ["array", "string", "null"], "pattern": "^[Nn]othing$", "minItems": 2, "maxItems": 2},
}


def entries_schema(rules: Rules, viewer: Pack) -> Json:
    builder = _Builder(rules, viewer)
    kinds = [kind for kind in rules.kinds if kind.pack in viewer.sees]
    groups = {
        name: {
            "type": ["object", "null"],
            "description": kind.doc,
            "additionalProperties": builder.reference(kind),
        }
        for kind in kinds
        for name in _spellings(kind.name, kind.pack, rules.types.label(kind) != kind.name)
    }
    patch = {"description": "Changes to other packs' entries.", **_closed(groups)}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Entries of the Petard pack {viewer.name}",
        **_closed({**groups, "patch": patch, "$schema": {"type": "string"}}),
        "$defs": {builder.label(kind): builder.kind(kind) for kind in kinds},
    }


def _closed(properties: Json, *more_types: str) -> Json:
    return {"type": ["object", *more_types, "null"], "additionalProperties": False, "properties": properties}


def _spellings(name: str, pack: Pack, shared: bool) -> list[str]:
    return [name, f"{pack.name}.{name}"] if shared else [name]


class _Builder:
    def __init__(self, rules: Rules, viewer: Pack) -> None:
        self._rules, self._viewer = rules, viewer

    def label(self, kind: Kind) -> str:
        return (
            kind.name
            if self._rules.types.label(kind) == kind.name
            else f"{kind.name}.{self._rules.packs.index(kind.pack)}"
        )

    def reference(self, kind: Kind) -> Json:
        return {"$ref": f"#/$defs/{self.label(kind)}"}

    def kind(self, kind: Kind) -> Json:
        properties: Json = {
            "is": {"type": ["string", "null"], "description": f"The {kind.name} to inherit from."},
            "description": {"type": ["string", "null"], "x-takes": "text"},
            "notes": {"description": "Anything; the rules never read it."},
        }
        for field in (field for field in kind.declared if field.pack in self._viewer.sees):
            for name in _spellings(field.name, field.pack, kind.fields.label(field) != field.name):
                properties[name] = {
                    **self._field(field.type, field),
                    **({"description": field.doc} if field.doc else {}),
                }
        return {"x-takes": f"the name or the fields of a {kind.name}", **_closed(properties, "string")}

    def _field(self, type_: Type, field: Field) -> Json:
        type_ = present(type_)
        if isinstance(type_, Ref):
            return self.reference(type_.kind)
        return {"x-takes": takes(type_, field), **self._shape(type_, field)}

    def _shape(self, type_: Type, field: Field) -> Json:
        match type_:
            case Enum():
                return {"type": ["string", "null"], "examples": type_.names}
            case Category():
                traits = [
                    trait for trait in self._rules.traits.visible(self._viewer) if trait.category is type_
                ]
                return {"type": ["string", "object"], "examples": [trait.name for trait in traits]}
            case ListOf(item):
                plain = {"type": ["array", "object", "string", "null"], "items": self._field(item, field)}
                return {**plain, "properties": dict.fromkeys(("add", "remove", "only"), plain)}
            case MapOf(by, item):
                inner = self._field(item, field)
                keyed = (
                    _closed(dict.fromkeys(by.names, inner))
                    if isinstance(by, Enum)
                    else {"additionalProperties": inner}
                )
                return {**keyed, "type": ["object", "array", "string", "integer", "boolean", "null"]}
        assert isinstance(type_, Basic)
        shape = dict(_BASICS[type_])
        if type_ in (INT, NUMBER, PERCENT):
            shape["pattern"] = _NUMBER % (".*" if field.unit else "" if type_ is INT else "%?")
        if type_ is INT:
            shape |= {
                word: int(end)
                for word, end in (("minimum", field.low), ("maximum", field.high))
                if end is not None
            }
        return shape
