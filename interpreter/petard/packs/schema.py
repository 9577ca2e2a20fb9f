"""Validating nodes against a JSON Schema, with errors at their places and in an author's words.

The nodes are first tidied into JSON under the schema's guidance: a key takes the schema's spelling, and a
scalar becomes a number or a boolean only where the schema allows one. A subschema's `x-takes` says in words
what it accepts.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from petard.codes import Code
from petard.diagnostics import Diagnostic
from petard.names import key, suggest
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, truth
from petard.resources import shipped

Json = dict[str, Any]
_Path = tuple[str | int, ...]

_INTEGER = re.compile(r"\s*[+-]?[0-9]{1,30}\s*")


class Schema:
    def __init__(self, document: Json) -> None:
        from jsonschema import Draft202012Validator

        self._document = document
        self._validator = Draft202012Validator(document)
        self._parts: dict[str, Schema] = {}
        self._spellings: dict[int, dict[str, str]] = {}

    def part(self, name: str) -> "Schema":
        """The schema of one of `$defs`."""
        if name not in self._parts:
            self._parts[name] = Schema({**self._document["$defs"][name], "$defs": self._document["$defs"]})
        return self._parts[name]

    def mistakes(self, root: Node, what: str) -> Iterator[Diagnostic]:
        """What is wrong with `root`, one diagnostic to a place. `what` names it in messages."""
        places: dict[_Path, tuple[Node, Scalar | None]] = {}
        reported = set()
        for error in self._validator.iter_errors(self._tidy(root, None, self._document, (), places)):
            path = tuple(error.absolute_path)
            schema: Any = error.schema
            instance: Any = error.instance
            found, label = places[path]
            subject = f"`{label.text}`" if label else what
            if error.validator == "additionalProperties":
                known = schema.get("properties", {})
                for extra in (name for name in instance if name not in known):
                    span = (places[*path, extra][1] or found).span
                    yield Diagnostic(
                        Code.UNKNOWN_KEY, f"`{extra}` is not part of {subject}.", span, suggest(extra, known)
                    )
            elif error.validator == "required":
                for name in (name for name in schema["required"] if name not in instance):
                    if not any(suggest(given, [name]).startswith("Did") for given in instance):
                        hint = f"Add `{name}:` with {_takes(self._resolved(schema['properties'][name]))}."
                        yield Diagnostic(
                            Code.MISSING, f"`{name}` is missing from {subject}.", found.span, hint
                        )
            elif path not in reported:
                reported.add(path)
                code = Code.VERSION if path == ("format",) else Code.BAD_VALUE
                yield Diagnostic(
                    code, f"This does not suit {subject}.", found.span, f"It takes {_takes(schema)}."
                )

    def _resolved(self, schema: Any) -> Json:
        if not isinstance(schema, dict):
            return {}
        return self._document["$defs"][schema["$ref"].rsplit("/", 1)[1]] if "$ref" in schema else schema

    def _tidy(
        self,
        found: Node,
        label: Scalar | None,
        schema: Any,
        path: _Path,
        places: dict[_Path, tuple[Node, Scalar | None]],
    ) -> object:
        schema = self._resolved(schema)
        places[path] = found, label
        match found:
            case Sequence(_, items):
                inner = schema.get("items")
                return [self._tidy(item, label, inner, (*path, at), places) for at, item in enumerate(items)]
            case Mapping(_, pairs):
                known, tidied = schema.get("properties", {}), {}
                if known and id(known) not in self._spellings:
                    self._spellings[id(known)] = {key(name): name for name in known}
                for name, value in pairs:
                    spelled = (
                        self._spellings[id(known)].get(key(name.text), name.text) if known else name.text
                    )
                    inner = known.get(spelled, schema.get("additionalProperties"))
                    tidied[spelled] = self._tidy(value, name, inner, (*path, spelled), places)
                return tidied
        types = schema.get("type", ())
        if "integer" in types and _INTEGER.fullmatch(found.text):
            return int(found.text)
        if "boolean" in types and truth(found.text) is not None:
            return truth(found.text)
        return None if found.blank else found.text


def _takes(schema: Json) -> str:
    return str(schema.get("x-takes", "another value"))


@cache
def shipped_schema(name: str) -> Schema:
    return Schema(json.loads((shipped("schemas") / f"{name}.schema.json").read_text(encoding="utf-8")))
