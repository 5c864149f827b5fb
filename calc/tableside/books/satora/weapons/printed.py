"""The 75 weapons that the book prints, with the errata for its tables applied."""

from collections.abc import Iterator
from fractions import Fraction

from tableside.books.satora.weapons.parts import (
    SHORT_THROW,
    TYPES,
    Classification,
    DamageType,
    Dice,
    Group,
    Range,
    Speed,
    WeaponType,
)
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.properties import Property
from tableside.books.satora.weapons.weapon import Weapon

# Name | type and group | damage | properties | perk | cost | pounds.
# A damage type or a range is written only where it is not the usual one.
_SIMPLE = """
Brass knuckle | handy cudgel | 1d4 | brace covert handy unarmed | snatch | 1 gp | 1/2
Fighting claw | handy sword | 1d4 | lethal handy parry unarmed | flurry | 2 gp | 1
Garrote | handy whip | 1d4 | covert handy special | sap | 5 gp | 1/4
Katar | handy spear | 1d4 | covert handy step unarmed | vex | 3 gp | 2
Nunchuck | handy flail | 1d4 | bypass covert handy wallop | knock-out | 1 gp | 1
Piercer | handy lance | 1d4 | covert finesse handy special | opportune | 8 sp | 1/4
Steel ball | handy hammer | 1d4 | covert handy knockback thrown | wind-up | 1 gp | 2
Stiletto | handy pick | 1d4 | breach covert handy sunder | slow | 5 gp | 1
Throwing axe | handy axe | 1d4 | brutal finesse handy thrown:30/120 | heave | 5 sp | 1
Club | light cudgel | 1d4 | brace light stagger thrown | slow | 1 sp | 2
Dagger | light duel | 1d4 | finesse light sting thrown | backdraft | 2 gp | 1
Hand spear | light spear | 1d4 | finesse light step thrown | heave | 3 gp | 2
Handaxe | light axe | 1d6 | cleave light thrown | watchful | 5 gp | 2
Light hammer | light hammer | 1d6 | finisher light thrown | knock-out | 2 gp | 2
Light pick | light pick | 1d6 | breach light thrown | snatch | 2 gp | 3
Sickle | light hook | 1d4 | finesse light rending tines | opportune | 1 gp | 2
Tessen | light fan | 1d4 | finesse light parry special | flurry | 8 gp | 1
Javelin | balanced spear | 1d6 | balanced formation thrown:30/120 | watchful | 5 sp | 2
Mace | balanced cudgel | 1d6 | balanced brace stagger | knock-out | 5 gp | 4
Sabre | balanced lance | 1d6 | versatile:1d8:special | push | 8 gp | 3
Godendag | heavy spear | 1d8 | formation step two-handed | opportune | 1 gp | 3
Greatclub | heavy cudgel | 1d8 | brace two-handed stagger | push | 5 sp | 8
Lasso | heavy whip | 2d4 | finesse reach special two-handed | harry | 3 gp | 4
Flail staff | polearm flail | 1d6 | bypass versatile:1d8:wallop | fortify | 5 sp | 3
Quarterstaff | polearm cudgel | 1d6 | brace versatile:1d8:stagger | concussive | 5 sp | 4
Scythe | polearm hook | 1d6 | finesse versatile:1d8:rending | fortify | 5 gp | 5
Spear | polearm spear | 1d6 | thrown versatile:1d8:formation | flex | 1 gp | 3
Balestrino | direct cross | 1d4 | ammunition hipshot light reload:quick sunder | backdraft | 10 gp | 2
Dart | direct launch | 1d4 piercing | finesse light thrown | vex | 5 cp | 1/4
Blowgun | near launch | 1d4 piercing | ammunition brace covert hipshot special | sap | 5 gp | 1
Sling | near shot | 1d4 bludgeoning | ammunition breach finesse | slow | 1 sp | 0
Light crossbow | distant cross | 1d8 | ammunition brutal reload:fast two-handed | resolve | 30 gp | 5
Shortbow | distant shot | 1d6 | ammunition step two-handed | watchful | 25 gp | 2
Staff sling | remote launch | 1d6 | ammunition precise two-handed | graze | 2 gp | 5
"""  # noqa: E501
_MARTIAL = """
Chakram | handy hook | 1d6 | finesse handy rending thrown:30/120 | harry | 5 gp | 1
Gale waker | handy fan | 1d6 | finesse handy parry special | backdraft | 2 gp | 1
Throwing knife | handy duel | 1d4 | covert finesse handy precise thrown:30/120 | watchful | 5 gp | 1/2
Meteor hammer | light flail | 1d6 | finesse light wallop | flurry | 3 gp | 3
Punching dagger | light lance | 1d4 | breach finesse light special | sap | 20 gp | 2
Shortsword | light sword | 1d6 | finesse light parry | backdraft | 10 gp | 2
Whip | light whip | 1d4 | finesse light reach special | wind-up | 2 gp | 3
Battleaxe | balanced axe | 1d8 | cleave versatile:1d10:brutal | resolve | 10 gp | 4
Flail | balanced flail | 1d8 | balanced bypass wallop | wind-up | 10 gp | 2
Longsword | balanced sword | 1d8 | lethal versatile:1d10:parry | flex | 15 gp | 3
Rapier | balanced duel | 1d8 | finesse precise sting | vex | 25 gp | 2
Scimitar | balanced hook | 1d6 piercing | balanced finesse tines rending | snatch | 25 gp | 3
Scourge | balanced whip | 1d6 | reach special versatile:2d4:brutal | mighty | 15 gp | 3
War fan | balanced fan | 1d6 | parry special versatile:1d8:finesse | flex | 15 gp | 2
War pick | balanced pick | 1d8 | breach versatile:1d10:sunder | fortify | 10 gp | 2
Warhammer | balanced hammer | 1d8 | finisher versatile:1d10:knockback | topple | 15 gp | 2
Double flail | heavy flail | 2d6 | bypass heavy two-handed wallop | concussive | 20 gp | 7
Estoc | heavy pick | 1d10 | finesse heavy precise sting two-handed | sap | 25 gp | 5
Greataxe | heavy axe | 1d12 | brutal cleave heavy two-handed | graze | 30 gp | 7
Greatfan | heavy fan | 1d10 | heavy parry special two-handed | concussive | 35 gp | 5
Greatpick | heavy duel | 1d12 | breach heavy sunder two-handed | graze | 30 gp | 8
Greatsword | heavy sword | 2d6 | lethal heavy parry two-handed | resolve | 50 gp | 6
Lance | heavy lance | 1d8 | breach heavy two-handed special | mighty | 20 gp | 4
Maul | heavy hammer | 2d6 | finisher heavy knockback two-handed | topple | 10 gp | 8
Shotel | heavy hook | 1d10 | finesse heavy rending tines two-handed | vex | 15 gp | 4
Gale pole | polearm fan | 1d8 | heavy parry reach special two-handed | harry | 15 gp | 6
Glaive | polearm sword | 1d10 | lethal heavy reach two-handed | graze | 20 gp | 6
Halberd | polearm axe | 1d10 | cleave heavy reach two-handed | mighty | 20 gp | 6
Heavy lance | polearm lance | 1d10 | heavy reach special two-handed | topple | 10 gp | 6
Heavy whip | polearm whip | 1d10 | heavy reach rending special two-handed | slow | 25 gp | 8
Lucerne | polearm hammer | 1d10 | finisher heavy reach two-handed | resolve | 20 gp | 6
Pike | polearm duel | 1d10 | heavy precise reach two-handed | push | 10 gp | 12
Ranseur | polearm pick | 1d10 | breach thrown two-handed | heave | 10 gp | 4
Wrist shot | direct shot | 1d4 bludgeoning | ammunition hipshot light stagger sting | knock-out | 10 gp | 1
Hand crossbow | near cross | 1d6 | ammunition bypass hipshot light reload:slow | flurry | 75 gp | 3
Sling tube | distant launch | 1d8 | ammunition finesse two-handed | concussive | 10 gp | 3
Heavy crossbow | remote cross | 1d10 | ammunition bypass heavy reload:slow stagger sunder two-handed | push | 50 gp | 18
Recurve bow | remote shot | 1d8 | ammunition precise two-handed | mighty | 50 gp | 3
Arbalest | beyond cross | 1d10 | ammunition heavy reload:delay versatile:1d12:brutal | topple | 100 gp | 24
Catapult | beyond launch | 2d4 | ammunition finesse heavy versatile:1d10:breach | wind-up | 50 gp | 8
Longbow | beyond shot | 1d10 | ammunition step heavy two-handed | heave | 70 gp | 5
"""  # noqa: E501


