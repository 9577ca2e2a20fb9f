"""The cache of loaded rules."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from petard.compiler.program import Program
from petard.diagnostics import Problems
from petard.loading import disk_cache
from petard.loading.checking import Inline
from petard.loading.keys import LoadKey, Wanted, key_for
from petard.loading.phases import Loaded, ReadPacks, load
from petard.loading.programs import Programs
from petard.loading.ready_games import shipped_ready
from petard.model.rules import Rules
from petard.packs.listener import DEAF, Listener
from petard.packs.loader import Request
from petard.packs.nodes import Node
from petard.packs.overlay import NOTHING_UNSAVED, Overlay
from petard.places import Span

# Counted apart, since a scenario's own rules are seldom wanted again and should not push out those of whole packs.
_MOST_PLAIN, _MOST_WITH_INLINE = 100, 12
_MOST_BOARDS = 3

T = TypeVar("T")


class Shelf:
    """Loads programs, and keeps them so that the scenarios of one command share the work.

    It takes the packs' files to stay as they are while `revision` does: raise that when one may have changed.
    With `on_disk` it also keeps faultless rules for later commands.
    """

    def __init__(
        self, on_disk: bool = False, overlay: Overlay = NOTHING_UNSAVED, listener: Listener = DEAF
    ) -> None:
        self.revision = 0
        self.overlay = overlay
        self._on_disk, self._listener = on_disk, listener
        # The latest load of whatever has been wanted, in order of use.
        self._kept: dict[LoadKey, Loaded] = {}
        self._boards: dict[object, Any] = {}

    def permit(self, path: Path, span: Span) -> None:
        """Hears of a file that a scenario names, and may raise `InvalidContent` to refuse it."""

    def remembered(self, key: Hashable, read: Callable[[], T]) -> T:
        """For a scenario's board, which may depend on files."""
        key = self.revision, key
        found: T = self._boards[key] if key in self._boards else read()
        others = [pair for pair in self._boards.items() if pair[0] != key]
        self._boards = dict([*others[1 - _MOST_BOARDS :], (key, found)])
        return found

    def program(
        self,
        requests: Sequence[Request],
        variants: Sequence[Node],
        problems: Problems,
        inline: Inline | None = None,
        overriding: Sequence[Node] = (),
    ) -> Program:
        """`overriding` are further variants, whose arguments replace any that `variants` give."""
        loaded = self._current(requests, inline or Inline())
        problems.add(*loaded.diagnostics)
        return loaded.programs.with_variants(variants, problems, overriding)

    def rules(self, requests: Sequence[Request], inline: Inline) -> Rules:
        """Whatever mistakes they have."""
        return self._current(requests, inline).programs.rules

    def _current(self, requests: Sequence[Request], inline: Inline) -> Loaded:
        key = key_for(requests, inline, self.revision)
        loaded = self._kept.get(key) or self._load(key, requests, inline)
        self._keep(key, loaded)
        return loaded

    def _load(self, key: LoadKey, requests: Sequence[Request], inline: Inline) -> Loaded:
        is_plain = not any(inline) and self.overlay is NOTHING_UNSAVED and self._listener is DEAF
        if is_plain and (checked := shipped_ready(requests)):
            return checked
        use_disk = self._on_disk and not any(inline)
        if use_disk and (rules := disk_cache.recall(key)):
            return Loaded(Programs(rules), ())
        loaded = load(requests, inline, self._already_read(key), self.overlay, self._listener)
        if use_disk and not loaded.diagnostics:
            disk_cache.remember(key, loaded.programs.rules)
        return loaded

    def _already_read(self, key: LoadKey) -> ReadPacks | None:
        if self._on_disk:
            return None  # Packs lose their syntax as they go to disk.
        for other, loaded in self._kept.items():
            if loaded.read and other.reads_same_files_as(key):
                return loaded.read
        return None

    def _latest(self, wanted: Wanted) -> Loaded | None:
        """From whatever revision of the files."""
        return next((loaded for key, loaded in self._kept.items() if key.wanted == wanted), None)

    def _keep(self, key: LoadKey, loaded: Loaded) -> None:
        kept = {other: one for other, one in self._kept.items() if other.wanted != key.wanted}
        kept[key] = loaded
        plain = [other for other in kept if not other.wanted.inline]
        with_inline = [other for other in kept if other.wanted.inline]
        for oldest in plain[:-_MOST_PLAIN] + with_inline[:-_MOST_WITH_INLINE]:
            del kept[oldest]
        self._kept = kept


class GuardedShelf(Shelf):
    """`permit` hears of each pack and file before it is read, and may raise `InvalidContent` to refuse it."""

    def __init__(
        self,
        permit: Callable[[Path, Span], None] | None,
        overlay: Overlay = NOTHING_UNSAVED,
        listener: Listener = DEAF,
    ) -> None:
        super().__init__(overlay=overlay, listener=listener)
        self._permit = permit

    def permit(self, path: Path, span: Span) -> None:
        if self._permit:
            self._permit(path, span)

    def _current(self, requests: Sequence[Request], inline: Inline) -> Loaded:
        return super()._current([one._replace(permit=self._permit) for one in requests], inline)
