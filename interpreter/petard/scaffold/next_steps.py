"""What to do with a new pack, in commands that can be typed as they stand."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from petard.book.markdown import escaped
from petard.diagnostics import Problems
from petard.model.showing import show
from petard.model.types import MapOf
from petard.model.values import Entry, entries_of
from petard.names import key
from petard.packs.loader import shipped_pack
from petard.packs.nodes import Mapping, Scalar, pairs_of
from petard.packs.pack import Pack
from petard.project.library import Library, value_of
from petard.project.targets import examples_of
from petard.scenario.document import Document


class Suggestion(NamedTuple):
    advice: str
    lines: tuple[str, ...]


def typed(text: str) -> str:
    """`text` as one argument, quoted in the way that most shells share."""
    if re.fullmatch(r"[\w./:-]+", text):
        return text
    return "'" + text.replace("'", "'\\''") + "'" if re.search(r'[$`"!]', text) else f'"{text}"'


def next_steps(library: Library, folder: Path, start: Path) -> list[Suggestion]:
    """The commands are for someone in the folder `start`, once the pack is in `folder`."""
    (pack,) = library.chosen

    def path(inner: str = "") -> str:
        whole = folder / inner
        return typed((whole.relative_to(start) if whole.is_relative_to(start) else whole).as_posix())

    entries = [one for one in library.definitions if isinstance(one, Entry) and one.pack is pack]
    steps = []
    documents = examples_of(pack, Problems())

    def example(document: Document) -> str:
        file = document.root.span.file
        siblings = [other for other in documents if other.root.span.file == file]
        pick = f" --pick {siblings.index(document) + 1}" * (len(siblings) > 1)
        return path(Path(os.path.relpath(file, pack.path)).as_posix()) + pick

    for document in documents[:1]:
        command = f"petard run {example(document)} --explain"
        steps.append(Suggestion("Watch the example, with every number explained:", (command,)))
    for document, name, known, new in islice(_rivals(documents, entries), 1):
        command = f"petard odds {example(document)} --vary {typed(f'{name}={known},{new}')}"
        steps.append(Suggestion(f"See how it compares with the {known}:", (command,)))
    steps.append(
        Suggestion(
            "Edit the files in any text editor. Then find any mistakes, and see that the examples still hold:",
            (f"petard check {path()}", f"petard test {path()}"),
        )
    )
    steps.append(_looking_up(library, path()))
    steps += _spreadsheet(library, entries)
    steps.append(Suggestion("Make a handout to print:", (f"petard book {path()} --html handout.html",)))
    return steps


def _rivals(documents: Sequence[Document], entries: list[Entry]) -> Iterator[tuple[Document, str, str, str]]:
    """Each example's inputs that name an entry with a parent: the example, input, parent and entry."""
    for document in documents:
        inputs = pairs_of(document.root.get("inputs")) if isinstance(document.root, Mapping) else ()
        for (name, value), entry in product(inputs, entries):
            if entry.parent and isinstance(value, Scalar) and key(value.text) == key(entry.name):
                yield document, name.text, entry.parent.name, entry.name


def _looking_up(library: Library, path: str) -> Suggestion:
    (pack,) = library.chosen
    hooked = [
        block.pipeline for trait in library.rules.traits if trait.pack is pack for block in trait.blocks
    ]
    lines = [f"petard show {_name(game, path)}" for game in pack.requires[:1]]
    lines += [f"petard show {path} {pipeline.name}" for pipeline in (hooked or library.rules.actions)[:1]]
    return Suggestion("See what the game has, and which values your rules can change:", tuple(lines))


def _name(game: Pack, path: str) -> str:
    return game.name if shipped_pack(game.name) else f"{path} {typed(game.name)}"


def _spreadsheet(library: Library, own: list[Entry]) -> list[Suggestion]:
    samples = own or max((list(entries_of(kind)) for kind in library.rules.kinds), key=len, default=[])
    for entry in samples[:1]:
        fields = [
            one for one in entry.kind.declared if one in entry.given and not isinstance(one.type, MapOf)
        ]
        cells = [show(value_of(entry, one), one.type) for one in fields]
        header = ",".join(["name", *(one.name for one in fields)])
        row = ",".join(["Your First", *(f'"{cell}"' if "," in cell else cell for cell in cells)])
        advice = (
            "Have a table in a wiki or a workbook? `petard import` turns it into entries. Or keep a sheet in the "
            f"pack as {entry.kind.name}.csv, with a `name` column and a column for each field:"
        )
        return [Suggestion(advice, (header, row))]
    return []


def readme(pack: Pack, steps: list[Suggestion]) -> str:
    parts = [f"# {escaped(pack.name)}", "A pack for Petard. Type these commands in this folder."]
    for step in steps:
        parts += [step.advice, "\n".join(f"    {line}" for line in step.lines)]
    parts.append(
        "An editor with YAML support completes and checks fields from the `*.schema.json` files. "
        "After adding kinds, fields or traits, refresh them with `petard schema`."
    )
    return "\n\n".join(parts) + "\n"
