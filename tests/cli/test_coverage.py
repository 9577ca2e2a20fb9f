"""`petard test --coverage`. In each case, the lines that end in `# missed` are those that no example reaches."""

import shutil
import textwrap

import pytest

from helpers import petard, petard_json, write_files
from petard.compiler.emitter import Emitter
from petard.packs.loader import shipped_packs
from petard.service.handlers import Service
from petard.service.routes import answer
from petard.service.workspace import Workspace

GAME = """
category perk
piece unit { hp: int = 20; perks: list of perk }
action zap(who: unit, target: unit, power: int = 4) {
  forbid "Never oneself." when who == target
  stage strike { harm = power; target.hp -= harm }
}
"""
PIECES = "pieces: {a: {is: unit, perks: [%s]}, b: {is: unit}}\n"
ZAP = "{do: zap, by: a, target: b}"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manifests = {
        "game/pack.yaml": "name: game\nversion: '1'\n",
        "mod/pack.yaml": "name: mod\nversion: '1'\nrequires: [../game]\n",
    }
    return write_files(tmp_path, manifests | {"game/game.rules": GAME})


def write_mod(folder, rules, *examples, perks=""):
    scenarios = "---\n".join(f"{PIECES % perks}{one}\n" for one in examples)
    files = {"mod/mod.rules": textwrap.dedent(rules).lstrip("\n")}
    write_files(folder, files | ({"mod/examples/cases.yaml": scenarios} if examples else {}))


@pytest.fixture
def check(folder):
    def run(rules, *examples, perks=""):
        write_mod(folder, rules, *examples, perks=perks)
        found = petard_json("test", "mod", "--coverage")
        assert (found["failures"], found["passed"]) == ([], len(examples)), found["diagnostics"]
        lines = enumerate((folder / "mod/mod.rules").read_text().splitlines(), 1)
        missed = [number for number, line in lines if line.endswith("# missed")]
        assert [one["line"] for one in found["uncovered"]] == missed

    return run


def test_a_modifier_counts_only_if_it_is_applied(check):
    rules = """
        perk Keen {
          in zap as who {
            add 3 to harm group aim
            add 1 to harm group aim  # missed
            add 9 to harm when power > 5  # missed
            raise harm to 2  # missed
            cap harm at 6
          }
        }
        perk Unheld { in zap as who { add 1 to harm } }  # missed
    """
    check(rules, f"steps: [{ZAP}]\nexpect: {{b.hp: 14}}", perks="Keen")


def test_a_modifier_that_a_set_discards_or_that_is_overridden_does_not_count(check):
    rules = """
        rule A { in zap { add 1 to harm } }  # missed
        rule B { in zap { set harm to 2 } }  # missed
        rule C { in zap { set harm to 3 overrides B } }
    """
    check(rules, f"steps: [{ZAP}]\nexpect: {{b.hp: 17}}")


def test_effects_in_branches_loops_triggers_and_before(check):
    rules = """
        action rest(who: unit) {
          before {
            who.hp += 1
            who.hp += 50 when who.hp < 0  # missed
          }
          if who.hp > 20 {
            say "Fresh."
          } else {
            say "Weary."  # missed
          }
          for other in every unit where other.hp > 99 {
            remove other  # missed
          }
        }
        rule Echo {
          on rest { who.hp += 2 }
          on zap { who.hp -= 1 }  # missed
        }
    """
    check(rules, "steps: [{do: rest, by: a}]\nexpect: {a.hp: 23}")


def test_a_refused_step_has_its_forbid_and_its_modifiers_but_no_effect(check):
    rules = """
        action lift(who: unit) {
          before { who.hp -= 1 }  # missed
          load = 5
          forbid "Too light." when load < 1  # missed
          forbid "Too heavy." when load > 6
        }
        rule Lead { in lift { add 2 to load } }
    """
    check(rules, f"steps: [{{do: lift, by: a, refused: true}}, {ZAP}]\nexpect: {{a.hp: 20}}")


def test_rows_count_when_a_rule_or_an_expectation_chooses_them(check):
    rules = """
        table bruise(force: int): int {
          3 or less: 0  # missed
          4: match force { 4: 1, else: 7 }
          5 to 8: 2
          else: 3  # missed
        }
        rule Bruising { in zap { add bruise(power) to harm } }
    """
    check(rules, f"steps: [{ZAP}]\nexpect: {{b.hp: 15, bruise(6): 2}}")


def test_constants_and_called_pipelines(check):
    rules = """
        constant bonus = 1
        constant unread = 1
        pipeline doubled(number: int) {
          forbid "Too much." when number > 9  # missed
          result = 2 * number
        }
        rule More {
          add 1 to bonus
          add 1 to unread  # missed
          in doubled { add 1 to result }
          in zap { add doubled(bonus) to harm }
        }
    """
    check(rules, f"steps: [{ZAP}]\nexpect: {{b.hp: 11}}")


def test_a_replaced_stage_keeps_its_usual_effects_out_of_play(check):
    rules = """
        action poke(who: unit) {
          stage jab { who.hp -= 1 }  # missed
        }
        variant Soft { in poke { replace stage jab { who.hp += 1 } } }
        variant Hard {
          in poke {
            replace stage jab {  # missed
              who.hp -= 5  # missed
            }
          }
        }
    """
    check(rules, "variants: [Soft]\nsteps: [{do: poke, by: a}]\nexpect: {a.hp: 21}")


