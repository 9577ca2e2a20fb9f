"""A stranger's pack is checked with those that are there."""

import zipfile

from playwright.sync_api import expect

from workbench.driving import ON_BOTH
from workbench.games import WASTELAND
from workbench.test_page_homebrew import new_file, start_pack


@ON_BOTH
def test_opening_a_strangers_zip_shows_what_can_clash(visit, tmp_path_factory):
    theirs = tmp_path_factory.mktemp("downloads") / "theirs.zip"
    with zipfile.ZipFile(theirs, "w") as archive:
        archive.writestr("pack.yaml", "name: theirs\nversion: '1'\nrequires: [wasteland]\n")
        archive.writestr(
            "soft.rules", 'variant "<b>Soft" {\n  in blast { set armor to 0 when distance == 0 }\n}\n'
        )
    bench = visit(".")
    start_pack(bench, WASTELAND)
    new_file(bench, "hard.rules", "variant Hard { in blast { set armor to 9 } }\n")
    bench.press("Packs")
    bench.control("Zip").set_input_files(theirs)
    bench.press("Open the zip")
    together = bench.page.locator("#together")
    expect(together).to_contain_text("Hard of mine and <b>Soft of theirs can clash")
    expect(together).to_contain_text("set armor to 0 when distance == 0 overrides variant mine.Hard")
    together.get_by_label("mine").click()
    expect(together).to_contain_text("Nothing clashes")
