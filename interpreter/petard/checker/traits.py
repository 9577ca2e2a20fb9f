"""Checks traits, rules and variants, and attaches their blocks to the pipelines that they change."""

from dataclasses import replace

from petard.checker.effects import check_effects
from petard.checker.kinds import kind_scope
from petard.checker.modifiers import check_modifier
from petard.checker.pipelines import check_forbid, check_value, flattened
from petard.checker.scope import Context, Scope
from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, invalid
from petard.model import ir
from petard.model.namespace import unknown
from petard.model.rules import Block, Hook, Pipeline, Trait, Trigger
from petard.model.types import BOOL, NEVER, ON_BOARD, Kind, Ref, holdable, present
from petard.names import article, key, listing
from petard.packs.pack import Pack
from petard.syntax import tree as t


class TraitChecker:
    def __init__(self, context: Context) -> None:
        self._context, self._rules = context, context.rules
        # The values that rules add, until they are checked; None while one is being checked.
        self._added: dict[Pipeline, dict[tuple[Pack, str], tuple[t.Value, str] | None]] = {}

    def check(self, traits: dict[Trait, t.Trait]) -> None:
        ordered = sorted(traits.items(), key=lambda pair: pair[0].rank)
        for trait, node in ordered:
            if trait.word == "rule":
                self._note_added_values(trait.pack, node)
        for pipeline, waiting in self._added.items():
            for pack, name in sorted(waiting, key=lambda pair: (pair[0].name, pair[1])):
                self._add_value(pipeline, pack, name)
        for trait, node in ordered:
            failures = self._context.problems.failures
            self._header(trait, node)
            for block in node.blocks:
                with self._context.problems.collecting():
                    pipeline = self._rules.pipelines.need(block.pipeline, trait.pack, "pipeline")
                    (self._trigger if block.trigger else self._inside)(trait, pipeline, block)
            if self._context.problems.failures > failures:
                trait.pack.damaged.add(key(trait.name))

    def _header(self, trait: Trait, node: t.Trait) -> None:
        for name in node.disables:
            with self._context.problems.collecting():
                if trait.word != "variant":
                    raise invalid(
                        Code.MISPLACED, name.span, "Only a variant can disable.", "Use `overrides`."
                    )
                trait.disables.append(self._rules.traits.need(name, trait.pack, "trait or rule"))
        if node.when:
            with self._context.problems.collecting():
                self._grant(trait, node.when)

    def _holders(self, trait: Trait) -> list[Kind]:
        return [
            kind
            for kind in self._rules.kinds
            if kind.pack in trait.pack.sees and kind.holding(trait.category)
        ]

    def _grant(self, trait: Trait, when: t.Expr) -> None:
        """The trait goes to each kind of holder that has the fields which the condition reads."""
        if trait.parameters:
            raise invalid(
                Code.MISPLACED, when.span, "A trait with arguments cannot be granted.", "Use `give`."
            )
        trait.granted_when, errors = when.span.text, []
        for kind in self._holders(trait):
            try:
                trait.grants[kind] = kind_scope(
                    self._context, trait.pack, kind, "A trait's `when`"
                ).condition(when)
            except InvalidContent as error:
                errors.append(error)
        if errors and not trait.grants:
            raise errors[0]

    # Values that rules add are hooks like any other, and may read each other in any order.

    def _note_added_values(self, pack: Pack, node: t.Trait) -> None:
        for block in (block for block in node.blocks if not block.trigger):
            with self._context.problems.collecting():
                waiting = self._added.setdefault(
                    self._rules.pipelines.need(block.pipeline, pack, "pipeline"), {}
                )
                for value, _, doc in flattened(block.body):
                    if isinstance(value, t.Value) and (
                        first := waiting.setdefault((pack, key(value.name.text)), (value, doc))
                    ):
                        _check_once(first[0], value)

    def _add_value(self, pipeline: Pipeline, pack: Pack, name: str) -> None:
        waiting = self._added[pipeline]
        if not (found := waiting.get((pack, name))):
            return
        waiting[pack, name] = None
        with self._context.problems.collecting():
            node, doc = found
            if taken := pipeline.hooks.find(node.name, pack):
                message = f"`{pipeline.name}` already has a value `{taken.name}`."
                raise invalid(
                    Code.DUPLICATE, node.name.span, message, f"Write `replace {taken.name} with …`."
                )
            hook = check_value(self._scope(pipeline, pack), node, doc)
            pipeline.hooks.add(hook)
            pipeline.steps.append(hook)
            pipeline.added.add(hook)
        if not pipeline.hooks.namesakes(name):
            pack.damaged.add(name)
        del waiting[pack, name]

    def _scope(self, pipeline: Pipeline, pack: Pack, changing: Hook | None = None) -> Scope:
        """Parameters and values. A value that shadows a parameter does so only once it is worked out."""
        names: dict[str, ir.Expr | None] = {var.name: var for var in pipeline.inputs}
        reached = False
        for hook in pipeline.hooks:
            reached |= hook is changing
            if hook not in pipeline.added and not (reached and hook.name in names):
                names[hook.name] = hook.var

        def added(name: t.Name) -> ir.Expr | None:
            for (owner, wanted), found in list(self._added.get(pipeline, {}).items()):
                if wanted == key(name.text) and owner in pack.sees:
                    if not found:
                        raise invalid(
                            Code.CYCLE, name.span, f"`{name.text}` depends on itself.", "Break the ring."
                        )
                    self._add_value(pipeline, owner, wanted)
            hook = pipeline.hooks.find(name, pack, lambda hook: hook in pipeline.added)
            return hook.var if hook else None

        return Scope(self._context, pack, names, added)

    def _inside(self, trait: Trait, pipeline: Pipeline, node: t.Block) -> None:
        roles = _roles(trait, pipeline, node)
        kinds = {present(role.type) for role in roles}
        holder = ir.Var(next(iter(kinds)) if len(kinds) == 1 else NEVER, "holder")
        block = Block(trait, pipeline, node.span, roles, holder, _argument_vars(trait))
        self._body(block, pipeline, node)

    def _trigger(self, trait: Trait, watched: Pipeline, node: t.Block) -> None:
        for kind in self._watchers(trait, node):
            holder = ir.Var(Ref(kind, piece=True) if kind else NEVER, "holder")
            body = Pipeline(watched.name, trait.pack, node.span, "trigger")
            block = Block(trait, body, node.span, (holder,) if kind else (), holder, _argument_vars(trait))
            self._body(block, watched, node)
            offered = {
                *watched.inputs,
                *(hook.var for hook in watched.hooks),
                *self._placed(watched).values(),
            }
            read = [
                part
                for part in [*body.parts(), watched.target]
                if isinstance(part, ir.Var) and part in offered
            ]
            body.inputs = (holder, *dict.fromkeys(read))
            if kind:
                on_board = next(field for field in kind.fields if field.slot == ON_BOARD)
                body.guard = ir.Read(BOOL, holder, on_board, on_board.span)
            watched.triggers.append(Trigger(trait, kind, body))

    def _watchers(self, trait: Trait, node: t.Block) -> list[Kind | None]:
        if not trait.category:
            return [None]
        kinds = {key(kind.name): kind for kind in self._holders(trait) if kind.is_piece}
        names = [kind.name for kind in kinds.values()]
        for role in node.roles:
            if key(role.text) not in kinds:
                raise unknown(
                    role, trait.pack, f"kind of piece that holds {article(trait.word)} called", names
                )
        if not node.roles and len(kinds) != 1:
            hint = (
                f"Write {listing([f'`as {name}`' for name in names], 'or')}."
                if names
                else "Use `in` instead."
            )
            raise invalid(
                Code.ROLE, node.pipeline.span, f"Which kind of piece watches with this {trait.word}?", hint
            )
        return [kinds[name] for name in dict.fromkeys(key(role.text) for role in node.roles) or kinds]

    def _placed(self, pipeline: Pipeline) -> dict[str, ir.Expr | None]:
        return {e.var.name: e.var for e in pipeline.effects if isinstance(e, ir.Place) and e.var.name}

    def _body(self, block: Block, seen: Pipeline, node: t.Block) -> None:
        """`seen` is the pipeline whose names the block reads; for a trigger it is not the block's own."""
        trait, pipeline, effects = block.trait, block.pipeline, []
        own: dict[str, ir.Expr | None] = {var.name: var for var in block.arguments}
        barred = {}
        if isinstance(block.holder.type, Ref):
            own.setdefault("holder", block.holder)
        else:
            message = "There is no single kind of `holder` here."
            barred["holder"] = Diagnostic(
                Code.ROLE, message, node.span, "Use a role's name, in a block for each role."
            )

        def scope(changing: Hook | None = None, more: dict[str, ir.Expr | None] | None = None) -> Scope:
            outer = self._scope(seen, trait.pack, changing)
            return replace(outer, names={**outer.names, **(more or {}), **own}, barred=barred)

        for statement, _, doc in flattened(node.body):
            with self._context.problems.collecting():
                match statement:
                    case t.Value() if trait.word == "rule" and not node.trigger:
                        pass
                    case t.Value(_, name):
                        outer, own[name.text] = scope(), None
                        if name.text in outer.names:
                            hint = f"To change it, write `set {name.text} to …`; otherwise pick another name."
                            raise invalid(
                                Code.DUPLICATE, name.span, f"`{name.text}` is already defined.", hint
                            )
                        hook = replace(check_value(outer, statement, doc), block=block)
                        own[name.text] = hook.var
                        pipeline.steps.append(hook)
                        pipeline.added.add(hook)
                    case t.Forbid():
                        pipeline.steps.append(replace(check_forbid(scope(), statement), block=block))
                    case t.Modifier(_, _, name) if not node.trigger:
                        hook = pipeline.hooks.need(name, trait.pack, f"value of `{pipeline.name}` called")
                        block.modifiers.append(check_modifier(scope(hook), block, hook, statement))
                        hook.modifiers.append(block.modifiers[-1])
                    case _:
                        effects.append(statement)
        block.effects = check_effects(scope(more=self._placed(seen)), effects)
        pipeline.blocks.append(block)
        trait.blocks.append(block)


