"""Puts a pipeline's values and forbids in the order in which they are worked out.

The pipeline's own values keep their written order. An added value goes just before its first reader, or else
at the end. A forbid goes as early as it can: straight after the last of the pipeline's own values that it
depends on, so that a refused action rolls no dice.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from petard.codes import Code
from petard.diagnostics import Problems
from petard.model import ir
from petard.model.rules import Forbid, NamedValue, Pipeline, Statement
from petard.places import Span

T = TypeVar("T")


def needs_first(
    items: Iterable[T], needs: Callable[[T], Iterable[T]], under_way: dict[T, None]
) -> Iterator[T]:
    """Each item once, after those that it needs. `under_way` is kept as the chain that led to the one given.

    Where needs run in a ring, an item comes before one that it needs, which is then still `under_way`. This is a
    depth-first search with its own stack, because an author's chain may be longer than Python's.
    """
    seen: set[T] = set()
    pending = [iter(items)]
    while pending:
        if (item := next((one for one in pending[-1] if one not in seen), None)) is not None:
            seen.add(item)
            under_way[item] = None
            pending.append(iter(needs(item)))
            continue
        pending.pop()
        if pending:
            yield next(reversed(under_way))
            under_way.popitem()


def put_in_order(pipeline: Pipeline, problems: Problems) -> None:
    """The choice of a stage that has replacements joins them, ahead of the stage and after all that those read."""
    choices = {stage.choice: stage for stage in pipeline.stages if stage.choice}
    pipeline.statements += choices
    hooks = {
        statement.var: statement for statement in pipeline.statements if isinstance(statement, NamedValue)
    }
    own: dict[Statement, int] = {
        h: at
        for at, h in enumerate(h for h in hooks.values() if h not in pipeline.added and h not in choices)
    }
    reads = {statement: _reads(statement, hooks) for statement in pipeline.statements}
    for choice, stage in choices.items():
        for value in stage.values:
            reads[value][choice] = value.span
        for statement in (one for way in stage.replacements for one in way.statements):
            alone = replace(statement, modifiers=[]) if isinstance(statement, NamedValue) else statement
            reads[choice] |= {
                hook: span for hook, span in _reads(alone, hooks).items() if hook not in stage.values
            }

    def added(statement: Statement) -> list[Statement]:
        return [hook for hook in reads[statement] if hook not in own]

    # The last of the pipeline's own values that each statement depends on.
    waits: dict[Statement, int] = {}
    for statement in needs_first(pipeline.statements, added, {}):
        waits[statement] = max((own.get(hook, waits.get(hook, -1)) for hook in reads[statement]), default=-1)
    forbids = [statement for statement in pipeline.statements if isinstance(statement, Forbid)]
    fixed = sorted(
        [*own, *forbids], key=lambda statement: (own.get(statement, waits[statement]), statement not in own)
    )

    ordered: dict[Statement, None] = {}
    chain: dict[Statement, None] = {}
    for statement in needs_first([*fixed, *hooks.values()], added, chain):
        for hook, span in reads[statement].items():
            if hook not in ordered:
                links = [(a, reads[a][b]) for a, b in pairwise(chain) if isinstance(b, NamedValue)]
                _report([*links, (statement, span)], hook, problems)
        ordered[statement] = None
    pipeline.statements = list(ordered)


def _reads(statement: Statement, hooks: dict[ir.Var, NamedValue]) -> dict[NamedValue, Span]:
    sources = [(statement.span, statement.parts)]
    if isinstance(statement, NamedValue):
        sources = [
            (statement.span, statement.own_parts),
            *((m.span, [m.amount, m.when]) for m in statement.modifiers),
        ]
    return {
        hooks[part]: span
        for span, parts in sources
        for part in ir.walk(*parts)
        if isinstance(part, ir.Var) and part in hooks
    }


def _report(chain: list[tuple[Statement, Span]], late: NamedValue, problems: Problems) -> None:
    names = [statement.name for statement, _ in chain if isinstance(statement, NamedValue)]
    if names == [late.name]:
        message, hint = (
            f"A modifier of `{late.name}` cannot read `{late.name}`.",
            "Read `base`, its formula's result.",
        )
    else:
        path = " → ".join([*names, late.name])
        message = f"`{late.name}` is worked out too late to be read here: {path}."
        hint = f"Read only values above `{[*names, late.name][0]}`, or change a later value instead."
    related = [
        *(("which reads it here", span) for _, span in chain[1:]),
        (f"`{late.name}` is defined here", late.span),
    ]
    problems.error(Code.LATER_VALUE, chain[0][1], message, hint, related)
