"""The tables of the weapons pages."""

from collections.abc import Iterable

from tableside.books.satora.weapons.design import Design, derive
from tableside.books.satora.weapons.differences import by_the_rules
from tableside.books.satora.weapons.parts import TYPES, Classification, Group, WeaponType
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.printed import PRINTED
from tableside.books.satora.weapons.properties import Property, labels
from tableside.books.satora.weapons.special import SPECIAL
from tableside.books.satora.weapons.weapon import Weapon
from tableside.core.tables import Cells, table


def _steps(steps: int) -> str:
    return f"{steps:+}" if steps else "0"


def _type_properties(type_: WeaponType) -> str:
    stats = TYPES[type_]
    fixed = [each.label for each in sorted(stats.properties)]
    return ", ".join(filter(None, [*fixed, labels(stats.options, "or")]))


def _types(*, ranged: bool) -> Iterable[WeaponType]:
    return (each for each in WeaponType if each.ranged == ranged)


@table("satora.weapon-classifications")
def classifications() -> Cells:
    yield "Classification", "Starting die"
    for each in Classification:
        yield each.label, each.die


@table("satora.weapon-melee-types")
def melee_types() -> Cells:
    yield "Type", "Steps", "Properties", "lb."
    for each in _types(ranged=False):
        yield each.label, _steps(TYPES[each].steps), _type_properties(each), TYPES[each].pounds


@table("satora.weapon-ranged-types")
def ranged_types() -> Cells:
    yield "Type", "Steps", "Properties", "Range", "lb."
    for each in _types(ranged=True):
        stats = TYPES[each]
        yield each.label, _steps(stats.steps), _type_properties(each), stats.range, stats.pounds


@table("satora.weapon-reload-speeds")
def reload_speeds() -> Cells:
    yield "Speed", "Takes at least", "Usual for"
    for each in _types(ranged=True):
        design = Design(Classification.SIMPLE, each, Group.CROSS, add=(Property.RELOAD,))
        if speed := derive(design).weapon.reload:
            yield speed.label, speed.takes, each.label


@table("satora.weapon-melee-groups")
def melee_groups() -> Cells:
    yield "Group", "Damage", "Primary", "Secondary"
    for each in Group:
        if not each.ranged:
            stats = each.stats
            secondary = labels(stats.secondaries) or "—"
            yield each.label, stats.damage_type.label, labels(stats.primary), secondary


@table("satora.weapon-ranged-groups")
def ranged_groups() -> Cells:
    yield "Group", "Primary", "Secondary"
    for each in Group:
        if each.ranged:
            yield each.label, labels(each.stats.primary), labels(each.stats.secondaries, "or")


@table("satora.weapon-fan")
def fan() -> Cells:
    yield "Type", "DC", "Longest push"
    for type_, figures in SPECIAL.items():
        yield type_.label, figures.fan_dc, f"{figures.gust_feet} ft."


@table("satora.weapon-lance")
def lance() -> Cells:
    yield "Type", "DC", "Charge", "Mounted dice"
    for type_, figures in SPECIAL.items():
        yield (
            type_.label,
            figures.lance_dc,
            f"{figures.charge_feet} ft.",
            f"×{figures.mounted_dice}",
        )


@table("satora.weapon-whip")
def whip() -> Cells:
    yield "Type", "Object DC", "Largest target"
    for type_, figures in SPECIAL.items():
        yield type_.label, figures.whip_dc, figures.hauls


@table("satora.weapon-perk-prerequisites")
def perk_prerequisites() -> Cells:
    yield "Perk", "The weapon needs"
    for each in Perk:
        yield each.label, each.prerequisite.replace("melee", "Melee") or "Nothing"


def _derived_die(weapon: Weapon) -> str:
    """Blank where the rules give the printed die."""
    derived = by_the_rules(weapon).dice
    return "" if derived.size == weapon.dice.size else str(derived)


@table("satora.weapons")
def weapons() -> Cells:
    yield "Weapon", "Damage", "By the rules", "Kind", "Properties", "Mastery", "Cost", "Weight"
    for each in PRINTED.values():
        yield (
            each.name,
            each.damage,
            _derived_die(each),
            f"{each.classification.label} {each.type.label} {each.group.label}",
            each.property_list,
            each.perk.label if each.perk else "",
            each.cost,
            each.weight,
        )


@table("satora.weapon-differences")
def differing_dice() -> Cells:
    yield "Weapon", "Printed", "By the rules"
    for each in PRINTED.values():
        if derived := _derived_die(each):
            yield each.name, each.dice, derived
