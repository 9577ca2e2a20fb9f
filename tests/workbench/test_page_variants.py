"""Variants' arguments in the Balance tab, and counted lists in forms."""

import yaml
from playwright.sync_api import expect

from helpers import write_files

SCENARIO = """
title: Arguments
variants: [Burst(2, 3)]
board: {size: [4, 2]}
rules: |
  kind jar { power: int = 1 }
  piece dummy { at: tile required; hp: int = 100; belt: list of jar }
  action hit(who: dummy, jars: list of jar = []) { harm = roll 1d2; who.hp -= harm + count(jars) }
  variant Fading(per_metre: int from 1 = 1) { in hit { add 10 * per_metre to harm } }
  variant Burst(shots: int, each: int = 5) { in hit { add shots * each to harm } }
content: {jar: {Flask: {}, Pot: {}}}
pieces: {bo: {is: dummy, at: [0, 0], belt: {Flask: 3, Pot: 1}}}
steps: [{do: hit, by: bo}]
ask: {lost: 100 - bo.hp, badly hurt: bo.hp < 73}
"""


def opened(visit, tmp_path):
    write_files(tmp_path, {"case.yaml": SCENARIO})
    return visit("case.yaml")


def test_an_argument_is_compared_swept_and_adopted(visit, tmp_path):
    bench = opened(visit, tmp_path)
    expect(bench.page.locator("#header")).to_contain_text("variant Burst(2, 3)")
    bench.tab("Balance")
    bench.control("Fading per metre").fill("1..3")
    bench.press("Work out the odds")
    expect(bench.page.locator(".sweep tbody th")).to_have_text(
        ["as it is", "Fading 1", "Fading 2", "Fading 3"]
    )
    # 1d2, 6 for the burst, and 10 for each step of fading.
    figures = ["7.50", "0.0%", "17.50", "0.0%", "27.50", "50.0%", "37.50", "100.0%"]
    expect(bench.page.locator(".sweep tbody td")).to_have_text(figures)

    bench.control("Fading per metre").fill("1..99")
    bench.press("Work out the odds")
    expect(bench.page.locator("#panel")).to_contain_text("more than 24 values")

    bench.control("Fading per metre").fill("2")
    bench.control("Burst each").fill("1")
    bench.press("Work out the odds")
    expect(bench.page.locator('[data-question="100 - bo.hp"] .mean')).to_have_text(["7.5", "23.5"])
    bench.press("Play with these")
    expect(bench.page.locator("#header")).to_contain_text("variant Burst(2, 1) · variant Fading 2")


def test_a_counted_list_is_edited_as_counts(visit, tmp_path):
    bench = opened(visit, tmp_path)
    bench.piece("bo").click()
    bench.tab("Pieces")
    expect(bench.control("belt 1 count")).to_have_value("3")
    bench.control("belt 2 count").fill("2")
    bench.control("belt 2 count").press("Enter")
    bench.expect_steps(2)
    bench.save("saved.yaml")
    saved = yaml.safe_load(next(tmp_path.rglob("saved.yaml")).read_text())
    assert "[{'Flask': 3}, {'Pot': 2}]" in str(saved["steps"][-1])
