"""What happens to a creature in a fight of any book that builds on the base game."""

from dataclasses import replace
from typing import Any, TypeVar

from tableside.books.fifth_edition import dying
from tableside.books.fifth_edition.d20_tests import D20Test
from tableside.books.fifth_edition.damage import Damage, DamageType, concentration_dc
from tableside.books.fifth_edition.dying import SAVES_TO_SETTLE, Health, Life
from tableside.books.fifth_edition.editions import Edition
from tableside.books.fifth_edition.stat_blocks import statistics_in
from tableside.books.fifth_edition.statistics import ABILITIES, PHYSICAL_DAMAGE, Statistics
from tableside.core import book
from tableside.core.book import Outcome, R
from tableside.core.conditions import CONCENTRATING, Effect, without
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.harm import Harm, Hit, StatedAttack
from tableside.core.prompts import PASS_OR_FAIL, Answer, Prompt, Trial
from tableside.core.wording import counted
from tableside.creatures.stat_block import StatBlock

S = TypeVar("S", bound=Statistics)

DEFENSES = ("resistances", "immunities", "vulnerabilities")
DEATH_SAVE, FIRST_AID = "death-save", "first-aid"
_OUTRIGHT, _PRONE = "outright", "prone"


class BaseCombat(book.Combat[S, R]):
    """Concentration and dying. Three failed death saves stand for dead, three passed for Stable."""

    edition: Edition
    death_save_rule: str
    outright_rule: str
    damage_types = tuple(map(str, dict.fromkeys((*reversed(PHYSICAL_DAMAGE), *DamageType))))
    abilities = ABILITIES
    has_advantage = has_resistance = True

    def stat_block_fields(self, block: StatBlock) -> dict[str, Any]:
        immune = {"condition_immunities": block.condition_immunities}
        return super().stat_block_fields(block) | statistics_in(block) | immune

    def is_immune(self, sheet: S, condition: str) -> bool:
        # One book has Exhausted and the other Exhaustion, and a stat block may say either.
        stem = condition.removesuffix("ed").removesuffix("ion")
        named = (each.casefold().startswith(stem) for each in sheet.condition_immunities)
        return condition in self.conditions and any(named)

    def attacks(self, sheet: S, rules: R) -> tuple[StatedAttack, ...]:
        return tuple(StatedAttack(a.name, a.bonus, a.damage, a.ranged) for a in sheet.attacks)

    def circumstances(self, sheet: S, rules: R) -> tuple[str, ...]:
        return ("critical",) if life_of(sheet) in (Life.DYING, Life.STABLE) else ()

    def is_incapacitated(self, sheet: S) -> bool:
        raise NotImplementedError

    def wounded(self, before: S, blow: Outcome[S], hit: Hit, rules: R, *, hero: bool) -> Outcome[S]:
        outcome = Outcome(blow.sheet)
        if before.has(CONCENTRATING) and (dc := concentration_dc(blow.taken, self.edition)):
            rule = self.conditions[CONCENTRATING].rule
            save = Prompt(
                "concentration", "Concentration save", rule, PASS_OR_FAIL, dc, "constitution"
            )
            outcome = outcome.asking(replace(save, about=CONCENTRATING, stacks=True))
        if not hero or before.hp is None or blow.sheet.hp or life_of(before) is Life.DEAD:
            return outcome
        past_temporary = blow.taken - before.temporary_hp + blow.sheet.temporary_hp
        health = replace(health_of(before), temporary=0)
        wound = dying.take_damage(health, past_temporary, critical=hit.critical)
        if wound.outright:
            text = f"Dies outright: {wound.left_over} damage left over, maximum {health.maximum}"
            outcome = outcome.asking(Prompt(_OUTRIGHT, text, self.outright_rule, heroes_only=True))
            # The GM may waive the death, and the failures for damage at 0 HP then still count.
            survivor = replace(health, maximum=past_temporary + 1)
            wound = dying.take_damage(survivor, past_temporary, critical=hit.critical)
        if wound.failures:
            failed = f"fails {counted(wound.failures, 'death save')} for damage at 0 HP."
            outcome = outcome.then(Outcome(outcome.sheet, (failed,)))
            # Damage ends being Stable, and with it the three successes that stand for that.
            successes = 0 if health.life is Life.STABLE else health.successes
            outcome = outcome.then(tallied(outcome.sheet, successes, wound.health.failures))
        return outcome

    def settled(self, sheet: S) -> Outcome[S]:
        outcome = Outcome(sheet)
        if not sheet.has_fallen and (sheet.death_successes or sheet.death_failures):
            was_dead = sheet.death_failures >= SAVES_TO_SETTLE
            news = ("was dead, which healing alone does not undo.",) if was_dead else ()
            outcome = Outcome(replace(sheet, death_successes=0, death_failures=0), news)
        if sheet.has(CONCENTRATING) and self.is_incapacitated(sheet):
            outcome = outcome.then(self._distracted(outcome.sheet))
        return outcome

    def come_round(self, before: S, sheet: S, rules: R) -> Outcome[S]:
        if sheet.has(_PRONE) or self.is_immune(sheet, _PRONE):
            return Outcome(sheet)
        return Outcome(sheet, ("is still Prone.",)).then(
            self.afflicted(sheet, Effect(_PRONE), rules)
        )

    def states(self, sheet: S) -> tuple[str, ...]:
        life = life_of(sheet)
        if life is Life.DYING and (sheet.death_successes or sheet.death_failures):
            return (f"Dying: {sheet.death_successes} passed, {sheet.death_failures} failed",)
        return () if life is Life.UP else (life.capitalize(),)

    def at_zero(self, sheet: S, rules: R) -> Prompt | None:
        if life_of(sheet) is not Life.DYING:
            return None
        answers = (Answer.ONE, *PASS_OR_FAIL, Answer.TWENTY)
        rule, dc = self.death_save_rule, dying.DEATH_SAVE_DC
        return Prompt(DEATH_SAVE, "Death save", rule, answers, dc, heroes_only=True)

    def still_asks(self, sheet: S, prompt: Prompt) -> bool:
        if prompt.kind == DEATH_SAVE:
            return life_of(sheet) is Life.DYING
        if prompt.kind == _OUTRIGHT:
            return life_of(sheet) in (Life.DYING, Life.STABLE)
        return life_of(sheet) is not Life.DEAD and super().still_asks(sheet, prompt)

    @reads_enums
    def resolved(self, sheet: S, prompt: Prompt, answer: Answer, rules: R) -> Outcome[S]:
        if prompt.kind == _OUTRIGHT:
            return tallied(sheet, 0, SAVES_TO_SETTLE)
        if prompt.kind == "concentration" and not answer.passes:
            return self._distracted(sheet)
        return Outcome(sheet)

    def _distracted(self, sheet: S) -> Outcome[S]:
        after = self.with_effects(sheet, without(sheet.effects, CONCENTRATING))
        return Outcome(after, ("loses Concentration.",))


