"""Exactly where in a file each symbol is named."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from petard.model.rules import Trait
from petard.model.types import Enum
from petard.model.values import Entry
from petard.names import GAP, key
from petard.places import Span
from petard.scenario.given_dice import RolledValue
from petard.service.language.recording import Recording, Use
from petard.service.language.stages import SharedStages, replaced_stages
from petard.service.language.symbols import Symbol, Symbols, as_named
from petard.service.language.texts import is_in_a_file
from petard.syntax.tree import Name


class Occurrence(NamedTuple):
    """`span` has the name alone: no quotes, no pack before it and no argument after it."""

    span: Span
    symbol: Symbol
    is_definition: bool

    @property
    def is_short_name(self) -> bool:
        """Or a former one: either way, a rename leaves it as it is."""
        return key(self.span.source.text[self.span.start : self.span.end]) != key(self.symbol.name)


class Occurrences:
    """A file's are worked out when they are first asked for."""

    def __init__(self, recording: Recording, symbols: Symbols) -> None:
        self._symbols = symbols
        self._uses: dict[str, list[Use]] = {}
        self._in_file: dict[str, list[Occurrence]] = {}
        definitions = (Use(Name(one.span, one.name), one.thing, {}) for one in symbols.defined)
        shared = SharedStages(recording.rule_sets)
        heard = (use for use in recording.uses if not shared.is_repeat(use.name.span, use.name.text))
        stages = (Use(*pair, {}) for rules in recording.rule_sets for pair in replaced_stages(rules))
        for use in (*definitions, *heard, *stages, *_requirements(recording)):
            if is_in_a_file(use.name.span):
                self._uses.setdefault(use.name.span.file, []).append(use)

    @property
    def files(self) -> list[str]:
        return sorted(self._uses)

    def in_file(self, file: str) -> list[Occurrence]:
        """In order. One place has several if it is checked several times, as in `in a, b { … }`."""
        if file not in self._in_file:
            found: dict[object, Occurrence] = {}
            for use in self._uses.get(file, ()):
                for one in self._of_use(use):
                    found.setdefault((one.span.start, one.symbol.identity), one)
            self._in_file[file] = sorted(found.values(), key=lambda one: one.span.start)
        return self._in_file[file]

    def _of_use(self, use: Use) -> Iterator[Occurrence]:
        name = use.name
        comes_last = bool(name.pack or name.category) or isinstance(use.meaning, RolledValue)
        for symbol in self._symbols.meant_by(as_named(name.text, use.meaning), use.pieces):
            span = _spelled_in(name, symbol, comes_last)
            # `holder` may be a kind's own subject, and a member may go by a short name.
            if not span and (isinstance(symbol.owner, Enum) or not is_in_a_file(symbol.span)):
                span = name_within(name.span, name.text, comes_last)
            if span:
                is_definition = (name.span.file, name.span.start) == (symbol.span.file, symbol.span.start)
                yield Occurrence(span, symbol, is_definition)


def _spelled_in(name: Name, symbol: Symbol, comes_last: bool) -> Span | None:
    """Its present name may be a part of a former one, as `Mine` is of `Big Mine`, so the longest counts."""
    thing = symbol.thing
    former = thing.formerly if isinstance(thing, Entry | Trait) and key(name.text) != key(symbol.name) else ()
    spans = (name_within(name.span, one, comes_last) for one in (symbol.name, *former))
    return max(filter(None, spans), key=lambda span: span.end - span.start, default=None)


def _requirements(recording: Recording) -> Iterator[Use]:
    """Packs are found before anything listens. Only a requirement that spells a pack's name counts."""
    for pack in (pack for rules in recording.rule_sets for pack in rules.packs):
        for wanted in pack.wanted:
            yield from (Use(Name(wanted.span, wanted.text), required, {}) for required in pack.requires)


def name_within(span: Span, name: str, last: bool = False) -> Span | None:
    """The part of `span` that spells the name, in any of the ways that names match."""
    text = span.source.text[span.start : span.end]
    if not key(name) or "\n" in text.rstrip():
        return None
    if key(text) == key(name) and text[0].isalnum():
        return span
    matches = list(_spellings(name).finditer(text))
    if not matches:
        return None
    start, end = matches[-1 if last else 0].span()
    return Span(span.source, span.start + start, span.start + end)


@lru_cache(maxsize=4096)
def _spellings(name: str) -> re.Pattern[str]:
    # YAML doubles an apostrophe between single quotes, and a backslash may stand before a double one.
    special = {"'": "(?:''|['’‘])", "’": "(?:''|['’‘])", '"': r'(?:\\"|""|")'}
    letters = (special.get(letter) or re.escape(letter) for letter in re.sub(GAP, "", name))
    return re.compile(rf"(?<!\w)_*{f'{GAP}*'.join(letters)}_*(?!\w)", re.IGNORECASE)
