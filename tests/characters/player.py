"""A player who taps the buttons that the card draws, through the browser's own door."""

import json
from functools import cache
from pathlib import Path

from bs4 import BeautifulSoup

from tableside.books import BOOKS
from tableside.browser.site import Site
from tableside.catalog import catalog
from tableside.html.links import Links
from tableside_macros.context import rules_in

ROOT = Path(__file__).parents[2]
SAVED = json.loads((ROOT / "tests/fixtures/characters-v1.json").read_text())
CHARACTERS = {each["id"]: each for each in SAVED["characters"]}


class KnownRules(dict):
    """A link to a rule that does not exist fails the test."""

    def __contains__(self, id):
        assert super().__contains__(id), f"no rule {id}"
        return True


@cache
def site():
    rules = KnownRules({id: (r.title, r.address) for id, r in rules_in(ROOT / "docs").items()})
    calculators = (each for book in BOOKS for each in catalog(book).calculators.values())
    return Site(Links("/", rules), {each.id: each.function.__module__ for each in calculators})


def soup(html):
    return BeautifulSoup(html or "", "html.parser")


def name_of(button):
    return button.get("aria-label") or button.get_text(" ", strip=True)


class Player:
    def __init__(self, id, rules=None, **changes):
        start = CHARACTERS.get(id) or {"id": "new", "book": id, "sheet": {}}
        self.book, self.sheet, self.rules = start["book"], start["sheet"] | changes, rules or {}
        self.panel, self.seed, self.owed = soup(""), 0, []
        self.keep(self.ask("check"))

    def ask(self, task, **more):
        character = {"book": self.book, "sheet": self.sheet}
        request = {"do": task, "character": character, "rules": self.rules, **more}
        return json.loads(site().call("character", json.dumps(request)))

    def keep(self, reply):
        self.sheet = reply.get("sheet", self.sheet)
        self.face = soup(self.ask("draw")["html"])
        return reply

    def buttons(self):
        return self.panel.select("[data-do]") + self.face.select("[data-do]")

    def button(self, name):
        found = [each for each in self.buttons() if name_of(each) == name]
        found += [each for each in self.buttons() if name in name_of(each).split(", ")]
        found += [each for each in self.buttons() if name_of(each).startswith(f"{name} ")]
        assert found, f"no {name} among {[name_of(each) for each in self.buttons()]}"
        return found[0]

    def figure(self, name):
        """What a button shows after its label, with the mode in full."""
        parts = self.button(name).select("b, small, em")
        return " ".join(each.get("data-mode", "").capitalize() or each.text for each in parts)

    def press(self, button, texts=None, mode="normal", real=False):
        self.seed += 1
        earlier = {box["name"]: box["value"] for box in self.panel.select("[type=hidden]")}
        texts = {"effect": "", **earlier, **{k: str(v) for k, v in (texts or {}).items()}}
        action = json.loads(button["data-do"])
        self.reply = self.ask(
            "tap",
            action=action,
            texts=texts,
            mode=mode,
            realDice=real,
            seed=self.seed,
            owed=self.owed,
        )
        self.owed = self.reply.get("owed", self.owed)
        self.panel = soup(self.reply["panel"])
        if "sheet" in self.reply:
            self.keep(self.reply)
        return self

    def tap(self, name, **texts):
        return self.press(self.button(name), {k.replace("_", "-"): v for k, v in texts.items()})

    def roll(self, name, *handfuls, mode="normal", **texts):
        """With real dice, typed in as the card asks for them."""
        self.press(self.button(name), texts, mode, real=True)
        for faces in handfuls:
            box = self.panel.select_one(".pc-real [type=text]")["name"]
            self.press(self.button("Use"), {**texts, box: faces}, mode, real=True)
        return self

    def edit(self, **texts):
        typed = {option.replace("_", "-"): [str(text)] for option, text in texts.items()}
        return self.keep(self.ask("edit", texts=typed))

    def starts(self, calculator, last=""):
        return self.ask("supply", calculator=calculator, last=last)["values"]

    @property
    def hp(self):
        return int(self.face.select_one("[data-value=hp]").text)

    @property
    def answers(self):
        shown = self.panel.select(".calc-answers > div")
        return {each.dt.text: each.dd.text for each in shown}

    @property
    def said(self):
        return self.panel.get_text(" ", strip=True)
