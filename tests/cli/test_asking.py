"""Choices in `petard run`, in its reports, and in the Python API."""

import json
import textwrap

import pytest
from click.testing import CliRunner

import petard as api
from helpers import diagnostics, petard, petard_json
from petard.cli import main

GAME = """\
seed: 4
rules: |
  piece unit takes turns { at: tile required; hp: int = 20 }
  action storm(u: unit) {
    say "A storm breaks."
    for x in every unit { run strike(x) }
  }
  pipeline strike(target: unit) {
    dodges = ask target "Dodge?" otherwise target.hp < 20
    target.hp -= if dodges then 1 else 5
    say "{target} is struck."
  }
  action flee(u: unit) {
    way = ask u "Which way?" from [north, south] otherwise north
    to = ask u "Where to?" from [shift(u.at, way, 1), shift(u.at, way, 2)] otherwise nothing
    if to != nothing { u.at = to }
  }
  action spare(u: unit) {
    spared = ask u "Spare whom?" up to 2 from every unit otherwise []
    for x in every unit where x not in spared { x.hp -= 3 }
  }
  action climb(u: unit) { for top in [0, 1, 3] { run reach(u, top) } }
  pipeline reach(u: unit, top: int) {
    height = ask u "How high?" from [n for n in [3, 2, 1] where n <= top] otherwise 1
    u.hp += height
  }
  action bet(u: unit, answers: int = 1) {
    bold = ask u "Bold?" otherwise roll d2 == 1
    if bold { u.hp += answers }
  }
pieces: {ada: {is: unit, at: [0, 0]}, bo: {is: unit, at: [3, 0]}, cy: {is: unit, at: [5, 0]}}
steps:
"""


def scenario(*steps):
    return GAME + "".join(f"  - {step}\n" for step in steps)


@pytest.fixture
def file(tmp_path):
    def write(*steps):
        (tmp_path / "game.yaml").write_text(scenario(*steps), encoding="utf-8")
        return tmp_path / "game.yaml"

    return write


def asked(path, *typed):
    """The pieces at the end, and all that was shown."""
    lines = "".join(f"{line}\n" for line in typed)
    result = CliRunner().invoke(main, ["run", str(path), "--ask", "--json"], lines, catch_exceptions=False)
    return json.loads(result.stdout)["pieces"], result.stderr


def hps(pieces):
    return [one["hp"] for one in pieces.values()]


def test_a_prompt_follows_what_has_been_said_and_asks_again_after_bad_input(file):
    pieces, shown = asked(file("{do: storm, by: ada}"), "perhaps", "y", "", "no")
    assert hps(pieces) == [19, 15, 15]
    order = [
        "1. ada: storm",
        "A storm breaks.",
        "ada: Dodge?",
        "`perhaps` is not",
        "ada is struck.",
        "bo: Dodge?",
    ]
    assert sorted(order, key=shown.index) == order
    assert shown.count("A storm breaks.") == 1
    assert "Enter leaves it to the rules: no." in shown
    assert "answers: {ada.dodges: true, bo.dodges: null, cy.dodges: false}" in shown


def test_the_end_of_input_takes_the_defaults_and_given_answers_are_not_asked_for(file):
    pieces, shown = asked(
        file("{do: storm, by: ada, answers: {dodges: true}}", "{do: storm, by: ada}"), "yes"
    )
    assert hps(pieces) == [18, 18, 14]
    assert "ada: Dodge?" not in shown


@pytest.mark.parametrize("typed", [("2", "2"), ("South", "0,2"), ("south", "[0, -2]", "9", "[0, 2]")])
def test_an_option_is_given_by_number_or_by_name(file, typed):
    assert asked(file("{do: flee, by: ada}"), *typed)[0]["ada"]["at"] == [0, 2]


