"""`check --watch`: checking again whenever a file that matters is saved."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Event

from petard.diagnostics import Diagnostic, Problems
from petard.packs.layout import is_document, is_read
from petard.packs.loader import Request, load_packs
from petard.packs.nodes import Mapping, Scalar, scalars_of, split_commas
from petard.places import Span
from petard.project.checking import check
from petard.project.targets import examples_of, find_targets, pack_request
from petard.scenario.document import read_file
from petard.workbench.watching import Watcher

_LONGEST_WAIT = 0.1  # seconds: on Windows, Ctrl-C is noticed only between waits


def checks(paths: Sequence[str], together: bool = False) -> Iterator[tuple[Diagnostic, ...]]:
    """The first check, and one after each change, without end.

    The watch starts afresh each time, since the packs required may have changed.
    """
    while True:
        places, changed = _places(paths), Event()
        with closing(Watcher(changed.set, partial(_matters, places))) as watcher:
            try:
                for place in sorted(places):
                    watcher.cover(place)
            except OSError:
                if all(map(os.path.exists, places)):
                    raise
                continue  # Something went between being listed and being watched.
            yield check(paths, together)
            while not changed.wait(_LONGEST_WAIT):
                pass


def _matters(places: set[Path], path: Path) -> bool:
    name = path.name
    is_folder = os.path.isdir(path) or (not os.path.exists(path) and "." not in name)
    is_checked = is_read(name) or is_document(name) or name.lower().endswith((".zip", ".txt"))
    return (is_checked or is_folder) and any(map(path.is_relative_to, places))


def _places(paths: Sequence[str]) -> set[Path]:
    """The paths given, and every pack that they use. Of a path that is missing, the folder above it."""
    ignored = Problems()
    targets = find_targets(paths, ignored)
    found = {*targets.packs, *targets.files}
    found |= {Path(text) for text in paths or ["."] if os.path.exists(text) or not found}

    def note(path: Path, _: Span) -> None:
        found.add(path)

    documents = []
    for path in targets.packs:
        with ignored.collecting():
            documents += examples_of(
                load_packs([pack_request(path)._replace(permit=note)], ignored)[-1], ignored
            )
    for path in targets.files:
        with ignored.collecting():
            documents += read_file(path, ignored)
    requests = {}
    for document in documents:
        written = document.root.get("packs") if isinstance(document.root, Mapping) else None
        for name in split_commas(written) if isinstance(written, Scalar) else scalars_of(written):
            requests[name.text, document.folder] = Request(name.text, document.folder, name.span, note)
    with ignored.collecting():
        load_packs(requests.values(), ignored)
    # A link is watched where it stands and where it leads, since a save may change either.
    absolute = {Path(os.path.abspath(path)) for path in found} | {
        Path(os.path.realpath(path)) for path in found
    }
    return {next(filter(os.path.exists, [path, *path.parents])) for path in absolute}
