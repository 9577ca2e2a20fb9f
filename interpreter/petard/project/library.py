"""Packs loaded to be read rather than played, with the syntax that their rules were written in."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from petard.compiler.rows import entry_row
from petard.diagnostics import InvalidContent, Problems
from petard.loading.shelf import Shelf
from petard.loading.variants import as_switched
from petard.model import ir
from petard.model.rules import NamedValue, Pipeline, Trait
from petard.model.types import Category, Enum, Field, Kind
from petard.model.values import Entry, Held, Value, entries_of, value_in
from petard.packs.files import is_pack
from petard.packs.loader import Request, load_packs
from petard.packs.nodes import Scalar
from petard.packs.pack import Pack
from petard.places import Span, whole
from petard.syntax import tree as t

Definition = Entry | Trait | Pipeline | Kind | Category | Enum


def argument(text: str) -> Span:
    """The place of something typed on the command line."""
    return whole("<command line>", text)


def request(text: str) -> Request:
    return Request(text, Path(), argument(text))


def current_pack() -> Path | None:
    """The pack that the current folder is, or is inside."""
    return next(filter(is_pack, [Path.cwd(), *Path.cwd().parents]), None)


class Library:
    """`chosen` are the packs that were asked for; `packs` has what they require too."""

    def __init__(
        self, names: Sequence[str], variants: Sequence[str] = (), shelf: Shelf | None = None
    ) -> None:
        requests, problems = [request(name) for name in names], Problems()
        program = (shelf or Shelf()).program(
            requests, [Scalar(argument(name), name) for name in variants], problems
        )
        problems.stop_on_errors()
        self.rules, self.variants, self.disabled = program.rules, program.variants, program.disabled
        self.arguments = program.arguments
        self.warnings = problems.diagnostics
        self.packs = self.rules.packs[:-1]
        self.chosen = self._asked_for(requests)

    def _asked_for(self, requests: list[Request]) -> list[Pack]:
        if len(requests) == 1:
            return self.packs[-1:]
        names = []
        for one in requests:
            try:
                names.append(load_packs([one], Problems())[-1].name)
            except InvalidContent:
                # It needs one of the others, so it is found below if nothing requires it in turn.
                continue
        names += [pack.name for pack in self.packs if not any(pack in other.requires for other in self.packs)]
        return [pack for name in dict.fromkeys(names) for pack in self.packs if pack.name == name]

    @cached_property
    def definitions(self) -> list[Definition]:
        entries = (entry for kind in self.rules.kinds for entry in entries_of(kind))
        return [*self.rules.types, *self.rules.pipelines, *self.rules.traits, *entries]

    @cached_property
    def _syntax(self) -> dict[Span, t.Trait | t.Pipeline | t.Field]:
        found: dict[Span, t.Trait | t.Pipeline | t.Field] = {}
        for node in (node for pack in self.packs for node in pack.declarations):
            if isinstance(node, t.Trait | t.Pipeline):
                found |= {one.name.span: one for one in node.parameters} | {node.name.span: node}
            elif isinstance(node, t.Kind):
                found |= {one.name.span: one for one in node.fields}
        return found

    def as_switched(self, trait: Trait) -> str:
        """Its name, with its arguments if it is a variant that is on."""
        return as_switched(Held(trait, self.arguments[trait])) if trait in self.arguments else trait.name

    def trait_syntax(self, trait: Trait) -> t.Trait:
        node = self._syntax[trait.span]
        assert isinstance(node, t.Trait)
        return node

    def pipeline_syntax(self, pipeline: Pipeline) -> t.Pipeline:
        node = self._syntax[pipeline.span]
        assert isinstance(node, t.Pipeline)
        return node

    def field_syntax(self, field: Field) -> t.Field:
        node = self._syntax[field.span]
        assert isinstance(node, t.Field)
        return node

    def default_text(self, field: Field) -> str | None:
        default = self.field_syntax(field).default
        return default.span.text if default else None

    @cached_property
    def _values(self) -> dict[Span, t.NamedValue]:
        parts = t.walk(*(node for pack in self.packs for node in pack.declarations))
        return {part.name.span: part for part in parts if isinstance(part, t.NamedValue)}

    def limit_texts(self, value: NamedValue) -> tuple[str | None, str | None]:
        """Its least and its most, as they are written."""
        node = self._values[value.span] if any(value.limits) else None
        least, most = (node.least, node.most) if node else (None, None)
        return least.span.text if least else None, most.span.text if most else None

    @cached_property
    def _constants_read(self) -> list[ir.Call]:
        return [
            one for one in self.rules.parts() if isinstance(one, ir.Call) and one.pipeline.word == "constant"
        ]

    def pipelines_used(self, user: Trait | Pipeline) -> list[Pipeline]:
        """Those that its own text starts, calls or shares, and the constants that it reads or changes."""
        node = self._syntax[user.span]
        source, start, end = node.span
        read = (
            one for one in self._constants_read if one.span.source is source and start <= one.span.start < end
        )
        changed = (block.pipeline for block in user.blocks) if isinstance(user, Trait) else ()
        constants = [*(one.pipeline for one in read), *(one for one in changed if one.word == "constant")]
        parts = list(t.walk(node))
        traits = {part.trait for part in parts if isinstance(part, t.Has | t.Transfer)}
        names = [part.name for part in parts if isinstance(part, t.Call) and part not in traits]
        namesakes = (found for name in names for found in self.rules.pipelines.namesakes(name.text))
        return [*(found for found in namesakes if found.pack in user.pack.sees), *constants]

    def patches(self, pack: Pack, one: Definition) -> bool:
        """Whether a patch of this pack's changes another pack's entry."""
        if not isinstance(one, Entry) or pack in one.pack.sees:
            return False
        return any(origin.patched_by == pack.name for origins in one.origins.values() for origin in origins)


def value_of(entry: Entry, field: Field) -> Value:
    """A field's final value: inherited, patched or by default."""
    return value_in(entry_row(entry), field)


def word_for(definition: Definition) -> str:
    """What an author calls it: `explosive`, `tag`, `action`, `kind`."""
    match definition:
        case Entry():
            return definition.kind.name
        case Trait() | Pipeline():
            return definition.word
    return type(definition).__name__.lower()
