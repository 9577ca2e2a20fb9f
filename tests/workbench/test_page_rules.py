"""Building a rule from menus in the page, with its odds beside it."""

from playwright.sync_api import expect

from helpers import petard, write_files
from workbench.driving import ON_BOTH


def open_rules(visit, folder, game, files=None, **options):
    manifest = f"name: mine\nversion: 1.0\nrequires: [{game}]\n"
    write_files(folder / "mine", {"pack.yaml": manifest, **(files or {})})
    bench = visit(".", **options)
    bench.press("Homebrew")
    bench.press("mine")
    bench.tab("Rules")
    return bench


def pick(where, **menus):
    for label, option in menus.items():
        where.get_by_label(label.replace("_", " "), exact=True).last.select_option(label=option)


def means(bench, question):
    return bench.page.locator(f'#study .results:not(.outdated) [data-question="{question}"] .mean')


@ON_BOTH
def test_a_tag_is_built_tried_saved_and_opened_again(visit, tmp_path):
    bench = open_rules(visit, tmp_path, "wasteland")
    page, file = bench.page, tmp_path / "mine/tags.rules"
    bench.press("New tag")
    bench.control("Name").fill("<b>Searing</b>")
    change = page.get_by_role("group", name="Change 1")
    pick(change, Step="blast", Value="harm", What_to_do="add")
    bench.control("Amount").fill("2")
    # The range's Frag Grenade does 18 on average, and always reaches the target.
    expect(means(bench, "Damage")).to_have_text(["18", "20"])
    change.get_by_role("button", name="Add a condition").click()
    pick(change, What_to_test="target", Against="Burn")
    expect(page.locator("#rule-words")).to_have_text("In blast: add 2 to harm when the target has Burn.")
    expect(means(bench, "Damage")).to_have_text(["18", "18"])

    bench.reload()
    expect(bench.control("Name")).to_have_value("<b>Searing</b>")
    assert not file.exists()
    bench.press("Save")
    expect(page.locator(".traits strong")).to_have_text("<b>Searing</b>")
    written = 'tag "<b>Searing</b>" {\n  in blast {\n    add 2 to harm when target has Burn\n  }\n}\n'
    bench.follow_files()
    assert file.read_text() == written

    bench.press("Edit: <b>Searing</b>")
    pick(change, Test="does not have")
    bench.control("Amount").fill("50%")
    expect(page.locator("#rules .diagnostic")).to_contain_text("multiply harm by 150%")
    expect(page.locator("#study")).to_contain_text("once its mistakes are mended")
    bench.control("Amount").fill("3")
    bench.control("Range input armour").fill("0")
    expect(means(bench, "Damage")).to_have_text(["20", "23"])
    bench.press("Save")
    expect(page.locator(".traits")).to_be_visible()
    bench.follow_files()
    assert file.read_text() == written.replace("2 to harm when", "3 to harm when not")
    assert petard("check", "--strict", tmp_path / "mine").exit_code == 0
    bench.press("Undo")
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    bench.follow_files()
    assert file.read_text() == written


def test_a_creatures_trait_in_mazeworld_and_one_that_needs_text(visit, tmp_path):
    beyond = "# Mine\n\ntag Loud(extra: percent) { in blast { add extra to pain } }\n"
    bench = open_rules(visit, tmp_path, "mazeworld", {"loud.rules": beyond})
    page = bench.page
    bench.press("New trait")
    bench.control("Name").fill("Numb")
    pick(page, Step="blast", Value="pain", What_to_do="cap at")
    expect(bench.control("Amount")).to_have_value("10%")
    # 21 rolls of 36 hit, and each now does 10%; without it the mean is 91/3%.
    expect(means(bench, "Pain")).to_have_text(["30.3%", "5.8%"])
    expect(bench.control("Given to")).to_have_value("piece target")
    bench.control("Range input cover").select_option("blast_resistant")
    expect(means(bench, "Pain")).to_have_text(["0%", "0%"])
    bench.press("Save")

    expect(page.locator(".traits")).to_contain_text("since it has arguments")
    expect(page.get_by_role("button", name="Edit: Numb")).to_be_visible()
    expect(page.get_by_role("button", name="Edit: Loud")).to_have_count(0)
    assert petard("check", "--strict", tmp_path / "mine").exit_code == 0
    bench.press("Edit as text: Loud")
    expect(bench.control("Text of the file")).to_have_value(beyond)


def test_an_entrys_odds_follow_its_cells_and_the_rival(visit, tmp_path):
    entry = "explosive:\n  Jar: {is: HE Grenade, pain: 20%}\n"
    bench = open_rules(visit, tmp_path, "mazeworld", {"jar.yaml": entry})
    bench.tab("Entries")
    bench.control("Kind").select_option("explosive")
    bench.control("pain of Jar").click()
    # Of 36 rolls, 11 do 70% of its Pain, 9 do all of it, and one does 150%.
    expect(means(bench, "Pain")).to_have_text(["30.3%", "10.1%"])
    bench.control("pain of Jar").fill("40%")
    bench.page.keyboard.press("Tab")
    expect(means(bench, "Pain")).to_have_text(["30.3%", "20.2%"])
    bench.control("Against").select_option("Smoke Grenade")
    expect(means(bench, "Pain")).to_have_text(["0%", "20.2%"])


def test_edit_as_text_shows_the_odds_of_that_trait_and_not_the_one_above(visit, tmp_path):
    rules = "tag Soft { in blast { cap pain at 10% } }\n"
    rules += "tag Loud(extra: percent) { in blast { add extra to pain } }\n"
    bench = open_rules(visit, tmp_path, "mazeworld", {"two.rules": rules})
    bench.press("Edit as text: Loud")
    expect(bench.control("Text of the file")).to_have_value(rules)
    # The odds follow the caret once the text has its colours.
    expect(bench.page.locator(".sort-trait")).to_have_text(["Soft", "Loud"])
    expect(bench.page.locator("#study")).to_contain_text("Odds: Loud")


def test_a_variant_changes_a_constant_and_asks_a_question(visit, tmp_path):
    rules = "constant toll = 2\naction settle(who: creature, extra: int = 0) { who.hp -= toll + extra }\n"
    bench = open_rules(visit, tmp_path, "wasteland", {"a.rules": rules})
    bench.press("New variant")
    bench.control("Name").fill("Dear")
    pick(bench.page.get_by_role("group", name="Change 1"), Step="the constants", Value="toll")
    bench.press("Add a change")
    change = bench.page.get_by_role("group", name="Change 2")
    pick(change, Step="settle", Value="extra")
    change.get_by_role("button", name="Add a condition").click()
    pick(change, What_to_test="who", Test="is asked, and says yes to")
    bench.control("Question").fill("Tip?")
    expect(bench.page.locator("#rule-words")).to_contain_text("Tip?")
    bench.press("Save")
    expect(bench.page.locator(".traits strong")).to_have_text("Dear")
    bench.follow_files()
    assert (tmp_path / "mine/variants.rules").read_text() == (
        "variant Dear {\n  add 1 to toll\n  in settle {\n"
        '    add 1 to extra when (ask who "Tip?" otherwise false)\n  }\n}\n'
    )
