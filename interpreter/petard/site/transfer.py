"""A visitor's work out of the browser and into it, as ordinary scenario files and zips. A link holds such a zip.

Whatever comes in gets a place of its own, so it replaces nothing. Packs keep their places beside one another, so
the paths between them hold.
"""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath

from petard import limits
from petard.diagnostics import InvalidContent, Problems
from petard.packs.archive import all_members
from petard.packs.files import is_pack
from petard.packs.layout import DATA_SUFFIXES, is_manifest_name, is_map
from petard.packs.loader import Request, load_packs, shipped_pack
from petard.packs.text import decode
from petard.places import whole
from petard.project.saving import Declined
from petard.project.targets import find_targets, has_scenario_keys
from petard.project.zipping import Tree, tree_of, zip_of
from petard.service.authoring.files import from_base64
from petard.service.authoring.zips import unzipped, write_tree
from petard.service.documents import Data, as_text, map_file_of, with_map_file
from petard.service.request_data import RequestData
from petard.service.workspace import file_id, is_installed, pack_id, real
from petard.writing import write_file

_TOO_LONG = (
    f"A link may hold at most {limits.LINK_BYTES:,} bytes of files, and this has more. "
    "Send the encounter as a file instead."
)


class Transfer:
    """`home` is the visitor's folder, and `added` names the site's packs that Petard itself does not ship."""

    def __init__(self, home: Path, added: Sequence[str]) -> None:
        self._home, self._added = home, added

    def exported(self, given: RequestData) -> Data:
        """`files` go as they are, `scenarios` with the packs that they need, and `texts` as notes."""
        is_link, tree = bool(given.get("link", bool)), Tree()
        for name in given.get("files", list) or []:
            tree |= _files_under(self._home / str(name), self._home)
        scenarios = [RequestData({"scenario": one}).scenario for one in given.get("scenarios", list) or []]
        for pack in {pack for scenario in scenarios for pack in self._packs_of(scenario)}:
            tree |= self._carried(pack, is_link)
        for scenario in scenarios:
            scenario = self._with_its_map(scenario, tree)
            place = _free(tree, _stem(str(scenario.get("title") or "")), ".yaml")
            tree[place] = as_text(self._portable(scenario)).encode()
        for name, text in (given.get("texts", dict) or {}).items():
            tree[_free(tree, f"unsaved-{_stem(name)}", ".txt")] = str(text).encode()
        if is_link and sum(map(len, tree.values())) > limits.LINK_BYTES:
            raise Declined(_TOO_LONG)
        if len(tree) == 1 and not is_link and not (only := next(iter(tree))).parent.parts:
            return {"name": only.name, "data": b64encode(tree[only]).decode()}
        name = f"{_stem(given.get('name', str) or '')}.zip"
        return {"name": name, "data": b64encode(zip_of(tree)).decode()}

    def _packs_of(self, scenario: Data) -> set[Path]:
        """With all that they require. Of one that cannot be loaded, only its own folder."""
        names = _pack_names(scenario)
        found = {real(self._home / name) for name in names if not shipped_pack(name)}
        with suppress(InvalidContent):
            requests = [Request(name, self._home, whole("<pack>", name)) for name in names]
            found |= {real(pack.path) for pack in load_packs(requests, Problems()) if pack.path}
        return set(filter(is_pack, found))

    def _carried(self, pack: Path, is_link: bool) -> Tree:
        """A link leads to this same site, so it needs none of the site's own packs."""
        if pack.is_relative_to(self._home):
            folder = PurePosixPath(pack.relative_to(self._home).as_posix())
        elif is_installed(pack) and pack.name in self._added and not is_link:
            folder = PurePosixPath(pack.name)
        else:
            return {}
        return {folder / inner: content for inner, content in tree_of(pack).items()}

    def _with_its_map(self, scenario: Data, tree: Tree) -> Data:
        """Puts in the map that it imports, unless that is there already with a pack."""
        path = real(self._home / file) if (file := map_file_of(scenario)) else None
        if not path or not is_map(path.name) or not path.is_file():
            return scenario
        content = path.read_bytes()
        place = next((one for one in tree if tree[one] == content), None)
        place = place or _free(tree, f"maps/{_stem(path.stem)}", path.suffix.lower())
        tree[place] = content
        return with_map_file(scenario, f"./{place}")

    def _portable(self, scenario: Data) -> Data:
        inside = f"{self._home.as_posix()}/"
        names = [
            f"./{one.removeprefix(inside)}" if one.startswith(inside) else one
            for one in _pack_names(scenario)
        ]
        return scenario | {"packs": names}

    def imported(self, given: RequestData) -> Data:
        """Gives its `place`, and the `scenario` or else the `pack` to show, if it has just one."""
        name, data = PurePosixPath(given.need("name", str)), from_base64(given.need("data", str))
        if name.suffix.lower() == ".zip":
            stem, tree = _unwrapped(name.stem, unzipped(data, all_members))
        else:
            stem, tree = name.stem, {PurePosixPath(name.name): data} if _is_scenario(name, data) else {}
        scenarios = [
            one for one, content in tree.items() if not one.parent.parts and _is_scenario(one, content)
        ]
        if given.get("link", bool):
            _check_link(tree, scenarios)
            stem = scenarios[0].stem
        if len(tree) == 1 and scenarios:
            place = self._put_file(scenarios[0], tree[scenarios[0]])
        elif any(is_manifest_name(one.name) or _is_scenario(one, tree[one]) for one in tree):
            place = self._put_folder(stem, tree)
        else:
            raise Declined(
                f"There is no scenario or pack in `{name.name}`. "
                "Choose a scenario's .yaml file, or a zip of a pack's whole folder."
            )
        packs, files = find_targets([str(place)], Problems())
        return {
            "place": place.name,
            "scenario": file_id(files[0]) if len(files) == 1 else None,
            "pack": pack_id(packs[0]) if len(packs) == 1 and not files else None,
        }

    def _put_file(self, name: PurePosixPath, content: bytes) -> Path:
        path = self._place(
            name.stem, name.suffix.lower(), lambda one: one.is_file() and one.read_bytes() == content
        )
        write_file(path, content)
        return path

    def _put_folder(self, stem: str, tree: Tree) -> Path:
        folder = self._place(stem, "", lambda one: one.is_dir() and _files_under(one, one) == tree)
        if not folder.exists():
            write_tree(tree, folder)
        return folder

    def _place(self, stem: str, suffix: str, is_same: Callable[[Path], bool]) -> Path:
        """One that is free, or that has the very same already."""
        places = (self._home / f"{one}{suffix}" for one in _numbered(_stem(stem)))
        return next(
            one for one in places if not shipped_pack(one.name) and (not one.exists() or is_same(one))
        )


