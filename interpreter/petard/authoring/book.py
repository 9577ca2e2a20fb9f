"""Choosing what goes into a handout, and putting it into words."""

from collections.abc import Iterator, Sequence
from typing import Any

from petard.authoring.handout import Card, Fact, Grid, Handout, Note, Row, Section
from petard.authoring.library import Definition, Library, value_of
from petard.authoring.lookup import grouped, named, not_found, plural, vocabulary
from petard.authoring.phrases import pattern_in_words, spaced, words
from petard.authoring.wording import trait_in_words
from petard.diagnostics import Problems
from petard.model.rules import Pipeline, Trait
from petard.model.showing import keys_of, show
from petard.model.types import BOOL, NUMERIC, Category, Field, Kind, ListOf, MapOf, Type, present
from petard.model.values import Entry, Value, traits_within, zero
from petard.names import key, listing
from petard.packs.pack import Pack
from petard.runtime.program import traits_in
from petard.syntax import tree as t

_MOST_COLUMNS = 7
_NONE = "–"


def compose(library: Library, only: Sequence[str] = (), notes: bool = False) -> Handout:
    chosen = _asked_for(library, only) if only else _everything(library)
    chosen = _with_their_traits(library, [*chosen, *library.variants])
    entries = [one for one in chosen if isinstance(one, Entry)]
    traits = [one for one in chosen if isinstance(one, Trait)]
    pipelines = [one for one in chosen if isinstance(one, Pipeline)]
    writer = _Writer(library, notes)
    in_play = [one for one in traits if one.word == "rule" or one in library.variants]
    sections = [
        Section("Rules in play", "", [writer.trait(one) for one in in_play]),
        *(writer.kind(kind, [one for one in entries if one.kind is kind]) for kind in _kinds(entries)),
        *(
            Section(
                _title(found.name), found.doc, [writer.trait(one) for one in traits if one.category is found]
            )
            for found in library.rules.types
            if isinstance(found, Category)
        ),
        Section(
            "Actions", "", [Note(_label(one.name), one.doc, []) for one in pipelines if one.word != "table"]
        ),
        Section("Tables", "", [writer.table(one) for one in pipelines if one.word == "table"]),
        Section(
            "Optional rules",
            "None of these applies unless your table agrees to it.",
            [writer.trait(one) for one in traits if one.word == "variant" and one not in in_play],
        ),
    ]
    return Handout(
        listing([_pack_title(pack.name) for pack in library.chosen]),
        [pack.description for pack in library.chosen if pack.description],
        [section for section in sections if section.parts],
        [_credit(pack) for pack in dict.fromkeys([*library.chosen, *library.packs])],
    )


def _is_own(library: Library, one: Definition) -> bool:
    """Whether the chosen packs define it or, for an entry, patch it."""
    origins = (span for spans in one.origins.values() for span in spans) if isinstance(one, Entry) else ()
    return one.pack in library.chosen or any(library.owner(span) in library.chosen for span in origins)


def _everything(library: Library) -> list[Definition]:
    """Once the table has picked its variants, the others are no longer its concern."""
    unwanted = ("pipeline", "variant") if library.variants else ("pipeline",)
    return [
        one
        for one in library.definitions
        if _is_own(library, one) and getattr(one, "word", "") not in unwanted
    ]


def _asked_for(library: Library, only: Sequence[str]) -> list[Definition]:
    def meant(text: str) -> list[Definition]:
        group = grouped(library, text)
        single = [one for one in named(library, text) if isinstance(one, Entry | Trait | Pipeline)]
        return [*([one for one in group if _is_own(library, one)] or group), *single]

    found, problems = set(), Problems()
    for text in (part.strip() for one in only for part in ([one] if meant(one) else one.split(","))):
        with problems.collecting():
            if not (some := meant(text)):
                raise not_found(text, vocabulary(library), "Name a kind, a category, an entry or a trait.")
            found.update(some)
    problems.stop_on_errors()
    return [one for one in library.definitions if one in found]


def _with_their_traits(library: Library, chosen: list[Definition]) -> list[Definition]:
    """A handout explains each trait that it mentions, whichever pack that is from."""
    entries = [one for one in chosen if isinstance(one, Entry)]
    held = traits_within(value_of(entry, field) for entry in entries for field in entry.kind.declared)
    found, pending = set(chosen), [*held, *(one for one in chosen if isinstance(one, Trait))]
    seen = set(library.disabled)
    while pending:
        if (trait := pending.pop()) not in seen:
            seen.add(trait)
            pending += traits_in(part for block in trait.blocks for part in block.parts())
    return [
        one for one in library.definitions if (one in found or one in seen) and one not in library.disabled
    ]


