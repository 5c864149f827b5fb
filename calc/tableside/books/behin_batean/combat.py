"""What happens to a creature in a Behin Batean fight."""

from dataclasses import replace

from tableside.books.behin_batean import attacks, healing
from tableside.books.behin_batean.attacks import Attacker, Kind
from tableside.books.behin_batean.character_sheet import Sheet
from tableside.books.behin_batean.checks import is_soft_roll, total_to_pass
from tableside.books.behin_batean.conditions import (
    CONDITIONS,
    Condition,
    is_bloodied,
    is_unconscious,
)
from tableside.books.behin_batean.dying import WAKING_HP, recovery_dc
from tableside.books.behin_batean.rules import Rules
from tableside.books.behin_batean.scores import Skill, Stat
from tableside.core import book
from tableside.core.book import MOST_HIT_POINTS, Bearing, Change, Outcome
from tableside.core.conditions import Effect, without
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.damage import Formula, read_formula
from tableside.core.dice.given import GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.harm import Harm, Hit, StatedAttack, Swing
from tableside.core.prompts import PASS_OR_FAIL, Answer, Prompt, Trial, roll_working
from tableside.core.wording import counted

OUT_OF_COMBAT = "Out of this combat"

_RECOVERY, _SURGE, _KILLS = "recovery", "surge", "kills"
_ON_FIRE = "on fire"


