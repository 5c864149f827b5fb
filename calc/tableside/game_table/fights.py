"""Bringing a fight into line with the table that it is played at."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from tableside.core.book import Rules
from tableside.core.enums import reads_enums
from tableside.encounter.events import Configure
from tableside.encounter.machine import apply
from tableside.encounter.state import Book, Fight, Phase
from tableside.game_table.stored import rules_of


@reads_enums
@dataclass(frozen=True)
class TableRules:
    book: Book
    rules: Rules

    @staticmethod
    def read(table: Mapping[str, Any] | None) -> "TableRules | None":
        """From a stored table. There are none if the tracker cannot play its book."""
        if not table or table["book"] not in list(Book):
            return None
        return _read(table["book"], json.dumps(table["rules"]))

    def new_fight(self) -> Fight:
        return Fight(self.book, self.rules)

    def followed_by(self, fight: Fight) -> Fight:
        """A fight that has begun keeps its book, and the choices that its order rests on."""
        if fight.phase is Phase.SETUP:
            return apply(fight, Configure(self.book, self.rules))
        return replace(fight, rules=self._during(fight), news=())

    def after(self, finished: Fight) -> Fight:
        """The next fight. A Party from another book stays in it until the GM agrees."""
        if finished.book is not self.book and finished.combatants:
            return finished
        return replace(self.followed_by(finished), news=finished.news)

    def offer_to(self, fight: Fight) -> Literal["empty", "now", "later"] | None:
        """Whether following costs nothing, would change the fight, or has to wait for its end."""
        if (fight.book, fight.rules) == (self.book, self.rules):
            return None
        if fight.phase is Phase.SETUP:
            return "now" if fight.combatants else "empty"
        return "later" if self._during(fight) == fight.rules else "now"

    def _during(self, fight: Fight) -> Rules:
        if fight.book is not self.book:
            return fight.rules
        order, readings = fight.book.turn_order, self.rules.readings
        for ruling in order.rulings:
            readings = readings.choosing(ruling, fight.rules.readings.of(ruling))
        kept = {name: getattr(fight.rules, name) for name in order.choices}
        return replace(self.rules, **kept, readings=readings)


# Every tap sends the same table again.
@lru_cache(maxsize=1)
def _read(book: str, rules: str) -> TableRules:
    return TableRules(Book(book), rules_of(book, json.loads(rules)))
