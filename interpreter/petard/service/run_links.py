"""Where the names in a run came from: its values, its parameters, its calls, its dice and its choices.

Nothing is matched by its text. A formula's checked form says which variables, reads, calls and rolls it has, and the
trace has each of those under the same node. For `harm = force - target.armor`, that gives the parameter `force`,
which leads to the effect that started the run, and the read of `armor`, which `field_links.py` takes on.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from petard.model import ir
from petard.model.rules import Block, Pipeline
from petard.model.showing import show
from petard.model.types import BOOL, NAME
from petard.model.values import Held, as_list
from petard.packs.nodes import Mapping, Node
from petard.places import Span
from petard.report import explanation
from petard.runtime.trace import (
    MOST_READS_IN_LOOPS,
    Arguments,
    Asked,
    Cause,
    FieldRead,
    Holder,
    ModifierVerdict,
    Rolled,
    RunTrace,
    TraitTest,
    ValueTrace,
    Working,
)
from petard.service.field_links import FieldLinks
from petard.service.links import Link


class StepRecord(NamedTuple):
    """A step's runs, and the step as it is written. The opening of play is not written anywhere."""

    runs: Sequence[RunTrace]
    written: Node | None


class _Caller(NamedTuple):
    """A call is `working.calls[at]`."""

    frame: "_Frame"
    working: Working
    at: int


class _Frame(NamedTuple):
    """A run, and where it is. `number` is its index in the step; a call has its `caller` instead."""

    run: RunTrace
    step: int
    number: int | None = None
    caller: _Caller | None = None


class _Stretch(NamedTuple):
    """A part of what a `Working` consulted. `calls` are indexes."""

    reads_in_loops: Sequence[FieldRead | TraitTest]
    rolls: Sequence[Rolled]
    calls: range


