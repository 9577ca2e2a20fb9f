"""Which of a pack's rules its examples bring into play.

In go the packs under test, and scenarios; out come the modifiers, effects, forbids and table rows that none reached.
Each scenario is followed apart from its test, in a program that has a `Meter`, so no verdict depends on this.

A rule is known by where it is written. So one that is checked several times is one rule: in a shared stage, in a block
for two pipelines, or again for a scenario that has rules of its own.

The invariant: a rule is counted only if some real fall of the dice reaches it. In a refused step the modifiers and rows
that led to the refusal count, and no effect does.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from petard.compiler.meter import Mark, Meter
from petard.compiler.program import Program
from petard.diagnostics import PetardError
from petard.odds.answers import BUDGET, inquiry_of
from petard.odds.draws import Draws, TooMuchWork
from petard.packs.pack import Pack
from petard.places import Span
from petard.scenario.play import open_play, play_step
from petard.scenario.script import Script
from petard.syntax import tree as t

Sort = Literal["modifier", "effect", "forbid", "row"]

_EFFECTS = (t.Write, t.Transfer, t.Place, t.Start, t.Command)
# Scenarios mostly follow others of the same program, and each program holds all of its rules.
_MOST_PROGRAMS = 8


class Coverable(NamedTuple):
    """`span` is the whole of it as written."""

    sort: Sort
    span: Span


class _Place(NamedTuple):
    """A `Mark`, whichever load of its file that came from."""

    file: str
    start: int
    row: int | None


class Coverage:
    def __init__(self) -> None:
        self.packs: list[Pack] = []
        self._wanted: dict[_Place, Coverable] = {}
        self._meter = Meter()
        self._programs: dict[Program, Program] = {}
        self._real_paths: dict[str, str] = {}

    def include(self, pack: Pack) -> None:
        """Puts the pack's own rules under test."""
        self.packs.append(pack)
        self._wanted |= {self._place(mark): rule for mark, rule in _rules_in(pack)}

    @property
    def total(self) -> int:
        return len(self._wanted)

    def uncovered(self) -> list[Coverable]:
        """In the order of their files and lines."""
        reached = set(map(self._place, self._meter.marks))
        left = (rule for place, rule in self._wanted.items() if place not in reached)
        return sorted(left, key=lambda rule: (rule.span.file, rule.span.start))

    def follow_play(self, script: Script, seed: int) -> None:
        """As far as it goes. Whatever stops it, the scenario's test reports."""
        script, meter = self._metered(script), self._meter
        with suppress(PetardError):
            position = open_play(script.opening, seed)
            meter.settle(happened=True)
            for step in script.steps:
                played = play_step(position, step)
                meter.settle(happened=played.status == "done")
                if played.stops_play:
                    return
                position = played.after
            for claim in script.expect:
                position.value(claim.question)
        meter.settle(happened=False)

    def follow_odds(self, script: Script) -> None:
        """Every fall of the dice, through just the rules that each `chance` or `mean` depends on.

        This is the plain walk of exact odds, whose every run is one that play could make. The quicker ones work ahead.
        """
        for claim in (*script.chance, *script.mean):
            happened = False
            with suppress(PetardError, TooMuchWork):
                inquiry = inquiry_of(self._metered(script), [claim.question])
                # Its rules are sliced by now. Answering would work out parts of the question that play might skip.
                inquiry.questions = ()
                # Branches are merged as they go, so there is no telling which effects were in those refused.
                happened = not inquiry.walk(Fraction(1), Draws(BUDGET, lambda _: None)).refused
            self._meter.settle(happened)

    def _metered(self, script: Script) -> Script:
        plain = script.opening.program
        program = self._programs.pop(plain, None) or plain.metered(self._meter)
        self._programs = dict([*list(self._programs.items())[1 - _MOST_PROGRAMS :], (plain, program)])
        return replace(script, opening=replace(script.opening, program=program))

    def _place(self, mark: Mark) -> _Place:
        name = mark.span.file
        if name not in self._real_paths:
            self._real_paths[name] = os.path.realpath(name)
        return _Place(self._real_paths[name], mark.span.start, mark.row)


def _rules_in(pack: Pack) -> Iterator[tuple[Mark, Coverable]]:
    nodes = list(t.walk(*pack.declarations))
    # An effect's `when` is a branch that starts where the effect does.
    guarded = {(node.span.source, node.span.start): node.span for node in nodes if isinstance(node, t.Branch)}
    for node in nodes:
        if isinstance(node, t.Modifier):
            yield Mark(node.span), Coverable("modifier", node.span)
        elif isinstance(node, t.Replacement):
            yield Mark(node.span), Coverable("modifier", node.span._replace(end=node.stage.span.end))
        elif isinstance(node, t.Forbid):
            yield Mark(node.span), Coverable("forbid", node.span)
        elif isinstance(node, _EFFECTS):
            yield (
                Mark(node.span),
                Coverable("effect", guarded.get((node.span.source, node.span.start), node.span)),
            )
        elif isinstance(node, t.Pipeline) and node.word == "table":
            result = node.body[-1]
            assert isinstance(result, t.NamedValue) and isinstance(result.formula, t.Match)
            for at, row in enumerate(result.formula.rows):
                yield Mark(result.formula.span, at), Coverable("row", row.span)
