"""The options that describe a hero's situation in a form."""

from tableside.books.pen_and_dagger.armor import Load
from tableside.books.pen_and_dagger.conditions import Condition
from tableside.books.pen_and_dagger.proficiencies import Hands

HAMPERING = (
    Condition.GRAPPLED,
    Condition.PRONE,
    Condition.DEAFENED,
    Condition.SILENCED,
    Condition.CONCENTRATING,
)
HANDS: dict[str, str] = {
    Hands.FREE: "One is free",
    Hands.IMPLEMENT: "Implement",
    Hands.HOLY_SYMBOL: "Holy symbol",
    Hands.FULL: "Both full",
}
LOADS: dict[str, str] = {
    Load.UNENCUMBERED: "None",
    Load.ENCUMBERED: "Encumbered",
    Load.HEAVY: "Heavy",
    Load.SEVERE: "Severe",
}