def _kinds(entries: list[Entry]) -> list[Kind]:
    """The kind with the most entries is what the pack is about, and goes first."""
    kinds = [entry.kind for entry in entries]
    return sorted(dict.fromkeys(kinds), key=kinds.count, reverse=True)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _label(name: str) -> str:
    """A word of two letters, such as `hp`, is taken to be an abbreviation."""
    short = len(name) == 2 and name not in ("at", "by", "do", "go", "in", "is", "no", "of", "on", "to", "up")
    return name.upper() if short else _capitalised(spaced(name))


def _pack_title(name: str) -> str:
    """`my-pack` as `My Pack`. A name with capitals is already as its author wants it."""
    return " ".join(map(_capitalised, spaced(name).replace("-", " ").split())) if name.islower() else name


def _title(name: str) -> str:
    return _capitalised(plural(spaced(name)))


def _credit(pack: Pack) -> Fact:
    parts = [f"By {listing(pack.authors)}."] * bool(pack.authors) + [f"Licence: {pack.license}."] * bool(
        pack.license
    )
    return f"{pack.name} {pack.version}", " ".join(parts)


def _noted(notes: Any) -> str:
    if isinstance(notes, dict):
        return "; ".join(f"{name}: {_noted(value)}" for name, value in notes.items())
    return ", ".join(map(_noted, notes)) if isinstance(notes, list) else "" if notes is None else str(notes)


class _Writer:
    def __init__(self, library: Library, notes: bool) -> None:
        self._library, self._notes = library, notes

    def trait(self, trait: Trait) -> Note:
        given = ", ".join(spaced(one.name) for one in trait.parameters)
        name = self._library.rules.traits.label(trait) + (f" ({given})" if given else "")
        return Note(name, trait.doc, trait_in_words(self._library.trait_syntax(trait)))

    def table(self, table: Pipeline) -> Grid:
        body = self._library.pipeline_syntax(table).body
        lookup = next(one.formula for one in body if isinstance(one, t.Value))
        assert isinstance(lookup, t.Match)
        rows = [Row([pattern_in_words(row), words(row.result)]) for row in lookup.rows]
        return Grid(_label(table.name), table.doc, [_label(table.parameters[0].name), "Result"], rows)

    def kind(self, kind: Kind, entries: list[Entry]) -> Section:
        entries = sorted(entries, key=lambda entry: (key(entry.name), entry.pack.name))
        fields = list(self._statistics(kind, entries))
        labels = [_label(kind.fields.label(field)) for field in fields] + ["Notes"] * self._notes
        rows = [
            Row(
                [
                    kind.entries.label(entry),
                    *(self._cell(entry, field) for field in fields),
                    *[_noted(entry.notes) or _NONE] * self._notes,
                ],
                entry.description,
            )
            for entry in entries
        ]
        if len(labels) <= _MOST_COLUMNS and all(len(cell) < 70 for row in rows for cell in row.cells):
            return Section(_title(kind.name), "", [Grid("", "", ["Name", *labels], rows)])
        cards: list[Grid | Card | Note] = [
            Card(name, about, [fact for fact in zip(labels, cells, strict=True) if fact[1] != _NONE])
            for (name, *cells), about in rows
        ]
        return Section(_title(kind.name), "", cards)

    def _statistics(self, kind: Kind, entries: list[Entry]) -> Iterator[Field]:
        """Fields that no entry gives, and that have no default, only keep track of play."""
        given = {field for entry in kind.entries for field in entry.given}
        for field in kind.declared:
            if (field in given or field.default) and any(self._cell(one, field) != _NONE for one in entries):
                yield field

    def _cell(self, entry: Entry, field: Field) -> str:
        """A dash stands for a default that says nothing: zero, or the entry's own name."""
        value = value_of(entry, field)
        empty = value in (entry.name, zero(field.type)) and field not in entry.given
        return _NONE if empty else self._text(value, field.type, field)

    def _text(self, value: Value, type_: Type, field: Field) -> str:
        match type_ := present(type_):
            case _ if value is None or value == "":
                return _NONE
            case ListOf(item):
                kept = [one for one in value if getattr(one, "trait", None) not in self._library.disabled]
                return ", ".join(self._text(one, item, field) for one in kept) or _NONE
            case MapOf(by, item):
                texts = {
                    spaced(show(k, by)): self._text(value[k], item, field) for k in keys_of(type_, value)
                }
                if len(set(texts.values())) == 1 and not value:
                    return next(iter(texts.values())) if value.default else _NONE
                listed = [(k, text) for k, text in texts.items() if text not in (_NONE, "0", "no")]
                return (
                    ", ".join(f"{k} ({text})" if " " in text else f"{k} {text}" for k, text in listed)
                    or _NONE
                )
            case Category():
                return (
                    self._library.rules.traits.label(value.trait)
                    + show(value, type_)[len(value.trait.name) :]
                )
        if type_ is BOOL:
            return "yes" if value else "no"
        text = show(value, type_)
        return (
            f"{text} {field.unit}".strip()
            if type_ in NUMERIC
            else spaced(text)
            if text.isidentifier()
            else text
        )
