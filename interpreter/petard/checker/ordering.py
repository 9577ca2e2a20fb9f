"""Puts a pipeline's values and forbids in the order in which they are worked out.

The pipeline's own values keep their written order. An added value goes just before its first reader, or else
at the end. A forbid goes as early as it can: straight after the last of the pipeline's own values that it
depends on, so that a refused action rolls no dice.
"""

from petard.codes import Code
from petard.diagnostics import Problems
from petard.model import ir
from petard.model.rules import Forbid, Hook, Pipeline
from petard.places import Span


def put_in_order(pipeline: Pipeline, problems: Problems) -> None:
    hooks = {step.var: step for step in pipeline.steps if isinstance(step, Hook)}
    own = {hook: at for at, hook in enumerate(hook for hook in hooks.values() if hook not in pipeline.added)}
    ordered: dict[Hook | Forbid, None] = {}

    def reads(step: Hook | Forbid) -> list[tuple[Hook, Span]]:
        sources = [(step.span, step.parts)]
        if isinstance(step, Hook):
            sources = [(step.span, [step.formula]), *((m.span, [m.amount, m.when]) for m in step.modifiers)]
        return [
            (hooks[p], span)
            for span, parts in sources
            for p in ir.walk(*parts)
            if isinstance(p, ir.Var) and p in hooks
        ]

    def waits_for(step: Hook | Forbid, seen: set[Hook]) -> int:
        fresh = [hook for hook, _ in reads(step) if hook not in seen]
        seen.update(fresh)
        return max((own[hook] if hook in own else waits_for(hook, seen) for hook in fresh), default=-1)

    def place(step: Hook | Forbid, chain: list[tuple[Hook | Forbid, Span]]) -> None:
        for hook, span in reads(step):
            longer = [*chain, (step, span)]
            if hook in ordered:
                continue
            if hook in own or any(hook is earlier for earlier, _ in longer):
                _report(longer, hook, problems)
            else:
                place(hook, longer)
        ordered[step] = None

    forbids = [(waits_for(step, set()), step) for step in pipeline.steps if isinstance(step, Forbid)]
    for at, hook in enumerate([None, *own], -1):
        if hook:
            place(hook, [])
        for ready, forbid in forbids:
            if ready == at:
                place(forbid, [])
    for hook in hooks.values():
        if hook not in ordered:
            place(hook, [])
    pipeline.steps = list(ordered)


def _report(chain: list[tuple[Hook | Forbid, Span]], late: Hook, problems: Problems) -> None:
    names = [step.name for step, _ in chain if isinstance(step, Hook)]
    if names == [late.name]:
        message, hint = (
            f"A modifier of `{late.name}` cannot read `{late.name}`.",
            "Read `base`, its formula's result.",
        )
    else:
        path = " → ".join([*names, late.name])
        message = f"`{late.name}` is worked out too late to be read here: {path}."
        hint = f"Read only values above `{names[0]}`, or change a later value instead."
    related = [
        *(("which reads it here", span) for _, span in chain[1:]),
        (f"`{late.name}` is defined here", late.span),
    ]
    problems.error(Code.LATER_VALUE, chain[0][1], message, hint, related)
