"""The record of a step, written as it happens.

Each cause is noted by the code that brings it about, so nothing that shows a trace has to guess: a change has the
effects that made it, a line of narration has its parts, and each of those has the `Working` that went into it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from petard import limits
from petard.dice.notation import Dice
from petard.dice.rolling import Style
from petard.model import ir
from petard.model.computing import limited
from petard.model.rules import Block, Modifier, NamedValue, Pipeline
from petard.model.types import NAME, Field, Ref, Type, present
from petard.model.values import Entry, Row, Value, value_in

T = TypeVar("T")

# A loop may read a field of every piece on the board.
MOST_READS_IN_LOOPS = 24


class ModifierVerdict(NamedTuple):
    """What became of a modifier: it `applied`, it `lost` to another, or it was `skipped`."""

    modifier: Modifier
    status: str
    amount: Value = None
    reason: str = ""


class Rolled(NamedTuple):
    """`faces` is empty when only a total was given. `given` counts the faces that came from the table."""

    name: str
    target: str | None
    dice: Dice
    style: Style
    faces: tuple[int, ...]
    result: int
    given: int
    rejected: bool
    node: ir.Roll | None = None
    # For the die of a `pick`, the type of its items, and those.
    among: tuple[Type, tuple[Value, ...]] | None = None


class Asked(NamedTuple):
    """An `ask`. Unless the answer was `given`, it is the default."""

    name: str
    piece: str
    question: str
    answer: Value
    given: bool
    node: ir.Ask


class FieldRead(NamedTuple):
    """A field as it was read. `history.origins_of(row, field, keys)` says where its value came from."""

    node: ir.Read | ir.Lookup
    value: Value
    # These are None for a key of a map that was not read straight from a field.
    row: Row | None = None
    field: Field | None = None
    keys: tuple[Value, ...] = ()

    @property
    def name(self) -> str:
        """As it was written; or, where a function of geometry read it, the piece and the field."""
        written = self.node.span.text
        return written if written or not (self.row and self.field) else f"{self.row[NAME]}.{self.field.name}"


class TraitTest(NamedTuple):
    """A `has`, or a look at a trait's arguments, with the row that was asked."""

    node: ir.Holding
    value: Value
    row: Row


class Holder(NamedTuple):
    """Who brought a trait's block into a run, and with what arguments. A bare list of traits has no `row`."""

    block: Block
    row: Row | None
    arguments: tuple[Value, ...]


@dataclass(kw_only=True, slots=True, eq=False)
class Working:
    """What was consulted on the way to a value, or to an effect's amount.

    Most of a trace's sequences stay empty, and a long encounter keeps them all. So each starts as the one empty
    tuple, which costs neither memory nor the garbage collector's time.
    """

    reads: Sequence[FieldRead] = ()
    reads_in_loops: Sequence[FieldRead | TraitTest] = ()
    # The `a.b` on the way to `a.b.c`, and tests for traits.
    reads_aside: Sequence[FieldRead | TraitTest] = ()
    rolls: Sequence[Rolled] = ()
    asked: Sequence[Asked] = ()
    calls: Sequence["RunTrace"] = ()


@dataclass(slots=True, eq=False)
class ValueTrace(Working):
    hook: NamedValue
    held: tuple[Modifier, ...]
    base: tuple[Value, ...] = ()  # empty if the formula was never needed
    verdicts: Sequence[ModifierVerdict] = ()
    exact: Value = None
    # What it was, once rounded, if its `at least` or `at most` then changed it.
    past_limit: tuple[Value, ...] = ()
    result: Value = None


@dataclass(slots=True, eq=False)
class Cause(Working):
    """An effect as `run` carried it out. `names` are the values and parameters that it really read."""

    run: "RunTrace"
    effect: ir.Effect | None
    names: Sequence[ir.Var] = ()
    # How many values the run had by then.
    after: int = 0
    # Of a write, the keys that it went to in a map.
    keys: tuple[Value, ...] = ()
    # The piece as it was, if the effect changed one that was already there.
    before: Row | None = None


class FieldChange(NamedTuple):
    """It has no `causes` if time ran out."""

    piece: str
    field: Field
    before: Value
    after: Value
    causes: tuple[Cause, ...]


