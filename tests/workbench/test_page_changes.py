"""Opening a newer version of a pack shows what changed."""

import shutil

from playwright.sync_api import expect

from changes.toy_versions import two_versions
from workbench.driving import ON_BOTH

EDITS = {
    "version: 1": "version: 2",
    "power: 0": "power: 2",
    "Big Egg": "Ostrich",
    "A small stone.": "A <b>big</b> stone.",
}


def open_zip(bench, pack):
    bench.control("Zip").set_input_files(shutil.make_archive(pack, "zip", pack))
    bench.press("Open the zip")


@ON_BOTH
def test_a_newer_version_shows_what_changed(visit, tmp_path_factory):
    old, new = two_versions(tmp_path_factory.mktemp("downloads"), EDITS)
    bench = visit(".")
    bench.press("Homebrew")
    open_zip(bench, old)
    expect(bench.page.locator("h1")).to_have_text("toy")
    expect(bench.dialog).to_have_count(0)
    bench.press("Packs")
    open_zip(bench, new)
    for words in (
        "from version 1 to 2",
        "power: from 0 to 2",
        "<b>big</b>",
        "formerly: [Big Egg]",
        "from 17.50 to 15.50",
    ):
        expect(bench.dialog).to_contain_text(words)
    bench.press("Close")
    bench.tab("Share")
    bench.press("What changed since 1 (toy)")
    expect(bench.dialog).to_contain_text("1 thing would break")
