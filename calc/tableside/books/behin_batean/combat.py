"""What happens to a creature in a Behin Batean fight."""

from dataclasses import replace

from tableside.books.behin_batean.character_sheet import Sheet
from tableside.books.behin_batean.conditions import (
    CONDITIONS,
    Condition,
    is_bloodied,
    is_unconscious,
)
from tableside.books.behin_batean.healing import SURGE_WAKES, healed
from tableside.books.behin_batean.rules import Rules
from tableside.core import book
from tableside.core.book import MOST_HIT_POINTS, Change, Outcome
from tableside.core.enums import reads_enums


class Combat(book.Combat[Sheet, Rules]):
    sheet, rules, conditions = Sheet, Rules, CONDITIONS
    rulings = (SURGE_WAKES,)

    @reads_enums
    def changed(self, sheet: Sheet, change: Change, amount: int, rules: Rules) -> Outcome[Sheet]:
        if change is not Change.HEAL or sheet.hp is None or sheet.max_hp is None:
            return super().changed(sheet, change, amount, rules)
        hit_points = healed(sheet.hp, amount, sheet.max_hp, rules.readings)
        return Outcome(replace(sheet, damage=sheet.max_hp - hit_points))

    def most_damage(self, sheet: Sheet) -> int:
        """Hit points go on falling below 0."""
        return MOST_HIT_POINTS

    def states(self, sheet: Sheet) -> tuple[str, ...]:
        if sheet.hp is None or not is_bloodied(sheet.hp, sheet.max_hp or 0):
            return ()
        state = Condition.UNCONSCIOUS if is_unconscious(sheet.hp) else Condition.BLOODIED
        return () if sheet.has(state) else (CONDITIONS.label(state),)
