"""From a design to a weapon, one die step at a time."""

from dataclasses import dataclass
from typing import NamedTuple

from tableside.books.satora.weapons import rulings
from tableside.books.satora.weapons.parts import (
    LADDER,
    LONG_THROW,
    SHORT_THROW,
    SIMPLE_TYPES,
    Classification,
    DamageType,
    Dice,
    Group,
    Speed,
    TypeStats,
    WeaponType,
)
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.properties import (
    CONFLICTS,
    DISPLACING,
    FOR_SALE,
    MELEE_ONLY,
    PRIMARY,
    RANGED_ONLY,
    SECONDARY,
    Property,
    labels,
    list_price,
)
from tableside.books.satora.weapons.weapon import Weapon
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.rulings import Ruling
from tableside.core.wording import listed


@reads_enums
@dataclass(frozen=True)
class Design:
    """A designer's choices. `None` takes the first that the type or group offers."""

    classification: Classification
    type: WeaponType
    group: Group
    add: tuple[Property, ...] = ()
    option: Property | None = None
    secondary: Property | None = None
    reload: Speed | None = None
    mastery: Perk | None = None
    name: str = ""
    cost: str = ""
    damage_type: DamageType | None = None
    long_throw: bool = False
    paired: bool = False
    no_floor: bool = False
    no_waiver: bool = False

    @property
    def stats(self) -> TypeStats:
        return self.type.stats(self.classification)


class Cause(NamedTuple):
    """One line of a derivation. `steps` is `None` for a line that has no bearing on the die."""

    text: str
    steps: int | None
    rule: str
    ruling: Ruling | None = None


@reads_enums
@dataclass(frozen=True)
class Derivation:
    design: Design
    weapon: Weapon
    causes: tuple[Cause, ...]
    bought: frozenset[Property]
    """The added properties that neither type nor group had granted."""
    past_limit: int
    """Steps lost above the largest die or, if negative, forgiven below the smallest."""


class IllegalDesignError(InputError):
    def __init__(
        self, option: str, message: str, brief: str, unfit: frozenset[Property] = frozenset()
    ) -> None:
        super().__init__(option, message)
        self.brief = brief
        """The reason in a few words, to stand beside a choice."""
        self.unfit = unfit
        """The added properties at fault."""


def derive(design: Design) -> Derivation:
    """The weapon that a design makes, or `IllegalDesignError` with the reason."""
    _check_choices(design)
    ranged, causes = design.type.ranged, list[Cause]()
    added = {*design.add, *([Property.RELOAD] if design.reload else [])}
    from_type = _from_type(design, added, causes)
    # The Whip group's own Reach displaces nothing.
    displacing = ((from_type | added) & DISPLACING) - (design.group.stats.primary - from_type)
    from_group = _from_group(design, displacing, causes)
    held = from_type | from_group
    bought = frozenset(added - held)
    _check_additions(bought, held, ranged=ranged)
    for each in FOR_SALE:
        if each in bought:
            causes.append(_purchase(each, held, ranged=ranged))
            held |= {each}
        elif each in added:
            causes.append(Cause(f"{each.label} is already included", 0, each.rule))
    causes += _waiver(design, displacing, bought)
    if ranged and Property.THROWN not in held:
        held |= {Property.AMMUNITION}
    reload = (design.reload or design.stats.reload) if Property.RELOAD in held else None
    causes += _speed_change(design)
    versatile = Property.VERSATILE in held
    gated = _two_handed_only(design, from_group, causes) if versatile else frozenset()
    _check_perk(design, held)

    total = LADDER.index(design.classification.die) + sum(cause.steps or 0 for cause in causes)
    rung = min(max(total, 0 if design.no_floor else 1), len(LADDER) - 1 - versatile)
    throw = LONG_THROW if design.long_throw else SHORT_THROW
    weapon = Weapon(
        name=design.name or f"{design.type.label} {design.group}",
        classification=design.classification,
        type=design.type,
        group=design.group,
        dice=_dice(design, rung),
        damage_type=_damage_type(design, held),
        properties=held,
        versatile_dice=_dice(design, rung + 1) if versatile else None,
        two_handed_only=gated,
        range=design.stats.range or (throw if Property.THROWN in held else None),
        reload=reload,
        perk=design.mastery,
        cost=design.cost,
        pounds=design.stats.pounds * (2 if Property.VERSATILE in bought else 1),
    )
    return Derivation(design, weapon, tuple(causes), bought, total - rung)


