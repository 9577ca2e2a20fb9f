import pytest
from playwright.sync_api import expect

from helpers import ROOT, write_files
from workbench.driving import ON_BOTH


@ON_BOTH
def test_a_number_shows_its_formula_dice_and_modifiers_with_their_source(browser, visit, game, tmp_path):
    game.write(tmp_path)
    idle = f'rule Idle {{ in {game.pipeline} {{ multiply {game.value} by 3 when target.name == "cy" }} }}'
    (tmp_path / "mod/more.rules").write_text(f"{idle}\n{game.rule().replace('by 2', 'by 1')}\n")
    bench = visit(".")
    bench.attack(game)

    bench.change(game).get_by_role("button").click()
    expect(bench.page.locator(".cause")).to_contain_text(f"target.{game.field.replace(' ', '_')}")
    if game.dealt != game.value:
        bench.page.locator(".hook.focused pre").get_by_role("button", name=game.value).click()
    value = bench.page.locator(f'.hook[open][data-value="{game.value}"]')
    file, line = value.locator("figcaption").first.text_content().split(":")
    written = (ROOT / "content" / file).read_text().splitlines()[int(line) - 1].strip()
    assert written.startswith(game.value)
    expect(value.locator("pre").first).to_contain_text(written)
    applied = value.locator(".modifier.applied", has_text="rule Boost")
    expect(applied).to_contain_text(f"in {game.pipeline} {{ multiply {game.value} by 1 }}")
    expect(applied).to_contain_text("mod/more.rules:3")
    expect(value.locator(".modifier.skipped", has_text="rule Idle")).to_contain_text("mod/more.rules:1")

    faces = game.dice[0][1]
    bench.step(1).locator(".changes.faint").get_by_role("button", name=faces, exact=True).click()
    expect(bench.page.locator('.focused[data-value="attack"] .die')).to_have_text(faces.split())


def test_numbers_in_the_narration_and_on_the_board_lead_to_their_values(bench, game):
    bench.attack(game)
    bench.page.locator(".told > p", has_text="bo takes").get_by_role("button").first.click()
    expect(bench.page.locator(".hook.focused")).to_have_attribute("data-value", game.dealt)

    bench.press("Explain step 1")
    expect(bench.page.locator(".hook.focused")).to_have_count(0)
    bench.page.locator('[data-explains="bo"]').first.click()
    expect(bench.page.locator(".cause")).to_contain_text(f"{game.before} → {game.after}")


BOMBS = """
kind bomb { damage: dice }
piece box takes turns { size: int; hp: int = 10 * size; plates: list of plate }
kind plate { thickness: int }
action lob(b: box, bomb: bomb) {
  force = roll bomb.damage
  schedule land(b, force) after 1 round
}
pipeline land(target: box, force: int) {
  armor = sum(plate.thickness for plate in target.plates)
  "What gets through."
  harm = doubled(force) - armor
  target.hp -= harm
  say "{target} had {target.hp}."
}
pipeline doubled(amount: int) { twice = 2 * amount }
"""
ENTRIES = "bomb:\n  Squib: {damage: 2d6}\nplate:\n  Tin: {thickness: 1}\n  Iron: {thickness: 2}\n"
LOBBED = """
packs: [./mod]
seed: 1
pieces:
  bo: {is: box, size: 5, plates: [Tin, Iron]}
steps:
  - {do: lob, by: bo, bomb: Squib, dice: {force: [3, 5]}}
  - {do: wait}
"""


@pytest.fixture
def lobbed(visit, tmp_path):
    """bo has 50 hp, and loses 2 × (3 + 5) - (1 + 2) = 13."""
    files = {"mod/pack.yaml": "name: mod\nversion: '1.0'\n", "mod/a.rules": BOMBS, "mod/a.yaml": ENTRIES}
    write_files(tmp_path, files | {"fight.yaml": LOBBED})
    bench = visit(".")
    bench.step(2).get_by_role("button", name="37", exact=True).click()
    expect(bench.page.locator(".cause")).to_contain_text("bo: hp 50 → 37")
    return bench


def opened(within, name):
    row = within.locator(f'[data-name="{name}"]').first
    row.locator("summary").first.click()
    return row


def test_a_change_leads_to_the_value_before_it_and_on_to_a_default_and_the_scenario(lobbed):
    before = opened(lobbed.page.locator(".cause"), "bo: hp")
    expect(before.locator('[data-sort="default"]')).to_contain_text("mod/a.rules:2")
    expect(opened(before, "bo: size").locator('[data-sort="scenario"] mark')).to_have_text("5")


def test_a_read_in_a_loop_leads_to_the_line_of_its_entry(lobbed):
    lobbed.page.locator('[data-value="harm"] pre').get_by_role("button", name="armor").click()
    iron = opened(lobbed.page.locator('[data-value="armor"]'), "Iron: thickness")
    expect(iron).to_contain_text("From the entry Iron")
    expect(iron.locator("mark")).to_have_text("2")
    expect(iron.locator("figcaption")).to_have_text("mod/a.yaml:5")


def test_a_call_leads_through_its_parameter_to_the_dice_of_an_earlier_step_and_back(lobbed):
    page = lobbed.page
    call = opened(page.locator('[data-value="harm"]'), "doubled(8)")
    force = opened(opened(call, "amount"), "force")
    expect(force).to_contain_text("Passed by lob, in step 1")
    force.locator(".mention").click()

    value = page.locator('.focused[data-value="force"]')
    expect(value.locator(".die")).to_have_text(["3", "5"])
    expect(opened(value, "Squib: damage").locator("mark")).to_have_text("2d6")
    expect(opened(value, "bomb").locator('[data-sort="step"]')).to_contain_text("Step 1. bo: lob")

    lobbed.press("← Back")
    expect(force).to_contain_text("Passed by lob, in step 1")


def test_a_narrated_field_leads_on(lobbed):
    lobbed.step(2).locator(".told > p").get_by_role("button", name="50").click()
    cause = lobbed.page.locator(".cause", has_text="“50”")
    expect(opened(cause, "bo: hp")).to_contain_text("The default in box")


def test_explain_follows_an_entry_that_is_saved(lobbed, tmp_path):
    (tmp_path / "mod/a.yaml").write_text(ENTRIES.replace("2d6", "2d6+10"))
    # 2 × 18 - 3 = 33.
    expect(lobbed.page.locator(".cause")).to_contain_text("bo: hp 50 → 17")
    expect(lobbed.page.locator('[data-value="harm"] > summary .figure')).to_have_text("33")


def test_explain_follows_a_comment_and_a_line_number_and_keeps_its_rows_open(lobbed, tmp_path):
    harm = lobbed.page.locator('[data-value="harm"]')
    call = opened(harm, "doubled(8)")
    expect(call.locator("figcaption")).to_have_text("mod/a.rules:15")
    rules = tmp_path / "mod/a.rules"

    # Neither edit moves a line of an effect, so neither changes anything else on the page.
    rules.write_text(rules.read_text().replace("What gets through.", "What is left."))
    expect(harm).to_contain_text("What is left.")
    rules.write_text(rules.read_text().replace("pipeline doubled", "# Twice as much.\npipeline doubled"))
    expect(call.locator("figcaption")).to_have_text("mod/a.rules:16")


def test_explain_says_so_when_what_was_clicked_is_gone(lobbed, tmp_path):
    rules = tmp_path / "mod/a.rules"
    rules.write_text(rules.read_text().replace("target.hp -= harm", ""))
    expect(lobbed.page.locator("#panel .notice")).to_contain_text("no longer part of this step")
    expect(lobbed.page.locator(".cause")).to_have_count(0)
