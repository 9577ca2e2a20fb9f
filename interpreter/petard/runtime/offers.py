"""What an `ask` offers, and which answers are among that."""

import json
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from petard.diagnostics import refusal
from petard.model import ir
from petard.model.showing import Plain, as_written, show
from petard.model.types import BOOL, ListOf, Ref, Type, may_be_absent, present
from petard.model.values import Entry, Held, Value, as_list
from petard.names import key, listing
from petard.places import Span

_MOST_LISTED = 12


class Numbered(NamedTuple):
    """`{option: 2}`, for an item that no name tells from the others."""

    number: int


class Reply(NamedTuple):
    """An answer, and how a scenario would write it."""

    value: Value
    written: Plain


class Option(NamedTuple):
    value: Value
    text: str
    written: Plain


class Offer(NamedTuple):
    """With `most`, the answer is a list. `default` is empty unless it has been worked out."""

    name: str
    piece: str
    question: str
    node: ir.Ask
    items: tuple[Value, ...]
    most: int | None
    default: tuple[Value, ...] = ()

    @classmethod
    def of(
        cls,
        name: str,
        piece: str,
        question: str,
        node: ir.Ask,
        items: Sequence[Value] | None,
        most: int | None,
    ) -> "Offer":
        listed = tuple(items or ()) if node.options else (True, False)
        return cls(name, piece, question, node, listed, None if most is None else max(most, 0))

    @property
    def is_open(self) -> bool:
        return bool(self.items) and self.most != 0

    @property
    def is_real(self) -> bool:
        """Whether it is worth putting to anybody."""
        if not self.is_open:
            return False
        return self.most is not None or not self.default or set(self._one_each) != set(self.default)

    @property
    def _one_each(self) -> list[Value]:
        return list(dict.fromkeys([*self.items, *[None] * may_be_absent(self.node.type)]))

    @property
    def options(self) -> list[Option]:
        """For a list, an item is here as often as it may be taken."""
        values = self._one_each if self.most is None else self.items
        type_ = item_type(self.node)
        return [Option(one, answer_text(one, type_), self._written(one, type_)) for one in values]

    def _written(self, item: Value, type_: Type) -> Plain:
        if item is None:
            return "nothing"
        # An entry that was written in place may have no name of its own, and nor has a trait's end.
        if (isinstance(item, Entry) and item.inline) or (isinstance(item, Held) and item.until):
            return {"option": self.items.index(item) + 1}
        return as_written(item, type_)

    def reply(self, picked: Sequence[Option]) -> Reply:
        if self.most is None:
            return Reply(picked[0].value, picked[0].written)
        return Reply(tuple(one.value for one in picked), [one.written for one in picked])

    def accepted(self, readings: Mapping[Type, Value], written: Plain, span: Span) -> Value:
        """An answer as the list has it. Raises `Refused` unless it is on offer."""
        type_ = self.node.type
        if type_ in readings:
            value = readings[type_]
            if value is None and may_be_absent(type_):
                return None
            wanted = (value,) if self.most is None or isinstance(value, Numbered) else as_list(value)
            if (taken := self._taken(wanted)) is not None:
                return taken[0] if self.most is None else taken
            if value == "nothing" and may_be_absent(type_):
                return None
        question = f"“{self.question}”"
        raise refusal(span, f"{self.piece} cannot answer {flow(written)} to {question} {self._on_offer()}")

    def _taken(self, wanted: tuple[Value, ...]) -> tuple[Value, ...] | None:
        if self.most is not None and len(wanted) > self.most:
            return None
        left, type_ = Counter(self.items), present(item_type(self.node))
        taken: list[Value] = []
        for one in wanted:
            if isinstance(one, Numbered):
                fitting = list(self.items[max(one.number, 1) - 1 : one.number])
            elif left[one]:
                fitting = [self.items[self.items.index(one)]]
            else:
                fitting = [item for item in left if _likeness(item, type_) == _likeness(one, type_)]
            if not (free := [item for item in fitting if left[item]]):
                return None
            left[free[0]] -= 1
            taken.append(free[0])
        return tuple(taken)

    def _on_offer(self) -> str:
        texts = [one.text for one in self.options]
        if not texts or self.most == 0:
            return "There was nothing to choose."
        if len(texts) > _MOST_LISTED:
            texts[_MOST_LISTED - 1 :] = [f"{len(texts) - _MOST_LISTED + 1:,} others"]
        if self.most is None:
            return f"On offer: {listing(texts, 'or')}."
        return f"On offer: up to {self.most} of {listing(texts)}."


def item_type(node: ir.Ask) -> Type:
    type_ = present(node.type)
    return type_.item if node.most and isinstance(type_, ListOf) else node.type


def answer_text(value: Value, type_: Type) -> str:
    if value is not None and present(type_) is BOOL:
        return "yes" if value else "no"
    return show(value, type_)


def flow(written: Plain) -> str:
    """For a message."""
    if isinstance(written, list):
        return f"[{', '.join(map(flow, written))}]"
    if isinstance(written, dict):
        return "{" + ", ".join(f"{name}: {flow(one)}" for name, one in written.items()) + "}"
    return json.dumps(written) if isinstance(written, bool | None) else str(written)


def _likeness(value: Value, type_: Type) -> Hashable:
    """What a scenario can say of it. The list may hold a changed copy of an entry, or a piece in its place."""
    if isinstance(value, Held):
        return value.trait, value.arguments
    if isinstance(value, Entry):
        return key(value.name)
    return key(value) if isinstance(value, str) and isinstance(type_, Ref) else value


def is_foreseeable(default: ir.Expr) -> bool:
    """Whether working it out can neither roll nor ask."""
    pending, seen = list(ir.walk(default)), set()
    while pending:
        part = pending.pop()
        if isinstance(part, ir.Roll | ir.Ask):
            return False
        if isinstance(part, ir.Call) and part.pipeline not in seen:
            seen.add(part.pipeline)
            pending += part.pipeline.parts()
    return True
