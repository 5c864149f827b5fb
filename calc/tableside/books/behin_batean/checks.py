"""Skill checks, with their soft rolls and criticals."""

from fractions import Fraction

from tableside.core.dice.odds import d20
from tableside.core.rulings import Ruling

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
)
BADASS = Ruling(
    "behin-batean.badass-check",
    title="The d10 is the badass check",
    rule="behin-batean.critical-success",
    book_says="The d10 × 10 has no unit, and the rules for death cite a “badass check” that is "
    "never explained.",
    we_rule="Read a critical's d10 × 10 as 10% to 100%.",
)


def passes(natural: int, score: int, dc: int) -> bool:
    """A 1 always fails and a 20 always passes."""
    return natural == 20 or (natural != 1 and natural + score >= dc)


def is_soft_roll(score: int, dc: int) -> bool:
    return score >= dc


def rolled_chance(score: int, dc: int) -> Fraction:
    return Fraction(sum(passes(face, score, dc) for face in d20().outcomes()), 20)


def check_chance(score: int, dc: int) -> Fraction:
    """The chance to pass, taking a soft roll where there is one."""
    return Fraction(1) if is_soft_roll(score, dc) else rolled_chance(score, dc)
