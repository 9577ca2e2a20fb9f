"""One small fight in each shipped game, with figures worked out by hand from its rulebook.

In each, `ada` attacks `bo` with a Test Bomb from a mod, so that no figure depends on a pack's samples.
"""

from dataclasses import dataclass

from helpers import write_files

OPENING = "title: A fight\npacks: [mod]\nseed: 5\nboard: {size: [11, 3]}\n"
MARK = """
category mark
extend creature { marks: list of mark }
mark Marked {}
pipeline is_marked(creature: creature) { marked = creature has Marked }
"""


@dataclass(frozen=True)
class Game:
    name: str
    kind: str
    bomb: str
    pieces: str
    action: str
    # A tile, or a Side: where bo stands, somewhere else, and the field that says so.
    place: object
    elsewhere: object
    place_field: str
    # Each roll of the attack and of waiting for it: its title, and its faces.
    dice: tuple[tuple[str, str], ...]
    # What those dice do to a field of bo's, and the value that says so.
    field: str
    before: str
    after: str
    pipeline: str
    value: str
    # What the field is changed by: that value, or one that follows from it.
    dealt: str
    # The same, with `modifier`; and with the entry's text changed as `stronger` says.
    modifier: str
    modified: str
    stronger: tuple[str, str, str]
    # The mean harm to bo, without and with `modifier`; the tiles in the area, and those where it may land.
    mean: str
    modified_mean: str
    area: int | None
    landings: int

    def write(self, folder):
        return write_files(
            folder,
            {
                "mod/pack.yaml": f"name: mod\nversion: '1.0'\nrequires: [{self.name}]\n",
                "mod/bombs.yaml": f"{self.kind}:\n  Test Bomb: {self.bomb}\n",
                "mod/traits.rules": self.rule("variant", "Nasty") + MARK,
                "fight.yaml": f"{OPENING}pieces: {self.pieces}\n",
            },
        )

    def rule(self, word="rule", name="Boost"):
        return f'{word} "{name}" {{\n  in {self.pipeline} {{ {self.modifier} }}\n}}'


WASTELAND = Game(
    name="wasteland",
    kind="explosive",
    bomb="{damage: 2d6, radius: 1}",
    pieces="{ada: {is: creature, at: [0, 1], hp: 50}, bo: {is: creature, at: [8, 1], hp: 50}}",
    action="throw",
    place=[8, 1],
    elsewhere=[4, 2],
    place_field="at",
    dice=(("Attack", "18"), ("Damage", "3 5")),
    field="hp",
    before="50",
    after="42",
    pipeline="blast",
    value="harm",
    dealt="dealt",
    modifier="multiply harm by 2",
    modified="34",
    stronger=("2d6", "2d6+5", "37"),
    # 16 or more is on target and 11 to 15 strays one tile, so half of all throws reach bo, for 7 on average.
    # Worse throws stray 2 or 3 tiles. The board's edge stops six directions of the eight after one tile,
    # and those reach bo too: 7 × (1/2 + 1/2 × 6/8) = 6.125.
    mean="6.1",
    modified_mean="12.3",
    area=9,
    # The tile aimed at, its 8 neighbours, 2 and 3 tiles west, and 2 tiles east.
    landings=12,
)

DICEPOOL = Game(
    name="dicepool",
    kind="effect",
    bomb="{shape: blast, diameter: 1, damage: 6}",
    # Unaware, so that the page does not stop to offer an Evade.
    pieces="{ada: {is: creature, at: [0, 1], athletics: 2}, bo: {is: creature, at: [8, 1], aware: false}}",
    action="attack",
    place=[8, 1],
    elsewhere=[4, 2],
    place_field="at",
    dice=(("Attack", "5 2"),),
    field="damage taken",
    before="0",
    after="6",
    pipeline="strike",
    value="harm",
    dealt="dealt",
    modifier="multiply harm by 2",
    modified="12",
    stronger=("damage: 6", "damage: 9", "9"),
    # Two dice show a Hit 5 times in 9. A miss strays one tile, which is outside so small a blast.
    mean="3.3",
    modified_mean="6.7",
    area=1,
    landings=9,
)

MAZEWORLD = Game(
    name="mazeworld",
    kind="explosive",
    bomb="{pain: 20%}",
    pieces="{ada: {is: creature, side: 1}, bo: {is: creature, side: 2}}",
    action="attack",
    place=2,
    elsewhere=4,
    place_field="side",
    dice=(("Attack", "5 5"),),
    field="pain",
    before="0%",
    after="20%",
    pipeline="blast",
    value="pain",
    dealt="pain",
    modifier="multiply pain by 2",
    modified="40%",
    stronger=("20%", "35%", "35%"),
    # Of 36 rolls, 11 are inaccurate (0.7), 9 hit and 1 is critical (1.5): 20% × 18.2 / 36.
    mean="10.1%",
    modified_mean="20.2%",
    area=None,
    landings=0,
)

GAMES = (WASTELAND, DICEPOOL, MAZEWORLD)
