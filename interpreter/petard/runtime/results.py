"""What a run works out before anything changes. It is plain data, so odds can tell which outcomes are equal.

`cause` is there only in play, where it is what the trace records.
"""

from typing import NamedTuple

from petard.model import ir
from petard.model.timing import Launch, Watch
from petard.model.values import Moment, Row, Value
from petard.runtime.trace import Cause, Said


class Write(NamedTuple):
    """`keys` lead into the field, if it is a map."""

    piece: str
    effect: ir.Write
    keys: tuple[Value, ...]
    amount: Value
    cause: Cause | None


class Placing(NamedTuple):
    effect: ir.Place
    piece: str
    row: Row
    until: Moment | Watch | None


class Taking(NamedTuple):
    effect: ir.Take
    piece: str
    arguments: tuple[Value, ...]
    cause: Cause | None


class Giving(NamedTuple):
    effect: ir.Give
    piece: str
    arguments: tuple[Value, ...]
    cause: Cause | None
    until: Moment | Watch | None


class Stopping(NamedTuple):
    """A `remove` or a `cancel`."""

    effect: ir.Command
    piece: str


class Drawing(NamedTuple):
    effect: ir.Command
    area: Value


class Starting(NamedTuple):
    """Work to schedule or, with no moment, to queue."""

    effect: ir.Start
    work: Launch
    moment: Moment | None


Event = Placing | Taking | Giving | Stopping | Said | Drawing | Starting


class RunResult(NamedTuple):
    writes: tuple[Write, ...]
    events: tuple[Event, ...]
    runs: tuple[Launch, ...]
