"""Which weapons the classes with changed proficiencies know."""

from tableside.books.satora.weapons.parts import Classification, Group, WeaponType
from tableside.books.satora.weapons.weapon import Weapon

CLASSES = ("Artificer", "Bard", "Druid", "Monk", "Rogue", "Sorcerer", "Wizard")

_UP_TO_LIGHT = (WeaponType.HANDY, WeaponType.LIGHT)
_UP_TO_BALANCED = (*_UP_TO_LIGHT, WeaponType.BALANCED)
_UP_TO_NEAR = (WeaponType.DIRECT, WeaponType.NEAR)


def proficient_classes(weapon: Weapon) -> list[str]:
    if weapon.classification is Classification.SIMPLE:
        return list(CLASSES)
    short_range, nimble = weapon.type in _UP_TO_NEAR, weapon.type in _UP_TO_BALANCED
    duelist = short_range or (nimble and weapon.group in (Group.DUEL, Group.SWORD))
    knows = {
        "Artificer": weapon.group is Group.CROSS,
        "Bard": duelist,
        "Druid": short_range or (nimble and weapon.group is Group.HOOK),
        "Monk": weapon.type in _UP_TO_LIGHT,
        "Rogue": duelist,
    }
    return [name for name, known in knows.items() if known]
