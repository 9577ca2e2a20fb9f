"""Puts a pipeline's values and forbids in the order in which they are worked out.

The pipeline's own values keep their written order. An added value goes just before its first reader, or else
at the end. A forbid goes as early as it can: straight after the last of the pipeline's own values that it
depends on, so that a refused action rolls no dice.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import TypeVar

from petard.codes import Code
from petard.diagnostics import Problems
from petard.model import ir
from petard.model.rules import Forbid, Hook, Pipeline
from petard.places import Span

T = TypeVar("T")
Step = Hook | Forbid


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
    hooks = {step.var: step for step in pipeline.steps if isinstance(step, Hook)}
    own: dict[Step, int] = {
        h: at for at, h in enumerate(h for h in hooks.values() if h not in pipeline.added)
    }
    reads = {step: _reads(step, hooks) for step in pipeline.steps}

    def added(step: Step) -> list[Step]:
        return [hook for hook in reads[step] if hook not in own]

    # The last of the pipeline's own values that each step depends on.
    waits: dict[Step, int] = {}
    for step in needs_first(pipeline.steps, added, {}):
        waits[step] = max((own.get(hook, waits.get(hook, -1)) for hook in reads[step]), default=-1)
    forbids = [step for step in pipeline.steps if isinstance(step, Forbid)]
    fixed = sorted([*own, *forbids], key=lambda step: (own.get(step, waits[step]), step not in own))

    ordered: dict[Step, None] = {}
    chain: dict[Step, None] = {}
    for step in needs_first([*fixed, *hooks.values()], added, chain):
        for hook, span in reads[step].items():
            if hook not in ordered:
                links = [(a, reads[a][b]) for a, b in pairwise(chain) if isinstance(b, Hook)]
                _report([*links, (step, span)], hook, problems)
        ordered[step] = None
    pipeline.steps = list(ordered)


def _reads(step: Step, hooks: dict[ir.Var, Hook]) -> dict[Hook, Span]:
    sources = [(step.span, step.parts)]
    if isinstance(step, Hook):
        sources = [(step.span, [step.formula]), *((m.span, [m.amount, m.when]) for m in step.modifiers)]
    return {
        hooks[part]: span
        for span, parts in sources
        for part in ir.walk(*parts)
        if isinstance(part, ir.Var) and part in hooks
    }


def _report(chain: list[tuple[Step, Span]], late: Hook, problems: Problems) -> None:
    names = [step.name for step, _ in chain if isinstance(step, Hook)]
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
