"""The service's shelf, which keeps the last good rules while files have mistakes."""

from collections.abc import Callable, Sequence
from pathlib import Path

from petard.diagnostics import Diagnostic, InvalidContent, Problems
from petard.loading.checking import Inline
from petard.loading.keys import LoadKey
from petard.loading.phases import Loaded
from petard.loading.shelf import GuardedShelf
from petard.packs.loader import Request
from petard.places import Span


class LastGoodShelf(GuardedShelf):
    """It keeps only good rules. After a load that fails, the earlier ones are kept with that load's diagnostics.

    `stale` has the mistakes that kept the latest program from being that of the files as they are now.
    """

    def __init__(self, permit: Callable[[Path, Span], None]) -> None:
        super().__init__(permit)
        self.stale: tuple[Diagnostic, ...] = ()

    def _current(self, requests: Sequence[Request], inline: Inline) -> Loaded:
        loaded = super()._current(requests, inline)
        self.stale = tuple(one for one in loaded.diagnostics if one.severity == "error")
        return loaded._replace(
            diagnostics=tuple(one for one in loaded.diagnostics if one.severity != "error")
        )

    def _load(self, key: LoadKey, requests: Sequence[Request], inline: Inline) -> Loaded:
        problems = Problems()
        with problems.collecting():
            loaded = super()._load(key, requests, inline)
            problems.add(*loaded.diagnostics)
            problems.stop_on_errors()
            loaded.programs.with_variants([], problems)  # This finds the rules that clash.
            problems.stop_on_errors()
            return loaded
        if earlier := self._latest(key.wanted):
            return Loaded(earlier.programs, problems.diagnostics)
        raise InvalidContent(*problems.diagnostics)
