"""Driving the tracker by the names on its controls."""

from playwright.sync_api import expect

SAVE_KEY = "tableside:/repo/:encounter"


class TrackerPage:
    def __init__(self, page, url):
        self.page = page
        self.acting = page.locator("#tracker-acting")
        page.goto(f"{url}tracker/")
        self.settle()

    def settle(self):
        tracker = self.page.locator("tableside-tracker")
        expect(tracker).to_have_attribute("data-state", "ready", timeout=90_000)
        return self

    def tap(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name).last.tap()
            self.settle()
        return self

    def add(self, roster, button="Add to Party"):
        self.page.locator("[name=roster]").fill(roster)
        return self.tap(button)

    def begin(self):
        return self.add("Ada roll 15 hp 20\nBo roll 10").tap("Start the fight")

    def pick_variants(self, *variants):
        self.page.get_by_text("Variants:").tap()
        for variant in variants:
            self.page.locator(f"[name=variants][value={variant}]").tap()
        return self.settle()

    def row(self, name):
        return self.page.locator(".tracker-row", has_text=name).first

    def open(self, name):
        self.row(name).locator(".tracker-open").tap()
        return self.settle()

    def damage(self, name, amount):
        self.open(name)
        for digit in str(amount):
            self.page.locator(f"[data-key='{digit}']").tap()
        return self.tap("Damage")

    def reload(self):
        self.page.reload()
        return self.settle()

    def stored(self):
        return self.page.evaluate("key => localStorage.getItem(key)", SAVE_KEY)
