"""Applying what a run worked out to the world."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import assert_never

from petard.model import ir
from petard.model.rules import Trait
from petard.model.timing import NEVER, Launch, Timer, Watch
from petard.model.types import HISTORY, KIND, ON_BOARD, Field, category_of
from petard.model.values import Held, Moment, Row, Value, gathered, has_size, held_in, label_of, value_in
from petard.runtime.history import history_of
from petard.runtime.results import (
    Drawing,
    Event,
    Giving,
    Placing,
    RunResult,
    Starting,
    Stopping,
    Taking,
    Write,
)
from petard.runtime.rows import with_cell
from petard.runtime.trace import Cause, FieldChange, Said
from petard.runtime.world import World, owner_of
from petard.runtime.writes import written

_ORDER: dict[type[Event], int] = {
    Taking: 0,
    Giving: 1,
    Stopping: 2,
    Said: 2,
    Drawing: 2,
    Starting: 3,
    Placing: 3,
}
_LONG_PAST: Moment = (0, 0, 0)
# For each field, the effects that change it. Only play has any.
Causes = dict[Field, list[Cause]]


def apply(world: World, result: RunResult) -> tuple[Launch, ...]:
    """Places, writes, takes, gives, removes and schedules, in that order. Returns the runs to start."""
    writes, events, runs = result
    for event in events:
        if type(event) is Placing:
            _place(world, event)
    if len(writes) == 1 and not world.trace and writes[0].effect.operator != "=":
        # The commonest case by far in odds. Adding cannot move a piece or change its traits.
        world.edit(writes[0].piece, partial(written, world.code.rules, writes))
    elif writes:
        _write(world, writes)
    for event in sorted(events, key=lambda event: _ORDER[type(event)]) if len(events) > 1 else events:
        _happen(world, event)
    return runs


def _write(world: World, writes: Sequence[Write]) -> None:
    by_piece: dict[str, list[Write]] = {}
    for write in writes:
        by_piece.setdefault(write.piece, []).append(write)
        if write.effect.operator == "=":
            field, kind = write.effect.field, world.rows[write.piece][KIND]
            if category_of(field.type):
                world.index.clear()
            elif field in kind.whereabouts:
                world.forget(kind.position)
    for piece, its_writes in by_piece.items():
        causes: Causes = {}
        for write in its_writes:
            if write.cause:
                write.cause.keys = write.keys
                causes.setdefault(write.effect.field, []).append(write.cause)
        _edit(world, piece, partial(written, world.code.rules, its_writes), causes)


def _happen(world: World, event: Event) -> None:
    match event:
        case Placing():
            pass  # It came first.
        case Stopping(effect, piece):
            (remove if effect.verb == "remove" else cancel)(world, piece)
        case Taking(effect, piece, arguments, cause):
            _retrait(world, piece, effect.trait, partial(_taken, effect, arguments), cause)
        case Giving(effect, piece, arguments, cause, until):
            ends = (_LONG_PAST, (until,)) if isinstance(until, Watch) else (until, ())
            _retrait(world, piece, effect.trait, partial(_given, Held(effect.trait, arguments, *ends)), cause)
            _end(world, piece, until, leaves=False)
        case Starting(_, work, moment):
            if moment:
                schedule(world, Timer(moment, owner_of(work), work))
            else:
                world.queue += (work,)
        case Said():
            if world.trace:
                world.trace.say(event)
        case Drawing(effect, area):
            if world.trace:
                world.trace.draw(area, effect.subject.type)
        case _:
            assert_never(event)


def _edit(world: World, piece: str, change: Callable[[Row], Row], causes: Causes) -> None:
    before = world.rows[piece]
    world.edit(piece, change)
    if not world.trace:
        return
    after = world.rows[piece]
    history = history_of(after)
    for field in before[KIND].fields:
        if before[field.slot] is not after[field.slot] and before[field.slot] != after[field.slot]:
            its_causes = tuple(causes.get(field, ()))
            world.trace.changed(
                FieldChange(piece, field, value_in(before, field), value_in(after, field), its_causes)
            )
            for cause in its_causes:
                cause.before = before
            history = history.after(field, its_causes, before) if its_causes else history
    if history is not history_of(after):
        world.rows[piece] = with_cell(after, HISTORY, history)


def _place(world: World, event: Placing) -> None:
    piece = str(event.piece)
    world.rows[piece] = with_cell(event.row, ON_BOARD, False)
    _set_presence(world, piece, True)
    world.placed += 1
    if event.effect.kind.takes_turns:
        world.order += (piece,)
    _end(world, piece, event.until, leaves=True)


def _end(world: World, piece: str, until: Moment | Watch | None, leaves: bool) -> None:
    if not isinstance(until, Watch):
        if until:
            schedule(world, Timer(until, piece, leaves=leaves))
    elif (timer := Timer(NEVER, piece, None, leaves, until)) not in world.agenda:
        schedule(world, timer)


def remove(world: World, piece: str) -> None:
    _set_presence(world, piece, False)
    cancel(world, piece)


def _set_presence(world: World, piece: str, present: bool) -> None:
    _edit(world, piece, lambda row: with_cell(row, ON_BOARD, present), {})
    world.recount(piece)


def cancel(world: World, piece: str) -> None:
    world.agenda = tuple([timer for timer in world.agenda if not (timer.work and timer.owner == piece)])
    world.queue = tuple([run for run in world.queue if owner_of(run) != piece])


def schedule(world: World, timer: Timer) -> None:
    world.spend(len(world.agenda) // 100)
    at = bisect_right(world.agenda, timer.moment, key=attrgetter("moment"))
    world.agenda = (*world.agenda[:at], timer, *world.agenda[at:])


def expire(world: World, timer: Timer) -> None:
    assert timer.owner
    if world.trace:
        world.trace.enter(None)
    if timer.leaves:
        remove(world, timer.owner)
        return
    kind = world.rows[timer.owner][KIND]
    fields = [field for field in kind.declared if category_of(field.type)]
    _edit(world, timer.owner, partial(_lasting, world.clock, timer.watch, fields), {})
    world.forget_details(kind)


def _lasting(now: Moment, failed: Watch | None, fields: list[Field], row: Row) -> Row:
    for field in fields:
        traits = [
            held._replace(whiles=tuple(one for one in held.whiles if one != failed)) if held.whiles else held
            for held in held_in(row, field)
        ]
        row = with_cell(
            row,
            field.slot,
            tuple([held for held in traits if not held.until or held.until > now or held.whiles]),
        )
    return row


def _retrait(
    world: World, piece: str, trait: Trait, change: Callable[[list[Field], Row], Row], cause: Cause | None
) -> None:
    kind = world.rows[piece][KIND]
    fields = kind.holding(trait.category)
    _edit(world, piece, partial(change, fields), {field: [cause] for field in fields} if cause else {})
    world.forget((kind, trait))


def _given(held: Held, fields: list[Field], row: Row) -> Row:
    return with_cell(row, fields[0].slot, gathered([*held_in(row, fields[0]), held]))


def _taken(effect: ir.Take, arguments: tuple[Value, ...], fields: list[Field], row: Row) -> Row:
    """An argument that has a size tells no holding from another, so it need not match."""
    parameters = effect.trait.parameters if arguments else []
    telling = [one.slot for one in parameters if not has_size(one.type) and one.slot not in effect.open]

    def goes(held: Held) -> bool:
        return held.trait is effect.trait and all(
            label_of(held.arguments[at]) == label_of(arguments[at]) for at in telling
        )

    for field in fields:
        row = with_cell(row, field.slot, tuple([held for held in held_in(row, field) if not goes(held)]))
    return row
