"""Notices when files are saved."""

import threading
from contextlib import suppress
from pathlib import Path

import watchfiles

from petard.packs.files import is_litter


class Watcher:
    """`revision` rises whenever anything changes in a folder that is covered."""

    def __init__(self) -> None:
        self.revision = 0
        self._stop = threading.Event()
        self._lock = threading.Lock()
        self._threads: dict[tuple[Path, bool], threading.Thread] = {}

    def cover(self, path: Path) -> None:
        """Watches a folder and all inside it, or one file. Returns once no later change can be missed."""
        folder, deep = (path, True) if path.is_dir() else (path.parent, False)
        with self._lock:
            if any(
                (folder.is_relative_to(other) if all_inside else (folder, deep) == (other, False))
                for (other, all_inside), thread in self._threads.items()
                if thread.is_alive()
            ):
                return
            ready = threading.Event()
            thread = threading.Thread(target=self._watch, args=(folder, deep, ready), daemon=True)
            self._threads[folder, deep] = thread
            thread.start()
            ready.wait()

    def close(self) -> None:
        self._stop.set()
        for thread in list(self._threads.values()):
            thread.join()

    def _watch(self, folder: Path, deep: bool, ready: threading.Event) -> None:
        def matters(_: watchfiles.Change, path: str) -> bool:
            return not any(map(is_litter, Path(path).parts[len(folder.parts) :]))

        try:
            # The system allows only so many watches. Past that, look at the files instead.
            for polling in (None, True):
                with suppress(OSError, RuntimeError):
                    for changes in watchfiles.watch(
                        folder,
                        watch_filter=matters,
                        debounce=200,
                        step=40,
                        stop_event=self._stop,
                        rust_timeout=40,
                        yield_on_timeout=True,
                        force_polling=polling,
                        recursive=deep,
                        ignore_permission_denied=True,
                    ):
                        ready.set()
                        self.revision += bool(changes)
                    return
        finally:
            ready.set()
