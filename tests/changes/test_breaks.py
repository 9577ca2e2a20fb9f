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
        case("removed", {"large": "huge"}, entries="bomb: {Jar: {size: large}}"),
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
        case("name-taken", {"luck: int": "luck: int; speed: int"}, OWN_SPEED),
        case("name-taken", {"yields: [unit.luck]": ""}, OWN_SPEED.replace("speed", "luck")),
    ],
)
def test_a_break_is_found_and_is_real(tmp_path, code, edits, mod):
    assert {one["code"] for one in diff(tmp_path, edits)["breaks"]} == {code}
    assert (works(mod, tmp_path / "old/toy"), works(mod, tmp_path / "new/toy")) == (True, False)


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
        {"(S), large": "(S), medium, large"},
        {"category tag": "category tag\ncategory perk\nconstant speed = 1"},
        {"0 to 9": "-1 to 12"},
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
