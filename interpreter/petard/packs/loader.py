"""Finding packs and everything that they require."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from petard import limits
from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid, past_limit
from petard.names import key, suggest
from petard.packs.files import is_pack, manifest_of
from petard.packs.nodes import Mapping
from petard.packs.pack import Pack, read_pack
from petard.packs.text import read_source
from petard.packs.yaml_reader import read_documents
from petard.places import Span
from petard.resources import shipped


class Request(NamedTuple):
    """A shipped pack's name or a path from `folder`, and where it was asked for."""

    text: str
    folder: Path
    span: Span


def shipped_packs() -> dict[str, Path]:
    return {path.name: path for path in sorted(shipped("content").iterdir()) if is_pack(path)}


def shipped_pack(name: str) -> Path | None:
    return next((path for found, path in shipped_packs().items() if key(found) == key(name)), None)


def default_game() -> str:
    """The game that commands assume when none is named."""
    return _setting(shipped("content") / "defaults.yaml", "game")


def load_packs(requests: Iterable[Request], problems: Problems) -> list[Pack]:
    """The packs asked for and all that they require, each after its requirements.

    The order does not depend on the order of the requests. Raises if any pack is missing, since checking the
    others without it would only give echoes.
    """
    loader = _Loader(problems)
    for request in requests:
        loader.attempt(request, None)
    for pack in list(loader.by_name.values()):
        loader.link(pack, [])
    if loader.incomplete:
        raise InvalidContent(*problems.diagnostics)
    return sorted(loader.by_name.values(), key=lambda pack: (len(pack.sees), key(pack.name)))


class _Loader:
    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._by_path: dict[str, Pack] = {}
        self._linked: set[Pack] = set()
        self.by_name: dict[str, Pack] = {}
        self.incomplete = False

    def attempt(self, request: Request, needed_by: Pack | None) -> Pack | None:
        with self._problems.collecting():
            known = self.by_name.get(key(request.text)) if needed_by else None
            return known or self._open(_locate(request, beside=needed_by is not None))
        self.incomplete = True
        return None

    def _open(self, path: Path) -> Pack:
        real = os.path.realpath(path)
        if real not in self._by_path:
            pack = self._by_path[real] = read_pack(path, self._problems)
            if (first := self.by_name.setdefault(key(pack.name), pack)) is not pack:
                message, related = f"Two packs are called `{pack.name}`.", [("the other", first.span)]
                raise invalid(Code.DUPLICATE, pack.span, message, "Rename one, or load only one.", related)
        return self._by_path[real]

    def link(self, pack: Pack, chain: list[Pack]) -> None:
        if pack in self._linked:
            return
        if len(chain) > limits.NESTING:
            raise past_limit("packs requiring one another", limits.NESTING, "Merge some.").at(pack.span)
        self._linked.add(pack)
        chain = [*chain, pack]
        for wanted in pack.wanted:
            required = self.attempt(Request(wanted.text, pack.path or Path(), wanted.span), pack)
            if required in chain:
                ring = " → ".join(member.name for member in [*chain[chain.index(required) :], required])
                hint = "Move what they share into a pack of its own."
                self._problems.error(
                    Code.CYCLE, wanted.span, f"These packs require each other: {ring}.", hint
                )
                self.incomplete = True
            elif required:
                pack.requires.append(required)
                self.link(required, chain)


def _locate(request: Request, beside: bool) -> Path:
    if found := shipped_pack(request.text):
        return found
    path = Path(os.path.normpath(request.folder / request.text.replace("\\", "/")))
    if is_pack(path):
        return path
    if manifest_of(path.parent) == path:
        return path.parent
    around = Path(os.path.abspath(request.folder)).parent if beside else request.folder
    neighbours = {name: pack for pack in _packs_in(around) for name in (_declared_name(pack), pack.name)}
    for name, pack in neighbours.items():
        if key(name) == key(request.text):
            return pack
    hint = suggest(
        request.text, [*shipped_packs(), *neighbours], "Or give the path of a folder with a pack.yaml."
    )
    raise invalid(Code.UNKNOWN_PACK, request.span, f"There is no pack `{request.text}`.", hint)


def _packs_in(folder: Path) -> list[Path]:
    try:
        return [path for path in sorted(folder.iterdir()) if is_pack(path)]
    except OSError:
        return []


def _declared_name(pack: Path) -> str:
    try:
        return _setting(manifest_of(pack) or pack, "name") or pack.name
    except InvalidContent:
        return pack.name


def _setting(path: Path, name: str) -> str:
    documents = read_documents(read_source(path, Problems()), Problems())
    return documents[0].text(name) if documents and isinstance(documents[0], Mapping) else ""
