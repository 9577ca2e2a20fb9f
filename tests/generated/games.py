"""Small random games, each with a scenario. A seed always gives the same game.

The kinds are fixed, and all else is random. Pipelines stand in a row, and whatever belongs to one can start only those
after it, so every game ends. The board is tiny, so that pieces often meet.
"""

import random
import re
from dataclasses import dataclass, replace

from generated.drafts import Pipeline, Stage, Value, braced
from generated.scenarios import Scenario
from generated.spellings import either, spelt
from generated.statement_forms import (
    BLOWS,
    CONSTANTS,
    FUNCTIONS,
    JOLTS,
    KINDS,
    MEASURES,
    MODIFIERS,
    STRUCK,
    TRAITS,
    UNIT,
    VOLLEYS,
    WATCHED,
    WHILE_POSTS_STAND,
)
from generated.statements import Statements
from generated.traits import Traits
from generated.writer import Place, Signature, Writer

_RATE, _CAUGHT = Signature("rate", [("k", "int")], True), Signature("caught", [("b", "bomb")], True)


@dataclass
class Game:
    """`declarations` and `entries` may be shared among files in any way. `in_full` are the same with no short form."""

    declarations: list
    in_full: list
    entries: list
    scenario: dict


def game_of(seed):
    return _Maker(random.Random(seed), is_fight=seed % 3 == 2, is_staged=seed % 5 < 2).game()


