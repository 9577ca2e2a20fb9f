"""`formerly`: a game has renamed everything, and what was written for its first version still works."""

import pytest

import petard as api
from helpers import petard, petard_json, write_files

RULES = """
category tag
enum Element { fire, frost }
kind bomb {
  power: int = 1
  tags: list of tag
}
piece imp {
  at: tile?
  hp: int = 20
  belt: list of bomb
  favourite: bomb?
  fear: map of bomb to int
  tags: list of tag
}
piece crate { at: tile?, along: line?, hp: int = 5, tags: list of tag }

action blast(bomb: bomb, target: imp) {
  harm = bomb.power
  target.hp -= harm
}
action kick(who: imp, box: crate) {
  force = roll 1d6
  box.hp -= force
}
action smash(who: imp, target: crate) {
  might = roll 1d100
  target.hp -= might
}
action drop(who: imp, box: crate entry) { place box }

tag Clinging(n: int = 1) formerly Sticky, "Glue Bomb" { in blast as bomb { add n to harm } }
tag Flat formerly Level { in blast as bomb { set harm to 9 } }
variant Fierce(n: int = 1) formerly Harsh { in blast { add 10 * n to harm } }
"""
ENTRIES = """
bomb:
  Pitch Bomb: {formerly: [Tar Bomb, Tar], power: 3}
crate:
  Chest: {formerly: Box, hp: 7}
"""
OPENING = "packs: [game]\npieces:\n  ted: {is: imp}\n"
THROW = OPENING + "inputs: {it: Pitch Bomb}\nsteps: [{do: blast, by: $it, target: ted}]\nask: ted.hp\n"


@pytest.fixture
def home(tmp_path, monkeypatch):
    files = {
        "game/pack.yaml": "name: game\nversion: 2.0.0\n",
        "game/game.rules": RULES,
        "game/entries.yaml": ENTRIES,
        "mod/pack.yaml": "name: mod\nversion: 1.0.0\nrequires: [game]\n",
        "throw.yaml": THROW,
    }
    monkeypatch.chdir(write_files(tmp_path, files))
    return tmp_path


def said(home, files, pack="mod"):
    write_files(home / pack, files)
    return [(one.code, one.message) for one in api.check(pack) if one.code != "idle-trait"]


def renamed(old, new):
    return "former-name", f"`{old}` is now called `{new}`."


TAR, STICKY, BOX = renamed("Tar Bomb", "Pitch Bomb"), renamed("Sticky", "Clinging"), renamed("Box", "Chest")


def field(name, entry):
    (sheet,) = petard_json("show", "mod", entry)["found"]
    return next(one["text"] for one in sheet["fields"] if one["name"] == name)


@pytest.mark.parametrize(
    ("written", "warning", "name", "entry", "value"),
    [
        ("patch: {bomb: {Tar Bomb: {power: 8}}}", TAR, "power", "Pitch Bomb", "8"),
        ("patch: {bomb: {game.tar-bomb: {power: 8}}}", TAR, "power", "Pitch Bomb", "8"),
        ("bomb: {Jar: {is: Tar Bomb}}", TAR, "power", "Jar", "3"),
        ("bomb: {Jar: {tags: [Sticky 2]}}", STICKY, "tags", "Jar", "Clinging 2"),
        ("bomb: {Jar: {tags: {Sticky: [2]}}}", STICKY, "tags", "Jar", "Clinging 2"),
        (
            "bomb: {Jar: {tags: tag Glue Bomb(2)}}",
            renamed("Glue Bomb", "Clinging"),
            "tags",
            "Jar",
            "Clinging 2",
        ),
        ("imp: {Nip: {favourite: Tar Bomb}}", TAR, "favourite", "Nip", "Pitch Bomb"),
        ("imp: {Nip: {favourite: {is: Tar Bomb}}}", TAR, "favourite", "Nip", "Pitch Bomb"),
        ("imp: {Nip: {belt: {Tar Bomb: 1}}}", TAR, "belt", "Nip", "Pitch Bomb"),
    ],
)
def test_a_mods_entries_reach_what_was_renamed(home, written, warning, name, entry, value):
    assert said(home, {"a.yaml": written}) == [warning]
    assert field(name, entry) == value


