"""Which parts of a pipeline are compiled: those of the traits in play and, for odds, those that matter."""

from functools import lru_cache
from typing import NamedTuple

from petard.model import ir
from petard.model.rules import Block, Forbid, Modifier, NamedValue, Pipeline, Trait, Trigger

# An effect to leave out; or, with a position, an argument of a run or a trigger that nothing reads.
Dropped = ir.Effect | tuple[ir.Effect | Trigger, int]


class Plan(NamedTuple):
    """The values in `watched` are kept in the state, where a question can read them."""

    pipeline: Pipeline
    statements: tuple[NamedValue | Forbid, ...]
    modifiers: frozenset[Modifier]
    blocks: tuple[Block, ...]
    triggers: tuple[Trigger, ...]
    own_effects: tuple[ir.Effect, ...]
    dropped: frozenset[Dropped] = frozenset()
    watched: tuple[NamedValue, ...] = ()

    @property
    def effects(self) -> list[ir.Effect]:
        return [*self.own_effects, *(effect for block in self.blocks for effect in block.effects)]

    def modifiers_of(self, hook: NamedValue) -> list[Modifier]:
        return [modifier for modifier in hook.modifiers if modifier in self.modifiers]

    def parts_of(self, statement: NamedValue | Forbid) -> list[ir.Expr | None]:
        if isinstance(statement, Forbid):
            return statement.parts
        return [
            *statement.own_parts,
            *(part for one in self.modifiers_of(statement) for part in (one.amount, one.when)),
        ]


@lru_cache(maxsize=1_024)
def whole_plan(pipeline: Pipeline, active: frozenset[Trait]) -> Plan:
    blocks = tuple(block for block in pipeline.blocks if block.trait in active)
    statements, effects = list(pipeline.statements), list(pipeline.effects)
    ways = {stage: [way for way in stage.replacements if way.block in blocks] for stage in pipeline.stages}
    replaced = [(stage, [stage.usual, *found]) for stage, found in ways.items() if found and stage.usual]
    # From the last to the first, so that each stretch is still where it was.
    for stage, each in sorted(
        replaced, key=lambda pair: (-pair[0].statements.start, -len(pair[0].statements))
    ):
        assert stage.choice
        courses = (statement for way in each for statement in way.course)
        statements[stage.statements.start : stage.statements.stop] = [stage.choice, *courses]
    for stage, each in reversed(replaced):
        effects[stage.effects.start : stage.effects.stop] = [effect for way in each for effect in way.outcome]
    return Plan(
        pipeline,
        tuple(one for one in statements if one.block is None or one.block.trait in active),
        frozenset(modifier for block in blocks for modifier in block.modifiers),
        blocks,
        tuple(trigger for trigger in pipeline.triggers if trigger.trait in active),
        tuple(effects),
    )
