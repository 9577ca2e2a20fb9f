"""What would stop a mod or a saved scenario that works with the older version. It needs neither to find that."""

from collections.abc import Iterator, Sequence

from petard.changes.ambiguities import piece_name_breaks, role_breaks
from petard.changes.break_warning import break_at
from petard.changes.dice_breaks import entry_dice_breaks, roll_breaks
from petard.changes.items import Item
from petard.changes.orders import is_added_by_a_rule, reorderings
from petard.changes.outline import ROUNDING, WHOLE_NUMBERS
from petard.changes.pairing import Pair, names_lost
from petard.changes.stage_breaks import stage_breaks
from petard.changes.texts import stale_comparisons
from petard.checker.arguments import default_of
from petard.checker.audits import reaches
from petard.checker.effects import placed_by
from petard.checker.parameters import can_be_modified
from petard.codes import Code
from petard.compiler.program import Program
from petard.diagnostics import Diagnostic
from petard.model import ir
from petard.model.rules import NamedValue, Pipeline
from petard.model.types import INT, Field, Kind, present, spell
from petard.model.values import Entry
from petard.names import article, key, listing, written
from petard.packs.nodes import quoted
from petard.packs.pack import Pack

_WHY_ORDER_MATTERS = {
    "parameter": "Arguments are given by position.",
    "member": "Members compare by their order.",
    "value": "A modifier can read only the values above its own.",
}


def breaks_in(pairs: Sequence[Pair], older: Program, newer: Program) -> list[Diagnostic]:
    was, now = (program.rules.packs[-2] for program in (older, newer))
    found: list[Diagnostic] = []
    for old, new, owner, heir in pairs:
        if old and new:
            found += _of_kept(old, new)
            if _yields(was, old) and not _yields(now, new):
                found.append(_taken(new, f"`yields` no longer has the {new}."))
        elif old and owner and owner.new:
            found += _of_removed(old, heir, owner.new)
        elif new and owner and owner.old and owner.new:
            found += _of_added(new, owner.old, owner.new, now)
    return [
        *found,
        *_of_merged(pairs),
        *role_breaks(older.rules, newer.rules),
        *piece_name_breaks(older, newer, now),
        *stale_comparisons(pairs, newer.rules, now),
    ]


def _of_merged(pairs: Sequence[Pair]) -> Iterator[Diagnostic]:
    sources: dict[Item, list[str]] = {}
    for old, new, _, _ in pairs:
        if old and new:
            sources.setdefault(new, []).append(f"`{old.name}`")
    for new, names in sources.items():
        if len(names) > 1:
            message = f"{listing(names)} are now one {new}, so what a mod says of each may clash."
            hint = "Keep them apart." + " One can inherit from another with `is`." * (new.sort == "entry")
            yield break_at(Code.BREAK_MERGED, new.span, message, hint)


def _of_removed(old: Item, heir: Item | None, owner: Item) -> Iterator[Diagnostic]:
    if old.sort in ("patch", "display") or _lives_on_as_a_parameter(old, owner):
        return
    message, hint = f"The {old} is gone, so whatever names it will fail.", "Put it back."
    if old.sort == "requirement":
        message = f"`{old.name}` is no longer required, so a mod that relied on that cannot use its names."
        hint = "Keep it in `requires`."
    elif old.sort in ("entry", "trait"):
        successor = f"it is now `{heir.name}`, give that" if heir else "it has a new name, give it"
        hint = f"If {successor} {_formerly(old, old.name)}. Otherwise put it back."
    elif heir:
        hint = f"If it is now `{heir.name}`, go back to the old name. Otherwise put it back."
    related = (("this is like it", heir.span),) if heir else ()
    yield Diagnostic(Code.BREAK_REMOVED, message, old.span, hint, related, "warning")


def _formerly(item: Item, name: str) -> str:
    return f"`formerly: [{quoted(name)}]`" if item.sort == "entry" else f"`formerly {written(name)}`"


def _lives_on_as_a_parameter(value: Item, owner: Item) -> bool:
    """A parameter can be modified, so `radius = radius` need not stay."""
    return value.sort == "value" and any(
        (key(one.name), one.type) == (key(value.name), value.type) and can_be_modified(one.subject)
        for one in owner.parts_of("parameter")
        if isinstance(one.subject, Field)
    )


