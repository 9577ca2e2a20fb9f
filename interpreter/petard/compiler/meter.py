"""Notes which rules are brought into play. Only a program that is given a meter has any code for it."""

from typing import NamedTuple

from petard.model.rules import Modifier
from petard.model.values import Value
from petard.places import Span


class Mark(NamedTuple):
    """A rule as it was written. For a row, `span` is that of its table, and `row` counts from 0."""

    span: Span
    row: int | None = None


class Meter:
    """Generated code holds it as a constant, and calls it."""

    def __init__(self) -> None:
        self.marks: set[Mark] = set()
        self._listed: set[Span] = set()

    def judge(self, modifier: Modifier, status: str, amount: Value = None, reason: str = "") -> None:
        if status == "applied":
            self.marks.add(Mark(modifier.span))

    def applied_unless(self, modifier: Modifier, amount: Value, lost_because: str) -> None:
        self.judge(modifier, "lost" if lost_because else "applied")

    def chose(self, table: Span, row: int) -> int:
        self.marks.add(Mark(table, row))
        return row

    def refused(self, forbid: Span, reason: str) -> str:
        self.marks.add(Mark(forbid))
        return reason

    def listed(self, effect: Span) -> None:
        """The effect has yet to happen: a later run may refuse the whole step."""
        self._listed.add(effect)

    def settle(self, happened: bool) -> None:
        """Counts the effects that were listed since the last call, or forgets them."""
        if happened:
            self.marks.update(map(Mark, self._listed))
        self._listed.clear()