def life_of(sheet: Statistics) -> Life:
    if not sheet.has_fallen:
        return Life.UP
    if sheet.death_failures >= SAVES_TO_SETTLE:
        return Life.DEAD
    return Life.STABLE if sheet.death_successes >= SAVES_TO_SETTLE else Life.DYING


def health_of(sheet: Statistics) -> Health:
    tally = sheet.death_successes, sheet.death_failures
    return Health(sheet.hp or 0, sheet.max_hp or 1, sheet.temporary_hp, life_of(sheet), *tally)


def tallied(sheet: S, successes: int, failures: int) -> Outcome[S]:
    after = replace(sheet, death_successes=successes, death_failures=failures)
    news = {Life.DEAD: ("dies.",), Life.STABLE: ("is Stable.",)}.get(life_of(after), ())
    return Outcome(after, news)


def woken(sheet: S) -> S:
    """With 1 Hit Point."""
    damage = sheet.max_hp - 1 if sheet.max_hp else sheet.damage
    return replace(sheet, damage=damage, death_successes=0, death_failures=0)


@reads_enums
def trial_of(test: D20Test, dc: int, mode: RollMode = RollMode.NORMAL) -> Trial:
    """Of the causes, it names those that sway the roll or lower it."""
    telling = (
        each.label
        for each in test.causes[1:]
        if each.fails or (not test.fails and (each.amount < 0 or each.mode is not RollMode.NORMAL))
    )
    settled = Answer.FAIL if test.fails else None
    return Trial(test.roll(mode), dc, tuple(dict.fromkeys(telling)), settled)


def guarded(sheet: S, hit: Hit) -> S:
    """With the defenses that count against this hit alone."""
    if not (hit.resisted or hit.ignored or hit.doubled):
        return sheet
    return replace(
        sheet,
        resistances=(*sheet.resistances, *hit.resisted),
        immunities=(*sheet.immunities, *hit.ignored),
        vulnerabilities=(*sheet.vulnerabilities, *hit.doubled),
    )


def damage_working(part: Harm, damage: Damage, reduction: str) -> tuple[str, ...]:
    """One line, if any step changed it. `reduction` is the book's word for a flat amount."""
    steps = (
        (damage.rolled, damage.after_save, "halved"),
        (damage.after_save, damage.after_reduction, reduction),
        (damage.after_reduction, damage.after_resistance, "Resistance"),
        (damage.after_resistance, damage.taken, "Vulnerability" if damage.taken else "immune"),
    )
    told = [f"{cause}: {after}" for before, after, cause in steps if after != before]
    return (f"{part} → {' → '.join(told)}.",) if told else ()
