"""Combining several packs' patches of one field, so that the order of loading does not matter.

Edits apply in an order in which each pack follows those that it requires. Whatever a pack above overrides is
set aside; if what still stands agrees, the last edit to touch anything is a standing one, so the order among
strangers cannot show.
"""

from dataclasses import replace
from itertools import combinations

from petard import limits
from petard.codes import Code
from petard.diagnostics import Problems
from petard.entries.edits import Edit, among, apply_edit, current
from petard.model import clash_cures, ir
from petard.model.types import ListOf
from petard.model.values import Entry, Held, as_held, entries_of, gathered
from petard.packs.nodes import one_line, quoted


def apply_patches(entry: Entry, edits: list[Edit], problems: Problems) -> None:
    """`edits` are all to one field, in the packs' order."""
    for at, edit in enumerate(edits):
        _warn_if_idle(entry, edit, [one for one in edits[:at] if one.pack in edit.pack.sees], problems)
    standing = [kept for edit in edits if (kept := _standing(edit, edits))]
    for at, edit in enumerate(standing):
        rivals = (one for one in standing[:at] if _conflict(one, edit))
        if rival := next(rivals, None):
            _report(entry, rival, edit, problems)
    merging = Problems()
    for edit in edits:
        if edit.add and isinstance(edit.add[0], Held):
            # A stranger's addition is not inherited, so of two arguments the larger stays.
            rest = [item for one in standing if one.keys == edit.keys for item in one.add]
            alike = [item for item in rest if among(item, edit.add)]
            edit = edit._replace(add=gathered(map(as_held, [*edit.add, *alike])))
        apply_edit(entry, edit, merging)
    # Each pack has been held to the limit on lists. Only together can they still pass it.
    for overflow in (one for one in merging.diagnostics if one.code is Code.LIMIT and not problems.errors):
        message = (
            f"Together, the patches of `{edits[0].field.name}` of {entry.name} pass the limit of "
            f"{limits.LIST_ITEMS:,} items in a list, so its items are lost."
        )
        problems.warn(Code.LIMIT, overflow.span, message, "Add fewer.")


def _warn_if_idle(entry: Entry, edit: Edit, beneath: list[Edit], problems: Problems) -> None:
    """Judged against the packs that its author can see, so that a stranger never causes a warning."""
    trial, field = replace(entry, given=dict(entry.given), origins={}), edit.field
    for earlier in beneath:
        apply_edit(trial, earlier, Problems())
    known = field in trial.given or field.default is None or isinstance(field.default, ir.Const)
    before = current(trial, field)
    settling = any(_conflict(a, b) for a, b in combinations(beneath, 2))
    apply_edit(trial, edit, Problems() if settling else problems)
    if known and not settling and not edit.remove and before == trial.given[field]:
        message = f"This patch leaves `{edit.label}` of {entry.name} as it was."
        problems.warn(Code.IDLE_PATCH, edit.span, message, "Change the value, or remove the line.")


def _above(upper: Edit, lower: Edit) -> bool:
    return upper.pack is not lower.pack and lower.pack in upper.pack.sees


def _covers(wide: Edit, narrow: Edit) -> bool:
    return narrow.keys[: len(wide.keys)] == wide.keys


def _standing(edit: Edit, edits: list[Edit]) -> Edit | None:
    """What is left of an edit after the packs that require its own have had their say."""
    for upper in (one for one in edits if _above(one, edit) and _covers(one, edit)):
        if not upper.in_list:
            return None
        said = (*upper.add, *upper.remove)
        edit = edit._replace(
            add=tuple(item for item in edit.add if not among(item, said)),
            remove=tuple(item for item in edit.remove if not among(item, said)),
        )
    return None if edit.in_list and not edit.add and not edit.remove else edit


def _conflict(a: Edit, b: Edit) -> bool:
    if not (_covers(a, b) or _covers(b, a)) or _above(a, b) or _above(b, a):
        return False
    if a.pack is b.pack:
        return a.keys == b.keys and not (a.in_list or b.in_list) and a.value != b.value
    if a.in_list and b.in_list:
        return any(among(item, other.remove) for one, other in ((a, b), (b, a)) for item in one.add)
    return a.in_list or b.in_list or (a.keys, a.value) != (b.keys, b.value)


def _report(entry: Entry, a: Edit, b: Edit, problems: Problems) -> None:
    related = [(f"`{a.pack.name}` patches it here", a.span)]
    if a.pack is b.pack:
        message = f"`{b.label}` of {entry.name} is patched twice."
        problems.error(Code.DUPLICATE, b.span, message, "Keep one.", related)
        return
    message = f"`{a.pack.name}` and `{b.pack.name}` both patch `{b.label}` of {entry.name}."
    line = _settling_line(entry, max(b, a, key=lambda edit: (not edit.in_list, len(edit.keys))))
    problems.error(Code.PATCH_CLASH, b.span, message, clash_cures.for_patches(a.pack, b.pack, line), related)


def _settling_line(entry: Entry, edit: Edit) -> str:
    assert edit.written
    line, kind = one_line(edit.written), entry.kind
    line = f"{{only: {line}}}" if edit.plain and isinstance(edit.type, ListOf) else line
    names = [
        kind.name,
        entries_of(kind).label(entry),
        kind.fields.label(edit.field),
        *edit.key_names,
    ]
    for name in reversed(names):
        line = f"{{{quoted(name)}: {line}}}"
    return f"patch: {line}"
