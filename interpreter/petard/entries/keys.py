"""The keys of an entry's body: which field each one names, and what to say of one that names none."""

from dataclasses import replace

from petard.codes import Code
from petard.diagnostics import InvalidContent, advised
from petard.model.namespace import unknown
from petard.model.types import FIRST_FIELD, Field, Kind, ListOf, MapOf
from petard.names import key
from petard.packs.nodes import Scalar
from petard.packs.pack import Pack
from petard.syntax.tree import Name

LIST_EDITS = ("add", "remove", "only")
OWN_KEYS = ("is", "description", "notes")
FORMERLY = "formerly"


def fields_seen(kind: Kind, viewer: Pack) -> list[Field]:
    return [found for found in kind.declared if found.pack in viewer.sees]


def own_keys(kind: Kind, viewer: Pack) -> tuple[str, ...]:
    """The keys of a named entry that are not fields. A kind may have a field called `formerly`, which comes first."""
    is_a_field = any(found.pack in viewer.sees for found in kind.fields.namesakes(FORMERLY))
    return OWN_KEYS if is_a_field else (*OWN_KEYS, FORMERLY)


def field_at(name: Scalar, kind: Kind, viewer: Pack) -> tuple[Field, list[str]] | None:
    """The field that a key names, and the keys inside it that follow after dots, as in `armour.head`."""
    parts = name.text.strip().split(".", 8)
    for count in (2, 1):
        wanted = Name(name.span, ".".join(parts[:count]))
        if found := kind.fields.find(wanted, viewer, lambda found: found.slot >= FIRST_FIELD):
            inner = parts[count:]
            return (found, inner) if not inner or isinstance(found.type, MapOf | ListOf) else None
    return None


def unknown_field(name: Scalar, kind: Kind, viewer: Pack) -> InvalidContent:
    known = [*own_keys(kind, viewer), *(one.name for one in fields_seen(kind, viewer))]
    error = unknown_key(name, f"field of {kind.name} called", known, viewer)
    hint = ""
    if key(name.text) == "name":
        hint = "Its name is the key that it stands under. Remove this line."
    elif key(name.text) == FORMERLY:
        hint = "Former names go on the entry itself, where its own pack defines it. Remove this line."
    elif strangers := [one for one in kind.fields.namesakes(name.text) if one.pack not in viewer.sees]:
        hint = f"`{strangers[0].pack.name}` adds it. Add that pack to `requires`."
    return advised(error, hint)


def unknown_key(name: Scalar, what: str, known: list[str], viewer: Pack) -> InvalidContent:
    error = unknown(Name(name.span, name.text.strip()[:200]), viewer, what, known)
    return InvalidContent(*(replace(one, code=Code.UNKNOWN_KEY) for one in error.diagnostics))
