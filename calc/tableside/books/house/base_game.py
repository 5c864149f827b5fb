"""What the calculators assume of the game that the house rules amend."""

from tableside.books.fifth_edition.editions import Edition
from tableside.core.rulings import Ruling

EDITION = Edition.OF_2014

BASE_GAME = Ruling(
    "house.base-game",
    title="The base game is fifth edition, 2014 printing",
    rule="house.base-game",
    book_says="“Base 5e”, with no printing named. It uses 2014's contests, Shove and Use an "
    "Object, and brings in 2024's Surprise, Exhaustion and D20 Tests.",
    we_rule="A house rule always wins. Where there is none, use the base game's, and where the "
    "two printings differ, use 2014's. Surprise and Exhaustion follow this book's own pages.",
)
ADVANTAGE = Ruling(
    "house.advantage",
    title="Advantage works as in fifth edition",
    rule="house.advantage-and-disadvantage",
    book_says="It builds on “base 5e” and does not repeat the rule.",
    we_rule="Roll two d20s and keep the higher, or the lower for Disadvantage. If you have both, "
    "they cancel and you roll one.",
    minor=True,
)
