"""Checks one modifier against the value that it changes."""

from petard.checker.quoting import condition_text
from petard.checker.scope import Scope
from petard.codes import Code
from petard.diagnostics import Rewrite, invalid
from petard.model import ir
from petard.model.former_names import warn_if_former
from petard.model.rules import Block, Modifier, NamedValue
from petard.model.types import DICE, INT, NUMBER, NUMERIC, PERCENT, Enum, Type, describe, maybe, present
from petard.model.values import as_number
from petard.names import key
from petard.numbers import show_percent
from petard.syntax import tree as t

DICE_VERBS = ("reroll", "advantage", "disadvantage")


def check_modifier(scope: Scope, block: Block, hook: NamedValue, node: t.Modifier) -> Modifier:
    if node.verb not in DICE_VERBS and "base" not in scope.names:
        scope = scope.bind("base", ir.Base(hook.formula.type))
    if node.group and node.verb not in ("add", "subtract"):
        raise invalid(
            Code.MISPLACED, node.group.span, "Only `add` and `subtract` go in a group.", "Remove it."
        )
    if node.overrides and node.verb not in ("set", "replace"):
        message = "Only `set` and `replace` clash, so only they can override."
        raise invalid(Code.MISPLACED, node.overrides[0].span, message, "Remove `overrides`.")
    wanted = amount_type(hook, node)
    when = scope.condition(node.when, "`when`") if node.when else None
    amount = scope.assuming(node.when).need(node.amount, wanted, f"`{hook.name}`") if node.amount else None
    if (
        amount
        and node.verb == "multiply"
        and present(hook.var.type) is INT
        and not hook.rounding
        and amount.type is not INT
    ):
        message = f"`{hook.name}` is a whole number that does not say how it rounds."
        hint = (
            f"Write `replace {hook.name} with floor(base * …)`, "
            "or give its pack the line `whole numbers are rounded down`."
        )
        raise invalid(Code.TYPE, node.span, message, hint, [("it is defined here", hook.span)])
    if amount and amount.type is PERCENT and node.verb != "multiply" and present(hook.var.type) is INT:
        assert node.amount
        message = f"`{hook.name}` is a whole number, and `{node.amount.span.text[:60]}` is a percentage."
        if not (factor := _as_a_factor(hook, node, amount)):
            hint = "For a share of it, write `base * …`, or use `multiply`."
            raise invalid(Code.TYPE, node.amount.span, message, hint)
        cure = Rewrite(node.span._replace(end=node.value.span.end), factor)
        raise invalid(Code.TYPE, node.amount.span, message, f"Write `{factor}`.", cures=[cure])
    overrides = tuple(
        scope.rules.traits.need(name, scope.pack, "trait, rule or variant") for name in node.overrides
    )
    for name, trait in zip(node.overrides, overrides, strict=True):
        warn_if_former(scope.rules.traits, name, trait, scope.context.problems)
    group, text = key(node.group.text) if node.group else None, node.amount.span.text if node.amount else ""
    when_text = condition_text(node.when) if node.when and node.verb in ("set", "replace") else ""
    return Modifier(block, hook, node.verb, amount, when, group, overrides, node.span, text, when_text)


def _as_a_factor(hook: NamedValue, node: t.Modifier, share: ir.Expr) -> str | None:
    if isinstance(share, ir.Const) and node.verb in ("add", "subtract"):
        factor = 1 + as_number(share.value) * (1 if node.verb == "add" else -1)
        return f"multiply {hook.name} by {show_percent(factor)}"
    return None


def amount_type(hook: NamedValue, node: t.Modifier) -> Type:
    type_ = present(hook.var.type)
    loosest = NUMBER if hook.rounding and type_ is INT else type_
    if node.verb in ("set", "replace"):
        return loosest if type_ == hook.var.type else maybe(loosest)
    if node.verb in DICE_VERBS:
        return INT
    if type_ in NUMERIC:
        return NUMBER if node.verb == "multiply" else loosest
    if isinstance(type_, Enum) and node.verb in ("add", "subtract"):
        return INT
    if (type_ is DICE and node.verb in ("add", "subtract")) or (
        isinstance(type_, Enum) and node.verb in ("raise", "cap")
    ):
        return type_
    message = f"`{hook.name}` is {describe(type_)}, so `{node.verb}` does not suit it."
    raise invalid(Code.TYPE, node.span, message, f"Write `set {hook.name} to …`.")