@pytest.mark.parametrize(
    ("rule", "warning", "hp"),
    [
        ('rule R { in blast { add 5 to harm when bomb == "Tar Bomb" } }', TAR, 12),
        ("rule R { in blast { add Tar_Bomb.power to harm } }", TAR, 14),
        ("rule R { in blast { add game.Tar_Bomb.power to harm } }", TAR, 14),
        ("rule R { in blast { add 1 + target.fear.Tar_Bomb to harm } }", TAR, 16),
        ("rule R { in blast { add 5 to harm when not bomb has Sticky } }", STICKY, 12),
        ("rule R { in blast { set harm to 2 overrides Level } }", renamed("Level", "Flat"), 18),
        ("variant V { disable tag Sticky }", STICKY, 17),
    ],
)
def test_a_mods_rules_do(home, rule, warning, hp):
    assert said(home, {"a.rules": rule}) == [warning]
    assert api.load_scenario("throw.yaml", packs=["mod"]).play()[-1].value("ted.hp") == hp


def test_a_manifests_maps_do(home):
    manifest = "name: mod\nversion: 1.0.0\nrequires: [game]\nmaps: {walls: Box}"
    assert said(home, {"pack.yaml": manifest}) == [BOX]


MAP = "board: {map: '.B', legend: {B: Chest}}\n"
ON_MAP, PLACED = renamed("Box x1y0", "Chest x1y0"), renamed("Box#1", "Chest#1")
DROP = "steps:\n  - {do: drop, by: ted, box: Chest}\n"


@pytest.mark.parametrize(
    ("rest", "warnings"),
    [
        ("  b: {is: Box}\nexpect: {b.hp: 7}", [BOX]),
        ("  b: {is: crate Box}\nexpect: {b.hp: 7}", [BOX]),
        ("board: {map: '.B', legend: {B: Box}}\nexpect: {Chest_x1y0.hp: 7}", [BOX]),
        ("steps: [{do: blast, by: Tar Bomb, target: ted}]\nexpect: {ted.hp: 17}", [TAR]),
        ("steps: [{do: give, piece: ted, trait: Sticky}]\nexpect: {ted has Clinging: true}", [STICKY]),
        (
            MAP + "steps: [{do: kick, by: ted, box: Box x1y0, dice: {force: 4}}]\nexpect: {Box_x1y0.hp: 3}",
            [ON_MAP, renamed("Box_x1y0", "Chest x1y0")],
        ),
        (MAP + "steps: [{do: set, values: {Box x1y0.hp: 2}}]\nexpect: {Chest_x1y0.hp: 2}", [ON_MAP]),
        (MAP + "steps: [{do: remove, piece: Box x1y0}]\nexpect: {count(every crate): 0}", [ON_MAP]),
        (
            DROP
            + "  - {do: kick, by: ted, box: 'Box#1', dice: {force: 4}}\nexpect: {first(every crate).hp: 3}",
            [PLACED],
        ),
        (
            DROP + "  - {do: smash, by: ted, target: 'Chest#1', dice: {'Box#1.might': 6}}\n"
            "expect: {first(every crate).hp: 1}",
            [PLACED],
        ),
        (DROP + "  - {do: remove, piece: 'Box#1'}\nexpect: {count(every crate): 0}", [PLACED]),
    ],
)
def test_a_saved_scenario_still_plays(home, rest, warnings):
    write_files(home, {"saved.yaml": OPENING + rest})
    assert [(one.code, one.message) for one in api.load_scenario("saved.yaml").warnings] == warnings
    result = petard("test", "saved.yaml")
    assert result.exit_code == 0, result.output


def test_flags_take_former_names(home):
    result = petard("odds", "throw.yaml", "--set", "it=Tar Bomb", "--variant", "Harsh")
    assert result.exit_code == 0
    assert TAR[1] in result.stderr
    assert "`Harsh` is now called `Fierce`." in result.stderr
    scenario = api.load_scenario("throw.yaml", settings={"it": "Tar"}, variants=["Harsh"])
    assert scenario.play()[-1].value("ted.hp") == 20 - 3 - 10
    assert "`Harsh` is now called `Fierce`." in petard("odds", "throw.yaml", "--vary", "Harsh=0,1").stderr


def test_the_api_takes_them_and_warns(home):
    opened = api.load("game").start({"ted": {"is": "imp"}, "b": {"is": "Box"}})
    after = opened.step("blast", by="Tar Bomb", target="ted")
    assert after.value("ted.hp") == 17
    assert [one.message for one in (*opened.warnings, *after.warnings)] == [BOX[1], TAR[1]]


