"""A step's answers, and how an `ask` uses them up."""

from collections.abc import Callable

from petard.model import ir
from petard.model.values import Value
from petard.runtime.trace import Asked
from petard.runtime.world import Offered, Site, World


class GivenAnswers:
    """How far each list is used is part of the world, as the last items of `used`."""

    def __init__(self) -> None:
        self.start: tuple[int, ...] = ()
        self.values: frozenset[str] = frozenset()

    def ask(
        self,
        world: World,
        site: Site,
        node: ir.Ask,
        piece: str,
        question: str,
        offered: Offered,
        default: Callable[[], Value],
    ) -> Value:
        answer = default()
        if world.trace:
            world.trace.ask(Asked(site.name, piece, question, answer, False, node))
        return answer
