"""Entries as cards: the figures that apply in play, the words of their traits, and their areas."""

from collections.abc import Sequence
from typing import NamedTuple

from petard import limits
from petard.book.contents import Contents, kinds_of
from petard.book.figures import Bench, Figure, Strip
from petard.book.handout import Fact, Note
from petard.book.later_changes import Shown, changers
from petard.book.statistics import Cells, entry_name
from petard.diagnostics import past_limit
from petard.model.rules import Trait
from petard.model.types import category_of
from petard.model.values import Entry, as_traits
from petard.names import key, listing
from petard.packs.loader import shipped_pack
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
    """A card for each entry of the handout, but a shipped game's vocabulary and those with nothing to show."""
    contents = Contents(library, only, for_players)
    entries = [one for one in contents.entries if only or not _is_vocabulary(library, one)]
    if len(entries) > limits.CARDS:
        hint = "Make some at a time, as in `petard book --cards --only KIND`."
        raise past_limit("cards", limits.CARDS, hint).at(entries[limits.CARDS].span)
    bench, cards = Bench(contents), []
    for kind in kinds_of(entries):
        cells = Cells(library, contents.names, contents.secrets, kind)
        cards += [_card(contents, cells, bench, one, notes) for one in entries if one.kind is kind]
    cards = [one for one in cards if one.about or one.figures or one.traits or one.area]
    return Deck(contents.title, cards, contents.credits)


def _is_vocabulary(library: Library, entry: Entry) -> bool:
    """Whether it is a shipped game's word, such as a type of damage: no piece, with no `card`, and not patched."""
    kind, pack = entry.kind, entry.pack
    if kind.is_piece or kind.display.cards or any(library.patches(one, entry) for one in library.chosen):
        return False
    shipped = shipped_pack(pack.name)
    return bool(shipped and pack.path and shipped.resolve() == pack.path.resolve())


def _card(contents: Contents, cells: Cells, bench: Bench, entry: Entry, notes: bool) -> Card:
    known = contents.secrets.as_known(entry)
    held = _traits_of(contents, cells, bench, known)
    in_play = dict.fromkeys([*(trait for trait, _ in held), *contents.standing])
    changing: list[Trait] = []
    facts: list[Fact] = []
    for shown, text in _figures_of(cells, bench, known):
        later = changers(shown, entry.kind, in_play)
        changing += later
        names = listing([contents.name_of(one) for one in later])
        facts.append((shown.name, f"{text} (see {names})" if later else text))
    facts += [("Notes", noted(entry.notes))] if notes and noted(entry.notes) else []
    # A picture cannot be read with a proviso, so one that a trait would change is left out.
    picture = bench.picture(known)
    reshaping = changers(picture.shown, entry.kind, in_play) if picture else []
    changing += reshaping
    held += [(one, contents.name_of(one)) for one in contents.standing if one in changing]
    return Card(
        entry_name(contents.names[entry]),
        label(entry.kind.name),
        pack_title(entry.pack.name),
        contents.secrets.told(entry.description),
        facts,
        [_note(contents, trait, name, trait in changing) for trait, name in held],
        picture.area if picture and not reshaping else [],
    )


def _figures_of(cells: Cells, bench: Bench, entry: Entry) -> list[Figure]:
    """A figure takes the place of an earlier one of its name: a field's, or that of an earlier pack."""
    figures = [
        Figure(Shown(cells.heading(field), frozenset([field])), text)
        for field in cells.fields
        if not category_of(field.type) and (text := cells.text(entry, field))
    ]
    figures += bench.figures(entry)
    latest = {key(one.shown.name) or at: one for at, one in enumerate(figures)}
    return [one for one in latest.values() if one.text]


def _traits_of(contents: Contents, cells: Cells, bench: Bench, entry: Entry) -> list[tuple[Trait, str]]:
    """Those that it holds or gains, each with its name and arguments."""
    fields = [field for field in cells.fields if category_of(field.type) and cells.text(entry, field)]
    held = [one for field in fields for one in as_traits(value_of(entry, field))]
    named = [(one.trait, name) for one in held if (name := cells.trait(one))]
    return named + [(one, contents.name_of(one)) for one in bench.gained(entry) if one not in dict(named)]


def _note(contents: Contents, trait: Trait, name: str, changes_a_figure: bool) -> Note:
    about = contents.secrets.told(trait.doc)
    is_spelled_out = changes_a_figure or not trait.doc
    return Note(name, about, contents.rules_of(trait) if is_spelled_out else [])
