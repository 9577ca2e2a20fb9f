"""From checked rules to a program for each choice of variants."""

from collections.abc import Sequence

from petard.compiler.program import Program
from petard.diagnostics import Problems
from petard.entries.value_reader import name_of
from petard.model.rules import Rules, Trait
from petard.model.values import Held
from petard.packs.nodes import Scalar


class Programs:
    """Each is compiled when it is first needed, and then kept with its rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._faultless: dict[frozenset[Trait], Program] = {}

    def with_variants(self, names: Sequence[Scalar], problems: Problems) -> Program:
        variants = set()
        for name in names:
            with problems.collecting():
                variants.add(self.rules.traits.need(name_of(name), self.rules.top, "variant", _is_variant))
        chosen = frozenset(variants)
        program = self._faultless.get(chosen) or Program(self.rules, map(Held, chosen), problems)
        if not problems.failures:
            self._faultless[chosen] = program
        return program


def _is_variant(trait: Trait) -> bool:
    return trait.word == "variant"
