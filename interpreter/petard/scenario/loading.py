"""From the names of packs to a program that can be played."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from petard.checker import expressions
from petard.checker.bodies import check_bodies
from petard.checker.declarations import declare
from petard.checker.scope import Context
from petard.diagnostics import Diagnostic, InvalidContent, Problems
from petard.entries.catalogue import Catalogue
from petard.entries.reader import name_of
from petard.model.rules import Rules
from petard.names import key
from petard.packs.loader import Request, load_packs
from petard.packs.nodes import Node, Scalar
from petard.packs.pack import LANGUAGE, Pack
from petard.runtime.program import Program
from petard.runtime.rows import Rows
from petard.syntax.excerpt import embedded


class Inline(NamedTuple):
    """A scenario's own `rules` and `content`."""

    rules: Scalar | None = None
    content: Node | None = None


def load_rules(requests: Sequence[Request], inline: Inline, problems: Problems) -> Rules:
    """Read, declare, check, resolve. Mistakes go to `problems`; it raises only if it cannot go on."""
    packs = load_packs(requests, problems)
    top = Pack(
        "scenario", LANGUAGE.span, requires=packs, documents=[inline.content] if inline.content else []
    )
    if inline.rules:
        top.add_rules(embedded(inline.rules.text, inline.rules.span), problems)
    rules = Rules([*packs, top], top)
    context, catalogue = Context(rules, problems, expressions.infer), Catalogue(rules, problems)
    declared = declare(context)
    catalogue.declare()
    check_bodies(context, declared)
    catalogue.resolve()
    for entry in () if problems.failures else (entry for kind in rules.kinds for entry in kind.entries):
        with problems.collecting():
            Rows()[entry]
    return rules


class Shelf:
    """Loads programs, and keeps them so that the scenarios of one command share the work."""

    def __init__(self) -> None:
        self._rules: dict[frozenset[tuple[str, str]], tuple[Rules, tuple[Diagnostic, ...]]] = {}
        self._programs: dict[tuple[object, ...], Program] = {}

    def program(
        self,
        requests: Sequence[Request],
        variants: Sequence[Scalar],
        problems: Problems,
        inline: Inline | None = None,
    ) -> Program:
        rules = self._load(requests, inline or Inline(), problems)
        chosen = []
        for variant in variants:
            with problems.collecting():
                chosen.append(
                    rules.traits.need(name_of(variant), rules.top, "variant", lambda t: t.word == "variant")
                )
        identity = rules, frozenset(chosen)
        program = self._programs.get(identity) or Program(rules, chosen, problems)
        if not problems.failures:
            self._programs[identity] = program
        return program

    def _load(self, requests: Sequence[Request], inline: Inline, problems: Problems) -> Rules:
        identity = frozenset((key(request.text), os.path.abspath(request.folder)) for request in requests)
        if any(inline) or identity not in self._rules:
            own = Problems()
            try:
                rules = load_rules(requests, inline, own)
            except InvalidContent as error:
                problems.add(*own.diagnostics, *error.diagnostics)
                raise InvalidContent(*problems.diagnostics) from None
            if any(inline):
                problems.add(*own.diagnostics)
                return rules
            self._rules[identity] = rules, own.diagnostics
        rules, found = self._rules[identity]
        problems.add(*found)
        return rules
