"""Parts of a rule as text on one line, which the cure of a clash repeats for its reader to paste."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from petard.syntax import tree as t

# These bind no more tightly than `and` does.
_LOOSE = ("or", "otherwise")


def condition_text(test: t.Expr) -> str:
    """It can stand beside `and`.

    The tests that the checker joins or negates for an `if` have no text of their own, only an operand's span.
    """
    match test:
        case t.Apply(span, "and", (left, right)) if span == right.span:
            return f"{condition_text(left)} and {condition_text(right)}"
        case t.Apply(span, "not", (inner,)) if span == inner.span:
            return f"not ({span.text})"
        case t.Word() | t.Attribute() | t.Has() | t.Call():
            return test.span.text
        case t.Apply(span, sign, (_, t.Constant() | t.Word() | t.Attribute())) if sign not in _LOOSE:
            return span.text
    return f"({test.span.text})"


def body_text(body: Sequence[t.Statement]) -> str:
    if not body:
        return ""
    cuts = [body[0].span.start, *sorted(_later_starts(body)), body[-1].span.end]
    pieces = (body[0].span._replace(start=start, end=end).text for start, end in pairwise(cuts))
    return "; ".join(piece.rstrip("; ") for piece in pieces)


def _later_starts(body: Sequence[t.Statement]) -> Iterator[int]:
    """Where a statement follows another, at any depth."""
    yield from (one.span.start for one in body[1:])
    for one in body:
        if isinstance(one, t.Branch):
            yield from (*_later_starts(one.then), *_later_starts(one.otherwise))
        elif isinstance(one, t.Loop | t.Stage):
            yield from _later_starts(one.body)
