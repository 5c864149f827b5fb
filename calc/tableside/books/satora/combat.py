"""What happens to a creature in a Satora fight."""

from dataclasses import replace
from typing import Any

from tableside.books.fifth_edition.d20_tests import Tested
from tableside.books.fifth_edition.dying import Life
from tableside.books.fifth_edition.fighting import (
    DEATH_SAVE,
    DEFENSES,
    FIRST_AID,
    BaseCombat,
    damage_working,
    guarded,
    life_of,
    tallied,
    trial_of,
    woken,
)
from tableside.books.satora.attacks import swings
from tableside.books.satora.attacks.defenses import defense_against
from tableside.books.satora.attacks.toughness import thresholds_of
from tableside.books.satora.base_game import EDITION
from tableside.books.satora.checks import d20_test
from tableside.books.satora.conditions.dying import SAVE_DC, Fate, Roller, Save, Tally
from tableside.books.satora.conditions.effects import Creature
from tableside.books.satora.conditions.kinds import CONDITIONS, Condition
from tableside.books.satora.conditions.levels import EXHAUSTION_THAT_HALVES_HP, HIGHEST_LEVEL
from tableside.books.satora.rules import Rules
from tableside.books.satora.setup.grid import FEET_PER_PACE
from tableside.books.satora.setup.paces import in_paces
from tableside.books.satora.sheet import Sheet
from tableside.core.book import Bearing, Change, Outcome
from tableside.core.conditions import (
    CONCENTRATING,
    ConditionKind,
    Conditions,
    Effect,
    Effects,
    level_of,
    without,
)
from tableside.core.dice.given import GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.harm import Harm, Hit, Passage, StatedAttack, Swing
from tableside.core.prompts import Answer, Prompt, Trial
from tableside.core.wording import counted, listed, signed
from tableside.creatures.stat_block import StatBlock

HALVED_MAXIMUM = "Halved maximum"

_SUSCEPTIBLE = {
    Condition.BRANDED: "1d4 radiant",
    Condition.DECAYING: "1d4 necrotic",
    Condition.CHILLED: "1d4 cold",
    Condition.CORRODED: "2d4 acid",
}
"""What gaining a condition again deals, where the effect itself deals no damage."""
_REPEATABLE = (Condition.BRANDED, Condition.DECAYING, Condition.CHILLED, Condition.DAZED)
_DEATH_SAVES = {
    Answer.ONE: Save.TWO_FAILURES,
    Answer.FAIL: Save.FAILURE,
    Answer.PASS: Save.SUCCESS,
    Answer.TWENTY: Save.REVIVAL,
}
_IN_A_FIGHT = Conditions(
    (
        *(replace(kind, repeatable=kind.name in _REPEATABLE) for kind in CONDITIONS),
        ConditionKind(CONCENTRATING, "satora.concentrated"),
    )
)


