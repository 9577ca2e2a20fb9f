"""The body of an entry, a patch or a piece: as edits to its fields, or as an entry written in place."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from petard import limits
from petard.diagnostics import InvalidContent
from petard.entries.counts import is_counted, too_many
from petard.entries.doubts import warn_if_repeated
from petard.entries.edits import Edit, apply_edit
from petard.entries.inheritance import inherit, parent_of, verify
from petard.entries.keys import LIST_EDITS, OWN_KEYS, field_at, fields_seen, unknown_field, unknown_key
from petard.entries.stray_words import redirected
from petard.entries.value_reader import ValueReader
from petard.model.types import Category, Field, Kind, ListOf, MapOf, Ref, Type
from petard.model.values import Entry, Value, as_list
from petard.names import key
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, is_blank


@dataclass(frozen=True)
class Reader(ValueReader):
    # Makes sure that an entry's own inheritance is resolved before something inherits from it.
    resolve: Callable[[Entry], None] = lambda entry: None
    # The named entry whose body or patch is being read.
    within: str | None = None
    in_patch: bool = False

    def inline(self, body: Mapping, kind: Kind, parent: Entry | None = None) -> Entry:
        entry, failures = Entry(kind.name, self.pack, body.span, kind, inline=True), self.problems.failures
        if parent := parent or parent_of(entry, body, self.problems):
            self.resolve(parent)
            entry.name = parent.name
            inherit(entry, parent)
        edits = self.edits(body, kind)
        warn_if_repeated(edits, self.problems)
        for edit in edits:
            apply_edit(entry, edit, self.problems)
        if self.problems.failures > failures:
            raise InvalidContent
        self.verify(entry, complete=not kind.is_piece)
        return entry

    def verify(self, entry: Entry, complete: bool) -> None:
        verify(entry, self.rules, complete, self.problems)

    def edits(self, body: Mapping, kind: Kind) -> list[Edit]:
        """A whole field comes before the keys inside it, and a new list before additions, whatever their order."""
        edits: list[Edit] = []
        counts: dict[Field, Edit] = {}
        errors = self.problems.errors
        for name, node in body.without(*OWN_KEYS).pairs:
            self.problems.stop_if_swamped(errors, name.span)
            with self.problems.collecting():
                for edit in self._field_edits(name, node, kind):
                    if self._is_one_count(edit, node):
                        counts[edit.field] = _joined(counts.get(edit.field), edit, node)
                    else:
                        edits.append(edit)
        return sorted([*edits, *counts.values()], key=lambda edit: edit.turn)

    def _is_one_count(self, edit: Edit, node: Node) -> bool:
        """Whether it was written as `belt.Jar: 3`, as a sheet with a column for each item has it."""
        type_, written = edit.field.type, edit.written
        if not (edit.plain and isinstance(type_, ListOf) and isinstance(written, Mapping)):
            return False
        return written is not node and is_counted(written, type_.item, self.pack)

    def _field_edits(self, name: Scalar, node: Node, kind: Kind) -> list[Edit]:
        if not (place := field_at(name, kind, self.pack)):
            raise unknown_field(name, kind, self.pack)
        field, inner = place
        if not is_blank(node):
            # `armour.head: 2` is short for `armour: {head: 2}`.
            for part in reversed(inner):
                node = Mapping(node.span, ((Scalar(name.span, part), node),))
        try:
            return self._edits(node, field, field.type, ())
        except InvalidContent as error:
            fellows = fields_seen(kind, self.pack)
            raise redirected(error, node, field, fellows, self.rules, self.pack) from None

    def _edits(self, node: Node, owner: Field, type_: Type, keys: tuple[Value, ...]) -> list[Edit]:
        if is_blank(node):
            # A blank keeps what is inherited; `nothing` and `[]` clear it.
            return []
        if isinstance(node, Mapping) and isinstance(type_, MapOf):
            return self._map_edits(node, owner, type_, keys)
        edit = Edit(
            owner, keys, self.pack, node.span, written=node, within=self.within, in_patch=self.in_patch
        )
        if isinstance(node, Mapping) and isinstance(type_, ListOf) and self._edits_a_list(node, type_):
            return list(self._list_edits(node, edit, type_))
        return [edit._replace(value=self.checked(node, type_, owner), plain=isinstance(type_, ListOf))]

    def _map_edits(self, node: Mapping, owner: Field, type_: MapOf, keys: tuple[Value, ...]) -> list[Edit]:
        edits: list[Edit] = []
        errors = self.problems.errors
        for name, inner in node.pairs:
            self.problems.stop_if_swamped(errors, name.span)
            with self.problems.collecting():
                edits += self._edits(inner, owner, type_.item, (*keys, self.value(name, type_.key, owner)))
        return edits

    def _list_edits(self, node: Mapping, edit: Edit, type_: ListOf) -> Iterator[Edit]:
        strays = node.without(*LIST_EDITS).pairs
        for name, _ in strays[: len(LIST_EDITS)]:
            self.problems.add(*unknown_key(name, "list edit", list(LIST_EDITS), self.pack).diagnostics)
        items: dict[str, tuple[Value, ...]] = {}
        for word in LIST_EDITS:
            with self.problems.collecting():
                written = node.get(word) or Sequence(node.span, ())
                if word == "remove":
                    items[word] = replace(self, bare_traits=True).items(
                        written, type_.item, edit.field, removing=True
                    )
                else:
                    found = self.items(written, type_.item, edit.field)
                    self.within_bounds(found, written, type_, edit.field)
                    items[word] = found
        if strays or len(items) < len(LIST_EDITS):
            raise InvalidContent
        if node.get("only") or not node.without("only").pairs:
            yield edit._replace(value=items["only"])
        if node.without("only").pairs:
            yield edit._replace(in_list=True, add=items["add"], remove=items["remove"])

    def _edits_a_list(self, node: Mapping, type_: ListOf) -> bool:
        """A map where a list goes edits the list, unless it is one item: a trait's argument, or an entry."""
        if any(key(name.text) in LIST_EDITS for name, _ in node.pairs):
            return True
        if isinstance(type_.item, Category):
            names_a_trait = any(
                self.rules.traits.known_as(name.text.split(".")[-1]) for name, _ in node.pairs
            )
            return not names_a_trait and any(isinstance(value, Sequence) for _, value in node.pairs)
        return not isinstance(type_.item, Ref | MapOf) and not is_counted(node, type_.item, self.pack)


def _joined(earlier: Edit | None, edit: Edit, node: Node) -> Edit:
    if not earlier:
        return edit
    items = (*as_list(earlier.value), *as_list(edit.value))
    if len(items) > limits.LIST_ITEMS:
        raise too_many(node)
    return earlier._replace(value=items)
