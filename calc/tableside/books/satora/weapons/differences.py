"""The book against its own rules: each printed weapon, run through the builder."""

from dataclasses import replace

from tableside.books.satora.weapons.design import Design, damage_types, derive
from tableside.books.satora.weapons.parts import LONG_THROW
from tableside.books.satora.weapons.properties import FOR_SALE, Property, labels
from tableside.books.satora.weapons.weapon import Weapon


def design_of(weapon: Weapon) -> Design:
    """The nearest legal design: the same type and group, buying whatever else is listed."""
    held = weapon.properties
    offered = weapon.group.stats.secondaries if weapon.ranged else ()
    design = Design(
        weapon.classification,
        weapon.type,
        weapon.group,
        add=tuple(each for each in FOR_SALE if each in held),
        option=next(
            (o for o in weapon.type.stats(weapon.classification).options if o in held), None
        ),
        secondary=next((each for each in offered if each in held), None),
        reload=weapon.reload,
        name=weapon.name,
        cost=weapon.cost,
        long_throw=not weapon.ranged and weapon.range == LONG_THROW,
        paired=any(dice and dice.number > 1 for dice in (weapon.dice, weapon.versatile_dice)),
    )
    derived = derive(design)
    qualifies = weapon.perk and weapon.perk.allows(derived.weapon.properties, ranged=weapon.ranged)
    unusual = damage_types(design, thrown=Property.THROWN in held)[1:]
    return replace(
        design,
        add=tuple(each for each in FOR_SALE if each in derived.bought),
        mastery=weapon.perk if qualifies else None,
        damage_type=weapon.damage_type if weapon.damage_type in unusual else None,
    )


def by_the_rules(weapon: Weapon) -> Weapon:
    return derive(design_of(weapon)).weapon


def differences(printed: Weapon, derived: Weapon) -> list[str]:
    """What `derived` has in place of `printed`, each as a phrase."""
    found = []
    if derived.dice.size != printed.dice.size:
        found.append(f"{derived.dice}, not {printed.dice}")
    if derived.damage_type is not printed.damage_type:
        found.append(f"{derived.damage_type}, not {printed.damage_type}")
    if extra := derived.properties - printed.properties:
        found.append(f"with {labels(extra)}")
    if missing := printed.properties - derived.properties:
        found.append(f"without {labels(missing, 'or')}")
    if freed := (printed.two_handed_only - derived.two_handed_only) & derived.properties:
        found.append(f"with {labels(freed)} in one hand too")
    if printed.perk and not printed.perk.allows(derived.properties, ranged=derived.ranged):
        found.append(f"without {printed.perk.label}, which needs {printed.perk.prerequisite}")
    return found
