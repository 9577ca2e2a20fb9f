"""The evaluator's stages: which replacement is taken, and what is then worked out in the stage's place."""

from generated.state import Fault
from petard.model import ir
from petard.model.rules import Forbid


def statements_of(working):
    """The statements of a run, in order. Each is to be worked out before the next is asked for."""
    statements, at = working.pipeline.statements, 0
    stages = [stage for stage in working.pipeline.stages if stage.replacements]
    for stage in sorted(stages, key=lambda stage: (stage.statements.start, stage.statements.stop)):
        yield from statements[at : stage.statements.start]
        usual, at = statements[stage.statements.start : stage.statements.stop], stage.statements.stop
        if way := _chosen(working, stage):
            working.ways[stage] = way
        yield from _in_place_of(usual, stage, way) if way else usual
    yield from statements[at:]


def _chosen(working, stage):
    """A replacement's `when` and `overrides` are on the modifier that the checker makes of its heading."""
    applying = [
        (way, heading)
        for way, heading in zip(stage.replacements, stage.choice.modifiers, strict=True)
        for own in working.holdings[way.block]
        if working.scope(stage.choice.name, way.block, own).holds(heading.when)
    ]
    standing = [
        way
        for way, _ in applying
        if not any(other is not way and way.block.trait in heading.overrides for other, heading in applying)
    ]
    if applying and len(standing) != 1:
        raise Fault("a clash")
    if len(applying) > 1:
        working.machine.note("a stage overridden")
    return standing[0] if standing else None


def _in_place_of(usual, stage, way):
    """The forbids that stay, the replacement, and the values that traits added; each after what it reads."""
    staying = [one for one in usual if one not in stage.values]
    forbids = [one for one in staying if isinstance(one, Forbid)]
    waiting = list(dict.fromkeys([*forbids, *way.statements, *staying]))

    def with_needs(statement):
        waiting.remove(statement)
        for part in ir.walk(*statement.parts):
            for other in [one for one in waiting if getattr(one, "var", None) is part]:
                yield from with_needs(other)
        yield statement

    while waiting:
        yield from with_needs(waiting[0])
