"""Limits, constants, shared stages and replacements in `show`, the handout and a comparison."""

import pytest

from helpers import diagnostics, petard, petard_json, write_files

GAME = """
piece unit { hp: int = 20 }
constant toll = 2 "What a step costs."
constant unread = 7
shared stage paying(unit: unit) {
  price = toll, at least 0, at most unit.hp
  unit.hp -= price
}
action shove(unit: unit, force: int = 1) {
  stage paying()
  stage push { amount = 2 * force }
  unit.hp -= amount
}
"""
MOD = """
variant Strong {
  add 1 to toll
  in shove {
    add 1 to force
    replace stage push { amount = 3 * force, at most 5 }
  }
}
"""


@pytest.fixture
def folder(tmp_path):
    files = {"game/pack.yaml": "name: game\nversion: 1", "game/a.rules": GAME, "mod/a.rules": MOD}
    files["mod/pack.yaml"] = "name: mod\nversion: 1\nrequires: [game]"
    files["case.yaml"] = "packs: [mod]\npieces: {bo: {is: unit}}\nsteps: [{do: shove, by: bo}]\nask: [bo.hp]"
    return write_files(tmp_path, files)


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        (
            "shove",
            [
                "= toll, at least 0, at most unit.hp",
                "Parameters that are modified",
                "Strong (off): replace stage push",
            ],
        ),
        ("toll", ["constant toll", "Strong (off): add 1 to toll", "rule Mine { add 1 to toll }"]),
        ("paying", ["shared stage paying", "Used by\n  shove", "are changed there"]),
        ("constants", ["toll", "What a step costs.", "unread"]),
        ("shared stages", ["paying"]),
    ],
)
def test_show(folder, name, parts):
    shown = petard("show", folder / "mod", name).stdout
    assert [part for part in parts if part not in shown] == []


def test_the_handout(folder):
    game, mod = (petard("book", folder / name).stdout for name in ("game", "mod"))
    assert "## Constants" in game and "## Shared stages" in game and "Unread is 7." in game
    assert "Toll is 2." in mod and "Unread" not in mod


def test_what_a_variant_touches(folder):
    found = petard_json("compare", folder / "case.yaml", "--variant", "Strong")
    assert [(one["target"], one["text"]) for one in found["touches"]] == [
        ("toll", "add 1 to toll"),
        ("shove.force", "add 1 to force"),
        ("shove", "replace stage push"),
        ("shove.amount", "amount = 3 * force, at most 5"),
    ]
    # It was 2 and 2, and is 3 and 5.
    assert found["differences"][0]["mean"] == "-4"


def test_a_holder_without_the_fields_must_give_the_argument():
    text = """
    rules: |
      category perk
      piece unit { level: int = 1; perks: list of perk }
      piece crate { perks: list of perk }
      perk Tough(bonus: int = level) { in heal { add bonus to gain } }
      action heal(unit: unit) { gain = 1; unit.level += gain }
    pieces: {bo: {is: unit, perks: [Tough]}, box: {is: crate, perks: [%s]}}
    """
    assert diagnostics(text % "Tough 2") == []
    messages = [one.message for one in diagnostics(text % "Tough")]
    assert messages == ["In Tough, `bonus` cannot be worked out from a crate."]
