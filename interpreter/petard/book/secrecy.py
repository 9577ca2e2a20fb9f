"""What a handout for players keeps back.

A secret is left out by what it is wherever the handout has the thing itself: as an entry, a column or an item of a
cell. Figures are worked out on a copy of the entry that holds no secret trait, and one that a secret could still
reach is withheld. Words are another matter, since an author's description can name anything, and go on about it
without the name. So a text that names a secret is left out whole.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from petard.book.mentions import Mentions
from petard.book.sources import Source, sources_of
from petard.diagnostics import Problems
from petard.loading.secret_names import Secret, secrets_named
from petard.model import ir
from petard.model.rules import Pipeline, Trait
from petard.model.types import Category, Field, Kind, category_of
from petard.model.values import Entry, Value, as_traits, entries_of
from petard.project.library import Library, value_of


class Secrets:
    """Those of every pack that is loaded; or none, for the GM."""

    def __init__(self, library: Library, for_players: bool) -> None:
        self._library, rules = library, library.rules
        self._hidden: set[Secret] = set()
        for pack in library.packs if for_players else []:
            for one in secrets_named(pack, rules, Problems()):
                self._hidden.add(one)
                if isinstance(one, Kind):
                    self._hidden.update(entries_of(one))
                elif isinstance(one, Category):
                    self._hidden.update(trait for trait in rules.traits if trait.category is one)
        self.traits = frozenset(one for one in self._hidden if isinstance(one, Trait))
        self._copies: dict[Entry, Entry] = {}

    def __contains__(self, thing: object) -> bool:
        """An entry that is written in place goes by its kind, and by the one that it `is`."""
        while isinstance(thing, Entry) and thing.inline and thing.parent:
            thing = thing.parent
        return thing in self._hidden or (isinstance(thing, Entry) and thing.kind in self._hidden)

    def as_known(self, entry: Entry) -> Entry:
        """The entry less its secret traits, and those in its secret fields. It is itself if it has none."""
        if entry not in self._copies:
            changes: dict[Field, Value] = {}
            for field in (field for field in entry.kind.declared if category_of(field.type)):
                if field in self or _is_stated(entry, field):
                    held = as_traits(value_of(entry, field))
                    known = tuple(one for one in held if field not in self and one.trait not in self)
                    changes |= {field: known} if known != held else {}
            self._copies[entry] = replace(entry, given=entry.given | changes, row=None) if changes else entry
        return self._copies[entry]

    def hides(self, entry: Entry, field: Field) -> bool:
        """Whether the field is secret, or this entry's value of it is worked out from a secret."""
        if not self._hidden or _is_stated(entry, field):
            return field in self
        return field in self or self.are_among(sources_of(self._library, [field.default], entry))

    def are_among(self, sources: Iterable[Source]) -> bool:
        """Another entry is read as it really is, so one that holds a secret trait counts as a secret."""
        return any(
            one in self or (isinstance(one, Entry) and self.as_known(one) is not one) for one in sources
        )

    @cached_property
    def workings(self) -> set[Pipeline]:
        """The constants, tables and procedures that secrets use, and that nothing else does."""
        rules = self._library.rules
        users: list[Trait | Pipeline] = [*rules.traits, *rules.pipelines]
        used = self._used_by([one for one in users if one in self])
        used = {one for one in used if one.word != "action" and not one.event}
        others = [one for one in users if one not in self and one not in used] if used else []
        return used - self._used_by(others)

    def _used_by(self, users: list[Trait | Pipeline]) -> set[Pipeline]:
        found: set[Pipeline] = set()
        pending = list(users)
        while pending:
            more = {one for one in self._library.pipelines_used(pending.pop()) if one not in self} - found
            found |= more
            pending += more
        return found

    def are_named_in(self, text: str) -> bool:
        return self._mentions.are_in(text)

    def told(self, text: str) -> str:
        return "" if self.are_named_in(text) else text

    def lines_told(self, lines: Iterable[str]) -> list[str]:
        return [line for line in lines if not self.are_named_in(line)]

    @cached_property
    def _mentions(self) -> Mentions:
        # A kind or a category stands for its members. Its own name is a word that all the rules need.
        names = [one.name for one in self._hidden if not isinstance(one, Kind | Category)]
        names += [old for one in self._hidden if isinstance(one, Entry | Trait) for old in one.formerly]
        return Mentions(names, (one.name for one in self._library.definitions))


def _is_stated(entry: Entry, field: Field) -> bool:
    """Whether its value is written out, with no formula to work it out."""
    return field in entry.given or field.default is None or isinstance(field.default, ir.Const)