def _dice(text: str) -> Dice:
    return Dice(*map(int, text.split("d")))


def _weapons(classification: Classification, rows: str) -> Iterator[Weapon]:
    for row in rows.strip().splitlines():
        name, frame, damage, listed, perk, cost, pounds = row.split(" | ")
        type_, group = WeaponType(frame.split()[0]), Group(frame.split()[1])
        dice, _, damage_type = damage.partition(" ")
        entries = (entry.split(":") for entry in listed.split())
        figures = {Property(word): rest for word, *rest in entries}
        versatile = figures.get(Property.VERSATILE, [])
        two_handed_only = frozenset(map(Property, versatile[1:]))
        reach = TYPES[type_].range or (SHORT_THROW if Property.THROWN in figures else None)
        if throw := figures.get(Property.THROWN):
            reach = Range(*map(int, throw[0].split("/")))
        yield Weapon(
            name=name,
            classification=classification,
            type=type_,
            group=group,
            dice=_dice(dice),
            damage_type=DamageType(damage_type or group.stats.damage_type),
            properties=two_handed_only.union(figures),
            versatile_dice=_dice(versatile[0]) if versatile else None,
            two_handed_only=two_handed_only,
            range=reach,
            reload=Speed(figures[Property.RELOAD][0]) if Property.RELOAD in figures else None,
            perk=Perk(perk),
            cost=cost,
            pounds=Fraction(pounds),
        )


def slug(name: str) -> str:
    return name.lower().replace(" ", "-")


PRINTED = {
    slug(weapon.name): weapon
    for weapon in sorted(
        [*_weapons(Classification.SIMPLE, _SIMPLE), *_weapons(Classification.MARTIAL, _MARTIAL)],
        key=lambda weapon: weapon.name,
    )
}
"""By slug, in alphabetical order."""

BUILT = "built"
WEAPONS = {BUILT: "One I built"} | {key: weapon.name for key, weapon in PRINTED.items()}
"""What a menu of weapons offers."""
