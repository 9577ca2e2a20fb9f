"""A random scenario for a generated game: its pieces, steps and questions."""

from generated.spellings import spelt
from generated.statement_forms import EVERYTHING, OF_A_FIGHT, OF_WHAT_LASTS
from generated.writer import Place


class Scenario:
    def __init__(self, maker):
        self.maker, self.rng, self.writer = maker, maker.rng, maker.writer
        self.units = ["ann", "bob", "cyd"][: self.rng.randint(2, 3)]
        values = [(f"{one.name}.{value.name}", value.type) for one in maker.pipelines for value in one.values]
        values += [("rate.result", "int"), ("caught.r", "int")]
        forms = {
            "int": [
                "at_start(<unit!>.hp) - <unit!>.hp",
                f"sum(at_start(<int+>) - $unit.hp for $unit in [{', '.join(self.units)}])",
                "(<unit>.hp + <unit>.n + <unit>.hp)",
                "sum(sum($unit.hp - y.n + steps($unit.at, y.at) for y in every unit) for $unit in every unit)",
            ],
            "int?": [name for name, type_ in values if type_ in ("int", "int?")],
        }
        self.place = Place({"unit": self.units}, maker.quiet_functions, forms=forms)
        self.last_values = [name for name, _ in values]

    def tile(self):
        return [self.rng.randint(0, 2), self.rng.choice([0, 0, 0, 1])]

    def unit(self):
        rng = self.rng
        fields = {"at": self.tile(), "hp": rng.randint(2, 5), "n": rng.randint(0, 2)}
        fields |= {"conditions": self.maker.conditions(), "load": rng.choice(["Ball", "Ball", "Shell"])}
        fields |= {"footprint": [1, 2], "at": [fields["at"][0], 0]} if self.maker.chance(0.2) else {}
        return {
            "is": "unit",
            **fields,
            **({"mate": rng.choice(self.units)} if self.maker.chance(0.4) else {}),
        }

    def line(self):
        points = [[x / 2, y / 2] for x in range(7) for y in range(5)]
        return {"is": "Fence", "along": self.rng.sample(points, self.rng.choice([2, 2, 3]))}

    def board(self):
        rng, chance = self.rng, self.maker.chance
        board = {"size": [3, 2]} if chance(0.3) else {}
        if chance(0.3):
            rows = "\n".join("".join(rng.choices(".#", [2, 1], k=3)) for _ in range(2))
            board |= {"map": rows, "legend": {"#": "Fence"}}
        return board | ({"lines": [self.line()]} if chance(0.4) else {})

    def write(self):
        maker, pieces = self.maker, {name: self.unit() for name in self.units}
        if maker.chance(0.6):
            pieces["keg"] = {"is": "bomb", "at": self.tile(), "tags": maker.tags()}
            self.place = self.place.bind("bomb", "keg")
        for name in ("north", "south") if maker.is_fight else ():
            pieces[name] = {"is": "post", "at": self.tile(), "soak": self.rng.randint(0, 2), "wear": 1}
        if maker.chance(0.4):
            pieces["gate"] = self.rng.choice([self.line(), {"is": "wall", "at": [1, 0], "footprint": [2, 1]}])
        steps = [self.action(), *(self.step() for _ in maker.some(1, 3))]
        questions = [self.question() for _ in range(3)]
        if maker.watch:
            watch, jolt = ({"do": name, "by": self.units[0]} for name in ("watch", "jolt"))
            steps = [watch, *self.rng.sample([jolt, steps[0]], 2), steps[1]]
            questions[0] = self.rng.choice(OF_WHAT_LASTS)
        return {
            "packs": ["./game"],
            "variants": self.rng.choice([[], [], ["Twist"], ["Twist 2"]]),
            **({"board": board} if (board := self.board()) else {}),
            "pieces": pieces,
            "steps": steps,
            "ask": {**{f"q{at}": spelt(text) for at, text in enumerate(questions)}, "all": EVERYTHING},
        }

    def question(self):
        if self.maker.is_fight:
            return self.writer.one_of(OF_A_FIGHT, self.place)
        forms = [
            "<unit>.hp",
            "<unit>.hp",
            "<piece>.at",
            "count(every unit at <tile>)",
            "<unit>.conditions",
            "<unit>.parts",
            self.rng.choice(self.last_values),
        ]
        forms += ["<int>", "<int> + <int>", "<bool>", "<int?>", "<units>", "<bombs>", "<tiles>", "<ints>"]
        forms += ["sum(y.wear for y in <walls>)", "count(<walls>)", *OF_WHAT_LASTS]
        forms += [
            "[[x.hp, x.n, x.at.x] for x in every unit]",
            "[[x.power, x.at.x, x.at.y] for x in every bomb]",
        ]
        return self.writer.one_of(forms, self.place)

    def step(self):
        rng, unit = self.rng, self.rng.choice(self.units)
        known_before = list(self.last_values)
        sort = rng.choices(["action", "time", "by hand"], [5, 4, 1])[0]
        if sort == "action":
            step = self.action()
        elif sort == "time":
            step = {"do": rng.choice(["end_turn", "end_round", "wait", "wait"]), **self.answers()}
        else:
            step = rng.choice(
                [
                    {"do": "set", "values": {f"{unit}.at": self.tile(), f"{unit}.hp": 3}},
                    {"do": "set", "values": {f"{unit}.conditions": self.maker.conditions()}},
                    {"do": "give", "piece": unit, "trait": "Burn 2"},
                    {"do": "take", "piece": unit, "trait": "Stun"},
                    {"do": "remove", "piece": unit},
                    {"do": "remove", "piece": f"bomb#{rng.randint(1, 2)}"},
                    {"do": "set", "values": {f"bomb#{rng.randint(1, 2)}.at": self.tile()}},
                    {"do": "add", "name": self.writer.fresh("extra"), "piece": self.unit()},
                ]
            )
        if self.maker.chance(0.15):
            tests = ["<bool>", f"{rng.choice(known_before)} != nothing", "<int?> != 1"]
            step["if"] = spelt(self.writer.one_of(tests, self.place))
        return step

    def answers(self):
        rng, answers = self.rng, {}
        choices = {
            "bool": [True, True, False, None],
            "int": [2, 2, 2, 3, None],
            "size": ["small", "small", "large"],
            "unit": [*self.units, "nothing"],
            "ints": [[2], [3], [3, 2], [2, 2], []],
        }
        for name, sort in self.maker.statements.asked if self.maker.chance(0.6) else ():
            for owner in rng.sample(["", "", f"{rng.choice(self.units)}."], rng.randint(1, 2)):
                answers[owner + name] = rng.choices(choices[sort], k=rng.randint(1, 2))
        return {"answers": answers} if answers else {}

    def action(self):
        rng, maker = self.rng, self.maker
        action = rng.choice(
            [one for one in maker.pipelines if one.word == "action" and one.name not in ("watch", "jolt")]
        )
        step = {"do": action.name, "by": rng.choice(self.units), **self.answers()}
        for name, type_ in action.parameters[1:]:
            ammo = rng.choice(["Ball", "Shell", {"is": "Dart", "tags": maker.tags()}])
            step[name] = {
                "int": rng.randint(0, 3),
                "tile": self.tile(),
                "ammo": ammo,
                "unit": rng.choice(self.units),
            }[type_]
        if action.places_a_piece and maker.chance(0.4):
            step["name"] = self.writer.fresh("made")
            self.last_values.append(f"{step['name']}.at")
        rolling = [value.name for one in maker.pipelines for value in one.values if value.rolls]
        if maker.chance(0.15):
            owner = rng.choice(["", "", f"{rng.choice(self.units)}."])
            step["dice"] = {
                owner + rng.choice([*rolling, "effect"]): [rng.randint(1, 2) for _ in maker.some(1, 2)]
            }
        return step