def test_a_rule_that_serves_several_pipelines_is_one_rule(check):
    rules = """
        shared stage pay(who: unit) {
          cost = 1
          forbid "Spent." when who.hp < cost  # missed
          who.hp -= cost
        }
        action hop(who: unit) { stage pay(who) }
        action skip(who: unit) { stage pay(who) }
        rule Dear { in hop, skip { add 1 to cost } }
    """
    check(rules, "steps: [{do: hop, by: a}]\nexpect: {a.hp: 18}")


def test_examples_add_up_whatever_their_variants_and_their_own_rules(check):
    rules = """
        variant Up(by: int = 1) { in zap { add by to harm } }
        variant Down { in zap { subtract 1 from harm } }
        variant Off { in zap { set harm to 0 } }  # missed
    """
    own = 'rules: "rule Own { in zap { add 1 to harm when power > 9 } }"'
    up, down = "variants: [Up 3]\nexpect: {b.hp: 13}", "variants: [Down]\nexpect: {b.hp: 17}"
    check(rules, f"steps: [{ZAP}]\n{up}", f"steps: [{ZAP}]\n{own}\n{down}")


def test_odds_reach_whatever_their_answer_depends_on_however_the_dice_fall(check):
    rules = """
        extend unit { scars: int }
        table luck(face: int): int {
          99 or less: 0
          100: 100
          else: 5  # missed
        }
        rule Lucky {
          in zap {
            add luck(roll d100) to harm
            target.scars += 1  # missed
          }
        }
    """
    check(rules, f"steps: [{ZAP}]\nmean: {{b.hp: 15}}")


def test_odds_count_no_effect_if_some_dice_refuse_a_step(check):
    rules = """
        action gamble(who: unit) {
          face = roll d6
          who.hp -= 6 when face == 6  # missed
          run judge(face)  # missed
        }
        pipeline judge(face: int) { forbid "Cocked." when face == 6 }
    """
    check(rules, "steps: [{do: gamble, by: a}]\nmean: {a.hp: 20}")


ODD = (
    'rule Odd {\n  in zap {\n    add 1 to harm\n    say "[b]Ow" # soft\n      when harm > 9 # loud\n  }\n}\n'
)


def test_the_report_gives_each_rule_whole_and_leaves_the_exit_status_alone(folder):
    write_mod(folder, ODD, f"steps: [{ZAP}]")
    result = petard("test", "mod", "--coverage")
    assert result.exit_code == 0
    assert result.stdout.replace("\\", "/").splitlines() == [
        "Not reached in mod/mod.rules",
        '    4  effect    say "[b]Ow" when harm > 9',
        "",
        "The examples reached 1 of 2 rules.",
        "1 passed, 0 failed",
    ]


def test_a_failing_example_still_fails_and_counts_as_far_as_it_got(folder):
    write_mod(
        folder, ODD, f"steps: [{ZAP}, {{do: zap, by: a, target: a}}, {{do: zap, by: a, target: b, power: 9}}]"
    )
    assert petard("test", "mod", "--coverage").exit_code == 1
    found = petard_json("test", "mod", "--coverage")
    assert (found["failed"], found["covered"], [one["line"] for one in found["uncovered"]]) == (1, 1, [4])


def test_a_pack_with_no_examples_has_reached_nothing():
    found = petard_json("test", "game", "--coverage")["uncovered"]
    assert [(one["sort"], one["text"]) for one in found] == [
        ("forbid", 'forbid "Never oneself." when who == target'),
        ("effect", "target.hp -= harm"),
    ]


@pytest.mark.parametrize("path", ["mod/examples/cases.yaml", "mod.zip"])
def test_a_lone_example_or_a_zip_stands_for_its_pack(folder, path):
    (folder / "mod/pack.yaml").write_text("name: mod\nversion: '1'\n")
    write_mod(folder, ODD + GAME, f"steps: [{ZAP}]")
    shutil.make_archive("mod", "zip", folder, "mod")
    found = petard_json("test", path, "--coverage")
    assert (found["covered"], [one["sort"] for one in found["uncovered"]]) == (2, ["effect", "forbid"])


def test_a_scenario_outside_any_pack_is_not_called_covered(folder):
    write_files(folder, {"lone.yaml": f"packs: [./game]\n{PIECES % ''}steps: [{ZAP}]\n"})
    assert "No pack was tested" in petard("test", "lone.yaml", "--coverage").stdout


def test_without_the_flag_no_code_is_metered(folder, monkeypatch):
    meters, load = [], Emitter.load
    monkeypatch.setattr(Emitter, "load", lambda self, code: meters.append(self.meter) or load(self, code))
    write_mod(folder, ODD, f"steps: [{ZAP}]\nexpect: {{b.hp: 15}}\nmean: {{b.hp: 15}}")
    assert "uncovered" not in petard_json("test", "mod")
    assert set(meters) == {None}


def test_the_page_is_told_where_each_rule_starts_and_ends(folder):
    write_mod(folder, ODD, f"steps: [{ZAP}]")
    service = Service(Workspace(["."]))
    (rule,) = answer(service, "test", {"pack": "mod"})["uncovered"]
    assert [rule[name] for name in ("line", "column", "end_line", "end_column")] == [4, 5, 5, 20]
    assert rule["file"] == answer(service, "read", {"file": "mod/mod.rules"})["file"]


@pytest.mark.parametrize("name", shipped_packs())
def test_the_examples_of_a_shipped_pack_reach_all_its_rules(name):
    found = petard_json("test", name, "--coverage")
    assert (found["uncovered"], found["covered"] > 0) == ([], True)
