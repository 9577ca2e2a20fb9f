"""`--explain`: how each number arose, for the terminal."""

from collections.abc import Iterator
from pathlib import PurePath

from petard.report.cells import padded, width_of
from petard.report.explanation import Choice, Hook, Modifier, Roll, Run
from petard.report.lines import WIDTH, Line, Styled, Tone, text_of, wrapped

_MARKS: dict[str, tuple[str, Tone]] = {
    "applied": ("+", "good"),
    "lost": ("x", "warn"),
    "skipped": ("-", "faint"),
}
_LONGEST = 200


def run_lines(run: Run, indent: int) -> Iterator[Line]:
    yield from wrapped(_heading(run), " " * indent, " " * (indent + 4), "accent")
    for hook in run.values:
        # A parameter that nothing changed is in the heading already.
        if hook.formula != hook.name or hook.modifiers or hook.rounding:
            yield from _hook(hook, indent + 2)
    for roll in run.rolls:
        yield from wrapped(_roll(roll), " " * (indent + 2))
    for choice in run.choices:
        yield from wrapped(choice_text(choice), " " * (indent + 2))
    for piece in dict.fromkeys(change.piece for change in run.changes):
        changes = [change for change in run.changes if change.piece == piece]
        parts = [
            f"{one.field} {one.before.text} → {one.after.text}" for one in changes if one.field != "on_board"
        ]
        parts += ["placed" if one.after.value else "removed" for one in changes if one.field == "on_board"]
        yield from wrapped(f"{piece}: {', '.join(parts)}", " " * (indent + 2) + "» ", " " * (indent + 4))


def is_eventful(run: Run) -> bool:
    """Whether dice, choices or modifiers had any part in it."""
    return bool(run.rolls or run.choices) or any(
        one.rolls or one.choices or one.modifiers or any(map(is_eventful, one.calls)) for one in run.values
    )


def _heading(run: Run) -> str:
    given = [f"{one.name}: {_short(one.text)}" for one in run.arguments if one.value not in (None, [])]
    return f"{run.pipeline}({', '.join(given)})" if run.pipeline else "a duration ends"


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"


def _placed(lines: list[Line], file: str, line: int) -> list[Line]:
    """`lines` with the place at the right of the last, or under it if there is no room."""
    place = f"{PurePath(file).name}:{line}"
    used = sum(width_of(text_of(part)) for part in lines[-1])
    if used + width_of(place) + 2 > WIDTH:
        return [*lines, [Styled(padded(place, WIDTH, right=True), "faint")]]
    return [*lines[:-1], [*lines[-1], Styled(padded(place, WIDTH - used, right=True), "faint")]]


def _hook(hook: Hook, indent: int) -> Iterator[Line]:
    margin, inner = " " * indent, " " * (indent + 4)
    yield from _placed(
        wrapped(f"{hook.name} = {_short(hook.text)}", margin, inner, "strong"), hook.file, hook.line
    )
    if (
        hook.base is not None
        and not hook.formula.startswith("table ")
        and (hook.formula != hook.text or hook.modifiers)
    ):
        changed = f" = {_short(hook.base)}" if hook.base not in (hook.text, hook.formula) else ""
        if changed or [read.name for read in hook.reads] != [hook.formula]:
            yield from wrapped(hook.formula + changed, inner, inner + "  ")
    plain = [call for call in hook.calls if not is_eventful(call)]
    facts = [f"{read.name} is {_short(read.text)}" for read in hook.reads]
    results = (_result(call) for call in plain if call.values)
    yield from wrapped(
        "; ".join([*facts, *list(dict.fromkeys(map(_short, results)))[:3]]), inner, tone="faint"
    )
    for call in dict.fromkeys(str(call) for call in hook.calls if is_eventful(call)):
        yield from run_lines(next(one for one in hook.calls if str(one) == call), indent + 4)
    for roll in hook.rolls:
        yield from wrapped(_roll(roll), inner, inner + "  ")
    for choice in hook.choices:
        yield from wrapped(choice_text(choice), inner, inner + "  ")
    for modifier in hook.modifiers:
        yield from _modifier(modifier, inner)
    if hook.rounding:
        yield [f"{inner}{hook.exact}, {hook.rounding}"]


def _result(call: Run) -> str:
    arguments = f"({', '.join(one.text for one in call.arguments)})" if call.arguments else ""
    return f"{call.pipeline}{arguments} is {call.values[-1].text}"


def _roll(roll: Roll) -> str:
    faces = " ".join(map(str, roll.faces[: len(roll.faces) - roll.added])) or "a total"
    faces += f", then rolled {' '.join(map(str, roll.faces[-roll.added :]))}" if roll.added else ""
    picked = f", {_short(roll.picked)}" if roll.picked else ""
    again = ", rolled again" if roll.rejected else ""
    return f"{roll.dice}: {'given' if roll.given else 'rolled'} {faces} → {roll.result}{picked}{again}"


def choice_text(choice: Choice) -> str:
    outcome = f"answers {_short(choice.text)}" if choice.given else f"the rules say {_short(choice.text)}"
    return f"{choice.piece} is asked “{choice.question}”, and {outcome}."


def _modifier(modifier: Modifier, margin: str) -> list[Line]:
    mark, tone = _MARKS[modifier.status]
    amount = (
        f" ({modifier.amount})" if modifier.amount and modifier.amount not in modifier.text.split() else ""
    )
    outcome = f"; {modifier.status}: {modifier.reason}" if modifier.reason else ""
    lines = wrapped(f"{modifier.source}: {modifier.text}{amount}{outcome}", f"{margin}{mark} ", tone=tone)
    return _placed(lines, modifier.file, modifier.line)
