"""Attack rolls, bracing and saving throws."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from tableside.core.dice.d20 import D20Outcome, D20Roll
from tableside.core.dice.given import NO_DICE, GivenDice
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling

BASE_AC = 11
CLOSE_RANGE = 3
CLOSE_RANGE_MODIFIER = -3
GRAPPLE_RANGE = 1
BRACE_AC = 1
BRACE_REDUCTION = 1

NO_CRITICALS = Ruling(
    "blocks.no-criticals",
    title="No automatic hits or misses",
    rule="blocks.attacking",
    book_says="Nothing on a natural 1 or 20.",
    we_rule="Only the total counts.",
    reading="total-only",
    others=(
        Reading(
            "naturals-decide",
            "A 20 always hits and a 1 always misses",
            "Whatever the total, an attack hits on a natural 20 and misses on a natural 1. "
            "Neither changes the damage.",
        ),
    ),
)
CLOSE_RANGE_EDGE = Ruling(
    "blocks.close-range",
    title="Exactly 3 blocks is too close",
    rule="blocks.ranged-attack",
    book_says="The penalty applies “within 3 blocks”.",
    we_rule="The -3 applies at 3 blocks or fewer, and ends at 4.",
    minor=True,
)
GRAPPLE_TARGET = Ruling(
    "blocks.grapple-target",
    title="A grapple rolls against AC",
    rule="blocks.grappling",
    book_says="It calls for an attack roll and names no number to reach.",
    we_rule="Reach the target's AC, as with any attack.",
    minor=True,
)
DIRECT_ATTACKS = Ruling(
    "blocks.direct-attacks",
    title="Bracing softens each attack that hits",
    rule="blocks.bracing",
    book_says="It never defines a “direct attack”.",
    we_rule="A direct attack is one with an attack roll. Each hit deals 1 less, to no less than "
    "0. Damage that you save against is not reduced.",
)
SAVE_DIE = Ruling(
    "blocks.save-die",
    title="Saves use a d20",
    rule="blocks.saving-throw",
    book_says="You roll the stat, but it names no die.",
    we_rule="Roll a d20 and add that stat's modifier, as for an attack.",
    minor=True,
)
REACTION_LIMIT = Ruling(
    "blocks.reaction-limit",
    title="How many reactions you get",
    rule="blocks.reaction",
    book_says="It speaks of “your reaction”, with no word on when a spent one returns.",
    we_rule="Ask whoever runs your game. Tableside sets no limit of its own.",
    kind="Gap",
)


class Attack(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    GRAPPLE = "grapple"


@reads_enums
def range_modifier(kind: Attack, distance: int) -> int:
    """A thrown weapon's attack is ranged."""
    return CLOSE_RANGE_MODIFIER if kind is Attack.RANGED and distance <= CLOSE_RANGE else 0


def braced_ac(ac: int) -> int:
    return ac + BRACE_AC


def braced_damage(damage: int) -> int:
    return max(0, damage - BRACE_REDUCTION)


def chance_to_reach(target: int, modifier: int) -> Fraction:
    return D20Roll(modifier).chance(target)


@reads_enums
@dataclass(frozen=True)
class Attacker:
    kind: Attack = Attack.MELEE
    modifier: int = 0
    """Of the stat that the attack uses, with every other bonus to hit."""
    distance: int = 1
    damage_dice: tuple[int, ...] = ()
    """The sides of each."""
    damage_bonus: int = 0
    unconscious: bool = False


@dataclass(frozen=True)
class Target:
    ac: int = BASE_AC
    braced: bool = False


@dataclass(frozen=True)
class AttackOutcome:
    possible: bool
    """False for the unconscious, and for a grapple out of reach."""
    roll: D20Roll
    ac: int
    chance: Fraction
    rolled: D20Outcome | None = None
    hit: bool | None = None
    damage_rolled: int | None = None
    damage: int | None = None
    """After bracing. Before the d20 is rolled, this is what a hit would deal."""


@reads_enums
def attack_modifier(kind: Attack, strength: int, dexterity: int, *, heavy: bool = False) -> int:
    """The better of the two stat modifiers that the attack may use."""
    if kind is Attack.RANGED:
        return dexterity
    return strength if heavy or kind is Attack.GRAPPLE else max(strength, dexterity)


def resolve_attack(
    attacker: Attacker,
    target: Target,
    dice: GivenDice = NO_DICE,
    readings: Readings = DEFAULT_READINGS,
) -> AttackOutcome:
    """A whole attack. The dice that follow the d20 are named `damage`."""
    roll = D20Roll(attacker.modifier + range_modifier(attacker.kind, attacker.distance))
    ac = braced_ac(target.ac) if target.braced else target.ac
    grappling = attacker.kind is Attack.GRAPPLE
    if attacker.unconscious or (grappling and attacker.distance > GRAPPLE_RANGE):
        return AttackOutcome(False, roll, ac, Fraction(), hit=False, damage=0)

    def hits(natural: int) -> bool:
        if natural in (1, 20) and readings.chose(NO_CRITICALS, "naturals-decide"):
            return natural == 20
        return natural + roll.modifier >= ac

    chance = Fraction(sum(map(hits, range(1, 21))), 20)
    rolled = dice.outcome(roll)
    hit = hits(rolled.natural) if rolled else None
    if hit is False or grappling:
        return AttackOutcome(True, roll, ac, chance, rolled, hit, damage=0)
    total = dice.total("damage", attacker.damage_dice)
    if total is None:
        return AttackOutcome(True, roll, ac, chance, rolled, hit)
    total = max(0, total + attacker.damage_bonus)
    dealt = braced_damage(total) if target.braced else total
    return AttackOutcome(True, roll, ac, chance, rolled, hit, total, dealt)
