"""A step's trace as plain records. The Python API, the JSON output and `--explain` all give these."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from petard.model.showing import Plain, keys_of, show, show_rounding, to_plain
from petard.model.types import ENTRY_NAME, KIND, NUMBER, ON_BOARD, Field, MapOf, Type
from petard.model.values import Value, as_map, as_number, value_in
from petard.runtime import trace
from petard.runtime.offers import answer_text
from petard.runtime.world import World


@dataclass(frozen=True, slots=True)
class Shown:
    """A named value, as plain data and as people read it."""

    name: str
    value: Any
    text: str


@dataclass(frozen=True, slots=True)
class Roll:
    """`name` and `target` are the key that gives these dice. `faces` is empty if only a total was given.

    Where too few faces were `given`, `added` counts the last ones, which were rolled. `picked` is what a `pick` chose.
    """

    name: str
    target: str | None
    dice: str
    faces: tuple[int, ...]
    result: int
    given: bool
    rejected: bool
    added: int
    picked: str | None


@dataclass(frozen=True, slots=True)
class Choice:
    """`piece` and `name` are the key that answers it. Unless the answer was `given`, it is the rule's default."""

    name: str
    piece: str
    question: str
    answer: Any
    text: str
    given: bool


@dataclass(frozen=True, slots=True)
class Modifier:
    """`status` is `applied`, `lost` or `skipped`; `reason` says why it did not apply."""

    source: str
    text: str
    status: str
    amount: str | None
    reason: str
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Hook:
    """How one value arose. `base` is its formula's result, if that was needed; `exact` is before
    `rounding`, which tells of its limits too.
    """

    name: str
    value: Any
    text: str
    doc: str
    formula: str
    file: str
    line: int
    base: str | None
    reads: tuple[Shown, ...]
    rolls: tuple[Roll, ...]
    calls: "tuple[Run, ...]"
    modifiers: tuple[Modifier, ...]
    exact: str
    rounding: str | None
    choices: tuple[Choice, ...]


@dataclass(frozen=True, slots=True)
class Change:
    """`field` may go into a map, as `field.key`."""

    piece: str
    field: str
    before: Shown
    after: Shown


@dataclass(frozen=True, slots=True)
class Run:
    """One run of a pipeline; with no `pipeline`, what expired. `rolls` and `choices` are those of its effects."""

    pipeline: str | None
    depth: int
    arguments: tuple[Shown, ...]
    values: tuple[Hook, ...]
    rolls: tuple[Roll, ...]
    changes: tuple[Change, ...]
    said: tuple[str, ...]
    choices: tuple[Choice, ...]


def explain(recorded: trace.Trace) -> tuple[Run, ...]:
    return tuple(_run(run) for run in recorded.runs if run.pipeline or run.changes)


def shown(name: str, value: Value, type_: Type) -> Shown:
    return Shown(name, to_plain(value, type_), show(value, type_))


def run_name(run: trace.RunTrace) -> str:
    """Empty for what expired."""
    pipeline = run.pipeline
    if not pipeline:
        return ""
    if pipeline.word == "trigger":
        return f"{pipeline.blocks[0].trait.name} on {pipeline.name}"
    return f"before {pipeline.name}" if pipeline.word == "before" else pipeline.name


def _run(run: trace.RunTrace) -> Run:
    pairs = zip(run.pipeline.inputs, run.arguments, strict=True) if run.pipeline else ()
    return Run(
        run_name(run) or None,
        run.depth,
        tuple(shown(var.name, value, var.type) for var, value in pairs),
        tuple(map(_hook, run.values)),
        tuple(map(roll_record, run.rolls)),
        tuple(one for change in run.changes for one in changes_of(*change[:4])),
        tuple(said.text for said in run.said),
        tuple(map(choice_record, run.asked)),
    )


def changes_of(piece: str, field: Field, before: Value, after: Value) -> Iterator[Change]:
    """A field's change; for a map, each key's."""
    return (change for _, change in keyed_changes(piece, field, before, after))


_Keys = tuple[Value, ...]


def keyed_changes(piece: str, field: Field, before: Value, after: Value) -> Iterator[tuple[_Keys, Change]]:
    """As `changes_of`, each with the keys that lead to it."""

    def inside(path: str, keys: _Keys, old: Value, new: Value, type_: Type) -> Iterator[tuple[_Keys, Change]]:
        if isinstance(type_, MapOf):
            old, new = as_map(old), as_map(new)
            for key in dict.fromkeys([*keys_of(type_, old), *new]):
                yield from inside(
                    f"{path}.{show(key, type_.key)}", (*keys, key), old[key], new[key], type_.item
                )
        elif old != new:
            yield keys, Change(piece, path, shown(path, old, type_), shown(path, new, type_))

    return inside(field.name, (), before, after, field.type)


