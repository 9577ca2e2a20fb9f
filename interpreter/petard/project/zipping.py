"""A pack's files as a zip, which has the same bytes whenever and wherever it is made from the same files."""

import os
import zipfile
from io import BytesIO
from pathlib import Path, PurePosixPath
from stat import S_IFREG

from petard.diagnostics import Problems
from petard.packs.archive import members
from petard.packs.files import contents_of
from petard.packs.layout import most_bytes
from petard.packs.text import read_bytes
from petard.project.saving import Declined

# Contents, by their places in a folder or a zip.
Tree = dict[PurePosixPath, bytes]

_UNIX = 3


def tree_of(pack: Path) -> Tree:
    """Its rules, entries, examples, maps and documents."""
    problems = Problems()
    if pack.is_file():
        tree = {inner: content or b"" for inner, content in members(pack, problems, with_documents=True)}
    else:
        files, unread = contents_of(pack, problems)
        # A link must not carry a file from elsewhere to whoever gets the zip.
        own = [one for one in unread if Path(os.path.realpath(pack / one)).is_relative_to(pack.resolve())]
        tree = {file.inner: file.data for file in files} | {one: read_bytes(pack / one) for one in own}
    problems.stop_on_errors()
    return uncut(tree)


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
