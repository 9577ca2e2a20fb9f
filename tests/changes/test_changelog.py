"""The changelog goes by meaning."""

import shutil

import pytest

from changes.toy_versions import FILES, diff, edited, two_versions
from helpers import petard, petard_json, write_files


def lines(report):
    return [
        [f"{one['change']} {one['text']}", *(line for detail in one["details"] for line in detail["lines"])]
        for one in report["changes"]
    ]


def test_moving_reformatting_and_commenting_change_nothing(tmp_path):
    edits = {
        "swing = 2": "# Why?\n  swing  =  (2)",
        "add weight to harm; add 1 to swing }": "add 1 to swing }\n  in hit {\n add weight to harm\n }",
        "3 or less: 0, 4 or more: 1": "4 or more: 1\n 3 or less: 0",
        "hp: int = 20; luck: int": "luck: int\n hp: int = 20",
        "constant toughness = 2": "",
    }
    files = edited(FILES, edits)
    files["deep/more.rules"] = "constant toughness = 2"
    files["bombs.yaml"] = "bomb:\n  Big Egg:\n    size: LARGE\n    is: egg\n"
    files["bomb.csv"] = (
        "Name,Power,Range (ft),Tags,Description,Size\nPebble,0,30,,A small stone.,S\nEgg,+2,10,Heavy(2),,\n"
    )
    old, new = write_files(tmp_path / "old", FILES), write_files(tmp_path / "new", files)
    done = petard("diff", old, shutil.make_archive(tmp_path / "new", "zip", new), "--strict")
    assert (done.exit_code, done.stdout) == (
        0,
        "toy, from version 1 to 1\n\nNo change to rules or entries.\n",
    )


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        (
            {"power: 2": "power: 3"},
            [["changed bomb `Big Egg`", "power: from 2 to 3"], ["changed bomb `Egg`", "power: from 2 to 3"]],
        ),
        ({"  Pebble": "  Jar: {power: 4}\n  Pebble"}, [["added bomb `Jar`", "power: 4"]]),
        ({"  Big Egg: {is: Egg, size: large}\n": ""}, [["removed bomb `Big Egg`"]]),
        ({"Big Egg": "Ostrich"}, [["renamed bomb `Ostrich`, which was `Big Egg`"]]),
        (
            {"  Egg: {": "  Ovum: {formerly: [Egg], ", "is: Egg": "is: Ovum"},
            [["renamed bomb `Ovum`, which was `Egg`"]],
        ),
        ({"Heavy": "Massive", "Hefty": "Hefty, Heavy"}, [["renamed tag `Massive`, which was `Heavy`"]]),
        ({" formerly Hefty": ""}, [["changed tag `Heavy`", 'former name: removed (was "Hefty")']]),
        (
            {"Size = small": "Size = large"},
            [["changed field `size` of `bomb`", "default: from small to large"]],
        ),
        ({"(S), large": "(S), medium, large"}, [["added member `medium` of `Size`"]]),
        ({"toughness = 2": "toughness = 3"}, [["changed constant `toughness`", "value: from 2 to 3"]]),
        (
            {"more: 1": "more: 2"},
            [["changed table `bruise`", "was: for 4 or more, 1", "now: for 4 or more, 2"]],
        ),
        (
            {"harm at 1": "harm at 2"},
            [
                [
                    "changed variant `Gentle`",
                    "was: in hit: harm is at most 1",
                    "now: in hit: harm is at most 2",
                ]
            ],
        ),
        ({"; add 1 to swing": ""}, [["changed tag `Heavy`", "removed: in hit: add 1 to swing"]]),
        (
            {"to swing }": "to swing; add 2 to aim }"},
            [["changed tag `Heavy`", "added: in hit: add 2 to aim"]],
        ),
        (
            {", description: A small stone.": ""},
            [["changed bomb `Pebble`", 'description: removed (was "A small stone.")']],
        ),
        ({"version: 1": "version: 1\nsecret: [Egg]"}, [["changed pack `toy`", "added: `Egg` in `secret`"]]),
        (
            {"version: 1": "version: 1\nranges: [first]"},
            [["changed pack `toy`", "added: `first` in `ranges`"]],
        ),
        ({"yields: [unit.luck]": ""}, [["changed pack `toy`", "removed: `unit.luck` in `yields`"]]),
        (
            {"  actor.hp -= harm": "  stage apply { actor.hp -= harm }"},
            [
                ["added stage `apply` of `hit`"],
                [
                    "changed action `hit`",
                    "was: the actor’s hp loses harm",
                    "now: in the stage apply: the actor’s hp loses harm",
                ],
            ],
        ),
        ({"aim = 3": "aim = 4"}, [["changed value `aim` of `hit`", "formula: from 3 to 4"]]),
        ({"luck += 1": 'luck += 1; say "Ow"'}, [["changed action `hit`", "what it says or draws: changed"]]),
        (
            {"actor.hp -= harm\n  actor.luck += 1": "actor.luck += 1; actor.hp -= harm"},
            [["changed action `hit`", "effects: in another order"]],
        ),
    ],
    ids=lambda one: str(one)[:40],
)
def test_a_change_is_told_once(tmp_path, edits, expected):
    assert lines(diff(tmp_path, edits)) == expected


