"""Each sort of break is shown with a mod that works on the older version, and fails on the newer."""

import pytest

from changes.toy_versions import FILES, diff, edited, two_versions
from helpers import petard, petard_json, write_files

PLAY = "pieces: {ann: {is: unit}}\nsteps: [{do: hit, by: ann, bomb: Pebble, dice: {force: 1}}]\n"
REPLACES = "rule R { in hit { replace stage strike { force = roll 1d4; extra = 3 } } }"
OWN_SPEED = "enum Gait { speed, slow }\nextend unit { pace: Gait = speed }"


def expecting(question, value):
    return f'pieces: {{ann: {{is: unit}}}}\nexpect: {{"{question}": {value}}}\n'


def case(code, edits, rules="", entries="", scenario=PLAY):
    mod = {"mod.rules": rules, "mod.yaml": entries, "examples/play.yaml": scenario}
    return pytest.param(f"break-{code}", edits, mod, id=f"{code}: {next(iter(edits.items()))}"[:70])


def works(mod, game):
    folder = write_files(
        game.parent / "mod", {"pack.yaml": "{name: zed, version: 1, requires: [toy]}", **mod}
    )
    return petard("test", folder).exit_code == 0


@pytest.mark.parametrize(
    ("code", "edits", "mod"),
    [
        case("removed", {"Big Egg": "Ostrich"}, entries="patch: {bomb: {Big Egg: {power: 3}}}"),
        case(
            "removed",
            {"range": "reach", "unit.luck]": "unit.luck, bomb.reach]"},
            entries="bomb: {Jar: {range: 5}}",
        ),
        case("removed", {"Gentle": "Soft"}, scenario=f"variants: [Gentle]\n{PLAY}"),
        case("removed", {" formerly Hefty": ""}, entries="bomb: {Jar: {tags: [Hefty]}}"),
        case(
            "removed",
            {"weight": "mass"},
            "extend unit { marks: list of tag }\naction b(u: unit) { give u Heavy(weight: 2) }",
        ),
        case("removed", {"  aim = 3\n": ""}, "rule R { in hit { add 1 to aim } }"),
        case(
            "removed",
            {"effort": "zeal", "unit.luck]": "unit.luck, hit.zeal]"},
            scenario=PLAY.replace("by: ann", "by: ann, effort: 1"),
        ),
        case("removed", {"stage strike": "stage blow"}, REPLACES),
        case("removed", {"constant toughness = 2": ""}, "constant c = toughness"),
        case("removed", {"table bruise": "table welt"}, scenario=expecting("bruise(4)", 1)),
        case("removed", {"(S), large": "(S)", ", size: large": ""}, entries="bomb: {Jar: {size: large}}"),
        case("removed", {"(S), large": "(S), huge (large)"}, "constant c = large"),
        case("removed", {" (S)": ""}, entries="bomb: {Jar: {size: S}}"),
        case("removed", {"enum Mood { calm }": ""}, "extend unit { mood: Mood = calm }"),
        case("retyped", {"aim = 3": "aim = true"}, "rule R { in hit { add 1 to aim } }"),
        case(
            "retyped",
            {"luck: int": "luck: number"},
            "pipeline p(u: unit) { dots = [n for n in 1 to u.luck] }",
        ),
        case("retyped", {"toughness = 2": "toughness = true"}, "constant c = toughness + 1"),
        case("retyped", {"action hit": "pipeline hit"}),
        case("retyped", {'"ft"': '"m"'}, entries="bomb: {Jar: {range: 5 ft}}"),
        case("retyped", {" takes turns": ""}, "pipeline p(u: unit) on start of turn { u.hp += 1 }"),
        case("narrowed", {"0 to 9": "0 to 5"}, entries="bomb: {Jar: {power: 8}}"),
        case("narrowed", {"range: int": "range: int from 0"}, entries="bomb: {Jar: {range: -1}}"),
        case(
            "narrowed",
            {"from 0 = 0": "from 0 to 2 = 0"},
            scenario=PLAY.replace("by: ann", "by: ann, effort: 3"),
        ),
        case("required", {'"ft"': '"ft" required'}, entries="bomb: {Jar: {power: 1}}"),
        case(
            "required", {"luck: int": "luck: int; side: int required", "unit.luck]": "unit.luck, unit.side]"}
        ),
        case("required", {"high: int = 5": "high: int"}, scenario=expecting("spread(1)", 2)),
        case("required", {"= 0) {": "= 0, zeal: int) {", "unit.luck]": "unit.luck, hit.zeal]"}),
        case(
            "reordered",
            {"low: int, high: int = 5": "high: int = 5, low: int"},
            scenario=expecting("spread(1, 5)", 2),
        ),
        case(
            "reordered",
            {"low: int, ": "low: int, by: int = 0, ", "unit.luck]": "unit.luck, spread.by]"},
            scenario=expecting("spread(1, 9)", 4),
        ),
        case(
            "reordered", {"small (S), large": "large, small (S)"}, scenario=expecting("small < large", "true")
        ),
        case(
            "reordered",
            {"swing = 2\n  aim = 3": "aim = 3\n  swing = 2"},
            "rule R { in hit { add swing to aim } }",
        ),
        case("result", {"unit.luck]": "unit.luck, spread.half]"}, scenario=expecting("spread(1, 5)", 2)),
        case("result", {"gap / 2 }": 'gap / 2; say "Done" }'}, "pipeline p(n: int) { m = spread(n) }"),
        case("result", {"= 5) {": "= 5) when low > 0 {"}, "pipeline p(n: int) { m = spread(n) }"),
        case("result", {"high - low": "high - low + roll 1d2"}, "constant c = spread(1)"),
        case(
            "stage",
            {"    extra = effort\n  }": "  }\n  extra = effort"},
            REPLACES,
            scenario=PLAY + "expect: {ann.hp: 16}",
        ),
        case("stage", {"  }\n  margin = 0": "    margin = 0\n  }"}, REPLACES),
        case(
            "name-taken", {"aim = 3": "aim = 3; wind = 0"}, "rule R { in hit { wind = 1; add wind to harm } }"
        ),
        case(
            "name-taken",
            {"= 0) {": "= 0, wind: int = 0) {"},
            "rule R { in hit { wind = 1; add wind to harm } }",
        ),
        case(
            "name-taken",
            {"variant Gentle": "rule W { in hit { wind = 0 } }\nvariant Gentle"},
            "rule R { in hit { wind = 1; add wind to harm } }",
        ),
        case(
            "merged",
            {"  Big Egg: {is: Egg, size: large}\n": "", "Egg: {power": "Egg: {formerly: [Big Egg], power"},
            entries="patch: {bomb: {Egg: {power: 3}, Big Egg: {power: 4}}}",
        ),
        case("dice", {"roll 1d4": "roll 1d3"}, scenario=PLAY.replace("force: 1", "force: 4")),
        case("dice", {"roll 1d4": "roll 2d4"}, scenario=PLAY.replace("force: 1", "force: {total: 1}")),
        case(
            "dice",
            {"force = roll 1d4": "die = roll 1d4; force = die", "unit.luck]": "unit.luck, hit.die]"},
            "rule R { in hit { reroll force on 1 } }",
            scenario="pieces: {ann: {is: unit}}\nsteps:\n"
            + "- {do: hit, by: ann, bomb: Pebble, dice: {force: [1, 4]}}\n" * 4
            + "expect: {ann.hp: 4}\nseed: 1",
        ),
        case("name-taken", {"luck: int": "luck: int; speed: int"}, OWN_SPEED),
        case("name-taken", {"yields: [unit.luck]": ""}, OWN_SPEED.replace("speed", "luck")),
    ],
)
def test_a_break_is_found_and_is_real(tmp_path, code, edits, mod):
    assert {one["code"] for one in diff(tmp_path, edits)["breaks"]} == {code}
    assert (works(mod, tmp_path / "old/toy"), works(mod, tmp_path / "new/toy")) == (True, False)


