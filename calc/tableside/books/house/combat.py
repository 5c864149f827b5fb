"""What happens to a creature in a fight under the house rules."""

from dataclasses import replace
from typing import Any

from tableside.books.fifth_edition import conditions as base
from tableside.books.fifth_edition import dying
from tableside.books.fifth_edition.d20_tests import Tested
from tableside.books.fifth_edition.damage import DamageType, damage_taken
from tableside.books.fifth_edition.dying import SAVES_TO_SETTLE, Life
from tableside.books.fifth_edition.fighting import (
    DEATH_SAVE,
    DEFENSES,
    FIRST_AID,
    BaseCombat,
    damage_working,
    guarded,
    health_of,
    life_of,
    tallied,
    trial_of,
    woken,
)
from tableside.books.house import bleed, swings
from tableside.books.house.base_game import EDITION
from tableside.books.house.checks import d20_test
from tableside.books.house.conditions import (
    CONDITIONS,
    COWERING_MARGIN,
    Ability,
    Condition,
    Intoxication,
    Roll,
    dazed_ac,
)
from tableside.books.house.damage import NewDamageType
from tableside.books.house.rules import Rules
from tableside.books.house.sheet import Sheet
from tableside.core.book import Bearing, Change, Outcome
from tableside.core.conditions import (
    CONCENTRATING,
    ConditionKind,
    Conditions,
    Effect,
    Effects,
    without,
)
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.given import GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.harm import Harm, Hit, Passage, StatedAttack, Swing
from tableside.core.prompts import Answer, Prompt, Trial
from tableside.creatures.stat_block import StatBlock

BLEEDING = Condition.BLEEDING.value

_BLEED, _COWERS = "bleed", "cowers"
_FACES = {Answer.ONE: 1, Answer.FAIL: 2, Answer.PASS: 19, Answer.TWENTY: 20}
"""A face of the d20 that gives each result of a death save."""
_IN_A_FIGHT = Conditions(
    (
        *(replace(kind, repeatable=kind.name == Condition.FRIGHTENED) for kind in CONDITIONS),
        ConditionKind(CONCENTRATING, "fifth-edition.concentration"),
    )
)


