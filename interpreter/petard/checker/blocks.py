"""Checks what one block of a trait does: its own values, modifiers, forbids, replacements and effects.

A statement inside an `if` is the same statement with the test in its `when`. Where an `if` has any but effects, its
values are the block's own too, and are worked out only if the test holds.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from petard.checker.added_values import pipeline_scope
from petard.checker.advice import modified_value
from petard.checker.effects import check_effects, placed_by
from petard.checker.extents import check_count
from petard.checker.modifiers import check_modifier
from petard.checker.replacements import check_replacement
from petard.checker.scope import Context, Scope
from petard.checker.values import check_forbid, check_value, defined_inside, flattened
from petard.codes import Code
from petard.diagnostics import Diagnostic, invalid
from petard.model import ir
from petard.model.rules import Block, NamedValue, Pipeline
from petard.model.types import Ref
from petard.syntax import tree as t

_Conditional = t.Forbid | t.Modifier | t.Replacement
_Tests = tuple[t.Expr, ...]


def check_block(context: Context, block: Block, seen: Pipeline, node: t.Block) -> None:
    """`seen` is the pipeline whose names the block reads; for a trigger it is not the block's own."""
    _BlockChecker(context, block, seen, node).check()
    block.pipeline.blocks.append(block)
    block.trait.blocks.append(block)


class _BlockChecker:
    def __init__(self, context: Context, block: Block, seen: Pipeline, node: t.Block) -> None:
        self._context, self._block, self._seen, self._node = context, block, seen, node
        self._own: dict[str, ir.Expr | None] = {var.name: var for var in block.arguments}
        self._barred = defined_inside(node.body)
        if isinstance(block.holder.type, Ref):
            self._own.setdefault("holder", block.holder)
        else:
            message, hint = (
                "There is no single kind of `holder` here.",
                "Use a role's name, in a block for each role.",
            )
            self._barred["holder"] = Diagnostic(Code.ROLE, message, node.span, hint)

    def check(self) -> None:
        effects: list[t.Statement] = []
        check_count(len(statements := list(flattened(self._node.body))), self._node.pipeline.span)
        for statement, _, doc in statements:
            with self._context.problems.collecting():
                match statement:
                    case t.NamedValue() if self._block.trait.word == "rule" and not self._node.trigger:
                        pass  # It was added to the pipeline.
                    case t.NamedValue():
                        self._value(statement, doc, ())
                    case t.Forbid() | t.Modifier() | t.Replacement():
                        self._attach(statement)
                    case t.Branch() if _has_more_than_effects(statement):
                        self._branch(statement, ())
                        effects += _effects_of([statement])
                    case _:
                        effects.append(statement)
        self._block.effects = check_effects(self._scope(more=placed_by(self._seen.effects)), effects)

    def _scope(
        self, changing: NamedValue | None = None, more: dict[str, ir.Expr | None] | None = None
    ) -> Scope:
        outer = pipeline_scope(self._context, self._seen, self._block.trait.pack, changing)
        return replace(outer, names={**outer.names, **(more or {}), **self._own}, barred=self._barred)

    def _value(self, node: t.NamedValue, doc: str, tests: _Tests) -> ir.Var:
        scope, name, pipeline = self._scope(), node.name, self._block.pipeline
        self._own[name.text] = None
        if name.text in scope.names:
            hint = "Pick another name."
            if pipeline.hooks.namesakes(name.text):
                hint = f"To change it, write `set {name.text} to …`; otherwise pick another name."
            raise invalid(Code.DUPLICATE, name.span, f"`{name.text}` is already defined.", hint)
        only_if = None
        if tests:
            only_if = scope.condition(test := _all_of(scope, tests))
            scope = scope.assuming(test)
        hook = replace(check_value(scope, node, doc), block=self._block, only_if=only_if)
        self._own[name.text] = hook.var
        pipeline.statements.append(hook)
        pipeline.added.add(hook)
        return hook.var

    def _attach(self, node: _Conditional) -> None:
        block, scope = self._block, self._scope()
        if isinstance(node, t.Forbid):
            block.pipeline.statements.append(replace(check_forbid(scope, node), block=block))
        elif self._node.trigger:
            message = f"An `on` block runs after `{self._seen.name}`, too late to change its values."
            raise invalid(Code.MISPLACED, node.span, message, f"Write `in {self._seen.name}`.")
        elif isinstance(node, t.Replacement):
            check_replacement(self._scope, block, node)
        else:
            scope.listener.entered(node, scope)
            hook = modified_value(scope, block.pipeline, node)
            block.modifiers.append(check_modifier(self._scope(hook), block, hook, node))
            hook.modifiers.append(block.modifiers[-1])

    def _branch(self, node: t.Branch, outer: _Tests) -> None:
        negated = t.Apply(node.test.span, "not", (node.test,))
        for arm, tests in ((node.then, (*outer, node.test)), (node.otherwise, (*outer, negated))):
            outside = dict(self._own)
            for statement in arm:
                with self._context.problems.collecting():
                    if isinstance(statement, t.NamedValue):
                        self._context.lifted_out[statement] = None
                        self._context.lifted_out[statement] = self._value(statement, "", tests)
                    elif isinstance(statement, _Conditional):
                        self._attach(replace(statement, when=_all_of(self._scope(), tests, statement.when)))
                    elif isinstance(statement, t.Branch) and _has_more_than_effects(statement):
                        self._branch(statement, tests)
            self._own = outside


def _has_more_than_effects(node: t.Branch) -> bool:
    return any(
        isinstance(one, _Conditional) or (isinstance(one, t.Branch) and _has_more_than_effects(one))
        for one in (*node.then, *node.otherwise)
    )


def _all_of(scope: Scope, tests: _Tests, last: t.Expr | None = None) -> t.Expr:
    """Each statement works the tests out for itself, so they may not roll."""
    scope = scope.without_dice("An `if` around a modifier")
    for test in tests:
        scope.condition(test.operands[0] if isinstance(test, t.Apply) and test.operator == "not" else test)
        scope = scope.assuming(test)
    return reduce(lambda a, b: t.Apply(b.span, "and", (a, b)), [*tests, last] if last else tests)


def _effects_of(body: Iterable[t.Statement]) -> tuple[t.Statement, ...]:
    """With the values, so that effects can read them; but an `if` that is left with only those goes."""
    kept: list[t.Statement] = []
    for node in body:
        if isinstance(node, t.Branch):
            node = replace(node, then=_effects_of(node.then), otherwise=_effects_of(node.otherwise))
            kept += (
                [node] if any(not isinstance(one, t.NamedValue) for one in node.then + node.otherwise) else []
            )
        elif not isinstance(node, _Conditional | t.Doc):
            kept.append(node)
    return tuple(kept)
