"""The rules that no example reached, in the page."""

from playwright.sync_api import expect

from helpers import write_files
from workbench.driving import ON_BOTH

# Windows line ends and an emoji, which the editor and the service count differently.
RULES = """\
piece unit { hp: int = 20 }
table bruise(force: int): int { 4 or less: 0, else: 3 }
action zap(who: unit) {
  who.hp -= bruise(7)
  say "💥"; say "<b>Down</b>" when who.hp < 1
}
""".replace("\n", "\r\n")
EXAMPLE = "title: Zap\npieces: {a: {is: unit}}\nsteps: [{do: zap, by: a}]\nexpect: {a.hp: 17}\n"
MISSED = '4 or less: 0say "<b>Down</b>" when who.hp < 1'


@ON_BOTH
def test_unreached_rules_are_listed_and_are_shaded_until_a_file_changes(visit, tmp_path):
    files = {
        "pack.yaml": "name: mine\nversion: '1'\n",
        "a.rules": RULES.encode(),
        "examples/zap.yaml": EXAMPLE,
    }
    write_files(tmp_path / "mine", files)
    bench = visit(".")
    bench.press("Homebrew")
    bench.press("mine")
    bench.tab("Examples")
    bench.press("Run the examples")
    expect(bench.page.locator("#uncovered")).to_contain_text("The examples reached 3 of 5 rules.")
    expect(bench.page.locator("#uncovered code").last).to_have_text('say "<b>Down</b>" when who.hp < 1')

    bench.press("a.rules, line 5")
    expect(bench.page.locator(".overlay .sort-keyword").first).to_be_visible()
    shaded = bench.page.locator(".overlay .mark-uncovered")
    assert "".join(shaded.all_text_contents()) == MISSED

    # A mistake keeps the text from being saved, so the marks still hold, further on.
    bench.control("Text of the file").press("Control+Home")
    bench.page.keyboard.type("? ")
    expect(bench.page.locator(".findings")).to_contain_text("Line 1")
    assert "".join(shaded.all_text_contents()) == MISSED
    bench.press("Save")
    expect(shaded).to_have_count(0)
