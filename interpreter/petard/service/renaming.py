"""Renaming a piece wherever a scenario means it, and nowhere that the same word means something else."""

import re
from bisect import bisect_left
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid
from petard.loading.shelf import Shelf
from petard.names import key
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, items_of, pairs_of
from petard.places import Source, Span
from petard.scenario.answers import ANSWERS, answer_holders
from petard.scenario.cast import Cast, check_piece_name
from petard.scenario.document import Document, filled
from petard.scenario.gm_steps import KEYS, split_owner
from petard.scenario.pieces import read_piece
from petard.scenario.script import argument, opening_script
from petard.service.documents import Data, as_data
from petard.service.replay import checked_step
from petard.syntax import tree as t
from petard.syntax.excerpt import embedded, of_file
from petard.syntax.parser import parse_expression

_CLAIMS = ("expect", "chance", "mean")


class _Edit(NamedTuple):
    """The characters from `start` to `end` of what is written at `span` become `text`."""

    span: Span
    start: int
    end: int
    text: str


def renamed(document: Document, shelf: Shelf, old: str, new: str) -> Data:
    """The scenario, with `old` called `new`. Raises `InvalidContent` if no piece may have that name."""
    assert isinstance(document.root, Mapping)
    mentions: list[Scalar] = []
    cast = replace(opening_script(document, shelf).opening, mentions=mentions)
    root, _ = filled(document.root, (), Problems())
    steps = [step for step in items_of(root.get("steps")) if isinstance(step, Mapping)]
    # Reading the pieces and the steps fills `mentions`.
    for name, body in pairs_of(root.get("pieces")):
        read_piece(cast, body, Problems())
        mentions.append(name)
    for step in steps:
        with suppress(InvalidContent):
            cast = checked_step(cast, step).cast
        named = [step.get("name"), step.get("piece") if key(step.text("do")) in KEYS else None]
        mentions += [one for one in named if isinstance(one, Scalar)]
    _check_free(cast, old, new)

    edits: list[_Edit] = []
    expressions = [*_questions(root.get("ask")), *_claims(root)]
    for step in steps:
        expressions += [*_questions(step.get("if")), *_claims(step)]
        assigned = pairs_of(step.get("values")) if key(step.text("do")) == "set" else ()
        answered = [pair for holder in answer_holders(step) for pair in pairs_of(holder.get(ANSWERS))]
        for path, _ in (*pairs_of(step.get("dice")), *answered, *assigned):
            owner, _ = split_owner(path.text)
            if key(owner) == key(old):
                edits.append(_Edit(path.span, 0, len(owner), new))
            elif owner:
                expressions.append(path)
    _check_no_input_hidden(cast, expressions, old, new)
    # An input that only a question reads may name the piece too.
    for one in expressions:
        with suppress(InvalidContent):
            cast.question(one, Problems())
    edits += [_Edit(one.span, 0, len(one.text), new) for one in mentions if key(one.text) == key(old)]
    edits += [edit for one in expressions for edit in _edits_in(one, old, new)]
    result = _edited(document.root, sorted(set(edits), key=lambda edit: (-edit.span.start, -edit.start)))
    assert isinstance(result, Mapping)
    return as_data(result)


def _check_free(cast: Cast, old: str, new: str) -> None:
    name = argument(new, "<name>")
    check_piece_name(name, 0)
    if key(new) != key(old) and key(new) in cast.pieces:
        raise invalid(
            Code.DUPLICATE, name.span, f"There is already a piece called `{new}`.", "Pick another name."
        )


def _check_no_input_hidden(cast: Cast, expressions: list[Scalar], old: str, new: str) -> None:
    if (
        key(new) != key(old)
        and key(new) in cast.inputs
        and any(_edits_in(one, new, new) for one in expressions)
    ):
        message = f"A piece called `{new}` would hide the input of that name, which a question reads."
        raise invalid(Code.DUPLICATE, argument(new, "<name>").span, message, "Pick another name.")


def _questions(node: Node | None) -> list[Scalar]:
    listed = [value for _, value in node.pairs] if isinstance(node, Mapping) else items_of(node)
    return [one for one in listed if isinstance(one, Scalar)]


def _claims(holder: Mapping) -> list[Scalar]:
    return [question for name in _CLAIMS for question, _ in pairs_of(holder.get(name))]


def in_expression(name: str) -> str:
    word = name.replace(" ", "_")
    return word if word.isidentifier() else '"' + re.sub(r'(["\\{}])', r"\\\1", name) + '"'


def _edits_in(written: Scalar, old: str, new: str) -> list[_Edit]:
    try:
        parts = list(t.walk(parse_expression(of_file(Source("", written.text)))))
    except InvalidContent:
        return []
    if any(isinstance(part, t.Clause) and key(part.name.text) == key(old) for part in parts):
        return []
    return [
        _Edit(written.span, part.span.start, part.span.end, in_expression(new))
        for part in parts
        if isinstance(part, t.Word | t.Text) and key(part.text) == key(old)
    ]


def _edited(node: Node, last_first: list[_Edit]) -> Node:
    if isinstance(node, Sequence):
        return Sequence(node.span, tuple(_edited(item, last_first) for item in node.items))
    if isinstance(node, Mapping):
        pairs = ((_respelled(name, last_first), _edited(value, last_first)) for name, value in node.pairs)
        return Mapping(node.span, tuple(pairs))
    return _respelled(node, last_first)


def _respelled(scalar: Scalar, last_first: list[_Edit]) -> Scalar:
    text, (source, start, end) = scalar.text, scalar.span
    for edit in last_first:
        if edit.span.source is source and start <= edit.span.start < end:
            at = bisect_left(embedded(scalar.text, scalar.span).offsets, edit.span.start)
            text = text[: at + edit.start] + edit.text + text[at + edit.end :]
    return scalar if text == scalar.text else Scalar(scalar.span, text)