class Said(NamedTuple):
    """A line of narration. Each part is its text and, unless that is the rule's own wording, its cause."""

    effect: ir.Command
    parts: tuple[tuple[str, Cause | None], ...]

    @property
    def cut_parts(self) -> list[tuple[str, Cause | None]]:
        """The parts that have any text, up to the limit on a text's length."""
        kept, room = [], limits.TEXT
        for text, cause in self.parts:
            if text and room > 0:
                kept.append((text[:room], cause))
                room -= len(text)
        return kept

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.cut_parts)


class Arguments(tuple[Value, ...]):
    """The arguments with which one run starts another, with the cause of each."""

    causes: tuple[Cause, ...]


@dataclass(slots=True, eq=False)
class RunTrace(Working):
    """One run. With no pipeline, it holds what expired."""

    pipeline: Pipeline | None
    arguments: tuple[Value, ...] = ()
    depth: int = 0
    values: list[ValueTrace] = field(default_factory=list)
    changes: Sequence[FieldChange] = ()
    said: Sequence[Said] = ()
    drawn: Sequence[tuple[Value, Type]] = ()
    holders: Sequence[Holder] = ()
    # Of a run that was called for its value: the call, and the number of `reads_in_loops` and of `rolls` that its
    # caller had by then. Those tell one time round a loop from the next.
    call: ir.Call | None = None
    called_after: tuple[int, int] = (0, 0)

    @property
    def target(self) -> Value:
        """The argument of the parameter of that name, if there is one."""
        pipeline = self.pipeline
        return (
            self.arguments[pipeline.inputs.index(pipeline.target)] if pipeline and pipeline.target else None
        )


def _plus(items: Sequence[T], item: T) -> list[T]:
    if type(items) is not list:
        return [item]
    items.append(item)
    return items


