"""Finding packs and everything that they require."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from petard import limits
from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid, past_limit
from petard.names import key, suggest
from petard.packs.archive import is_archive
from petard.packs.files import is_pack, manifest_of, pack_files
from petard.packs.nodes import Mapping
from petard.packs.pack import Pack, read_pack
from petard.packs.text import read_source
from petard.packs.versions import check_version, split_range
from petard.packs.yaml_reader import read_documents
from petard.places import Source, Span
from petard.resources import shipped


class Request(NamedTuple):
    """A shipped pack's name or a path from `folder`, perhaps with a version range, and where it was asked for."""

    text: str
    folder: Path
    span: Span
    # Hears of each pack before it is read, those required included, and may raise `InvalidContent` to refuse it.
    permit: Callable[[Path, Span], None] | None = None


def shipped_packs() -> dict[str, Path]:
    return {path.name: path for path in sorted(shipped("content").iterdir()) if is_pack(path)}


def shipped_pack(name: str) -> Path | None:
    return next((path for found, path in shipped_packs().items() if key(found) == key(name)), None)


def default_game() -> str:
    """The game that commands assume when none is named."""
    return defaults().text("game")


def defaults() -> Mapping:
    (document,) = read_documents(read_source(shipped("content") / "defaults.yaml", Problems()), Problems())
    assert isinstance(document, Mapping)
    return document


def load_packs(requests: Iterable[Request], problems: Problems) -> list[Pack]:
    """The packs asked for and all that they require, each after its requirements.

    The order does not depend on the order of the requests. Raises if any pack is missing, since checking the
    others without it would only give echoes.
    """
    loader = _Loader(problems)
    loader.open_all(requests)
    for pack in sorted(loader.by_name.values(), key=lambda pack: key(pack.name)):
        loader.check_rings(pack, [])
    if loader.incomplete:
        raise InvalidContent(*problems.diagnostics)
    return sorted(loader.by_name.values(), key=lambda pack: (len(pack.sees), key(pack.name)))


class _Need(NamedTuple):
    request: Request
    by: Pack | None
    name: str
    versions: str
    # Where it is, if it was given as a path.
    path: Path | None


class _Loader:
    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._by_path: dict[str, Pack] = {}
        self._pending: list[_Need] = []
        self._asked_at: dict[tuple[Pack, Pack], Span] = {}
        self._ringless: set[Pack] = set()
        self.by_name: dict[str, Pack] = {}
        self.incomplete = False

    def open_all(self, requests: Iterable[Request]) -> None:
        """Paths go first, so that a name finds a pack that anyone gave by path, whatever the order."""
        self._pending += _needs(requests, None)
        while self._pending:
            need = min(self._pending, key=lambda one: (not one.path, bool(one.by), key(one.name)))
            self._pending.remove(need)
            try:
                pack = self._find(need)
            except InvalidContent as error:
                self._problems.add(*error.diagnostics)
                self.incomplete = True
                continue
            if need.by and pack not in need.by.requires:
                need.by.requires.append(pack)
                self._asked_at[need.by, pack] = need.request.span
            if need.versions:
                with self._problems.collecting():
                    check_version(pack, need.versions, need.request.span)

    def _find(self, need: _Need) -> Pack:
        if need.path:
            return self._open(need.path, need.request)
        known, shipped_path = self.by_name.get(key(need.name)), shipped_pack(need.name)
        if known and known is not need.by and (need.by or not shipped_path):
            return known
        return self._open(shipped_path or _neighbour(need), need.request)

    def _open(self, path: Path, request: Request) -> Pack:
        if request.permit:
            request.permit(path, request.span)
        real = os.path.realpath(path)
        if real not in self._by_path:
            pack = self._by_path[real] = read_pack(path, self._problems)
            if (first := self.by_name.setdefault(key(pack.name), pack)) is not pack:
                message, related = f"Two packs are called `{pack.name}`.", [("the other", first.span)]
                raise invalid(Code.DUPLICATE, pack.span, message, "Rename one, or load only one.", related)
            if max(len(self.by_name), len(pack.wanted)) > limits.PACKS:
                self._pending.clear()
                raise past_limit("packs loaded together", limits.PACKS, "Merge some.").at(pack.span)
            self._pending += _needs(
                (Request(one.text, path, one.span, request.permit) for one in pack.wanted), pack
            )
        return self._by_path[real]

    def check_rings(self, pack: Pack, chain: list[Pack]) -> None:
        if pack in self._ringless:
            return
        chain = [*chain, pack]
        for required in pack.requires:
            if required in chain:
                ring = " → ".join(member.name for member in [*chain[chain.index(required) :], required])
                message = f"These packs require each other: {ring}."
                hint = "Move what they share into a pack of its own."
                self._problems.error(Code.CYCLE, self._asked_at[pack, required], message, hint)
                self.incomplete = True
            else:
                self.check_rings(required, chain)
        self._ringless.add(pack)


