"""What happens to a creature in a fight of Pen & Dagger."""

from tableside.books.pen_and_dagger import armor
from tableside.books.pen_and_dagger.attacks import Attack, AttackKind, Target, resolve_attack
from tableside.books.pen_and_dagger.conditions import CONDITIONS, Condition
from tableside.books.pen_and_dagger.modifiers import is_allowed, summary
from tableside.books.pen_and_dagger.proficiencies import Proficiency, modifiers_for
from tableside.books.pen_and_dagger.rules import Rules
from tableside.books.pen_and_dagger.sheet import Sheet
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core import book
from tableside.core.book import Bearing
from tableside.core.dice.given import GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.harm import Hit, Passage, StatedAttack, Swing, rolled_damage

_PHYSICAL = ("slashing", "piercing", "bludgeoning")


class Combat(book.Combat[Sheet, Rules]):
    sheet, rules, conditions = Sheet, Rules, CONDITIONS
    rulings = (armor.REDUCTION,)
    details = ("max_hp", "armor", "reduction")
    damage_types = _PHYSICAL
    attack_kinds = tuple(map(str, AttackKind))
    rolls_attacks = False

    def circumstances(self, sheet: Sheet, rules: Rules) -> tuple[str, ...]:
        return ("critical", "undefended") if sheet.reduction else ()

    def defended(self, sheet: Sheet, hit: Hit, rules: Rules) -> Passage:
        """Armor counts once, against all the physical damage together."""
        passage = super().defended(sheet, hit, rules)
        parts = (part for part in hit.parts if part.type in _PHYSICAL)
        physical = sum(self.part_defended(sheet, part, hit, rules).amount for part in parts)
        if not (sheet.reduction and physical):
            return passage
        defense = SuccessLevel.FAILURE if hit.undefended else SuccessLevel.LIMITED
        blow = armor.Blow(physical, sheet.reduction, defense, critical_hit=hit.critical)
        taken = blow.taken(rules.readings)
        cause = "armor" if blow.meets_armor(rules.readings) else "past the armor"
        line = f"{physical} physical damage → {cause}: {taken}."
        return Passage(passage.amount - physical + taken, (*passage.working, line))

    def bearing(self, sheet: Sheet, rules: Rules) -> Bearing:
        if sheet.has_fallen or sheet.has(Condition.UNCONSCIOUS) or sheet.has(Condition.DYING):
            return Bearing(sheet.armor, can_act=False)
        usual = (Proficiency.WEAPONS, Proficiency.DODGE, Proficiency.PARRY)
        found = {each: modifiers_for(each, sheet.situation, rules.readings) for each in usual}
        notes = (f"{each.label}: {summary(found[each]).lower()}" for each in usual if found[each])
        return Bearing(sheet.armor, notes=tuple(notes))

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
        """The appendix has no dice for the attempt, so this lists the defenses and rolls damage."""
        kind = AttackKind(attack.kind or ("ranged" if attack.ranged else "melee"))
        outcome = resolve_attack(
            Attack(kind, attacker.situation),
            Target(target.situation, target.reduction),
            readings=rules.readings,
        )
        if not is_allowed(outcome.modifiers) or not self.bearing(attacker, rules).can_act:
            return Swing("cannot make that attack now", made=False)
        if dice.random is None:
            raise ValueError("An attack needs dice.")
        parts, rolls = rolled_damage(attack.damage, _PHYSICAL, dice.random)
        defenses = (
            each.label
            + (f" ({summary(found).lower()})" if (found := outcome.defenses[each]) else "")
            for each in outcome.open_defenses
        )
        working = (
            f"Open defenses: {', '.join(defenses) or 'none'}.",
            *([f"On the attack: {summary(outcome.modifiers).lower()}."] * bool(outcome.modifiers)),
            *rolls,
        )
        return Swing("attacks", working, Hit(parts, attack=True))
