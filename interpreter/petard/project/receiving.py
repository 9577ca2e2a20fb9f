"""A zip, checked and tested as whoever gets it will have it: beside the packs that it needs, and nothing else."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, Problems, invalid
from petard.loading.shelf import GuardedShelf
from petard.packs.layout import is_map
from petard.packs.loader import shipped_packs
from petard.packs.pack import Pack
from petard.packs.paths import shown_path
from petard.packs.text import read_bytes
from petard.places import Source, Span
from petard.project.saving import save_bytes
from petard.project.targets import Targets, all_documents
from petard.project.testing import judge

# A receiver may rename the zip, so nothing may depend on what it is called.
_ZIP = "the bundle as it was received.zip"


def check_as_received(pack: Pack, data: bytes, needs: Sequence[Pack]) -> None:
    """For a pack that passes where it lies. Raises `InvalidContent`, with places in the author's own files."""
    assert pack.path
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        copies = {folder / _ZIP: pack.path}
        save_bytes(folder / _ZIP, data)
        for need in needs:
            assert need.path
            copy = folder / Path(os.path.abspath(need.path)).name
            copies[copy] = need.path
            _copy(need, need.path, copy)
        if failures := list(_failures(folder)):
            raise InvalidContent(*dict.fromkeys(_for_author(one, pack, copies) for one in failures))


def _copy(pack: Pack, path: Path, copy: Path) -> None:
    if path.is_file():
        save_bytes(copy, path.read_bytes(), replace=True)
        return
    maps = {inner: read_bytes(path / inner) for inner in pack.unread if is_map(inner.name)}
    for inner, data in ({file.inner: file.data for file in pack.files} | maps).items():
        save_bytes(copy / inner, data, replace=True)


def _failures(folder: Path) -> Iterator[Diagnostic]:
    problems, shelf = Problems(), GuardedShelf(partial(_permit, folder))
    examples = all_documents(Targets([folder / _ZIP], []), shelf, problems)
    yield from (one for one in problems.diagnostics if one.severity == "error")
    for example in examples:
        yield from judge(example, shelf).failures


def _permit(folder: Path, path: Path, span: Span) -> None:
    """Refuses a path out of `folder`, which on this machine might still lead somewhere."""
    is_shipped_name = path in shipped_packs().values() and not PurePath(span.text.strip("\"'")).parent.parts
    if not is_shipped_name and not path.is_relative_to(folder):
        code = Code.OUTSIDE_PACK if is_map(path.name) else Code.UNKNOWN_PACK
        raise invalid(code, span, "This path leads out of the pack.", "")


def _for_author(found: Diagnostic, pack: Pack, copies: dict[Path, Path]) -> Diagnostic:
    if found.code is Code.UNKNOWN_PACK:
        hint = (
            f"Ask for each pack by its name. Any but `{pack.name}` itself must lie beside this pack's folder, "
            "and be listed under `requires`."
        )
    else:
        hint = "Put each file that it needs in the pack's own folder, and give the path to it from this file."
    return replace(
        found,
        message=f"This would fail for whoever gets the zip. {found.message}",
        span=_original(found.span, copies),
        hint=hint,
        related=tuple((label, _original(span, copies)) for label, span in found.related),
        cures=(),
    )


def _original(span: Span, copies: dict[Path, Path]) -> Span:
    file = Path(os.path.abspath(span.file))
    for copy, path in copies.items():
        if file.is_relative_to(copy):
            return span._replace(source=Source(shown_path(path / file.relative_to(copy)), span.source.text))
    return span