class Combat(book.Combat[Sheet, Rules]):
    sheet, rules, conditions = Sheet, Rules, CONDITIONS
    rulings = (healing.SURGE_WAKES, healing.QUARTER)
    details = ("max_hp", "armor", "fortitude", "reflex", "will")
    abilities = (Skill.ENDURANCE.value,)
    attack_kinds = (*map(str, Kind), _ON_FIRE)

    @reads_enums
    def changed(self, sheet: Sheet, change: Change, amount: int, rules: Rules) -> Outcome[Sheet]:
        if change is not Change.HEAL or sheet.hp is None or sheet.max_hp is None:
            return super().changed(sheet, change, amount, rules)
        hit_points = healing.healed(sheet.hp, amount, sheet.max_hp, rules.readings)
        return Outcome(replace(sheet, damage=sheet.max_hp - hit_points))

    def surged(self, sheet: Sheet, amount: int, rules: Rules) -> Outcome[Sheet]:
        """Spends one of its own Healing Surges, which heals `amount`."""
        healed = self.changed(sheet, Change.HEAL, amount, rules).sheet
        spent = replace(healed, surges_spent=sheet.surges_spent + 1)
        return Outcome(spent, (f"spends a Healing Surge, and has {spent.hp} HP.",))

    def most_damage(self, sheet: Sheet) -> int:
        """Hit points go on falling below 0."""
        return MOST_HIT_POINTS

    def wounded(
        self, before: Sheet, blow: Outcome[Sheet], hit: Hit, rules: Rules, *, hero: bool
    ) -> Outcome[Sheet]:
        sheet = blow.sheet
        bloodied = _is_bloodied(sheet) and not (_is_bloodied(before) or sheet.has_fallen)
        outcome = Outcome(sheet, ("is Bloodied, and moves at half speed.",) if bloodied else ())
        if sheet.has_fallen and not before.has_fallen:
            outcome = outcome.asking(self.at_zero(sheet, rules))
        if hit.kills and hero:
            text = "Killed by a 100% critical hit"
            outcome = outcome.asking(Prompt(_KILLS, text, "behin-batean.killed"))
        return outcome

    def states(self, sheet: Sheet) -> tuple[str, ...]:
        if sheet.hp is None or not _is_bloodied(sheet) or sheet.has(Condition.KILLED):
            return ()
        state = Condition.UNCONSCIOUS if is_unconscious(sheet.hp) else Condition.BLOODIED
        return () if sheet.has(state) else (CONDITIONS.label(state),)

    def bearing(self, sheet: Sheet, rules: Rules) -> Bearing:
        out = (Condition.UNCONSCIOUS, Condition.KILLED, OUT_OF_COMBAT)
        if sheet.has_fallen or any(map(sheet.has, out)):
            return Bearing(sheet.armor, can_act=False)
        if not (_is_bloodied(sheet) or sheet.has(Condition.BLOODIED)):
            return Bearing(sheet.armor)
        usual = sheet.character(rules).stat(Stat.SPEED)
        speed = "halved" if usual is None else counted(healing.bloodied_speed(usual), "square")
        return Bearing(sheet.armor, speed)

    def saving(self, sheet: Sheet, ability: str, dc: int, rules: Rules) -> Trial:
        return _endurance(sheet, total_to_pass(dc, rules.readings), rules)

    def attacks(self, sheet: Sheet, rules: Rules) -> tuple[StatedAttack, ...]:
        character = sheet.character(rules) if sheet.weapons else None
        return tuple(
            StatedAttack(
                each.name,
                character.attack(ability),
                each.damage,
                kind=_ON_FIRE if each.on_fire else each.kind.value,
            )
            for each in sheet.weapons
            if character and (ability := each.ability or attacks.basic_ability(each.kind))
        )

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
        formula = read_formula(attack.damage) if attack.damage.strip() else Formula(())
        striker = Attacker(
            _kind_of(attack),
            attack.bonus,
            on_fire=attack.kind == _ON_FIRE,
            damage_dice=formula.dice,
            damage_bonus=formula.modifier,
            unconscious=not self.bearing(attacker, rules).can_act,
        )
        defender = target.character(rules)
        defenses = {each: defender.stat(each) for each in Stat} | {Stat.AC: target.armor}
        outcome = attacks.resolve_attack(striker, defenses, dice, rules.readings)
        if not outcome.possible or outcome.check is None:
            return Swing("is out of the fight, and cannot attack", made=False)
        check, against = outcome.check, outcome.against.label
        known = (
            f"an unknown {against}" if outcome.defense is None else f"{against} {outcome.defense}"
        )
        lines = [f"{roll_working(check.rolled)} against {known}."]
        lines += [f"A critical of {check.severity}%."] if check.severity else []
        if check.passed is False:
            return Swing("misses", tuple(lines))
        hit = Hit((Harm(outcome.damage or 0),), attack=True, kills=outcome.kills)
        verdict = "critically hits" if check.is_critical else "hits" if check.passed else "may hit"
        return Swing(verdict, (*lines, f"{formula}: {hit}."), hit)

    def at_turn_start(self, sheet: Sheet, rules: Rules) -> Outcome[Sheet]:
        outcome = super().at_turn_start(sheet, rules)
        surge = _surge(sheet, rules)
        if surge and _is_bloodied(sheet) and self.bearing(sheet, rules).can_act:
            return outcome.asking(replace(surge, text=f"Bloodied. {surge.text}", passing=True))
        return outcome

    def at_turn_end(self, sheet: Sheet, rules: Rules) -> Outcome[Sheet]:
        """The book gives no number for the save that ends ongoing damage, so the GM judges it."""
        outcome, name = super().at_turn_end(sheet, rules), Condition.ONGOING_DAMAGE.value
        if all(each.name != name or each.dc is not None for each in sheet.effects):
            return outcome
        text, rule = "Save to end ongoing damage", CONDITIONS[name].rule
        return outcome.asking(Prompt("save-ends", text, rule, PASS_OR_FAIL, about=name))

    def at_zero(self, sheet: Sheet, rules: Rules) -> Prompt | None:
        killed = sheet.has(Condition.KILLED)
        if not (killed or sheet.has_fallen):
            return None
        text = f"Endurance check to {'return to life' if killed else 'wake'}"
        rule = CONDITIONS[Condition.KILLED if killed else Condition.UNCONSCIOUS].rule
        return Prompt(_RECOVERY, text, rule, PASS_OR_FAIL, recovery_dc(killed=killed))

    def remedies(self, sheet: Sheet, rules: Rules) -> tuple[Prompt, ...]:
        if self.at_zero(sheet, rules):
            text = "Its own or an ally's Endurance check passed"
            return (Prompt(_RECOVERY, text, "behin-batean.death-and-dying"),)
        return tuple(filter(None, [_surge(sheet, rules)]))

    def still_asks(self, sheet: Sheet, prompt: Prompt) -> bool:
        if prompt.kind == _RECOVERY:
            return sheet.has_fallen or sheet.has(Condition.KILLED)
        if prompt.kind == _SURGE:
            return _is_bloodied(sheet) and not sheet.has_fallen
        return super().still_asks(sheet, prompt)

    def trial_for(self, sheet: Sheet, prompt: Prompt, rules: Rules) -> Trial | None:
        if prompt.kind == _RECOVERY and prompt.dc is not None:
            return _endurance(sheet, prompt.dc, rules)
        return super().trial_for(sheet, prompt, rules)

    @reads_enums
    def resolved(
        self, sheet: Sheet, prompt: Prompt, answer: Answer, rules: Rules
    ) -> Outcome[Sheet]:
        if prompt.kind == _SURGE:
            value = healing.surge_value(sheet.max_hp or 0, rules.readings)
            return self.surged(sheet, value, rules)
        if prompt.kind == _KILLS:
            dead = replace(sheet, damage=max(sheet.damage, sheet.max_hp or 0))
            outcome = self.afflicted(dead, Effect(Condition.KILLED.value), rules)
            return outcome.asking(self.at_zero(outcome.sheet, rules))
        if prompt.kind != _RECOVERY or answer in (Answer.FAIL, Answer.ONE):
            return Outcome(sheet)
        effects = without(without(sheet.effects, Condition.KILLED), Condition.UNCONSCIOUS)
        awake = replace(sheet, damage=sheet.max_hp - WAKING_HP if sheet.max_hp else sheet.damage)
        if not sheet.has(Condition.KILLED):
            return Outcome(self.with_effects(awake, effects), (f"wakes with {WAKING_HP} HP.",))
        effects = CONDITIONS.given(effects, Effect(OUT_OF_COMBAT, this_fight=True))
        news = ("returns to life, and takes no more part in this combat.",)
        return Outcome(self.with_effects(awake, effects), news)


def _is_bloodied(sheet: Sheet) -> bool:
    return sheet.hp is not None and is_bloodied(sheet.hp, sheet.max_hp or 0)


def _endurance(sheet: Sheet, dc: int, rules: Rules) -> Trial:
    score = sheet.character(rules).skill(Skill.ENDURANCE)
    if is_soft_roll(score, dc):
        return Trial(D20Roll(score), dc, ("a soft roll",), Answer.PASS)
    return Trial(D20Roll(score), dc, naturals=True)


def _surge(sheet: Sheet, rules: Rules) -> Prompt | None:
    left = healing.surges(sheet.character_level) - sheet.surges_spent
    rolled = healing.surge_takes_check(in_combat=True, readings=rules.readings)
    if left <= 0 or rolled or not (sheet.max_hp and sheet.damage):
        return None
    value = healing.surge_value(sheet.max_hp, rules.readings)
    text = f"Spend a Healing Surge for {value} HP ({left} left)"
    return Prompt(_SURGE, text, "behin-batean.healing-surge", heroes_only=True)


def _kind_of(attack: StatedAttack) -> Kind:
    if attack.kind in list(Kind):
        return Kind(attack.kind)
    if attack.ranged:
        return Kind.MISSILE
    return Kind.BLUNT if "bludgeoning" in attack.damage else Kind.SHARP
