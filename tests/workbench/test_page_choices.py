"""A step stops for each choice, and the answer stays with it."""

import pytest
from playwright.sync_api import expect

from helpers import petard_json, write_files
from workbench.driving import ON_BOTH

STORM = """
    seed: 1
    rules: |
      piece unit takes turns { at: tile required; hp: int = 20 }
      action storm(u: unit, force: int = 2) {
        say "A storm <b>breaks</b>."
        for x in every unit { run strike(x, force) }
      }
      pipeline strike(target: unit, force: int) {
        damage = force + roll d6
        dodges = ask target "Dodge <i>{damage}</i>?" otherwise false
        harm = if dodges then roll d4 else damage
        target.hp -= harm
        say "{target} takes {harm}."
      }
      action flee(u: unit, reach: int = 1) {
        to = ask u "Where to?" from [t for t in square(u.at, reach) where t != u.at] otherwise nothing
        if to != nothing { u.at = to }
      }
      action feast(u: unit, answers: int = 0) {
        dishes = ask u "Which dishes?" up to 2 from [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14] otherwise [1]
        for dish in dishes { u.hp += dish }
        u.hp += answers
      }
    pieces:
      ada: {is: unit, at: [3, 3]}
      bo: {is: unit, at: [4, 3]}
"""


@pytest.fixture
def bench(visit, tmp_path):
    return visit(write_files(tmp_path, {"storm.yaml": STORM}))


def take(bench, action, **arguments):
    bench.control("Action").select_option(action)
    if arguments:
        bench.page.get_by_text("More options").click()
    for name, value in arguments.items():
        bench.control(name).fill(str(value))
    bench.press("Take this step")


def expect_asked(bench, piece, question):
    expect(bench.dialog.locator("h2")).to_have_text(f"{piece} chooses")
    expect(bench.dialog).to_contain_text(question)


def give_die(bench, title, face):
    expect(bench.dialog.locator("h2")).to_contain_text(title)
    bench.press(str(face))


@ON_BOTH
def test_choices_and_real_dice_come_as_the_rules_need_them(bench):
    bench.page.get_by_label("Ask me for real dice").check()
    take(bench, "storm")
    give_die(bench, "Damage", 5)
    expect_asked(bench, "ada", "Dodge <i>7</i>?")
    expect(bench.dialog).to_contain_text("A storm <b>breaks</b>.")
    expect(bench.dialog.locator("button.default")).to_contain_text("no")
    bench.press("yes")
    give_die(bench, "Harm", 1)
    give_die(bench, "Damage", 6)
    bench.reload()
    expect_asked(bench, "bo", "Dodge <i>8</i>?")
    expect(bench.dialog).to_contain_text("ada takes 1.")
    bench.press("Leave it to the rules")
    expect(bench.step(1)).to_contain_text("hp 20 → 19")
    expect(bench.step(1)).to_contain_text("hp 20 → 12")
    expect(bench.step(1).locator(".chosen")).to_have_text(
        ["adaDodge <i>7</i>? yes", "boDodge <i>8</i>? no by the rules"]
    )


def test_an_answer_is_undone_saved_and_explained(bench, tmp_path):
    take(bench, "flee")
    bench.press("[2, 4]")
    bench.expect_at("ada", [2, 4])
    bench.press("Undo")
    bench.expect_at("ada", [3, 3])
    bench.press("Redo")
    bench.step(1).locator(".chosen button").click()
    expect(bench.page.locator("#panel .focused")).to_contain_text(
        "ada is asked “Where to?”, and answers [2, 4]."
    )
    bench.save("fled.yaml")
    assert "answers: {ada.to: [2, 4]}" in (tmp_path / "fled.yaml").read_text()
    assert petard_json("run", tmp_path / "fled.yaml")["pieces"]["ada"]["at"] == [2, 4]


def test_a_step_is_cancelled_or_left_to_the_rules(bench):
    take(bench, "storm")
    bench.press("Cancel the step")
    bench.expect_steps(0)
    take(bench, "storm")
    bench.press("yes")
    bench.press("Leave the rest to the rules")
    expect(bench.step(1).locator(".chosen.faint")).to_contain_text("bo")
    bench.leave_choices_to_the_rules()
    take(bench, "storm")
    bench.expect_steps(2)
    bench.press("Choose again in step 2")
    expect_asked(bench, "ada", "Dodge")


def test_a_stale_answer_is_chosen_again(bench):
    for tile in ("[2, 3]", "[1, 3]"):
        bench.control("Action").select_option("flee")
        bench.control("by").select_option("ada")
        bench.press("Take this step")
        bench.press(tile)
    bench.press("Edit step 1")
    bench.page.get_by_label("Keep its answers").uncheck()
    bench.press("Replay from here")
    bench.press("nothing")
    expect(bench.step(2)).to_contain_text("ada cannot answer [1, 3]")
    bench.press("Choose again in step 2")
    bench.press("[3, 2]")
    bench.expect_at("ada", [3, 2])


def test_several_are_picked_from_a_long_list_beside_a_parameter_called_answers(bench):
    take(bench, "feast", answers=100)
    for dish in ("2", "3", "4"):
        bench.press(dish)
    expect(bench.dialog.get_by_role("button", name="Choose these")).to_be_disabled()
    bench.press("3")
    bench.press("4")
    bench.control("Search the options").fill("14")
    bench.press("14")
    bench.press("Choose these")
    expect(bench.step(1)).to_contain_text("hp 20 → 136")
    expect(bench.step(1).locator(".heading")).to_contain_text("answers 100")
