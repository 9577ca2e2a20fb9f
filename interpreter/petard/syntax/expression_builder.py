"""Turns the expressions of Lark's parse tree into the syntax tree."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partialmethod
from typing import Any

from lark import Token, Tree

from petard import limits
from petard.codes import Code
from petard.diagnostics import Unfit, invalid, past_limit
from petard.dice.notation import parse_dice
from petard.numbers import bounded, parse_number
from petard.places import Span
from petard.syntax import tree as t
from petard.syntax.excerpt import Excerpt

_TEMPLATE = re.compile(r"\\(.)|\{([^{}]*)\}|\{")
_PLAIN = {"≠": "!=", "≤": "<=", "≥": ">="}


def as_name(expression: t.Expr) -> t.Name | None:
    """`name`, `"a name"` or `pack.name`, read as a name."""
    match expression:
        case t.Word(span, text) | t.Text(span, text):
            return t.Name(span, text)
        case t.Attribute(span, t.Word(_, pack) | t.Text(_, pack), name):
            return t.Name(span, name.text, pack)
    return None


def called(expression: t.Expr) -> t.Call:
    """A name with or without arguments."""
    if isinstance(expression, t.Call):
        return expression
    if name := as_name(expression):
        return t.Call(name.span, name, ())
    raise invalid(Code.SYNTAX, expression.span, "A name should stand here.", "Is an operator missing?")


class ExpressionBuilder:
    def __init__(self, excerpt: Excerpt, parse: Callable[[Excerpt, int], t.Expr]) -> None:
        self._excerpt = excerpt
        self._parse = parse
        self._depth = 0

    def build(self, parsed: Tree[Token], depth: int = 0) -> Any:
        meta = parsed.meta
        span = self._excerpt.span(meta.start_pos, meta.end_pos)
        try:
            if depth > limits.EXPRESSION_DEPTH:
                hint = "Give parts of it names, or use `sum(… for … in …)`."
                raise past_limit("levels in one expression", limits.EXPRESSION_DEPTH, hint)
            children = [self.build(c, depth + 1) if isinstance(c, Tree) else c for c in parsed.children]
            self._depth = depth
            return getattr(self, parsed.data)(span, *children)
        except Unfit as unfit:
            raise unfit.at(span) from None

    def named(self, token: Token) -> t.Name:
        text = self.unquoted(token) if token.type == "STRING" else token.value
        return t.Name(self._excerpt.span(token.start_pos or 0, token.end_pos or 0), text)

    def _inside(self, string: Token) -> Excerpt:
        return self._excerpt.part((string.start_pos or 0) + 1, (string.end_pos or 0) - 1)

    def unquoted(self, string: Token) -> str:
        return re.sub(r"\\(.)", r"\1", self._inside(string).text)

    def words(self, span: Span, *tokens: Token) -> str:
        return " ".join(tokens)

    def several(self, span: Span, *children: object) -> tuple[object, ...]:
        return children

    def only(self, span: Span, child: object) -> object:
        return child

    def name(self, span: Span, token: Token) -> t.Name:
        return self.named(token)

    def qualified(self, span: Span, first: t.Name, second: t.Name | None) -> t.Name:
        return t.Name(span, second.text, first.text) if second else first

    def trait_in_category(self, span: Span, category: Token, name: t.Name) -> t.Name:
        return replace(name, span=span, category=category.value)

    def trait_use(self, span: Span, name: t.Name, arguments: tuple[t.Argument, ...] | None) -> t.Call:
        return t.Call(span, name, arguments or ())

    def word(self, span: Span, token: Token) -> t.Word:
        return t.Word(span, token.value)

    def text(self, span: Span, token: Token) -> t.Text:
        inside, at = self._inside(token), 0
        if len(inside.text) > limits.TEXT:
            raise past_limit("characters in a text", limits.TEXT, "Shorten it.")
        parts: list[str | t.Expr] = []
        for found in _TEMPLATE.finditer(inside.text):
            if found[0] == "{":
                hint = "Add the missing `}`, or write `\\{` for the character itself."
                raise invalid(Code.SYNTAX, inside.span(*found.span()), "This `{` is never closed.", hint)
            filling = found[1] or self._parse(inside.part(*found.span(2)), self._depth)
            parts += [inside.text[at : found.start()], filling]
            at = found.end()
        return t.Text(span, self.unquoted(token), tuple(part for part in [*parts, inside.text[at:]] if part))

    def number(self, span: Span, token: Token) -> t.Constant:
        number = parse_number(token)
        return t.Constant(span, bounded(limits.NUMBER + 1 if number is None else number), token.endswith("%"))

    def negative(self, span: Span, number: Any) -> t.Constant:
        return t.Constant(span, -number.value, number.percent)

    def dice(self, span: Span, token: Token) -> t.Constant:
        return t.Constant(span, parse_dice(token))

    def attribute(self, span: Span, owner: t.Expr, name: t.Name) -> t.Attribute:
        return t.Attribute(span, owner, name)

    def index(self, span: Span, owner: t.Expr, key: t.Expr) -> t.Index:
        return t.Index(span, owner, key)

    def call(self, span: Span, callee: t.Expr, arguments: tuple[t.Argument, ...]) -> t.Call:
        if name := as_name(callee):
            return t.Call(span, name, arguments)
        raise invalid(Code.SYNTAX, span, "Only a name can stand before `(`.", "To multiply, write `*`.")

    def argument(self, span: Span, name: Token, value: t.Expr) -> t.Argument:
        return t.Argument(span, self.named(name), value)

    def positional(self, span: Span, value: t.Expr) -> t.Argument:
        return t.Argument(span, None, value)

    def binary(self, span: Span, left: t.Expr, operator: str, right: t.Expr) -> t.Apply:
        return t.Apply(span, _PLAIN.get(operator, operator), (left, right))

    def _operation(self, operator: str, span: Span, *operands: t.Expr) -> t.Apply:
        return t.Apply(span, operator, operands)

    either = partialmethod(_operation, "or")
    both = partialmethod(_operation, "and")
    negate = partialmethod(_operation, "not")
    otherwise = partialmethod(_operation, "otherwise")

    def minus(self, span: Span, operand: t.Expr) -> t.Expr:
        if isinstance(operand, t.Constant) and not isinstance(operand.value, tuple):
            return self.negative(span, operand)
        return t.Apply(span, "-", (t.Constant(span, 0), operand))

    def conditional(self, span: Span, test: t.Expr, then: t.Expr, otherwise: t.Expr) -> t.Conditional:
        return t.Conditional(span, test, then, otherwise)

    def has(self, span: Span, owner: t.Expr, trait: t.Call) -> t.Has:
        if trait.name.category in ("no", "not"):
            message, hint = (
                f"`{trait.name.category}` does not fit here.",
                f"Write `not {owner.span.text} has …`.",
            )
            raise invalid(Code.SYNTAX, trait.span, message, hint)
        return t.Has(span, owner, trait)

    def roll(self, span: Span, dice: t.Expr, until: t.Expr | None = None) -> t.Roll:
        return t.Roll(span, dice, until)

    def ask(self, span: Span, piece: t.Expr, question: t.Text, offer: Any, default: t.Expr) -> t.Ask:
        most, options, last = offer or (None, None, None)
        return t.Ask(span, piece, question, most, options, last, default)

    def every(self, span: Span, name: t.Name, at: t.Expr | None) -> t.Every:
        return t.Every(span, name, (at,) if at else ())

    def every_within(self, span: Span, name: t.Name, tiles: t.Expr) -> t.Every:
        return t.Every(span, name, (tiles,), "within")

    def every_between(self, span: Span, name: t.Name, start: t.Expr, end: t.Expr) -> t.Every:
        return t.Every(span, name, (start, end), "between")

    def items(self, span: Span, *items: t.Expr) -> t.Items:
        return t.Items(span, items)

    def clause(self, span: Span, name: Token, source: t.Expr, last: Any, where: Any) -> t.Clause:
        return t.Clause(span, self.named(name), source, last, where)

    def comprehension(self, span: Span, item: t.Expr, clauses: Any, order: Any) -> t.Comprehension:
        return t.Comprehension(span, item, clauses, order or ())

    def match(self, span: Span, subject: t.Expr, rows: tuple[t.MatchRow, ...]) -> t.Match:
        return t.Match(span, subject, rows)

    def row(self, span: Span, *parts: Any) -> t.MatchRow:
        patterns: list[t.Pattern] = []
        for pattern in parts[:-1]:
            after_number = patterns and isinstance(patterns[-1].low, t.Constant)
            if after_number and pattern.span.text in ("more", "less"):
                patterns[-1] = (
                    replace(patterns[-1], high=None)
                    if pattern.span.text == "more"
                    else replace(patterns[-1], low=None)
                )
            else:
                patterns.append(pattern)
        return t.MatchRow(span, tuple(patterns), parts[-1])

    def exactly(self, span: Span, value: t.Expr) -> t.Pattern:
        return t.Pattern(span, value, value)

    def between(self, span: Span, low: t.Expr, high: t.Expr) -> t.Pattern:
        return t.Pattern(span, low, high)

    last_row = row
    comparator = additive = multiplicative = words
    arguments = clauses = ordering = rows = offer = several
    trait_name = plus = only
