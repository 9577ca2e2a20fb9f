"""A step's answers, and how an `ask` uses them up.

Every ask takes the next answer of its piece's own list, or else of the bare one. Where there is none, a `Chooser` may
be prompted, and failing that the default applies. What is on offer is worked out only to test an answer or to
prompt, so a step that has neither costs the same in play and in odds.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import Diagnostic
from petard.model import ir
from petard.model.showing import Plain
from petard.model.types import Type
from petard.model.values import Value
from petard.places import Span
from petard.runtime.offers import Offer, Reply, is_foreseeable
from petard.runtime.trace import Asked
from petard.runtime.world import Offered, Site, World

# A piece (or None), and the key of a value's name.
AnswerKey = tuple[str | None, str]
# How far a list is used, once the whole of it has been taken as one answer.
_TAKEN_WHOLE = -1


class GivenAnswer(NamedTuple):
    """`readings` has its value as each type of ask that can take it. A blank has none."""

    written: Plain
    span: Span
    readings: Mapping[Type, Value]


class AnswerList(NamedTuple):
    """What is written under one key. `[a, b]` is two answers or, to an ask for a list, one: the `whole`."""

    name: str
    successive: tuple[GivenAnswer, ...]
    whole: GivenAnswer | None = None

    def left_after(self, used: int) -> tuple[GivenAnswer, ...]:
        if used == _TAKEN_WHOLE:
            return ()
        return (self.whole,) if self.whole and not used else self.successive[used:]


class GivenAnswers:
    """How far each list is used is part of the world, as the last items of `used`."""

    def __init__(self, lists: dict[AnswerKey, AnswerList] | None = None) -> None:
        self.lists = lists or {}
        self._places = {name: at - len(self.lists) for at, name in enumerate(self.lists)}
        self.start = (0,) * len(self.lists)
        self.values = frozenset(value for _, value in self.lists)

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
        given = self._next(world, site, node, piece) if self.lists else None

        def offer() -> Offer:
            items, most = offered()
            world.spend(len(items or ()))
            return Offer.of(site.name, piece, question, node, items, most)

        answer, is_given = self._settle(world, Turn(site, piece, node, given), offer, default)
        if world.trace:
            world.trace.ask(Asked(site.name, piece, question, answer, is_given, node))
        return answer

    def _settle(
        self, world: World, turn: "Turn", offer: Callable[[], Offer], default: Callable[[], Value]
    ) -> tuple[Value, bool]:
        """The answer, and whether it was given."""
        if (given := turn.given) and given.written is not None:
            return offer().accepted(given.readings, given.written, given.span), True
        return default(), False

    def _next(self, world: World, site: Site, node: ir.Ask, piece: str) -> GivenAnswer | None:
        for name in ((piece, site.value), (None, site.value)):
            if (at := self._places.get(name)) is None:
                continue
            answers, used = self.lists[name], list(world.used)
            if not answers.left_after(used[at]):
                continue
            whole = None if used[at] else answers.whole
            if whole and (node.type in whole.readings or not answers.successive):
                found, used[at] = whole, _TAKEN_WHOLE
            else:
                found, used[at] = answers.successive[used[at]], used[at] + 1
            world.used = tuple(used)
            return found
        return None

    def left_over(self, world: World) -> Iterator[tuple[str, tuple[GivenAnswer, ...]]]:
        """Each key, with its answers that nothing has asked for."""
        for name, answers in self.lists.items():
            if left := answers.left_after(world.used[self._places[name]]):
                yield answer_key(name[0], answers.name), left

    def unused(self, world: World) -> Iterator[Diagnostic]:
        for _, left in self.left_over(world):
            hint = "Remove it, or move it to the step in which the question comes up."
            message = "Nothing asked for this answer."
            yield Diagnostic(Code.UNUSED_ANSWER, message, left[0].span, hint, severity="warning")


class Turn(NamedTuple):
    """One piece's turn to answer one ask, with what the step has for it."""

    site: Site
    piece: str
    node: ir.Ask
    given: GivenAnswer | None


class Prompt(NamedTuple):
    """A choice to put to somebody. `world` has the trace of the step so far.

    `answers` are those that the step must have to come this far again. This one goes at the end of the list for `key`.
    """

    offer: Offer
    world: World
    key: str
    answers: dict[str, list[Plain]]


# Gives None to leave the choice to the rules.
Chooser = Callable[[Prompt], Reply | None]


class PromptedAnswers(GivenAnswers):
    """For one play of a step: its own answers, and then the chooser's."""

    def __init__(self, given: GivenAnswers, chooser: Chooser) -> None:
        super().__init__(given.lists)
        self._chooser = chooser
        # Every ask uses up an answer, so one that was put to nobody needs a blank if another follows it.
        self._passed_over: dict[str, int] = {}
        self._noted: dict[str, list[Plain]] = {}
        self.has_prompted = False

    @property
    def written(self) -> dict[str, Plain]:
        """The `answers` that would play the step in the same way."""
        return {name: noted[0] if len(noted) == 1 else noted for name, noted in self._noted.items()}

    def _settle(
        self, world: World, turn: Turn, offer: Callable[[], Offer], default: Callable[[], Value]
    ) -> tuple[Value, bool]:
        name = answer_key(turn.piece, turn.site.name)
        if turn.given:
            self._list_for(name).append(turn.given.written)
            return super()._settle(world, turn, offer, default)
        found = offer()
        if found.is_open and is_foreseeable(turn.node.default):
            found = found._replace(default=(default(),))
        reply = None
        if found.is_real:
            reply = self._prompt(world, found, name)
        else:
            self._passed_over[name] = self._passed_over.get(name, 0) + 1
        if reply:
            return reply.value, True
        return found.default[0] if found.default else default(), False

    def _prompt(self, world: World, offer: Offer, name: str) -> Reply | None:
        noted = self._list_for(name)
        answers = {key: list(ones) for key, ones in self._noted.items()}
        for key, left in self.left_over(world):
            answers.setdefault(key, []).extend(one.written for one in left)
        reply, self.has_prompted = self._chooser(Prompt(offer, world, name, answers)), True
        noted.append(reply.written if reply else None)
        return reply

    def _list_for(self, name: str) -> list[Plain]:
        noted = self._noted.setdefault(name, [])
        noted += [None] * self._passed_over.pop(name, 0)
        return noted


def answer_key(piece: str | None, name: str) -> str:
    return f"{piece}.{name}" if piece else name
