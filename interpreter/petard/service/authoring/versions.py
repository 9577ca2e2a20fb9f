"""A pack's other versions among the workbench's packs, and what changed since one of them."""

import re

from petard import limits
from petard.changes.versions import difference
from petard.names import key
from petard.packs.neighbours import described
from petard.report.changes_json import difference_json
from petard.service.authoring.handlers import Authoring
from petard.service.documents import Data
from petard.service.request_data import RequestData
from petard.service.views import diagnostics_json
from petard.service.work import OnProgress, Work
from petard.service.workspace import pack_id


def other_versions(authoring: Authoring, given: RequestData) -> Data:
    """The packs whose manifests have the same name, the latest first."""
    own = described(authoring.path(given))
    others = (described(path) for path in authoring.workspace.targets().packs if path != own.path)
    namesakes = [one for one in others if own.name and key(one.name) == key(own.name)]
    namesakes.sort(
        key=lambda one: [int(part) for part in re.findall("[0-9]{1,9}", one.version)], reverse=True
    )
    return {
        "versions": [
            {"id": pack_id(one.path), "name": one.path.name, "version": one.version} for one in namesakes
        ]
    }


def changed_since(authoring: Authoring, given: RequestData) -> Work:
    old, new = authoring.path(RequestData({"pack": given.need("old", str)})), authoring.path(given)
    seconds = 0 if given.get("odds", bool) is False else limits.DIFF_SECONDS

    def work(progress: OnProgress) -> Data:
        found = difference(old, new, authoring.fresh_shelf(), seconds, progress)
        return difference_json(found) | {"breaks": diagnostics_json(found.breaks)}

    return work
