"""Reads a step's `answers`.

Several asks may share a name and differ in type, so an answer is read as each of those types. It is a mistake only if
none can take it. Whether it was on offer is for play to say.
"""

from dataclasses import replace

from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, Problems, invalid
from petard.entries.value_reader import name_of
from petard.model import ir
from petard.model.namespace import unknown
from petard.model.types import (
    FOOTPRINT,
    LINE,
    POINT,
    TILE,
    Category,
    Field,
    ListOf,
    Type,
    may_be_absent,
    present,
)
from petard.model.values import Value
from petard.names import key
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, is_blank, pairs_of, to_data
from petard.runtime.answers import AnswerKey, AnswerList, GivenAnswer, GivenAnswers
from petard.runtime.offers import Numbered
from petard.scenario.cast import Cast
from petard.scenario.given_dice import RolledValue

ANSWERS = "answers"


def answers_in(written: Mapping, is_parameter: bool) -> Node | None:
    """`is_parameter` says that the step's action has its own `answers`."""
    options = written.get("options")
    inner = options.get(ANSWERS) if isinstance(options, Mapping) else None
    outer = None if is_parameter else written.get(ANSWERS)
    if inner and outer:
        message = "This step has `answers` both here and under `options`."
        raise invalid(
            Code.DUPLICATE, outer.span, message, "Put them all in one place.", [("also here", inner.span)]
        )
    return inner or outer


def answer_holders(written: Mapping) -> list[Mapping]:
    """The step and its `options`: the two places where `answers` may stand."""
    return [one for one in (written, written.get("options")) if isinstance(one, Mapping)]


def read_answers(cast: Cast, node: Node | None, problems: Problems) -> GivenAnswers:
    if node and not isinstance(node, Mapping):
        message = "`answers` takes a map from values' names to what was chosen."
        raise invalid(Code.BAD_VALUE, node.span, message, "Write `answers: {PIECE.NAME: ANSWER}`.")
    lists: dict[AnswerKey, AnswerList] = {}
    for name, written in pairs_of(node):
        with problems.collecting():
            _, value = found = _key_of(cast, name, problems)
            if found in lists:
                raise invalid(
                    Code.DUPLICATE,
                    name.span,
                    f"`{name.text}` is answered twice.",
                    "Give one list of answers.",
                )
            reader = _AnswerReader(cast, cast.program.rolling[value], cast.program.asks[value], problems)
            lists[found] = reader.answers(written)
    return GivenAnswers(lists)


def _key_of(cast: Cast, name: Scalar, problems: Problems) -> AnswerKey:
    program = cast.program
    owner, _, value = name.text.rpartition(".")
    word = replace(name_of(name), text=value)
    if key(value) not in program.asks:
        known = [program.rolling[one] for one in program.asks]
        raise unknown(
            word,
            program.rules.top,
            "value that asks called",
            known,
            "" if known else "These rules ask nothing.",
        )
    cast.listener.found(word, RolledValue(program.rules, key(value)))
    owner = cast.present_name(Scalar(name.span, owner), problems).text
    piece = owner if "#" in owner else cast.piece(Scalar(name.span, owner)).id if owner else None
    return piece, key(value)


class _AnswerReader:
    def __init__(self, cast: Cast, name: str, asks: list[ir.Ask], problems: Problems) -> None:
        self._cast, self._name, self._problems = cast, name, problems
        self._types = list(dict.fromkeys(one.type for one in asks))

    def answers(self, node: Node) -> AnswerList:
        if not isinstance(node, Sequence):
            return AnswerList(self._name, (self._answer(node, self._types, self._problems),))
        as_one = [type_ for type_ in self._types if _is_one(node, type_)]
        if len(as_one) == len(self._types):
            return AnswerList(self._name, (), self._answer(node, as_one, self._problems))
        whole, trial = None, Problems()
        with trial.collecting():
            whole = self._answer(node, as_one, trial) if as_one else None
        problems = Problems() if whole else self._problems
        successive = []
        for item in node.items:
            with problems.collecting():
                successive.append(self._answer(item, self._types, problems))
        return AnswerList(self._name, tuple(successive) if len(successive) == len(node.items) else (), whole)

    def _answer(self, node: Node, types: list[Type], problems: Problems) -> GivenAnswer:
        readings: dict[Type, Value] = {}
        mistakes: list[tuple[Diagnostic, ...]] = []
        if is_blank(node):
            return GivenAnswer(None, node.span, readings)
        for type_ in types:
            trial = Problems()
            with trial.collecting():
                value = self._value(node, type_, trial)
                trial.stop_on_errors()
                readings[type_] = value
                problems.add(*trial.diagnostics)
            mistakes.append(trial.diagnostics)
        if not readings:
            raise InvalidContent(*mistakes[0])
        return GivenAnswer(to_data(node), node.span, readings)

    def _value(self, node: Node, type_: Type, problems: Problems) -> Value:
        cast, wanted = self._cast, present(type_)
        if isinstance(node, Mapping) and len(node.pairs) == 1 and (number := node.text("option")):
            if not number.isdecimal() or len(number) > 9:
                raise invalid(
                    Code.BAD_VALUE, node.span, "`option` takes a whole number.", "Count the options from 1."
                )
            return Numbered(int(number))
        reader, owner = cast.reader(problems), Field(self._name, cast.program.rules.top, node.span, type_, 0)
        if isinstance(wanted, Category):
            if may_be_absent(type_) and _is_nothing(node):
                return None
            if len(traits := reader.traits(node, [wanted], owner)) != 1:
                raise invalid(
                    Code.BAD_VALUE, node.span, f"`{self._name}` takes one {wanted.name}.", "Name one."
                )
            return traits[0]
        if isinstance(wanted, ListOf) and isinstance(node, Sequence) and not _is_pair(node, wanted.item):
            return tuple(self._value(item, wanted.item, problems) for item in node.items)
        return reader.value(node, type_, owner)


def _is_one(node: Node, type_: Type) -> bool:
    """Whether it has the shape of one answer of this type, and not that of several."""
    if not isinstance(node, Sequence):
        return not is_blank(node)
    type_ = ListOf(POINT) if present(type_) is LINE else present(type_)
    if isinstance(type_, ListOf):
        return _is_pair(node, type_.item) or all(_is_one(item, type_.item) for item in node.items)
    return _is_pair(node, type_)


def _is_pair(node: Sequence, type_: Type) -> bool:
    """`[3, 4]` is one tile, and `[nothing, "3, 4"]` is not."""
    return (
        present(type_) in (TILE, POINT, FOOTPRINT)
        and bool(node.items)
        and all(
            isinstance(item, Scalar) and not (item.blank or "," in item.text or _is_nothing(item))
            for item in node.items
        )
    )


def _is_nothing(node: Node) -> bool:
    return isinstance(node, Scalar) and key(node.text) == "nothing"
