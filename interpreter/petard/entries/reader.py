"""Typed values from nodes, with names resolved as one pack sees them."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid
from petard.entries.edits import Edit, apply_edit
from petard.entries.scalars import out_of_bounds, read_basic, takes, unsuited
from petard.model import ir
from petard.model.clashes import clashes_among_held
from petard.model.namespace import unknown
from petard.model.rules import Rules, Trait, find_trait
from petard.model.types import (
    ENTRY_NAME,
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
    category_of,
    present,
)
from petard.model.values import Entry, Held, Map, Value, gathered, zero
from petard.names import article, key
from petard.packs import nodes
from petard.packs.nodes import Node, Scalar, Sequence, is_blank, items_of, split_commas
from petard.packs.pack import Pack
from petard.syntax.tree import Name

_LIST_EDITS = ("add", "remove", "only")
_OWN_KEYS = ("is", "description", "notes")


class Piece(NamedTuple):
    """A piece that a scenario can name. One that a step places may turn out not to be there."""

    id: str
    kind: Kind
    certain: bool = True


def name_of(node: Scalar) -> Name:
    return Name(node.span, node.text.strip())


@dataclass(frozen=True)
class Reader:
    rules: Rules
    pack: Pack
    problems: Problems
    # Makes sure that an entry's own inheritance is resolved before something inherits from it.
    resolve: Callable[[Entry], None] = lambda entry: None
    pieces: Mapping[str, Piece | None] = field(default_factory=dict)
    # For `remove`, where a trait needs no arguments.
    bare_traits: bool = False

    def value(self, node: Node, type_: Type, owner: Field) -> Value:
        """`node` as a value of `type_`. Bounds are the caller's to check."""
        if isinstance(type_, Maybe) and (
            is_blank(node) or (type_.item is not TEXT and _says(node, "nothing"))
        ):
            return None
        match type_ := present(type_):
            case Basic():
                return read_basic(node, type_, owner)
            case ListOf(item):
                return self._list(node, item, owner)
            case MapOf(by, item) if isinstance(node, nodes.Mapping):
                pairs = [(self.value(k, by, owner), self.value(v, item, owner)) for k, v in node.pairs]
                return Map(zero(item), pairs)
            case MapOf(_, item):
                return Map(zero(item) if is_blank(node) else self.value(node, item, owner))
            case Enum() if isinstance(node, Scalar) and not node.blank:
                if (member := type_.member(node.text)) is None:
                    raise unknown(name_of(node), self.pack, f"`{owner.name}` called", type_.names)
                return member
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

    def _reference(self, node: Scalar, type_: Ref) -> Value:
        kind, name = type_.kind, name_of(node)
        if not type_.piece and (entry := kind.entries.find(name, self.pack)):
            return entry
        if key(name.text) in self.pieces:
            if not (piece := self.pieces[key(name.text)]):
                raise InvalidContent
            if piece.kind is kind:
                return piece.id
            message = f"`{piece.id}` is {article(piece.kind.name)}, and {article(kind.name)} is needed here."
            raise invalid(Code.TYPE, node.span, message, f"Name {article(kind.name)}.")
        if not type_.piece:
            return kind.entries.need(name, self.pack, kind.name)
        if self.pieces and re.fullmatch(r".+#\d+", name.text):
            return name.text
        known = [piece.id for piece in self.pieces.values() if piece and piece.kind is kind]
        raise unknown(
            name,
            self.pack,
            f"{kind.name} on the board called",
            known,
            "A step's `name:` names what it places.",
        )

    def _list(self, node: Node, item: Type, owner: Field) -> tuple[Value, ...]:
        written: list[Node] = list(items_of(node))
        if isinstance(node, Scalar) and not node.blank and item is not TEXT:
            written = list(split_commas(node))
        elif item is TILE and written and isinstance(written[0], Scalar):
            written = [node]
        failures = self.problems.failures
        found: list[Value] = []
        for one in written:
            with self.problems.collecting():
                found += (
                    self.traits(one, [item], owner)
                    if isinstance(item, Category)
                    else [self.value(one, item, owner)]
                )
        if self.problems.failures > failures:
            raise InvalidContent
        return gathered(found) if isinstance(item, Category) and not self.bare_traits else tuple(found)

    # Traits

    def traits(self, node: Node, categories: list[Category], owner: Field) -> list[Held]:
        """`Delayed 2`, `Delayed(2)` or `{Delayed: 2}`."""
        if isinstance(node, nodes.Mapping):
            named = [(self._trait(name, categories)[0], name, given) for name, given in node.pairs]
            return [self._held(trait, name, items_of(given)) for trait, name, given in named]
        if isinstance(node, Sequence) or node.blank:
            raise unsuited(node, categories[0], owner)
        trait, rest = self._trait(node, categories)
        parts = (
            re.split(r"\s*,\s*|\s+" if "," not in rest else r"\s*,\s*", rest)
            if len(trait.parameters) > 1
            else [rest]
        )
        return [self._held(trait, node, tuple(Scalar(node.span, part) for part in parts if part))]

    def _trait(self, node: Scalar, categories: list[Category]) -> tuple[Trait, str]:
        """The trait named by the longest run of opening words, and the text after them."""
        text = node.text.strip()[:200]
        cuts = [len(text), *reversed([gap.start() for gap in re.finditer(r"\s+|\s*[(:]", text)])]
        first = text.partition(" ")[0]
        for cut in cuts:
            spellings = [Name(node.span, text[:cut]), Name(node.span, text[len(first) : cut], category=first)]
            for name in spellings:
                trait = self.rules.traits.find(name, self.pack, lambda trait: trait.category in categories)
                rest = text[cut:].strip(" :").removeprefix("(").removesuffix(")").strip()
                if trait and (trait.parameters or not rest[:1].isalpha()):
                    return trait, rest
        bare = re.sub(r"\s*(\(.*|\s[-+]?d?\d.*)$", "", text)
        return find_trait(self.rules, Name(node.span, bare), self.pack, categories), text[len(bare) :]

    def _held(self, trait: Trait, node: Scalar, given: tuple[Node, ...]) -> Held:
        if self.bare_traits and not given:
            return Held(trait)
        wanted = ", ".join(f"{found.name} ({takes(found.type, found)})" for found in trait.parameters)
        hint = f"`{trait.name}` takes {wanted or 'no argument'}."
        if len(given) > len(trait.parameters):
            raise invalid(Code.BAD_VALUE, node.span, f"`{trait.name}` has too many arguments.", hint)
        values = [
            self.value(one, found.type, found) for one, found in zip(given, trait.parameters, strict=False)
        ]
        for parameter in trait.parameters[len(given) :]:
            if not parameter.default and not isinstance(parameter.type, Maybe):
                raise invalid(
                    Code.MISSING, node.span, f"`{trait.name}` needs an argument after its name.", hint
                )
            values.append(parameter.default.value if isinstance(parameter.default, ir.Const) else None)
        return Held(trait, tuple(values))

    # Entries

    def edits(self, body: nodes.Mapping, kind: Kind) -> Iterator[Edit]:
        for name, node in body.without(*_OWN_KEYS).pairs:
            with self.problems.collecting():
                found = kind.fields.find(name_of(name), self.pack, lambda found: found.slot > ENTRY_NAME)
                if not found:
                    known = [*_OWN_KEYS, *(one.name for one in kind.declared if one.pack in self.pack.sees)]
                    error = unknown(name_of(name), self.pack, f"field of {kind.name} called", known)
                    raise InvalidContent(*(replace(one, code=Code.UNKNOWN_KEY) for one in error.diagnostics))
                yield from list(self._edits(node, found, found.type, ()))

    def _edits(self, node: Node, owner: Field, type_: Type, keys: tuple[Value, ...]) -> Iterator[Edit]:
        edit = Edit(owner, keys, self.pack, node.span)
        if is_blank(node):
            # A blank keeps what is inherited; `nothing` and `[]` clear it.
            return
        if isinstance(node, nodes.Mapping) and isinstance(type_, MapOf):
            for name, inner in node.pairs:
                with self.problems.collecting():
                    yield from list(
                        self._edits(inner, owner, type_.item, (*keys, self.value(name, type_.key, owner)))
                    )
        elif (
            isinstance(node, nodes.Mapping) and isinstance(type_, ListOf) and self._edits_a_list(node, type_)
        ):
            for name, _ in node.without(*_LIST_EDITS).pairs:
                raise unknown(name_of(name), self.pack, "list edit", list(_LIST_EDITS))
            add, remove, only = (node.get(word) or Sequence(node.span, ()) for word in _LIST_EDITS)
            if node.get("only") or len(node.without("only").pairs) == 0:
                yield edit._replace(value=self.checked(only, type_, owner))
            if node.without("only").pairs:
                removed = replace(self, bare_traits=True).value(remove, type_, owner)
                yield edit._replace(in_list=True, add=self.checked(add, type_, owner), remove=removed)
        else:
            yield edit._replace(value=self.checked(node, type_, owner), plain=isinstance(type_, ListOf))

    def _edits_a_list(self, node: nodes.Mapping, type_: ListOf) -> bool:
        """A map where a list goes edits the list, unless it is one item: a trait's argument, or an entry."""
        if any(key(name.text) in _LIST_EDITS for name, _ in node.pairs):
            return True
        if isinstance(type_.item, Category):
            return not any(self.rules.traits.namesakes(name.text) for name, _ in node.pairs) and any(
                isinstance(value, Sequence) for _, value in node.pairs
            )
        return not isinstance(type_.item, Ref | MapOf)

    def parent_of(self, entry: Entry, body: nodes.Mapping) -> Entry | None:
        node = body.get("is")
        if node is None:
            return None
        if not isinstance(node, Scalar):
            raise invalid(Code.BAD_VALUE, node.span, "`is` takes one name.", f"Name one {entry.kind.name}.")
        entries = entry.kind.entries
        if found := entries.find(name_of(node), self.pack, lambda other: other is not entry):
            return found
        return (
            None
            if key(node.text) == key(entry.kind.name)
            else entries.need(name_of(node), self.pack, entry.kind.name)
        )

    def inline(self, body: nodes.Mapping, kind: Kind, parent: Entry | None = None) -> Entry:
        """An entry written in place."""
        entry, failures = Entry(kind.name, self.pack, body.span, kind, inline=True), self.problems.failures
        if parent := parent or self.parent_of(entry, body):
            self.resolve(parent)
            entry.name = parent.name
            inherit(entry, parent)
        for edit in self.edits(body, kind):
            apply_edit(entry, edit, self.problems)
        if self.problems.failures > failures:
            raise InvalidContent
        self.verify(entry, complete=not kind.is_piece)
        return entry

    def verify(self, entry: Entry, complete: bool) -> None:
        """Reports traits that are certain to clash and, if `complete`, required fields that are missing."""
        for found in entry.kind.declared:
            if complete and found.required and entry.given.get(found) is None:
                hint = f"Add `{found.name}:` with {takes(found.type, found)}."
                self.problems.error(
                    Code.MISSING,
                    entry.span,
                    f"{article(entry.kind.name).capitalize()} needs `{found.name}`.",
                    hint,
                )
        held = {one.trait for found, value in entry.given.items() if category_of(found.type) for one in value}
        for error in clashes_among_held(held, self.rules) if len(held) > 1 else ():
            self.problems.add(
                *(
                    replace(one, related=(*one.related, ("both are held here", entry.span)))
                    for one in error.diagnostics
                )
            )


def inherit(entry: Entry, parent: Entry) -> None:
    entry.parent, entry.given, entry.origins = parent, dict(parent.given), dict(parent.origins)


def _says(node: Node, word: str) -> bool:
    return isinstance(node, Scalar) and key(node.text) == word
