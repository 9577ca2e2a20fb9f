"""Random traits, rules and variants for a generated game's pipelines, as rule text."""

from dataclasses import replace

from generated.drafts import Value, braced
from generated.spellings import either
from generated.statement_forms import MODIFIERS, OF_DICE, OF_THE_CONSTANT, TRAITS
from generated.writer import Place


class Traits:
    def __init__(self, statements, pipelines, table):
        self.statements, self.pipelines, self.table = statements, pipelines, table
        self.writer, self.rng, self.chance = statements.writer, statements.rng, statements.chance
        self._always_set = set()

    def declaration(self, name):
        header, holders, arguments = TRAITS[name]
        rng, blocks = self.rng, []
        if name == "Tough":
            header, arguments = self._granted()
        hosts = rng.sample(self.pipelines, rng.randint(0, 2) if holders else rng.randint(1, 3))
        if not holders:
            # Only these can replace a stage of what strikes a post, since posts hold no traits.
            hosts += [one for one in self.pipelines if one.stages and one not in hosts and self.chance(0.4)]
        for pipeline in hosts:
            roles = [(role, type_) for role, type_ in pipeline.parameters if type_ in holders]
            if name == "Tough" and pipeline.word == "quiet":
                continue
            if pipeline.has_effects and (self.chance(0.3) or (holders and not roles)):
                blocks.append(self._trigger(pipeline, holders, arguments))
            elif roles or not holders:
                blocks.append(self._inside(name, pipeline, roles, arguments))
        if not holders and self.chance(0.4):
            line = rng.choice(OF_THE_CONSTANT[name])
            blocks.append(either(line, f"in quota_now {{ {line} }}"))
        if name == "Twist" and self.chance(0.3):
            blocks.append(
                f"disable {rng.choice(['condition Stun', 'condition Burn', 'tag Sharp', 'rule Always'])}"
            )
        return f"{header} {braced(blocks)}"

    def _granted(self):
        # A grant that called a pipeline which asks about the trait would be a ring.
        grant = self.writer.fill("<bool>", Place({"unit": ["holder"]}, (self.table,)), 2)
        grant = "hp >= 4" if "has Tough" in grant else grant
        if self.chance(0.5):
            return f"condition Tough when {grant}", []
        default = self.rng.choice(["2", "hp - 2", "holder.n + 1"])
        return f"condition Tough(grit: int from 1 = {default}) when {grant}", [("int", "grit")]

    def _trigger(self, pipeline, holders, arguments):
        place = pipeline.closing.bind(holders[0], "holder", weight=2) if holders else pipeline.closing
        self.writer.rolls = int(self.chance(0.2))
        return f"on {pipeline.name} {self.statements.block(pipeline, _with(place, arguments), 1)}"

    def _inside(self, trait, pipeline, roles, arguments):
        rng, writer, lines = self.rng, self.writer, []
        roles = rng.sample(roles, rng.randint(1, len(roles))) if roles else []
        has_holder = len({type_ for _, type_ in roles}) == 1
        given = own = [*arguments, (roles[0][1], "holder")] if has_holder else arguments
        writer.rolls = int(pipeline.word != "quiet" and self.chance(0.25))
        if self.chance(0.25):
            name = writer.fresh("own")
            lines.append(f"{name} = {writer.fill('<int>', _with(pipeline.opening, given))}")
            own = [*given, ("int", name)]
        values = rng.choices(pipeline.values, k=rng.randint(1, 3))
        if self.chance(0.25) and (parameters := list(_modifiable(pipeline))):
            values.append(rng.choice(parameters))
        for value in values:
            place = _with(value.place, own if value.takes_own_values else given)
            lines.append(self._modifier(trait, pipeline, value, place))
        # A piece may be Marked several times over, and a stage is replaced only once.
        for stage in pipeline.stages if trait != "Marked" else ():
            lines += [self._replacement(trait, pipeline, stage, own)] if self.chance(0.55) else []
        if pipeline.may_refuse and self.chance(0.1):
            lines.append(self.statements.forbid(_with(pipeline.closing, own)))
        if pipeline.has_effects and self.chance(0.4):
            lines += self.statements.effects(pipeline, _with(pipeline.closing, own), 1, 1)[0]
        names = f" as {', '.join(role for role, _ in roles)}" if roles else ""
        return f"in {pipeline.name}{names} {braced(lines)}"

    def _replacement(self, trait, pipeline, stage, own):
        statements, lines, place = self.statements, [], _with(stage.opening, own)
        conditional = self._must_be_conditional(pipeline, stage.name, 0.5)
        heading = self.writer.fill(" when <bool>", place, 1) if conditional else ""
        if self.chance(0.3):
            lines.append(statements.value(name := self.writer.fresh("aside"), "int", place))
            own = [*own, ("int", name)]
        for value in (one for one in stage.values if one.sort != "inner"):
            lines.append(
                statements.value(value.name, value.type, _with(value.place, own), roundings=["up", "down"])
            )
        place = _with(pipeline.closing, own)
        if pipeline.may_refuse and self.chance(0.1):
            lines.append(statements.forbid(_with(stage.opening, own)))
        for kind, name in stage.placed:
            line, place = statements.placing(kind, name, place)
            lines.append(line)
        lines += (
            statements.effects(pipeline, place, self.rng.randint(0, 2), 1)[0] if pipeline.has_effects else []
        )
        return f"replace stage {stage.name}{heading}{self._overrides(trait, [0, 3, 7, 7])} {braced(lines)}"

    def _modifier(self, trait, pipeline, value, place):
        rng, writer = self.rng, self.writer
        if value.rolls and self.chance(0.5):
            # How often these conditions are tested is not defined, so they must leave no mark.
            form, place = rng.choice(OF_DICE), replace(place, dice=False, callable=())
        else:
            form = rng.choice(MODIFIERS[value.type])
        conditional = (
            self._must_be_conditional(pipeline, value.name, 0.7) if "RIVAL" in form else self.chance(0.4)
        )
        form = form.replace(" V", f" {value.name}").replace(" GROUP", " group best")
        form = form.replace(" RIVAL", self._overrides(trait, [0, 3, 7]))
        if conditional and self.chance(0.4):
            return self._in_an_if(pipeline, form, place, place.dice and value.takes_own_values)
        return writer.fill(form + " when <bool>" * conditional, place, 1)

    def _in_an_if(self, pipeline, form, place, may_define):
        """The modifier may share a value with an effect."""
        test, lines = self.writer.fill("if <bool>", replace(place, dice=False, callable=()), 1), []
        if may_define and self.chance(0.6):
            lines.append(self.statements.value(name := self.writer.fresh("then"), "int", place))
            place = place.bind("int", name, weight=4, lucky=True)
        lines.append(self.writer.fill(form, place, 1))
        if pipeline.has_effects and self.chance(0.4):
            lines += self.statements.effects(pipeline, place, 1, 0)[0]
        return f"{test} {braced(lines)}"

    def _must_be_conditional(self, pipeline, name, share):
        """Two rivals that always apply would be a clash before play."""
        if self.chance(share) or (pipeline.name, name) in self._always_set:
            return True
        self._always_set.add((pipeline.name, name))
        return False

    def _overrides(self, trait, counts):
        others = self.rng.sample([other for other in TRAITS if other != trait], self.rng.choice(counts))
        return f" overrides {', '.join(others)}" if others else ""


def _modifiable(pipeline):
    """A parameter's modifiers read none after it, since that could make a ring."""
    place = replace(pipeline.opening, names={})
    for name, type_ in pipeline.parameters:
        place = place.bind(type_, name)
        if type_ in ("int", "tile"):
            yield Value(name, type_, False, place, "parameter")


def _with(place, names):
    for type_, name in names:
        place = place.bind(type_, name)
    return place