CAMP = {
    "pack.yaml": "name: toy\nversion: 1\nyields: [unit.hp]\n",
    "camp.rules": """
whole numbers are rounded down
category perk
category mark
piece unit { hp: int = 20; perks: list of perk; marks: list of mark }
piece crate { bulk: int required; spill: dice }
action hit(who: unit) {
  stage sum { raw = 4; harm = raw + 1 }
  stage apply { who.hp -= harm; say "Ow" }
  who.hp -= 1
}
action kick(who: unit, box: crate) { splash = roll box.spill; who.hp -= splash }
action call(who: unit) { stage come { place unit as friend { hp: 1 } } }
""",
    "crates.yaml": "crate:\n  Keg: {bulk: 2, spill: 2d6}\nunit:\n  Guard: {hp: 9}\n",
}
HIT = "pieces: {ann: {is: unit}}\nsteps: [{do: hit, by: ann}]\n"
KICK = "pieces: {ann: {is: unit}, keg: {is: Keg}}\nsteps: [{do: kick, by: ann, box: keg, dice: {splash: [6, 6]}}]\n"
SOFT = "perk Soft { in hit { subtract 1 from harm } }"
GENTLE = "rule R { in hit { replace stage apply { who.hp -= 2 } } }"
SHORT_SUM = "rule R { in hit { replace stage sum { harm = 2 } } }"
HALF = "rule R { in hit { multiply harm by 50% } }"


