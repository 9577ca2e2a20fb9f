"""Cards in a browser: on paper, and in the page."""

import re

from playwright.sync_api import expect

from helpers import petard, write_files
from workbench.driving import ON_BOTH
from workbench.games import WASTELAND
from workbench.test_page_homebrew import new_file, open_file, start_pack

MANIFEST = "name: mine\nversion: 1\nrequires: [wasteland]\n"
WORDS = "It rattles, smokes and goes off when least wanted. "
TAGS = [f"Quirk{number}" for number in range(40)]
AWKWARD = {
    "mine/pack.yaml": MANIFEST,
    "mine/a.rules": "\n".join(f'tag {tag} {{ "{WORDS}" in throw {{ add 1 to fuse }} }}' for tag in TAGS),
    "mine/a.yaml": f"""
        explosive:
          {"W" * 90}: {{damage: 1d6, radius: 1}}
          {"Grand Old Bomb " * 6}: {{damage: 1d6, radius: 60, tags: [{", ".join(TAGS[:3])}]}}
          {"手榴弾" * 12}: {{damage: 1d6, description: {"爆発する。" * 30}}}
          Wordy: {{damage: 1d6, radius: 2, description: "{WORDS * 8}"}}
          Shouted: {{damage: 1d6, radius: 2, description: {"W" * 300}}}
          Endless: {{damage: 1d6, radius: 2, description: "{WORDS * 190}"}}
          Quirky: {{damage: 1d6, radius: 2, tags: [{", ".join(TAGS)}]}}
    """,
}
MM = 96 / 25.4
# What A4 and Letter both have inside margins of 7 mm.
WIDTH, HEIGHT = (210 - 14) * MM, (279.4 - 14) * MM
# For each card: its box; whether all its text and its picture lie inside it; and whether its parts keep apart.
MEASURE = """() => [...document.querySelectorAll("article")].map((card) => {
  const box = card.getBoundingClientRect(), range = document.createRange();
  range.selectNodeContents(card);
  const boxes = (elements) => [...elements].map((one) => one.getBoundingClientRect());
  const inner = [...range.getClientRects(), ...boxes(card.querySelectorAll("svg"))], parts = boxes(card.children);
  return {
    name: card.querySelector("h2").textContent, large: card.className === "large",
    right: box.right, height: box.height,
    holds: inner.every((one) =>
      one.left >= box.left && one.right <= box.right && one.top >= box.top && one.bottom <= box.bottom),
    apart: parts.every((one, at) => at === 0 || one.top >= parts[at - 1].bottom),
  };
})"""


def test_nothing_is_cut_off_on_either_paper(devices, tmp_path):
    page = devices(viewport={"width": int(WIDTH), "height": 900}).new_page()
    page.emulate_media(media="print")

    def measured(*arguments):
        page.set_content(petard("book", *arguments, "--cards").stdout)
        cards = page.evaluate(MEASURE)
        assert [one for one in cards if not (one["holds"] and one["apart"] and one["right"] <= WIDTH)] == []
        # Only a large card can go on to another page.
        assert [one for one in cards if one["height"] > HEIGHT and not one["large"]] == []
        return cards

    assert len(measured(write_files(tmp_path, AWKWARD) / "mine")) == 7
    cards = measured("wasteland", "--only", "explosives,weapons")
    assert [round(one["height"] / MM) for one in cards] == [88] * 18
    page.locator("footer").evaluate("(credits) => credits.remove()")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


@ON_BOTH
def test_the_page_has_cards_for_players(visit, tmp_path):
    bench = visit(".")
    start_pack(bench, WASTELAND)
    new_file(
        bench, "bombs.yaml", "explosive:\n  Tin: {radius: 4, tags: [Fragmentation]}\n  Mimic: {radius: 1}\n"
    )
    open_file(bench, "pack.yaml").fill(MANIFEST + "secret: [Mimic]\n")
    bench.press("Save")
    expect(bench.control("File")).not_to_contain_text("not saved")
    bench.tab("Share")
    frame = bench.page.frame_locator("iframe")
    bench.page.get_by_label("As cards").check()
    expect(frame.locator(".deck article", has_text="TinRadius")).to_contain_text("5 m")
    expect(frame.locator(".deck")).to_contain_text("Mimic")
    bench.page.get_by_label("For players").check()
    expect(frame.locator(".deck")).not_to_contain_text("Mimic")
    with bench.page.expect_download() as download:
        bench.press("Download the cards")
    assert download.value.suggested_filename == "cards-for-players.html"
    text = download.value.path().read_text(encoding="utf-8")
    assert "11 × 11 tiles" in text and "Mimic" not in text
