"""What a handout for players keeps back.

A secret is left out by what it is wherever the handout has the thing itself: as an entry, a column or an item of a
cell. Words are another matter, since an author's description can name anything. So a sentence that names a secret is
left out whole; a gap in its place would tell the players where to look.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property

from petard.diagnostics import Problems
from petard.loading.secret_names import Secret, secrets_named
from petard.model import ir
from petard.model.rules import NamedValue, Pipeline, Trait
from petard.model.types import Category, Field, Kind
from petard.model.values import Entry, entries_of
from petard.names import GAP, key
from petard.project.library import Library

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|(?<=[。！？])")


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
        # A kind or a category stands for its members. Its own name is a word that all the rules need.
        self._keys = {key(one.name) for one in self._hidden if not isinstance(one, Kind | Category)} - {""}

    def __contains__(self, thing: object) -> bool:
        """An entry that is written in place goes by the name of the one that it `is`."""
        while isinstance(thing, Entry) and thing.inline and thing.parent:
            thing = thing.parent
        return thing in self._hidden

    def hides(self, entry: Entry, field: Field) -> bool:
        """Whether the field is secret, or this entry's value of it is worked out from a secret."""
        return field in self or (field not in entry.given and self.are_behind([field.default], entry))

    def are_behind(
        self, formulas: Iterable[ir.Part | None], entry: Entry, active: frozenset[Trait] = frozenset()
    ) -> bool:
        """Whether these read a secret field or call a secret pipeline, at any remove, with these traits in play."""
        pending, seen = list(formulas) if self._hidden else [], set[Field | Pipeline]()
        while pending:
            for part in ir.walk(pending.pop()):
                if isinstance(part, ir.Read) and part.field not in seen:
                    seen.add(part.field)
                    pending += [] if part.field in entry.given else [part.field.default]
                elif isinstance(part, ir.Call) and part.pipeline not in seen:
                    seen.add(part.pipeline)
                    pending += _formulas_of(part.pipeline, active)
        return not seen.isdisjoint(self._hidden)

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
        return bool(self._keys) and any(
            key(one[1]) in self._keys for one in self._names.finditer(_fold(text))
        )

    def told(self, text: str) -> str:
        """`text` less each sentence that names a secret."""
        if not self.are_named_in(text):
            return text
        rest = " ".join(one for one in _SENTENCE_END.split(text) if not self.are_named_in(one))
        # A name such as `Mk. 2` has what looks like the end of a sentence inside it.
        return "" if self.are_named_in(rest) else rest

    def lines_told(self, lines: Iterable[str]) -> list[str]:
        return [line for line in lines if not self.are_named_in(line)]

    @cached_property
    def _names(self) -> re.Pattern[str]:
        """Finds the secrets' names, however spaced, and their plurals.

        The longest name wins, and those of other things count, so that a secret `Mine` is not found in `Land Mine`.
        """
        others = {key(one.name) for one in self._library.definitions}
        names = self._keys | {other for other in others if any(one in other for one in self._keys)}
        spellings = (f"{GAP}*".join(map(re.escape, name)) for name in sorted(names, key=len, reverse=True))
        # Only Latin letters and digits make a longer word, as some scripts have no spaces.
        return re.compile(f"(?<![a-z0-9])({'|'.join(spellings)})(?:e?s)?(?![a-z0-9])")


def _fold(text: str) -> str:
    """As `key`, but with its gaps."""
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("‘", "'")


def _formulas_of(pipeline: Pipeline, active: frozenset[Trait]) -> list[ir.Part | None]:
    own = [one for one in pipeline.every_statement if not one.block]
    formulas: list[ir.Part | None] = [pipeline.guard]
    for one in own:
        formulas += one.own_parts if isinstance(one, NamedValue) else one.parts
    return formulas + [part for block in pipeline.blocks if block.trait in active for part in block.parts()]
