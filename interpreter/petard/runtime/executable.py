"""What the runtime needs of compiled rules, and how a failure inside them is traced back to its rule."""

from collections.abc import Callable, Iterable
from types import TracebackType
from typing import Any, Protocol

from petard.diagnostics import InvalidContent, Unfit
from petard.model import ir
from petard.model.rules import Pipeline, Rules, Trait
from petard.model.values import Value
from petard.places import Span

# Generated code. It takes a world and then its arguments, by position.
Function = Callable[..., Any]

# Generated code has this for its file's name. A call in it that can fail has a line number of its own, from 2, which
# indexes its global `SPANS`; so errors cost nothing until they happen.
GENERATED = "<rules>"


class Executable(Protocol):
    """Rules compiled for the traits that are `active`. `events` has the pipelines for each edge of each clock."""

    rules: Rules
    # Those of each variant that is on.
    arguments: dict[Trait, tuple[Value, ...]]
    active: frozenset[Trait]
    events: dict[tuple[str, str], list[Pipeline]]

    def run(self, pipeline: Pipeline) -> Function:
        """It gives a `RunResult`, or None if the pipeline's `when` fails."""

    def __getitem__(self, pipeline: Pipeline, /) -> Function:
        """For a pipeline that is called for its value."""

    def function_for(self, expression: ir.Expr, *inputs: ir.Var) -> Function: ...

    def for_play(self, more: Iterable[Trait]) -> "Executable":
        """The whole rules, traced, with these traits active too."""


def locate(unfit: Unfit, fallback: Span) -> InvalidContent:
    """The diagnostic for a failure inside generated code, at the innermost rule that was running."""
    span, trail = fallback, unfit.__traceback__
    while isinstance(trail, TracebackType):
        if trail.tb_frame.f_code.co_filename == GENERATED and trail.tb_lineno > 1:
            span = trail.tb_frame.f_globals["SPANS"][trail.tb_lineno - 2]
        trail = trail.tb_next
    return unfit.at(span)
