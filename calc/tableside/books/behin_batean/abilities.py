"""Ability scores, and the points that buy them."""

from tableside.core.rulings import Ruling

BASE_SCORE = 10
MOST_LEVELS = 100
MOST_TIERS = 20

BONUS = Ruling(
    "behin-batean.ability-bonus",
    title="Your bonus is the score minus 10",
    rule="behin-batean.abilities",
    book_says="It never defines the ability bonus, but gives a skill one free point per point "
    "put into its ability.",
    we_rule="Strength 15 gives +5, counted once in each skill. Scores have no cap.",
    minor=True,
)


def ability_points(level: int) -> int:
    """Five to start with, and one for each level gained."""
    return 5 + (level - 1)


def ability_bonus(score: int) -> int:
    return score - BASE_SCORE


HIGHEST_SCORE = BASE_SCORE + ability_points(MOST_LEVELS)
