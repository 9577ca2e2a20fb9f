"""`bundle`: a pack that has been checked and tested, as a zip to hand to someone."""

import os
from operator import attrgetter
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from petard import limits
from petard.diagnostics import Problems, past_limit
from petard.loading.shelf import Shelf
from petard.packs.layout import is_clutter, is_for_sharing, is_litter
from petard.packs.loader import shipped_packs
from petard.packs.pack import Pack
from petard.packs.paths import top_of
from petard.project.receiving import check_as_received
from petard.project.saving import Declined
from petard.project.targets import examples_of, find_targets, load_pack
from petard.project.testing import Verdict, judge
from petard.project.zipping import Tree, tree_of, zip_of


class Bundle(NamedTuple):
    """`needs` names the packs that it requires and that Petard does not ship."""

    pack: Pack
    verdicts: list[Verdict]
    files: list[str]
    left_out: list[str]
    needs: list[str]
    data: bytes


def bundle(place: str, problems: Problems) -> Bundle:
    """Raises `InvalidContent` if the pack is invalid, or would fail only as a zip. Its warnings go to `problems`."""
    targets, shelf = find_targets([place], problems), Shelf()
    problems.stop_on_errors()
    if len(targets.packs) != 1 or targets.files:
        raise Declined(f"`{place}` is not one pack. Name a folder that has a pack.yaml in it.")
    (path,) = targets.packs
    pack = load_pack(path, shelf, problems)
    examples = examples_of(pack, problems)
    problems.stop_on_errors()
    tree = tree_of(path, is_for_sharing)
    # The pack's own name, and not its folder's, so that a copy of the folder gives the same bytes.
    data = zip_of({PurePosixPath(file_name(pack.name)) / inner: content for inner, content in tree.items()})
    if len(data) > limits.ZIP_BYTES:
        raise past_limit("bytes in a zip file", limits.ZIP_BYTES, "Leave out some maps.").at(top_of(path))
    shipped = shipped_packs().values()
    others = (one for one in pack.sees if one.path and one is not pack and one.path not in shipped)
    needs = sorted(others, key=attrgetter("name"))
    verdicts = [judge(example, shelf) for example in examples]
    if not any(one.failures for one in verdicts):
        check_as_received(pack, data, needs)
    names = [one.name for one in needs]
    return Bundle(pack, verdicts, sorted(map(str, tree)), _left_out(path, tree), names, data)


def file_name(text: str) -> str:
    """One that every system allows, and that is not hidden."""
    return "".join(one if one.isalnum() or one in "._" else "-" for one in text).strip(".-") or "pack"


def _left_out(path: Path, tree: Tree) -> list[str]:
    """What the author may have meant to send, such as a picture. Litter goes without saying."""
    found = []
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if not is_litter(name)]
        here = PurePosixPath(Path(folder).relative_to(path).as_posix())
        places = (here / name for name in names if not is_litter(name))
        found += [str(place) for place in places if place not in tree and not is_clutter(place)]
    return sorted(found)
