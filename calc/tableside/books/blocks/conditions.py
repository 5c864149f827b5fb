"""The states that the excerpt names."""

from enum import StrEnum

from tableside.core.conditions import ConditionKind, Conditions


class Condition(StrEnum):
    GRAPPLED = "grappled"
    UNCONSCIOUS = "falling-unconscious"


CONDITIONS = Conditions(ConditionKind(each.name.lower(), f"blocks.{each}") for each in Condition)
