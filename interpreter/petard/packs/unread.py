"""Warnings of files that look meant for a pack, and that it does not read."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from petard.codes import Code
from petard.diagnostics import Problems
from petard.names import key
from petard.packs.layout import SHEET_SUFFIXES, WORKBOOK_SUFFIXES, is_map, is_read, kind_words
from petard.packs.pack import Pack
from petard.packs.paths import top_of

_FOR_PEOPLE = re.compile(r"read.?me|licen[cs]e|(?<![a-z])(notes?|docs?)(?![a-z])", re.IGNORECASE)
_OR_NOTES = "If it is only for people, move it to a folder called `notes`."


def warn_of_unread(pack: Pack, kinds: Iterable[str], problems: Problems) -> None:
    """`kinds` has the names of those that the pack can see."""
    if not pack.path:
        return
    by_key = {key(kind): kind for kind in kinds}
    for inner in (one for one in pack.unread if not is_map(one.name)):
        if cure := _cure_for_name(inner) or _cure_for_format(inner, pack, by_key):
            cause = f"ends in `{inner.suffix}`" if inner.suffix else "has no ending"
            message = f"This file is not read, because its name {cause}."
            problems.warn(Code.IGNORED_FILE, top_of(pack.path / inner), message, cure)
    for file in (file for file in pack.files if file.is_example):
        if file.suffix == ".rules" or (file.suffix in SHEET_SUFFIXES and _kind_of(file.inner, by_key)):
            message = "This file is not read, because `examples` is only for scenarios."
            problems.warn(Code.IGNORED_FILE, top_of(file.path), message, "Move it out of `examples`.")


def _cure_for_name(inner: PurePosixPath) -> str | None:
    """For a slip in the ending, or a second ending: Notepad adds `.txt` to a name, and Windows then hides it."""
    meant = f"{inner.stem}.rules" if inner.suffix.lower() == ".rule" else inner.stem
    return f"Save it as plain text called `{meant}`." if is_read(meant) else None


def _cure_for_format(inner: PurePosixPath, pack: Pack, kinds: dict[str, str]) -> str | None:
    """For a workbook, or a document named after a kind, unless a file that is read may have been made from it."""
    if _FOR_PEOPLE.search(str(inner)) or any(key(file.inner.stem) == key(inner.stem) for file in pack.files):
        return None
    kind = _kind_of(inner, kinds)
    sheets = [file.inner for file in pack.files if file.suffix in SHEET_SUFFIXES]
    if any(not kind or _kind_of(sheet, kinds) == kind for sheet in sheets):
        return None
    if inner.suffix.lower() in WORKBOOK_SUFFIXES:
        name = f"called `{kind}.csv`" if kind else "named after the kind of its entries"
        return f"Import it, or use Save As to make a CSV file {name}. {_OR_NOTES}"
    if kind:
        return f"Import a table, or save it as plain text called `{kind}.csv`, or YAML as `{kind}.yaml`. {_OR_NOTES}"
    return None


def _kind_of(inner: PurePosixPath, kinds: dict[str, str]) -> str | None:
    return next((kinds[key(word)] for word in kind_words(inner.stem) if key(word) in kinds), None)
