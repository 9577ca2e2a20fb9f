"""Rules and values in a form in which two that mean the same are equal, even if they come from different loads."""

from collections.abc import Hashable, Iterator
from dataclasses import fields, is_dataclass

from petard.changes.texts import plain_texts
from petard.model.rules import Rules, Trait
from petard.model.showing import ValueWords
from petard.model.types import Category, Enum, ListOf, MapOf, Type, present
from petard.model.values import Entry, Held, Value, as_held, as_int, as_list, as_map, entries_of
from petard.names import key
from petard.syntax import tree as t

_WITHOUT_MEANING = ("span", "doc", "bare")


class Meanings:
    """A name that the newer rules have `formerly` means its successor, so that a rename changes nothing else."""

    def __init__(self, older: Rules, newer: Rules) -> None:
        self._successors = {key(old): key(one.name) for one in _named(newer) for old in one.formerly}
        self._names = {key(one.name) for rules in (older, newer) for one in _named(rules)} | set(
            self._successors
        )
        # A spelling that is text anywhere is compared as text everywhere, which may tell too much but hides nothing.
        self._texts = plain_texts(older) | plain_texts(newer)

    def of_name(self, name: str) -> str:
        return self._successors.get(key(name), key(name))

    def of_syntax(self, node: object) -> Hashable:
        match node:
            case t.Word():
                return self.of_name(node.text)
            case t.Name():
                return self.of_name(node.text), key(node.pack or ""), key(node.category or "")
            case t.Text() if key(node.text) in self._names and node.text not in self._texts:
                return self.of_name(node.text)
            case t.Text():
                return "text", self.of_syntax(node.parts)
            case tuple() if type(node) is tuple:
                return tuple(self.of_syntax(one) for one in node if not isinstance(one, t.Doc))
        if is_dataclass(node) and type(node).__module__ == t.__name__:
            parts = (getattr(node, one.name) for one in fields(node) if one.name not in _WITHOUT_MEANING)
            return type(node).__name__, *map(self.of_syntax, parts)
        return node

    def of_value(self, value: Value, type_: Type) -> Hashable:
        if value is None:
            return None
        match type_ := present(type_):
            case ListOf(Category() as category):
                return frozenset(self.of_value(one, category) for one in as_list(value))
            case ListOf(item):
                return tuple(self.of_value(one, item) for one in as_list(value))
            case MapOf(by, item):
                pairs = as_map(value).items()
                listed = frozenset((self.of_value(at, by), self.of_value(one, item)) for at, one in pairs)
                return self.of_value(as_map(value).default, item), listed
            case Enum():
                return key(type_.members[as_int(value)].name)
            case Category():
                return self._of_held(as_held(value))
        return self._of_entry(value) if isinstance(value, Entry) else value

    def _of_held(self, held: Held) -> Hashable:
        """An argument that is just the default is left out, so that a new parameter changes no holder."""
        given = (
            (key(parameter.name), self.of_value(value, parameter.type))
            for parameter, value in zip(held.trait.parameters, held.arguments, strict=True)
            if value != getattr(parameter.default, "value", None)
        )
        return self.of_name(held.trait.name), frozenset(given)

    def _of_entry(self, entry: Entry) -> Hashable:
        if not entry.inline:
            return self.of_name(entry.name)
        given = ((key(one.name), self.of_value(value, one.type)) for one, value in entry.given.items())
        return entry.parent and self._of_entry(entry.parent), frozenset(given)


class FullWords(ValueWords):
    """An entry that is written in place shows what it changes, since its name alone would not."""

    def of_single(self, value: Value, type_: Type) -> str:
        if not (isinstance(value, Entry) and value.inline):
            return super().of_single(value, type_) or "blank"
        inherited = value.parent.given if value.parent else {}
        own = [
            f"{one.name} {self.show(given, one.type)}"
            for one, given in value.given.items()
            if given != inherited.get(one)
        ]
        return f"{value.name} ({', '.join(own)})" if own else value.name


def _named(rules: Rules) -> Iterator[Entry | Trait]:
    yield from rules.traits
    for kind in rules.kinds:
        yield from entries_of(kind)