@pytest.mark.parametrize(
    ("typed", "left"),
    [(["1 3"], [20, 17, 20]), (["ada, bo, cy", "bo, bo", "bo"], [17, 20, 17]), (["none"], [17, 17, 17])],
)
def test_several_are_given_on_one_line(file, typed, left):
    assert hps(asked(file("{do: spare, by: ada}"), *typed)[0]) == left


@pytest.mark.parametrize(
    ("action", "typed", "printed", "hp"),
    [
        # The first two offers are no choice, and `3` is a height, not the third option.
        ("climb", "3", "answers: {ada.height: [null, null, 3]}", 25),
        ("bet", "yes", "options: {answers: {ada.bold: true}}", 21),
        ("spare", "ada", "answers: {ada.spared: [ada]}", 20),
    ],
)
def test_the_printed_answers_replay_it(file, action, typed, printed, hp):
    pieces, shown = asked(file(f"{{do: {action}, by: ada}}"), typed)
    assert (shown.count("> "), pieces["ada"]["hp"]) == (1, hp)
    assert shown.endswith(f"1. {printed}\n")
    assert petard_json("run", file(f"{{do: {action}, by: ada, {printed}}}"))["pieces"] == pieces


def test_a_default_that_rolls_is_not_shown(file):
    assert "Enter leaves it to the rules.\n" in asked(file("{do: bet, by: ada}"), "")[1]


def test_a_report_has_given_answers_and_an_explanation_has_every_ask(file):
    path = file("{do: storm, by: ada, answers: {bo.dodges: true}}")
    plain, explained = petard("run", path).stdout, petard("run", path, "--explain").stdout
    assert (
        textwrap.indent("ada is struck.\nbo is asked “Dodge?”, and answers yes.\nbo is struck.\n", "    ")
        in plain
    )
    assert "1. ada: storm\n" in plain
    assert "cy is asked “Dodge?”, and the rules say no." in explained
    (step,) = petard_json("run", path)["steps"]
    assert [(one["piece"], one["answer"], one["given"]) for one in step["choices"]] == [
        ("ada", False, False),
        ("bo", True, True),
        ("cy", False, False),
    ]
    assert step["runs"][2]["values"][0]["choices"] == step["choices"][1:2]


def test_the_api_takes_answers_and_gives_choices(file):
    (start,) = api.load_scenario(file()).play()
    after = start.step("flee", by="ada", answers={"way": "south", "to": (0, 1), "dodges": True})
    assert after.choices[1] == api.Choice("to", "ada", "Where to?", [0, 1], "[0, 1]", True)
    assert after.trace[0].values[1].choices == after.choices[1:]
    assert [one.code for one in after.warnings] == ["unused-answer"]
    with pytest.raises(api.Refused) as refused:
        start.step("flee", by="ada", answers={"way": "east"})
    assert refused.value.reason == "ada cannot answer east to “Which way?” On offer: north or south."
    with pytest.raises(api.Refused, match="On offer: up to 2 of ada, bo and cy"):
        start.step("spare", by="ada", answers={"spared": ["bo", "bo"]})


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ("answers: {dodgs: true}", "unknown-name", "Did you mean `dodges`?"),
        ("answers: {boo.dodges: true}", "unknown-name", "Did you mean `bo`?"),
        ("answers: {dodges: [true, perhaps]}", "bad-value", "true or false"),
        ("answers: {way: nothing}", "unknown-name", "north"),
        ("answers: {way: {option: first}}", "bad-value", "Count"),
        ("answers: {spared: [ada, dee]}", "unknown-name", "ada"),
        ("answers: {to: [1, 2, 3]}", "bad-value", "["),
        ("answers: true", "bad-value", "answers: {"),
        ("answers: {dodges: true}, options: {answers: {way: north}}", "duplicate", "one place"),
        ("options: {answer: {way: north}}", "unknown-key", "Did you mean `answers`?"),
    ],
)
def test_a_mistake_in_answers_is_found_before_play(keys, code, words):
    (found,) = diagnostics(scenario(f"{{do: storm, by: ada, {keys}}}"))
    assert found.code == code
    assert words in found.hint
