"""The seven size categories, shared by creatures, objects and effects."""

from enum import StrEnum


class Size(StrEnum):
    DIMINUTIVE = "diminutive"
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def rank(self) -> int:
        """0 for Diminutive up to 6 for Gargantuan. Compare these: members sort as strings."""
        return list(Size).index(self)