class RunLinks:
    """Links for the last of `steps`. A value of an earlier step is only named: that step's own links go on from it."""

    def __init__(self, steps: Sequence[StepRecord]) -> None:
        self._steps = steps
        self._frames = {
            run: _Frame(run, step, number)
            for step, record in enumerate(steps)
            for number, run in enumerate(record.runs)
        }
        self.fields = FieldLinks(self.effect)

    def run(self, run: RunTrace) -> Link:
        uses = partial(self._contents, self._frames[run])
        return Link("run", run, explanation.run_name(run), uses=uses)

    def effect(self, cause: Cause, sort: str = "effect") -> Link:
        frame = self._frames[cause.run]
        assert cause.run.pipeline
        if by_gm(cause):
            return _step(frame.step)
        return Link(
            sort,
            cause,
            explanation.run_name(cause.run),
            source=cause.effect.span if cause.effect else cause.run.pipeline.span,
            details={"step": frame.step},
            uses=partial(self._behind_cause, frame, cause),
        )

    def _contents(self, frame: _Frame) -> Iterator[Link]:
        run = frame.run
        yield from (self._parameter(frame, at) for at in range(len(run.arguments)))
        yield from (self._value(frame, value) for value in run.values)
        yield from map(_roll, run.rolls)
        yield from map(_choice, run.asked)

    # What an expression used

    def _behind_cause(self, frame: _Frame, cause: Cause) -> Iterator[Link]:
        for var in cause.names:
            yield from self._named(frame, var, cause.after)
        for read in (*cause.reads_aside, *cause.reads, *cause.reads_in_loops):
            yield from self._read(read)
        yield from (self._call(_Caller(frame, cause, at)) for at in range(len(cause.calls)))
        yield from map(_roll, cause.rolls)
        yield from map(_choice, cause.asked)

    def _used_by(
        self,
        frame: _Frame,
        working: Working,
        *formulas: ir.Expr | None,
        among: _Stretch | None = None,
        after: int | None = None,
    ) -> Iterator[Link]:
        """What `working` has for these formulas, in the order in which they are written."""
        among = among or _Stretch(working.reads_in_loops, working.rolls, range(len(working.calls)))
        after = _values_before(frame.run, working) if after is None else after
        reads = (*working.reads_aside, *working.reads, *among.reads_in_loops)
        for part in reversed(list(ir.walk(*formulas))):
            match part:
                case ir.Var():
                    yield from self._named(frame, part, after)
                case ir.Read() | ir.Lookup() | ir.Holding():
                    yield from (link for read in reads if read.node is part for link in self._read(read))
                case ir.Call():
                    made = (at for at in among.calls if working.calls[at].call is part)
                    yield from (self._call(_Caller(frame, working, at)) for at in made)
                case ir.Roll():
                    yield from (_roll(roll) for roll in among.rolls if roll.node is part)
                case ir.Ask():
                    yield from (_choice(asked) for asked in working.asked if asked.node is part)

    def _named(self, frame: _Frame, var: ir.Var, after: int) -> Iterator[Link]:
        """`var` as it stood once the run had `after` values.

        Nothing for a variable that a formula binds itself: what it stands for is among that formula's uses.
        """
        run, pipeline = frame.run, frame.run.pipeline
        assert pipeline
        if var in pipeline.inputs:
            yield self._parameter(frame, pipeline.inputs.index(var))
            return
        if value := _latest(run, var, after):
            yield self._value(frame, value)
        for holder in run.holders:
            yield from self._held(frame, holder, var)
        for effect in _binders(pipeline):
            if isinstance(effect, ir.Place) and effect.var is var:
                yield Link("placed", (run, var), var.name, source=effect.span)
            elif isinstance(effect, ir.Loop) and effect.clause.var is var:
                uses = partial(self._used_by, frame, run, effect.clause.source, after=after)
                # An inner loop's list may come from a value that the outer one defines each time round.
                read = (part for part in ir.walk(effect.clause.source) if isinstance(part, ir.Var))
                identity = run, var, *(_latest(run, one, after) for one in read)
                yield Link("item", identity, var.name, source=_first_line(effect.span), uses=uses)

    def _read(self, read: FieldRead | TraitTest) -> Iterator[Link]:
        """Nothing for a key of a map that is no field's: the map itself is among the same formula's uses."""
        if isinstance(read, TraitTest):
            trait, row = read.node.trait, read.row
            uses = partial(self.fields.trait, row, trait)
            yield Link(
                "trait", (id(row), read.node), trait.name, _found(read), None, {"owner": row[NAME]}, uses
            )
        elif read.row and read.field:
            yield self.fields.field(read.row, read.field, read.keys, read.name)

    # Values

    def _value(self, frame: _Frame, value: ValueTrace) -> Link:
        hook = value.hook
        text = show(value.result, hook.var.type)
        place = {"step": frame.step, "run": frame.number}
        if frame.number is not None and frame.step < len(self._steps) - 1:
            return Link("value", value, hook.name, text, details=place)
        details = place | explanation.figures_of(value)._asdict()
        details |= {"doc": hook.doc, "cut": len(value.reads_in_loops) >= MOST_READS_IN_LOOPS}
        source = Span(hook.span.source, hook.span.start, hook.formula_span.end)
        uses = partial(self._behind_value, frame, value)
        return Link("value", value, hook.name, text, source, details, uses)

    def _behind_value(self, frame: _Frame, value: ValueTrace) -> Iterator[Link]:
        yield from self._used_by(frame, value, value.hook.formula, *value.hook.limits)
        yield from (self._modifier(frame, value, verdict) for verdict in value.verdicts)

    def _modifier(self, frame: _Frame, value: ValueTrace, verdict: ModifierVerdict) -> Link:
        modifier, record = verdict.modifier, explanation.modifier_record(verdict)

        def uses() -> Iterator[Link]:
            yield from self._used_by(frame, value, modifier.amount, modifier.when)
            for holder in frame.run.holders:
                if holder.block is modifier.block and holder.row:
                    yield self._holding(frame, holder, modifier.block.trait.name, "true")

        details = {"status": record.status, "reason": record.reason}
        return Link("modifier", id(verdict), record.source, record.amount or "", modifier.span, details, uses)

    def _held(self, frame: _Frame, holder: Holder, var: ir.Var) -> Iterator[Link]:
        """`var`, if it is the holder of a trait or one of the arguments with which that is held."""
        block = holder.block
        if var is block.holder and holder.row:
            yield self._holding(frame, holder, var.name, holder.row[NAME])
        elif var in block.arguments:
            value = holder.arguments[block.arguments.index(var)]
            text, trait = show(value, var.type), block.trait
            if trait.word == "variant":
                switched = Link("variant", trait, trait.name, source=trait.span)
                yield Link("trait", var, var.name, text, details={"owner": None}, uses=lambda: [switched])
            else:
                yield self._holding(frame, holder, var.name, text)

    def _holding(self, frame: _Frame, holder: Holder, name: str, text: str) -> Link:
        block, row = holder.block, holder.row
        uses = partial(self.fields.trait, row, block.trait) if row else partial(self._roles, frame, block)
        details = {"owner": row[NAME] if row else None}
        return Link("trait", (id(holder), name), name, text, details=details, uses=uses)

    def _roles(self, frame: _Frame, block: Block) -> Iterator[Link]:
        return (link for role in block.roles for link in self._named(frame, role, len(frame.run.values)))

    # Calls and parameters

    def _call(self, caller: _Caller) -> Link:
        run = caller.working.calls[caller.at]
        assert run.call and run.call.pipeline.result
        result = _latest(run, run.call.pipeline.result.var, len(run.values))
        assert result
        inner = _Frame(run, caller.frame.step, caller=caller)
        given = zip(run.arguments, run.call.pipeline.inputs, strict=True)
        details = {"arguments": [show(value, var.type) for value, var in given]}
        text = show(result.result, result.hook.var.type)
        return Link("call", run, run.call.pipeline.name, text, None, details, partial(self._contents, inner))

    def _parameter(self, frame: _Frame, at: int) -> Link:
        run = frame.run
        assert run.pipeline
        var = run.pipeline.inputs[at]
        text = show(run.arguments[at], var.type)
        return Link("parameter", (run, at), var.name, text, uses=lambda: [self._argument(frame, at)])

    def _argument(self, frame: _Frame, at: int) -> Link:
        run, pipeline = frame.run, frame.run.pipeline
        assert pipeline
        if frame.caller:
            return self._argument_of_call(frame.caller, run, at)
        if not isinstance(run.arguments, Arguments):
            return self._argument_of_step(frame, pipeline, at)
        cause = run.arguments.causes[at]
        if isinstance(cause.effect, ir.Start):
            return _default(pipeline, at, cause.effect.arguments[at]) or self.effect(cause, "passed")
        # A trigger is given its holder, and whatever it reads of the run that it watches.
        watched = self._frames[cause.run]
        uses = partial(self._behind_cause, watched, cause)
        name = explanation.run_name(cause.run)
        return Link("watched", cause, name, "", _first_line(pipeline.span), {"step": watched.step}, uses)

    def _argument_of_call(self, caller: _Caller, run: RunTrace, at: int) -> Link:
        assert run.call
        frame, argument = caller.frame, run.call.arguments[at]
        uses = partial(self._used_by, frame, caller.working, argument, among=_on_the_way_to(caller))
        name = explanation.run_name(frame.run)
        passed = Link("passed", (run, at), name, "", run.call.span, {"step": frame.step}, uses)
        return _default(run.call.pipeline, at, argument) or passed

    def _argument_of_step(self, frame: _Frame, pipeline: Pipeline, at: int) -> Link:
        record = self._steps[frame.step]
        if pipeline.event or not isinstance(record.written, Mapping):
            return Link("turn", frame.run, pipeline.name, source=pipeline.span, details={"step": frame.step})
        if at == 0 or record.written.get(pipeline.inputs[at].name):
            return _step(frame.step)
        # An action's `before` has the action's inputs, and no parameters of its own.
        pipelines = (run.pipeline for run in record.runs if run.pipeline)
        return _left_out(next((one for one in pipelines if one.before is pipeline), pipeline), at)


