"""A plan as JSON, and the route that makes one."""

from petard.diagnostics import place_json
from petard.packs.nodes import Scalar
from petard.service.authoring.entries_rows import typed_form
from petard.service.authoring.files import from_base64
from petard.service.authoring.handlers import Authoring
from petard.service.documents import Data
from petard.service.importing.planning import Plan, plan_import
from petard.service.importing.request import MENUS, Import
from petard.service.request_data import RequestData
from petard.service.views import diagnostics_json


def plan_json(plan: Plan) -> Data:
    def cells(found: list[Scalar]) -> list[Data]:
        return [{"text": cell.text, **place_json(cell.span)} for cell in found]

    return {
        "added": plan.outcome.added,
        "changed": plan.outcome.changed,
        "unchanged": plan.outcome.unchanged,
        "left_out": cells(plan.left_out),
        "labels": cells(plan.labels),
        "columns": [{"heading": heading, "to": to} for heading, to in plan.columns.items()],
        "unfilled": plan.unfilled,
        "sheets": [{"title": one.title, "taken": one.is_taken} for one in plan.sheets],
    }


def import_table(authoring: Authoring, given: RequestData) -> Data:
    """It writes nothing: its `files` are for `write`."""
    text = given.get("text", str)
    asked = Import(
        given.get("name", str) or "<pasted>",
        from_base64(given.need("data", str)) if text is None else text.encode(errors="replace"),
        given.need("kind", str),
        {str(heading): str(to) for heading, to in (given.get("columns", dict) or {}).items()},
        [str(title) for title in given.get("sheets", list) or []],
        bool(given.get("force", bool)),
        MENUS,
    )
    plan = plan_import(authoring.path(given), authoring.permit, asked)
    for one in plan.outcome.files:
        authoring.workspace.writable_in_pack(one["file"])
    written = {*plan.outcome.added, *plan.outcome.changed}
    values = {
        line.name: {at: typed_form(value) for at, value in line.values.items()}
        for line in plan.lines
        if line.name in written
    }
    extra = {"targets": plan.targets, "values": values, "files": plan.outcome.files}
    return {**plan_json(plan), **extra, "diagnostics": diagnostics_json(plan.diagnostics)}
