"""Typed values from nodes, with names resolved as one pack sees them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from petard import limits
from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid, past_limit
from petard.entries.counts import count_of, counted_removal, is_counted, too_many
from petard.entries.doubts import warn_if_doubtful
from petard.entries.held import rejoined, trait_written, variant_written, with_defaults
from petard.entries.renamed_pieces import present_piece_name
from petard.entries.scalars import out_of_bounds, read_basic, unsuited
from petard.model import ir
from petard.model.former_names import former_name_in, warn_if_former
from petard.model.namespace import unknown
from petard.model.rules import Rules
from petard.model.types import (
    BOOL,
    TEXT,
    TILE,
    Basic,
    Category,
    Enum,
    Field,
    Kind,
    ListOf,
    MapOf,
    Maybe,
    Ref,
    Type,
    present,
)
from petard.model.values import Entry, Held, Map, Value, as_held, entries_of, gathered, zero
from petard.names import article, key
from petard.packs import nodes
from petard.packs.nodes import Node, Scalar, is_blank, items_of, split_commas
from petard.packs.pack import Pack
from petard.syntax.tree import Name

# The id of a piece that was placed with no name: its entry, and its number.
NUMBERED_PIECE = re.compile(r"(.+)#(\d+)")


class Piece(NamedTuple):
    """A piece that a scenario can name. One that a step places may turn out not to be there."""

    id: str
    kind: Kind
    certain: bool = True


def name_of(node: Scalar) -> Name:
    return Name(node.span, node.text.strip())


@dataclass(frozen=True)
class ValueReader(ABC):
    """Reads any value but an entry written in place, which has a body: `Reader` adds those."""

    rules: Rules
    pack: Pack
    problems: Problems
    pieces: Mapping[str, Piece | None] = field(default_factory=dict)
    # For `remove`, where a trait needs no arguments.
    bare_traits: bool = False
    # If there is a list, each name that turns out to mean a piece is added to it.
    mentions: list[Scalar] | None = None

    def value(self, node: Node, type_: Type, owner: Field) -> Value:
        """`node` as a value of `type_`. Bounds are the caller's to check."""
        if isinstance(type_, Maybe) and (
            is_blank(node) or (type_.item is not TEXT and _says(node, "nothing"))
        ):
            return None
        match type_ := present(type_):
            case Basic():
                if type_ is BOOL and isinstance(node, Scalar):
                    self.pack.listener.missed(name_of(node), ("true", "false"))
                value = read_basic(node, type_, owner)
                if isinstance(node, Scalar):
                    warn_if_doubtful(node, value, type_, owner, self.problems)
                return value
            case ListOf(item):
                return self.items(node, item, owner)
            case MapOf(by, item) if isinstance(node, nodes.Mapping):
                pairs = [(self.value(k, by, owner), self.value(v, item, owner)) for k, v in node.pairs]
                return Map(zero(item), pairs)
            case MapOf(_, item):
                return Map(zero(item) if is_blank(node) else self.value(node, item, owner))
            case Enum() if isinstance(node, Scalar) and not node.blank:
                return self._member(name_of(node), type_)
            case Ref(kind, False) if isinstance(node, nodes.Mapping):
                return self.inline(node, kind)
            case Ref() if isinstance(node, Scalar) and not node.blank:
                return self._reference(node, type_)
        raise unsuited(node, type_, owner)

    def checked(self, node: Node, type_: Type, owner: Field) -> Value:
        """As `value`, and within bounds."""
        return self.within_bounds(self.value(node, type_, owner), node, type_, owner)

    def within_bounds(self, value: Value, node: Node, type_: Type, owner: Field) -> Value:
        if complaint := out_of_bounds(value, type_, owner):
            raise invalid(Code.OUT_OF_BOUNDS, node.span, complaint, "Use a number within those bounds.")
        return value

    def _member(self, name: Name, enum: Enum) -> Value:
        if (member := enum.typed(name.text)) is None:
            self.pack.listener.missed(name, (ir.Const(enum, one) for one in enum.members))
            raise unknown(name, self.pack, f"{enum.name} called", enum.names)
        self.pack.listener.found(name, ir.Const(enum, member))
        return member

    def _reference(self, node: Scalar, type_: Ref) -> Value:
        kind, name = type_.kind, name_of(node)
        if not type_.piece and (entry := entries_of(kind).find(name, self.pack)):
            namesake = self.pieces.get(key(name.text))
            if not (namesake and namesake.kind is kind and former_name_in(name.text, entry)):
                return warn_if_former(entries_of(kind), name, entry, self.problems)
        if self.pieces:
            name = name_of(present_piece_name(node, self.pieces, self.rules, self.problems))
        if key(name.text) in self.pieces:
            if not (piece := self.pieces[key(name.text)]):
                raise InvalidContent
            self.pack.listener.found(name, piece)
            if piece.kind is kind:
                if self.mentions is not None:
                    self.mentions.append(node)
                return piece.id
            message = f"`{piece.id}` is {article(piece.kind.name)}, and {article(kind.name)} is needed here."
            raise invalid(Code.TYPE, node.span, message, f"Name {article(kind.name)}.")
        if self.pieces and (numbered := NUMBERED_PIECE.fullmatch(name.text)):
            for entry in entries_of(kind).namesakes(numbered[1]):
                self.pack.listener.found(name, entry)
            if self.mentions is not None:
                self.mentions.append(node)
            return name.text
        if not type_.piece:
            return entries_of(kind).need(name, self.pack, kind.name)
        self.pack.listener.missed(name, filter(None, self.pieces.values()))
        known = [piece.id for piece in self.pieces.values() if piece and piece.kind is kind]
        raise unknown(
            name,
            self.pack,
            f"{kind.name} on the board called",
            known,
            "A step's `name:` names what it places.",
        )

    def items(self, node: Node, item: Type, owner: Field, removing: bool = False) -> tuple[Value, ...]:
        """`node` as a list of `item`."""
        written, failures = self._written_items(node, item), self.problems.failures
        if len(written) > limits.LIST_ITEMS:
            raise past_limit("items in a list", limits.LIST_ITEMS, "Shorten it.").at(node.span)
        found: list[Value] = []
        for one in written:
            with self.problems.collecting():
                if isinstance(item, Category):
                    found += self.traits(one, [item], owner)
                elif isinstance(one, nodes.Mapping) and is_counted(one, item, self.pack):
                    if removing:
                        raise counted_removal(one)
                    found += self._counted(one, item, owner)
                else:
                    self._offer_counts(one, item)
                    found.append(self.value(one, item, owner))
            if len(found) > limits.LIST_ITEMS and not isinstance(item, Category):
                raise too_many(node)
        if self.problems.failures > failures:
            raise InvalidContent
        if isinstance(item, Category) and not self.bare_traits:
            return gathered(map(as_held, found))
        return tuple(found)

    def _counted(self, node: nodes.Mapping, item: Type, owner: Field) -> list[Value]:
        found: list[Value] = []
        errors = self.problems.errors
        for name, count in node.pairs:
            self.problems.stop_if_swamped(errors, name.span)
            with self.problems.collecting():
                found += [self.value(name, item, owner)] * count_of(name, count)
            if len(found) > limits.LIST_ITEMS:
                raise too_many(node)
        return found

    def _offer_counts(self, node: Node, item: Type) -> None:
        """Tells an editor that the only key of a map could still become an entry's name."""
        if (
            isinstance(node, nodes.Mapping)
            and len(node.pairs) == 1
            and isinstance(item, Ref)
            and not item.piece
        ):
            entries = (one for one in entries_of(item.kind) if one.pack in self.pack.sees)
            self.pack.listener.missed(name_of(node.pairs[0][0]), entries)

    def _written_items(self, node: Node, item: Type) -> list[Node]:
        """One item stands for a list of one, and a text for the items between its commas."""
        written = list(items_of(node))
        if isinstance(item, Category):
            return [part for one in rejoined(written) for part in self._traits_in(one)]
        if not isinstance(node, Scalar):
            lone_tile = (
                item is TILE and written and isinstance(first := written[0], Scalar) and "," not in first.text
            )
            return [node] if lone_tile else written
        if (
            item is TEXT
            or node.blank
            or (isinstance(item, Ref) and entries_of(item.kind).known_as(node.text))
        ):
            return written
        return [] if _says(node, "nothing") else list(split_commas(node))

    def _traits_in(self, node: Node) -> list[Node]:
        if is_blank(node):
            return []
        if not isinstance(node, Scalar) or self.rules.traits.known_as(node.text):
            return [node]
        return (
            [] if _says(node, "nothing") or _says(node, "none") else list(split_commas(node, decimals=True))
        )

    def traits(self, node: Node, categories: list[Category], owner: Field) -> list[Held]:
        if isinstance(node, nodes.Mapping):
            return [self._held(name, given, categories) for name, given in node.pairs]
        if isinstance(node, nodes.Sequence) or node.blank:
            raise unsuited(node, categories[0], owner)
        return [self._held(node, None, categories)]

    def _held(self, node: Scalar, more: Node | None, categories: list[Category]) -> Held:
        trait, given = trait_written(node, more, categories, self.rules, self.pack, self.problems)
        if self.bare_traits and not given:
            return Held(trait)
        pairs = zip(given, trait.parameters, strict=False)
        values = [self.value(one, parameter.type, parameter) for one, parameter in pairs]
        return with_defaults(trait, values, node.span)

    def variant(self, node: Scalar, more: Node | None) -> Held:
        trait, given = variant_written(node, more, self.rules, self.pack, self.problems)
        pairs = zip(given, trait.parameters, strict=False)
        values = [
            self.checked(_unbracketed(one, parameter), parameter.type, parameter) for one, parameter in pairs
        ]
        return with_defaults(trait, values, node.span)

    @abstractmethod
    def inline(self, body: nodes.Mapping, kind: Kind) -> Entry:
        """An entry written in place."""


def _unbracketed(node: Node, parameter: Field) -> Node:
    """A flag or a box of the page has only text, in which brackets keep a list's items together."""
    is_list = isinstance(present(parameter.type), ListOf)
    if is_list and isinstance(node, Scalar) and node.text.startswith("[") and node.text.endswith("]"):
        return nodes.Sequence(node.span, tuple(split_commas(Scalar(node.span, node.text[1:-1]))))
    return node


def _says(node: Node, word: str) -> bool:
    return isinstance(node, Scalar) and key(node.text) == word
