"""What the `secret` of a manifest names: entries, traits, pipelines and fields, and whole kinds and categories."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from petard.codes import Code
from petard.diagnostics import Problems, invalid
from petard.model.former_names import former_name_in, warn_if_former
from petard.model.namespace import Namespace, unknown
from petard.model.rules import Pipeline, Rules, Trait
from petard.model.types import Category, Enum, Field, Kind
from petard.model.values import Entry, entries_of
from petard.names import key, listing
from petard.packs.nodes import Scalar
from petard.packs.pack import Pack
from petard.syntax.excerpt import embedded
from petard.syntax.tree import Name

Secret = Entry | Trait | Pipeline | Field | Kind | Category

_CURE = "Name an entry, a trait, a pipeline, a kind or a category; or a field, as `KIND.FIELD`."


class _Match(NamedTuple):
    secret: Secret
    name: Name
    names: Namespace[Any]

    @property
    def is_by_former_name(self) -> bool:
        return isinstance(self.secret, Entry | Trait) and bool(former_name_in(self.name.text, self.secret))


def secrets_named(pack: Pack, rules: Rules, problems: Problems) -> list[Secret]:
    found = []
    for written in pack.secret:
        with problems.collecting():
            found.append(_meant(written, pack, rules, problems))
    return found


def _meant(written: Scalar, pack: Pack, rules: Rules, problems: Problems) -> Secret:
    whole = _part(written, 0, len(written.text))
    found = [*_called(whole, pack, rules)] or [*_after_its_sort(written, pack, rules)]
    # The pack's own comes first, so that a namesake in a later version of its game changes nothing.
    found = [one for one in found if one.secret.pack is pack] or found
    found = [one for one in found if not one.is_by_former_name] or found
    if len(found) > 1:
        forms = listing([f"`{_sort(one)} {one.name}`" for one, _, _ in found], "or")
        message = f"`{whole.text}` could mean {len(found)} different things."
        raise invalid(Code.AMBIGUOUS, whole.span, message, f"Write {forms}.")
    if found:
        secret, name, names = found[0]
        return warn_if_former(names, name, secret, problems) if isinstance(secret, Entry | Trait) else secret
    if (dot := written.text.rfind(".")) > 0:
        kind = rules.types.find(_part(written, 0, dot), pack, lambda one: isinstance(one, Kind))
        if isinstance(kind, Kind):
            return kind.fields.need(_part(written, dot + 1, len(written.text)), pack, "field")
    if fields := [form for form in _field_forms(pack, rules) if key(form).endswith(f".{key(whole.text)}")]:
        hint = f"Write {listing([f'`{form}`' for form in fields], 'or')}."
        raise invalid(Code.UNKNOWN_NAME, whole.span, "A field is named after its kind.", hint)
    raise unknown(whole, pack, "entry, trait, pipeline or field called", _forms(pack, rules), _CURE)


def _part(written: Scalar, start: int, end: int) -> Name:
    """With its own place, so that an editor can rename it."""
    text = written.text[start:end].strip().strip('"')
    start = written.text.index(text, start)
    return Name(embedded(written.text, written.span).span(start, start + len(text)), text)


def _namespaces(rules: Rules) -> list[Namespace[Any]]:
    return [*map(entries_of, rules.kinds), rules.traits, rules.pipelines, rules.types]


def _called(name: Name, pack: Pack, rules: Rules, sort: str = "") -> Iterator[_Match]:
    def fits(one: Secret | Enum) -> bool:
        return not isinstance(one, Enum) and key(sort) in ("", key(_sort(one)))

    for names in _namespaces(rules):
        if found := names.find(name, pack, fits):
            yield _Match(found, name, names)


def _after_its_sort(written: Scalar, pack: Pack, rules: Rules) -> Iterator[_Match]:
    """As in `tag Cursed`. A sort may have several words, as `damage type` has."""
    sorts = {key(_sort(one)) for one in _visible(pack, rules)}
    for gap in list(re.finditer(r"\s+", written.text))[:5]:
        if key(sort := written.text[: gap.start()]) in sorts:
            yield from _called(_part(written, gap.end(), len(written.text)), pack, rules, sort)


def _sort(one: Secret) -> str:
    if isinstance(one, Entry):
        return one.kind.name
    return one.word if isinstance(one, Trait | Pipeline) else type(one).__name__.lower()


def _visible(pack: Pack, rules: Rules) -> list[Secret]:
    return [one for names in _namespaces(rules) for one in names.visible(pack) if not isinstance(one, Enum)]


def _field_forms(pack: Pack, rules: Rules) -> list[str]:
    return [f"{kind.name}.{field.name}" for kind in rules.kinds for field in kind.fields.visible(pack)]


def _forms(pack: Pack, rules: Rules) -> list[str]:
    forms = (form for one in _visible(pack, rules) for form in (one.name, f"{_sort(one)} {one.name}"))
    return [*forms, *_field_forms(pack, rules)]
