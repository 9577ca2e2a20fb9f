"""Finds the parts of the rules that a question depends on.

In go a step and the `ReadSet` of all that comes after it. Out comes a `Plan` for each pipeline that the step can
reach, and the read set grows by what those plans read. So steps are sliced from last to first.

The plans are a fixed point: an effect matters if it changes something in the read set, and then all that it reads is
in the set too. Forbids always matter, and so does whatever places, removes or schedules, or uses up given dice.

The invariant: everything in the read set has the same value as in play. Anything else may be stale, so no kept code
may read it. For example, to ask `bo.hp` of a blast that writes `hp -= harm` and `scars += roll d6`, `harm` and all
that it reads are kept, and the d6 is never rolled. The runs for other targets write only cells that nothing reads, and
are skipped whole.
"""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from petard.compiler.plan import Dropped, Plan, whole_plan
from petard.compiler.program import Program
from petard.model import ir
from petard.model.rules import Block, Forbid, NamedValue, Pipeline, Trait, Trigger
from petard.model.types import Field, Ref, category_of
from petard.model.values import Value, as_int
from petard.names import key
from petard.odds.reach import Reach
from petard.odds.read_set import ANY, ReadSet, parts_in
from petard.runtime.engine import Step
from petard.runtime.results import Write


class Slice:
    """The plans for one step. Making it adds what the step reads to `read_set`."""

    def __init__(self, program: Program, reach: Reach, step: Step, read_set: ReadSet) -> None:
        self._read_set, self._active, self._given = read_set, reach.traits, step.given.values
        self._answered = step.answers.values
        self._whole: dict[Pipeline, Plan] = {}
        self._plans: dict[Pipeline, Plan] = {}
        self._needed: dict[Pipeline, set[ir.Var]] = {}
        self._roots: dict[Pipeline, list[ir.Part | None]] = {}
        self._fields: dict[Pipeline, set[Field]] = {}
        self._musts: dict[Pipeline, bool] = {}
        self.live: set[Pipeline] = set()
        self._reach(_roots(program, reach, step))
        settled: set[Pipeline] = set()
        before = None
        while before != (before := (read_set.size, len(self.live), sum(map(len, self._needed.values())))):
            for pipeline in reversed(self._whole):
                self._plans[pipeline] = self._narrowed(pipeline)
            # What a called pipeline needs depends on nothing else, so once is enough.
            while fresh := [pipeline for pipeline in read_set.called if pipeline not in settled]:
                settled.update(fresh)
                self._plans |= {pipeline: self._narrowed(pipeline) for pipeline in fresh}
        self._partial = read_set.partly_read()
        read_set.read(step.condition)

    def plan(self, pipeline: Pipeline) -> Plan:
        return self._plans.get(pipeline) or whole_plan(pipeline, self._active)

    def fields_read(self, pipeline: Pipeline) -> set[Field]:
        if pipeline not in self._fields:
            parts = self._parts_met(pipeline)
            read = {part.field for part in parts if isinstance(part, ir.Read)}
            searched = (part.kind.whereabouts for part in parts if isinstance(part, ir.Every) and part.at)
            self._fields[pipeline] = read.union(*searched)
        return self._fields[pipeline]

    def rolls(self, pipeline: Pipeline) -> bool:
        """Or may use up an answer, which also makes one run differ from the next."""
        sorts = ir.Roll | ir.Ask if self._answered else ir.Roll
        return any(isinstance(part, sorts) for part in self._parts_met(pipeline))

    def _parts_met(self, pipeline: Pipeline) -> list[ir.Part]:
        """By a run itself, with the pipelines that it calls and the traits that it tests."""
        seen: set[Pipeline | Trait] = {pipeline}
        parts = list(parts_in(self._roots.get(pipeline) or pipeline.parts()))
        for part in parts:
            if isinstance(part, ir.Holding) and part.trait not in seen:
                seen.add(part.trait)
                parts += parts_in(part.trait.formulas)
            elif isinstance(part, ir.Call) and part.pipeline not in seen:
                seen.add(part.pipeline)
                parts += parts_in(self._roots.get(part.pipeline) or part.pipeline.parts())
        return parts

    def filters(self, pipeline: Pipeline) -> bool:
        """Whether a run may write cells that nothing reads."""
        effects = self.plan(pipeline).effects
        return any(isinstance(part, ir.Write) and part.field in self._partial for part in parts_in(effects))

    def idle_when(self, pipeline: Pipeline) -> Callable[[tuple[Value, ...]], bool] | None:
        """If a run only writes to one of its arguments, a test for the arguments with which nothing reads that.

        One that does nothing of note is always idle: what its `when` reads is not kept up.
        """
        if pipeline in self._whole and pipeline not in self.live:
            return lambda _: True
        plan = self.plan(pipeline)
        effects = parts_in(plan.effects)
        kept = [
            one
            for one in effects
            if isinstance(one, ir.Effect)
            and one not in plan.dropped
            and not isinstance(one, ir.Loop | ir.Branch | ir.Swap | ir.Define)
        ]
        writes = [one for one in kept if isinstance(one, ir.Write) and one.field in self._partial]
        subjects = {write.piece for write in writes}
        if (
            len(writes) < len(kept)
            or len(subjects) != 1
            or (subject := subjects.pop()) not in pipeline.inputs
        ):
            return None
        if (
            plan.triggers
            or self._must_run("effect", [pipeline.guard, *plan.effects])
            or self._statements_must_run(plan)
        ):
            return None
        at, read = (
            pipeline.inputs.index(subject),
            {piece for write in writes for piece, _ in self._partial[write.field]},
        )
        return None if None in read else lambda arguments: arguments[at] not in read

    def keeps(self, write: Write) -> bool:
        piece, effect, keys, _, _ = write
        cells = self._partial.get(effect.field)
        return (
            cells is None
            or (piece, None) in cells
            or any(whose in (None, piece) and (not keys or name == keys[0]) for whose, name in cells)
        )

    def _reach(self, pending: list[Pipeline]) -> None:
        while pending:
            if (pipeline := pending.pop()) not in self._whole:
                plan = self._whole[pipeline] = whole_plan(pipeline, self._active)
                pending += [
                    start.pipeline
                    for start in _starts(plan)
                    if start.verb != "schedule" or _may_be_due(start)
                ]
                pending += [trigger.body for trigger in plan.triggers]

    def _narrowed(self, pipeline: Pipeline) -> Plan:
        whole = self._whole.get(pipeline) or whole_plan(pipeline, self._active)
        read_set, needed = self._read_set, self._needed.setdefault(pipeline, set())
        dropped: set[Dropped] = set()
        parts: list[ir.Part | None] = []
        busy = self._keep(whole.own_effects, needed, parts, dropped)
        blocks = {
            block
            for block in whole.blocks
            if self._keep(block.effects, needed, parts, dropped) or self._grant_must_run(block.trait)
        }
        triggers = tuple(trigger for trigger in whole.triggers if trigger.body in self.live)
        for trigger in triggers:
            self._pass(trigger, trigger.body, trigger.body.inputs, parts, dropped)
        watched = tuple(hook for hook in pipeline.hooks if hook in read_set.watched)
        results = [pipeline.result] if pipeline.result and pipeline in read_set.called else []
        needed |= read_set.read(*parts, *(hook.var for hook in (*watched, *results)))
        statements: list[NamedValue | Forbid] = []
        for statement in reversed(whole.statements):
            if (
                isinstance(statement, Forbid)
                or statement.var in needed
                or self._must_run(statement.name, whole.parts_of(statement))
            ):
                statements.insert(0, statement)
                needed |= read_set.read(*whole.parts_of(statement))
        modifiers = frozenset(
            one
            for statement in statements
            if isinstance(statement, NamedValue)
            for one in whole.modifiers_of(statement)
        )
        blocks |= {one.block for one in (*statements, *modifiers) if one.block}
        for block in blocks:
            read_set.hold(block.trait)
            needed.update(block.roles)
        if busy or blocks or triggers or statements or self._must_run("", [pipeline.guard]):
            self.live.add(pipeline)
            needed |= read_set.read(pipeline.guard, pipeline.target)
        parts += [part for statement in statements for part in whole.parts_of(statement)]
        parts += [grant for block in blocks for grant in block.trait.formulas]
        self._roots[pipeline] = [*parts, pipeline.guard, pipeline.target]
        return Plan(
            pipeline,
            tuple(statements),
            modifiers,
            _in_order(whole.blocks, blocks),
            triggers,
            whole.own_effects,
            frozenset(dropped),
            watched,
        )

    def _must_run(self, name: str, parts: Iterable[ir.Part | None]) -> bool:
        """Whether these parts matter even if their result does not.

        They do if they call a pipeline that may refuse or has a watched value, or may use up given dice or answers that
        would otherwise pass to another.
        """
        for part in parts_in(parts):
            if isinstance(part, ir.Roll) and key(name) in self._given:
                return True
            if isinstance(part, ir.Ask) and key(name) in self._answered:
                return True
            if isinstance(part, ir.Define) and self._must_run(part.value.name, part.formulas):
                return True
            if isinstance(part, ir.Holding) and self._grant_must_run(part.trait):
                return True
            if isinstance(part, ir.Call):
                if part.pipeline not in self._musts:
                    self._musts[part.pipeline] = self._statements_must_run(
                        whole_plan(part.pipeline, self._active)
                    )
                if self._musts[part.pipeline]:
                    return True
        return False

    def _statements_must_run(self, plan: Plan) -> bool:
        return any(self._grant_must_run(block.trait) for block in plan.blocks) or any(
            isinstance(statement, Forbid)
            or statement.stands_for in self._read_set.watched
            or self._must_run(statement.name, plan.parts_of(statement))
            for statement in plan.statements
        )

    def _grant_must_run(self, trait: Trait) -> bool:
        return self._must_run("", trait.grants.values())

    def _keep(
        self,
        effects: Iterable[ir.Effect],
        needed: set[ir.Var],
        parts: list[ir.Part | None],
        dropped: set[Dropped],
    ) -> bool:
        """Sorts effects into those that matter, whose parts go to `parts`, and the rest. Whether any matters."""
        some = False
        for effect in effects:
            match effect:
                case ir.Loop(_, clause, body):
                    matters = self._keep(body, needed, parts, dropped) or self._must_run("effect", [clause])
                    parts += [clause] * matters
                case ir.Branch(_, test, then, otherwise):
                    matters = self._keep((*then, *otherwise), needed, parts, dropped) or self._must_run(
                        "effect", [test]
                    )
                    parts += [test] * matters
                case ir.Swap(_, _, test, body):
                    matters = self._keep(body, needed, parts, dropped)
                    parts += [test] * matters
                case ir.Define(_, value, formulas):
                    # Its readers come later, so it is found to be needed on the next time round.
                    matters = value.var in needed or self._must_run(value.name, formulas)
                    parts += formulas * matters
                case ir.Start(_, verb, pipeline, arguments, at):
                    matters = (
                        verb == "schedule" or pipeline in self.live or self._must_run("effect", arguments)
                    )
                    if matters:
                        parts.append(at)
                        self._pass(effect, pipeline, arguments, parts, dropped)
                case _:
                    matters = self._changes_what_is_read(effect) or self._must_run("effect", [effect])
                    parts += [effect] * matters
            some |= matters
            if not matters:
                dropped.add(effect)
        return some

    def _pass(
        self,
        start: ir.Start | Trigger,
        callee: Pipeline,
        arguments: tuple[ir.Expr, ...],
        parts: list[ir.Part | None],
        dropped: set[Dropped],
    ) -> None:
        # Scheduled work runs in a later step, whose needs are not this one's; and a first argument is an owner.
        later = isinstance(start, ir.Start) and start.verb == "schedule"
        for at, (var, argument) in enumerate(zip(callee.inputs, arguments, strict=True)):
            owner = at == 0 and isinstance(var.type, Ref)
            if later or owner or var in self._needed.get(callee, ()) or self._must_run("effect", [argument]):
                parts.append(argument)
            else:
                dropped.add((start, at))

    def _changes_what_is_read(self, effect: ir.Effect) -> bool:
        read_set = self._read_set
        match effect:
            case ir.Write(_, _, field):
                return read_set.reads(field)
            case ir.Give(_, _, trait) | ir.Take(_, _, trait):
                return trait in read_set.traits or any(
                    category_of(f.type) is trait.category for f in read_set.cells
                )
            case ir.Place(_, _, kind, entry) if entry and not isinstance(entry, ir.Const):
                # It may copy a piece, and then any piece's field can become the new one's.
                for field in (field for field in kind.declared if field in read_set.cells):
                    read_set.cells[field].add(ANY)
            case ir.Command(_, verb):
                # A verb that is not listed here is kept, which can cost time but never makes an answer wrong.
                return verb not in ("say", "draw")
        return True


def _in_order(blocks: tuple[Block, ...], wanted: Collection[Block]) -> tuple[Block, ...]:
    return tuple(block for block in blocks if block in wanted)


@lru_cache(maxsize=1_024)
def _starts(plan: Plan) -> list[ir.Start]:
    return [part for part in parts_in(plan.effects) if isinstance(part, ir.Start)]


def _may_be_due(start: ir.Start) -> bool:
    """Whether scheduled work could fall due before the clock has moved."""
    return not (start.at and isinstance(start.at.count, ir.Const) and as_int(start.at.count.value) > 0)


def _roots(program: Program, reach: Reach, step: Step) -> list[Pipeline]:
    roots = [task[0] for task in step.tasks if not isinstance(task, str)]
    if moves_on := any(task != "settle" for task in step.tasks if isinstance(task, str)):
        for pipeline in program.rules.all_pipelines():
            roots += [pipeline] if pipeline.event else []
            roots += [
                start.pipeline
                for start in _starts(whole_plan(pipeline, reach.traits))
                if start.verb == "schedule" and start.pipeline in reach.pipelines
            ]
    return [*roots, *reach.pending] if moves_on else roots
