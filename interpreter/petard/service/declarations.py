"""What the packs declare, as the data from which the page builds its forms."""

from petard.checker.arguments import default_of
from petard.entries.scalars import takes
from petard.model import ir
from petard.model.rules import Pipeline, Rules, Trait
from petard.model.showing import Plain, as_written
from petard.model.types import (
    Category,
    Enum,
    Field,
    Kind,
    ListOf,
    MapOf,
    Maybe,
    Ref,
    Type,
    present,
)
from petard.model.values import entries_of
from petard.packs.nodes import Scalar, pairs_of
from petard.scenario.steps import placed_kind
from petard.service.documents import Data
from petard.service.workspace import pack_id


def declarations(rules: Rules) -> Data:
    traits = [trait for trait in rules.traits if trait.category]
    return {
        "packs": [{"id": pack_id(pack.path), "name": pack.name} for pack in rules.packs if pack.path],
        "kinds": {rules.types.label(kind): _kind(rules, kind) for kind in rules.kinds},
        "actions": [_action(rules, action) for action in rules.actions],
        "traits": [_trait(rules, trait) for trait in traits],
        "maps": {
            role.text.lower(): one.text
            for pack in rules.packs
            for role, one in pairs_of(pack.maps)
            if isinstance(one, Scalar)
        },
        "variants": [
            {"name": rules.traits.label(trait), "doc": trait.doc, "parameters": _parameters(trait)}
            for trait in rules.traits
            if trait.word == "variant"
        ],
    }


def _kind(rules: Rules, kind: Kind) -> Data:
    return {
        "doc": kind.doc,
        "piece": kind.is_piece,
        "takes_turns": kind.takes_turns,
        "position": kind.position and kind.fields.label(kind.position),
        "along": kind.along and kind.fields.label(kind.along),
        "opens": kind.display.opens and kind.fields.label(kind.display.opens),
        "zone": kind.display.zone and kind.fields.label(kind.display.zone),
        "fields": [_field(rules, field, kind.fields.label(field), field.required) for field in kind.declared],
        "entries": [
            {"name": entries_of(kind).label(one), "doc": one.description} for one in entries_of(kind)
        ],
    }


def _action(rules: Rules, action: Pipeline) -> Data:
    placed = placed_kind(action)
    return {
        "name": rules.pipelines.label(action),
        "doc": action.doc,
        "places": placed and rules.types.label(placed),
        "parameters": [
            _field(rules, one, one.name if at else "by", default_of(one) is None)
            | {"zone": _is_zone(rules, one)}
            for at, one in enumerate(action.parameters)
        ],
    }


def _is_zone(rules: Rules, parameter: Field) -> bool:
    """Whether it takes what a piece's zone field does."""
    zones = (kind.display.zone for kind in rules.kinds if kind.display.zone)
    return any(
        (present(zone.type), zone.low, zone.high) == (present(parameter.type), parameter.low, parameter.high)
        and (
            isinstance(present(zone.type), Enum | Ref) or zone.high is not None or zone.name == parameter.name
        )
        for zone in zones
    )


def _trait(rules: Rules, trait: Trait) -> Data:
    return {
        "name": rules.traits.label(trait),
        "category": trait.word,
        "doc": trait.doc,
        "parameters": _parameters(trait),
    }


def _parameters(trait: Trait) -> list[Data]:
    return [
        {"name": one.name, "takes": takes(one.type, one), "default": _fixed_default(one)}
        for one in trait.parameters
    ]


def _fixed_default(field: Field) -> Plain:
    return as_written(field.default.value, field.type) if isinstance(field.default, ir.Const) else None


def _field(rules: Rules, field: Field, key: str, required: bool) -> Data:
    return {
        "key": key,
        "name": field.name,
        "doc": field.doc,
        "takes": takes(field.type, field),
        "unit": field.unit,
        "required": required,
        "default": _fixed_default(field),
        "type": _type(rules, field.type),
    }


def _type(rules: Rules, type_: Type) -> Data:
    match type_:
        case Maybe(item):
            return _type(rules, item) | {"optional": True}
        case ListOf(item):
            return {"form": "list", "item": _type(rules, item)}
        case MapOf(by, item):
            keys = (
                by.names
                if isinstance(by, Enum)
                else list(map(entries_of(by.kind).label, entries_of(by.kind)))
            )
            return {"form": "map", "keys": keys, "item": _type(rules, item)}
        case Enum():
            return {"form": "choice", "choices": type_.names}
        case Category():
            return {"form": "trait", "category": type_.name}
        case Ref(kind, piece):
            return {"form": "piece" if piece else "entry", "kind": rules.types.label(kind)}
    return {"form": type_.name}
