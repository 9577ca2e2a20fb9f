"""A variant's arguments as something to vary: `Fading=1..4`, `Fading.per_metre=1..4`, `variant=Fading 1..4`."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import Problems, invalid
from petard.model import ir
from petard.model.former_names import warn_if_former
from petard.model.namespace import unknown
from petard.model.rules import Rules, Trait
from petard.model.showing import as_written
from petard.model.types import Field, Maybe
from petard.names import key
from petard.packs.nodes import Node, Scalar, one_line, quoted, split_commas
from petard.packs.plain_data import from_data
from petard.packs.yaml_reader import read_documents
from petard.places import Source
from petard.scenario.script import argument
from petard.syntax.tree import Name

_PART = re.compile(r"(?:\([^()]*\)|\{[^{}]*\}|[^+])+")
_FIGURE = re.compile(r"\s*d?\d")


class Dial(NamedTuple):
    """One parameter of a variant, by its place."""

    variant: Trait
    at: int


def dial_named(text: str, rules: Rules, problems: Problems) -> Dial | None:
    """`Fading` is its first parameter. None if the text names no variant."""
    span = argument(text).span
    for name, _, parameter in (text, "", ""), text.rpartition("."):
        if variant := rules.traits.find(Name(span, name), rules.top, lambda one: one.word == "variant"):
            warn_if_former(rules.traits, Name(span, name), variant, problems)
            names = [one.name for one in variant.parameters]
            if not names:
                hint = f'To switch it on and off, vary "variant=none,{variant.name}".'
                raise invalid(Code.BAD_VALUE, span, f"`{variant.name}` takes no argument.", hint)
            if parameter and key(parameter) not in map(key, names):
                raise unknown(Name(span, parameter), rules.top, f"parameter of {variant.name} called", names)
            return Dial(variant, list(map(key, names)).index(key(parameter)) if parameter else 0)
    return None


def variants_joined(text: str, rules: Rules) -> list[str]:
    """`A+B` as two variants, and `none` as none. The `+` of `Wild 1d6+1` joins nothing."""
    found: list[str] = []
    for part in _PART.findall(text):
        if found and _FIGURE.match(part) and not _starts_with_variant(part, rules):
            found[-1] += f"+{part}"
        else:
            found.append(part)
    return [one.strip() for one in found if key(one) not in ("none", "")]


def _starts_with_variant(text: str, rules: Rules) -> bool:
    names = (name for one in rules.traits if one.word == "variant" for name in (one.name, *one.formerly))
    return any(key(text).startswith(key(name)) for name in names)


def with_arguments(variant: Trait, written: Sequence[Node], changes: Mapping[int, str], rules: Rules) -> str:
    """The text that switches a variant on with the `written` arguments, but for `changes`, which are YAML."""
    given: dict[int, Node] = dict(enumerate(written))
    for at, text in changes.items():
        if at == 0 and len(variant.parameters) > 1 and text.startswith("(") and text.endswith(")"):
            given |= enumerate(split_commas(argument(text[1:-1])))
        else:
            given[at] = _read(text, variant.parameters[at])
    items = [
        one_line(given.get(at) or _default(variant, variant.parameters[at]))
        for at in range(max(given, default=-1) + 1)
    ]
    inside = items[0] if len(items) == len(variant.parameters) == 1 else f"[{', '.join(items)}]"
    label = rules.traits.label(variant)
    return f"{{{quoted(label)}: {inside}}}" if items else label


def _read(text: str, parameter: Field) -> Node:
    source, problems = Source(f"<{parameter.name}>", text), Problems()
    found = read_documents(source, problems)
    problems.stop_on_errors()
    return found[0] if found else Scalar(source.top, "", blank=True)


def _default(variant: Trait, parameter: Field) -> Node:
    if not parameter.default and not isinstance(parameter.type, Maybe):
        message = f"`{variant.name}` needs its `{parameter.name}` too."
        hint = f"Give it a value as well, or switch `{variant.name}` on with all its arguments."
        raise invalid(Code.MISSING, argument(variant.name).span, message, hint)
    value = parameter.default.value if isinstance(parameter.default, ir.Const) else None
    return from_data("<default>", as_written(value, parameter.type), Problems())