def _needs(requests: Iterable[Request], by: Pack | None) -> list[_Need]:
    needs: list[_Need] = []
    for request in requests:
        name, versions = (
            (request.text, "") if _path(request.folder, request.text) else split_range(request.text)
        )
        if needs and not name:
            # YAML has split `[game >= 1, < 2]` at its comma.
            needs[-1] = needs[-1]._replace(versions=f"{needs[-1].versions}, {versions}".strip(", "))
        else:
            path = None if shipped_pack(name) else _path(request.folder, name)
            needs.append(_Need(request, by, name or request.text, versions, path))
    return needs


def _path(folder: Path, text: str) -> Path | None:
    path = Path(os.path.normpath(folder / text.replace("\\", "/")))
    if text and (is_archive(path) or is_pack(path)):
        return path
    return path.parent if text and manifest_of(path.parent) == path else None


def _neighbour(need: _Need) -> Path:
    """The pack of a name beside whoever asks: a scenario's file, or the pack that the asker is in."""
    folder = Path(os.path.abspath(need.request.folder))
    home = next(filter(is_pack, [folder, *folder.parents]), None)
    nearby = [*_packs_in(folder), *(_packs_in(home.parent) if home else ())]
    # Of two with one name, as when a pack lies beside its own zip, the folder is the one being worked on.
    nearby.sort(key=lambda pack: (is_archive(pack), pack != home))
    names = [(pack.stem if is_archive(pack) else pack.name, pack) for pack in nearby]
    permitted = [pack for pack in nearby if _is_permitted(pack, need.request)]
    names = [*((_declared_name(pack), pack) for pack in permitted), *names]
    for name, pack in names:
        if key(name) == key(need.name) and name:
            return pack
    known = [*shipped_packs(), *(name for name, pack in names if name and pack in permitted)]
    hint = suggest(need.name, known, "Or give the path of a zip, or of a folder with a pack.yaml.")
    raise invalid(Code.UNKNOWN_PACK, need.request.span, f"There is no pack `{need.name[:200]}`.", hint)


def _is_permitted(pack: Path, request: Request) -> bool:
    try:
        if request.permit:
            request.permit(pack, request.span)
    except InvalidContent:
        return False
    return True


def _packs_in(folder: Path) -> list[Path]:
    try:
        return [path for path in sorted(folder.iterdir()) if is_pack(path)]
    except (OSError, ValueError):
        return []


def _declared_name(pack: Path) -> str:
    try:
        if manifest := manifest_of(pack):
            return "" if manifest.is_symlink() else _setting(read_source(manifest, Problems()), "name")
        manifests = (file.source(Problems()) for file in pack_files(pack, Problems()) if file.is_manifest)
        return next((_setting(source, "name") for source in manifests), "")
    except InvalidContent:
        return ""


def _setting(source: Source, name: str) -> str:
    documents = read_documents(source, Problems())
    return documents[0].text(name) if documents and isinstance(documents[0], Mapping) else ""
