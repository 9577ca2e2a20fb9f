"""A symbol in words: briefly for a list of completions, and in full for a hover."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from petard.diagnostics import PetardError
from petard.entries.scalars import takes
from petard.entries.value_reader import Piece
from petard.model import ir
from petard.model.operation import Operation
from petard.model.rules import NamedValue, Pipeline, Rules, Stage, Trait
from petard.model.types import Category, Enum, Field, Kind, Member, spell
from petard.model.values import Entry
from petard.names import article, listing
from petard.packs.nodes import one_line
from petard.packs.pack import Pack
from petard.project.library import Library, word_for
from petard.scenario.inputs import ScenarioInput
from petard.service.language.symbols import Symbol
from petard.show import sheets
from petard.show.describing import hook_of, replacements_of, sheet_of
from petard.syntax.slips import FORMS

_MOST_LISTED = 20
_OWN_NAMES = {
    "holder": "Whatever has this trait.",
    "base": "What the value's own formula gives, before any modifier. In a display, the setting as it was.",
    "it": "The total that has just been rolled.",
}


class Description(NamedTuple):
    heading: str
    paragraphs: tuple[str, ...]
    code: str


class _Checked(Library):
    """Rules that are already loaded, and may have mistakes. Every variant counts as off."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.packs = rules, rules.packs
        self.variants, self.arguments, self.disabled = [], {}, frozenset()


def detail_of(symbol: Symbol) -> str:
    """Its type, or what sort of thing it is."""
    match thing := symbol.thing:
        case NamedValue():
            return spell(thing.var.type)
        case Field() | ir.Var():
            return spell(thing.type)
        case Pipeline(word="constant", result=NamedValue() as value):
            return f"constant {spell(value.var.type)}"
        case Stage():
            return "stage"
        case Pipeline() | Trait():
            parameters = ", ".join(f"{one.name}: {spell(one.type)}" for one in thing.parameters)
            return f"{thing.word}({parameters})" if parameters else thing.word
        case Operation():
            return f"function({', '.join(thing.parameters)})"
        case Piece():
            return thing.kind.name
        case ScenarioInput():
            return "input"
        case Member() if symbol.owner:
            return symbol.owner.name
        case Entry() | Kind() | Enum() | Category():
            return word_for(thing)
        case Pack():
            return f"pack {thing.version}".strip()
    return FORMS.get(symbol.name, "")


def meaning_of(symbol: Symbol) -> str:
    """What its author says of it."""
    match thing := symbol.thing:
        case NamedValue() | Field() | Pipeline() | Trait() | Kind() | Category():
            return thing.doc
        case Entry() | Pack():
            return thing.description
        case Operation():
            return f"Gives {thing.meaning}."
        case ScenarioInput():
            return f"Unless it is set, it is {one_line(thing.value)}."
        case ir.Var():
            return _OWN_NAMES.get(thing.name, "")
    return ""


def description_of(symbol: Symbol) -> Description:
    paragraphs: list[str] = []
    code = ""
    # What has a mistake in it may be described only in part.
    with suppress(PetardError):
        paragraphs, code = _particulars(symbol, _Checked(symbol.rules)) if symbol.rules else ([], "")
    return Description(_heading(symbol), tuple(filter(None, [meaning_of(symbol), *paragraphs])), code)


def _heading(symbol: Symbol) -> str:
    heading = f"{symbol.name}: {detail_of(symbol)}"
    if symbol.owner and symbol.sort in ("hook", "field", "parameter"):
        what = "value" if symbol.sort == "hook" else symbol.sort
        return f"{heading}, {article(what)} of {symbol.owner.name}"
    if isinstance(symbol.thing, Stage) and symbol.owner:
        return f"{heading} of {symbol.owner.name}"
    if isinstance(symbol.thing, Entry | Trait | Pipeline | Kind | Enum | Category):
        return f"{heading}, from {symbol.thing.pack.name}"
    return heading