def roll_record(roll: trace.Rolled) -> Roll:
    style = [f"rerolling {roll.style.reroll} or less"] * bool(roll.style.reroll)
    style += [f"with {'advantage' if roll.style.advantage > 0 else 'disadvantage'}"] * bool(
        roll.style.advantage
    )
    return Roll(
        roll.name,
        roll.target,
        " ".join([str(roll.dice), *style]),
        roll.faces,
        roll.result,
        bool(roll.given),
        roll.rejected,
        max(len(roll.faces) - roll.given, 0) if roll.given else 0,
        show(roll.among[1][roll.result - 1], roll.among[0]) if roll.among else None,
    )


def choice_record(asked: trace.Asked) -> Choice:
    answer, type_ = asked.answer, asked.node.type
    return Choice(
        asked.name,
        asked.piece,
        asked.question,
        to_plain(answer, type_),
        answer_text(answer, type_),
        asked.given,
    )


class Figures(NamedTuple):
    """What a value was on the way to its result, as `Hook` has it."""

    base: str | None
    exact: str
    rounding: str | None


def figures_of(value: trace.ValueTrace) -> Figures:
    hook = value.hook
    loose = NUMBER if hook.rounding and hook.rounding.step.denominator == 1 else hook.var.type
    (rounded,) = value.past_limit or (value.result,)
    last_steps = (
        [show_rounding(hook.rounding, in_words=True)] if hook.rounding and value.exact != rounded else []
    )
    if value.past_limit:
        is_raised = as_number(rounded) < as_number(value.result)
        last_steps.append(
            f"held to at {'least' if is_raised else 'most'} {show(value.result, hook.var.type)}"
        )
    return Figures(
        show(value.base[0], loose) if value.base else None,
        show(value.exact, loose),
        " and ".join(last_steps) or None,
    )


def _hook(value: trace.ValueTrace) -> Hook:
    hook, type_, figures = value.hook, value.hook.var.type, figures_of(value)
    last_reads = {read.name: read for read in value.reads}
    return Hook(
        name=hook.name,
        value=to_plain(value.result, type_),
        text=show(value.result, type_),
        doc=hook.doc,
        formula=hook.formula_span.text,
        file=hook.span.file,
        line=hook.span.line,
        base=figures.base,
        reads=tuple(shown(text, read.value, read.node.type) for text, read in last_reads.items()),
        rolls=tuple(map(roll_record, value.rolls)),
        calls=tuple(map(_run, value.calls)),
        modifiers=tuple(map(modifier_record, value.verdicts)),
        exact=figures.exact,
        rounding=figures.rounding,
        choices=tuple(map(choice_record, value.asked)),
    )


def modifier_record(note: trace.ModifierVerdict) -> Modifier:
    modifier, span = note.modifier, note.modifier.span
    amount = show(note.amount, modifier.amount.type) if modifier.amount and note.amount is not None else None
    return Modifier(
        str(modifier.block.trait), span.text, note.status, amount, note.reason, span.file, span.line
    )


def as_json(record: object) -> Any:
    """Records as JSON data, with Fractions as text."""
    if is_dataclass(record):
        return {field.name: as_json(getattr(record, field.name)) for field in fields(record)}
    if isinstance(record, dict):
        return {name: as_json(value) for name, value in record.items()}
    if isinstance(record, list | tuple):
        return [as_json(item) for item in record]
    return _in_full(record) if isinstance(record, Fraction) else record


def _in_full(number: Fraction) -> str:
    # `str` refuses an int of over 4,300 digits. That guards the reading of numbers too, so it is not switched off.
    top, bottom = Decimal(number.numerator), Decimal(number.denominator)
    return f"{top}" if bottom == 1 else f"{top}/{bottom}"


def piece_values(world: World, piece: str) -> dict[str, Plain]:
    """A piece's fields as plain data, after `is` (its entry or kind), `kind` and `on_board`."""
    row = world.rows[piece]
    kind = row[KIND]
    own = {kind.fields.label(field): to_plain(value_in(row, field), field.type) for field in kind.declared}
    return {"is": row[ENTRY_NAME], "kind": kind.name, "on_board": row[ON_BOARD], **own}
