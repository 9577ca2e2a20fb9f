"""Using the workbench's page as a person would. Everything waits for a condition, and nothing for time."""

import os

import pytest
from playwright.sync_api import expect

_TILE_ON_SCREEN = """([x, y]) => {
  const point = new DOMPoint(x * 40, y * 40).matrixTransform(document.querySelector("svg.tiles").getScreenCTM());
  return [point.x, point.y];
}"""
_ZONE_ON_SCREEN = """(zone) => {
  const box = document.querySelector(`[data-key="zone:${zone}"]`).getBoundingClientRect();
  return [box.x + box.width / 2, box.bottom - 8];
}"""

ON_BOTH = pytest.mark.parametrize("transport", ["server", "site"])


def missing_browser(words):
    (pytest.fail if os.environ.get("PETARD_REQUIRE_BROWSER") == "1" else pytest.skip)(words)


class Bench:
    def __init__(self, page, url):
        self.page, self.complaints = page, page.context.complaints
        # A closed one stays in the page until the next frame.
        self.dialog = page.locator("dialog[open]")
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.complaints.append(error.stack))
        own = (url.partition("#")[0], "blob:")
        page.on("request", lambda request: request.url.startswith(own) or self.complaints.append(request.url))
        page.goto(url)
        self.settle()

    def _hear(self, message):
        # A site's worker learns that its work is cancelled by failing to fetch a blob, which Chromium reports.
        if not message.location["url"].startswith("blob:"):
            self.complaints.append(message.text)

    def follow_files(self):
        """Call it after changing a file from outside. A server has a watcher for that."""

    def settle(self):
        expect(self.page.locator("body")).to_have_attribute("aria-busy", "false")

    def reload(self):
        self.page.reload()
        self.settle()

    def press(self, name):
        """The button of this name, in the dialog if one is open."""
        within = self.dialog if self.dialog.count() else self.page
        within.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def open(self, search):
        self.press("Open")
        self.control("Search").fill(search)
        self.dialog.locator("li button").first.click()
        expect(self.dialog).to_have_count(0)
        self.settle()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def control(self, label):
        return self.page.get_by_label(label, exact=True)

    def piece(self, name):
        return self.page.locator(f'[data-piece="{name}"]')

    def step(self, number):
        return self.page.locator(f"#step-{number}")

    def point(self, place):
        """Where a tile, or an empty part of a zone, is on the screen."""
        if isinstance(place, list):
            return self.page.evaluate(_TILE_ON_SCREEN, place)
        return self.page.evaluate(_ZONE_ON_SCREEN, place)

    def click(self, place):
        self.page.mouse.click(*self.point(place))
        self.settle()

    def drag(self, name, place):
        self.piece(name).locator(".shape").hover()
        self.page.mouse.down()
        self.page.mouse.move(*self.point(place), steps=4)
        self.page.mouse.up()
        self.settle()

    def expect_at(self, name, place):
        words = f"at {place[0]}, {place[1]}" if isinstance(place, list) else f"on Side {place}"
        expect(self.page.locator(f'[data-piece="{name}"][aria-label$="{words}"]')).to_be_visible()

    def expect_steps(self, count):
        expect(self.page.locator(".step")).to_have_count(count + 1)

    def choose(self, game):
        self.tab("Play")
        self.control("Action").select_option(game.action)
        self.control(game.kind).select_option("Test Bomb")

    def aim(self, game):
        self.choose(game)
        self.click(game.place)

    def answer(self, dice, rest_by_machine=False):
        """Gives real dice for as long as it is asked for them."""
        while self.dialog.count():
            if rest_by_machine and not dice:
                self.press("Roll the rest by machine")
                break
            title, faces = dice.pop(0)
            expect(self.dialog.locator("h2")).to_contain_text(title)
            self.dialog.locator("input").first.fill(faces)
            self.page.keyboard.press("Enter")
            self.settle()

    def leave_choices_to_the_rules(self):
        """No step stops to ask from now on, even after a reload. The Play tab must be on show."""
        self.page.get_by_label("Ask me for choices").uncheck()

    def attack(self, game):
        """Steps 1 and 2: the game's attack with its dice, and waiting for it."""
        dice = list(game.dice)
        self.aim(game)
        self.page.get_by_label("Ask me for real dice").check()
        for label in ("Take this step", "Wait"):
            self.press(label)
            self.answer(dice)
        assert dice == []
        self.page.get_by_label("Ask me for real dice").uncheck()
        self.expect_result(game, game.after)

    def change(self, game):
        return self.page.locator("#log .change", has_text=f"{game.field} {game.before} →")

    def expect_result(self, game, after):
        expect(self.change(game)).to_have_text(f"{game.field} {game.before} → {after}")

    def save(self, name):
        self.press("Save")
        self.control("File").fill(name)
        self.press("Save")
        expect(self.page.locator("#toast")).to_contain_text(name)
