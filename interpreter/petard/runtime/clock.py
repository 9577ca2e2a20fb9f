"""Time: queued work, timers, and the passing of turns and rounds.

The clock is a `Moment` that ticks through the phases of a round's start, of each turn, and of the round's end.
A removed piece keeps its place, so its turn still counts for timers. Play rests at the acting phase of a piece
on the board; where no piece takes turns it rests at the round's start, and a turn is a whole round.
"""

from typing import Literal

from petard import limits
from petard.diagnostics import Refused, past_limit
from petard.model.timing import Launch, Watch
from petard.model.types import KIND, ON_BOARD, Ref
from petard.model.values import Moment
from petard.runtime.effects import expire
from petard.runtime.trace import Trace
from petard.runtime.world import ACTING, ENDING, EXPIRING, LAPSING, ROUND_END, ROUND_START, STARTING, World

# How far to go on: just through what is pending now, or to the next turn, the next round, or the end of all work.
Advance = Literal["settle", "end_turn", "end_round", "wait"]
_TEST_COST = 2


def goal_of(world: World, advance: Advance) -> Moment:
    now, place, phase = world.clock
    if advance == "end_round":
        return now + 1, ROUND_START, EXPIRING
    return now, place, phase + (advance == "end_turn")


def next_run(world: World, advance: Advance, goal: Moment) -> Launch | None:
    """Moves the clock on until there is something to run; None when it has gone far enough."""
    while True:
        if world.agenda and world.agenda[-1].watch:
            _end_what_fails(world)
        if world.queue:
            run, world.queue = world.queue[0], world.queue[1:]
            world.chain += 1
            if world.chain > limits.CHAIN:
                hint = "Make each link remove its piece, or give it a condition that ends the chain."
                raise past_limit("links in one chain reaction", limits.CHAIN, hint).at(run[0].span)
            return run
        if world.agenda and world.agenda[0].moment <= world.clock:
            timer, world.agenda = world.agenda[0], world.agenda[1:]
            if timer.work:
                return timer.work
            expire(world, timer)
        elif advance == "settle" or (
            world.clock[2] == ACTING and world.clock >= goal and _may_rest(world, advance)
        ):
            return None
        else:
            _tick(world)


def _end_what_fails(world: World) -> None:
    """All are tested before any ends, so that their order does not matter."""
    while failed := [timer for timer in world.agenda if timer.watch and not _holds(world, timer.watch)]:
        world.agenda = tuple([timer for timer in world.agenda if timer not in failed])
        for timer in failed:
            expire(world, timer)


def _holds(world: World, watch: Watch) -> bool:
    """Testing leaves no mark. A condition that calls a pipeline which refuses does not hold."""
    world.spend(_TEST_COST)
    marks = world.trace, world.noted
    world.trace = world.trace and Trace()
    try:
        return bool(
            world.code.function_for(watch.condition.test, *watch.condition.inputs)(world, *watch.values)
        )
    except Refused:
        return False
    finally:
        world.trace, world.noted = marks


def _may_rest(world: World, advance: Advance) -> bool:
    if advance == "wait" and world.agenda and any(timer.work for timer in world.agenda):
        return False
    if piece := world.active:
        return bool(world.rows[piece][ON_BOARD])
    return not any(world.rows[piece][ON_BOARD] for piece in world.order)


def _tick(world: World) -> None:
    now, place, phase = world.clock
    if phase < LAPSING:
        phase += 1
    elif place == ROUND_END:
        now, place, phase = now + 1, ROUND_START, EXPIRING
    else:
        place, phase = (place + 1, EXPIRING) if place + 1 < len(world.order) else (ROUND_END, ENDING)
    world.clock, world.chain = (now, place, phase), 0
    if phase not in (STARTING, ENDING):
        return
    world.spend(2)
    if not world.code.events:
        return
    edge = "start" if phase == STARTING else "end"
    if place == (ROUND_START if phase == STARTING else ROUND_END):
        world.queue = tuple([(pipeline, ()) for pipeline in world.code.events.get((edge, "round"), ())])
    elif (piece := world.active) and world.rows[piece][ON_BOARD]:
        taker = Ref(world.rows[piece][KIND], True)
        listening = world.code.events.get((edge, "turn"), ())
        world.queue = tuple(
            [(pipeline, (piece,)) for pipeline in listening if pipeline.inputs[0].type == taker]
        )
