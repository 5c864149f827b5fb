"""What happens to a creature in a fight under the house rules."""

from dataclasses import replace
from typing import Any

from tableside.books.fifth_edition.stat_blocks import statistics_in
from tableside.books.house import bleed
from tableside.books.house.conditions import CONDITIONS, Condition, Intoxication
from tableside.books.house.rules import Rules
from tableside.books.house.sheet import Sheet
from tableside.core import book
from tableside.core.book import Change, Outcome
from tableside.core.conditions import Effect, without
from tableside.core.enums import reads_enums
from tableside.creatures.stat_block import StatBlock

BLEEDING = Condition.BLEEDING.value


class Combat(book.Combat[Sheet, Rules]):
    sheet, rules, conditions = Sheet, Rules, CONDITIONS
    rulings = (bleed.BLEED_REDUCTION, bleed.TEMPORARY_HIT_POINTS)
    details = ("max_hp", "armor", "reduction", "resistance", "bloodless")

    def stat_block_fields(self, block: StatBlock) -> dict[str, Any]:
        fields = super().stat_block_fields(block) | statistics_in(block)
        speed = Sheet.speed if block.speed is None else block.speed
        return fields | {"size": block.size or Sheet.size, "speed": speed}

    def changes(self, sheet: Sheet) -> tuple[Change, ...]:
        offered = {Change.BLEED: not sheet.bloodless, Change.MAGIC: sheet.has(BLEEDING)}
        return tuple(change for change in Change if offered.get(change, True))

    @reads_enums
    def changed(self, sheet: Sheet, change: Change, amount: int, rules: Rules) -> Outcome[Sheet]:
        if change is Change.BLEED:
            return self._bleeding_hit(sheet, amount, rules)
        outcome = super().changed(sheet, change, amount, rules)
        if change is not Change.MAGIC:
            return outcome
        cured = replace(outcome.sheet, effects=without(sheet.effects, BLEEDING))
        return Outcome(cured, ("stops Bleeding.",))

    def _bleeding_hit(self, sheet: Sheet, amount: int, rules: Rules) -> Outcome[Sheet]:
        protection, readings = sheet.protection, rules.readings
        gained = bleed.stacks_gained(
            amount, sheet.temporary_hp, protection, bleeding=sheet.has(BLEEDING), readings=readings
        )
        outcome = self.hurt(sheet, protection.damage_taken(amount, readings))
        if not gained:
            return outcome
        effects = CONDITIONS.given(sheet.effects, Effect(BLEEDING, gained))
        return replace(outcome, sheet=replace(outcome.sheet, effects=effects))

    def afflicted(self, sheet: Sheet, effect: Effect, rules: Rules) -> Outcome[Sheet]:
        outcome = super().afflicted(sheet, effect, rules)
        if sheet.afflictions.exhaustion.fatal or not outcome.sheet.afflictions.exhaustion.fatal:
            return outcome
        dead = replace(outcome.sheet, damage=sheet.max_hp or sheet.damage)
        return Outcome(dead, ("dies of Exhaustion.",))

    def at_turn_start(self, sheet: Sheet, rules: Rules) -> Outcome[Sheet]:
        stacks = sheet.level_of(BLEEDING)
        damage = bleed.tick(stacks, sheet.protection, rules.readings)
        if not damage:
            return Outcome(sheet)
        outcome = self.hurt(sheet, damage)
        news = f"bleeds for {damage}. Medicine DC {bleed.cure_dc(stacks)}."
        return replace(outcome, news=(news, *outcome.news))

    def states(self, sheet: Sheet) -> tuple[str, ...]:
        if sheet.afflictions.exhaustion.fatal:
            return ("Dead",)
        return ("Blackout",) if sheet.afflictions.has(Intoxication.BLACKOUT) else ()