def test_show_finds_them_and_lists_them(home):
    result = petard("show", "game", "tar bomb")
    assert "Formerly Tar Bomb and Tar." in result.stdout
    assert TAR[1] in result.stderr
    assert petard("show", "game", "Pitch Bomb").stderr == ""
    (sheet,) = petard_json("show", "game", "tag Sticky")["found"]
    assert (sheet["name"], sheet["formerly"]) == ("Clinging", ["Sticky", "Glue Bomb"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "bomb:\n  Jar:\n    Formerly:\n      - Pot\n      - 1911\n      -\n"),
        ("a.yaml", "bomb: {Jar: {formerly: 'Pot, 1911, pot, jar'}}"),
        ("a.json", '{"bomb": [{"name": "Jar", "formerly": ["Pot", 1911]}]}'),
        ("bomb.csv", 'Name,Formerly,Power\r\nJar,"Pot, 1911",2\r\nCan,-,2\r\nTub,n/a,2\r\nKeg,,2\r\n'),
        ("bomb.csv", "\ufeffname;FORMERLY\nJar;[Pot, 1911]\n"),
    ],
)
def test_they_are_read_alike_from_any_file(home, name, text):
    assert [one for one in said(home, {name: text}) if one[0] != "doubtful-value"] == []
    assert petard_json("show", "mod", "Jar")["found"][0]["formerly"] == ["Pot", "1911"]


def test_an_heir_does_not_share_them(home):
    assert said(home, {"a.yaml": "bomb: {Jar: {is: Pitch Bomb, power: 5}, Can: {is: Tar Bomb}}"}) == [TAR]
    assert field("power", "Can") == "3"
    assert petard_json("show", "mod", "Jar")["found"][0]["formerly"] == []


def test_a_present_name_beats_a_former_one_even_of_a_nearer_pack(home):
    written = (
        "bomb: {Jar: {formerly: Pitch Bomb, power: 5}, Tar: {power: 6}, A: {is: Pitch Bomb}, B: {is: Tar}}"
    )
    assert [code for code, _ in said(home, {"a.yaml": written})] == ["doubtful-value"]
    assert (field("power", "A"), field("power", "B")) == ("3", "6")


def test_it_does_in_rules_whatever_sort_of_thing_has_it(home):
    files = {
        "a.yaml": "bomb: {Jar: {formerly: [Frost, Bonus]}}",
        "a.rules": "constant bonus = 2\nrule R { in blast { x = frost; add bonus to harm when x > fire } }",
    }
    assert said(home, files) == []


def test_the_advice_names_the_pack_if_the_new_name_means_something_else(home):
    found = said(home, {"a.yaml": "bomb: {Pitch Bomb: {power: 1}, Jar: {is: Tar Bomb}}"})
    assert renamed("Tar Bomb", "game.Pitch Bomb") in found


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("a.yaml", "bomb: {Jar: {formerly: Pot}, Can: {formerly: [pot]}}", "duplicate"),
        ("a.rules", "tag A formerly Old { }\ntag B formerly Old { }", "duplicate"),
        ("a.rules", 'tag A formerly "" { }', "bad-value"),
        ("a.yaml", "bomb: {Jar: {formerly: {Pot: 1}}}", "bad-value"),
        ("a.yaml", "bomb: {Jar: {formerly: [[Pot]]}}", "bad-value"),
        ("a.yaml", "patch: {bomb: {Pitch Bomb: {formerly: Pot}}}", "unknown-key"),
        ("a.yaml", "imp: {Nip: {favourite: {power: 1, formerly: Pot}}}", "unknown-key"),
    ],
)
def test_a_mistake_in_them_is_one_error(home, name, text, code):
    assert [found for found, _ in said(home, {name: text})] == [code]


def test_two_kinds_or_categories_may_each_claim_one(home):
    files = {
        "a.yaml": "bomb: {Jar: {formerly: Pot}}\ncrate: {Urn: {formerly: Pot}}",
        "a.rules": "tag A formerly Old { }\nvariant B formerly Old { }",
    }
    assert said(home, files) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "bomb: {Jar: {formerly: 4}, Can: {is: Jar}}"),
        ("bomb.csv", "name,is,formerly\nJar,,4\nCan,Jar,"),
    ],
)
def test_a_kinds_own_field_of_that_name_keeps_its_meaning(home, name, text):
    assert said(home, {"a.rules": "extend bomb { formerly: int }", name: text}) == []
    assert field("formerly", "Can") == "4"
    # The game cannot see that field, so its own key is still a list of names.
    assert petard_json("show", "mod", "Tar Bomb")["found"][0]["name"] == "Pitch Bomb"


def test_the_word_is_not_reserved(home):
    rules = """
        category formerly
        formerly formerly formerly once { }
        formerly Other { }
        rule R { in blast { formerly = 2; add formerly to harm } }
        """
    assert said(home, {"a.rules": rules, "a.yaml": "bomb: {Formerly: {power: 2}}"}) == []