@pytest.mark.parametrize(
    ("code", "edits", "mod"),
    [
        case("narrowed", {"whole numbers are rounded down": ""}, HALF, scenario=HIT),
        case("required", {"bulk: 2, ": ""}, scenario=KICK),
        case("removed", {"as friend": "as pal"}, "rule R { on call { friend.hp += 1 } }", scenario=HIT),
        case(
            "retyped",
            {"unit as friend { hp: 1 }": "Keg as friend"},
            "rule R { on call { friend.hp += 1 } }",
            scenario=HIT,
        ),
        case(
            "stage",
            {'who.hp -= harm; say "Ow" }': 'say "Ow" }\n  who.hp -= harm'},
            GENTLE,
            scenario=HIT + "expect: {ann.hp: 17}",
        ),
        case("stage", {"}\n  who.hp -= 1": "; who.hp -= 1 }"}, GENTLE, scenario=HIT + "expect: {ann.hp: 17}"),
        case("stage", {"who.hp -= 1": "who.hp -= raw"}, SHORT_SUM, scenario=HIT),
        case(
            "stage",
            {"category mark": "category mark\nvariant V { in hit { add raw to harm } }"},
            SHORT_SUM,
            scenario=HIT,
        ),
        case(
            "stage",
            {"{ hp: 1 } }": "{ hp: 1 } }; friend.hp += 1"},
            "rule R { in call { replace stage come { who.hp += 1 } } }",
            scenario=HIT,
        ),
        case(
            "ambiguous",
            {"spill: dice": "spill: dice; perks: list of perk", "unit.hp]": "unit.hp, crate.perks]"},
            "perk Soft { in kick { subtract 1 from splash } }",
            scenario=KICK,
        ),
        case(
            "ambiguous",
            {"category mark": "category mark\npiece pet { marks: list of mark }"},
            "mark Wary { on hit { holder.hp += 1 } }",
            scenario=HIT,
        ),
        case("ambiguous", {"  Guard:": "  Keg: {hp: 1}\n  Guard:"}, scenario=KICK),
        case("ambiguous", {"category mark": "category mark\npiece keg { hp: int }"}, scenario=KICK),
        case("dice", {"2d6": "3d4"}, scenario=KICK),
    ],
)
def test_a_break_among_pieces_and_stages_is_found_and_is_real(tmp_path, code, edits, mod):
    assert {one["code"] for one in diff(tmp_path, edits, files=CAMP)["breaks"]} == {code}
    assert (works(mod, tmp_path / "old/toy"), works(mod, tmp_path / "new/toy")) == (True, False)


