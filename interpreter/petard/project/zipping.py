"""A pack's files as a zip, which has the same bytes whenever and wherever it is made from the same files."""

import os
import zipfile
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path, PurePosixPath
from stat import S_IFREG

from petard.diagnostics import Problems
from petard.packs.archive import members
from petard.packs.files import contents_of
from petard.packs.layout import is_read, is_template, most_bytes
from petard.packs.text import read_bytes
from petard.project.saving import Declined

# Contents, by their places in a folder or a zip.
Tree = dict[PurePosixPath, bytes]

_UNIX = 3


def tree_of(pack: Path, takes: Callable[[PurePosixPath], bool] = lambda _: True) -> Tree:
    """Its rules, entries and examples; and those of its maps, documents and templates that it `takes`."""
    problems = Problems()
    if pack.is_file():
        tree = {inner: content or b"" for inner, content in members(pack, problems, with_documents=True)}
    else:
        files, unread = contents_of(pack, problems)
        tree = {file.inner: file.data for file in files} | _own_files(pack, filter(takes, unread))
        tree |= templates_of(pack)
    problems.stop_on_errors()
    return uncut({inner: content for inner, content in tree.items() if is_read(inner.name) or takes(inner)})


def templates_of(pack: Path) -> Tree:
    """Its `starter/**/*.template`, from a folder or a zip."""
    if pack.is_dir():
        places = (PurePosixPath(file.relative_to(pack).as_posix()) for file in pack.glob("starter/**/*"))
        return _own_files(pack, sorted(filter(is_template, places)))
    found = members(pack, Problems(), with_documents=True)
    return {inner: content or b"" for inner, content in found if is_template(inner)}


def _own_files(pack: Path, places: Iterable[PurePosixPath]) -> Tree:
    """A link must not carry a file from elsewhere into a zip, or into a new pack."""
    own = (one for one in places if Path(os.path.realpath(pack / one)).is_relative_to(pack.resolve()))
    return {one: read_bytes(pack / one) for one in own if (pack / one).is_file()}


def uncut(tree: Tree) -> Tree:
    """Reading cuts a file off just past the limit."""
    for place, content in tree.items():
        if len(content) > (most := most_bytes(place.name)):
            raise Declined(f"`{place.name}` has more than {most:,} bytes. Take it out of the pack.")
    return tree


def zip_of(tree: Tree) -> bytes:
    """In order of name, and with nothing of the files' dates, owners or permissions."""
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for place, content in sorted(tree.items()):
            member = zipfile.ZipInfo(str(place))
            member.create_system, member.external_attr = _UNIX, (S_IFREG | 0o644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
