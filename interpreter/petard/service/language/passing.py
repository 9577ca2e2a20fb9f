"""Arguments that a call leaves out, and so passes on by name. Renaming either end has to write them out."""

from typing import NamedTuple

from petard.places import Span
from petard.service.language.analysis import Analysis
from petard.service.language.stages import SharedStages
from petard.service.language.symbols import Symbol
from petard.service.language.texts import is_in_a_file
from petard.syntax.tokens import NEWLINE, lex


class Passed(NamedTuple):
    """A call that is checked several times, as in `in a, b { … }`, has several `values`."""

    call: Span
    parameter: Symbol
    values: tuple[Symbol, ...]

    @property
    def place(self) -> Span:
        """Just inside the closing bracket."""
        end = self.call.source.text.rfind(")", self.call.start, self.call.end)
        return Span(self.call.source, end, end)

    @property
    def needs_comma(self) -> bool:
        text = self.call.source.text[self.call.start : self.place.start]
        return [token for token in lex(text, len(text)) if token.type != NEWLINE][-1] not in ("(", ",")


def passed_in(analysis: Analysis) -> list[Passed]:
    found: dict[object, Passed] = {}
    shared = SharedStages(analysis.recording.rule_sets)
    for call, parameter, meaning in analysis.recording.passes:
        values = analysis.symbols.meant_by(meaning, {})
        for symbol in analysis.symbols.meant_by(parameter, {}) if is_in_a_file(call) else ():
            if shared.is_repeat(call, symbol.name):
                continue
            place = call.file, call.start, call.end, symbol.identity
            earlier = found[place].values if place in found else ()
            distinct = {one.identity: one for one in (*earlier, *values)}
            found[place] = Passed(call, symbol, tuple(distinct.values()))
    return list(found.values())
