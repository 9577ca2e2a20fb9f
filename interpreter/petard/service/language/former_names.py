"""Keeping the old name of an entry or a trait that has just been renamed."""

from pathlib import Path
from typing import NamedTuple

from petard.diagnostics import InvalidContent, Rewrite
from petard.entries.keys import FORMERLY, own_keys
from petard.model.rules import Rules, Trait
from petard.model.values import Entry
from petard.names import key
from petard.packs.overlay import identity_of
from petard.places import Span
from petard.service.authoring.entries_draft import Draft
from petard.service.authoring.former_names import header_keeping, row_keeping
from petard.service.language.analysis import Analysis, is_scenario
from petard.service.language.results import CannotRename, Edit
from petard.service.language.symbols import Symbol
from petard.service.language.texts import path_of
from petard.syntax import tree as t


class Renaming(NamedTuple):
    """It names the thing by its file and its kind or category, since the rename moves every offset."""

    path: Path
    family: str
    old: str
    new: str


def renaming_of(symbol: Symbol, new: str) -> Renaming | None:
    """None if the old name could not be kept, or would work anyway. Nothing else can name a scenario's own."""
    thing, path = symbol.thing, path_of(symbol.span)
    if not isinstance(thing, Entry | Trait) or is_scenario(path) or key(new) == key(symbol.name):
        return None
    if isinstance(thing, Entry) and FORMERLY not in own_keys(thing.kind, thing.pack):
        return None
    return Renaming(path, _family(thing), symbol.name, new)


def keeping_edits(renaming: Renaming, analysis: Analysis) -> tuple[Edit, ...]:
    """`analysis` is of the texts as the rename left them."""
    for symbol in analysis.symbols.defined:
        thing = symbol.thing
        if isinstance(thing, Entry | Trait) and symbol.rules and _is_renamed(thing, renaming):
            try:
                span, text = _rewrite(thing, renaming.old, symbol.rules)
            except InvalidContent as error:
                why = " ".join(f"{one.message} {one.hint}" for one in error.diagnostics[:1])
                raise CannotRename(f"`{renaming.old}` cannot be added to `formerly`. {why}") from None
            line_end = "\r\n" if "\r\n" in analysis.texts.file(renaming.path).raw else "\n"
            return (Edit(analysis.texts.place(span), text.replace("\n", line_end)),)
    raise CannotRename(f"{renaming.path.name} has no `{renaming.new}`, so `{renaming.old}` was not kept.")


def _family(thing: Entry | Trait) -> str:
    return thing.kind.name if isinstance(thing, Entry) else thing.word


def _is_renamed(thing: Entry | Trait, renaming: Renaming) -> bool:
    is_named = (key(thing.name), _family(thing)) == (key(renaming.new), renaming.family)
    return is_named and identity_of(path_of(thing.span)) == identity_of(renaming.path)


def _rewrite(thing: Entry | Trait, old: str, rules: Rules) -> Rewrite:
    if isinstance(thing, Trait):
        nodes = (node for node in thing.pack.declarations if isinstance(node, t.Trait))
        return header_keeping(next(node for node in nodes if node.span == thing.source), old)
    draft = Draft(rules, thing.pack)
    row = draft.called(thing.kind, thing.name, is_patch=False)[0]
    draft.change(thing.kind, [row_keeping(row, old, thing.pack)])
    source = thing.span.source
    text = next((str(file["text"]) for file in draft.changed_files()), source.text)
    start = _alike_for(source.text, text)
    kept = _alike_for(source.text[start:][::-1], text[start:][::-1])
    return Rewrite(Span(source, start, len(source.text) - kept), text[start : len(text) - kept])


def _alike_for(one: str, other: str) -> int:
    """How many characters they start with in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))
