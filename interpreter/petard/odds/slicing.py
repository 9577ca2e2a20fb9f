"""Finds the parts of the rules that a question depends on.

Steps are taken last to first. Each starts from the facts that the question and later steps read, and grows
them to a fixed point over the pipelines that the step can reach: an effect matters if it changes a fact, and
then whatever it reads is a fact too. Forbids always matter, and so does whatever places, removes or schedules.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from petard.model import ir
from petard.model.rules import Block, Forbid, Hook, Pipeline, Trait, Trigger
from petard.model.types import Field, Ref, category_of
from petard.model.values import Value
from petard.names import key
from petard.runtime.engine import Step
from petard.runtime.plan import Plan, whole_plan
from petard.runtime.program import Program
from petard.runtime.writes import Write

# Which piece and which key of a field are read; None stands for any.
_Cell = tuple[str | None, Value]
_ANY: _Cell = (None, None)
_INERT = (ir.Var, ir.Const, ir.Operator, ir.Apply, ir.If, ir.Let, ir.Tuple)


class Facts:
    """What is read of the state: cells of fields, traits, and pipelines' last values."""

    def __init__(self) -> None:
        self.cells: dict[Field, set[_Cell]] = {}
        self.traits: set[Trait] = set()
        self.watched: set[Hook] = set()
        self.called: set[Pipeline] = set()
        self._noted: set[ir.Part] = set()

    @property
    def size(self) -> int:
        return sum(map(len, self.cells.values())) + len(self.traits) + len(self.watched) + len(self.called)

    def read(self, *roots: ir.Part | None) -> set[ir.Var]:
        """Notes what these parts read, and returns the variables among that."""
        variables: set[ir.Var] = set()
        for root in filter(None, roots):
            read, parts = _digest(root)
            variables |= read
            if root not in self._noted:
                self._noted.add(root)
                self._note(parts)
        return variables

    def _note(self, parts: list[ir.Part]) -> None:
        keys = {}
        for part in parts:
            match part:
                case ir.Lookup(_, ir.Read() as whole, ir.Const(_, name)):
                    keys[whole] = name
                case ir.Read(_, owner, field):
                    piece = owner.value if isinstance(owner, ir.Const) else None
                    self.cells.setdefault(field, set()).add((piece, keys.pop(part, None)))
                case ir.Every(_, kind, at) if at and kind.position:
                    self.cells.setdefault(kind.position, set()).add(_ANY)
                case ir.Holding(_, _, trait):
                    self.hold(trait)
                case ir.Call(_, pipeline):
                    self.called.add(pipeline)
                case ir.Last(_, _, hook):
                    self.watched.add(hook)

    def hold(self, trait: Trait) -> None:
        if trait not in self.traits:
            self.traits.add(trait)
            self.read(*trait.grants.values())


@lru_cache(maxsize=8_192)
def _digest(root: ir.Part) -> tuple[frozenset[ir.Var], list[ir.Part]]:
    parts = list(ir.walk(root))
    variables = frozenset(part for part in parts if isinstance(part, ir.Var))
    return variables, [part for part in parts if not isinstance(part, _INERT)]


def _parts(roots: Iterable[ir.Part | None]) -> Iterator[ir.Part]:
    """As `ir.walk`, less what cannot matter; the fixed point comes back to the same formulas many times."""
    return (part for root in roots if root for part in _digest(root)[1])


