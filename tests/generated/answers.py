"""The evaluator's answers: what a step has written for each `ask`, used up in turn."""

from generated.state import Refusal
from petard.model.types import BOOL, INT, Enum, present
from petard.names import key
from petard.packs.nodes import Sequence, is_blank, pairs_of


class Answers:
    """A generated step always writes a list under each key, with an item for each time that it is asked."""

    def __init__(self, written):
        self._left = {}
        for name, answers in pairs_of(written.written.get("answers")) if written else ():
            piece, _, value = name.text.rpartition(".")
            self._left[piece or None, key(value)] = list(answers.items)

    def next_for(self, piece, value):
        """None leaves it to the rule."""
        left = self._left.get((piece, value)) or self._left.get((None, value))
        answer = left.pop(0) if left else None
        return None if answer is None or is_blank(answer) else answer


def accepted(answer, type_, options, most):
    """The value that an answer means, if it is on offer. `most` is None unless a list is asked for."""
    if isinstance(answer, Sequence) != (most is not None):
        raise Refusal("")
    if most is None:
        return (
            None if answer.text == "nothing" and present(type_) != type_ else _taken(answer, type_, options)
        )
    if len(answer.items) > max(most, 0):
        raise Refusal("")
    return tuple(_taken(one, type_.item, options) for one in answer.items)


def _taken(answer, type_, options):
    for option in options:
        if _spelling(option, present(type_)) == answer.text:
            options.remove(option)
            return option
    raise Refusal("")


def _spelling(value, type_):
    if isinstance(type_, Enum):
        return value.name
    return str(value).lower() if type_ in (BOOL, INT) else value
