"""What happens to a creature in a fight of block combat."""

from tableside.books.blocks import attacks
from tableside.books.blocks.attacks import Attack, Attacker, Target, braced_ac, braced_damage
from tableside.books.blocks.conditions import CONDITIONS
from tableside.books.blocks.rules import Rules
from tableside.books.blocks.sheet import Sheet
from tableside.core import book
from tableside.core.book import Bearing, Change, Outcome
from tableside.core.conditions import ConditionKind, Conditions, Edge, Effect
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.damage import Formula, read_formula
from tableside.core.dice.given import GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.harm import Harm, Hit, Passage, StatedAttack, Swing
from tableside.core.prompts import Trial, roll_working

BRACED = "braced"
_CLOSE_SHOT = "ranged, within 3 blocks"


class Combat(book.Combat[Sheet, Rules]):
    sheet, rules = Sheet, Rules
    conditions = Conditions(
        (ConditionKind(BRACED, "blocks.bracing", until=Edge.START), *CONDITIONS)
    )
    rulings = (attacks.NO_CRITICALS,)
    abilities = ("strength", "dexterity", "constitution", "arcane")
    details = ("max_hp", "armor", *(f"{each}_modifier" for each in abilities))
    attack_kinds = (Attack.MELEE.value, Attack.RANGED.value, _CLOSE_SHOT)

    @reads_enums
    def changed(self, sheet: Sheet, change: Change, amount: int, rules: Rules) -> Outcome[Sheet]:
        outcome = super().changed(sheet, change, amount, rules)
        if sheet.has_fallen and not outcome.sheet.has_fallen:
            return Outcome(outcome.sheet, ("was at 0 HP, and cannot wake during a fight.",))
        return outcome

    def come_round(self, before: Sheet, sheet: Sheet, rules: Rules) -> Outcome[Sheet]:
        """Healing does not wake one who fell in this fight. The GM can end the condition."""
        if not before.has_fallen:
            return Outcome(sheet)
        return self.afflicted(sheet, Effect("unconscious", this_fight=True), rules)

    def circumstances(self, sheet: Sheet, rules: Rules) -> tuple[str, ...]:
        return ("attack",) if sheet.has(BRACED) else ()

    def defended(self, sheet: Sheet, hit: Hit, rules: Rules) -> Passage:
        passage = super().defended(sheet, hit, rules)
        if not (hit.attack and sheet.has(BRACED)):
            return passage
        left = braced_damage(passage.amount)
        return Passage(left, (*passage.working, f"{passage.amount} damage → braced: {left}."))

    def states(self, sheet: Sheet) -> tuple[str, ...]:
        return ("Unconscious",) if sheet.has_fallen and not sheet.has("unconscious") else ()

    def bearing(self, sheet: Sheet, rules: Rules) -> Bearing:
        braced = sheet.armor is not None and sheet.has(BRACED)
        armor = braced_ac(sheet.armor or 0) if braced else sheet.armor
        return Bearing(armor, can_act=not self.is_unconscious(sheet))

    def saving(self, sheet: Sheet, ability: str, dc: int, rules: Rules) -> Trial:
        return Trial(D20Roll(getattr(sheet, f"{ability}_modifier", 0)), dc)

    def attacks(self, sheet: Sheet, rules: Rules) -> tuple[StatedAttack, ...]:
        stats = sheet.strength_modifier, sheet.dexterity_modifier
        return tuple(
            StatedAttack(
                each.name,
                attacks.attack_modifier(each.kind, *stats, heavy=each.heavy) + each.bonus,
                each.damage,
                each.kind is Attack.RANGED,
            )
            for each in sheet.weapons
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
        ranged = attack.kind != Attack.MELEE if attack.kind else attack.ranged
        striker = Attacker(
            Attack.RANGED if ranged else Attack.MELEE,
            attack.bonus,
            attacks.CLOSE_RANGE + (attack.kind != _CLOSE_SHOT),
            formula.dice,
            formula.modifier,
            unconscious=not self.bearing(attacker, rules).can_act,
        )
        struck = Target(Target.ac if target.armor is None else target.armor, target.has(BRACED))
        outcome = attacks.resolve_attack(striker, struck, dice, rules.readings)
        if not outcome.possible or outcome.rolled is None:
            return Swing("is unconscious, and cannot attack", made=False)
        braced = " (braced)" if struck.braced else ""
        line = f"{roll_working(outcome.rolled)} against AC {outcome.ac}{braced}."
        if not outcome.hit:
            return Swing("misses", (line,))
        hit = Hit((Harm(outcome.damage_rolled or 0),), attack=True)
        return Swing("hits", (line, f"{formula}: {hit}."), hit)
