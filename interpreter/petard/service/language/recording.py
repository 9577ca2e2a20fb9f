"""The listener that keeps what one check says of the names that it resolves."""

from typing import NamedTuple

from petard.entries.value_reader import Piece
from petard.model.rules import Rules
from petard.model.types import Enum, Ref
from petard.names import key
from petard.packs.listener import Listener
from petard.places import Span
from petard.service.language.results import Checkpoint
from petard.syntax.excerpt import Excerpt
from petard.syntax.tree import Call, Name

# One scenario's pieces by their keys, each with the name that first gave it.
Pieces = dict[str, tuple[Name, Piece]]


class Use(NamedTuple):
    name: Name
    meaning: object
    pieces: Pieces


class Recording(Listener):
    """It only takes notes, so that checking stays quick. `symbols.py` and `occurrences.py` make sense of them."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint: Checkpoint | None = checkpoint
        # Those of the packs, and those of each scenario that has rules or content of its own.
        self.rule_sets: list[Rules] = []
        self.uses: list[Use] = []
        self.bindings: list[tuple[Name, object]] = []
        # Each call that leaves out a parameter, with that parameter and what it passes on.
        self.passes: list[tuple[Span, object, object]] = []
        self.excerpts: list[Excerpt] = []
        # The words of expressions that would be mere text if they were put in quotes.
        self.unquotable: set[tuple[str, int]] = set()
        self.pieces: Pieces = {}

    def stop(self) -> None:
        """The packs keep their listener, and describing them later looks up names too."""
        self._checkpoint = None

    def began(self, rules: object) -> None:
        assert isinstance(rules, Rules)
        self.rule_sets.append(rules)

    def cast(self) -> None:
        self.pieces = {}

    def parsed(self, excerpt: Excerpt) -> None:
        self.excerpts.append(excerpt)

    def sought(self, word: Name, scope: object, hint: object) -> None:
        if not isinstance(hint, Enum | Ref):
            self.unquotable.add((word.span.file, word.span.end))

    def bound(self, name: Name, meaning: object) -> None:
        if isinstance(meaning, Piece):
            self.pieces.setdefault(key(name.text), (name, meaning))
        else:
            self.bindings.append((name, meaning))
        self.found(name, meaning)

    def found(self, name: Name, meaning: object) -> None:
        if self._checkpoint:
            self._checkpoint()
            self.uses.append(Use(name, meaning, self.pieces))

    def passed(self, call: Call, parameter: object, meaning: object) -> None:
        if self._checkpoint:
            self.passes.append((call.span, parameter, meaning))

    def takes_quotes(self, word: Span) -> bool:
        return (word.file, word.end) not in self.unquotable
