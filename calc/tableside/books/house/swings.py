"""One creature's attack on another in a fight, with its working in a few lines."""

from dataclasses import replace

from tableside.books.fifth_edition.attacks import Strike
from tableside.books.fifth_edition.conditions import CLOSE
from tableside.books.fifth_edition.damage import DamageType
from tableside.books.fifth_edition.fighting import BaseCombat
from tableside.books.house.attacks import (
    Attacker,
    AttackOutcome,
    DamageRoll,
    Target,
    resolve_attack,
)
from tableside.books.house.conditions import Ability
from tableside.books.house.damage import NewDamageType
from tableside.books.house.rules import Rules
from tableside.books.house.sheet import Sheet
from tableside.core.dice.damage import Formula
from tableside.core.dice.given import GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.harm import Harm, Hit, StatedAttack, Swing, typed_formulas
from tableside.core.prompts import roll_working

DAMAGE_TYPES = (*BaseCombat.damage_types, *map(str, NewDamageType))

_AT_RANGE = 2 * CLOSE
_VERDICTS = {Strike.MISS: "misses", Strike.HIT: "hits", Strike.CRITICAL: "critically hits"}


@reads_enums
def swing(
    attacker: Sheet,
    target: Sheet,
    attack: StatedAttack,
    rules: Rules,
    dice: GivenDice,
    mode: RollMode,
) -> Swing:
    """Damage with no type counts as a weapon's, which is Physical."""
    formulas = typed_formulas(attack.damage, DAMAGE_TYPES)
    striker = Attacker(
        attack.bonus,
        {
            str(place): DamageRoll(formula.dice, formula.modifier, kind or DamageType.BLUDGEONING)  # type: ignore[arg-type]
            for place, (formula, kind) in enumerate(formulas)
        },
        attacker.afflictions,
        Ability.DEX if attack.ranged else Ability.STR,
        attack.ranged,
        _AT_RANGE if attack.ranged else CLOSE,
        advantage=mode is RollMode.ADVANTAGE,
        disadvantage=mode is RollMode.DISADVANTAGE,
    )
    armor = Target.ac if target.armor is None else target.armor
    struck = Target(armor, target.afflictions, dexterity_bonus=target.modifier("dexterity"))
    plan = resolve_attack(striker, struck, readings=rules.readings)
    if not plan.possible:
        return Swing("is Incapacitated, and cannot attack", made=False)
    roll = plan.attack.roll
    real = replace(dice, d20=dice.d20s(len(roll.dice)))
    outcome = resolve_attack(striker, struck, real, rules.readings)
    if outcome.strike is None or outcome.damage is None:
        raise ValueError("An attack needs dice.")
    parts = tuple(Harm(rolled, str(kind)) for kind, (rolled, _) in outcome.damage.items())
    hit = Hit(parts, attack=True, critical=outcome.strike is Strike.CRITICAL)
    lines = _working(outcome, kept_only=len(dice.d20) == 1)
    if outcome.strike is Strike.MISS:
        return Swing("misses", tuple(lines), mode=roll.mode)
    thrown = (
        Formula(outcome.damage_dice[name], part.bonus) for name, part in striker.damage.items()
    )
    lines += [f"{' and '.join(map(str, thrown))}: {hit}."] if parts else []
    return Swing(_VERDICTS[outcome.strike], tuple(lines), hit, mode=roll.mode)


def _working(outcome: AttackOutcome, *, kept_only: bool) -> list[str]:
    sway, rolled = outcome.sway, outcome.rolled
    causes = (
        ("attacker", sway.helping, "Advantage"),
        ("attacker", sway.hindering, "Disadvantage"),
        ("target", sway.exposing, "Advantage"),
        ("target", sway.shielding, "Disadvantage"),
    )
    shown = roll_working(rolled, kept_only=kept_only) if rolled else ""
    return [
        f"{shown} against AC {outcome.attack.needed}.",
        *(
            f"The {whose} is {each.capitalize()}: {change}."
            for whose, found, change in causes
            for each in found
        ),
    ]
