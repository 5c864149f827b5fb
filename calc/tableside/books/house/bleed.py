"""Bleed Damage: the stacks it leaves, what they cost each turn, and the DC to stop them."""

from dataclasses import dataclass, replace

from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling

BASE_CURE_DC = 5
MOST_STACKS = 100_000

TEMPORARY_HIT_POINTS = Ruling(
    "house.bleed-temporary-hit-points",
    title="A hit that draws blood counts in full",
    rule="house.bleed-stacks",
    book_says="Damage taken becomes stacks, yet damage to Temporary Hit Points causes no Bleeding.",
    we_rule="Gain a stack for every point of the hit, those that Temporary Hit Points absorb "
    "included. If they absorb all of it and you were not Bleeding, you gain none.",
    reading="whole-hit",
    others=(
        Reading(
            "wounds-only",
            "Only real wounds add stacks",
            "Gain one stack for each point of damage that gets past Temporary Hit Points. What "
            "they absorb adds none.",
        ),
    ),
)
BLEED_REDUCTION = Ruling(
    "house.bleed-reduction",
    title="Protection counts every time",
    rule="house.bleed-damage",
    book_says="Protection from Physical Damage reduces Bleed Damage, with no word on when or how.",
    we_rule="It reduces both the hit and each turn's bleeding. Subtract Damage Reduction, then "
    "halve for Resistance, rounding down. Physical means bludgeoning, piercing and slashing.",
    reading="every-time",
    others=(
        Reading(
            "hit-only",
            "Protection counts once, on the hit",
            "It reduces the hit, and so the stacks. Each turn's bleeding is then taken in full.",
        ),
        Reading(
            "halve-first",
            "Resistance comes before Damage Reduction",
            "It reduces both the hit and each turn's bleeding. Halve for Resistance, rounding "
            "down, then subtract Damage Reduction.",
        ),
    ),
)
LASTING_STACKS = Ruling(
    "house.lasting-stacks",
    title="Stacks last until cured",
    rule="house.bleeding",
    book_says="Nothing on losing stacks.",
    we_rule="Stacks never fade by themselves, and any cure clears them all.",
    minor=True,
)


@dataclass(frozen=True)
class Protection:
    """What a creature has against Physical Damage, and so against Bleed Damage."""

    resistance: bool = False
    reduction: int = 0
    bloodless: bool = False

    def damage_taken(self, damage: int, readings: Readings = DEFAULT_READINGS) -> int:
        if self.bloodless:
            return 0
        divisor = 2 if self.resistance else 1
        if readings.chose(BLEED_REDUCTION, "halve-first"):
            return max(0, damage // divisor - self.reduction)
        return max(0, damage - self.reduction) // divisor


UNPROTECTED = Protection()


def stacks_gained(
    damage: int,
    temporary_hp: int = 0,
    protection: Protection = UNPROTECTED,
    *,
    bleeding: bool = False,
    readings: Readings = DEFAULT_READINGS,
) -> int:
    """The stacks that one hit adds. The damage of Bleeding itself is not a hit."""
    taken = protection.damage_taken(damage, readings)
    if readings.chose(TEMPORARY_HIT_POINTS, "wounds-only"):
        return max(0, taken - temporary_hp)
    return taken if bleeding or taken > temporary_hp else 0


def tick(
    stacks: int, protection: Protection = UNPROTECTED, readings: Readings = DEFAULT_READINGS
) -> int:
    """The damage at the start of the creature's turn, which leaves its stacks as they are."""
    if readings.chose(BLEED_REDUCTION, "hit-only") and not protection.bloodless:
        return stacks
    return protection.damage_taken(stacks, readings)


@dataclass(frozen=True)
class Wounds:
    """What Bleed Damage changes about a creature."""

    stacks: int = 0
    temporary_hp: int = 0
    hp: int | None = None
    """`None` if nobody is counting."""

    def after_hit(
        self,
        damage: int,
        protection: Protection = UNPROTECTED,
        readings: Readings = DEFAULT_READINGS,
    ) -> "Wounds":
        gained = stacks_gained(
            damage, self.temporary_hp, protection, bleeding=self.stacks > 0, readings=readings
        )
        hurt = self._losing(protection.damage_taken(damage, readings))
        return replace(hurt, stacks=min(self.stacks + gained, MOST_STACKS))

    def after_turn_starts(
        self, protection: Protection = UNPROTECTED, readings: Readings = DEFAULT_READINGS
    ) -> "Wounds":
        return self._losing(tick(self.stacks, protection, readings))

    def _losing(self, damage: int) -> "Wounds":
        absorbed = min(damage, self.temporary_hp)
        hp = None if self.hp is None else max(0, self.hp - damage + absorbed)
        return Wounds(self.stacks, self.temporary_hp - absorbed, hp)


def cure_dc(stacks: int, source_dc: int | None = None) -> int:
    """The Medicine DC: the one that a source of the Bleeding sets, or else by the stacks."""
    return BASE_CURE_DC + stacks if source_dc is None else source_dc
