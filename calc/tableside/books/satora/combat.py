"""What happens to a creature in a Satora fight."""

from dataclasses import replace
from typing import Any

from tableside.books.fifth_edition.stat_blocks import statistics_in
from tableside.books.satora.conditions.kinds import CONDITIONS, Condition
from tableside.books.satora.conditions.levels import HIGHEST_LEVEL
from tableside.books.satora.rules import Rules
from tableside.books.satora.setup.grid import FEET_PER_PACE
from tableside.books.satora.setup.paces import in_paces
from tableside.books.satora.sheet import Sheet
from tableside.core import book
from tableside.core.book import Outcome
from tableside.core.conditions import Effect
from tableside.creatures.stat_block import StatBlock


class Combat(book.Combat[Sheet, Rules]):
    sheet, rules, conditions = Sheet, Rules, CONDITIONS

    def stat_block_fields(self, block: StatBlock) -> dict[str, Any]:
        fields = super().stat_block_fields(block) | statistics_in(block)
        speed = Sheet.speed if block.speed is None else block.speed // FEET_PER_PACE
        return fields | {"size": block.size or Sheet.size, "speed": speed}

    def distances(self, text: str) -> str:
        return in_paces(text)

    def afflicted(self, sheet: Sheet, effect: Effect, rules: Rules) -> Outcome[Sheet]:
        level = sheet.level_of(effect.name) + 1
        if effect.name == Condition.STRESSED and level >= HIGHEST_LEVEL and rules.stressed_sanity:
            return Outcome(sheet, ("gains a level of Madness in place of more Stress.",))
        if effect.name == Condition.CORRODED and level > HIGHEST_LEVEL:
            return Outcome(sheet, ("is fully Corroded: add two dice of Acid damage, or 2d4.",))
        outcome = super().afflicted(sheet, effect, rules)
        if sheet.creature.dying or not outcome.sheet.creature.dying:
            return outcome
        fallen = replace(outcome.sheet, damage=sheet.max_hp or sheet.damage)
        return Outcome(fallen, ("drops to 0 HP, is Dying, and fails every death save.",))

    def states(self, sheet: Sheet) -> tuple[str, ...]:
        return ("Dying",) if sheet.creature.dying else ()
