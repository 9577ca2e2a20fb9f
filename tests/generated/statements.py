"""Random values, forbids and effects, as rule text."""

from dataclasses import replace

from generated.drafts import braced
from generated.statement_forms import (
    ASKED,
    CONDITIONS,
    FORBIDDEN,
    GIVES,
    LENGTHS,
    LIMITS,
    MOMENTS,
    OF_A_NEWCOMER,
    OTHERS,
    PLACES,
    ROLLED,
    SEARCHES,
    SPELLINGS,
    TO_WALLS,
    WHILES,
    WRITES,
)
from generated.writer import Unfillable


class Statements:
    """`asked` has each name that a step can answer, with the sort of answer that it takes."""

    def __init__(self, writer):
        self.writer, self.rng, self.chance, self.asked = writer, writer.rng, writer.chance, []

    def value(self, name, type_, place, searching=0.3, roundings=("up", "down", "", "to 2"), plus=""):
        formula = self._question(name, type_, place) or self._formula(type_, place, searching)
        formula += f" + {plus}" if plus else ""
        if type_ == "int" and self.chance(0.15):
            formula = f"({formula}) / 2, rounded {self.rng.choice(roundings)}"
        if type_ in LIMITS and self.chance(0.2):
            formula += self.writer.one_of(LIMITS[type_], place.without_dice(), 1)
        return f"{name}: {SPELLINGS.get(type_, type_)} = {formula}"

    def _formula(self, type_, place, searching):
        forms = [f"<{type_}>", *ROLLED.get(type_, ()) * 2, *place.forms.get(type_, ())]
        if type_ == "int" and not self.writer.rolls and self.chance(searching):
            return self.writer.one_of([*SEARCHES * 3, *forms], place, 1)
        return self.writer.one_of(forms, place, 2)

    def _question(self, name, type_, place):
        if not (type_ in ASKED and place.dice and place.names.get("unit")):
            return None
        if not self.chance({"int": 0.15, "ints": 0.9}.get(type_, 0.6)):
            return None
        answer, forms = self.rng.choice(list(ASKED[type_].items()))
        self.asked.append((name, answer))
        return f"({self.writer.one_of(forms, place, 1)})"

    def forbid(self, place):
        return f'forbid "No {self.writer.fresh("")}." when {self.writer.one_of(FORBIDDEN, place)}'

    def block(self, pipeline, place, depth, may_define=False):
        lines = []
        if may_define and self.chance(0.4):
            name, type_ = self.writer.fresh("inner"), self.rng.choice(["int", "int", "int", "tile", "bool"])
            # A value that may refuse matters to odds even if nothing that they keep reads it.
            refuses = type_ == "int" and pipeline.may_refuse and place.names.get("unit") and self.chance(0.2)
            lines.append(
                self.value(name, type_, place, plus=refuses and self.writer.fill("wary(<unit!>)", place))
            )
            place = place.bind(type_, name, weight=3, lucky=True)
        return braced(lines + self.effects(pipeline, place, self.rng.randint(1, 2), depth)[0])

    def effects(self, pipeline, place, count, depth):
        """The lines, and what can be read after them."""
        lines = []
        for _ in range(30):
            if len(lines) == count:
                break
            asked = len(self.asked)
            try:
                line, place = self._effect(pipeline, place, depth)
                lines.append(line)
            except Unfillable:
                del self.asked[asked:]
        return lines, place

    def placing(self, kind, name, place):
        after = place.bind(kind, name, weight=3)
        what = self.writer.one_of(PLACES[kind], place, 1).replace("NAME", name)
        line = f"place {what}{self._duration(place, after, 0.4)}"
        if self.chance(0.5):
            # A piece that is used in the run that places it is not on the board yet.
            only = replace(place, names={**place.names, kind: [name]})
            line += "\n" + self.writer.one_of(OF_A_NEWCOMER[kind], only, 1)
        return line, after

    def _effect(self, pipeline, place, depth):
        rng, writer = self.rng, self.writer
        sort = rng.choices(
            ["write", "give", "other", "place", "start", "loop", "branch", "walls"],
            [8, 4, 3, 3, 6, 3 * depth, depth, 2],
        )[0]
        if sort == "walls":
            return writer.one_of(TO_WALLS, place, 1).replace("NAME", writer.fresh("new")), place
        if sort == "place":
            return self.placing(rng.choice(["bomb", "bomb", "unit"]), writer.fresh("new"), place)
        if sort == "loop":
            return self._loop(pipeline, place, depth), place
        if sort == "branch":
            then, otherwise = (self.block(pipeline, place, depth - 1, may_define=True) for _ in range(2))
            return f"{writer.fill('if <bool>', place)} {then} else {otherwise}", place
        if sort == "start":
            line = self._start(pipeline, place)
        else:
            line = writer.one_of({"write": WRITES, "give": GIVES, "other": OTHERS}[sort], place, 1)
            line += self._duration(place, place, 0.7) if sort == "give" else ""
        if place.dice and self.chance(0.06):
            self.asked.append(("effect", "bool"))
            return line + writer.fill(' when ask <unit!> "Go on?" otherwise <bool>', place, 1), place
        return line + writer.one_of(CONDITIONS, place, 1), place

    def _loop(self, pipeline, place, depth):
        writer = self.writer
        type_, name = self.rng.choice(["unit", "unit", "bomb", "int"]), writer.fresh("x")
        inner = replace(place.bind(type_, name, weight=3), dice=place.dice and self.chance(0.4))
        sources = [f"<{type_}s>"] + [f"every {type_} at <tile>"] * (type_ != "int")
        header = f"for {name} in {writer.one_of(sources, place, 1)}"
        header += writer.fill(" where <bool>", inner, 1) if self.chance(0.3) else ""
        if self.chance(0.1):
            header, inner = writer.fill("repeat <few> times", place), place
        return f"{header} {self.block(pipeline, inner, depth - 1, may_define=True)}"

    def _duration(self, place, after, share):
        if not self.chance(share):
            return ""
        if self.chance(0.45):
            return f" while {self.writer.one_of(WHILES, after.without_dice(), 1)}"
        word, forms = self.rng.choice([("until", MOMENTS), ("for", LENGTHS)])
        return f" {word} {self.writer.one_of(forms, place, 1)}"

    def _start(self, pipeline, place):
        verb = self.rng.choice(["run", "run", "queue", "schedule", "schedule"])
        line = f"{verb} {self.writer.call(pipeline.can_start, place)}"
        forms = [f" at {self.rng.choice(MOMENTS)}", f" after {self.rng.choice([*LENGTHS, '1 turn'])}"]
        return line + (self.writer.one_of(forms, place, 1) if verb == "schedule" else "")