def _of_added(new: Item, old_owner: Item, new_owner: Item, pack: Pack) -> Iterator[Diagnostic]:
    if _is_needed(new):
        hint = "Give it a default, or add `?` after its type."
        yield break_at(
            Code.BREAK_REQUIRED, new.span, f"The new {new} must be given, and no earlier use does.", hint
        )
    if new.sort == "parameter":
        earlier = {one.identity() for one in old_owner.parts}
        after = new_owner.parts[new_owner.parts.index(new) :]
        if moved := [one for one in after if one.sort == "parameter" and one.identity() in earlier]:
            message = f"The new {new} comes before `{moved[0].name}`. {_WHY_ORDER_MATTERS['parameter']}"
            yield break_at(Code.BREAK_REORDERED, new.span, message, "Put it last.")
    if new.sort not in ("field", "parameter", "value") or new_owner.sort == "trait":
        return
    if old_owner.sort == "pipeline" and any(
        key(one.name) == key(new.name) for one in old_owner.parts if one.sort != "stage"
    ):
        return  # The name was taken already.
    if is_added_by_a_rule(new, new_owner):
        message = f"A rule adds the {new}, so a mod that adds one of that name will fail."
        hint = "Pick a name that no mod is likely to have."
        if new_owner.sort == "pipeline":
            hint = f"Define it in the pipeline itself, and add `{new.within}.{new.name}` to `yields`."
        yield break_at(Code.BREAK_NAME_TAKEN, new.span, message, hint)
    elif not _yields(pack, new):
        yield _taken(new, f"The {new} is new.")


def _yields(pack: Pack, item: Item) -> bool:
    return item.sort in ("field", "parameter", "value") and pack.gives_way(item.within, item.name)


def _taken(item: Item, news: str) -> Diagnostic:
    message = f"{news} A mod that has its own `{item.name}` there may fail, or read this one."
    hint = f"Add `{item.within}.{item.name}` to `yields` in the manifest."
    return break_at(Code.BREAK_NAME_TAKEN, item.span, message, hint)


def _is_needed(item: Item) -> bool:
    if not isinstance(item.subject, Field):
        return False
    return item.subject.required if item.sort == "field" else default_of(item.subject) is None


def _of_kept(old: Item, new: Item) -> Iterator[Diagnostic]:
    if old.sort == "pack" and key(old.name) != key(new.name):
        message = f"The pack was called `{old.name}`, and whatever requires it by that name will not find it."
        yield break_at(Code.BREAK_REMOVED, new.span, message, "Go back to the old name.")
    if old.sort == "member" and key(old.name) != key(new.name):
        message = f"`{old.name}` is now only a short name of the {new}, and rules cannot use a short name."
        yield break_at(Code.BREAK_REMOVED, new.span, message, "Go back to the old name.")
    for name in names_lost(old, new):
        hint = "Keep it as a short name." if new.sort == "member" else f"Keep {_formerly(new, name)}."
        yield break_at(Code.BREAK_REMOVED, new.span, f"`{name}` no longer means the {new}.", hint)
    if key(old.word) != key(new.word):
        message = f"`{new.name}` was {article(old.word)}, and is {article(new.word)}."
        yield break_at(
            Code.BREAK_RETYPED, new.span, message, f"Declare it with `{old.word}` again.", old.span
        )
    elif key(old.type) != key(new.type):
        message = f"The {new} was `{old.type}`, and is `{new.type}`."
        hint = f"Keep it `{old.type}`, and give the new sort another name."
        yield break_at(Code.BREAK_RETYPED, new.span, message, hint, old.span)
    for sort, before, _ in reorderings(old, new):
        message = f"The {sort}s of `{new.name}` are in another order. {_WHY_ORDER_MATTERS[sort]}"
        hint = f"Keep this order: {listing([f'`{name}`' for name in before])}."
        yield break_at(Code.BREAK_REORDERED, new.span, message, hint)
    yield from entry_dice_breaks(old, new)
    match old.subject, new.subject:
        case Pack(), Pack() if WHOLE_NUMBERS in old.facts and WHOLE_NUMBERS not in new.facts:
            message = (
                "The pack no longer says how whole numbers are rounded, so no mod can take a share of one."
            )
            yield break_at(Code.BREAK_NARROWED, new.span, message, "Put `whole numbers are rounded …` back.")
        case NamedValue() as was_value, NamedValue(rounding=None) as now_value if ROUNDING in old.facts:
            if present(was_value.var.type) is present(now_value.var.type) is INT:
                message = f"The {new} no longer says how it is rounded, so no mod can take a share of it."
                yield break_at(Code.BREAK_NARROWED, new.span, message, "Put `rounded …` back.", old.span)
        case Entry() as was_entry, Entry() as now_entry:
            yield from _of_entry(new, was_entry, now_entry)
        case Field() as was, Field() as now:
            yield from _of_field(old, new, was, now)
        case Pipeline() as was_pipeline, Pipeline() as now_pipeline:
            yield from _of_result(new, was_pipeline, now_pipeline)
            yield from _of_placed(new, was_pipeline, now_pipeline)
            yield from stage_breaks(old, new, was_pipeline, now_pipeline)
            yield from roll_breaks(was_pipeline, now_pipeline)
        case Kind(takes_turns=True), Kind(takes_turns=False, is_piece=True):
            message = f"The {new} no longer takes turns, so rules about its turns will fail."
            yield break_at(Code.BREAK_RETYPED, new.span, message, "Let it take turns again.", old.span)