class Trace:
    def __init__(self) -> None:
        self.runs: list[RunTrace] = []
        self.rolls: list[Rolled] = []
        self.asked: list[Asked] = []
        self.last: dict[NamedValue, Value] = {}
        self._run = RunTrace(pipeline=None)
        self._working: Working = self._run

    @property
    def said(self) -> list[str]:
        return [said.text for run in self.runs for said in run.said]

    @property
    def at_work(self) -> NamedValue | None:
        """The value that is being worked out, if any is."""
        return self._working.hook if isinstance(self._working, ValueTrace) else None

    @property
    def roles(self) -> dict[str, str]:
        """The pieces of the run under way, or else of the one that called it, by their parameters' names."""
        for run in (self._run, *self.runs[-1:]):
            pairs = zip(run.pipeline.inputs if run.pipeline else (), run.arguments, strict=False)
            pieces = {
                var.name: value
                for var, value in pairs
                if isinstance(present(var.type), Ref) and isinstance(value, str)
            }
            if pieces:
                return pieces
        return {}

    # Runs

    def enter(self, pipeline: Pipeline | None, arguments: tuple[Value, ...] = (), depth: int = 0) -> None:
        self._working = self._run = RunTrace(pipeline, arguments, depth)
        self.runs.append(self._run)

    def call(self, node: ir.Call, function: Callable[..., Value], world: object, *arguments: Value) -> Value:
        outer = self._run, self._working
        inner = RunTrace(node.pipeline, arguments)
        inner.call = node
        inner.called_after = len(self._working.reads_in_loops), len(self._working.rolls)
        self._working.calls = _plus(self._working.calls, inner)
        self._working = self._run = inner
        result = function(world, *arguments)
        self._run, self._working = outer
        return result

    def held(self, block: Block, holdings: tuple[tuple[Value, ...], ...], rows: Mapping[Value, Row]) -> None:
        for holding in holdings:
            row = rows[holding[0]] if isinstance(holding[0], str | Entry) else None
            self._run.holders = _plus(self._run.holders, Holder(block, row, holding[1:]))

    # Values

    def begin(self, hook: NamedValue, *held: tuple[Modifier, object]) -> None:
        in_play = tuple([modifier for modifier, holdings in held if holdings]) if held else ()
        self._working = ValueTrace(hook, in_play)
        self._run.values.append(self._working)

    def base(self, value: Value) -> Value:
        self._run.values[-1].base = (value,)
        return value

    def end(self, exact: Value, rounder: Callable[[Value], Value] | None, *limits: Value) -> Value:
        value, self._working = self._run.values[-1], self._run
        value.exact, value.result = exact, rounder(exact) if rounder else exact
        if limits and (within := limited(value.result, *limits)) != value.result:
            value.past_limit, value.result = (value.result,), within
        self.last[value.hook.stands_for] = value.result
        if value.held:
            self._judge_the_rest(value)
        return value.result

    def _judge_the_rest(self, value: ValueTrace) -> None:
        """Gives a verdict on each modifier that was held, but never came to be applied."""
        judged = {verdict.modifier for verdict in value.verdicts}
        setters = [
            one.modifier for one in value.verdicts if one.modifier.verb == "set" and one.status == "applied"
        ]
        for modifier in value.held:
            if modifier in judged:
                continue
            if setters and modifier.verb != "set":
                self.judge(modifier, "lost", reason=f"{setters[0].block.trait.name} sets the value")
            elif value.exact is None and modifier.verb in ("add", "subtract", "multiply", "raise", "cap"):
                self.judge(modifier, "skipped", reason="there is no value")
            else:
                self.judge(modifier, "skipped", reason="its condition is false")

    def judge(self, modifier: Modifier, status: str, amount: Value = None, reason: str = "") -> None:
        value = self._run.values[-1]
        value.verdicts = _plus(value.verdicts, ModifierVerdict(modifier, status, amount, reason))

    def applied_unless(self, modifier: Modifier, amount: Value, lost_because: str) -> None:
        self.judge(modifier, "lost" if lost_because else "applied", amount, lost_because)

    # What is consulted

    def read(self, node: ir.Read | ir.Lookup, field: Field, row: Row, *keys: Value) -> Value:
        value = value_in(row, field, keys)
        # Reads are most of a trace, so they are made without the cost of a named tuple's constructor.
        read = tuple.__new__(FieldRead, (node, value, row, field, keys))
        self._working.reads = _plus(self._working.reads, read)
        return value

    def read_in_loop(self, node: ir.Read | ir.Lookup, field: Field, row: Row, *keys: Value) -> Value:
        value, working = value_in(row, field, keys), self._working
        if len(working.reads_in_loops) < MOST_READS_IN_LOOPS:
            read = tuple.__new__(FieldRead, (node, value, row, field, keys))
            working.reads_in_loops = _plus(working.reads_in_loops, read)
        return value

    def read_aside(self, node: ir.Read | ir.Lookup, field: Field, row: Row, *keys: Value) -> Value:
        read = FieldRead(node, value_in(row, field, keys), row, field, keys)
        self._working.reads_aside = _plus(self._working.reads_aside, read)
        return read.value

    def tested(self, node: ir.Holding, row: Row, value: Value) -> Value:
        read = tuple.__new__(TraitTest, (node, value, row))
        self._working.reads_aside = _plus(self._working.reads_aside, read)
        return value

    def tested_in_loop(self, node: ir.Holding, row: Row, value: Value) -> Value:
        working = self._working
        if len(working.reads_in_loops) < MOST_READS_IN_LOOPS:
            working.reads_in_loops = _plus(working.reads_in_loops, TraitTest(node, value, row))
        return value

    def looked_up(self, node: ir.Lookup, value: Value) -> Value:
        self._working.reads = _plus(self._working.reads, FieldRead(node, value))
        return value

    def rolled(self, roll: Rolled) -> None:
        self._working.rolls = _plus(self._working.rolls, roll)
        self.rolls.append(roll)

    def ask(self, asked: Asked) -> None:
        self._working.asked = _plus(self._working.asked, asked)
        self.asked.append(asked)

    # Effects

    def passed_on(self, effect: ir.Effect | None, name: tuple[ir.Var]) -> Cause:
        """The whole cause of a part of an effect that is only a name, as most are."""
        return Cause(self._run, effect, name, len(self._run.values))

    def open_cause(self, effect: ir.Effect | None) -> None:
        """All that is consulted from now until `close_cause` goes into one part of an effect."""
        self._working = Cause(self._run, effect, after=len(self._run.values))

    def name(self, var: ir.Var, value: Value) -> Value:
        cause = self._working
        assert isinstance(cause, Cause)
        if var not in cause.names:
            cause.names = _plus(cause.names, var)
        return value

    def close_cause(self) -> Cause:
        cause, self._working = self._working, self._run
        assert isinstance(cause, Cause)
        for roll in cause.rolls:
            self._run.rolls = _plus(self._run.rolls, roll)
        for asked in cause.asked:
            self._run.asked = _plus(self._run.asked, asked)
        return cause

    def changed(self, change: FieldChange) -> None:
        self._run.changes = _plus(self._run.changes, change)

    def say(self, said: Said) -> None:
        self._run.said = _plus(self._run.said, said)

    def draw(self, value: Value, type_: Type) -> None:
        self._run.drawn = _plus(self._run.drawn, (value, type_))
