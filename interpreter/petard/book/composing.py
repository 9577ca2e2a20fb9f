"""Choosing what goes into a handout, and putting it into words."""

from collections import Counter
from collections.abc import Sequence

from petard.book.handout import Card, Fact, Grid, GridRow, Handout, Note, Section
from petard.book.statistics import Names, statistics
from petard.compiler.program import traits_in
from petard.diagnostics import Problems
from petard.model import ir
from petard.model.rules import Pipeline, Trait
from petard.model.showing import show
from petard.model.types import Category, Kind
from petard.model.values import Entry, traits_within
from petard.names import key, listing
from petard.packs.pack import Pack
from petard.project.library import Definition, Library, value_of, word_for
from petard.project.lookup import grouped, named, not_found, vocabulary
from petard.prose.declarations import (
    choices_in_words,
    field_in_words,
    pipeline_in_words,
    trait_in_words,
    whole_numbers_in_words,
)
from petard.prose.expressions import Wording
from petard.prose.labels import as_people_sort, label, pack_title, spaced, title
from petard.syntax import tree as t

_PIPELINE_SECTIONS = {
    "Constants": "constant",
    "Actions": "action",
    "Procedures": "pipeline",
    "Shared stages": "shared stage",
}


def compose(library: Library, only: Sequence[str] = (), notes: bool = False) -> Handout:
    chosen = _asked_for(library, only) if only else _everything(library)
    chosen = _with_what_they_mention(library, [*chosen, *library.variants])
    chosen.sort(key=lambda one: (as_people_sort(one.name), one.pack.name))
    names = _names(chosen)
    entries = [one for one in chosen if isinstance(one, Entry)]
    traits = {one: _trait(library, one, names[one]) for one in chosen if isinstance(one, Trait)}
    events = [_procedure(library, one) for one in chosen if isinstance(one, Pipeline) and one.event]
    pipelines = [one for one in chosen if isinstance(one, Pipeline) and not one.event]
    in_play = [one for one in traits if one.word == "rule" or one in library.variants]
    rounding = [] if only else _whole_numbers(library)
    sections = [Section("Rules in play", "", [*(traits[one] for one in in_play), *events, *rounding])]
    for kind in _kinds(entries):
        sections.append(statistics(library, names, kind, [one for one in entries if one.kind is kind], notes))
    if not only:
        sections.append(Section("Fields", "", _fields(library, _kinds(entries))))
    for found in (found for found in library.rules.types if isinstance(found, Category)):
        sections.append(
            Section(title(found.name), found.doc, [traits[one] for one in traits if one.category is found])
        )
    for heading, word in _PIPELINE_SECTIONS.items():
        sections.append(
            Section(heading, "", [_procedure(library, one) for one in pipelines if one.word == word])
        )
    sections += [
        Section("Tables", "", [_table(library, one) for one in pipelines if one.word == "table"]),
        Section(
            "Optional rules",
            "None of these applies unless your table agrees to it.",
            [traits[one] for one in traits if one.word == "variant" and one not in in_play],
        ),
    ]
    return Handout(
        listing([pack_title(pack.name) for pack in library.chosen]),
        [pack.description for pack in library.chosen if pack.description],
        [section for section in sections if section.parts],
        [_credit(pack) for pack in dict.fromkeys([*library.chosen, *library.packs])],
    )


def _is_own(library: Library, one: Definition) -> bool:
    return any(one.pack is pack or library.patches(pack, one) for pack in library.chosen)


def _everything(library: Library) -> list[Definition]:
    """A plain pipeline is there only if something uses it. Once the table has picked its variants, the others go."""

    def is_wanted(one: Definition) -> bool:
        if isinstance(one, Pipeline):
            return one.word != "pipeline" or one.event is not None
        return not (isinstance(one, Trait) and one.word == "variant" and library.variants)

    return [one for one in library.definitions if _is_own(library, one) and is_wanted(one)]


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


