"""The two printings of the base game."""

from enum import StrEnum

from tableside.core.rulings import Ruling

ONE_PRINTING = Ruling(
    "fifth-edition.one-printing",
    title="A rule given for one year fills the other's gap",
    rule="fifth-edition.printings",
    book_says="Our 2014 excerpt has no armor, carrying, jumping, climbing or spell slots.",
    we_rule="Where a whole rule is given only for 2024, use it with either printing, unless your "
    "own 2014 book says otherwise. A detail that 2024 adds to a rule in both stays 2024's.",
)


class Edition(StrEnum):
    """A rule takes one only where the two differ."""

    OF_2014 = "2014"
    OF_2024 = "2024"
