from playwright.sync_api import expect

from helpers import ROOT


def test_a_number_shows_its_formula_dice_and_modifiers_with_their_source(browser, visit, game, tmp_path):
    game.write(tmp_path)
    idle = f'rule Idle {{ in {game.pipeline} {{ multiply {game.value} by 3 when target.name == "cy" }} }}'
    (tmp_path / "mod/more.rules").write_text(f"{idle}\n{game.rule().replace('by 2', 'by 1')}\n")
    bench = visit(".")
    bench.attack(game)

    bench.change(game).get_by_role("button").click()
    expect(bench.page.locator(".cause")).to_contain_text(f"target.{game.field.replace(' ', '_')}")
    value = bench.page.locator(f'.focused[data-value="{game.value}"]')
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
    expect(bench.page.locator(".hook.focused")).to_have_attribute("data-value", game.value)

    bench.press("Explain step 1")
    expect(bench.page.locator(".hook.focused")).to_have_count(0)
    bench.page.locator('[data-explains="bo"]').first.click()
    expect(bench.page.locator(".cause")).to_contain_text(f"{game.before} → {game.after}")
