"""The evaluator's pipelines: values, forbids and modifiers, in the order that docs/language.md gives."""

from dataclasses import replace

from generated import functions, holding, stages
from generated.formulas import Scope
from generated.state import Fault, Refusal
from petard.dice import notation
from petard.dice.distribution import mean
from petard.model.rules import Forbid
from petard.model.types import Enum, present
from petard.names import key


class Working:
    """One run's values. `holdings` has, for each block, the names that each holding of its trait binds.

    `ways` has the replacement that was taken for each stage that had one.
    """

    def __init__(self, machine, pipeline, arguments):
        self.machine, self.pipeline = machine, pipeline
        self.names = dict(zip(pipeline.inputs, arguments, strict=True))
        self.holdings, self.ways = {}, {}

    def scope(self, value="", block=None, more=None):
        target = self.names.get(self.pipeline.target)
        trait = key(block.trait.name) if block else ""
        site = key(self.pipeline.name), key(value), target if isinstance(target, str) else None, trait
        return Scope(self.machine, {**self.names, **(more or {})}, site)

    def work_out(self):
        """False if the pipeline's `when` fails."""
        if not self.scope().holds(self.pipeline.guard):
            return False
        self.holdings = {block: self._holdings(block) for block in self.pipeline.blocks}
        for step in stages.statements_of(self):
            for own in self.holdings[step.block] if step.block else [self.names]:
                if isinstance(step, Forbid):
                    self._forbid(step, self.scope("forbid", step.block, own))
                else:
                    self._define(step, own)
        return True

    def _define(self, hook, own):
        names = self.holdings[hook.within][0] if hook.within else own
        scope = self.scope(hook.name, hook.block, names)
        if scope.holds(hook.only_if):
            own[hook.var] = self.machine.state.last[hook.original or hook] = self.value(hook, scope)
            features = {"only if": hook.only_if, "a parameter modified": hook.is_parameter}
            features["a replaced value modified"] = hook.original and hook.modifiers
            for name in filter(features.get, features):
                self.machine.note(name)

    def _holdings(self, block):
        trait, scope = block.trait, self.scope()
        if not trait.category:
            if trait not in self.machine.standing:
                return []
            arguments = self.machine.standing[trait]
            return [{block.holder: None, **dict(zip(block.arguments, arguments, strict=True))}]
        if not trait.parameters:
            for role in block.roles:
                if scope.has(self.names[role], role.type, trait):
                    return [{block.holder: self.names[role]}]
            return []
        held = [(role, one) for role in block.roles for one in scope.held(self.names[role], role.type, trait)]
        found = []
        for best in holding.each_once([one for _, one in held]):
            role = next(role for role, one in held if one.arguments == best.arguments)
            found.append(
                {block.holder: self.names[role], **dict(zip(block.arguments, best.arguments, strict=True))}
            )
        return found

    def _forbid(self, step, scope):
        if scope.holds(step.when):
            self.machine.note("forbid")
            raise Refusal(scope.value(step.reason))

    def value(self, hook, scope):
        styles, bases = [], []

        def applying(*verbs):
            """Each modifier whose condition holds, with its scope. Conditions are tested as they are asked for."""
            for modifier in hook.modifiers:
                for own in self.holdings[modifier.block] if modifier.verb in verbs else ():
                    inner = replace(self.scope(hook.name, modifier.block, own), base=base)
                    if inner.holds(modifier.when):
                        self.machine.note(modifier.verb)
                        yield modifier, inner

        def style():
            if not styles:
                found = list(applying("reroll", "advantage", "disadvantage"))
                verbs = [modifier.verb for modifier, _ in found]
                rerolls = [inner.value(modifier.amount) for modifier, inner in found if modifier.amount]
                styles.append((max([0, *rerolls]), ("advantage" in verbs) - ("disadvantage" in verbs)))
            return styles[0]

        def base():
            if not bases:
                bases.append(replace(scope, style=style).value(hook.formula))
            return bases[0]

        if setters := list(applying("set")):
            value = self._settled(setters)
        else:
            replacers = [(modifier, replace(inner, style=style)) for modifier, inner in applying("replace")]
            value = self._settled(replacers) if replacers else base()
            if value is not None:
                adjusters = applying("add", "subtract", "multiply", "raise", "cap")
                value = self._adjusted(
                    hook, value, [(one, inner.value(one.amount)) for one, inner in adjusters]
                )
        least, most = (limit and scope.value(limit) for limit in (hook.least, hook.most))
        if value is None:
            return None
        value = functions.rounded(value, *hook.rounding) if hook.rounding else value
        if least is not None and value < least:
            self.machine.note("at least")
            value = least
        if most is not None and value > most:
            self.machine.note("at most")
            value = most
        return value

    def _settled(self, rivals):
        results = []
        for modifier, scope in rivals:
            if any(other is not modifier and modifier.block.trait in other.overrides for other, _ in rivals):
                self.machine.note("overrides")
            else:
                results.append(scope.value(modifier.amount))
        if not results or any(result != results[0] for result in results):
            raise Fault("a clash")
        return results[0]

    def _adjusted(self, hook, value, applied):
        sums, groups = [], {}
        for modifier, amount in applied:
            if modifier.verb in ("add", "subtract"):
                size = mean(amount) if isinstance(amount, notation.Dice) else amount
                size = size if modifier.verb == "add" else -size
                sums.append(term := {"verb": modifier.verb, "amount": amount, "size": size})
                if modifier.group:
                    groups.setdefault((modifier.group, size < 0), []).append(term)
        for group in groups.values():
            best = max(group, key=lambda term: abs(term["size"]))
            for term in group:
                if term is not best:
                    self.machine.note("group")
                    sums = [other for other in sums if other is not term]
        for term in sums:
            if isinstance(value, notation.Dice):
                value = (notation.plus if term["verb"] == "add" else notation.minus)(value, term["amount"])
            else:
                value += term["size"]
        if sums and isinstance(enum := present(hook.var.type), Enum):
            value = functions.stepped(enum.members, enum.name == "Direction", value)
        for verb, change in (("multiply", lambda a, b: a * b), ("raise", max), ("cap", min)):
            for modifier, amount in applied:
                if modifier.verb == verb:
                    value = change(value, amount)
        return value