def _of_field(old: Item, new: Item, was: Field, now: Field) -> Iterator[Diagnostic]:
    if _is_needed(new) and not _is_needed(old):
        message = f"The {new} could be left out, and must now be given."
        yield break_at(Code.BREAK_REQUIRED, new.span, message, "Give it a default.", old.span)
    is_raised = now.low is not None and (was.low is None or now.low > was.low)
    is_lowered = now.high is not None and (was.high is None or now.high < was.high)
    for bound, is_narrowed in (("least", is_raised), ("most", is_lowered)):
        if is_narrowed:
            message = f"The {new} must now be at {bound} {new.facts[bound].words}."
            hint = f"Allow what it did, and limit it in the rules that read it, with `at {bound}`."
            yield break_at(Code.BREAK_NARROWED, new.span, message, hint, old.span)
    if was.unit and key(was.unit) != key(now.unit):
        message = f"The {new} is no longer in {was.unit}, and nothing is converted."
        yield break_at(Code.BREAK_RETYPED, new.span, message, f"Keep it in {was.unit}.", old.span)


def _of_entry(item: Item, was: Entry, now: Entry) -> Iterator[Diagnostic]:
    """An entry of a kind of piece may leave a required field to whatever places it."""
    given = {key(field.name) for field, value in was.given.items() if value is not None}
    for field in now.kind.declared:
        if field.required and key(field.name) in given and now.given.get(field) is None:
            message = f"The {item} no longer gives `{field.name}`, so whatever places it must."
            yield break_at(
                Code.BREAK_REQUIRED, item.span, message, f"Give it `{field.name}` again.", was.span
            )


def _of_placed(item: Item, was: Pipeline, now: Pipeline) -> Iterator[Diagnostic]:
    """A mod's effects and triggers can read a piece that is placed under a name."""
    after = {key(name): var for name, var in placed_by(now.effects).items()}
    for name, before in placed_by(was.effects).items():
        if not (var := after.get(key(name))):
            message = f"The {item} no longer places a piece as `{name}`, so whatever reads that will fail."
            yield break_at(Code.BREAK_REMOVED, item.span, message, f"Keep `place … as {name}`.", was.span)
        elif before and key(spell(before.type)) != key(spell(var.type)):
            message = f"In the {item}, `{name}` was `{spell(before.type)}`, and is `{spell(var.type)}`."
            yield break_at(
                Code.BREAK_RETYPED, item.span, message, "Give the new piece another name.", was.span
            )


def _of_result(item: Item, was: Pipeline, now: Pipeline) -> Iterator[Diagnostic]:
    """Only a pipeline with no effects and no `when` can be used in a formula. It then stands for its last value."""
    if not was.result or was.effects or was.guard or was.word != now.word or was.word == "shared stage":
        return
    if any(reaches(now.parts(), one) and not reaches(was.parts(), one) for one in (ir.Roll, ir.Ask)):
        message = f"The {item} may now roll dice or ask, so no constant or `when` can use it."
        yield break_at(Code.BREAK_RESULT, item.span, message, "Do that outside it, and pass the result in.")
    if now.effects or now.guard:
        message = f"The {item} now has effects or a `when`, so no formula can use it."
        yield break_at(Code.BREAK_RESULT, item.span, message, "Put those in a pipeline of their own.")
    elif now.result and key(now.result.name) != key(was.result.name):
        message = f"The {item} gave `{was.result.name}`, and gives `{now.result.name}`."
        hint = f"Keep `{was.result.name}` last, or add the values below it to `yields`."
        yield break_at(Code.BREAK_RESULT, item.span, message, hint)
