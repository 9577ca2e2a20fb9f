"""Errors for names that mean nothing where they stand, with what the author most likely meant."""

from petard.checker.scope import Scope
from petard.diagnostics import InvalidContent, Rewrite, advised
from petard.model import ir
from petard.model.namespace import unknown
from petard.model.rules import NamedValue, Pipeline
from petard.model.types import TEXT, Enum, Ref, Type, holdable, present
from petard.model.values import entries_of
from petard.names import key, listing, written
from petard.syntax import tree as t

_WRITES = {"add": "+=", "subtract": "-="}


def unknown_word(scope: Scope, name: t.Name, hint: Type | None) -> InvalidContent:
    if isinstance(hint, Enum):
        return unknown(name, scope.pack, hint.name, hint.names)
    candidates = [known for known in (*scope.names, *scope.last_names) if known]
    candidates += [one.name for one in scope.rules.pipelines.visible(scope.pack) if one.word == "constant"]
    if isinstance(hint, Ref):
        candidates += [entry.name for entry in entries_of(hint.kind).visible(scope.pack)]
    error = unknown(name, scope.pack, "name", candidates + list(scope.barred))
    if not error.diagnostics:
        return error
    advice, forms = _meant(scope, name, hint)
    return advised(error, advice, [Rewrite(name.span, form) for form in forms])


def _meant(scope: Scope, name: t.Name, hint: Type | None) -> tuple[str, list[str]]:
    """Advice, and whatever it says to write in place of the name."""
    owners = {word: present(found.type) for word, found in scope.names.items() if found and word != "holder"}
    fields = [
        f"{word}.{name.span.text}"
        for word, type_ in owners.items()
        if isinstance(type_, Ref) and type_.kind.fields.namesakes(name.text)
    ]
    if fields:
        return f"Say whose it is: {_one_of(fields[:4])}.", fields[:4]
    for trait in scope.rules.traits.known_as(name.text):
        holders = [word for word, type_ in owners.items() if trait.category in holdable(type_, scope.pack)]
        if holders:
            tests = [f"{holder} has {written(trait.name)}" for holder in holders[:4]]
            return f"Say who has it: {_one_of(tests)}.", tests
    if hint is TEXT:
        return f'If it is text, put it in quotes: "{name.text}".', [f'"{name.text}"']
    if not scope.at_start and (homes := _homes(scope, name)):
        return f"It is a value of {listing([f'`{home}`' for home in homes])}, and can be read only there.", []
    return "", []


def _one_of(forms: list[str]) -> str:
    return listing([f"`{form}`" for form in forms], "or")


def modified_value(scope: Scope, pipeline: Pipeline, node: t.Modifier) -> NamedValue:
    """The value that a modifier changes."""
    name = node.value
    if hook := pipeline.hooks.find(name, scope.pack):
        return hook
    try:
        return pipeline.hooks.need(name, scope.pack, f"value of `{pipeline.name}` called")
    except InvalidContent as error:
        raise advised(error, _modified_elsewhere(scope, pipeline, node)) from None


def _modified_elsewhere(scope: Scope, pipeline: Pipeline, node: t.Modifier) -> str:
    name = node.value
    homes = [home for home in _homes(scope, name) if name.pack or home != pipeline.name]
    blocks = listing([f"`in {home}`" for home in homes], "or")
    owner = scope.names.get(name.pack or "")
    if owner and isinstance(type_ := present(owner.type), Ref):
        write = f"`{name.span.text} {_WRITES.get(node.verb, '=')} …`"
        cures = [f"To change the piece, write {write}."] if type_.piece else []
        cures += [f"For one run, modify the value `{name.text}`, {blocks}."] if homes else []
        return " ".join(["That is a field, and modifiers change values.", *cures])
    if isinstance(found := scope.names.get(name.text), ir.Var) and found in pipeline.inputs:
        cure = f"Modify it {blocks}." if homes else "Modify a value that is worked out from it."
        return f"It says who or what takes part in `{pipeline.name}`, and so which modifiers apply. {cure}"
    inner = (part.value for part in ir.walk(*pipeline.effects) if isinstance(part, ir.Define))
    if any(key(value.name) == key(name.text) for value in inner):
        return "It is inside an `if` or a loop, out of reach of modifiers. Move it to a pipeline of its own."
    if scope.rules.pipelines.find(name, scope.pack, lambda one: one.word == "constant"):
        return "That is a constant, which is the same for everyone. Modify a value that reads it."
    if found and not name.pack:
        return "A block's own values and arguments cannot be modified. Put the change in its formula."
    return f"It is worked out elsewhere: modify it {blocks}." if homes else ""


def _homes(scope: Scope, name: t.Name) -> list[str]:
    """The pipelines that have a value of this name; first, those that pass it on to another."""
    found = [one for one in scope.rules.pipelines.visible(scope.pack) if one.hooks.namesakes(name.text)]
    return [one.name for one in sorted(found, key=lambda one: (not one.effects, key(one.name)))[:4]]
