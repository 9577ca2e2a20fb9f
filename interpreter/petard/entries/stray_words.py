"""A word after dice or a number that is really another field's value, as in `2d6 cold` or `20 ft cone`."""

import re
from dataclasses import replace

from petard.codes import Code
from petard.diagnostics import InvalidContent
from petard.model.rules import Rules
from petard.model.types import DICE, NUMERIC, Category, Enum, Field, ListOf, Ref, Type, present
from petard.model.values import entries_of
from petard.names import key
from petard.packs.nodes import Node, Scalar
from petard.packs.pack import Pack

_FIGURE_THEN_WORDS = re.compile(r"[-+]?[dD]?\d[^\s\[(]*(?:\s*[-+]\s*[dD]?\d\w*)*[\s\[(]+([^\W\d].*)")
_WORD = re.compile(r"[^\W\d][\w'’-]*")
_LONGEST = 100


def redirected(
    error: InvalidContent, node: Node, field: Field, fellows: list[Field], rules: Rules, viewer: Pack
) -> InvalidContent:
    """`error`, which reading `node` as `field` raised, with the field in which its extra word belongs."""
    if isinstance(node, Scalar) and (cure := _cure(node, field, fellows, rules, viewer)):
        return InvalidContent(
            *(
                replace(one, hint=f"{cure} {one.hint}") if one.code is Code.BAD_VALUE else one
                for one in error.diagnostics
            )
        )
    return error


def _cure(node: Scalar, field: Field, fellows: list[Field], rules: Rules, viewer: Pack) -> str | None:
    text = node.text.strip()[:_LONGEST]
    if present(field.type) not in (DICE, *NUMERIC) or not (match := _FIGURE_THEN_WORDS.match(text)):
        return None
    words = _WORD.findall(match[1])
    if found := home_of([" ".join(words), *words], field, fellows, rules, viewer):
        phrase, fellow = found
        return f"`{phrase}` belongs in `{fellow.name}`: move it there, as `{fellow.name}: {phrase}`."
    if kin := _kin(field, fellows):
        return f"A word such as `{words[0]}` belongs in `{kin[0].name}`."
    return None


def home_of(
    phrases: list[str], field: Field, fellows: list[Field], rules: Rules, viewer: Pack
) -> tuple[str, Field] | None:
    """One of the phrases that were found in `field`, and the likeliest of its fellows that takes it."""
    in_order = (*_kin(field, fellows), *sorted(fellows, key=lambda one: isinstance(one.type, ListOf)))
    pairs = ((phrase, fellow) for fellow in in_order for phrase in phrases)
    return next(((phrase, one) for phrase, one in pairs if _takes(one.type, phrase, rules, viewer)), None)


def _kin(field: Field, fellows: list[Field]) -> list[Field]:
    """A field named after this one, as `size_class` is after `size`, most likely qualifies it."""
    return [
        one
        for one in fellows
        if key(one.name).startswith(key(field.name)) and isinstance(present(one.type), Enum | Ref)
    ]


def _takes(type_: Type, word: str, rules: Rules, viewer: Pack) -> bool:
    match type_ := present(type_):
        case ListOf(item):
            return _takes(item, word, rules, viewer)
        case Enum():
            return type_.typed(word) is not None
        case Ref(kind, False):
            return any(entry.pack in viewer.sees for entry in entries_of(kind).known_as(word))
        case Category():
            traits = rules.traits.known_as(word)
            return any(trait.category is type_ and trait.pack in viewer.sees for trait in traits)
    return False