def by_gm(cause: Cause) -> bool:
    """The effects of the GM's own steps are in no rule."""
    return cause.run.pipeline is not None and cause.run.pipeline.word == "step"


def _values_before(run: RunTrace, working: Working) -> int:
    if isinstance(working, ValueTrace):
        return run.values.index(working)
    return working.after if isinstance(working, Cause) else len(run.values)


def _latest(run: RunTrace, var: ir.Var, after: int) -> ValueTrace | None:
    """A value inside a loop is worked out each time round."""
    return next((run.values[at] for at in reversed(range(after)) if run.values[at].hook.var is var), None)


def _on_the_way_to(caller: _Caller) -> _Stretch:
    """What the caller consulted since it last made the same call, as it does each time round a loop."""
    working, calls = caller.working, caller.working.calls
    this = calls[caller.at]
    last = next((at for at in reversed(range(caller.at)) if calls[at].call is this.call), -1)
    first_read, first_roll = calls[last].called_after if last >= 0 else (0, 0)
    last_read, last_roll = this.called_after
    return _Stretch(
        working.reads_in_loops[first_read:last_read],
        working.rolls[first_roll:last_roll],
        range(last + 1, caller.at),
    )


def _binders(pipeline: Pipeline) -> Iterator[ir.Place | ir.Loop]:
    """The effects that bring in a name."""
    pending = pipeline.every_effect
    for effect in pending:
        if isinstance(effect, ir.Place | ir.Loop):
            yield effect
        if isinstance(effect, ir.Loop | ir.Swap):
            pending += effect.body
        elif isinstance(effect, ir.Branch):
            pending += (*effect.then, *effect.otherwise)


def _default(pipeline: Pipeline, at: int, argument: ir.Expr) -> Link | None:
    return _left_out(pipeline, at) if argument is pipeline.parameters[at].default else None


def _left_out(pipeline: Pipeline, at: int) -> Link:
    parameter = pipeline.parameters[at]
    return Link("default", parameter, pipeline.name, source=parameter.span)


def _step(step: int) -> Link:
    return Link("step", step, details={"step": step})


def _roll(roll: Rolled) -> Link:
    record = explanation.roll_record(roll)
    return Link("roll", id(roll), record.name, str(record.result), details=explanation.as_json(record))


def _choice(asked: Asked) -> Link:
    record = explanation.choice_record(asked)
    return Link("choice", id(asked), record.name, record.text, details=explanation.as_json(record))


def _found(test: TraitTest) -> str:
    """Whether the trait is held or, if its arguments were wanted, how."""
    trait = test.node.trait
    if not test.node.lists or not test.value or not trait.category:
        return show(bool(test.value), BOOL)
    return ", ".join(show(Held(trait, as_list(one)), trait.category) for one in as_list(test.value))


def _first_line(span: Span) -> Span:
    """The head of a block, without its body."""
    return Span(span.source, span.start, span.start)
