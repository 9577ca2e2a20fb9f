"""Each way of renaming in the page offers to keep the old name working."""

from playwright.sync_api import expect

from helpers import petard, write_files
from workbench.driving import ON_BOTH

FILES = {
    "pack.yaml": "name: mine\nversion: 1.0\nrequires: [wasteland]\n",
    "bombs.yaml": "explosive:\n  Tin: {is: Frag Grenade, tags: {add: [Hot]}}\n",
    "tags.rules": "tag Hot {\n  in blast {\n    add 2 to harm\n  }\n}\n",
}


@ON_BOTH
def test_the_grid_the_menus_and_the_editor_each_offer_it(visit, tmp_path):
    pack = write_files(tmp_path / "mine", FILES)
    bench = visit(".")
    page = bench.page
    bench.press("Homebrew")
    page.locator("#homebrew .listing button", has_text="mine").click()
    bench.control("name of Tin").fill("Can")
    page.keyboard.press("Enter")
    expect(page.locator("#entries")).to_contain_text("may still call it Tin")
    bench.press("Keep the old name working")
    expect(bench.control("formerly of Can")).to_have_value("[Tin]")
    expect(page.locator("#entries")).not_to_contain_text("may still call it")

    bench.tab("Rules")
    bench.press("Edit: Hot")
    bench.control("Name").fill("Searing")
    page.get_by_label("Keep the name Hot working").check()
    expect(page.locator("#rule-text")).to_contain_text("tag Searing formerly Hot {")
    bench.press("Save")
    expect(page.locator(".traits strong")).to_have_text("Searing")

    bench.press("Edit as text: Searing")
    page.locator(".overlay .sort-trait", has_text="Searing").click(force=True)
    page.keyboard.press("F2")
    bench.control("New name").fill("Scalding")
    page.get_by_label("Keep the name Searing working").check()
    page.get_by_role("dialog").get_by_role("button", name="Rename").click()
    expect(page.locator(".overlay .sort-trait")).to_have_text(["Scalding", "Hot", "Searing"])
    bench.follow_files()
    assert (pack / "tags.rules").read_text().startswith("tag Scalding formerly Hot, Searing {")
    assert "formerly: [Tin]" in (pack / "bombs.yaml").read_text()
    assert petard("check", pack).exit_code == 0
