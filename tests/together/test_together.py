"""`petard check --together`, and the cures of clashes."""

import re

import pytest

from helpers import petard, petard_json, write_files
from petard import limits
from petard.loading.shelf import Shelf
from petard.packs.loader import shipped_pack
from petard.project.together.checking import check_together
from petard.service.handlers import Service
from petard.service.routes import answer
from petard.service.workspace import Workspace

GAME = """
enum Size { small, medium, large }
category tag
tag Wet { in hit as target { add 0 to harm } }
kind bomb { power: int; tags: list of tag }
piece unit { hp: int = 10; mark: int; size: Size = medium; worn: map of Size to int; tags: list of tag }
constant reach = 1
pipeline lucky() { result = roll d2 == 1 }
action hit(attacker: unit, target: unit, distance: int = 0) {
  direct = distance == 0
  harm = 3 + reach
  stage apply { target.hp -= harm }
  stage note { attacker.size = large when distance > 5 }
}
"""


def pack(name, requires, rules="", data=""):
    files = {
        "pack.yaml": f"name: {name}\nversion: '1'\nrequires: [{requires}]\n",
        "a.rules": rules,
        "a.yaml": data,
    }
    return {f"{name}/{file}": text for file, text in files.items() if text}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, pack("game", "", GAME, "bomb: {Egg: {power: 1}}")))
    return tmp_path


def together(*packs):
    return petard_json("check", *packs, "--together")["diagnostics"]


def between(home, ann, bob):
    write_files(home, pack("ann", "game", ann) | pack("bob", "game", bob))
    return together("ann", "bob")


def variants(home, ann, bob):
    return between(home, f"variant A {{ in hit {{ {ann} }} }}", f"variant B {{ in hit {{ {bob} }} }}")


def line_of(found):
    return re.search(r": `([^`]*)`$", found["hint"])[1]


def play(home, packs, on="", tags="", distance=0, expect="{}", rules=""):
    """The diagnostics of one hit."""
    pieces = f"{{x: {{is: unit}}, y: {{is: unit, tags: [{tags}]}}}}"
    step = f"{{do: hit, by: x, target: y, distance: {distance}}}"
    text = f"packs: [{packs}]\nvariants: [{on}]\npieces: {pieces}\nsteps: [{step}]\nexpect: {expect}\n"
    write_files(home, {"play.yaml": text + (f"rules: |\n  {rules}\n" if rules else "")})
    return petard_json("run", "play.yaml").get("diagnostics", [])


EXCLUSIVE = [
    ("distance == 0", "distance > 0"),
    ("distance < 1", "0 < distance"),
    ("direct", "distance >= 1"),
    ("target has Wet", "not target has Wet"),
    ("target.size == small", "target.size in [medium, large]"),
    ("distance >= 1 and distance <= 3", "distance > 3 or distance == 0"),
    ("distance <= reach", "distance > reach"),
    ("any(u.hp == 0 for u in every unit)", "not any(v.hp == 0 for v in every unit)"),
]


@pytest.mark.parametrize(("first", "second"), EXCLUSIVE)
def test_conditions_that_exclude_each_other_are_quiet(home, first, second):
    assert variants(home, f"set harm to 1 when {first}", f"set harm to 2 when {second}") == []


QUIET = [
    ("set harm to 1", "set harm to 1"),
    ("set harm to distance + 1", "set harm to distance + 1"),
    ("set harm to distance when distance == 0", "set harm to 0"),
    ("set harm to 1", "replace harm with 2"),
    ("add 1 to harm", "set harm to 2"),
    ("if direct { set harm to 1 } else { set harm to 2 }", "set harm to 2 when distance > 0"),
    ("near = distance < 2; set harm to 1 when near", "set harm to 2 when distance == 2"),
    (
        "replace stage apply when direct { target.mark = 1 }",
        "replace stage apply when not direct { target.mark = 2 }",
    ),
    ("target.mark = 1", "target.mark = 1"),
    ("target.mark = 1", "target.mark += 2"),
    ("target.worn.small = 1", "target.worn.large = 2"),
    ('if direct { say "Hit." } else { target.mark = 1 }', "target.mark = 2 when distance == 0"),
    ("attacker.mark = 1 when attacker != target", "target.mark = 2"),
    ("place unit as twin; twin.mark = 1", "target.mark = 2"),
    ("replace stage note { attacker.size = small }", "add 1 to harm"),
]


@pytest.mark.parametrize(("ann", "bob"), QUIET)
def test_lines_that_cannot_differ_are_quiet(home, ann, bob):
    assert variants(home, ann, bob) == []