@pytest.mark.parametrize(
    "edits",
    [
        {"hit(who: unit)": "hit(who: unit, helper: unit?)", "unit.hp]": "unit.hp, hit.helper]"},
        {"raw + 1 }": "raw + 1; echo = raw }", "hp -= 1": "hp -= echo", "unit.hp]": "unit.hp, hit.echo]"},
        {'; say "Ow" }': ' }\n  say "Ow"'},
        {"  who.hp -= 1": "  stage bleed { who.hp -= 1 }"},
        {"2d6": "2d8+1"},
        {"2d6": "3d6"},
        {"2d6": "1d6"},
    ],
    ids=str,
)
def test_a_safe_change_among_pieces_and_stages_is_no_break(tmp_path, edits):
    report = diff(tmp_path, edits, files=CAMP)
    assert report["changes"] and report["breaks"] == []
    assert works({"mod.rules": f"{SOFT}\n{SHORT_SUM}", "examples/play.yaml": KICK}, tmp_path / "new/toy")


@pytest.mark.parametrize(("role", "hp"), [("", (15, 14)), (" as helper", (14, 15))])
def test_a_parameter_that_yields_is_a_role_only_by_name(tmp_path, role, hp):
    """A hit takes 6, or 5 if Soft applies. Only Ann is Soft."""
    edits = {"hit(who: unit)": "hit(who: unit, helper: unit?)", "unit.hp]": "unit.hp, hit.helper]"}
    _, new = two_versions(tmp_path, edits, CAMP)
    play = (
        "pieces: {ann: {is: unit, perks: [Soft]}, bo: {is: unit}}\n"
        "steps: [{do: hit, by: ann, helper: bo}, {do: hit, by: bo, helper: ann}]\n"
        f"expect: {{ann.hp: {hp[0]}, bo.hp: {hp[1]}}}"
    )
    assert works({"mod.rules": SOFT.replace("in hit", f"in hit{role}"), "examples/play.yaml": play}, new)


def test_a_value_keeps_its_own_rounding(tmp_path):
    files = edited(CAMP, {"whole numbers are rounded down": "", "raw + 1": "raw + 1, rounded up"})
    assert [one["code"] for one in diff(tmp_path, {", rounded up": ""}, files=files)["breaks"]] == [
        "break-narrowed"
    ]
    mod = {"mod.rules": HALF, "examples/play.yaml": HIT}
    assert (works(mod, tmp_path / "old/toy"), works(mod, tmp_path / "new/toy")) == (True, False)


@pytest.mark.parametrize(
    ("dice", "fate"),
    [
        ("3d6", "the further dice are rolled anew, and a saved total of 2 is rejected"),
        ("1d6", "saved faces are left over, and a saved total of 12 is rejected"),
        ("2d4", "a saved face of 6 is rejected"),
        ("2d8+1", None),
    ],
)
def test_the_changelog_says_what_becomes_of_an_entrys_saved_dice(tmp_path, dice, fate):
    (change,) = diff(tmp_path, {"2d6": dice}, files=CAMP)["changes"]
    assert {one["about"]: one["new"] for one in change["details"]}.get("spill in saved play") == fate


@pytest.mark.parametrize(
    ("formula", "is_stale"),
    [
        ('b.entry_name == "Pebble"', True),
        ('b.name not in ["Egg", "Pebble"]', True),
        ('match b.entry_name { "Pebble": true, else: false }', True),
        ('b == "Pebble"', False),
        ('b.entry_name == "Egg"', False),
    ],
)
def test_a_comparison_with_an_old_name_is_pointed_at(tmp_path, formula, is_stale):
    files = {**FILES, "more.rules": f"pipeline p(b: bomb) {{\n  is_it = {formula}\n}}"}
    breaks = diff(tmp_path, {"Pebble: {": "Flint: {formerly: [Pebble], "}, files=files)["breaks"]
    found = [(one["code"], one["file"].endswith("new/toy/more.rules"), one["line"]) for one in breaks]
    assert found == [("break-old-name", True, 2)] * is_stale


