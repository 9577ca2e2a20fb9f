"""Importing a table by a paste and by a drop."""

from base64 import b64encode

import yaml
from playwright.sync_api import expect

from helpers import write_files
from importing.tables import workbook
from workbench.driving import ON_BOTH

FILES = {
    "pack.yaml": "name: mine\nversion: 1.0\nrequires: [wasteland]\n",
    "bombs.yaml": "explosive:\n  Tin: {damage: 1d6}\n",
}
WIKI = "Grenade\tDMG\tCost\nThrown\n<b>Jar</b>\t3d4 energy\t5\nKeg\tlots\t9\nTin\t2d6\t\n"
SEND = """([type, text, file]) => {
  const data = new DataTransfer();
  if (file) data.items.add(new File([Uint8Array.from(atob(file), (one) => one.charCodeAt(0))], text));
  const event = new Event(type, { bubbles: true, cancelable: true });
  Object.assign(event, { dataTransfer: data, clipboardData: { getData: () => text } });
  document.querySelector("#entries").dispatchEvent(event);
}"""


def opened(visit, tmp_path):
    pack = write_files(tmp_path / "mine", FILES)
    bench = visit(".")
    bench.press("Homebrew")
    bench.page.locator("#homebrew .listing button", has_text="mine").click()
    expect(bench.control("name of Tin")).to_be_visible()
    return bench, lambda: yaml.safe_load((pack / "bombs.yaml").read_text())["explosive"]


@ON_BOTH
def test_a_pasted_table_is_shown_first_and_can_be_undone(visit, tmp_path):
    bench, entries = opened(visit, tmp_path)
    bench.page.evaluate(SEND, ["paste", WIKI, None])
    expect(bench.dialog).to_contain_text("choose damage for the column DMG")
    bench.control("Column DMG").select_option("damage")
    for words in ("To add: <b>Jar</b>.", "labels: Thrown.", "errors below: Keg, Tin.", "Keg, under DMG"):
        expect(bench.dialog).to_contain_text(words)
    bench.page.get_by_label("Change existing entries").check()
    bench.press("Import 2 entries")
    expect(bench.control("damage of Tin")).to_have_value("2d6")
    bench.follow_files()
    assert entries() == {
        "Tin": {"damage": "2d6"},
        "<b>Jar</b>": {"damage": "3d4", "damage_type": "energy", "notes": {"Cost": 5}},
    }
    bench.page.get_by_role("button", name="Undo").first.click()
    expect(bench.control("damage of Tin")).to_have_value("1d6")


@ON_BOTH
def test_a_dropped_workbook_offers_its_sheets(visit, tmp_path):
    bench, entries = opened(visit, tmp_path)
    data = workbook({"Guns": [["Name", "Damage"], ["Gun", 1]], "Bombs": [["Name", "Radius"], ["Jar", 2]]})
    bench.page.evaluate(SEND, ["drop", "kit.xlsx", b64encode(data).decode()])
    expect(bench.dialog).to_contain_text("Guns and Bombs could each hold entries")
    bench.page.get_by_label("Bombs").click()
    bench.press("Import 1 entry")
    expect(bench.control("radius of Jar")).to_have_value("2")
    bench.follow_files()
    assert list(entries()) == ["Tin", "Jar"]
