"""Refuses rules too deep or too large to compile and run, so that play never meets Python's own limits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from petard import limits
from petard.diagnostics import past_limit
from petard.model import ir
from petard.model.rules import Pipeline, Trait
from petard.model.types import ListOf, MapOf, Maybe, Type
from petard.places import Span

# The condition of a granted trait is copied to each place that asks about it.
_MOST_COPIED = 20_000


class Extent(NamedTuple):
    depth: int
    size: int


Extents = dict[Pipeline | Trait, Extent]


def measure(
    roots: Iterable[ir.Part | None], span: Span, known: Extents, deepest: int = limits.FORMULA_DEPTH
) -> Extent:
    """How deep these parts go, through the pipelines and granted traits in `known`. Raises past a limit."""
    depth = size = copied = 0
    pending = [(root, 1, 0) for root in roots if root]
    while pending:
        part, level, loops = pending.pop()
        loops += len(part.clauses) if isinstance(part, ir.Collect) else isinstance(part, ir.Loop)
        used = (
            part.pipeline
            if isinstance(part, ir.Call)
            else part.trait
            if isinstance(part, ir.Holding)
            else None
        )
        inner = known.get(used, _NONE) if used else _NONE
        depth, size = max(depth, level + inner.depth), size + 1
        copied += inner.size if isinstance(used, Trait) else 0
        if loops > limits.LOOPS:
            hint = "Move the inner ones to a pipeline."
            raise past_limit("loops inside one another", limits.LOOPS, hint).at(getattr(part, "span", span))
        pending += [(child, level + 1, loops) for child in _children(part)]
    if depth > deepest:
        hint = "Give parts of it names. The pipelines that it calls count too."
        raise past_limit("levels in one formula", deepest, hint).at(span)
    if copied > _MOST_COPIED:
        hint = "Let fewer granted traits ask about one another."
        raise past_limit("terms in the conditions of granted traits", _MOST_COPIED, hint).at(span)
    return Extent(depth, size + copied)


_NONE = Extent(0, 0)


def _children(part: ir.Part) -> Iterator[ir.Part]:
    for found in () if part.is_leaf else part.contents():
        yield from (one for one in (found if type(found) is tuple else (found,)) if isinstance(one, ir.Part))


def check_extents(in_order: Iterable[Pipeline | Trait]) -> None:
    """`in_order` has each pipeline and granted trait after those that it uses."""
    known: Extents = {}
    for node in in_order:
        if isinstance(node, Trait):
            known[node] = measure(node.grants.values(), node.span, known, limits.NESTING)
            continue
        known[node] = measure(node.roots, node.span, known)


def check_expression(expression: ir.Expr, span: Span) -> None:
    check_type_depth(expression.type, span)
    # Most are too short to be deep, and measuring them all would slow every command's start.
    if span.end - span.start > limits.FORMULA_DEPTH // 2:
        measure([expression], span, {})


def check_type_depth(type_: Type, span: Span) -> None:
    depth = 0
    while isinstance(type_, ListOf | MapOf | Maybe):
        depth, type_ = depth + (not isinstance(type_, Maybe)), type_.item
    if depth > limits.LIST_DEPTH:
        raise past_limit("lists and maps inside one another", limits.LIST_DEPTH, "Use a kind.").at(span)


def check_count(count: int, span: Span) -> None:
    if count > limits.VALUES:
        raise past_limit("statements in one block", limits.VALUES, "Split it into several pipelines.").at(
            span
        )
