"""Combining several packs' patches of one entry, so that the order of loading does not matter."""

from itertools import combinations

from petard.codes import Code
from petard.diagnostics import Problems
from petard.entries.edits import Edit, apply_edit, current, same_item
from petard.model.values import Entry, Held, gathered


def apply_patches(entry: Entry, edits: list[Edit], problems: Problems) -> None:
    """`edits` come in the packs' order, in which each pack follows those that it requires."""
    for first, second in combinations(edits, 2):
        if _conflict(first, second) and not any(_settles(third, first, second) for third in edits):
            _report(entry, first, second, problems)
    for at, edit in enumerate(edits):
        strangers = [
            other for other in edits[:at] if other.field is edit.field and other.pack not in edit.pack.sees
        ]
        if edit.add and isinstance(edit.add[0], Held):
            # A stranger's addition is not inherited, so of two arguments the larger stays.
            edit = edit._replace(
                add=gathered([*edit.add, *(item for other in strangers for item in other.add)])
            )
        known, before = edit.field in entry.given or edit.field.default is None, current(entry, edit.field)
        apply_edit(entry, edit, Problems() if strangers else problems)
        if known and not strangers and not edit.remove and before == entry.given[edit.field]:
            settling = any(other.field is edit.field for other in edits[:at])
            if not settling:
                message = f"This patch leaves `{edit.label}` of {entry.name} as it was."
                problems.warn(Code.IDLE_PATCH, edit.span, message, "Change the value, or remove the line.")


def _overlap(a: Edit, b: Edit) -> bool:
    return a.field is b.field and all(x == y for x, y in zip(a.keys, b.keys, strict=False))


def _conflict(a: Edit, b: Edit) -> bool:
    if not _overlap(a, b) or a.span == b.span or (a.pack is not b.pack and a.pack in b.pack.sees):
        return False
    if a.in_list and b.in_list:
        return any(same_item(x, y) for one, other in ((a, b), (b, a)) for x in one.add for y in other.remove)
    return a.in_list or b.in_list or (a.keys, a.value) != (b.keys, b.value)


def _settles(third: Edit, a: Edit, b: Edit) -> bool:
    above = third.pack not in (a.pack, b.pack) and {a.pack, b.pack} <= third.pack.sees
    covers = _overlap(third, a) and _overlap(third, b) and len(third.keys) <= max(len(a.keys), len(b.keys))
    return above and covers


def _report(entry: Entry, a: Edit, b: Edit, problems: Problems) -> None:
    related = [(f"`{a.pack.name}` patches it here", a.span)]
    if a.pack is b.pack:
        problems.error(
            Code.DUPLICATE, b.span, f"`{b.label}` of {entry.name} is patched twice.", "Keep one.", related
        )
        return
    line = b.span.text
    for name in reversed(["patch", entry.kind.name, entry.name, *b.label.split(".")]):
        line = f"{name}: {line}" if name == "patch" else f"{{{name}: {line}}}"
    message = f"`{a.pack.name}` and `{b.pack.name}` both patch `{b.label}` of {entry.name}."
    hint = f"Settle it in the scenario's `content`, or in a pack that requires both: `{line}`."
    problems.error(Code.PATCH_CLASH, b.span, message, hint, related)