class Combat(BaseCombat[Sheet, Rules]):
    sheet, rules, conditions, edition = Sheet, Rules, _IN_A_FIGHT, EDITION
    choices = ("degrees", "defense_roll", "critical_damage", "toughness", "stressed_sanity")
    details = ("max_hp", "armor", "hit_die", "character_level", *DEFENSES)
    death_save_rule, outright_rule = "satora.death-saving-throw", "satora.dying-outright"

    def stat_block_fields(self, block: StatBlock) -> dict[str, Any]:
        speed = Sheet.speed if block.speed is None else block.speed // FEET_PER_PACE
        return super().stat_block_fields(block) | {"size": block.size or Sheet.size, "speed": speed}

    def distances(self, text: str) -> str:
        return in_paces(text)

    @reads_enums
    def changed(self, sheet: Sheet, change: Change, amount: int, rules: Rules) -> Outcome[Sheet]:
        if change is not Change.HEAL or not sheet.has(Condition.DECAYING):
            return super().changed(sheet, change, amount, rules)
        halved = Outcome(sheet, (f"is Decaying, which halves the healing to {amount // 2}.",))
        return halved.then(super().changed(sheet, change, amount // 2, rules))

    def circumstances(self, sheet: Sheet, rules: Rules) -> tuple[str, ...]:
        tough = rules.toughness and thresholds_of(sheet.hit_die, sheet.character_level)
        return (*(["attack"] if tough else []), *super().circumstances(sheet, rules))

    def part_defended(self, sheet: Sheet, part: Harm, hit: Hit, rules: Rules) -> Passage:
        damage = defense_against(guarded(sheet, hit), part.type).met(part.amount, halved=hit.halved)
        return Passage(damage.taken, damage_working(part, damage, "Mitigation"))

    def defended(self, sheet: Sheet, hit: Hit, rules: Rules) -> Passage:
        passage = super().defended(sheet, hit, rules)
        limits = thresholds_of(sheet.hit_die, sheet.character_level)
        if not (rules.toughness and hit.attack and limits):
            return passage
        lost = limits.lost(passage.amount)
        line = f"{passage.amount} against Toughness Thresholds {listed(limits)}: {lost}."
        return Passage(lost, (*passage.working, line))

    def is_incapacitated(self, sheet: Sheet) -> bool:
        return bool(sheet.creature.among(Condition.INCAPACITATED))

    def afflicted(self, sheet: Sheet, effect: Effect, rules: Rules) -> Outcome[Sheet]:
        level = sheet.level_of(effect.name) + 1
        if effect.name == Condition.STRESSED and level >= HIGHEST_LEVEL and rules.stressed_sanity:
            return Outcome(sheet, ("gains a level of Madness in place of more Stress.",))
        if effect.name == Condition.CORRODED and level > HIGHEST_LEVEL:
            news = ("is fully Corroded: add two dice of Acid damage, or 2d4.",)
            return Outcome(sheet, news).asking(_susceptible(Condition.CORRODED))
        if effect.name in _REPEATABLE and sheet.has(effect.name):
            return self._afflicted_again(sheet, Condition(effect.name))
        outcome = super().afflicted(sheet, effect, rules)
        if sheet.creature.dying or not outcome.sheet.creature.dying:
            return outcome
        fallen = replace(outcome.sheet, damage=outcome.sheet.max_hp or sheet.damage)
        news = ("drops to 0 HP, is Dying, and fails every death save.",)
        return outcome.then(Outcome(fallen, news)).then(self.settled(fallen))

    def _afflicted_again(self, sheet: Sheet, condition: Condition) -> Outcome[Sheet]:
        if condition is Condition.DAZED:
            return Outcome(sheet, ("is Dazed again: if this is its Turn, the Turn ends.",))
        if condition is not Condition.CHILLED or not sheet.creature.speed(sheet.speed):
            return Outcome(sheet).asking(_susceptible(condition))
        effects = (
            replace(each, repeats=each.repeats + 1) if each.name == condition else each
            for each in sheet.effects
        )
        after = self.with_effects(sheet, tuple(effects))
        return Outcome(after, ("is Chilled again, and loses 1 Pace of Speed.",))

    def with_effects(self, sheet: Sheet, effects: Effects) -> Sheet:
        was, now = (
            level_of(each, Condition.EXHAUSTED) >= EXHAUSTION_THAT_HALVES_HP
            for each in (sheet.effects, effects)
        )
        if not (was and now):
            effects = without(effects, HALVED_MAXIMUM)
        if now and not was and sheet.max_hp:
            lost = sheet.max_hp - max(1, sheet.max_hp // 2)
            # It goes first, because a new duration is for the effect that was given last.
            effects = (Effect(HALVED_MAXIMUM, raises=-lost), *effects)
        return super().with_effects(sheet, effects)

    def bearing(self, sheet: Sheet, rules: Rules) -> Bearing:
        creature = sheet.creature
        armor = None if sheet.armor is None else sheet.armor + creature.armor.modifier
        paces = creature.speed(sheet.speed)
        speed = counted(paces, "Pace") if paces != sheet.speed else ""
        if self.is_incapacitated(sheet):
            return Bearing(armor, speed, can_act=False)
        attacks = creature.attacking(Creature(), adjacent=True)
        notes = {
            f"Attacks with {attacks.mode.capitalize()}": attacks.mode is not RollMode.NORMAL,
            f"Attacks {signed(attacks.modifier)}": attacks.modifier,
            "Moves or acts, not both": creature.among(Condition.DAZED),
            "No Reactions": creature.among(Condition.DAZED),
        }
        return Bearing(armor, speed, notes=tuple(note for note, holds in notes.items() if holds))

    def attacks(self, sheet: Sheet, rules: Rules) -> tuple[StatedAttack, ...]:
        return (*swings.weapon_attacks(sheet, rules), *super().attacks(sheet, rules))

    def saving(self, sheet: Sheet, ability: str, dc: int, rules: Rules) -> Trial:
        return trial_of(d20_test(sheet, Tested(ability, save=True), rules.readings), dc)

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

    def remedies(self, sheet: Sheet, rules: Rules) -> tuple[Prompt, ...]:
        if life_of(sheet) is not Life.DYING or sheet.creature.dying:
            return ()
        text = "If given First Aid (Medicine DC 10)"
        return (Prompt(FIRST_AID, text, "satora.falling-unconscious", heroes_only=True),)

    def trial_for(self, sheet: Sheet, prompt: Prompt, rules: Rules) -> Trial | None:
        if prompt.kind != DEATH_SAVE:
            return super().trial_for(sheet, prompt, rules)
        doomed = Answer.FAIL if sheet.creature.dying else None
        return Trial(Roller().roll, SAVE_DC, settled=doomed, naturals=True)

    @reads_enums
    def resolved(
        self, sheet: Sheet, prompt: Prompt, answer: Answer, rules: Rules
    ) -> Outcome[Sheet]:
        if prompt.kind == FIRST_AID:
            return Outcome(woken(sheet), ("wakes with 1 HP.",))
        if prompt.kind != DEATH_SAVE:
            return super().resolved(sheet, prompt, answer, rules)
        tally = Tally(sheet.death_successes, sheet.death_failures).after(_DEATH_SAVES[answer])
        if tally.fate is Fate.AWAKE:
            return Outcome(woken(sheet), ("wakes with 1 HP.",))
        if tally.fate is not Fate.RESTING:
            return tallied(sheet, tally.successes, tally.failures)
        effects = CONDITIONS.given(sheet.effects, Effect(Condition.UNCONSCIOUS.value))
        resting = self.with_effects(woken(sheet), effects)
        return Outcome(resting, ("has 1 HP, stays Unconscious and starts a Short Rest.",))


def _susceptible(condition: Condition) -> Prompt:
    damage = _SUSCEPTIBLE[condition]
    text = f"{condition.label} again: {damage}, or more dice if the effect deals damage"
    return Prompt("susceptible", text, condition.rule, damage=damage, stacks=True)
