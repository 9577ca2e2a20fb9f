"""Packs as zip files. Reading one unpacks nothing to disk.

A member's path is the zip's own path and then its place in the pack, as if the zip were the pack's folder. So
`..` in an example or a requirement means the same before and after zipping.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from stat import S_ISLNK
from typing import TYPE_CHECKING, NamedTuple

from petard import limits
from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid, past_limit
from petard.packs.layout import (
    check_totals,
    is_document,
    is_litter,
    is_manifest_name,
    is_map,
    is_read,
    is_template,
    most_bytes,
)
from petard.packs.paths import top_of

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

_ESCAPING = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_UTF8_FLAG, _ENCRYPTED_FLAG = 0x800, 0x1
_STORED, _DEFLATED = 0, 8
_ENTRY_MARK = b"PK\x01\x02"


class _Part(NamedTuple):
    """What is wanted of a zip. `nested` has other packs' folders, which are not; `also` is a document to read."""

    root: PurePosixPath
    nested: set[PurePosixPath]
    with_documents: bool
    also: PurePosixPath | None = None

    def holds(self, place: PurePosixPath) -> bool:
        return (
            place.is_relative_to(self.root)
            and not any(map(is_litter, place.parts))
            and self.nested.isdisjoint(place.parents)
            and (is_read(place.name) or is_document(place.name) or self._is_wanted_template(place))
        )

    def _is_wanted_template(self, place: PurePosixPath) -> bool:
        return self.with_documents and is_template(place.relative_to(self.root))

    def has_content(self, inner: PurePosixPath) -> bool:
        return is_read(inner.name) or self.with_documents or inner == self.also


def is_archive(path: Path) -> bool:
    try:
        return path.suffix.lower() == ".zip" and path.is_file()
    except (OSError, ValueError):
        return False


def holds_pack(path: Path) -> bool:
    try:
        with _opened(path) as archive:
            return _root(archive) is not None
    except InvalidContent:
        return False


def members(
    path: Path, problems: Problems, with_documents: bool = False, also: PurePosixPath | None = None
) -> Iterator[tuple[PurePosixPath, bytes | None]]:
    """The pack's files, each with its place in the pack. A document that is not read has no content, unless asked."""
    with _opened(path) as archive:
        if (root := _root(archive)) is None:
            hint = "Zip one pack's folder, with its pack.yaml at the top."
            raise invalid(Code.MISSING, top_of(path), "This zip does not hold one pack.", hint)
        places = (PurePosixPath(_name(info)) for info in archive.infolist())
        nested = {place.parent for place in places if is_manifest_name(place.name)} - {root}
        yield from _contents(path, archive, problems, _Part(root, nested, with_documents, also))


def all_members(path: Path, problems: Problems) -> Iterator[tuple[PurePosixPath, bytes | None]]:
    """The same for any zip of packs and scenarios, with its documents, and with one pack's limits for it all."""
    with _opened(path) as archive:
        yield from _contents(path, archive, problems, _Part(PurePosixPath(), set(), with_documents=True))


def _contents(
    path: Path, archive: "ZipFile", problems: Problems, part: _Part
) -> Iterator[tuple[PurePosixPath, bytes | None]]:
    wanted = sorted(_wanted(path, archive, problems, part), key=lambda pair: pair[0])
    yield from ((inner, None) for inner, _ in wanted if not part.has_content(inner))
    size = of_maps = 0
    for count, (inner, info) in enumerate((pair for pair in wanted if part.has_content(pair[0])), 1):
        # The stated size may be false, so only what comes out counts.
        with archive.open(info) as member:
            data = member.read(most_bytes(inner.name) + 1)
        if not is_map(inner.name):
            size += len(data)
        elif (of_maps := of_maps + len(data)) > limits.ZIP_BYTES:
            raise past_limit("bytes in a zip's maps", limits.ZIP_BYTES, "Split the pack.").at(top_of(path))
        check_totals(path, count, size)
        yield inner, data


def zipped(path: Path) -> bytes | None:
    """The content of a path that leads into a zip, such as `pack.zip/examples/first.yaml`."""
    for archive in filter(is_archive, path.parents):
        inner = PurePosixPath(path.relative_to(archive).as_posix())
        return dict(members(archive, Problems(), also=inner if is_map(inner.name) else None)).get(inner)
    return None


def _wanted(
    path: Path, archive: "ZipFile", problems: Problems, part: _Part
) -> Iterator[tuple[PurePosixPath, "ZipInfo"]]:
    root, named = part.root, [(_name(info), info) for info in archive.infolist()]
    if any(name.count("/") > limits.NESTING for name, _ in named):
        raise past_limit("levels of nesting", limits.NESTING, "Use fewer folders.").at(top_of(path))
    seen = set()
    for name, info in named:
        place = PurePosixPath(name)
        if _ESCAPING.search(name) or S_ISLNK(info.external_attr >> 16):
            message = f"The entry `{name[:100]}` is a link, or leads out of the zip."
            problems.error(Code.OUTSIDE_PACK, top_of(path), message, "Zip the pack again, from plain files.")
        elif name.endswith("/") or not part.holds(place):
            continue
        elif not part.has_content(place.relative_to(root)):
            yield place.relative_to(root), info
        elif place in seen:
            problems.error(Code.DUPLICATE, top_of(path), f"`{name}` is in this zip twice.", "Zip it again.")
        elif info.flag_bits & _ENCRYPTED_FLAG or info.compress_type not in (_STORED, _DEFLATED):
            # Python unpacks the rarer methods with no bound on memory.
            message = "This zip has a password, or an unusual compression."
            raise invalid(Code.UNREADABLE, top_of(path), message, "Zip it again with the ordinary settings.")
        else:
            seen.add(place)
            yield place.relative_to(root), info


def _root(archive: "ZipFile") -> PurePosixPath | None:
    """The folder of the manifest: the zip's top, or the only folder there that has one."""
    names = map(_name, archive.infolist())
    places = [PurePosixPath(name) for name in names if name.count("/") <= 2 and not _ESCAPING.search(name)]
    folders = {
        place.parent
        for place in places
        if is_manifest_name(place.name) and len(place.parts) <= 2 and not is_litter(place.parts[0])
    }
    if PurePosixPath() in folders:
        return PurePosixPath()
    return folders.pop() if len(folders) == 1 else None


def _name(info: "ZipInfo") -> str:
    """Windows tools write backslashes, and macOS writes UTF-8 without saying so."""
    name = info.filename.replace("\\", "/")
    try:
        return name if info.flag_bits & _UTF8_FLAG else name.encode("cp437").decode()
    except UnicodeError:
        return name


@contextmanager
def _opened(path: Path) -> Iterator["ZipFile"]:
    import io
    import zipfile
    import zlib

    hint = "Leave out pictures, and whatever else is not rules, entries or maps."
    try:
        with path.open("rb") as file:
            data = file.read(limits.ZIP_BYTES + 1)
        if len(data) > limits.ZIP_BYTES:
            raise past_limit("bytes in a zip file", limits.ZIP_BYTES, hint).at(top_of(path))
        # Counted before opening, which builds an object for every entry.
        if data.count(_ENTRY_MARK) > limits.ZIP_ENTRIES:
            raise past_limit("entries in a zip file", limits.ZIP_ENTRIES, hint).at(top_of(path))
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield archive
    except (OSError, EOFError, ValueError, OverflowError, RuntimeError, zipfile.BadZipFile, zlib.error):
        message = "This is not a zip file, or it is damaged."
        raise invalid(Code.UNREADABLE, top_of(path), message, "Download it or zip it again.") from None
