"""From a written trait back to the choice that stands for it, if the menus can say all that it says."""

import re
from collections.abc import Iterable

from petard.diagnostics import Problems
from petard.names import key
from petard.places import Source, Span
from petard.service.authoring.choices import CONSTANTS, TESTS, Change, Choice, Condition
from petard.service.authoring.menus import CategoryMenu, Menus
from petard.service.authoring.sorts import Sort
from petard.service.authoring.spelling import on_one_line
from petard.syntax import tree as t
from petard.syntax.excerpt import of_file
from petard.syntax.parser import parse_rules
from petard.syntax.tokens import lex


class BeyondMenus(Exception):
    """Its text names what the menus lack, so as to follow "It has"."""


def as_written(span: Span) -> str:
    return span.source.text[span.start : span.end]


def reopened(node: t.Trait, menus: Menus) -> Choice:
    """Raises `BeyondMenus` if saving the choice would lose anything but the layout."""
    _check_whole(as_written(node.span))
    if node.parameters:
        raise BeyondMenus("arguments")
    if node.disables:
        raise BeyondMenus("`disable`")
    categories = {one.text: one for one in menus.categories}
    category = categories[_among(node.category.text, categories)]
    return Choice(
        category.text,
        node.name.text,
        node.doc,
        _conditions(node.when, menus.with_fields(category.gained_by)),
        tuple(change for block in node.blocks for change in _changes(block, category, menus)),
        tuple(name.text for name in node.formerly),
    )


def _check_whole(text: str) -> None:
    """The syntax tree has neither comments nor the statements that did not parse."""
    problems = Problems()
    parse_rules(of_file(Source("", text)), problems)
    if problems.failures:
        raise BeyondMenus("a mistake")
    if text.count("#") > sum(token.count("#") for token in lex(text, len(text))):
        raise BeyondMenus("comments")


def _changes(block: t.Block, category: CategoryMenu, menus: Menus) -> Iterable[Change]:
    if block.trigger:
        raise BeyondMenus("an `on` block")
    name = _pipeline_of(block, category)
    pipeline, role = next(one for one in menus.pipelines if one.text == name), _role(block, category, name)
    for node in block.body:
        if not isinstance(node, t.Modifier) or node.group or node.overrides:
            raise _beyond(node.span.text)
        hooks = {one.text: one for one in pipeline.hooks}
        hook = hooks[_among(node.value.span.text, hooks)]
        if not (verb := next((one for one in hook.verbs if one.verb == node.verb), None)):
            raise _beyond(node.span.text)
        amount = (
            _operand(node.amount, menus.sorts[verb.sort]) if node.amount and verb.sort is not None else ""
        )
        conditions = _conditions(node.when, menus.with_fields([pipeline.subjects[at] for at in hook.reads]))
        yield Change(name, role, hook.text, node.verb, amount, conditions)


def _pipeline_of(block: t.Block, category: CategoryMenu) -> str:
    if not block.bare:
        return _among(block.pipeline.span.text, category.roles)
    if CONSTANTS not in category.roles:
        raise _beyond(block.span.text)
    return CONSTANTS


def _role(block: t.Block, category: CategoryMenu, pipeline: str) -> str:
    able = [one.text for one in category.roles[pipeline]]
    roles = [_among(one.text, able) for one in block.roles]
    if len(able) <= 1:
        return ""
    if len(roles) != 1:
        raise BeyondMenus("a block that is not for one role")
    return roles[0]


def _conditions(node: t.Expr | None, subjects: dict[str, Sort]) -> tuple[Condition, ...]:
    if not node:
        return ()
    if isinstance(node, t.Apply) and node.operator == "and":
        return tuple(one for side in node.operands for one in _conditions(side, subjects))
    written, test, operand = _parts(node)
    sort = subjects[subject := _among(written.span.text, subjects)]
    if test not in sort.tests:
        raise _beyond(node.span.text)
    if not operand:
        return (Condition(subject, test),)
    if TESTS[test].takes == "question":
        return (Condition(subject, test, _question(operand)),)
    if TESTS[test].takes == "trait":
        return (Condition(subject, test, _among(operand.span.text, (one.text for one in sort.traits))),)
    return (Condition(subject, test, _operand(operand, sort)),)


def _parts(node: t.Expr) -> tuple[t.Expr, str, t.Expr | None]:
    """A condition's subject, test and operand."""
    match node:
        case t.Ask(_, piece, question, options=None, default=t.Word(_, "false")):
            return piece, "asked", question
        case t.Has(_, owner, trait):
            return owner, "has", trait
        case t.Apply(_, "not", (t.Has(_, owner, trait),)):
            return owner, "lacks", trait
        case t.Apply(_, "not", (subject,)):
            return subject, "false", None
        case t.Apply(_, "==" | "!=" as sign, (subject, t.Word(_, "nothing"))):
            return subject, "nothing" if sign == "==" else "something", None
        case t.Apply(_, "in" | "not in" as sign, (item, subject)):
            return subject, sign, item
        case t.Apply(_, sign, (subject, operand)) if sign in TESTS:
            return subject, sign, operand
    return node, "true", None


def _question(node: t.Expr) -> str:
    """Its words, if it has nothing but words that a box would give back unchanged."""
    assert isinstance(node, t.Text)
    text = "".join(part for part in node.parts if isinstance(part, str))
    if not all(isinstance(part, str) for part in node.parts) or on_one_line(text) != text:
        raise _beyond(node.span.text)
    return text


def _operand(node: t.Expr, sort: Sort) -> str:
    if sort.options:
        return _among(node.span.text, (one.text for one in sort.options))
    text = as_written(node.span)
    return node.span.text if "\n" in text else text


def _among(text: str, offered: Iterable[str]) -> str:
    """The menu's own spelling of a name."""
    options = list(offered)
    if text in options:
        return text
    # A key leaves out hyphens, which in a rule are minus signs unless they are in quotes.
    is_name = re.fullmatch(r'(?:[\w. ]|"[^"]*")++', text)
    alike = [one for one in options if key(one.replace('"', "")) == key(text.replace('"', ""))]
    if not is_name or len(alike) != 1:
        raise _beyond(text)
    return alike[0]


def _beyond(text: str) -> BeyondMenus:
    return BeyondMenus(f"`{text[:60]}…`" if len(text) > 60 else f"`{text}`")
