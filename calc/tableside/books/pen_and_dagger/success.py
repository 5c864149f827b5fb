"""How well an attempt went. The appendix has no dice mechanic, so this is always an input."""

from enum import StrEnum


class SuccessLevel(StrEnum):
    """From worst to best."""

    CRITICAL_FAILURE = "critical-failure"
    FAILURE = "failure"
    LIMITED = "limited"
    NORMAL = "normal"
    MAJOR = "major"
    CRITICAL = "critical"
    TWENTY = "20"

    @property
    def height(self) -> int:
        """Levels above a normal success; negative below it."""
        levels = list(SuccessLevel)
        return levels.index(self) - levels.index(SuccessLevel.NORMAL)

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()

    def reaches(self, other: "SuccessLevel") -> bool:
        """Whether this is `other` or better."""
        return self.height >= other.height

    def raised(self, steps: int) -> "SuccessLevel":
        levels = list(SuccessLevel)
        return levels[min(levels.index(self) + steps, len(levels) - 1)]
