"""A trait as it is chosen from menus, and the rule text that it stands for.

Each word of a choice is already rule text, but for the name, the description and a question, which may be anything.
"""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from petard.names import key
from petard.places import Source
from petard.service.authoring.spelling import as_name, as_string, as_text, on_one_line
from petard.service.request_data import BadRequest, RequestData
from petard.syntax import tree as t
from petard.syntax.excerpt import of_file
from petard.syntax.formatter import format_rules
from petard.syntax.parser import parse_expression
from petard.syntax.tokens import lex


class Verb(NamedTuple):
    words: str
    form: str


class Test(NamedTuple):
    words: str
    form: str
    takes: Literal["trait", "value", "question"] | None = "value"


VERBS = {
    "add": Verb("add", "add {amount} to {value}"),
    "subtract": Verb("subtract", "subtract {amount} from {value}"),
    "multiply": Verb("multiply by", "multiply {value} by {amount}"),
    "raise": Verb("raise to at least", "raise {value} to {amount}"),
    "cap": Verb("cap at", "cap {value} at {amount}"),
    "set": Verb("set to", "set {value} to {amount}"),
    "replace": Verb("replace its formula with", "replace {value} with {amount}"),
    "reroll": Verb("reroll dice of at most", "reroll {value} on {amount}"),
    "advantage": Verb("roll with advantage", "roll {value} with advantage"),
    "disadvantage": Verb("roll with disadvantage", "roll {value} with disadvantage"),
}
TESTS = {
    "has": Test("has", "{subject} has {operand}", "trait"),
    "lacks": Test("does not have", "not {subject} has {operand}", "trait"),
    "true": Test("is true", "{subject}", None),
    "false": Test("is false", "not {subject}", None),
    "==": Test("is", "{subject} == {operand}"),
    "!=": Test("is not", "{subject} != {operand}"),
    ">=": Test("is at least", "{subject} >= {operand}"),
    "<=": Test("is at most", "{subject} <= {operand}"),
    ">": Test("is more than", "{subject} > {operand}"),
    "<": Test("is less than", "{subject} < {operand}"),
    "in": Test("includes", "{operand} in {subject}"),
    "not in": Test("does not include", "{operand} not in {subject}"),
    "something": Test("is something", "{subject} != nothing", None),
    "nothing": Test("is nothing", "{subject} == nothing", None),
    "asked": Test("is asked, and says yes to", "(ask {subject} {operand} otherwise false)", "question"),
}
# In place of a pipeline, for a modifier that stands in no block.
CONSTANTS = ""
_TIGHTER_THAN_A_TEST = ("+", "-", "*", "/", "otherwise")


@dataclass(frozen=True, slots=True)
class Condition:
    subject: str
    test: str
    operand: str = ""


@dataclass(frozen=True, slots=True)
class Change:
    """One modifier. It has a `role` only where the trait could be held in several."""

    pipeline: str
    role: str
    value: str
    verb: str
    amount: str
    conditions: tuple[Condition, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    category: str
    name: str
    description: str
    gained_when: tuple[Condition, ...]
    modifiers: tuple[Change, ...]
    formerly: tuple[str, ...] = ()


def read_choice(given: RequestData) -> Choice:
    return Choice(
        given.need("category", str),
        on_one_line(given.need("name", str)),
        on_one_line(given.get("description", str) or ""),
        _read_conditions(given, "gained_when"),
        tuple(_read_change(RequestData(one)) for one in given.need("modifiers", list)),
        tuple(on_one_line(str(one)) for one in given.get("formerly", list) or []),
    )


def _read_change(given: RequestData) -> Change:
    if (verb := given.need("verb", str)) not in VERBS:
        raise BadRequest(f"`verb` should be one of {', '.join(VERBS)}.")
    return Change(
        given.need("pipeline", str),
        given.get("role", str) or "",
        given.need("value", str),
        verb,
        given.get("amount", str) or "",
        _read_conditions(given, "conditions"),
    )


def _read_conditions(given: RequestData, name: str) -> tuple[Condition, ...]:
    conditions = []
    for one in map(RequestData, given.get(name, list) or []):
        if (test := one.need("test", str)) not in TESTS:
            raise BadRequest(f"`test` should be one of {', '.join(TESTS)}.")
        conditions.append(Condition(one.need("subject", str), test, one.get("operand", str) or ""))
    return tuple(conditions)


def rule_text(choice: Choice) -> str:
    """As `petard fmt` lays it out. Raises `InvalidContent` if something that was typed is not an expression."""
    former = ", ".join(as_name(one) for one in choice.formerly if key(one) != key(choice.name))
    formerly = f" formerly {former}" if former else ""
    lines = [f"{choice.category} {as_name(choice.name)}{formerly}{_when(choice.gained_when)} {{"]
    if choice.description:
        lines.append(f"  {as_string(choice.description)}")
    for (pipeline, role), changes in groupby(choice.modifiers, lambda one: (one.pipeline, one.role)):
        if pipeline == CONSTANTS:
            lines += [f"  {_modifier(one)}" for one in changes]
            continue
        opening = f"in {pipeline} as {role}" if role else f"in {pipeline}"
        lines += [f"  {opening} {{", *(f"    {_modifier(one)}" for one in changes), "  }"]
    return format_rules("\n".join([*lines, "}"]), "<typed>").rstrip("\n")


def _modifier(change: Change) -> str:
    form = VERBS[change.verb].form
    amount = _expression(change.amount) if "{amount}" in form else ""
    return form.format(value=change.value, amount=amount) + _when(change.conditions)


def _when(conditions: tuple[Condition, ...]) -> str:
    return f" when {' and '.join(map(_condition, conditions))}" if conditions else ""


def _condition(condition: Condition) -> str:
    test = TESTS[condition.test]
    operand = _expression(condition.operand) if test.takes == "value" else condition.operand
    if test.takes == "question":
        operand = as_text(on_one_line(operand))
    return test.form.format(subject=condition.subject, operand=operand)


def _expression(typed: str) -> str:
    """Less any comment, and in brackets if it could run on into the words around it."""
    text = " ".join(typed.replace("\0", " ").splitlines()).strip()
    node = parse_expression(of_file(Source("<typed>", text)))
    text = text[: lex(text, len(text))[-1].end_pos]
    is_loose = isinstance(node, t.Conditional | t.Has | t.Ask) or (
        isinstance(node, t.Apply) and node.operator not in _TIGHTER_THAN_A_TEST
    )
    is_bracketed = node.span.start > 0
    return f"({text})" if is_loose and not is_bracketed else text
