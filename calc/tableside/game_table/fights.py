"""Bringing a fight into line with the table that it is played at."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from tableside.core.book import Rules
from tableside.encounter.events import Configure
from tableside.encounter.machine import apply
from tableside.encounter.state import Book, Fight, Phase
from tableside.game_table.stored import rules_of


@dataclass(frozen=True)
class TableRules:
    book: Book
    rules: Rules

    @classmethod
    def read(cls, table: Mapping[str, Any] | None) -> "TableRules | None":
        """From a stored table. There are none if the tracker cannot play its book."""
        if not table or table["book"] not in list(Book):
            return None
        return cls(Book(table["book"]), rules_of(table["book"], table["rules"]))

    def new_fight(self) -> Fight:
        return Fight(self.book, self.rules)

    def followed_by(self, fight: Fight) -> Fight:
        """A fight that has begun keeps its book, and the choices that its order rests on."""
        if fight.phase is Phase.SETUP:
            return apply(fight, Configure(self.book, self.rules))
        return replace(fight, rules=self._during(fight), news=())

    def offer_to(self, fight: Fight) -> str | None:
        """`now` if following would change the fight, and `later` if only the next one can."""
        if (fight.book, fight.rules) == (self.book, self.rules):
            return None
        return (
            "now" if fight.phase is Phase.SETUP or self._during(fight) != fight.rules else "later"
        )

    def _during(self, fight: Fight) -> Rules:
        if fight.book is not self.book:
            return fight.rules
        order, readings = fight.book.turn_order, self.rules.readings
        for ruling in order.rulings:
            readings = readings.choosing(ruling, fight.rules.readings.of(ruling))
        kept = {name: getattr(fight.rules, name) for name in order.choices}
        return replace(self.rules, **kept, readings=readings)
