"""Any text, as rules must write it so that it stays a name or a description."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from petard.diagnostics import InvalidContent
from petard.model.namespace import Named, Namespace
from petard.model.rules import Rules, Trait
from petard.packs.pack import Pack
from petard.syntax.tokens import lex
from petard.syntax.tree import Name

T = TypeVar("T", bound=Named)


def on_one_line(text: str) -> str:
    """A string has no way to hold a line break, nor a file a control character."""
    return " ".join(re.sub("[\0-\x1f\x7f-\x9f\ufeff]", " ", text).split())


def as_string(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def as_name(text: str) -> str:
    """In quotes, unless it is one word that is neither dice nor one of the language's own."""
    if text.isidentifier() and [(token.type, token.value) for token in lex(text, 2)] == [("NAME", text)]:
        return text
    return as_text(text)


def as_text(text: str) -> str:
    """In an expression, a brace in a string would start another expression."""
    return as_string(text).replace("{", r"\{")


def with_pack(pack: Pack, name: str) -> str:
    return f"{as_name(pack.name)}.{as_name(name)}"


def is_meant(item: T, name: Name, names: Namespace[T], viewer: Pack, fits: Callable[[T], bool]) -> bool:
    with suppress(InvalidContent):
        return names.find(name, viewer, fits) is item
    return False


def name_of(item: T, names: Namespace[T], viewer: Pack) -> str:
    """With its pack, if its name alone would mean something else."""
    if is_meant(item, Name(item.span, item.name), names, viewer, lambda _: True):
        return as_name(item.name)
    return with_pack(item.pack, item.name)


def trait_name(trait: Trait, rules: Rules, fits: Callable[[Trait], bool]) -> str:
    """The shortest name that tells it from the others that fit."""
    if is_meant(trait, Name(trait.span, trait.name), rules.traits, rules.top, fits):
        return as_name(trait.name)
    if is_meant(trait, Name(trait.span, trait.name, category=trait.word), rules.traits, rules.top, fits):
        return f"{trait.word} {as_name(trait.name)}"
    return f"{trait.word} {with_pack(trait.pack, trait.name)}"
