"""What a mod or a scenario could leave unsaid, and must now say: a block's `as`, and the kind in a piece's `is`."""

from collections.abc import Iterator

from petard.changes.break_warning import break_at
from petard.checker.roles import implied_roles
from petard.codes import Code
from petard.compiler.program import Program
from petard.diagnostics import Diagnostic, InvalidContent
from petard.model.rules import Rules
from petard.model.types import Category, Kind, Ref, holdable
from petard.model.values import Entry, entries_of
from petard.names import article, key
from petard.packs.nodes import Scalar
from petard.packs.pack import Pack
from petard.scenario.cast import Board, Cast


def role_breaks(older: Rules, newer: Rules) -> Iterator[Diagnostic]:
    """`top` requires the pack, so it sees what a mod would."""
    before = {key(one.name): one for one in older.types if isinstance(one, Category)}
    for category in (one for one in newer.types if isinstance(one, Category)):
        if was := before.get(key(category.name)):
            yield from _of_blocks(older, was, newer, category)
            yield from _of_triggers(older, was, newer, category)


def _of_blocks(older: Rules, was: Category, newer: Rules, now: Category) -> Iterator[Diagnostic]:
    # Two packs may each have a pipeline of one name. The last is the one that a mod's name for it means.
    before = {key(one.name): one for one in older.pipelines}
    for at, pipeline in {key(one.name): one for one in newer.pipelines}.items():
        implied = implied_roles(before[at], was, older.top) if at in before else []
        if len(implied) != 1 or pipeline.word not in ("pipeline", "action", "table"):
            continue
        roles = {key(role.name) for role in implied_roles(pipeline, now, newer.top)}
        if key(implied[0].name) not in roles:
            continue  # It is gone or retyped, which is reported as that.
        for rival in (one for one in pipeline.parameters if key(one.name) in roles - {key(implied[0].name)}):
            message = (
                f"`{rival.name}` can now hold {article(now.name)} as `{implied[0].name}` does, "
                f"so a block `in {pipeline.name}` with no `as` is ambiguous."
            )
            hint = f"Add `{pipeline.name}.{rival.name}` to `yields` in the manifest."
            yield break_at(Code.BREAK_AMBIGUOUS, rival.span, message, hint)


def _of_triggers(older: Rules, was: Category, newer: Rules, now: Category) -> Iterator[Diagnostic]:
    before, after = _holders(older, was), _holders(newer, now)
    if len(before) == 1 and before.keys() < after.keys():
        for kind in (kind for at, kind in after.items() if at not in before):
            message = (
                f"A second kind of piece, `{kind.name}`, holds {article(now.name)}, "
                "so an `on` block with no `as` is ambiguous."
            )
            hint = "Give it a category of its own."
            yield break_at(Code.BREAK_AMBIGUOUS, kind.holding(now)[0].span, message, hint)


def _holders(rules: Rules, category: Category) -> dict[str, Kind]:
    pieces = (kind for kind in rules.kinds if kind.is_piece)
    return {key(kind.name): kind for kind in pieces if category in holdable(Ref(kind, False), rules.top)}


def piece_name_breaks(older: Program, newer: Program, pack: Pack) -> Iterator[Diagnostic]:
    """Each name that the newer pack gives to a kind of piece or to an entry of one is tried as a piece's `is`."""
    known = {(key(name), key(kind.name)) for name, kind, _ in _piece_names(older.rules)}
    names = {name for name, _ in known}
    for name, kind, named in _piece_names(newer.rules):
        if named.pack is not pack or key(name) not in names or (key(name), key(kind.name)) in known:
            continue
        written = Scalar(named.span, name)
        was, now = _kind_meant(older, written), _kind_meant(newer, written)
        if was and not (now and key(now.name) == key(was.name)):
            fate = f"now means {article(now.name)}" if now else "is now ambiguous"
            message = f"A piece's `is: {name}` meant {article(was.name)}, and {fate}."
            yield break_at(Code.BREAK_AMBIGUOUS, named.span, message, "Give this another name.")


def _piece_names(rules: Rules) -> Iterator[tuple[str, Kind, Kind | Entry]]:
    for kind in (one for one in rules.kinds if one.is_piece):
        yield kind.name, kind, kind
        for entry in entries_of(kind):
            yield from ((name, kind, entry) for name in (entry.name, *entry.formerly))


def _kind_meant(program: Program, name: Scalar) -> Kind | None:
    try:
        return Cast(program, Board(None), {}, {}).ancestor(name)[0]
    except InvalidContent:
        return None