def test_a_required_packs_range_is_told(tmp_path):
    files = {"pack.yaml": "{name: toy, version: 1, requires: [dicepool >= 0.5]}"}
    assert lines(diff(tmp_path, {"0.5": "1"}, files=files)) == [
        ["changed pack `toy`", "was: `dicepool >= 0.5` in `requires`", "now: `dicepool >= 1` in `requires`"]
    ]


@pytest.mark.parametrize(
    ("rule", "is_text"),
    [
        ('constant c = "Big Egg"', True),
        ('pipeline p(b: bomb) { is_big = b.entry_name in ["Big Egg", "Jar"] }', True),
        ('table p(word: text): int { "Big Egg": 1, else: 0 }', True),
        ('extend unit { motto: text = "Big Egg" }', True),
        ('pipeline p(b: bomb) { is_big = b == "Big Egg" }', False),
        ('table p(b: bomb): int { "Big Egg": 1, else: 0 }', False),
    ],
)
def test_spelling_counts_in_text_and_not_in_a_name(tmp_path, rule, is_text):
    report = diff(tmp_path, {'"Big Egg"': '"big-egg"'}, files={**FILES, "more.rules": rule})
    assert bool(report["changes"]) == is_text


def test_what_a_mod_does_to_its_game_is_told(tmp_path):
    write_files(tmp_path / "game", FILES)
    files = {
        "pack.yaml": "{name: mod, version: 1, requires: [../../game]}",
        "mod.yaml": "patch: {bomb: {Egg: {power: 5, range: 15}}}",
        "mod.rules": "extend bomb { cost: int = 1 }\nrule Wind { in hit { wind = 1; add wind to aim } }",
    }
    edits = {
        "power: 5, range: 15}": "power: 6}, Pebble: {range: 5}",
        "int = 1": "int = 2",
        "wind = 1": "wind = 3",
    }
    assert lines(diff(tmp_path, edits, files=files)) == [
        ["added patch of bomb `Pebble`", "range: 5"],
        ["changed patch of bomb `Egg`", "power: from 5 to 6", 'range: removed (was "15")'],
        ["changed field `cost` of `bomb`", "default: from 1 to 2"],
        ["changed value `wind` of `hit`", "formula: from 1 to 3"],
    ]


def test_a_version_with_a_mistake_is_not_compared(tmp_path):
    old, new = two_versions(tmp_path, {"power: 2": "powr: 2"})
    assert petard("diff", old, new).exit_code == 1
    assert [one["code"] for one in petard_json("diff", old, new)["diagnostics"]] == ["unknown-key"]


def test_a_folder_of_packs_is_not_a_version(tmp_path):
    old, _ = two_versions(tmp_path, {})
    done = petard("diff", old, tmp_path)
    assert done.exit_code == 1 and "is not one pack" in " ".join(done.stdout.split())