def _with_what_they_mention(library: Library, chosen: list[Definition]) -> list[Definition]:
    """A handout explains each trait and constant that it mentions, from any pack, and its own packs' pipelines."""
    entries = [one for one in chosen if isinstance(one, Entry)]
    held = traits_within(value_of(entry, field) for entry in entries for field in entry.kind.declared)
    found: set[Definition] = set()
    pending = [*chosen, *held, *traits_within(library.arguments.values())]
    while pending:
        one = pending.pop()
        if one in found or one in library.disabled:
            continue
        found.add(one)
        if isinstance(one, Trait) or (isinstance(one, Pipeline) and _is_spelled_out(one)):
            pending += _traits_given(one)
            pending += [
                used
                for used in library.pipelines_used(one)
                if used.pack is one.pack or _is_own(library, used) or used.word == "constant"
            ]
    return [one for one in library.definitions if one in found]


def _traits_given(giver: Trait | Pipeline) -> list[Trait]:
    if isinstance(giver, Trait):
        return traits_in(part for block in giver.blocks for part in block.parts())
    return traits_in(ir.walk(*giver.effects, *(giver.before.effects if giver.before else ())))


def _is_spelled_out(pipeline: Pipeline) -> bool:
    """An action's description is its rule; a procedure holds the figures of the trait that starts it."""
    return not (pipeline.word == "action" and pipeline.doc and not pipeline.event)


def _names(chosen: list[Definition]) -> Names:
    """A pack's name goes in front only where the handout itself has two of one name."""
    counts = Counter((word_for(one), key(one.name)) for one in chosen)
    return {
        one: f"{one.pack.name}.{one.name}" if counts[word_for(one), key(one.name)] > 1 else one.name
        for one in chosen
    }


def _kinds(entries: list[Entry]) -> list[Kind]:
    """The kind with the most entries is what the pack is about, and goes first."""
    kinds = [entry.kind for entry in entries]
    return sorted(dict.fromkeys(kinds), key=kinds.count, reverse=True)


def _credit(pack: Pack) -> Fact:
    parts = [f"By {listing(pack.authors)}"] if pack.authors else []
    parts += [f"Licence: {pack.license.strip()}"] if pack.license else []
    return f"{pack.name} {pack.version}", " ".join(f"{part.removesuffix('.')}." for part in parts)


def _trait(library: Library, trait: Trait, name: str) -> Note:
    given = ", ".join(spaced(one.name) for one in trait.parameters)
    if arguments := library.arguments.get(trait):
        pairs = zip(trait.parameters, arguments, strict=True)
        given = ", ".join(f"{spaced(one.name)}: {show(value, one.type)}" for one, value in pairs)
    name += f" ({given})" if given else ""
    return Note(name, trait.doc, trait_in_words(library.rules, trait, library.trait_syntax(trait)))


def _procedure(library: Library, pipeline: Pipeline) -> Note:
    lines = choices_in_words(pipeline) if pipeline.word == "action" else []
    if _is_spelled_out(pipeline):
        lines += pipeline_in_words(library.rules, pipeline, library.pipeline_syntax(pipeline))
    return Note(label(pipeline.name), pipeline.doc, lines)


def _whole_numbers(library: Library) -> list[Note]:
    notes = []
    for pack in library.chosen:
        if node := next((one for one in pack.declarations if isinstance(one, t.Rounding)), None):
            notes.append(
                Note(f"Whole numbers in {pack_title(pack.name)}", "", [whole_numbers_in_words(node)])
            )
    return notes


def _fields(library: Library, tabled: list[Kind]) -> list[Grid | Card | Note]:
    """What no table of entries shows: the fields added to another pack's kind, and those of a kind with no entries."""
    notes: list[Grid | Card | Note] = []
    for kind in library.rules.kinds:
        own = [field for field in kind.declared if field.pack in library.chosen]
        lines = [
            field_in_words(Wording(library.rules, field.pack), library.field_syntax(field))
            for field in own
            if kind not in tabled or field.pack is not kind.pack
        ]
        if lines:
            notes.append(Note(label(kind.name), kind.doc, lines))
    return notes


def _table(library: Library, table: Pipeline) -> Grid:
    lookup = next(one.formula for one in library.pipeline_syntax(table).body if isinstance(one, t.NamedValue))
    assert isinstance(lookup, t.Match)
    wording = Wording(library.rules, table.pack)
    rows = [GridRow([wording.patterns(row), wording.cell(row.result)]) for row in lookup.rows]
    return Grid(label(table.name), table.doc, [label(table.parameters[0].name), "Result"], rows)