WIDE_MOD = {
    "mod.rules": f"{OWN_SPEED}\n{REPLACES}\n"
    "rule W { in hit { wind = 1; add wind + swing to aim; add 1 to effort } }",
    "mod.yaml": "bomb: {Jar: {is: Egg, power: 9, size: S, tags: [Heavy, Hefty]}}",
    "examples/play.yaml": PLAY + "expect: {ann.hp: 16, ann.pace: speed, 'spread(1)': 2}",
}


@pytest.mark.parametrize(
    "edits",
    [
        {"aim = 3": "aim = 3; wind = 0", "unit.luck]": "unit.luck, hit.wind]"},
        {"= 0) {": "= 0, wind: int = 0) {", "unit.luck]": "unit.luck, hit.wind]"},
        {"hp: int": "speed: int; hp: int", "unit.luck]": "unit.luck, unit.speed]"},
        {"gap / 2 }": "gap / 2; third = gap / 3 }", "unit.luck]": "unit.luck, spread.third]"},
        {"category tag": "category tag\ncategory perk\nconstant speed = 1"},
        {"0 to 9": "-1 to 12"},
        {"(S), large": "(S), medium, large"},
        {"roll 1d4": "roll 1d6"},
        {"weight: int = 1": "weight: int = 1, bulk: int = 0"},
        {"swing = 2\n  aim = 3": "stage aiming { swing = 2; aim = 3 }"},
        {"  Egg: {": "  Ovum: {formerly: [Egg], ", "is: Egg": "is: Ovum"},
        {"Heavy(weight: int = 1) formerly Hefty": "Massive(weight: int = 1) formerly Heavy, Hefty"},
    ],
    ids=str,
)
def test_a_safe_change_is_no_break(tmp_path, edits):
    report = diff(tmp_path, edits)
    assert report["changes"] and report["breaks"] == []
    assert works(WIDE_MOD, tmp_path / "new/toy")


def test_a_value_that_only_repeats_a_parameter_may_go(tmp_path):
    files = edited(FILES, {"swing = 2": "effort = effort; swing = 2"})
    assert diff(tmp_path, {"effort = effort; ": ""}, files=files)["breaks"] == []
    assert works(WIDE_MOD, tmp_path / "new/toy")


def test_a_pack_keeps_its_name_and_what_it_requires(tmp_path):
    files = {"pack.yaml": "{name: toy, version: 1, requires: [dicepool]}"}
    breaks = diff(tmp_path, {"toy": "plaything", "[dicepool]": "[]"}, files=files)["breaks"]
    assert [one["code"] for one in breaks] == ["break-removed"] * 2
    assert "was called `toy`" in breaks[0]["message"] and "`dicepool`" in breaks[1]["message"]


@pytest.mark.parametrize(
    ("edits", "cure"),
    [
        ({"Big Egg": "Ostrich"}, "If it is now `Ostrich`, give that `formerly: [Big Egg]`."),
        ({"Pebble: {power: 0": "Flint: {power: 1"}, "If it is now `Flint`, give that `formerly: [Pebble]`."),
        ({"Gentle": '"Kid Gloves"'}, "If it is now `Kid Gloves`, give that `formerly Gentle`."),
        (
            {"Big Egg: {is: Egg, size: large}": "Jar: {power: 7}"},
            "If it has a new name, give it `formerly: [Big Egg]`.",
        ),
    ],
)
def test_a_removal_beside_a_like_addition_suggests_formerly(tmp_path, edits, cure):
    (found,) = diff(tmp_path, edits)["breaks"]
    assert found["hint"].startswith(cure)


def test_a_removal_is_placed_in_the_older_version_and_only_strict_fails_on_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    two_versions(tmp_path, {"Big Egg": "Ostrich"})
    (found,) = petard_json("diff", "old/toy", "new/toy")["breaks"]
    assert (found["file"], found["line"], found["column"]) == ("old/toy/bombs.yaml", 3, 3)
    assert petard("diff", "old/toy", "new/toy").exit_code == 0
    assert petard("diff", "old/toy", "new/toy", "--strict").exit_code == 1
    assert petard("diff", "old/toy", "old/toy", "--strict").exit_code == 0
