"""The route `together`: a pack, checked with the workspace's other packs for its game."""

from pathlib import Path

from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, Problems
from petard.names import key
from petard.packs.loader import load_packs
from petard.packs.pack import Pack
from petard.packs.paths import shown_path
from petard.project.targets import pack_request
from petard.project.together.checking import check_together
from petard.service.authoring.handlers import Authoring
from petard.service.documents import Data
from petard.service.request_data import RequestData
from petard.service.views import diagnostics_json
from petard.service.workspace import is_installed, pack_id

_BETWEEN_PACKS = (Code.CLASH, Code.PATCH_CLASH, Code.AMBIGUOUS)


def together_json(authoring: Authoring, given: RequestData) -> Data:
    path, without = authoring.path(given), given.get("without", list) or []
    shelf = authoring.fresh_shelf()

    def read(place: Path) -> Pack | None:
        try:
            return load_packs([pack_request(place)._replace(permit=shelf.permit)], Problems())[-1]
        except InvalidContent:
            return None  # Its own check says why.

    if not (pack := read(path)):
        return {"others": [], "diagnostics": []}
    nearby = (one for one in authoring.workspace.targets().packs if one != path and not is_installed(one))
    others = {place: other for place in nearby if (other := read(place)) and _could_meet(pack, other)}
    # Two versions of one pack cannot be loaded at once.
    included: dict[str, Path] = {}
    for place, other in others.items():
        if pack_id(place) not in without:
            included.setdefault(key(other.name), place)
    found = check_together([path, *included.values()], shelf)
    own = [one for one in pack.sees if one is pack or (one.path and not is_installed(one.path))]
    files = {shown_path(file.path) for one in own for file in one.files}
    return {
        "others": [
            {"id": pack_id(place), "name": place.name, "included": place in included.values()}
            for place in others
        ],
        "diagnostics": diagnostics_json(one for one in found if _concerns(one, files)),
    }


def _could_meet(pack: Pack, other: Pack) -> bool:
    """They share a game, and `other` is not loaded with `pack` anyway."""
    names = {key(one.name) for one in pack.sees if one.path}
    return key(other.name) not in names and any(key(one.name) in names for one in other.sees if one.path)


def _concerns(found: Diagnostic, files: set[str]) -> bool:
    """A clash between two other packs is theirs. But their mistakes stop the check, and so must be told."""
    if found.code not in _BETWEEN_PACKS:
        return found.severity == "error"
    return any(span.file in files for span in (found.span, *(span for _, span in found.related)))
