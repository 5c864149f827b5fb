"""Which of a weapon's properties enter its mean damage, and how."""

from collections.abc import Iterator
from typing import NamedTuple

from tableside.books.satora.weapons import rulings
from tableside.books.satora.weapons.odds import Strike
from tableside.books.satora.weapons.parts import Group
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.properties import Property, properties
from tableside.core.rulings import Ruling

_COUNTED_PROPERTIES = properties(
    "balanced brace brutal bypass finesse finisher heavy lethal rending sting sunder versatile"
)
_COUNTED_PERKS = (Perk.FLEX, Perk.GRAZE, Perk.HEAVE, Perk.MIGHTY)


class Effect(NamedTuple):
    text: str
    rule: str
    ruling: Ruling | None = None


def not_counted(strike: Strike) -> list[Property | Perk]:
    """What the weapon has that does nothing to this one attack's damage."""
    weapon = strike.weapon
    left = weapon.properties - _COUNTED_PROPERTIES
    if weapon.group is Group.LANCE:
        left -= {Property.SPECIAL}
    perks = [weapon.perk] if weapon.perk and weapon.perk not in _COUNTED_PERKS else []
    return [*sorted(left), *perks]


def effects(strike: Strike) -> Iterator[Effect]:
    """What changes this attack, whatever is declared."""
    held, target, dice = strike.working, strike.target, strike.dice
    if strike.too_heavy:
        ruling = rulings.HEAVY_RANGED if strike.weapon.ranged else None
        yield Effect("too Heavy for these scores, so Disadvantage", Property.HEAVY.rule, ruling)
    if dice != strike.weapon.dice:
        how = Perk.FLEX if strike.wielder.one_hand else Property.VERSATILE
        yield Effect(f"{how.label} raises the die to {dice}", how.rule)
    if Property.BALANCED in held:
        yield Effect("Balanced rerolls each 1", Property.BALANCED.rule)
    if Property.RENDING in held:
        which = "every die" if target.clumsy else f"each {dice.sides}"
        if strike.readings.chose(rulings.RENDING, "whole-roll"):
            which = "the whole roll" if target.clumsy else "a roll at its maximum"
        yield Effect(f"Rending adds a die for {which}", Property.RENDING.rule, rulings.RENDING)
    if Property.LETHAL in held:
        text = f"Lethal adds {dice} on a Critical Hit, or when both Advantage rolls hit"
        yield Effect(text, Property.LETHAL.rule, rulings.LETHAL)
    if strike.brutal_damage:
        ruling = rulings.EXTRA_DICE if strike.brutal_damage * 2 < strike.proficiency else None
        text = f"Brutal adds {strike.brutal_damage} on a Critical Hit"
        yield Effect(text, Property.BRUTAL.rule, ruling)
    if Property.FINISHER in held and target.slowed:
        yield Effect(f"Finisher adds {dice}", Property.FINISHER.rule, rulings.EXTRA_DICE)
    if strike.lance and strike.wielder.charge:
        yield Effect("the charge adds dice", "satora.property-special-lance", rulings.CHARGE)
    if Property.SUNDER in held and target.hard:
        text = f"Sunder adds {strike.sunder_damage} to every hit"
        yield Effect(text, Property.SUNDER.rule, rulings.SUNDER)
    if Property.BYPASS in held and target.shield:
        yield Effect(f"Bypass ignores {target.shield} AC", Property.BYPASS.rule)
    if strike.perk is Perk.GRAZE:
        yield Effect(f"Graze deals {max(0, strike.ability[1])} on a miss", Perk.GRAZE.rule)
    if strike.perk is Perk.MIGHTY:
        yield Effect("Mighty is critical when both Advantage rolls hit", Perk.MIGHTY.rule)
