"""From packs as they were read to checked rules."""

from typing import NamedTuple

from petard.checker import expressions
from petard.checker.bodies import check_bodies
from petard.checker.declarations import declare
from petard.checker.scope import Context
from petard.codes import Code
from petard.compiler.rows import entry_row
from petard.diagnostics import Problems, invalid
from petard.entries.catalogue import Catalogue
from petard.entries.comments import names_seen, warn_of_cut_names
from petard.entries.idle import warn_of_idle_traits
from petard.loading.secret_names import secrets_named
from petard.model.former_names import warn_if_former
from petard.model.namespace import unknown
from petard.model.rules import Rules
from petard.model.types import Kind
from petard.model.values import entries_of
from petard.names import key
from petard.packs.listener import DEAF, Listener
from petard.packs.nodes import Node, Scalar, pairs_of
from petard.packs.pack import LANGUAGE, Pack
from petard.packs.unread import warn_of_unread
from petard.syntax.excerpt import embedded
from petard.syntax.tree import Name


class Inline(NamedTuple):
    """A scenario's own `rules` and `content`."""

    rules: Scalar | None = None
    content: Node | None = None


def check_packs(packs: list[Pack], inline: Inline, problems: Problems, listener: Listener = DEAF) -> Rules:
    """Declare, check, resolve. Mistakes go to `problems`; it raises only if it cannot go on."""
    top = Pack(
        "scenario", LANGUAGE.span, requires=packs, documents=[inline.content] if inline.content else []
    )
    rules = Rules([*packs, top], top)
    for pack in rules.packs:
        pack.listener = listener
    listener.began(rules)
    if inline.rules:
        top.add_rules(embedded(inline.rules.text, inline.rules.span), problems)
    context, catalogue = Context(rules, problems, expressions.infer), Catalogue(rules, problems)
    declared = declare(context)
    catalogue.declare()
    check_bodies(context, declared)
    catalogue.resolve()
    for pack in rules.packs:
        warn_of_cut_names(pack.documents, names_seen(rules, pack), problems)
        _check_maps(pack, rules, problems)
        _check_yields(pack, rules, problems)
        secrets_named(pack, rules, problems)
        warn_of_unread(pack, (kind.name for kind in rules.kinds if kind.pack in pack.sees), problems)
    if not problems.failures:
        warn_of_idle_traits(rules, problems)
        # Working out each entry's fields finds the defaults that fail for it.
        for kind in rules.kinds:
            for entry in entries_of(kind):
                with problems.collecting():
                    entry_row(entry)
    return rules


def _check_maps(pack: Pack, rules: Rules, problems: Problems) -> None:
    """The entries that its manifest names for imported maps."""
    entries = [entry for kind in rules.kinds if kind.along for entry in entries_of(kind).visible(pack)]
    for name in (one for _, one in pairs_of(pack.maps) if isinstance(one, Scalar)):
        wanted = Name(name.span, name.text.strip())
        with problems.collecting():
            found = (entries_of(kind).find(wanted, pack) for kind in rules.kinds if kind.along)
            if wall := next(filter(None, found), None):
                warn_if_former(entries_of(wall.kind), wanted, wall, problems)
            else:
                hint = "Name an entry of a kind that has a field `along: line?`."
                raise unknown(wanted, pack, "thin wall called", [entry.name for entry in entries], hint)


def _check_yields(pack: Pack, rules: Rules, problems: Problems) -> None:
    for written in [] if problems.failures else pack.yields:
        with problems.collecting():
            _check_yielded(pack, rules, written)


def _check_yielded(pack: Pack, rules: Rules, written: Scalar) -> None:
    excerpt, (before, _, after) = embedded(written.text, written.span), written.text.partition(".")
    if not after:
        raise invalid(
            Code.BAD_VALUE, written.span, "This has no dot.", "Write `KIND.FIELD` or `PIPELINE.NAME`."
        )
    owner = Name(excerpt.span(0, len(before)), before)
    name = Name(excerpt.span(len(before) + 1, len(written.text)), after)
    if isinstance(kind := rules.types.find(owner, pack, lambda one: isinstance(one, Kind)), Kind):
        kind.fields.need(name, pack, "field")
        return
    pipeline = rules.pipelines.need(owner, pack, "kind or pipeline")
    if parameter := next((one for one in pipeline.parameters if key(one.name) == key(after)), None):
        pack.listener.found(name, parameter)
    else:
        pipeline.hooks.need(name, pack, f"value or parameter of `{pipeline.name}` called")