def damage_types(design: Design, *, thrown: bool) -> tuple[DamageType, ...]:
    """Those that the weapon may deal, the usual one first."""
    usual = design.group.stats.damage_type
    if design.group is Group.LAUNCH or (design.type.ranged and thrown):
        return tuple(dict.fromkeys([usual, DamageType.BLUDGEONING, DamageType.PIERCING]))
    return (usual,)


def _check_choices(design: Design) -> None:
    kind = "ranged" if design.type.ranged else "melee"
    if design.type.ranged != design.group.ranged:
        fitting = listed((each.label for each in Group if each.ranged == design.type.ranged), "or")
        message = f"{design.type.label} is a {kind} type, so it needs a {kind} group: {fitting}."
        other = "ranged" if design.group.ranged else "melee"
        raise IllegalDesignError("group", message, f"needs a {other} type")
    for option, picked, offered, owner in (
        ("option", design.option, design.stats.options, design.type),
        ("secondary", design.secondary, design.group.stats.secondaries, design.group),
    ):
        if picked and picked not in offered:
            whose = f"{owner.label} {'type' if owner is design.type else 'group'}"
            offer = labels(offered, "or") or "no such choice"
            message = f"The {whose} offers {offer}. {picked.label} is not a free choice here."
            raise IllegalDesignError(option, message, f"not for {owner.label}")
    if design.reload and not design.type.ranged:
        raise IllegalDesignError("reload", "Reload is for ranged weapons only.", "ranged only")


def _check_additions(
    bought: frozenset[Property], held: frozenset[Property], *, ranged: bool
) -> None:
    if unpriced := bought.difference(FOR_SALE):
        message = f"{labels(unpriced)} cannot be added."
        raise IllegalDesignError("add", message, "has no price", unpriced)
    if misplaced := bought & (MELEE_ONLY if ranged else RANGED_ONLY):
        kind = "melee" if ranged else "ranged"
        message = f"Only {kind} weapons can have {labels(misplaced, 'or')}."
        raise IllegalDesignError("add", message, f"{kind} only", misplaced)
    for pair in CONFLICTS:
        if pair <= held | bought:
            first, second = (each.label for each in sorted(pair))
            message = f"A weapon cannot be both {first} and {second}."
            raise IllegalDesignError(
                "add", message, f"not both {first} and {second}", pair & bought
            )


def _check_perk(design: Design, held: frozenset[Property]) -> None:
    perk = design.mastery
    if perk and not perk.allows(held, ranged=design.type.ranged):
        message = f"This weapon does not meet {perk.label}'s prerequisite: {perk.prerequisite}."
        raise IllegalDesignError("mastery", message, f"needs {perk.prerequisite}")


def _from_type(design: Design, added: set[Property], causes: list[Cause]) -> frozenset[Property]:
    stats, name, ruling = design.stats, f"{design.type.label} type", None
    steps = stats.steps
    granted = stats.properties.union([design.option] if design.option else stats.options[:1])
    if stats is SIMPLE_TYPES.get(design.type):
        name, ruling = f"Simple {name}", rulings.SIMPLE_TYPES
    elif design.type is WeaponType.LIGHT and Property.FINESSE in added:
        name, steps, ruling = f"{name} with Finesse", -1, rulings.LIGHT_FINESSE
    elif design.type is WeaponType.DIRECT and Property.THROWN in added:
        name, steps, ruling = f"{name}, Thrown in place of Hipshot,", -1, rulings.DIRECT_THROWN
        granted -= {Property.HIPSHOT}
    elif design.type is WeaponType.BEYOND and Property.VERSATILE in granted:
        ruling = rulings.BEYOND_HEAVY
    elif design.type is WeaponType.HANDY:
        ruling = rulings.HANDY_IS_LIGHT
    causes.append(Cause(f"{name} grants {labels(granted)}", steps, design.type.rule, ruling))
    return granted


