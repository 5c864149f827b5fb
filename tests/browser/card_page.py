"""A character's card on a phone, with a count of the taps made on it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

KEY = "tableside:/repo/:characters"
FIRST_FORMAT = json.loads((Path(__file__).parents[1] / "fixtures/characters-v1.json").read_text())
# Counted in the page, so that a helper of the tests cannot tap unseen.
COUNT_TAPS = """window.taps = 0;
window.keys = "";
addEventListener("pointerdown", () => taps++, true);
addEventListener("keydown", ({ key }) => { keys += key; }, true);"""


def store(page, host, active="ada", **changes):
    """Put the fixture's characters on the phone, with these changes to the active one's sheet."""
    characters = [
        each | {"sheet": each["sheet"] | changes} if each["id"] == active else each
        for each in FIRST_FORMAT["characters"]
    ]
    text = json.dumps({**FIRST_FORMAT, "active": active, "characters": characters})
    page.goto(f"{host.url}credits/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


class CardPage:
    def __init__(self, page):
        self.page = page
        self.card = page.locator("tableside-card")
        self.panel = self.card.locator(".pc-panel")
        self.hp = self.card.locator("[data-value=hp]")

    def open(self):
        self.page.locator(".ts-bar [data-open-card]").tap()
        return self.ready()

    def ready(self):
        expect(self.card).to_have_attribute("data-state", "ready", timeout=90_000)
        return self

    def button(self, name):
        named = re.compile(rf"(^|, ){re.escape(name)}([ ,]|$)")
        return self.card.get_by_role("button", name=named).first

    def tap(self, name):
        self.button(name).tap()
        return self.ready()

    def take(self, amount, button="Damage"):
        self.card.get_by_label("Amount").tap()
        self.page.keyboard.type(str(amount))
        return self.tap(button)

    def gain(self, condition):
        self.card.get_by_text("Add a condition").tap()
        return self.tap(condition)

    def fill(self, label, text):
        self.card.get_by_role("textbox", name=label, exact=True).first.fill(str(text))
        self.saved()

    def saved(self):
        expect(self.card.locator(".pc-editor[aria-busy]")).to_have_count(0)
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", KEY))

    def sheet(self):
        saved = self.saved()
        return next(each["sheet"] for each in saved["characters"] if each["id"] == saved["active"])

    def spent(self):
        """The taps and the keys since this was last asked."""
        return tuple(self.page.evaluate("[[taps, keys], taps = 0, keys = ''][0]"))
