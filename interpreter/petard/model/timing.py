"""Work that is still to do: a run of a pipeline, and a timer on the agenda."""

from typing import NamedTuple

from petard.model import ir
from petard.model.rules import Pipeline
from petard.model.values import Moment, Value

# A pipeline and its arguments. Odds make millions, so it is a plain pair.
Launch = tuple[Pipeline, tuple[Value, ...]]


# Later than any moment, so that the timers which wait for a condition stand last.
NEVER: Moment = (10**18, 0, 0)


class Watch(NamedTuple):
    """A `while`, with a value for each of its inputs."""

    condition: ir.While
    values: tuple[Value, ...]


class Timer(NamedTuple):
    """At `moment`, `work` runs; with none, `owner` loses the traits that end then or, if `leaves`, goes.

    One with a `watch` falls due as soon as that fails.
    """

    moment: Moment
    owner: str | None
    work: Launch | None = None
    leaves: bool = False
    watch: Watch | None = None