LOUD = [
    ("set harm to 1 when distance <= 1", "set harm to 2 when distance >= 1"),
    ("set harm to 1 when target has Wet", "set harm to 2 when not attacker has Wet"),
    ("set harm to 1 when roll d6 > 3", "set harm to 2 when roll d6 <= 3"),
    ("set harm to 1 when lucky()", "set harm to 2 when not lucky()"),
    ("replace harm with roll d6", "replace harm with roll d6"),
    ("set direct to true; set harm to 1 when direct", "set harm to 2 when distance > 0"),
    ("set distance to 1", "set distance to 2"),
    ("replace stage apply { target.hp = 0 }", "replace stage apply { target.hp = 0 }"),
    ("attacker.mark = 1", "target.mark = 2"),
    ("for u in every unit { u.mark = 1 }", "replace stage apply { target.mark = 2 }"),
    ("target.worn[target.size] = 1", "target.worn.large = 2"),
]


@pytest.mark.parametrize(("ann", "bob"), LOUD)
def test_a_possible_clash_names_both_with_both_places(home, ann, bob):
    (found,) = variants(home, ann, bob)
    assert (found["severity"], found["code"]) == ("warning", "clash")
    assert "`A` of `ann`" in found["message"]
    assert "`B` of `bob`" in found["message"]
    assert {found["file"][:3], found["related"][0]["file"][:3]} == {"ann", "bob"}


@pytest.mark.parametrize(
    ("bob", "count"),
    [
        ("variant B { in hit { set harm to 2 } }", 1),
        ("variant B { in hit { set harm to 2 overrides A } }", 0),
        ("variant B { disable variant A; in hit { set harm to 2 } }", 0),
        ("variant B { in hit { set harm to 2 } }; variant C { in hit { set harm to 3 overrides A, B } }", 0),
        (
            "variant B { in hit { set harm to 2 } }; rule C { in hit { set harm to 3 when direct overrides A, B } }",
            1,
        ),
        ("variant B { in hit { set harm to 2 } }; rule C { in hit { set harm to 3 overrides A, B } }", 0),
        (
            "variant B { in hit { set harm to 2 } }; rule C { in hit { set harm to 3 overrides A, B } }\n"
            "variant D { disable rule C }",
            1,
        ),
    ],
)
def test_overrides_and_disable_settle_it_only_where_they_apply(home, bob, count):
    write_files(home, pack("ann", "game", "variant A { in hit { set harm to 1 } }") | pack("bob", "ann", bob))
    assert [one["code"] for one in together("ann", "bob")] == ["clash"] * count


def test_two_that_override_each_other_clash(home):
    lines = "variant A { in hit { set harm to 1 overrides B } }\nvariant B { in hit { set harm to 1 overrides A } }"
    write_files(home, pack("ann", "game", lines))
    (found,) = together("ann")
    assert "override each other" in found["message"]


# Ann's rules and Bob's; the variants that are on, and the target's tags; its hp once the cure has sided with one.
CURES = [
    ("variant A { in hit { set harm to 1 } }", 'variant "B b" { in hit { set harm to 2 } }', "A, B b", "", 8),
    (
        "variant A { in hit { set harm to 1 } }",
        "variant A { in hit { set harm to 2 } }",
        "ann.A, bob.A",
        "",
        8,
    ),
    (
        "rule A { in hit { replace harm with 1 } }",
        "rule B { in hit { replace harm with base + 1 } }",
        "",
        "",
        5,
    ),
    ("variant A { set reach to 2 }", "variant B { set reach to 4 }", "A, B", "", 3),
    (
        "tag A { in hit as target { if distance > 2 or target has Wet { add 1 to harm } else { set harm to 1 } } }",
        "tag B { in hit as attacker, target { set harm to 2 when (direct or distance == 1) and target.hp > 0 } }",
        "",
        "A, B",
        8,
    ),
    (
        "tag A { in hit as target { set harm to if direct then 1 else 2 } }",
        "tag B(n: int) { in hit as target { set harm to n when holder.hp > n } }",
        "",
        "A, B 5",
        9,
    ),
    (
        "variant A(n: int = 1) { in hit { set harm to n } }",
        "variant B(n: int = 2) { in hit { set harm to n } }",
        "A, B",
        "",
        6,
    ),
    (
        "variant A { in hit { replace stage apply { target.hp = 1 } } }",
        "variant B { in hit { replace stage apply when direct {\n  # Twice.\n  dealt = 2 * harm\n"
        '  if dealt > 1 {\n    say "Ow."\n    for n in 1 to 1 { target.hp -= dealt }\n  }\n  say "Done."\n} } }',
        "A, B",
        "",
        2,
    ),
    ("variant A { in hit { target.hp = 7 } }", "tag B { in hit as target { target.hp = 9 } }", "A", "B", 3),
    (
        "variant A { in hit { set harm to 1 } }",
        'tag "B: [b]" { in hit as target { set harm to 2 } }',
        "A",
        "'B: [b]'",
        8,
    ),
    # Neither stage can be copied into another pack, so the cure does without B.
    (
        "tag A(n: int) { in hit as target { replace stage apply { target.hp -= n } } }",
        "tag B(n: int) { in hit as target { replace stage apply { holder.hp -= 2 * n } } }",
        "",
        "A 1, B 2",
        9,
    ),
]


