"""Turns Lark's parse tree into the syntax tree. There is one method for each rule of the grammar."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partialmethod
from typing import Any, NamedTuple

from lark import Token

from petard.codes import Code
from petard.diagnostics import invalid
from petard.places import Span
from petard.syntax import tree as t
from petard.syntax.expression_builder import ExpressionBuilder, called

Body = tuple[t.Statement, ...]
Bounds = tuple[Any, Any]


class _Clause(NamedTuple):
    word: str
    content: Any


def _each_once(span: Span, pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for word, content in pairs:
        if found.setdefault(word, content) is not content:
            hint = (
                "Join conditions with `and`, and names with commas."
                if word in ("when", "overrides")
                else "Keep one."
            )
            raise invalid(Code.SYNTAX, span, f"This has `{word}` twice.", hint)
    return found


def _clauses(span: Span, clauses: Iterable[Any]) -> dict[str, Any]:
    return _each_once(span, (one if isinstance(one, _Clause) else ("when", one) for one in clauses))


class Builder(ExpressionBuilder):
    # Kinds and types

    def enum(self, span: Span, name: Token, *members: t.Member) -> t.Enum:
        return t.Enum(span, self.named(name), members)

    def member(self, span: Span, name: t.Name, *short_names: t.Name) -> t.Member:
        return t.Member(span, name, short_names)

    def category(self, span: Span, name: Token, doc: Token | None) -> t.Category:
        return t.Category(span, self.named(name), self.unquoted(doc) if doc else "")

    def kind(self, span: Span, word: str, name: Token, turns: str | None, body: tuple[str, Any]) -> t.Kind:
        return t.Kind(span, self.named(name), word, bool(turns), *body)

    def extension(self, span: Span, name: t.Name, body: tuple[str, Any]) -> t.Kind:
        doc, fields = body
        if doc and fields and not fields[0].doc:
            fields = (replace(fields[0], doc=doc), *fields[1:])
        return t.Kind(span, name, "extend", False, "", fields)

    def fields(self, span: Span, *items: t.Doc | t.Field) -> tuple[str, tuple[t.Field, ...]]:
        """The first string describes the kind; any other, the field below it."""
        about = items[0].text if items and isinstance(items[0], t.Doc) else ""
        fields, doc = [], ""
        for item in items[bool(about) :]:
            if isinstance(item, t.Field):
                fields.append(replace(item, doc=doc))
            doc = f"{doc} {item.text}".strip() if isinstance(item, t.Doc) else ""
        return about, tuple(fields)

    def field(
        self, span: Span, name: Token, type_: t.TypeName, bounds: Bounds | None, unit: str | None, last: Any
    ) -> t.Field:
        low, high = (end and end.value for end in bounds or (None, None))
        required = last == "required"
        return t.Field(
            span, self.named(name), type_, low, high, unit or "", required, None if required else last
        )

    def upper_bound(self, span: Span, high: t.Constant) -> Bounds:
        return None, high

    def unit(self, span: Span, text: Token) -> str:
        return self.unquoted(text)

    def named_type(self, span: Span, name: t.Name, entry: str | None, optional: str | None) -> t.TypeName:
        return t.TypeName(span, name, None, bool(entry), bool(optional))

    def list_type(self, span: Span, item: t.TypeName) -> t.TypeName:
        return t.TypeName(span, None, item)

    def map_type(self, span: Span, name: t.Name, item: t.TypeName) -> t.TypeName:
        return t.TypeName(span, name, item)

    def display(self, span: Span, name: t.Name, settings: tuple[t.Argument, ...]) -> t.Display:
        return t.Display(span, name, settings)

    def rounding(self, span: Span, way: str | None, step: t.Constant | None = None) -> t.Rounding:
        return t.Rounding(span, way or "nearest", step)

    # Pipelines and traits

    def pipeline(self, span: Span, word: str, name: Token, parameters: Any, *rest: Any) -> t.Pipeline:
        event, when, body = rest
        return t.Pipeline(span, self.named(name), word, parameters, event, when, body)

    def parameter(self, span: Span, doc: Token | None, field: t.Field) -> t.Field:
        return replace(field, doc=self.unquoted(doc)) if doc else field

    def constant(self, span: Span, name: Token, type_: Any, formula: t.Expr, doc: Token | None) -> t.Pipeline:
        """A constant is a pipeline with no parameters, whose one value has the same name."""
        value = t.NamedValue(span, self.named(name), type_, formula, None)
        body = (self.doc(span, doc), value) if doc else (value,)
        return t.Pipeline(span, value.name, "constant", (), None, None, body)

    def table(self, span: Span, name: Token, parameters: Any, type_: t.TypeName, *rest: Any) -> t.Pipeline:
        """A table is a pipeline whose one value, `result`, matches on the first parameter."""
        doc, rows = rest
        title = self.named(name)
        if not parameters:
            raise invalid(
                Code.SYNTAX, title.span, "A table needs a parameter.", "Write one, as `(face: int)`."
            )
        lookup = t.Match(span, t.Word(parameters[0].name.span, parameters[0].name.text), rows)
        result = t.NamedValue(span, t.Name(title.span, "result"), type_, lookup, None)
        return t.Pipeline(span, title, "table", parameters, None, None, (doc, result) if doc else (result,))

    def trait(self, span: Span, category: Token, name: t.Name, parameters: Any, *rest: Any) -> t.Trait:
        formerly, when, *items = rest
        doc = " ".join(item.text for item in items if isinstance(item, t.Doc))
        items = [
            [t.Block(item.span, False, item.value, (), (item,), bare=True)]
            if isinstance(item, t.Modifier)
            else item
            for item in items
        ]
        blocks = tuple(block for item in items if isinstance(item, list) for block in item)
        disables = tuple(item for item in items if isinstance(item, t.Name))
        return t.Trait(
            span, self.named(category), name, parameters or (), when, doc, blocks, disables, formerly or ()
        )

    def _block(self, trigger: bool, span: Span, hosts: Any, roles: Any, body: Body) -> list[t.Block]:
        """A block that names several pipelines is one block for each."""
        return [t.Block(span, trigger, host, tuple(map(self.named, roles or ())), body) for host in hosts]

    inside = partialmethod(_block, False)
    trigger = partialmethod(_block, True)

    def doc(self, span: Span, text: Token) -> t.Doc:
        return t.Doc(span, self.unquoted(text))

    def stage(self, span: Span, name: Token, body: Body) -> t.Stage:
        return t.Stage(span, name.value, body)

    def stage_use(self, span: Span, call: t.Call) -> t.StageUse:
        return t.StageUse(span, call)

    def before(self, span: Span, body: Body) -> t.Stage:
        return t.Stage(span, None, body)

    def value(self, span: Span, name: Token, type_: Any, formula: t.Expr, *ends: Any) -> t.NamedValue:
        found = _each_once(span, (("rounded", end) if isinstance(end, t.Rounding) else end for end in ends))
        return t.NamedValue(
            span, self.named(name), type_, formula, *map(found.get, ("rounded", "least", "most"))
        )

    def forbid(self, span: Span, reason: t.Text, when: t.Expr | None) -> t.Forbid:
        return t.Forbid(span, reason, when)

    def modifier(self, span: Span, change: t.Modifier, *clauses: Any) -> t.Modifier:
        return replace(change, span=span, **_clauses(span, clauses))

    def replacement(self, span: Span, name: Token, *parts: Any) -> t.Replacement:
        (body,) = (part for part in parts if type(part) is tuple)
        clauses = _clauses(span, (part for part in parts if part is not body))
        return t.Replacement(span, self.named(name), body, **clauses)

    def group(self, span: Span, name: t.Name) -> _Clause:
        return _Clause("group", name)

    def overrides(self, span: Span, *names: t.Name) -> _Clause:
        return _Clause("overrides", names)

    def _change(self, verb: str, span: Span, *parts: Any) -> t.Modifier:
        value, *amount = parts[::-1] if verb in ("add", "subtract") else parts
        return t.Modifier(span, verb, value, amount[0] if amount else None)

    replace = partialmethod(_change, "replace")
    reroll = partialmethod(_change, "reroll")
    advantage = partialmethod(_change, "advantage")
    disadvantage = partialmethod(_change, "disadvantage")
    add = partialmethod(_change, "add")
    subtract = partialmethod(_change, "subtract")
    multiply = partialmethod(_change, "multiply")
    raise_to = partialmethod(_change, "raise")
    cap = partialmethod(_change, "cap")
    set = partialmethod(_change, "set")

    # Effects

    def guarded(self, span: Span, effect: t.Statement, when: t.Expr | None) -> t.Statement:
        return t.Branch(span, when, (effect,)) if when else effect

    def write(self, span: Span, target: t.Attribute | t.Index, operator: str, amount: t.Expr) -> t.Write:
        return t.Write(span, target, operator, amount)

    def give(self, span: Span, piece: t.Expr, trait: t.Call, until: Any) -> t.Transfer:
        return t.Transfer(span, "give", piece, trait, until)

    def give_to(self, span: Span, trait: t.Expr, piece: t.Expr, until: Any) -> t.Transfer:
        return t.Transfer(span, "give", piece, called(trait), until)

    def take(self, span: Span, piece: t.Expr, trait: t.Call) -> t.Transfer:
        return t.Transfer(span, "take", piece, trait)

    def take_from(self, span: Span, trait: t.Expr, piece: t.Expr) -> t.Transfer:
        if isinstance(trait, t.Constant):
            hint = f"Write `subtract {trait.span.text} from {piece.span.text}`."
            raise invalid(Code.SYNTAX, span, "`take` is for traits.", hint)
        return t.Transfer(span, "take", piece, called(trait))

    def place(self, span: Span, entry: t.Expr, name: Token | None, fields: Any, until: Any) -> t.Place:
        return t.Place(span, entry, self.named(name) if name else None, fields or (), until)

    def _start(self, verb: Any, span: Span, call: t.Call, at: t.Moment | None = None) -> t.Start:
        return t.Start(span, verb, call, at)

    run = partialmethod(_start, "run")
    queue = partialmethod(_start, "queue")
    schedule = partialmethod(_start, "schedule")

    def _command(self, verb: Any, span: Span, subject: t.Expr) -> t.Command:
        return t.Command(span, verb, subject)

    remove = partialmethod(_command, "remove")
    cancel = partialmethod(_command, "cancel")
    say = partialmethod(_command, "say")
    draw = partialmethod(_command, "draw")

    def loop(self, span: Span, clause: t.Clause, body: Body) -> t.Loop:
        return t.Loop(span, clause, body)

    def repeat(self, span: Span, times: t.Expr, body: Body) -> t.Loop:
        return t.Loop(span, t.Clause(span, t.Name(span, ""), t.Constant(span, 1), times, None), body)

    def branch(self, span: Span, test: t.Expr, then: Body, otherwise: Body | t.Branch | None) -> t.Branch:
        return t.Branch(
            span, test, then, (otherwise,) if isinstance(otherwise, t.Branch) else otherwise or ()
        )

    def moment(self, span: Span, edge: str, which: str, clock: str, piece: t.Expr | None) -> t.Moment:
        return t.Moment(span, edge, clock, t.Constant(span, int(which == "next")), piece)

    def numbered_round(self, span: Span, edge: str, number: t.Expr) -> t.Moment:
        return t.Moment(span, edge, "round", number, None, numbered=True)

    def condition(self, span: Span, test: t.Expr) -> t.While:
        return t.While(span, test)

    def stretch(self, span: Span, count: t.Expr, clock: str, piece: t.Expr | None) -> t.Moment:
        return t.Moment(span, "end", clock.removesuffix("s"), count, piece, stretch=True)

    whole_numbers = rounding
    setting = ExpressionBuilder.argument
    kind_word = pipeline_word = takes_turns = required = entry = optional = ExpressionBuilder.words
    way = side = assignment = edge = which = clock = clocks = ExpressionBuilder.words
    bounds = settings = parameters = event = hosts = roles = block = limit = formerly = (
        ExpressionBuilder.several
    )
    default = when = disable = ExpressionBuilder.only
