"""Entries as cards: the figures that apply in play, the words of their traits, and their areas."""

from collections.abc import Sequence
from typing import NamedTuple

from petard import limits
from petard.book.contents import Contents, kinds_of
from petard.book.figures import Bench, Strip
from petard.book.handout import Fact, Note
from petard.book.statistics import Cells, entry_name
from petard.diagnostics import past_limit
from petard.model.types import category_of
from petard.model.values import Entry, as_traits
from petard.names import key
from petard.project.library import Library, value_of
from petard.prose.labels import label, noted, pack_title


class Card(NamedTuple):
    name: str
    kind: str
    pack: str
    about: str
    figures: list[Fact]
    traits: list[Note]
    # With the entry at [0, 0].
    area: list[Strip]


class Deck(NamedTuple):
    title: str
    cards: list[Card]
    credits: list[Fact]


def deck(library: Library, only: Sequence[str] = (), notes: bool = False, for_players: bool = False) -> Deck:
    """A card for each entry of the handout, but those with nothing to show."""
    contents = Contents(library, only, for_players)
    entries = contents.entries
    if len(entries) > limits.CARDS:
        hint = "Make some at a time, as in `petard book --cards --only KIND`."
        raise past_limit("cards", limits.CARDS, hint).at(entries[limits.CARDS].span)
    bench, cards = Bench(library, contents.secrets), []
    for kind in kinds_of(entries):
        cells = Cells(library, contents.names, contents.secrets, kind)
        cards += [_card(contents, cells, bench, one, notes) for one in entries if one.kind is kind]
    cards = [one for one in cards if one.about or one.figures or one.traits or one.area]
    return Deck(contents.title, cards, contents.credits)


def _card(contents: Contents, cells: Cells, bench: Bench, entry: Entry, notes: bool) -> Card:
    figures: list[Fact] = []
    traits: list[Note] = []
    for field in cells.fields:
        if not (text := cells.text(entry, field)):
            continue
        if not category_of(field.type):
            figures.append((cells.heading(field), text))
            continue
        for held in as_traits(value_of(entry, field)):
            if name := cells.trait(held):
                note = contents.trait(held.trait)
                traits.append(Note(name, note.about, [] if note.about else note.lines))
    in_play = bench.in_play(entry)
    figures += in_play.figures
    figures += [("Notes", noted(entry.notes))] if notes and noted(entry.notes) else []
    return Card(
        entry_name(contents.names[entry]),
        label(entry.kind.name),
        pack_title(entry.pack.name),
        contents.secrets.told(entry.description),
        # A figure takes the place of an earlier one of its name: a field's, or that of an earlier pack.
        list({key(heading) or text: (heading, text) for heading, text in figures}.values()),
        traits,
        in_play.area,
    )
