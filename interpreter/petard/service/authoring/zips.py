"""A pack as a zip to download, and someone else's zip into a folder."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from petard.diagnostics import InvalidContent, Problems
from petard.packs.archive import members
from petard.project.saving import Declined, Unwritable
from petard.project.zipping import Tree, tree_of, uncut, zip_of
from petard.scaffold.new_pack import check_folder
from petard.writing import write_file, writing_folder

Members = Callable[[Path, Problems], Iterable[tuple[PurePosixPath, bytes | None]]]

_OF_A_PACK: Members = partial(members, with_documents=True)


def zipped_pack(pack: Path) -> bytes:
    """In a folder of its own name."""
    if pack.is_file():
        return pack.read_bytes()
    return zip_of({pack.name / inner: content for inner, content in tree_of(pack).items()})


def unzipped(data: bytes, wanted: Members = _OF_A_PACK) -> Tree:
    """Only files of the sorts that `tree_of` would take come out."""
    problems = Problems()
    try:
        with TemporaryDirectory() as scratch:
            write_file(archive := Path(scratch, "given.zip"), data)
            tree = {inner: content or b"" for inner, content in wanted(archive, problems)}
        problems.stop_on_errors()
    except InvalidContent as error:
        # Its place would be that of a copy which is gone.
        raise Declined(f"{error.diagnostics[0].message} {error.diagnostics[0].hint}") from None
    except OSError as error:
        raise Declined(f"Cannot unpack this zip: {error.strerror}. Make room, and try again.") from None
    return uncut(tree)


def write_tree(tree: Tree, folder: Path) -> None:
    """Into a new or empty folder."""
    check_folder(folder)
    try:
        with writing_folder(folder) as draft:
            for inner, content in tree.items():
                write_file(draft / inner, content)
    except OSError as error:
        raise Unwritable(folder, error) from None
