"""Checks traits, rules and variants, and attaches their blocks to the pipelines that they change."""

from petard.checker.added_values import add_values
from petard.checker.arguments import default_of
from petard.checker.blocks import check_block
from petard.checker.effects import placed_by
from petard.checker.kinds import kind_scope
from petard.checker.roles import holders_of, roles_of, watchers_of
from petard.checker.scope import Context
from petard.codes import Code
from petard.diagnostics import InvalidContent, invalid
from petard.model import ir
from petard.model.former_names import warn_if_former
from petard.model.rules import Block, Pipeline, Trait, Trigger
from petard.model.types import BOOL, NEVER, ON_BOARD, Ref, present
from petard.names import article, suggestion
from petard.syntax import tree as t


class TraitChecker:
    def __init__(self, context: Context) -> None:
        self._context, self._rules = context, context.rules

    def check(self, traits: dict[Trait, t.Trait]) -> None:
        ordered = sorted(traits.items(), key=lambda pair: pair[0].rank)
        add_values(self._context, [pair for pair in ordered if pair[0].word == "rule"])
        for trait, node in ordered:
            failures = self._context.problems.failures
            self._header(trait, node)
            for block in node.blocks:
                self._context.stop_if_swamped(block.span)
                with self._context.problems.collecting():
                    pipeline = self._host(trait, block)
                    (self._trigger if block.trigger else self._inside)(trait, pipeline, block)
            if self._context.problems.failures > failures:
                self._context.excuse(node)

    def _host(self, trait: Trait, node: t.Block) -> Pipeline:
        pipelines = self._rules.pipelines
        if node.bare and not any(one.word == "constant" for one in pipelines.namesakes(node.pipeline.text)):
            verb = node.span.text.split()[0]
            constants = [one.name for one in pipelines.visible(trait.pack) if one.word == "constant"]
            hint = f"Put it in a block: `in PIPELINE {{ {verb} … }}`. {suggestion(node.pipeline.text, constants) or ''}"
            span = node.span._replace(end=node.span.start + len(verb))
            raise invalid(Code.SYNTAX, span, "This does not say which pipeline it belongs to.", hint.strip())
        pipeline = pipelines.need(node.pipeline, trait.pack, "constant" if node.bare else "pipeline")
        if pipeline.word == "constant" and trait.category:
            message = f"A constant is the same for everyone, so {article(trait.word)} cannot change it."
            raise invalid(
                Code.ROLE,
                node.pipeline.span,
                message,
                "Use a `rule` or a `variant`, or modify a value that reads it.",
            )
        if pipeline.word == "shared stage":
            message = (
                f"`{pipeline.name}` is a shared stage, whose values belong to the pipelines that use it."
            )
            raise invalid(
                Code.MISPLACED, node.pipeline.span, message, "Name those, with commas between them."
            )
        return pipeline

    def _header(self, trait: Trait, node: t.Trait) -> None:
        for name in node.disables:
            with self._context.problems.collecting():
                if trait.word != "variant":
                    raise invalid(
                        Code.MISPLACED, name.span, "Only a variant can disable.", "Use `overrides`."
                    )
                trait.disables.append(self._rules.traits.need(name, trait.pack, "trait or rule"))
                warn_if_former(self._rules.traits, name, trait.disables[-1], self._context.problems)
        if node.when:
            with self._context.problems.collecting():
                self._grant(trait, node.when)

    def _grant(self, trait: Trait, when: t.Expr) -> None:
        """The trait goes to each kind of holder that has the fields which the condition reads."""
        for parameter in (one for one in trait.parameters if not default_of(one)):
            message = f"Nothing gives `{parameter.name}` to those who are granted this trait."
            raise invalid(
                Code.MISPLACED, when.span, message, "Give it a default, which may read the holder's fields."
            )
        trait.granted_when, errors = when.span.text, []
        for kind in list(trait.defaults) or holders_of(self._rules, trait):
            try:
                trait.grants[kind] = kind_scope(
                    self._context, trait.pack, kind, "A trait's `when`"
                ).condition(when)
            except InvalidContent as error:
                errors.append(error)
        if errors and not trait.grants:
            raise errors[0]

    def _inside(self, trait: Trait, pipeline: Pipeline, node: t.Block) -> None:
        roles = roles_of(trait, pipeline, node)
        kinds = {present(role.type) for role in roles}
        holder = ir.Var(next(iter(kinds)) if len(kinds) == 1 else NEVER, "holder")
        block = Block(trait, pipeline, node.span, roles, holder, _argument_vars(trait))
        check_block(self._context, block, pipeline, node)

    def _trigger(self, trait: Trait, watched: Pipeline, node: t.Block) -> None:
        for kind in watchers_of(self._rules, trait, node):
            holder = ir.Var(Ref(kind, piece=True) if kind else NEVER, "holder")
            body = Pipeline(watched.name, trait.pack, node.span, "trigger")
            block = Block(trait, body, node.span, (holder,) if kind else (), holder, _argument_vars(trait))
            check_block(self._context, block, watched, node)
            offered = {
                *watched.inputs,
                *(hook.var for hook in watched.hooks),
                *placed_by(watched.effects).values(),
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


def _argument_vars(trait: Trait) -> tuple[ir.Var, ...]:
    return tuple(ir.Var(parameter.type, parameter.name) for parameter in trait.parameters)