class Slice:
    """The plans for one step. Making it adds what the step reads to `facts`."""

    def __init__(self, program: Program, active: frozenset[Trait], step: Step, facts: Facts) -> None:
        self._facts, self._active, self._given = facts, active, step.given.values
        self._whole: dict[Pipeline, Plan] = {}
        self._plans: dict[Pipeline, Plan] = {}
        self._needed: dict[Pipeline, set[ir.Var]] = {}
        self._musts: dict[Pipeline, bool] = {}
        self.live: set[Pipeline] = set()
        self._reach(_roots(program, active, step))
        before = None
        while before != (before := (facts.size, len(self.live), sum(map(len, self._needed.values())))):
            for pipeline in dict.fromkeys([*reversed(self._whole), *facts.called]):
                self._plans[pipeline] = self._narrowed(pipeline)
        self._partial = {field: set(cells) for field, cells in facts.cells.items() if _ANY not in cells}
        facts.read(step.condition)

    def plan(self, pipeline: Pipeline) -> Plan:
        return self._plans.get(pipeline) or whole_plan(pipeline, self._active)

    def filters(self, pipeline: Pipeline) -> bool:
        """Whether a run may write cells that nothing reads."""
        effects = [
            *pipeline.effects,
            *(effect for block in self.plan(pipeline).blocks for effect in block.effects),
        ]
        return any(isinstance(part, ir.Write) and part.field in self._partial for part in _parts(effects))

    def keeps(self, write: Write) -> bool:
        piece, effect, keys, _ = write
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
        facts, needed = self._facts, self._needed.setdefault(pipeline, set())
        dropped: set[ir.Effect | tuple[ir.Effect | Trigger, int]] = set()
        parts: list[ir.Part | None] = []
        busy = self._keep(pipeline.effects, parts, dropped)
        blocks = {block for block in whole.blocks if self._keep(block.effects, parts, dropped)}
        triggers = tuple(trigger for trigger in whole.triggers if trigger.body in self.live)
        for trigger in triggers:
            self._pass(trigger, trigger.body, trigger.body.inputs, parts, dropped)
        watched = tuple(hook for hook in pipeline.hooks if hook in facts.watched)
        results = [pipeline.result] if pipeline.result and pipeline in facts.called else []
        needed |= facts.read(*parts, *(hook.var for hook in (*watched, *results)))
        steps: list[Hook | Forbid] = []
        for step in reversed(whole.steps):
            if (
                isinstance(step, Forbid)
                or step.var in needed
                or self._must_run(step.name, whole.parts_of(step))
            ):
                steps.insert(0, step)
                needed |= facts.read(*whole.parts_of(step))
        modifiers = frozenset(
            one for step in steps if isinstance(step, Hook) for one in whole.modifiers_of(step)
        )
        blocks |= {one.block for one in (*steps, *modifiers) if one.block}
        for block in blocks:
            facts.hold(block.trait)
            needed.update(block.roles)
        if busy or blocks or triggers or steps or self._must_run("", [pipeline.guard]):
            self.live.add(pipeline)
            needed |= facts.read(pipeline.guard, pipeline.target)
        return Plan(
            pipeline,
            tuple(steps),
            modifiers,
            _in_order(whole.blocks, blocks),
            triggers,
            frozenset(dropped),
            watched,
        )

    def _must_run(self, name: str, parts: Iterable[ir.Part | None]) -> bool:
        """Whether these parts matter even if their result does not.

        They do if they call a pipeline that may refuse, or may use up given dice that would otherwise pass to
        another roll.
        """
        for part in _parts(parts):
            if isinstance(part, ir.Roll) and key(name) in self._given:
                return True
            if isinstance(part, ir.Call):
                if part.pipeline not in self._musts:
                    plan = whole_plan(part.pipeline, self._active)
                    self._musts[part.pipeline] = any(
                        isinstance(step, Forbid) or self._must_run(step.name, plan.parts_of(step))
                        for step in plan.steps
                    )
                if self._musts[part.pipeline]:
                    return True
        return False

    def _keep(self, effects: Iterable[ir.Effect], parts: list[ir.Part | None], dropped: set[Value]) -> bool:
        """Sorts effects into those that matter, whose parts go to `parts`, and the rest. Whether any matters."""
        some = False
        for effect in effects:
            match effect:
                case ir.Loop(_, clause, body):
                    matters = self._keep(body, parts, dropped) or self._must_run("effect", [clause])
                    parts += [clause] * matters
                case ir.Branch(_, test, then, otherwise):
                    matters = self._keep((*then, *otherwise), parts, dropped) or self._must_run(
                        "effect", [test]
                    )
                    parts += [test] * matters
                case ir.Start(_, verb, pipeline, arguments, at):
                    matters = (
                        verb == "schedule" or pipeline in self.live or self._must_run("effect", arguments)
                    )
                    if matters:
                        parts.append(at)
                        self._pass(effect, pipeline, arguments, parts, dropped)
                case _:
                    matters = self._changes_a_fact(effect) or self._must_run("effect", [effect])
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
        dropped: set[Value],
    ) -> None:
        # Scheduled work runs in a later step, whose needs are not this one's; and a first argument is an owner.
        later = isinstance(start, ir.Start) and start.verb == "schedule"
        for at, (var, argument) in enumerate(zip(callee.inputs, arguments, strict=True)):
            owner = at == 0 and isinstance(var.type, Ref)
            if later or owner or var in self._needed.get(callee, ()) or self._must_run("effect", [argument]):
                parts.append(argument)
            else:
                dropped.add((start, at))

    def _changes_a_fact(self, effect: ir.Effect) -> bool:
        facts = self._facts
        match effect:
            case ir.Write(_, _, field):
                return field in facts.cells or bool(category_of(field.type))
            case ir.Give(_, _, trait) | ir.Take(_, _, trait):
                return trait in facts.traits or any(
                    category_of(f.type) is trait.category for f in facts.cells
                )
            case ir.Place(_, _, kind, entry) if entry and not isinstance(entry, ir.Const):
                # It may copy a piece, and then any piece's field can become the new one's.
                for field in (field for field in kind.declared if field in facts.cells):
                    facts.cells[field].add(_ANY)
            case ir.Command(_, verb):
                return verb in ("remove", "cancel")
        return True


def _in_order(blocks: tuple[Block, ...], wanted: Collection[Block]) -> tuple[Block, ...]:
    return tuple(block for block in blocks if block in wanted)


def _starts(plan: Plan) -> Iterator[ir.Start]:
    effects = [*plan.pipeline.effects, *(effect for block in plan.blocks for effect in block.effects)]
    return (part for part in _parts(effects) if isinstance(part, ir.Start))


def _may_be_due(start: ir.Start) -> bool:
    """Whether scheduled work could fall due before the clock has moved."""
    return not (start.at and isinstance(start.at.count, ir.Const) and start.at.count.value > 0)


def _roots(program: Program, active: frozenset[Trait], step: Step) -> list[Pipeline]:
    roots = [task[0] for task in step.tasks if not isinstance(task, str)]
    if any(task != "settle" for task in step.tasks if isinstance(task, str)):
        for pipeline in program.rules.all_pipelines():
            roots += [pipeline] if pipeline.event else []
            roots += [
                start.pipeline for start in _starts(whole_plan(pipeline, active)) if start.verb == "schedule"
            ]
    return roots
