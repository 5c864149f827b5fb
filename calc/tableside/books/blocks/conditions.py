"""The states that the excerpt names."""

from enum import StrEnum


class Condition(StrEnum):
    GRAPPLED = "grappled"
    UNCONSCIOUS = "falling-unconscious"