class Combat(BaseCombat[Sheet, Rules]):
    sheet, rules, conditions, edition = Sheet, Rules, _IN_A_FIGHT, EDITION
    rulings = (bleed.BLEED_REDUCTION, bleed.TEMPORARY_HIT_POINTS)
    details = ("max_hp", "armor", "reduction", "resistance", "bloodless", *DEFENSES)
    damage_types = swings.DAMAGE_TYPES
    death_save_rule = "fifth-edition.death-saving-throw"
    outright_rule = "fifth-edition.instant-death"

    def stat_block_fields(self, block: StatBlock) -> dict[str, Any]:
        speed = Sheet.speed if block.speed is None else block.speed
        return super().stat_block_fields(block) | {"size": block.size or Sheet.size, "speed": speed}

    def changes(self, sheet: Sheet) -> tuple[Change, ...]:
        offered = {Change.BLEED: not sheet.bloodless, Change.MAGIC: sheet.has(BLEEDING)}
        return tuple(change for change in Change if offered.get(change, True))

    @reads_enums
    def changed(self, sheet: Sheet, change: Change, amount: int, rules: Rules) -> Outcome[Sheet]:
        if change is Change.BLEED:
            return self.struck(sheet, Hit((Harm(amount, _BLEED),)), rules)
        outcome = super().changed(sheet, change, amount, rules)
        return outcome.then(self._staunched(outcome.sheet)) if change is Change.MAGIC else outcome

    def part_defended(self, sheet: Sheet, part: Harm, hit: Hit, rules: Rules) -> Passage:
        if part.type == NewDamageType.TRUE:
            return Passage(part.amount, (f"{part}, which nothing changes.",))
        stone = sheet.afflictions.has(base.Condition.PETRIFIED)
        defenses = guarded(sheet, hit).defenses
        if part.type == _BLEED:
            halved = super().part_defended(sheet, part, hit, rules)
            taken = defenses.taken(
                halved.amount, NewDamageType.BLEED, resists_all=stone, readings=rules.readings
            )
            cause = "no blood to lose" if sheet.bloodless else "protection from Physical Damage"
            lines = (f"{halved.amount} bleed → {cause}: {taken}.",) * (taken != halved.amount)
            return Passage(taken, (*halved.working, *lines))
        if part.type:
            damage = defenses.met(
                part.amount, DamageType(part.type), resists_all=stone, halved=hit.halved
            )
        else:
            damage = damage_taken(part.amount, saved_for_half=hit.halved, resistant=stone)
        return Passage(damage.taken, damage_working(part, damage, "Damage Reduction"))

    def wounded(
        self, before: Sheet, blow: Outcome[Sheet], hit: Hit, rules: Rules, *, hero: bool
    ) -> Outcome[Sheet]:
        outcome = super().wounded(before, blow, hit, rules, hero=hero)
        sheet = outcome.sheet
        true = any(part.type == NewDamageType.TRUE and part.amount for part in hit.parts)
        if hero and true and sheet.hp == 0 and before.hp:
            news = ("fell to True Damage: death saves and first aid have Disadvantage.",)
            outcome = outcome.then(Outcome(replace(sheet, felled_by_true_damage=True), news))
        parts = (part for part in hit.parts if part.type == _BLEED)
        drawn = sum(self.part_defended(before, part, hit, rules).amount for part in parts)
        gained = bleed.stacks_gained(
            drawn,
            max(0, before.temporary_hp - blow.taken + drawn),
            bleeding=before.has(BLEEDING),
            readings=rules.readings,
        )
        if not gained:
            return outcome
        effects = CONDITIONS.given(sheet.effects, Effect(BLEEDING, gained))
        bleeding = self.with_effects(outcome.sheet, effects)
        return outcome.then(Outcome(bleeding, working=(f"Bleed Stacks gained: {gained}.",)))

    def settled(self, sheet: Sheet) -> Outcome[Sheet]:
        if sheet.felled_by_true_damage and sheet.hp:
            sheet = replace(sheet, felled_by_true_damage=False)
        return super().settled(sheet)

    def is_incapacitated(self, sheet: Sheet) -> bool:
        return sheet.has_fallen or sheet.afflictions.has(base.Condition.INCAPACITATED)

    def is_immune(self, sheet: Sheet, condition: str) -> bool:
        return (condition == BLEEDING and sheet.bloodless) or super().is_immune(sheet, condition)

    def afflicted(self, sheet: Sheet, effect: Effect, rules: Rules) -> Outcome[Sheet]:
        outcome = super().afflicted(sheet, effect, rules)
        if effect.name == Condition.FRIGHTENED and sheet.has(effect.name):
            text = f"Frightened again: it Cowers if it failed by {COWERING_MARGIN} or more"
            return outcome.asking(Prompt(_COWERS, text, "house.frightened", about=effect.name))
        if sheet.afflictions.exhaustion.fatal or not outcome.sheet.afflictions.exhaustion.fatal:
            return outcome
        damage = sheet.max_hp or sheet.damage
        dead = replace(outcome.sheet, damage=damage, death_failures=SAVES_TO_SETTLE)
        return outcome.then(Outcome(dead, ("dies of Exhaustion.",)))

    def with_effects(self, sheet: Sheet, effects: Effects) -> Sheet:
        calmed = all(each.name != Condition.FRIGHTENED for each in effects)
        if calmed and sheet.has(Condition.FRIGHTENED):
            effects = without(effects, Condition.COWERING)
        return super().with_effects(sheet, effects)

    def states(self, sheet: Sheet) -> tuple[str, ...]:
        if sheet.afflictions.exhaustion.fatal:
            return ("Dead",)
        blackout = sheet.afflictions.has(Intoxication.BLACKOUT)
        return (*["Blackout"] * blackout, *super().states(sheet))

    def bearing(self, sheet: Sheet, rules: Rules) -> Bearing:
        afflictions, armor = sheet.afflictions, sheet.armor
        if armor is not None and afflictions.has(Condition.DAZED):
            armor = dazed_ac(armor, sheet.modifier("dexterity"))
        feet = afflictions.distance(sheet.speed, rules.readings)
        speed = f"{feet} ft" if feet != sheet.speed else ""
        if self.is_incapacitated(sheet):
            return Bearing(armor, speed, can_act=False)
        mode, penalty = (
            afflictions.mode(Roll.ATTACK, Ability.STR),
            afflictions.exhaustion.d20_penalty,
        )
        notes = {
            f"Attacks with {mode.capitalize()}": mode is not RollMode.NORMAL,
            f"D20 Tests -{penalty}": penalty,
            "No Reactions": afflictions.among(Condition.DAZED, Condition.SHOCKED),
        }
        return Bearing(armor, speed, notes=tuple(note for note, holds in notes.items() if holds))

    def saving(self, sheet: Sheet, ability: str, dc: int, rules: Rules) -> Trial:
        return trial_of(d20_test(sheet, Tested(ability, save=True)), dc)

    @reads_enums
    def attacked(
        self,
        attacker: Sheet,
        target: Sheet,
        attack: StatedAttack,
        rules: Rules,
        dice: GivenDice,
        mode: RollMode = RollMode.NORMAL,
    ) -> Swing:
        return swings.swing(attacker, target, attack, rules, dice, mode)

    def at_turn_start(self, sheet: Sheet, rules: Rules) -> Outcome[Sheet]:
        asked, stacks = super().at_turn_start(sheet, rules), sheet.level_of(BLEEDING)
        damage = bleed.tick(stacks, sheet.protection, rules.readings)
        if not damage or life_of(sheet) is Life.DEAD:
            return asked
        news = f"bleeds for {damage}. Medicine DC {bleed.cure_dc(stacks)}."
        blow = self.hurt(sheet, damage)
        blow = blow.then(self.wounded(sheet, blow, Hit(), rules, hero=True))
        blow = blow.then(self.settled(blow.sheet))
        cost = (
            blow.sheet.damage - sheet.damage,
            sheet.temporary_hp - blow.sheet.temporary_hp,
            blow.sheet.death_failures - sheet.death_failures,
            sheet.death_successes - blow.sheet.death_successes,
        )
        answers = (Answer.STOP, Answer.WAIVE)
        offer = Prompt(_BLEED, f"Bled for {damage}", "house.bleeding", answers, amounts=cost)
        offer = replace(offer, about=BLEEDING, passing=True)
        return Outcome(sheet, (news,)).asking(offer).then(asked).then(blow)

    def remedies(self, sheet: Sheet, rules: Rules) -> tuple[Prompt, ...]:
        if life_of(sheet) is not Life.DYING:
            return ()
        text = f"Stabilized (Medicine DC {dying.STABILIZE_DC})"
        return (Prompt(FIRST_AID, text, "fifth-edition.stabilizing", heroes_only=True),)

    def still_asks(self, sheet: Sheet, prompt: Prompt) -> bool:
        """Bleeding that has just killed can still be taken back."""
        return sheet.has(BLEEDING) if prompt.kind == _BLEED else super().still_asks(sheet, prompt)

    def trial_for(self, sheet: Sheet, prompt: Prompt, rules: Rules) -> Trial | None:
        if prompt.dc and prompt.about == Condition.FRIGHTENED and prompt.ability in self.abilities:
            brave = sheet.afflictions.advantages(Roll.FEAR_SAVE)
            mode = RollMode.ADVANTAGE if brave else RollMode.NORMAL
            return trial_of(d20_test(sheet, Tested(prompt.ability, save=True)), prompt.dc, mode)
        if prompt.kind != DEATH_SAVE:
            return super().trial_for(sheet, prompt, rules)
        penalty, true = sheet.afflictions.exhaustion.d20_penalty, sheet.felled_by_true_damage
        roll = D20Roll(-penalty, RollMode.of(advantage=False, disadvantage=true))
        causes = (*["Exhaustion"] * bool(penalty), *["True Damage"] * true)
        return Trial(roll, dying.DEATH_SAVE_DC, causes, naturals=True)

    @reads_enums
    def resolved(
        self, sheet: Sheet, prompt: Prompt, answer: Answer, rules: Rules
    ) -> Outcome[Sheet]:
        if prompt.kind == _COWERS:
            return self.afflicted(sheet, Effect(Condition.COWERING.value), rules)
        if prompt.kind == _BLEED:
            return self._staunched(sheet) if answer is Answer.STOP else _unbled(sheet, prompt)
        if prompt.kind == FIRST_AID:
            return tallied(sheet, SAVES_TO_SETTLE, 0)
        if prompt.kind != DEATH_SAVE:
            return super().resolved(sheet, prompt, answer, rules)
        health = dying.death_save(health_of(sheet), _FACES[answer])
        if health.life is Life.UP:
            return Outcome(woken(sheet), ("wakes with 1 HP.",))
        successes = SAVES_TO_SETTLE if health.life is Life.STABLE else health.successes
        return tallied(sheet, successes, health.failures)

    def _staunched(self, sheet: Sheet) -> Outcome[Sheet]:
        cured = self.with_effects(sheet, without(sheet.effects, BLEEDING))
        return Outcome(cured, ("stops Bleeding.",))


def _unbled(sheet: Sheet, prompt: Prompt) -> Outcome[Sheet]:
    # A damaged save can hold too few.
    damage, temporary, failures, successes, *_ = (*prompt.amounts, 0, 0, 0, 0)
    after = replace(
        sheet,
        damage=max(0, sheet.damage - damage),
        temporary_hp=sheet.temporary_hp + temporary,
        death_failures=max(0, sheet.death_failures - failures),
        death_successes=max(sheet.death_successes, successes),
    )
    return Outcome(after, ("does not bleed this turn.",))
