"""An entry or a trait on a test range, beside a rival. Each figure is worked out from the range's own comments."""

from fractions import Fraction

import pytest

from helpers import write_files
from petard.service.handlers import Service
from petard.service.routes import answer
from petard.service.workspace import Workspace


@pytest.fixture
def mod(tmp_path):
    def make(game, files, ranges=""):
        manifest = f"name: mod\nversion: 1.0\nrequires: [{game}]\nranges: [{ranges}]\n"
        write_files(tmp_path, {"pack.yaml": manifest, **files})
        service = Service(Workspace([str(tmp_path)]))
        return lambda route, studied, **more: answer(
            service, route, {"pack": str(tmp_path), "studied": studied, **more}
        )

    return make


def means(found):
    """Of the first question, by the name of each side."""
    assert found["ok"], found
    sides = zip(found["names"], (found, found["switched"]), strict=True)
    return {name: Fraction(side["answers"][0]["mean"]).limit_denominator(10_000) for name, side in sides}


@pytest.mark.parametrize(
    ("game", "kind", "parent", "change", "expected"),
    [
        ("wasteland", "explosive", "Frag Grenade", "damage: 4d6+9", ("18", "21")),
        ("dicepool", "effect", "Frag Grenade", "damage: 11", ("616/81", "697/81")),
        # 11 rolls do 70% of 20%, 9 do 20%, and one does 30%.
        ("mazeworld", "explosive", "HE Grenade", "pain: 20%", ("91/300", "364/3600")),
        # 20 on 11 rolls of 20, and 10 on the rest.
        ("srd5", "spell", "Fireball", "damage: 20", ("1727/80", "31/2")),
    ],
)
def test_an_entry_is_set_beside_its_parent_in_each_game(mod, game, kind, parent, change, expected):
    name = '$1 "Big", #2: {x}'
    ask = mod(game, {"a.yaml": f"{kind}:\n  '{name}': {{is: {parent}, {change}}}\n"})
    studied = {"kind": kind, "entry": name}
    assert ask("range", studied)["range"] == f"{game}/test-range#1"
    assert means(ask("trial", studied)) == dict(zip((parent, name), map(Fraction, expected), strict=True))


def test_the_rival_and_the_other_inputs_can_be_chosen(mod):
    ask, studied = mod("srd5", {}), {"kind": "spell", "entry": "Fireball"}
    setup = ask("range", studied, rival="gone")
    assert [one["name"] for one in setup["rivals"]] == ["Burning Hands", "Lightning Bolt", "Shatter"]
    assert [one["name"] for one in setup["inputs"]] == ["slot", "dc", "save", "tiles", "hp"]
    # Nobody saves against DC 30.
    found = ask("trial", studied, rival="Shatter", inputs={"dc": "30", "hp": " ", "other": "1"})
    assert means(found) == {"Shatter": Fraction(27, 2), "Fireball": 28}
    (mistake,) = ask("trial", studied, inputs={"dc": "high"})["diagnostics"]
    assert "`high`" in mistake["message"] and "whole number" in mistake["hint"]


RULES = """
tag Hot(extra: int) { in blast { add extra to harm } }
perk Tough { in blast as target { subtract 3 from harm } }
milestone Keen when explosives >= 1 { in blast as attacker { add 4 to harm } }
variant Grim(extra: int) { in blast { add extra to harm } }
variant Gory { in blast { add 5 to harm } }
"""


def test_a_trait_is_held_by_whatever_can_hold_it(mod):
    ask = mod("wasteland", {"a.rules": RULES})

    def tried(name, **wishes):
        return list(means(ask("trial", {"trait": name}, **wishes)).values())

    assert [one["label"] for one in ask("range", {"trait": "Tough"})["holders"]] == ["target", "thrower"]
    assert tried("Keen") == [18, 22]
    # From here on the thrower is Keen on both sides, since it qualifies.
    assert tried("Hot", arguments="2") == [22, 24]
    assert tried("Tough") == [22, 19]
    assert tried("Tough", holder="piece thrower") == [22, 22]
    assert tried("Gory") == [22, 27]
    assert tried("Grim", arguments="7") == [22, 29]
    assert ask("trial", {"trait": "Grim"})["error"] == "Give Grim its extra to see its odds."
    assert ask("trial", {"trait": "Hot"})["error"] == "Give Hot its extra to see its odds."


