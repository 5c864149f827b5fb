"""One creature's Attack on another in a fight, with its working in a few lines."""

from collections.abc import Iterator
from dataclasses import replace

from tableside.books.satora.attacks.attack_roll import Degree, Outcome
from tableside.books.satora.attacks.defenses import read_damage
from tableside.books.satora.attacks.situation import Situation
from tableside.books.satora.attacks.whole_attack import Resolved, Stated, Wielded, plan_attack
from tableside.books.satora.rules import Rules
from tableside.books.satora.sheet import Sheet
from tableside.books.satora.weapons.calculators.links import wielded
from tableside.core.dice.given import GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.harm import Harm, StatedAttack, Swing
from tableside.core.prompts import roll_working
from tableside.core.wording import listed

_VERDICTS = {
    Degree.MAXIMUM: "critically hits",
    Degree.CRITICAL: "critically hits",
    Degree.HIT: "hits",
    Degree.HALF: "grazes",
}


def weapon_attacks(sheet: Sheet, rules: Rules) -> Iterator[StatedAttack]:
    """Before conditions, as a stat block's are. One that cannot be read is left out."""
    rested = replace(sheet, effects=(), damage=0)
    for place, carried in enumerate(sheet.weapons):
        try:
            means = wielded(carried, rules.readings)
        except InputError:
            continue
        plain = plan_attack(means, rested, Sheet(), Situation(), rules)
        rolls = plain.damage(Outcome(Degree.HIT))
        damage = " + ".join(f"{each.formula} {each.type}".strip() for each in rolls)
        name = carried.name or means.weapon.name
        yield StatedAttack(name, plain.swing.bonus, damage, plain.ranged, weapon=place)


@reads_enums
def swing(
    attacker: Sheet,
    target: Sheet,
    attack: StatedAttack,
    rules: Rules,
    dice: GivenDice,
    mode: RollMode,
) -> Swing:
    means = _means(attacker, attack, rules)
    whole = plan_attack(means, attacker, target, Situation(mode=mode), rules)
    if not whole.possible:
        causes = listed(each.cause.label for each in whole.conditions.telling)
        return Swing(f"is {causes}, and cannot attack", made=False)
    resolved = whole.resolve(dice.d20s(len(whole.swing.mode.dice)), random=dice.random)
    verdict = _VERDICTS.get(resolved.outcome.degree, "misses")
    working = _working(resolved, kept_only=len(dice.d20) == 1)
    return Swing(verdict, tuple(working), resolved.hit, mode=whole.swing.mode)


def _means(attacker: Sheet, attack: StatedAttack, rules: Rules) -> Wielded | Stated:
    if attack.weapon is not None:
        return wielded(attacker.weapons[attack.weapon], rules.readings)
    damage = read_damage(attack.damage) if attack.damage.strip() else ()
    return Stated(attack.bonus, damage, attack.ranged)


def _working(resolved: Resolved, *, kept_only: bool) -> list[str]:
    attack, guard = resolved.attack, resolved.defense
    against = f"a Defense Roll of {roll_working(guard)}" if guard else f"AC {attack.swing.ac}"
    rolled = roll_working(resolved.roll, kept_only=kept_only)
    lines = [f"{rolled} against {against}: {resolved.outcome.label.lower()}."]
    for each in (*attack.conditions.telling, *attack.target.creature.armor.effects):
        change = f"−{each.penalty}" if each.penalty else each.change
        if each not in attack.conditions.effects:
            lines.append(f"The target is {each.cause.label}: AC {change}.")
        else:
            whose = "target" if each.of_defender else "attacker"
            lines.append(f"The {whose} is {each.cause.label}: {change}.")
    for roll, total in zip(resolved.damage, resolved.throw.totals or (), strict=True):
        mode = "" if roll.mode is RollMode.NORMAL else f" with {roll.mode.capitalize()}"
        halved = ", halved" if roll.halved else ""
        dealt = Harm(roll.dealt(total), roll.type)
        shown = f"{mode}, the dice showing {total}" if roll.formula.dice else " with no dice rolled"
        lines.append(f"{roll.formula}{shown}{halved}: {dealt}.")
    return lines
