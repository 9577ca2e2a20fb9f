"""A kind's entries with their final values, as a handout's table or stat blocks."""

from petard.book.handout import Grid, GridRow, Note, Section, StatBlock
from petard.book.secrecy import Secrets
from petard.dice.notation import Dice
from petard.dice.words import explained, spelled
from petard.model import ir
from petard.model.showing import ValueWords, keys_of
from petard.model.types import BOOL, NUMERIC, TEXT, Field, Kind, MapOf, Type
from petard.model.values import Entry, Held, Map, Value, entries_of, zero
from petard.project.library import Definition, Library, value_of
from petard.prose.labels import label, noted, spaced, title
from petard.report.cells import width_of

# What a handout calls each thing in it. A trait that is not among them is disabled, or secret.
Names = dict[Definition, str]

_MOST_COLUMNS, _LONGEST_CELL = 7, 70
_NONE = "–"


class Cells:
    """The words for the fields of one kind's entries."""

    def __init__(self, library: Library, names: Names, secrets: Secrets, kind: Kind) -> None:
        self.names, self.secrets, self.kind = names, secrets, kind
        self.fields = _fields(library, kind)

    def heading(self, field: Field) -> str:
        return label(self.kind.fields.label(field))

    def text(self, entry: Entry, field: Field) -> str:
        """Empty for a secret, and for a default that says nothing: zero, or the entry's own name."""
        entry = self.secrets.as_known(entry)
        value = value_of(entry, field)
        is_empty = value in (entry.name, zero(field.type)) and field not in entry.given
        if is_empty or self.secrets.hides(entry, field):
            return ""
        return _CellWords(self.names, self.secrets, field.unit).show(value, field.type)

    def trait(self, held: Held) -> str:
        return _CellWords(self.names, self.secrets, "").of_trait(held)


def statistics(cells: Cells, entries: list[Entry], notes: bool) -> Section:
    kind, names = cells.kind, cells.names
    columns = [
        (cells.heading(field), [cells.text(entry, field) or _NONE for entry in entries])
        for field in cells.fields
    ]
    columns += [("Notes", [noted(entry.notes) or _NONE for entry in entries])] if notes else []
    columns = [(heading, texts) for heading, texts in columns if set(texts) != {_NONE}]
    header = [heading for heading, _ in columns]
    rows = [
        GridRow(
            [entry_name(names[entry]), *(texts[at] for _, texts in columns)],
            cells.secrets.told(entry.description),
        )
        for at, entry in enumerate(entries)
    ]
    if len(header) <= _MOST_COLUMNS and all(
        width_of(cell) < _LONGEST_CELL for row in rows for cell in row.cells[1:]
    ):
        return Section(title(kind.name), "", [Grid("", "", ["Name", *header], rows)])
    blocks: list[Grid | StatBlock | Note] = [
        StatBlock(name, about, [fact for fact in zip(header, texts, strict=True) if fact[1] != _NONE])
        for (name, *texts), about in rows
    ]
    return Section(title(kind.name), "", blocks)


def _fields(library: Library, kind: Kind) -> list[Field]:
    """A field that the rules write, and that no entry gives or works out for itself, only keeps track of play."""
    written: set[Field] = set()
    for part in (part for pipeline in library.rules.all_pipelines() for part in pipeline.parts()):
        written.update([part.field] if isinstance(part, ir.Write) else ())
        written.update(part.fields if isinstance(part, ir.Place) else ())
    given = {field for entry in entries_of(kind) for field in entry.given}
    given |= {field for field in kind.declared if len({value_of(one, field) for one in entries_of(kind)}) > 1}
    return [field for field in kind.declared if field in given or field not in written]


def entry_name(name: str) -> str:
    return spaced(name) if name.isidentifier() else name


class _CellWords(ValueWords):
    """A handout gives units, and leaves out what is absent, zero in a map, disabled or secret."""

    absent = ""

    def __init__(self, names: Names, secrets: Secrets, unit: str) -> None:
        super().__init__()
        self._names, self._secrets, self._unit = names, secrets, unit

    def of_list(self, items: tuple[Value, ...], item: Type) -> str:
        return ", ".join(filter(None, (self.show(one, item) for one in items)))

    def of_map(self, value: Map, type_: MapOf) -> str:
        item = type_.item
        if not value:
            return self.show(value.default, item) if value.default != zero(item) else ""
        keys = [one for one in keys_of(type_, value) if value[one] != zero(item)]
        pairs = [(self.show(one, type_.key), self.show(value[one], item)) for one in keys]
        pairs = [(name, text) for name, text in pairs if name and text]
        return ", ".join(f"{name} ({text})" if " " in text else f"{name} {text}" for name, text in pairs)

    def of_trait(self, held: Held) -> str:
        if held.trait not in self._names:
            return ""
        arguments = super().of_trait(held).removeprefix(held.trait.name)
        return self._names[held.trait] + ("" if self._secrets.are_named_in(arguments) else arguments)

    def of_single(self, value: Value, type_: Type) -> str:
        if isinstance(value, Entry) and value in self._secrets:
            return ""
        if type_ is BOOL:
            return "yes" if value else "no"
        if isinstance(value, Dice):
            words = explained(value)
            return f"{spelled(value)} ({words})" if words else spelled(value)
        text = super().of_single(value, type_)
        if type_ in NUMERIC:
            return f"{text} {self._unit}".strip()
        return self._secrets.told(text) if type_ is TEXT else entry_name(text)