@pytest.mark.parametrize(("ann", "bob", "on", "tags", "hp"), CURES)
def test_the_cure_pasted_into_ones_own_pack_ends_the_clash(home, ann, bob, on, tags, hp):
    (found,) = [one for one in between(home, ann, bob) if one["code"] == "clash"]
    (in_play,) = play(home, "ann, bob", on, tags)
    assert (in_play["code"], in_play["hint"]) == ("clash", found["hint"])
    line = line_of(found)
    if line.startswith("variant"):
        on = ", ".join(filter(None, [on, line.split('"')[1]]))
    write_files(home, pack("mine", "ann, bob", line))
    assert together("ann", "bob", "mine") == []
    assert play(home, "mine", on, tags, expect=f"{{y.hp: {hp}}}") == []
    assert play(home, "ann, bob", on, tags, expect=f"{{y.hp: {hp}}}", rules=line) == []


def test_the_cure_for_two_tags_changes_nothing_where_they_do_not_meet(home):
    ann, bob = (
        "tag A { in hit as target { set harm to 1 when direct } }",
        "tag B { in hit as target { set harm to 2 } }",
    )
    (found,) = between(home, ann, bob)
    write_files(home, pack("mine", "ann, bob", line_of(found)))
    assert play(home, "mine", tags="A", expect="{y.hp: 9}") == []
    assert play(home, "mine", expect="{y.hp: 6}") == []


@pytest.mark.parametrize(("bob", "hp"), [("variant", 6), ("rule", 8)])
def test_the_cure_for_a_variant_changes_nothing_until_it_is_switched_on(home, bob, hp):
    (found,) = between(
        home, "variant A { in hit { set harm to 1 } }", bob + " B { in hit { set harm to 2 } }"
    )
    write_files(home, pack("mine", "ann, bob", line_of(found)))
    assert line_of(found).startswith("variant")
    assert play(home, "mine", expect=f"{{y.hp: {hp}}}") == []


@pytest.mark.parametrize("where", ["bob", "mine"])
@pytest.mark.parametrize(("name", "count"), [("Easy", 1), ("C without B", 1), ("A without B", 0)])
def test_only_a_variant_named_for_the_clash_settles_it_by_disabling(home, where, name, count):
    rules = {"bob": "tag B { in hit as target { target.mark = 2 } }", "mine": ""}
    rules[where] += f'\nvariant "{name}" {{ disable tag B }}'
    write_files(home, pack("ann", "game", "tag A { in hit as target { target.mark = 1 } }"))
    write_files(home, pack("bob", "ann", rules["bob"]) | pack("mine", "bob", rules["mine"]))
    assert len(together("mine")) == count


@pytest.mark.parametrize(("name", "count"), [("Gentle", 1), ("Game without A", 0)])
def test_the_same_goes_for_a_clash_with_the_games_own_effect(home, name, count):
    rules = f'rule A {{ in hit {{ attacker.size = small }} }}\nvariant "{name}" {{ disable rule A }}'
    write_files(home, pack("ann", "game", rules))
    assert len(together("ann")) == count


def test_a_cure_does_not_repeat_a_name_that_the_two_share(home):
    ann = "extend unit { heft: int }\nvariant A { in hit { set harm to 1 when target.heft == 0 } }"
    bob = "extend unit { heft: int }\nvariant B { in hit { set harm to target.heft } }"
    (found,) = [one for one in between(home, ann, bob) if one["code"] == "clash"]
    write_files(home, pack("mine", "ann, bob", line_of(found)))
    assert together("mine") == []


def test_an_assignment_can_clash_with_the_games_own(home):
    write_files(home, pack("ann", "game", "variant A { in hit { attacker.size = small } }"))
    (found,) = together("ann")
    assert (found["file"][:3], found["related"][0]["file"][:4]) == ("ann", "game")


