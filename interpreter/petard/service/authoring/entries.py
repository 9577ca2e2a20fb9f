"""The routes `entries` and `edit_entries`. Both read the files as they are now, mistakes and all, and write nothing."""

from collections.abc import Callable
from pathlib import Path

from petard.checker import expressions
from petard.checker.declarations import declare
from petard.checker.scope import Context
from petard.diagnostics import Problems
from petard.loading.checking import Inline, check_packs
from petard.model.rules import Rules
from petard.packs.loader import Request, load_packs
from petard.packs.overlay import NOTHING_UNSAVED, Overlay
from petard.packs.pack import LANGUAGE, Pack
from petard.places import Span, whole
from petard.service.authoring.entries_draft import Draft
from petard.service.authoring.entries_edits import Editor
from petard.service.authoring.entries_view import View
from petard.service.documents import Data
from petard.service.request_data import RequestData

Permit = Callable[[Path, Span], None]


def entries_json(path: Path, permit: Permit) -> Data:
    problems = Problems()
    packs = packs_at(path, permit, problems)
    draft = Draft(checked(packs, problems), packs[-1])
    has_patches = any(group.is_patch for kind in draft.rules.kinds for group in draft.groups(kind))
    stock = checked(packs[:-1], Problems()) if has_patches else None
    return View(draft, stock, problems.diagnostics).as_json()


def edited_json(path: Path, permit: Permit, edits: list[RequestData]) -> Data:
    """Each edit sees the rows as those before it left them."""
    packs = packs_at(path, permit, Problems())
    needs_values = any(edit.get("do", str) in ("copy", "patch", "new") for edit in edits)
    draft = Draft(checked(packs, Problems()) if needs_values else _declared(packs), packs[-1])
    rows = [Editor(draft, edit).edit() for edit in edits]
    return {"files": draft.changed_files(), "rows": rows}


def packs_at(
    path: Path, permit: Permit | None, problems: Problems, overlay: Overlay = NOTHING_UNSAVED
) -> list[Pack]:
    """The pack comes last, after all that it requires."""
    return load_packs([Request(str(path), Path(), whole("<pack>", str(path)), permit)], problems, overlay)


def checked(packs: list[Pack], problems: Problems) -> Rules:
    """Checking gives up at some hundreds of mistakes, as one wrong paste can make. The kinds are known even so."""
    with problems.collecting():
        return check_packs(packs, Inline(), problems)
    return _declared(packs)


def _declared(packs: list[Pack]) -> Rules:
    """The kinds and their fields, with no entries."""
    top = Pack("scenario", LANGUAGE.span, requires=packs)
    rules = Rules([*packs, top], top)
    declare(Context(rules, Problems(), expressions.infer))
    return rules
