"""Whose trait it is: the parameters that make a block apply, and the kinds of piece that a trigger runs for."""

from petard.codes import Code
from petard.diagnostics import Rewrite, invalid
from petard.model import ir
from petard.model.namespace import unknown
from petard.model.rules import Pipeline, Rules, Trait
from petard.model.types import Category, Kind, Ref, holdable
from petard.names import article, key, listing
from petard.packs.pack import Pack
from petard.syntax import tree as t


def holders_of(rules: Rules, trait: Trait) -> list[Kind]:
    """Only what the trait's own pack can see counts, so that a stranger's `extend` cannot break the trait."""
    seen = (kind for kind in rules.kinds if kind.pack in trait.pack.sees)
    return [kind for kind in seen if trait.category in holdable(Ref(kind, False), trait.pack)]


def _able(pipeline: Pipeline, category: Category, viewer: Pack) -> list[ir.Var]:
    """Only what the trait's own pack can see counts, so that a stranger's pack cannot make a role ambiguous."""
    return [var for var in pipeline.inputs if category in holdable(var.type, viewer)]


def implied_roles(pipeline: Pipeline, category: Category, viewer: Pack) -> list[ir.Var]:
    """What a block with no `as` may mean. To another pack, a parameter that is in `yields` is the last resort."""
    able = _able(pipeline, category, viewer)
    if viewer is pipeline.pack:
        return able
    return [var for var in able if not pipeline.pack.gives_way(pipeline.name, var.name)] or able


def roles_of(trait: Trait, pipeline: Pipeline, node: t.Block) -> tuple[ir.Var, ...]:
    """The parameters whose holding of the trait makes the block apply."""
    if not trait.category:
        _refuse_roles(trait, node)
        return ()
    candidates = (_able if node.roles else implied_roles)(pipeline, trait.category, trait.pack)
    able = {key(var.name): var for var in candidates}
    names = [var.name for var in able.values()]
    if not able:
        message = f"Nothing in `{pipeline.name}` can hold {article(trait.word)}."
        raise invalid(
            Code.ROLE, node.pipeline.span, message, f"To watch it from outside, write `on {pipeline.name}`."
        )
    for role in node.roles:
        if key(role.text) not in able:
            trait.pack.listener.missed(role, able.values())
            raise unknown(
                role, trait.pack, f"role in `{pipeline.name}` for {article(trait.word)} called", names
            )
        trait.pack.listener.found(role, able[key(role.text)])
    if not node.roles and len(able) > 1:
        forms = listing([f"`in {pipeline.name} as {name}`" for name in names], "or")
        message = f"In `{pipeline.name}`, {listing(names)} can each hold {article(trait.word)}."
        raise invalid(
            Code.ROLE,
            node.pipeline.span,
            message,
            f"Say whose it is: {forms}.",
            cures=_with_role(node, names),
        )
    chosen = {key(role.text) for role in node.roles}
    return tuple(var for name, var in able.items() if name in chosen or not chosen)


def watchers_of(rules: Rules, trait: Trait, node: t.Block) -> list[Kind | None]:
    """The kinds of piece for which a trigger runs; None stands for a rule's or a variant's one run."""
    if not trait.category:
        _refuse_roles(trait, node)
        return [None]
    kinds = {key(kind.name): kind for kind in holders_of(rules, trait) if kind.is_piece}
    names = [kind.name for kind in kinds.values()]
    if not kinds:
        message = f"No piece holds {article(trait.word)}, so nothing can watch with one."
        raise invalid(Code.ROLE, node.pipeline.span, message, f"Write `in {node.pipeline.text}`.")
    forms = listing([f"`on {node.pipeline.text} as {name}`" for name in names], "or")
    for role in node.roles:
        if key(role.text) not in kinds:
            trait.pack.listener.missed(role, kinds.values())
            message = f"After `on`, `as` names the kind of piece that holds the {trait.word}, and not `{role.text}`."
            hint = f"Write {forms}. To ask whether it took part, test `holder == …`."
            raise invalid(Code.ROLE, role.span, message, hint)
        trait.pack.listener.found(role, kinds[key(role.text)])
    if not node.roles and len(kinds) > 1:
        message = f"Which kind of piece watches with this {trait.word}?"
        raise invalid(
            Code.ROLE, node.pipeline.span, message, f"Write {forms}.", cures=_with_role(node, names)
        )
    return [kinds[name] for name in dict.fromkeys(key(role.text) for role in node.roles) or kinds]


def _with_role(node: t.Block, names: list[str]) -> list[Rewrite]:
    """Roles follow the last of a block's pipelines, so there is a cure only at that one."""
    source, _, end = span = node.pipeline.span
    is_last = not source.text[end : node.span.end].lstrip().startswith(",")
    return [Rewrite(span, f"{span.text} as {name}") for name in names if is_last]


def _refuse_roles(trait: Trait, node: t.Block) -> None:
    if node.roles:
        raise invalid(Code.ROLE, node.roles[0].span, f"Nothing holds a {trait.word}.", "Remove `as …`.")
