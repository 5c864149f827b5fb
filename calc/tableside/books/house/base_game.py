"""What the calculators assume of the game that the house rules amend."""

from tableside.core.rulings import Ruling

ADVANTAGE = Ruling(
    "house.advantage",
    title="Advantage works as in fifth edition",
    rule="house.advantage-and-disadvantage",
    book_says="It builds on “base 5e” and does not repeat the rule.",
    we_rule="Roll two d20s and keep the higher, or the lower for Disadvantage. If you have both, "
    "they cancel and you roll one.",
)
