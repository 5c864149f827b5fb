"""Which printing of fifth edition the book builds on."""

from tableside.books.fifth_edition.editions import Edition
from tableside.core.rulings import Ruling

EDITION = Edition.OF_2024

BASE_GAME = Ruling(
    "satora.base-game",
    title="The base game is fifth edition, 2024 printing",
    rule="satora.base-game",
    book_says="It never names its base. It uses the Influence, Magic, Study and Utilize Actions, "
    "Emanations and Weapon Mastery, which only the 2024 printing has.",
    we_rule="This book's own rule always wins. Where it has none, use the base game's, and where "
    "the two printings differ, use 2024's.",
)
