"""From checked rules to a program for each choice of variants."""

from collections.abc import Sequence

from petard.compiler.program import Program
from petard.diagnostics import Problems
from petard.loading.variants import read_variants
from petard.model.rules import Rules
from petard.model.values import Held
from petard.packs.nodes import Node

# There is no end to the arguments that a page may try.
_MOST_KEPT = 64


class Programs:
    """Each is compiled when it is first needed, and then kept with its rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # In order of use.
        self._faultless: dict[frozenset[Held], Program] = {}

    def with_variants(
        self, written: Sequence[Node], problems: Problems, overriding: Sequence[Node] = ()
    ) -> Program:
        """A variant that is in both lists has the arguments that `overriding` gives it."""
        held = read_variants(written, self.rules, problems) | read_variants(overriding, self.rules, problems)
        chosen = frozenset(held.values())
        program = self._faultless.get(chosen) or Program(self.rules, chosen, problems)
        if not problems.failures:
            others = [pair for pair in self._faultless.items() if pair[0] != chosen]
            self._faultless = dict([*others[1 - _MOST_KEPT :], (chosen, program)])
        return program
