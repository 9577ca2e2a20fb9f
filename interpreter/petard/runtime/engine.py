"""Taking one step: its runs, depth-first, and then whatever they queued or time brings."""

from dataclasses import dataclass, field

from petard import limits
from petard.diagnostics import InvalidContent, Refused, Unfit, past_limit, refusal
from petard.model import ir
from petard.model.rules import Trait
from petard.model.timing import Launch
from petard.model.types import KIND, ON_BOARD, Kind
from petard.names import article
from petard.places import Span
from petard.runtime.answers import GivenAnswers
from petard.runtime.clock import Advance, goal_of, next_run
from petard.runtime.effects import apply
from petard.runtime.executable import locate
from petard.runtime.given import GivenDice
from petard.runtime.world import World

Task = Launch | Advance


@dataclass(frozen=True, eq=False)
class Step:
    """A checked step. `pieces` must be on the board; `objection` is why its arguments are out of bounds."""

    span: Span
    tasks: tuple[Task, ...]
    condition: ir.Expr | None = None
    pieces: tuple[tuple[str, Kind], ...] = ()
    objection: Refused | None = None
    naming: tuple[str, Kind] | None = None
    given: GivenDice = field(default_factory=GivenDice)
    traits: tuple[Trait, ...] = ()
    # Play cannot go on from before it opened, so a refusal then is an error.
    opens_play: bool = False
    answers: GivenAnswers = field(default_factory=GivenAnswers)


def begin(world: World, step: Step) -> None:
    """Readies `world`, which the caller has copied, or refuses the step."""
    if step.objection:
        raise Refused(*step.objection.diagnostics)
    for piece, kind in step.pieces:
        row = world.rows.find(piece)
        if row is None or not row[ON_BOARD]:
            raise refusal(step.span, f"{piece} is {'not' if row is None else 'no longer'} on the board.")
        if row[KIND] is not kind:
            raise refusal(step.span, f"{piece} is not {article(kind.name)}.")
    if step.naming and step.naming[0] in world.rows:
        raise refusal(step.span, f"There is already a piece called {step.naming[0]}.")
    world.naming, world.budget, world.chain = step.naming, limits.WORK, 0
    world.answers, world.used = step.answers, step.given.start + step.answers.start


def carry_out(world: World, step: Step) -> None:
    """Changes `world` in place."""
    begin(world, step)
    try:
        for task in step.tasks:
            perform(world, task)
    except Unfit as unfit:
        raise locate(unfit, step.span) from None


def perform(world: World, task: Task, depth: int = 0) -> None:
    if isinstance(task, str):
        goal = goal_of(world, task)
        while run := next_run(world, task, goal):
            perform(world, run)
        return
    pipeline, arguments = task
    if depth > limits.RUN_DEPTH:
        raise too_deep(task)
    asked = 0
    if world.trace:
        asked = len(world.trace.asked)
        world.trace.enter(pipeline, arguments, depth)
    if result := world.code.run(pipeline)(world, *arguments):
        for run in apply(world, result):
            perform(world, run, depth + 1)
    elif world.trace and len(world.trace.asked) == asked:
        world.trace.runs.pop()


def too_deep(run: Launch) -> InvalidContent:
    hint = "Traits are starting each other's pipelines in a ring. Give one a condition that ends it."
    return past_limit("pipelines inside one another", limits.RUN_DEPTH, hint).at(run[0].span)
