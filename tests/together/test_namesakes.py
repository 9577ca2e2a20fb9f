"""`check --together` calls a name ambiguous just where a scenario finds it so."""

import pytest

from helpers import petard_json, write_files

GAME = """
category perk
category mood
category mark
piece imp { hp: int; perks: list of perk; moods: list of mood }
piece crate { marks: list of mark }
kind bomb { power: int }
action rest(who: imp) { who.hp += 1 }
"""
PLACE = "pieces: {u: {is: X}}"
GIVE = "pieces: {u: {is: imp}}\nsteps: [{do: give, piece: u, trait: X}]"
BODY = "{ in rest { who.hp += 1 } }"

# What each of two strangers has; a scenario that uses the name; and the warning's words, if it is ambiguous.
CASES = [
    ("imp: {X: {}}", "crate: {X: {}}", PLACE, "an imp or a crate called `X`"),
    ("imp: {X: {}}", "imp: {X: {}}", PLACE, "an imp called `X`"),
    ("imp: {X: {}}", "bomb: {X: {}}", PLACE, None),
    ("imp: {A: {formerly: [X]}}", "imp: {B: {formerly: [X]}}", PLACE, "an imp formerly called `X`"),
    ("imp: {A: {formerly: [X]}}", "crate: {B: {formerly: [X]}}", PLACE, "formerly called `X`"),
    ("imp: {A: {formerly: [X]}}", "crate: {X: {}}", PLACE, None),
    ("imp: {crate: {}}", "crate: {crate: {}}", "pieces: {u: {is: crate}}", None),
    (f"perk X {BODY}", f"mood X {BODY}", GIVE, "a perk or a mood called `X`"),
    (f"perk X {BODY}", 'mark X { "Idle." }', GIVE, None),
    (f"perk X {BODY}", f"variant X {BODY}", GIVE, None),
    (f"perk A formerly X {BODY}", f"mood B formerly X {BODY}", GIVE, "formerly called `X`"),
    (f"variant A formerly X {BODY}", f"variant B formerly X {BODY}", "variants: [X]", "a variant formerly"),
]


def ambiguities(*arguments):
    return [one for one in petard_json(*arguments)["diagnostics"] if one["code"] == "ambiguous"]


@pytest.mark.parametrize(("ann", "bob", "scenario", "words"), CASES)
def test_the_check_agrees_with_a_scenario(tmp_path, monkeypatch, ann, bob, scenario, words):
    files = {"game/pack.yaml": "{name: game, version: 1}", "game/a.rules": GAME}
    for name, text in ("ann", ann), ("bob", bob):
        files[f"{name}/pack.yaml"] = f"{{name: {name}, version: 1, requires: [game]}}"
        files[f"{name}/a.{'yaml' if ':' in text else 'rules'}"] = text
    monkeypatch.chdir(write_files(tmp_path, files | {"play.yaml": f"packs: [ann, bob]\n{scenario}"}))
    assert petard_json("test", "play.yaml")["failed"] == len(ambiguities("test", "play.yaml")) == bool(words)
    found = ambiguities("check", "ann", "bob", "--together")
    assert [words in one["message"] for one in found] == [True] * bool(words)
    assert all((one["file"][:3], one["related"][0]["file"][:3]) == ("bob", "ann") for one in found)