def _from_group(
    design: Design, displacing: frozenset[Property], causes: list[Cause]
) -> frozenset[Property]:
    stats, ranged, ruling = design.group.stats, design.type.ranged, None
    secondary = frozenset([design.secondary] if design.secondary else stats.secondaries[:1])
    if not secondary:
        granted, reason = stats.primary, ""
        ruling = rulings.SPECIAL_GROUPS if len(displacing) > 1 else None
    elif displacing:
        one = len(displacing) == 1
        granted = stats.primary if one else secondary
        reason = f" alone, its {'primary' if one else 'secondary'}, because of {labels(displacing)}"
        ruling = rulings.RANGED_GROUPS if ranged and one else None
    elif ranged:
        granted, reason = secondary, " alone, its secondary, as on any ranged weapon"
    else:
        granted, reason = stats.primary | secondary, ""
    text = f"{design.group.label} group grants {labels(granted)}{reason}"
    causes.append(Cause(text, None, "satora.group-properties", ruling))
    return granted


def _purchase(added: Property, held: frozenset[Property], *, ranged: bool) -> Cause:
    name, price = added.label, list_price(added)
    if added is Property.THROWN and ranged:
        return Cause("Thrown replaces Ammunition", 0, added.rule)
    if added is Property.THROWN:
        return Cause("Add Thrown", price, added.rule, rulings.THROWN_RANGE)
    if added is Property.VERSATILE:
        return Cause("Add Versatile, doubling the weight", 0, added.rule, rulings.LOOSE_VERSATILE)
    if added in PRIMARY and (held & PRIMARY or Property.SPECIAL in held):
        ruling = None if held & PRIMARY else rulings.GROUP_PRICES
        return Cause(f"Add {name}, a further primary", 2 * price, "satora.group-prices", ruling)
    if added in PRIMARY | SECONDARY:
        rank = "primary" if added in PRIMARY else "secondary"
        return Cause(f"Add {name}, a {rank}", price, "satora.group-prices")
    return Cause(f"Add {name}", price, added.rule)


def _waiver(
    design: Design, displacing: frozenset[Property], bought: frozenset[Property]
) -> list[Cause]:
    had_both = not design.type.ranged and design.group.stats.secondaries and displacing <= bought
    if not displacing or not had_both:
        return []
    if design.no_waiver:
        return [
            Cause(
                "Losing a group property pays for nothing",
                0,
                "satora.group-properties",
                rulings.WAIVER,
            )
        ]
    text = f"Losing a group property pays for {min(displacing).label}"
    return [Cause(text, 1, "satora.group-properties", rulings.WAIVER)]


def _speed_change(design: Design) -> list[Cause]:
    usual, speed = design.stats.reload, design.reload
    if not usual or not speed or speed is usual:
        return []
    slower = speed.rank - usual.rank
    steps = (slower >= 2) - (slower <= -2)
    way = f"{abs(slower)} {'slower' if slower > 0 else 'faster'}"
    text = f"{speed.label} reloading is {way} than the type's {usual.label}"
    return [
        Cause(text, steps, "satora.property-reload-speed", rulings.RELOAD_STEPS if steps else None)
    ]


def _two_handed_only(
    design: Design, from_group: frozenset[Property], causes: list[Cause]
) -> frozenset[Property]:
    stats = design.group.stats
    simple = design.classification is Classification.SIMPLE
    usual = from_group.intersection(stats.primary if simple else stats.secondaries)
    gated = usual or (from_group if stats.secondaries else frozenset())
    text = f"In two hands, Versatile gives the next die up{' and ' * bool(gated)}{labels(gated)}"
    causes.append(Cause(text, None, Property.VERSATILE.rule, rulings.VERSATILE_PROPERTY))
    return gated


def _dice(design: Design, rung: int) -> Dice:
    return LADDER[rung].paired if design.paired else LADDER[rung]


def _damage_type(design: Design, held: frozenset[Property]) -> DamageType:
    allowed = damage_types(design, thrown=Property.THROWN in held)
    if design.damage_type and design.damage_type not in allowed:
        message = f"This {design.group.label} weapon deals {listed(allowed, 'or')} damage."
        raise IllegalDesignError("damage_type", message, f"not for {design.group.label}")
    return design.damage_type or allowed[0]
