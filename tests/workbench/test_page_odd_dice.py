"""The page asks for marked dice by what they show, and for a pick by name."""

import pytest
from playwright.sync_api import expect

from helpers import petard_json, write_files

RANGE = """
    packs: [wasteland]
    rules: |
      enum spot { crown, ribs, left_shin }
      action dare(actor: creature) { luck = roll 2dF; actor.hp += luck }
      action surge(actor: creature) { power = roll 2d6!max5x2; actor.hp += power }
      action jab(actor: creature) {
        landing = pick([crown, ribs, left_shin])
        actor.hp -= if landing == crown then 9 else if landing == ribs then 4 else 1
      }
    pieces:
      ada: {is: creature, at: [0, 1], hp: 50}
"""


@pytest.fixture
def bench(visit, tmp_path):
    bench = visit(write_files(tmp_path, {"range.yaml": RANGE}))
    bench.page.get_by_label("Ask me for real dice").check()
    return bench


def take(bench, action):
    bench.control("Action").select_option(action)
    bench.press("Take this step")


def buttons(bench):
    return bench.dialog.get_by_role("group", name="Tap each face").get_by_role("button")


def test_marked_dice_are_given_and_corrected_by_what_they_show(bench):
    take(bench, "dare")
    expect(buttons(bench)).to_have_text(["-1", "0", "1"])
    bench.press("0")
    expect(bench.dialog).to_contain_text("Roll 1 more dF, for 2dF.")
    bench.answer([("Luck", "-1")])
    expect(bench.step(1)).to_contain_text("hp 50 → 49")
    bench.reload()
    bench.press("Dice step 1")
    bench.control("luck, die 1").select_option("-1")
    bench.press("Use these")
    expect(bench.step(1)).to_contain_text("hp 50 → 48")
    bench.save("dared")
    assert petard_json("run", "dared.yaml")["pieces"]["ada"]["hp"] == 48


def test_the_prompt_says_what_the_notation_means(bench):
    take(bench, "surge")
    expect(bench.dialog).to_contain_text("Explodes on a 6, at most five times; multiplied by 2.")
    expect(bench.control("Or the total, multiplied")).to_be_visible()
    bench.answer([("Power", "6 1"), ("Power", "2")])
    expect(bench.step(1)).to_contain_text("hp 50 → 68")


def test_a_pick_is_given_saved_and_corrected_by_name(bench, tmp_path):
    take(bench, "jab")
    expect(buttons(bench)).to_have_text(["1: crown", "2: ribs", "3: left shin"])
    bench.press("3: left shin")
    expect(bench.step(1)).to_contain_text("hp 50 → 49")
    bench.save("jabbed")
    assert "left_shin" in (tmp_path / "jabbed.yaml").read_text().partition("steps:")[2]
    bench.press("Dice step 1")
    bench.control("landing, die 1").select_option(label="1: crown")
    bench.press("Use these")
    expect(bench.step(1)).to_contain_text("hp 50 → 41")
