"""The states that the appendix names. It defines none, and only says what each one hampers."""

from enum import StrEnum

from tableside.core.conditions import ConditionKind, Conditions


class Condition(StrEnum):
    CONCENTRATING = "concentrating"
    DEAFENED = "deafened"
    GRAPPLED = "grappled"
    PRONE = "prone"
    SILENCED = "silenced"
    ENCUMBERED = "encumbered"
    HEAVILY_ENCUMBERED = "heavily-encumbered"
    SEVERELY_ENCUMBERED = "severely-encumbered"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"


CONDITIONS = Conditions(ConditionKind(each, f"pen-and-dagger.{each}") for each in Condition)
