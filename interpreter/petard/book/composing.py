"""Putting what goes into a handout into words, section by section."""

from collections.abc import Sequence

from petard.book.contents import Contents, kinds_of
from petard.book.handout import Grid, GridRow, Handout, Note, Section, StatBlock
from petard.book.statistics import Cells, statistics
from petard.model.rules import Pipeline, Trait
from petard.model.types import Category, Kind
from petard.names import listing
from petard.project.library import Library
from petard.prose.declarations import (
    choices_in_words,
    field_in_words,
    pipeline_in_words,
    whole_numbers_in_words,
)
from petard.prose.expressions import Wording
from petard.prose.labels import label, pack_title, title
from petard.syntax import tree as t

_PIPELINE_SECTIONS = {
    "Constants": "constant",
    "Actions": "action",
    "Procedures": "pipeline",
    "Shared stages": "shared stage",
}
# A table keeps the row of a secret result, or its dice would have a face with no meaning.
_WITHHELD = "Ask the GM"


def compose(
    library: Library, only: Sequence[str] = (), notes: bool = False, for_players: bool = False
) -> Handout:
    contents = Contents(library, only, for_players)
    chosen, entries, told = contents.chosen, contents.entries, contents.secrets.told
    traits = {one: contents.trait(one) for one in chosen if isinstance(one, Trait)}
    events = [_procedure(contents, one) for one in chosen if isinstance(one, Pipeline) and one.event]
    pipelines = [one for one in chosen if isinstance(one, Pipeline) and not one.event]
    in_play = [one for one in traits if one.word == "rule" or one in contents.variants]
    rounding = [] if only else _whole_numbers(library)
    sections = [Section("Rules in play", "", [*(traits[one] for one in in_play), *events, *rounding])]
    for kind in kinds_of(entries):
        cells = Cells(library, contents.names, contents.secrets, kind)
        sections.append(statistics(cells, [one for one in entries if one.kind is kind], notes))
    if not only:
        sections.append(Section("Fields", "", _fields(contents, kinds_of(entries))))
    for found in (found for found in library.rules.types if isinstance(found, Category)):
        sections.append(
            Section(
                title(found.name), told(found.doc), [traits[one] for one in traits if one.category is found]
            )
        )
    for heading, word in _PIPELINE_SECTIONS.items():
        sections.append(
            Section(heading, "", [_procedure(contents, one) for one in pipelines if one.word == word])
        )
    sections += [
        Section("Tables", "", [_table(contents, one) for one in pipelines if one.word == "table"]),
        Section(
            "Optional rules",
            "None of these applies unless your table agrees to it.",
            [traits[one] for one in traits if one.word == "variant" and one not in in_play],
        ),
    ]
    return Handout(
        contents.title,
        [text for pack in library.chosen if (text := told(pack.description))],
        [section for section in sections if section.parts],
        contents.credits,
    )


def _procedure(contents: Contents, pipeline: Pipeline) -> Note:
    library, secrets = contents.library, contents.secrets
    lines = choices_in_words(pipeline) if pipeline.word == "action" else []
    if contents.spells_out(pipeline):
        lines += pipeline_in_words(library.rules, pipeline, library.pipeline_syntax(pipeline))
    return Note(label(pipeline.name), _about(contents, pipeline), secrets.lines_told(lines))


def _about(contents: Contents, pipeline: Pipeline) -> str:
    names = [contents.name_of(one) for one in contents.always_changing(pipeline)]
    proviso = f"In play it is changed by {listing(names)}." if names else ""
    return f"{contents.secrets.told(pipeline.doc)} {proviso}".strip()


def _whole_numbers(library: Library) -> list[Note]:
    notes = []
    for pack in library.chosen:
        if node := next((one for one in pack.declarations if isinstance(one, t.Rounding)), None):
            notes.append(
                Note(f"Whole numbers in {pack_title(pack.name)}", "", [whole_numbers_in_words(node)])
            )
    return notes


def _fields(contents: Contents, tabled: list[Kind]) -> list[Grid | StatBlock | Note]:
    """What no table of entries shows: the fields added to another pack's kind, and those of a kind with no entries."""
    library, secrets = contents.library, contents.secrets
    notes: list[Grid | StatBlock | Note] = []
    for kind in (kind for kind in library.rules.kinds if kind not in secrets):
        own = [field for field in kind.declared if field.pack in library.chosen]
        lines = [
            field_in_words(Wording(library.rules, field.pack), library.field_syntax(field))
            for field in own
            if kind not in tabled or field.pack is not kind.pack
        ]
        if lines := secrets.lines_told(lines):
            notes.append(Note(label(kind.name), secrets.told(kind.doc), lines))
    return notes


def _table(contents: Contents, table: Pipeline) -> Grid:
    library, secrets = contents.library, contents.secrets
    lookup = next(one.formula for one in library.pipeline_syntax(table).body if isinstance(one, t.NamedValue))
    assert isinstance(lookup, t.Match)
    wording = Wording(library.rules, table.pack)
    pairs = [(wording.patterns(row), wording.cell(row.result)) for row in lookup.rows]
    rows = [
        GridRow([case, _WITHHELD if secrets.are_named_in(result) else result])
        for case, result in pairs
        if not secrets.are_named_in(case)
    ]
    heading = "" if secrets.are_named_in(table.parameters[0].name) else label(table.parameters[0].name)
    return Grid(label(table.name), _about(contents, table), [heading, "Result"], rows)
