"""An entry's parent, and what must hold of an entry once it is whole."""

from dataclasses import replace

from petard.codes import Code
from petard.diagnostics import Problems, invalid
from petard.entries.scalars import takes
from petard.model.clashes import clashes_among_held
from petard.model.former_names import former_name_in, warn_if_former
from petard.model.rules import Rules
from petard.model.types import category_of
from petard.model.values import Entry, Held, as_traits, entries_of
from petard.names import article, key
from petard.packs.nodes import Mapping, Scalar
from petard.syntax.tree import Name


def parent_of(entry: Entry, body: Mapping, problems: Problems) -> Entry | None:
    node, entries = body.get("is"), entries_of(entry.kind)
    if node is None:
        return None
    if not isinstance(node, Scalar):
        raise invalid(Code.BAD_VALUE, node.span, "`is` takes one name.", f"Name one {entry.kind.name}.")
    name = Name(node.span, node.text.strip())
    found = entries.find(name, entry.pack, lambda other: other is not entry)
    if key(name.text) == key(entry.kind.name) and (not found or former_name_in(name.text, found)):
        return None
    if found:
        return warn_if_former(entries, name, found, problems)
    itself = key(name.text) == key(entry.name)
    return entries.need(name, entry.pack, entry.kind.name, lambda other: itself or other is not entry)


def inherit(entry: Entry, parent: Entry) -> None:
    entry.parent, entry.given, entry.origins = parent, dict(parent.given), dict(parent.origins)


def excuse(entry: Entry) -> None:
    """Marks the required fields of an entry that has a mistake, so that no heir is said to lack them."""
    for found in entry.kind.declared:
        if found.required:
            entry.origins.setdefault(found, ())


def verify(entry: Entry, rules: Rules, complete: bool, problems: Problems) -> None:
    """Reports traits that are certain to clash and, if `complete`, required fields that are missing."""
    for found in entry.kind.declared if complete else ():
        if found.required and entry.given.get(found) is None:
            if entry.origins.get(found) == ():
                problems.failures += 1
                continue
            message = f"{article(entry.kind.name).capitalize()} needs `{found.name}`."
            problems.error(
                Code.MISSING, entry.span, message, f"Add `{found.name}:` with {takes(found.type, found)}."
            )
    lists = [as_traits(value) for found, value in entry.given.items() if category_of(found.type)]
    for holding in (one for traits in lists for one in traits):
        _verify_arguments(holding, entry, problems)
    held = {one.trait for traits in lists for one in traits}
    for error in clashes_among_held(held, rules) if len(held) > 1 else ():
        for one in error.diagnostics:
            problems.add(replace(one, related=(*one.related, ("both are held here", entry.span))))


def _verify_arguments(held: Held, entry: Entry, problems: Problems) -> None:
    """An argument may be left to its default only by a holder that has the fields which that reads."""
    trait = held.trait
    if not trait.defaults or entry.kind in trait.defaults:
        return
    formulas = next(iter(trait.defaults.values()))
    for parameter, formula, value in zip(trait.parameters, formulas, held.arguments, strict=True):
        if formula and value is None:
            message = (
                f"In {trait.name}, `{parameter.name}` cannot be worked out from {article(entry.kind.name)}."
            )
            hint = f"Give it after the trait's name: it takes {takes(parameter.type, parameter)}."
            problems.error(Code.MISSING, entry.span, message, hint)