def _particulars(symbol: Symbol, library: Library) -> tuple[list[str], str]:
    """More paragraphs, and rule text."""
    match thing := symbol.thing:
        case NamedValue():
            return _value(hook_of(library, thing), is_hook=symbol.sort == "hook")
        case Pipeline(word="constant", result=NamedValue() as value):
            return _value(hook_of(library, value), is_hook=True)
        case Stage():
            values = _listed("Its values are", (one.name for one in thing.values))
            return [
                values,
                _lines("Replaced by", [one.source for one in replacements_of(library, thing)]),
            ], ""
        case Field():
            default = library.default_text(thing) if thing.default else None
            need = " It is required." if thing.required else f" Left out, it is {default}." if default else ""
            return [f"It takes {takes(thing.type, thing)}.{need}", _changes_to(symbol, library)], ""
        case Member() if isinstance(symbol.owner, Enum):
            return [_listed("One of", symbol.owner.names)], ""
        case Entry() | Trait() | Pipeline() | Kind() | Enum() | Category():
            return _sheet(sheet_of(library, thing))
    return [], ""


def _changes_to(parameter: Symbol, library: Library) -> str:
    hooks = parameter.owner.hooks.namesakes(parameter.name) if isinstance(parameter.owner, Pipeline) else []
    uses = (use for one in hooks if one.is_parameter for use in hook_of(library, one).modifiers)
    return _lines("Modified by", [f"{one.source}: {one.text}" for one in uses])


def _value(sheet: sheets.ValueSheet, is_hook: bool) -> tuple[list[str], str]:
    code = f"{sheet.name} = {sheet.formula}{sheet.limits}"
    rounding = f"It is {sheet.rounding_in_words}." if sheet.rounding_in_words else ""
    if not is_hook:
        return [rounding], code
    modifiers = _lines("Modified by", [f"{one.source}: {one.text}" for one in sheet.modifiers])
    return [rounding, modifiers or "Nothing modifies it yet."], code


def _sheet(sheet: sheets.Sheet) -> tuple[list[str], str]:
    match sheet:
        case sheets.EntrySheet():
            stated = [one for one in sheet.fields if any(origin.how != "default" for origin in one.origins)]
            fields = "\n".join(f"{one.name}: {one.text}" for one in stated)
            return [
                _listed("Formerly", sheet.formerly),
                _listed("It inherits from", sheet.ancestors),
                fields,
            ], ""
        case sheets.TraitSheet():
            return [" ".join(sheet.in_words), _listed("Held by", sheet.held_by)], sheet.text
        case sheets.PipelineSheet():
            values = _listed("Its values are", (one.name for one in sheet.hooks))
            replaced = _lines(
                "Stages are replaced by", [f"{one.source}: {one.text}" for one in sheet.replacements]
            )
            return [values, _listed("Used by", sheet.used_by), replaced], ""
        case sheets.KindSheet():
            fields = _listed("Its fields are", (one.name for one in sheet.fields))
            return [fields, _listed("Its entries are", sheet.entries)], ""
        case sheets.CategorySheet():
            traits = _listed("Its traits are", (one.name for one in sheet.traits))
            return [_listed("Held in", sheet.held_in), traits], ""
        case sheets.EnumSheet():
            return [_listed("Its members are", sheet.members)], ""
    return [], ""


def _shortened(items: Iterable[str]) -> list[str]:
    found = list(items)
    return (
        found
        if len(found) <= _MOST_LISTED + 1
        else [*found[:_MOST_LISTED], f"{len(found) - _MOST_LISTED} more"]
    )


def _listed(opening: str, names: Iterable[str]) -> str:
    found = _shortened(names)
    return f"{opening} {listing(found)}." if found else ""


def _lines(heading: str, lines: list[str]) -> str:
    return "\n".join([f"{heading}:", *_shortened(lines)]) if lines else ""
