"""Which files belong to a pack."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from petard import limits
from petard.codes import Code
from petard.diagnostics import Problems, past_limit
from petard.packs.text import decode, read_bytes, shown_path
from petard.places import Source

DATA_SUFFIXES = (".yaml", ".yml", ".json")
_READ = (*DATA_SUFFIXES, ".rules")


class PackFile(NamedTuple):
    """A file of a pack: its path inside the pack, its path for messages, and its content."""

    inner: PurePosixPath
    path: Path
    data: bytes

    @property
    def suffix(self) -> str:
        return self.inner.suffix.lower()

    @property
    def is_manifest(self) -> bool:
        return _is_manifest(str(self.inner))

    @property
    def is_example(self) -> bool:
        return self.inner.parts[0].lower() == "examples"

    def source(self, problems: Problems) -> Source:
        return decode(shown_path(self.path), self.data, problems)


def is_pack(path: Path) -> bool:
    return manifest_of(path) is not None


def manifest_of(folder: Path) -> Path | None:
    try:
        return next((folder / name for name in sorted(os.listdir(folder)) if _is_manifest(name)), None)
    except (OSError, ValueError):
        return None


def is_litter(name: str) -> bool:
    """Whether a file or folder is something that systems, editors and tools leave about."""
    return name.startswith((".", "#", "~$")) or name == "__MACOSX" or name.lower().endswith(".schema.json")


def pack_files(root: Path, problems: Problems) -> list[PackFile]:
    found: list[PackFile] = []
    size, top = 0, Source(shown_path(root), "").top
    for path in _walk(root, problems):
        with problems.collecting():
            found.append(PackFile(PurePosixPath(path.relative_to(root).as_posix()), path, read_bytes(path)))
            size += len(found[-1].data)
        if len(found) > limits.PACK_FILES:
            raise past_limit("files in a pack", limits.PACK_FILES, "Split the pack.").at(top)
        if size > limits.PACK_BYTES:
            raise past_limit("bytes in a pack", limits.PACK_BYTES, "Split the pack.").at(top)
    return found


def _walk(root: Path, problems: Problems) -> Iterator[Path]:
    inside = root.resolve()
    for folder, folders, names in os.walk(root):
        here = Path(folder)
        folders[:] = sorted(name for name in folders if not is_litter(name) and not is_pack(here / name))
        wanted = sorted(name for name in names if not is_litter(name) and name.lower().endswith(_READ))
        for name in folders + wanted:
            if not Path(os.path.realpath(here / name)).is_relative_to(inside):
                top = Source(shown_path(here / name), "").top
                problems.error(
                    Code.OUTSIDE_PACK, top, "This link leads out of its pack.", "Copy the file in instead."
                )
            elif name in wanted:
                yield here / name


def _is_manifest(name: str) -> bool:
    return name.lower() in ("pack.yaml", "pack.yml", "pack.json")
