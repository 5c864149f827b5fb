"""The states that a character can be in during a fight."""

from enum import StrEnum

from tableside.core.conditions import ConditionKind, Conditions


class Condition(StrEnum):
    BLOODIED = "bloodied"
    UNCONSCIOUS = "unconscious"
    KILLED = "killed"
    ONGOING_DAMAGE = "ongoing-damage"


CONDITIONS = Conditions(ConditionKind(each, f"behin-batean.{each}") for each in Condition)


def is_bloodied(hit_points: int, maximum: int) -> bool:
    return 2 * hit_points <= maximum


def is_unconscious(hit_points: int) -> bool:
    return hit_points < 1
