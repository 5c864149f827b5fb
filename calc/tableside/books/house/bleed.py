"""Bleed Damage: the stacks it leaves, what they cost each turn, and the DC to stop them."""

from dataclasses import dataclass

from tableside.core.rulings import Ruling

BASE_CURE_DC = 5
MOST_STACKS = 100_000

TEMPORARY_HIT_POINTS = Ruling(
    "house.bleed-temporary-hit-points",
    title="Only real wounds add stacks",
    rule="house.bleed-stacks",
    book_says="Damage taken becomes stacks, yet damage to Temporary Hit Points causes no Bleeding.",
    we_rule="Gain one stack for each point of damage that gets past Temporary Hit Points. What "
    "they absorb adds none.",
)
BLEED_REDUCTION = Ruling(
    "house.bleed-reduction",
    title="Protection counts every time",
    rule="house.bleed-damage",
    book_says="Protection from Physical Damage reduces Bleed Damage, with no word on when or how.",
    we_rule="It reduces both the hit and each turn's bleeding. Subtract Damage Reduction, then "
    "halve for Resistance, rounding down. Physical means bludgeoning, piercing and slashing.",
)
LASTING_STACKS = Ruling(
    "house.lasting-stacks",
    title="Stacks last until cured",
    rule="house.bleeding",
    book_says="Nothing on losing stacks.",
    we_rule="Stacks never fade by themselves, and any cure clears them all.",
)


@dataclass(frozen=True)
class Protection:
    """What a creature has against Physical Damage, and so against Bleed Damage."""

    resistance: bool = False
    reduction: int = 0
    bloodless: bool = False

    def damage_taken(self, damage: int) -> int:
        if self.bloodless:
            return 0
        return max(0, damage - self.reduction) // (2 if self.resistance else 1)


UNPROTECTED = Protection()


def stacks_gained(damage: int, temporary_hp: int = 0, protection: Protection = UNPROTECTED) -> int:
    """The stacks that one hit adds. The damage of Bleeding itself is not a hit."""
    return max(0, protection.damage_taken(damage) - temporary_hp)


def tick(stacks: int, protection: Protection = UNPROTECTED) -> int:
    """The damage at the start of the creature's turn, which leaves its stacks as they are."""
    return protection.damage_taken(stacks)


def cure_dc(stacks: int, source_dc: int | None = None) -> int:
    """The Medicine DC: the one that a source of the Bleeding sets, or else by the stacks."""
    return BASE_CURE_DC + stacks if source_dc is None else source_dc