def _check_once(first: t.Value, value: t.Value) -> None:
    if first is not value:
        message, related = f"`{value.name.text}` is defined twice.", [("also defined here", first.name.span)]
        raise invalid(Code.DUPLICATE, value.name.span, message, "Rename one.", related)


def _argument_vars(trait: Trait) -> tuple[ir.Var, ...]:
    return tuple(ir.Var(parameter.type, parameter.name) for parameter in trait.parameters)


def _roles(trait: Trait, pipeline: Pipeline, node: t.Block) -> tuple[ir.Var, ...]:
    """The parameters whose holding of the trait makes the block apply."""
    if not trait.category:
        if node.roles:
            raise invalid(Code.ROLE, node.roles[0].span, f"Nothing holds a {trait.word}.", "Remove `as …`.")
        return ()
    # Only what the trait's own pack can see counts, so that a stranger's pack cannot make a role ambiguous.
    able = {key(var.name): var for var in pipeline.inputs if trait.category in holdable(var.type, trait.pack)}
    names = [var.name for var in able.values()]
    if not able:
        message = f"Nothing in `{pipeline.name}` can hold {article(trait.word)}."
        raise invalid(
            Code.ROLE, node.pipeline.span, message, f"To watch it from outside, write `on {pipeline.name}`."
        )
    for role in node.roles:
        if key(role.text) not in able:
            raise unknown(
                role, trait.pack, f"role in `{pipeline.name}` for {article(trait.word)} called", names
            )
    if not node.roles and len(able) > 1:
        forms = listing([f"`in {pipeline.name} as {name}`" for name in names], "or")
        message = f"In `{pipeline.name}`, {listing(names)} can each hold {article(trait.word)}."
        raise invalid(Code.ROLE, node.pipeline.span, message, f"Say whose it is: {forms}.")
    chosen = {key(role.text) for role in node.roles}
    return tuple(var for name, var in able.items() if name in chosen or not chosen)