class _Maker:
    """A staged game has few pipelines and many stages, so that replacements often meet."""

    def __init__(self, rng, is_fight, is_staged):
        self.is_fight, self.is_staged, self.strikes = is_fight, is_staged, []
        self.rng, self.writer = rng, Writer(rng, rolls=0)
        self.statements, self.chance, self.some = (
            Statements(self.writer),
            self.writer.chance,
            self.writer.some,
        )
        self.takes_turns = self.chance(0.85)
        self.declarations = [*KINDS, UNIT.replace("TURNS", "takes turns" * self.takes_turns), *FUNCTIONS]
        self.pipelines, self.functions = [], (_RATE, _CAUGHT)
        self.shared = self.watch = None

    @property
    def quiet_functions(self):
        return tuple(one for one in self.functions if one.is_quiet)

    def game(self):
        rng = self.rng
        quota = f"quota = {rng.choice(CONSTANTS)}"
        self.declarations.append(f"constant {quota}")
        self.declarations.append(either("", f"pipeline quota_now() {{ {quota} }}"))
        for _ in self.some(1, 2):
            self._function()
        for _ in self.some(1, 2) if self.is_fight else ():
            self._strike()
        if self.chance(0.3):
            self._shared_stage()
        most = 1 if self.is_staged else 3
        for _ in self.some(1, most):
            self._pipeline("pipeline", self._parameters(rng.choice(["unit", "bomb", "unit", "tile"])))
        for _ in self.some(1, most):
            self._pipeline("action", self._parameters("unit", offered=("int", "tile", "ammo", "unit")))
        if not self.is_fight and self.chance(0.4):
            self._watch()
        for _ in self.some(0, 2) if self.chance(0.5) else ():
            self._event()
        self.declarations += map(Traits(self.statements, self.pipelines, _RATE).declaration, TRAITS)
        short, in_full = ([spelt(one, how) for one in self.declarations] for how in (False, True))
        return Game(short, in_full, self._entries(), Scenario(self).write())

    # Pipelines

    def _parameters(self, first, offered=("int", "tile", "ammo", "unit", "bomb")):
        """Pipelines name them alike, so that one can pass them on to another."""
        parameters = [(f"the_{first}", first)]
        for type_ in self.rng.sample(offered, self.rng.randint(0, 2)):
            name = "target" if type_ == "unit" else f"other_{type_}" if type_ == first else f"the_{type_}"
            parameters.append((name, type_))
        return parameters

    def _function(self):
        """A pipeline that is called for its value."""
        quiet = self.chance(0.7)
        parameters = self._parameters(self.rng.choice(["unit", "bomb", "int", "ammo"]))
        pipeline = Pipeline(self.writer.fresh("f"), "quiet" if quiet else "function", parameters)
        self.writer.rolls = 0 if quiet else 1
        self._open(pipeline, self.quiet_functions if quiet else self.functions)
        self._declare(pipeline, "", self._values(pipeline, last="int"))
        self.functions += (pipeline.signature,)

    def _strike(self):
        """What a volley does to one post."""
        writer, parameters = self.writer, [(f"the_{type_}", type_) for type_ in ("post", "int", "tile")]
        pipeline, writer.rolls = Pipeline(writer.fresh("s"), "pipeline", parameters), int(self.chance(0.15))
        self._open(pipeline, self.quiet_functions, {"int": STRUCK})
        lines, place = self._values(pipeline), pipeline.closing
        blows = [writer.one_of(BLOWS, place, 1) for _ in self.some(1, 2)]
        lines += self._staged(pipeline, Stage(writer.fresh("stage"), place, [], []), blows)
        if self.strikes and self.chance(0.4):
            lines.append(f"run {writer.call(self.strikes, place)}")
        lines += self.statements.effects(pipeline, place, 1, 0)[0] if self.chance(0.15) else []
        self._declare(pipeline, self._guard(pipeline), lines)
        self.strikes.append(pipeline.signature)

    def _volley(self, pipeline):
        name = self.rng.choice(self.strikes).name
        forms = [one for one in VOLLEYS if pipeline.may_schedule or "schedule" not in one]
        calls = [f"{name}($post, {amount}, <tile>)" for amount in ("<luck>", "<luck>", "<int>")]
        return self.writer.one_of(
            [form.replace("CALL", call) for form in forms for call in calls], pipeline.closing, 1
        )

    def _pipeline(self, word, parameters, header="", may_schedule=True):
        later = tuple(one.signature for one in self.pipelines if one.word == "pipeline")
        pipeline = Pipeline(self.writer.fresh(word[0] * 2), word, parameters, can_start=later)
        # With a timer set at every turn, `wait` would never end.
        pipeline.may_schedule, pipeline.can_start = may_schedule, later if may_schedule else ()
        self.writer.rolls = self.rng.choice([1, 1, 2] if word == "action" else [0, 0, 1])
        self._open(pipeline, self.functions)
        lines = self._values(pipeline)
        header += self._guard(pipeline) if word != "action" else ""
        if word == "action" and self.chance(0.15):
            lines.insert(0, f"before {self.statements.block(pipeline, pipeline.opening, 1)}")
        if self.shared and pipeline.may_refuse and pipeline.closing.names.get("unit") and self.chance(0.6):
            lines.append(self._use_shared(pipeline))
        self._declare(pipeline, header, lines + self._effects(pipeline))

    def _watch(self):
        """Two actions, which the scenario takes in this order."""
        self.watch, measure = Pipeline("watch", "action", [("the_unit", "unit")]), self.rng.choice(MEASURES)
        self._open(self.watch, self.quiet_functions)
        self.writer.rolls, place = 0, self.watch.opening
        self.watch.values.append(Value("was", "int", False, place))
        tests = ["== was", ">= was - 1", "<= was + 1", ">= was", "<= was"]
        lines = [
            f"{self.writer.one_of(WATCHED, place, 0)} while {measure} {self.rng.choice(tests)}"
            for _ in self.some(1, 3)
        ]
        self._declare(self.watch, "", [f"was: int = {measure}", *lines])
        jolt = replace(self.watch, name="jolt", values=[Value("shock", "int", True, place)])
        self._declare(jolt, "", ["shock: int = roll d2", *self.rng.sample(JOLTS, 3)])

    def _event(self):
        edge = self.rng.choice(["start", "end"])
        if self.chance(0.6) and self.takes_turns:
            self._pipeline("event", [("mover", "unit")], f" on {edge} of turn", may_schedule=False)
        else:
            self._pipeline("event", [], f" on {edge} of round", may_schedule=False)

    def _open(self, pipeline, functions, own_forms=None):
        place = Place(callable=functions, dice=pipeline.word != "quiet", forms=own_forms or {})
        for name, type_ in pipeline.parameters:
            place = place.bind(type_, name, lucky=pipeline.word == "pipeline")
        pipeline.opening = pipeline.closing = place

    def _guard(self, pipeline):
        return self.writer.fill(" when <bool>", pipeline.opening.without_dice()) if self.chance(0.2) else ""

    def _declare(self, pipeline, header, lines):
        word = "action" if pipeline.word == "action" else "pipeline"
        parameters = ", ".join(f"{name}: {type_}" for name, type_ in pipeline.parameters)
        self.declarations.append(f"{word} {pipeline.name}({parameters}){header} {braced(lines)}")
        self.pipelines.append(pipeline)

    # Values, effects and stages

    def _values(self, pipeline, last=None):
        rng = self.rng
        types = [rng.choice([*MODIFIERS, *["int"] * 4, "tile"]) for _ in self.some(0 if last else 1, 2)]
        if self.writer.rolls and self.chance(0.9):
            types.insert(0, rng.choice(["int", "tile"]))
        types += [last] if last else []
        start = rng.randrange(len(types))
        end, searching = rng.randint(start + 1, len(types)), 0.6 if last else 0.3
        lines = [line for type_ in types[:start] for line in self._value(pipeline, type_, searching)]
        opening, before = pipeline.closing, len(pipeline.values)
        inside = [line for type_ in types[start:end] for line in self._value(pipeline, type_, searching)]
        if pipeline.has_effects and self.chance(0.15):
            inside += self.statements.effects(pipeline, pipeline.closing, 1, 0)[0]
        stage = Stage(self.writer.fresh("stage"), opening, pipeline.values[before:], [])
        lines += self._staged(pipeline, stage, inside)
        return lines + [line for type_ in types[end:] for line in self._value(pipeline, type_, searching)]

    def _value(self, pipeline, type_, searching):
        lines, place, inner, rolls = [], pipeline.closing, "", self.writer.rolls
        if type_ == "int" and self.chance(0.15):
            lines.append(self.statements.value(inner := self.writer.fresh("v"), "int", place))
            pipeline.values.append(Value(inner, "int", self.writer.rolls < rolls, place, "inner"))
        name, rolls_left = self.writer.fresh("v"), self.writer.rolls
        lines.append(self.statements.value(name, type_, place, searching, plus=inner))
        pipeline.values.append(Value(name, type_, self.writer.rolls < rolls_left, place))
        pipeline.closing = place.bind(type_, name, lucky=self.writer.rolls < rolls)
        if pipeline.may_refuse and self.chance(0.12):
            lines.append(self.statements.forbid(pipeline.closing))
        return lines

    def _effects(self, pipeline):
        count = self.rng.randint(1, 2) if self.is_fight else self.rng.randint(2, 4)
        staged, opening = self.rng.randint(1, count), pipeline.closing
        first, place = self.statements.effects(pipeline, opening, staged, depth=2)
        rest, _ = self.statements.effects(pipeline, place, count - staged, depth=2)
        if self.is_fight:
            rest.append(self._volley(pipeline))
            rest += [self.writer.one_of(WHILE_POSTS_STAND, place, 0)] if self.chance(0.2) else []
        pipeline.places_a_piece = any(line.startswith("place") for line in first + rest)
        placed = [
            (kind, name)
            for kind in ("bomb", "unit")
            for name in dict.fromkeys(place.names.get(kind, ()))
            if name not in opening.names.get(kind, ())
        ]
        return self._staged(pipeline, Stage(self.writer.fresh("stage"), opening, [], placed), first) + rest

    def _staged(self, pipeline, stage, lines):
        if not (lines and self.chance(0.8 if self.is_staged else 0.15)):
            return lines
        pipeline.stages.append(stage)
        return [f"stage {stage.name} {braced(lines)}"]

    def _shared_stage(self):
        draft = Pipeline("toll", "pipeline", [("its_unit", "unit"), ("its_int", "int")], may_schedule=False)
        self.writer.rolls, asked = int(self.chance(0.3)), len(self.statements.asked)
        self._open(draft, self.quiet_functions)
        lines = self._value(draft, "int", 0.3)
        effects = ["<unit>.hp -= <luck>", "<unit>.n += <int>", "give <unit> Burn(<int>) while <unit>.hp > 2"]
        lines.append(self.writer.one_of(effects, draft.closing, 1))
        # Its questions can be answered only if some pipeline uses it.
        self.shared = draft, braced(lines), self.statements.asked[asked:]
        del self.statements.asked[asked:]
        self.declarations.append(
            either(f"shared stage toll(its_unit: unit, its_int: int) {braced(lines)}", "")
        )

    def _use_shared(self, pipeline):
        """In full, it is the stage written out with the arguments in place of its parameters."""
        (draft, body, asked), place = self.shared, pipeline.closing
        given = {"unit": self.writer.fill("<unit!>", place), "int": self.writer.fill("(<int->)", place)}
        written_out = re.sub(r"its_(unit|int)", lambda found: given[found[1]], body)
        use, name = f"stage toll({given['unit']}, {given['int']})", self.rng.choice(["toll", "wrapped"])
        values = [one._replace(place=place) for one in draft.values]
        pipeline.values += values
        pipeline.stages.append(Stage(name, place, values, []))
        pipeline.closing = place.bind("int", values[-1].name, lucky=True)
        self.statements.asked += asked
        return either(use if name == "toll" else f"stage {name} {{ {use} }}", f"stage {name} {written_out}")

    # Entries

    def tags(self):
        return self.rng.sample(["Sharp", "Heavy 1", "Heavy 2", "Heavy"], self.rng.choice([0, 0, 1]))

    def conditions(self):
        known = ["Stun", f"Burn {self.rng.randint(1, 2)}", "Marked small", "Marked large 2", "Burn"]
        return self.rng.sample(known, self.rng.choice([0, 0, 1, 2]))

    def _entries(self):
        return [
            ("ammo", "Ball", {}),
            ("ammo", "Shell", {"power": 2, "burst": "d3", "size": "large", "tags": self.tags()}),
            ("ammo", "Dart", {"is": "Ball", "power": 0, "tags": self.tags()}),
            ("bomb", "Mine", {"power": 2, "tags": self.tags()}),
            ("wall", "Fence", {"wear": 1}),
            ("unit", "Scout", {"hp": 2, "conditions": self.conditions()}),
        ]