def test_a_clash_with_the_installed_game_is_placed_and_cured_in_the_mod(home):
    # By name it sorts before the game.
    write_files(home, pack("ann", "wasteland", "variant Soft { in blast { replace armor with 0 } }"))
    (found,) = together("ann")
    (in_play,) = petard_json(
        "run", "wasteland/test-range", "--pack", "ann", "--variant", "Soft", "--variant", "Total DT"
    )["diagnostics"]
    assert found["file"][:3] == in_play["file"][:3] == "ann"
    ending = re.search("end this line with `([^`]*)`", in_play["hint"])[1]
    write_files(
        home, pack("ann", "wasteland", f"variant Soft {{ in blast {{ replace armor with 0 {ending} }} }}")
    )
    assert together("ann") == []


def test_clashing_patches_are_an_error_that_hides_nothing_and_has_a_cure(home):
    for name, number in ("ann", 2), ("bob", 3):
        rules = f"variant {name} {{ in hit {{ set harm to {number} }} }}"
        write_files(home, pack(name, "game", rules, f"patch: {{bomb: {{Egg: {{power: {number}}}}}}}"))
    assert petard("check", "ann", "bob", "--strict").exit_code == 0
    result = petard("check", "ann", "bob", "--together")
    assert result.exit_code == 1
    rule, patch = re.findall("^    ((?:variant|patch:) .*)", result.stdout, re.M)
    write_files(home, pack("mine", "ann, bob", rule, patch))
    assert together("mine") == []


def test_a_possible_clash_fails_only_a_strict_check(home):
    variants(home, "set harm to 1", "set harm to 2")
    statuses = [petard("check", "ann", "bob", "--together", *more).exit_code for more in ([], ["--strict"])]
    assert statuses == [0, 1]
    assert together("bob", "ann") == together("ann", "bob")


@pytest.mark.parametrize(
    ("rules", "data", "what"),
    [
        ("", "bomb: {Same: {power: 1}}", "a bomb"),
        ("tag Same { in hit as target { add 1 to harm } }", "", "a tag"),
        ("variant Same { in hit { add 1 to harm } }", "", "a variant"),
        ("extend unit { Same: int }", "", "a field"),
        ("rule R { in hit { Same = 1 } }", "", "a value"),
        ("action Same(who: unit) { who.hp += 1 }", "", "an action"),
    ],
)
def test_a_shared_name_is_a_warning_until_a_pack_requires_both(home, rules, data, what):
    write_files(home, pack("ann", "game", rules, data) | pack("bob", "game", rules, data))
    (found,) = together("ann", "bob")
    assert (found["severity"], found["code"]) == ("warning", "ambiguous")
    assert f"`ann` and `bob` each have {what} called `Same`" in found["message"]
    assert "`ann.Same` or `bob.Same`" in found["hint"]
    assert (found["file"][:3], found["related"][0]["file"][:3]) == ("bob", "ann")
    write_files(home, {"mine/pack.yaml": f"name: mine\nversion: '1'\n{line_of(found)}"})
    assert together("ann", "bob", "mine") == []


def test_a_pack_with_a_mistake_gives_that_once_and_no_echo(home):
    (found,) = variants(home, "set harm to 1", "set harm to 2; set hram to 3")
    assert found["code"] == "unknown-name"


def test_a_scenario_alone_is_refused(home):
    write_files(home, {"play.yaml": "packs: [game]\n"})
    assert [one["code"] for one in together("play.yaml")] == ["unknown-pack"]


@pytest.mark.parametrize(("limit", "value"), [("CLASHES", 3), ("CLASH_WORK", 100)])
def test_checking_stops_at_its_limits(home, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    lines = (f"variant V{n} {{ in hit {{ set harm to {n} }} }}" for n in range(10))
    write_files(home, pack("ann", "game", "\n".join(lines)))
    (stop,) = [one for one in together("ann") if one["severity"] == "error"]
    assert (stop["code"], f"limit of {value} " in stop["message"]) == ("limit", True)


@pytest.mark.parametrize("packs", ["wasteland cookbook", "mazeworld", "srd5", "dicepool"])
def test_the_shipped_packs_raise_no_alarm(packs):
    assert check_together([shipped_pack(name) for name in packs.split()], Shelf()) == ()


def test_the_route_checks_a_pack_with_the_others_of_its_game(home):
    variants(home, "set harm to 1", "set harm to 2")
    write_files(home, pack("cat", "game", "variant C { in hit { set harm to 1 } }") | pack("far", "srd5"))
    service = Service(Workspace(["."]))
    found = answer(service, "together", {"pack": "ann"})
    assert [(one["name"], one["included"]) for one in found["others"]] == [("bob", True), ("cat", True)]
    # Bob's clash with Cat's is not Ann's concern.
    assert [one["message"][:32] for one in found["diagnostics"]] == ["`A` of `ann` and `B` of `bob` ca"]
    assert (
        answer(service, "together", {"pack": "ann", "without": [found["others"][0]["id"]]})["diagnostics"]
        == []
    )