def test_a_trait_may_be_held_by_a_step(mod):
    found = mod("dicepool", {})("trial", {"trait": "Dud", "category": "situation"})
    assert means(found) == {"without Dud": Fraction(616, 81), "with Dud": 0}


def test_a_trait_is_tried_before_it_is_saved_and_not_on_top_of_its_saved_self(mod):
    saved = "feature Frail when hp > 0 { in hit as target { add 1 to harm } }"
    ask = mod("srd5", {"a.rules": saved})
    change = {"pipeline": "hit", "role": "target", "value": "harm", "verb": "add", "amount": "2"}
    choice = {"category": "feature", "name": "Frailer", "modifiers": [change]}
    found = ask("trial", {"choice": choice, "replaces": saved})
    assert means(found) == {"without Frailer": Fraction(1727, 80), "with Frailer": Fraction(1727, 80) + 2}
    broken = choice | {"modifiers": [change | {"amount": "much"}]}
    assert "once its mistakes are mended" in ask("trial", {"choice": broken})["error"]


DUMMIES = """
title: Who survives
inputs: {tiles: 10, victim: Goblin, spell: Fireball}
pieces:
  mage: {is: Mage, at: [0, 0]}
  target: {is: $victim, at: [$tiles, 0], hp: 100}
steps:
  - {do: cast, by: mage, spell: $spell, at: [$tiles, 0], dice: {save: 1}}
ask: [100 - target.hp]
"""


def test_a_mod_has_its_own_ranges_and_those_of_its_game(mod):
    ask = mod("srd5", {"examples/dummies.yaml": DUMMIES}, "dummies")
    mummy = {"kind": "creature", "entry": "Mummy"}
    assert means(ask("trial", mummy)) == {"Goblin": 28, "Mummy": 56}
    (_, spell) = ask("range", mummy)["inputs"]
    assert spell["options"] == ["Burning Hands", "Fireball", "Lightning Bolt", "Shatter"]
    evasion = {"trait": "Evasion"}
    assert [one["id"] for one in ask("range", evasion)["ranges"]] == ["mod/dummies#1", "srd5/test-range#1"]
    assert list(means(ask("trial", evasion)).values()) == [28, Fraction(55, 4)]


def test_with_no_range_for_it_the_cure_is_given(mod):
    goblin = {"kind": "creature", "entry": "Goblin"}
    assert "`ranges` in pack.yaml" in mod("srd5", {})("range", goblin)["error"]
    ask = mod("srd5", {"examples/idle.yaml": "title: Idle\ninputs: {tiles: 3}\n"}, "idle")
    (found,) = ask("range", goblin)["diagnostics"]
    assert found["file"].endswith("idle.yaml") and "`inputs:`" in found["hint"]


def test_a_pack_with_a_mistake_has_no_odds_from_its_earlier_rules(tmp_path):
    good = "explosive: {Keg: {is: Frag Grenade, damage: 1d6}}"
    write_files(tmp_path, {"pack.yaml": "name: mod\nversion: 1.0\nrequires: [wasteland]\n", "a.yaml": good})
    service = Service(Workspace([str(tmp_path)]))
    asked = {"pack": str(tmp_path), "studied": {"kind": "explosive", "entry": "Keg"}}
    assert answer(service, "trial", asked)["ok"]
    write_files(tmp_path, {"a.yaml": good.replace("1d6", "2d6, radius: far")})
    service.files_changed()
    assert "mistakes are mended" in answer(service, "trial", asked)["error"]
