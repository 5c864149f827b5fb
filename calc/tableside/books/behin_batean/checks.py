"""Skill checks, with their soft rolls and criticals."""

from dataclasses import dataclass
from fractions import Fraction

from tableside.core.dice.d20 import D20Outcome, D20Roll
from tableside.core.dice.given import GivenDice
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling

CRITICALS = (1, 20)

SKILL_SCORE = Ruling(
    "behin-batean.add-the-skill-score",
    title="Add your skill score",
    rule="behin-batean.using-a-skill",
    book_says="A check adds the “ability score”, which would leave skill scores with no use.",
    we_rule="Checks and soft rolls use the skill score. To play it as printed, give the "
    "calculator your ability score.",
)
TIES = Ruling(
    "behin-batean.meeting-the-dc",
    title="Equalling the DC passes",
    rule="behin-batean.using-a-skill",
    book_says="Nothing on how difficulty is set, or on ties.",
    we_rule="The GM names a number, the DC. That number or more passes.",
    reading="tie-passes",
    others=(
        Reading(
            "tie-fails",
            "A check must beat the DC",
            "The GM names a number, the DC. Only a higher total passes, as with the check to wake.",
        ),
    ),
)
BADASS = Ruling(
    "behin-batean.badass-check",
    title="The d10 is the badass check",
    rule="behin-batean.critical-success",
    book_says="The d10 × 10 has no unit, and the rules for death cite a “badass check” that is "
    "never explained.",
    we_rule="Read a critical's d10 × 10 as 10% to 100%.",
)


def total_to_pass(dc: int, readings: Readings = DEFAULT_READINGS) -> int:
    """The lowest total that passes a DC which the GM names."""
    return dc + readings.chose(TIES, "tie-fails")


def passes(natural: int, score: int, dc: int) -> bool:
    """A 1 always fails and a 20 always passes."""
    return natural == 20 or (natural != 1 and natural + score >= dc)


def is_soft_roll(score: int, dc: int) -> bool:
    return score >= dc


def rolled_chance(score: int, dc: int) -> Fraction:
    return Fraction(sum(passes(face, score, dc) for face in D20Roll(score).naturals()), 20)


def check_chance(score: int, dc: int) -> Fraction:
    """The chance to pass, taking a soft roll where there is one."""
    return Fraction(1) if is_soft_roll(score, dc) else rolled_chance(score, dc)


@dataclass(frozen=True)
class Check:
    """A d20 that has been rolled for a skill or an attack."""

    rolled: D20Outcome
    passed: bool | None
    """`None` where there is no number to reach and the die does not decide by itself."""
    severity: int | None = None
    """Of a critical, in percent, once its d10 is rolled."""

    @property
    def is_critical(self) -> bool:
        return self.rolled.natural in CRITICALS


def roll_check(score: int, dc: int | None, dice: GivenDice) -> Check | None:
    """`None` until there is a d20. The die that follows a critical is named `d10`."""
    rolled = dice.outcome(D20Roll(score))
    if rolled is None:
        return None
    if rolled.natural not in CRITICALS:
        return Check(rolled, None if dc is None else passes(rolled.natural, score, dc))
    face = dice.total("d10", (10,))
    return Check(rolled, rolled.natural == 20, face and face * 10)
