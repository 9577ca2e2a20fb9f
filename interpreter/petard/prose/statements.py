"""Statements in plain words, each as a clause with no capital and no full stop."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import assert_never

from petard.model import types
from petard.model.showing import ROUNDED
from petard.names import article, key, listing
from petard.prose.expressions import Wording, is_test
from petard.prose.labels import spaced
from petard.prose.phrases import name_in_words
from petard.syntax import tree as t

_MODIFIERS = {
    "replace": "{value} is instead {amount}",
    "reroll": "reroll, once, each {value} die that shows {amount} or less",
    "advantage": "roll {value} twice and keep the higher",
    "disadvantage": "roll {value} twice and keep the lower",
    "add": "add {amount} to {value}",
    "subtract": "subtract {amount} from {value}",
    "multiply": "multiply {value} by {amount}",
    "raise": "{value} is at least {amount}",
    "cap": "{value} is at most {amount}",
    "set": "{value} becomes {amount}",
}
_MODIFIERS_OF_TESTS = {
    "replace": "{value} instead means that {amount}",
    "set": "{value} now means that {amount}",
}
_FACTORS: dict[object, str] = {Fraction(1, 2): "halve {value}", 2: "double {value}"}
_WRITES = {"=": "becomes", "+=": "gains", "-=": "loses"}
_TRANSFERS = {"give": "gains", "take": "loses"}
_STARTS = {"run": "resolve", "queue": "once all that is under way has ended, resolve", "schedule": "resolve"}
_COMMANDS = {"remove": "remove {}", "cancel": "whatever {} had pending is cancelled"}
_BASICS = {name: basic.words for name, basic in types.BASICS.items()}


def clauses(wording: Wording, body: Sequence[t.Statement]) -> list[str]:
    return [clause for node in body for clause in _statement(wording, node)]


def rounding_in_words(way: str, step: str | None = None) -> str:
    return f"{ROUNDED[way]} to a multiple of {step}" if step else ROUNDED[way]


def type_in_words(node: t.TypeName) -> str:
    if node.item:
        opening = f"for each {name_in_words(node.name)}," if node.name else "a list, each item"
        return f"{opening} {type_in_words(node.item)}"
    assert node.name
    text = _BASICS.get(key(node.name.text)) or article(name_in_words(node.name))
    return text + (" entry" if node.entry else "") + (" or nothing" if node.optional else "")


def _is_silent(node: t.Statement) -> bool:
    """Descriptions and narration change nothing, and nor does a parameter that is repeated to make it a hook."""
    match node:
        case t.Doc() | t.Command(verb="say" | "draw"):
            return True
        case t.NamedValue(formula=t.Word() as word, type=None, rounding=None, least=None, most=None):
            return word.text == node.name.text
        case t.Stage() | t.Loop():
            return all(map(_is_silent, node.body))
        case t.Branch():
            return all(map(_is_silent, node.then + node.otherwise))
    return False


def _statement(wording: Wording, node: t.Statement) -> list[str]:
    if isinstance(node, t.Doc) or _is_silent(node):
        return []
    match node:
        case t.NamedValue():
            return [_value(wording, node)]
        case t.Modifier():
            return [_modifier(replace(wording, in_modifier=True), node)]
        case t.Forbid():
            return [f"not allowed{_when(wording, node.when)} ({wording.words(node.reason)})"]
        case t.Stage(name=None):
            return [f"before anything else, {_together(wording, node.body)}"]
        case t.Stage():
            return clauses(wording, node.body)
        case t.StageUse():
            return [f"go through the shared stage {wording.with_arguments(node.call)}"]
        case t.Replacement():
            return [_replacement(wording, node)]
        case t.Loop():
            return [_loop(wording, node)]
        case t.Branch():
            return [_branch(wording, node)]
        case t.Write():
            return [f"{wording.words(node.target)} {_WRITES[node.operator]} {wording.part(node.amount)}"]
        case t.Transfer():
            text = f"{wording.the(node.piece)} {_TRANSFERS[node.verb]} {wording.with_arguments(node.trait)}"
            return [text + _time(wording, node.until, "for", "until")]
        case t.Place():
            name = f" as {spaced(node.name.text)}" if node.name else ""
            text = f"place {wording.closed(node.entry)}{name}{_with(wording, node.fields)}"
            return [text + _time(wording, node.until, "for", "until")]
        case t.Start():
            return [_start(wording, node)]
        case t.Command():
            return [_COMMANDS[node.verb].format(wording.the(node.subject))]
    assert_never(node)


def _together(wording: Wording, body: Sequence[t.Statement], before_otherwise: bool = False) -> str:
    """A body in brackets, wherever a reader could mistake its end, or which `if` an `otherwise` belongs to."""
    spoken = [node for node in body if not _is_silent(node)]
    found = clauses(wording, spoken)
    if len(found) > 1:
        return f"({'; '.join(found)})"
    branches = [one for one in t.walk(*spoken) if isinstance(one, t.Branch)]
    is_unclear = any(before_otherwise or _has_two_arms(one) for one in branches)
    return f"({found[0]})" if is_unclear else found[0]


def _has_two_arms(node: t.Branch) -> bool:
    return not all(map(_is_silent, node.then)) and not all(map(_is_silent, node.otherwise))


def _branch(wording: Wording, node: t.Branch) -> str:
    test = wording.part(node.test)
    if _has_two_arms(node):
        then = _together(wording, node.then, before_otherwise=True)
        return f"if {test}, {then}; otherwise, {_together(wording, node.otherwise)}"
    if all(map(_is_silent, node.then)):
        return f"unless {test}, {_together(wording, node.otherwise)}"
    return f"if {test}, {_together(wording, node.then)}"


def _loop(wording: Wording, node: t.Loop) -> str:
    clause, body = node.clause, _together(wording, node.body)
    if clause.last and not clause.name.text:
        return f"{wording.closed(clause.last)} times, {body}"
    return f"{wording.clause(clause)}, {body}"


def _value(wording: Wording, node: t.NamedValue) -> str:
    name = spaced(node.name.text) + (f" ({type_in_words(node.type)})" if node.type else "")
    verb = "means that" if is_test(node.formula) else "is"
    ends = []
    if node.rounding:
        ends.append(
            rounding_in_words(
                node.rounding.way, wording.words(node.rounding.step) if node.rounding.step else None
            )
        )
    limits = (("never below", node.least), ("never above", node.most))
    ends += [f"{words} {wording.closed(limit)}" for words, limit in limits if limit]
    formula = wording.part(node.formula) if ends else wording.words(node.formula)
    return ", ".join([f"{name} {verb} {formula}", *ends])


def _modifier(wording: Wording, node: t.Modifier) -> str:
    form = _MODIFIERS[node.verb]
    if is_test(node.amount):
        form = _MODIFIERS_OF_TESTS.get(node.verb, form)
    elif node.verb == "multiply" and isinstance(node.amount, t.Constant):
        form = _FACTORS.get(node.amount.value, form)
    text = form.format(value=name_in_words(node.value), amount=node.amount and wording.part(node.amount))
    text += _when(wording, node.when)
    if node.group:
        text += f" (it does not stack with other {spaced(node.group.text)} modifiers)"
    return text + _overriding(node.overrides)


def _replacement(wording: Wording, node: t.Replacement) -> str:
    body = "; ".join(clauses(wording, node.body)) or "nothing happens"
    stage = f"in place of the stage {spaced(node.stage.text)}"
    return f"{stage}{_when(wording, node.when)}{_overriding(node.overrides)}, ({body})"


def _overriding(names: Sequence[t.Name]) -> str:
    return f", whatever {listing([name_in_words(name) for name in names])} may say" if names else ""


def _start(wording: Wording, node: t.Start) -> str:
    text, arguments = f"{_STARTS[node.verb]} {name_in_words(node.call.name)}", node.call.arguments
    if arguments and not arguments[0].name:
        text, arguments = f"{text} for {wording.the(arguments[0].value)}", arguments[1:]
    return text + _with(wording, arguments) + _time(wording, node.at, "after", "at")


def _with(wording: Wording, arguments: Sequence[t.Argument]) -> str:
    return f" (with {listing(wording.arguments(arguments))})" if arguments else ""


def _when(wording: Wording, test: t.Expr | None) -> str:
    return f" when {wording.part(test)}" if test else ""


def _time(wording: Wording, moment: t.Moment | t.While | None, before_length: str, before_point: str) -> str:
    if not moment:
        return ""
    if isinstance(moment, t.While):
        return f" for as long as {wording.part(moment.test)}"
    if moment.numbered:
        return f" {before_point} the {moment.edge} of round {wording.closed(moment.count)}"
    is_one = isinstance(moment.count, t.Constant) and moment.count.value == 1
    whose = f" of {wording.the(moment.piece)}" if moment.piece else ""
    if moment.stretch:
        return f" {before_length} {wording.closed(moment.count)} {moment.clock}{'' if is_one else 's'}{whose}"
    return f" {before_point} the {moment.edge} of {'the next' if is_one else 'this'} {moment.clock}{whose}"