def _check_link(tree: Tree, scenarios: list[PurePosixPath]) -> None:
    """A link's packs stay inside its folder, where no pack of the visitor's could come to require one by name."""
    if len(scenarios) != 1 or any(is_manifest_name(str(place)) for place in tree):
        raise Declined("This link does not hold one encounter. Ask for it to be shared again.")
    if sum(map(len, tree.values())) > limits.LINK_BYTES:
        raise Declined(_TOO_LONG)


def _pack_names(scenario: Data) -> list[str]:
    names = scenario.get("packs") or []
    return list(map(str, names if isinstance(names, list) else [names]))


def _files_under(path: Path, top: Path) -> Tree:
    inside = (one for one in [path, *path.rglob("*")] if one.is_file() and real(one).is_relative_to(top))
    return {PurePosixPath(real(one).relative_to(top).as_posix()): one.read_bytes() for one in inside}


def _unwrapped(stem: str, tree: Tree) -> tuple[str, Tree]:
    """A zip of a folder stands for what is in that folder."""
    tops = {place.parts[0] for place in tree}
    if len(tops) != 1 or not all(place.parent.parts for place in tree):
        return stem, tree
    (top,) = tops
    return _unwrapped(top, {place.relative_to(top): content for place, content in tree.items()})


def _is_scenario(place: PurePosixPath, content: bytes) -> bool:
    if place.suffix.lower() not in DATA_SUFFIXES or is_manifest_name(place.name):
        return False
    return has_scenario_keys(decode(place.name, content, Problems()).text)


def _stem(title: str) -> str:
    """A name that any system takes, and that no file turns its folder into a pack with."""
    stem = re.sub(r"[\W_]+", "-", title.lower())[:60].strip("-")
    return "encounter" if stem in ("", "pack") else stem


def _numbered(stem: str) -> Iterator[str]:
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))


def _free(tree: Tree, stem: str, suffix: str) -> PurePosixPath:
    return next(place for one in _numbered(stem) if (place := PurePosixPath(one + suffix)) not in tree)
