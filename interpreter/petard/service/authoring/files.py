"""Listing, reading and writing a pack's files."""

import os
from base64 import b64decode, b64encode
from pathlib import Path
from typing import NamedTuple

from petard import limits
from petard.diagnostics import Problems
from petard.packs.files import contents_of
from petard.packs.rewriting import rewritten
from petard.packs.text import decode, read_bytes, shown_path
from petard.project.saving import Declined, Unwritable
from petard.service.documents import Data
from petard.service.request_data import BadRequest, RequestData
from petard.service.scenario_files import version_of
from petard.service.workspace import Workspace, is_plain_text
from petard.writing import write_file


class Rewrite(NamedTuple):
    """A file's bytes, which are None where there is no file."""

    path: Path
    before: bytes | None
    after: bytes | None


def listing_json(pack: Path) -> list[Data]:
    files, unread = contents_of(pack, Problems())
    inner = [*(file.inner for file in files), *(one for one in unread if is_plain_text(one.name))]
    in_order = sorted(inner, key=lambda one: (len(one.parts) > 1, one))
    return [{"file": (pack / one).as_posix(), "name": str(one)} for one in in_order]


def read_json(path: Path) -> Data:
    data = read_bytes(path)
    return {"text": decode(shown_path(path), data, Problems()).text, "version": version_of(data)}


def planned(workspace: Workspace, given: RequestData) -> Rewrite:
    return planned_at(workspace.writable_in_pack(given.need("file", str)), given)


def planned_at(path: Path, given: RequestData) -> Rewrite:
    """Declines unless the file is still the version that the change was made to."""
    before = _content(path)
    if given.get("version", str) != _version(before):
        raise _changed_outside(path, is_new=given.get("version", str) is None)
    if (text := given.get("text", str)) is not None:
        after: bytes | None = rewritten(before or b"", text)
    else:
        after = None if (data := given.get("data", str)) is None else from_base64(data)
    if max(len(before or b""), len(after or b"")) > limits.FILE_BYTES:
        raise Declined(f"A file may have at most {limits.FILE_BYTES:,} bytes. Split `{path.name}`.")
    return Rewrite(path, before, after)


def carry_out(rewrites: list[Rewrite]) -> list[Data]:
    """All or none. Gives what to send to undo them."""
    if len({one.path for one in rewrites}) < len(rewrites):
        raise BadRequest("`files` has a file twice.")
    done: list[Rewrite] = []
    try:
        for one in rewrites:
            _replace(*one)
            done.append(one)
    except Declined:
        for path, before, after in done:
            _replace(path, after, before)
        raise
    return [
        {
            "file": path.as_posix(),
            "version": _version(after),
            "data": None if before is None else b64encode(before).decode(),
        }
        for path, before, after in rewrites
    ]


def from_base64(text: str) -> bytes:
    try:
        return b64decode(text, validate=True)
    except ValueError:
        raise BadRequest("`data` should be base64.") from None


def _replace(path: Path, before: bytes | None, after: bytes | None) -> None:
    def check_unchanged() -> None:
        if _content(path) != before:
            raise _changed_outside(path, is_new=before is None)

    try:
        if after is None:
            check_unchanged()
            path.unlink(missing_ok=True)
        else:
            write_file(path, after, last_check=check_unchanged)
    except OSError as error:
        raise Unwritable(path, error) from None


def _content(path: Path) -> bytes | None:
    return read_bytes(path) if os.path.lexists(path) else None


def _version(data: bytes | None) -> str | None:
    return None if data is None else version_of(data)


def _changed_outside(path: Path, is_new: bool) -> Declined:
    if is_new:
        return Declined(f"There is already a file `{shown_path(path)}`. Pick another name.")
    return Declined(f"`{shown_path(path)}` has been changed outside the page, so nothing was written.")
