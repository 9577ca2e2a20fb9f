"""Saving an author's files, and saying why not."""

import os
from pathlib import Path

from petard.packs.paths import shown_path
from petard.writing import write_file


class Declined(Exception):
    """A command cannot do as it was asked. The text says why, and what to do instead."""


class Unwritable(Declined):
    def __init__(self, path: Path, error: OSError) -> None:
        super().__init__(f"Cannot write `{shown_path(path)}`: {error.strerror}. Pick another place.")
        self.error = error


def check_free(path: Path, replace: bool) -> None:
    """Declines a place at which saving would lose something."""
    if os.path.isdir(path):
        raise Declined(f"`{shown_path(path)}` is a folder. Give a file's name.")
    if not replace and os.path.lexists(path):
        raise Declined(f"`{shown_path(path)}` exists. Pick another name, or add --force to replace it.")


def save(
    path: Path, text: str, replace: bool = False, *, encoding: str = "utf-8", through_link: bool = False
) -> None:
    save_bytes(path, text.encode(encoding, errors="replace"), replace, through_link=through_link)


def save_bytes(path: Path, data: bytes, replace: bool = False, *, through_link: bool = False) -> None:
    check_free(path, replace)
    try:
        write_file(path, data, last_check=lambda: check_free(path, replace), through_link=through_link)
    except OSError as error:
        raise Unwritable(path, error) from None
