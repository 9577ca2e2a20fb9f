"""Writing files, so that nothing of an author's is lost."""

import os
from pathlib import Path

from petard.packs.paths import shown_path


class Declined(Exception):
    """A command cannot do as it was asked. The text says why, and what to do instead."""


def save(path: Path, text: str, replace: bool = False) -> None:
    """A file that is replaced stays whole until the new one is, and a link is never written through."""
    target = path.parent / f".{path.name}.{os.getpid()}.part" if replace else path
    try:
        if path.is_dir():
            raise Declined(f"`{shown_path(path)}` is a folder. Give a file's name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        if not replace and os.path.lexists(path):
            raise Declined(f"`{shown_path(path)}` exists. Pick another name, or add --force to replace it.")
        file = target.open("x", encoding="utf-8", errors="replace", newline="\n")
        try:
            with file:
                file.write(text)
            target.replace(path)
        except OSError:
            target.unlink()
            raise
    except OSError as error:
        raise Declined(f"Cannot write `{shown_path(path)}`: {error.strerror}. Pick another place.") from None
