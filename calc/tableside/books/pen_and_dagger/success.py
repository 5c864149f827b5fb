"""How well an attempt went. The appendix has no dice mechanic, so this is always an input."""

from enum import StrEnum

from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling

NO_DICE = Ruling(
    "pen-and-dagger.no-dice",
    title="Bring your own dice rules",
    rule="pen-and-dagger.success-level",
    book_says="Nothing on which dice to roll, what a rank adds or where each level starts.",
    we_rule="Roll as your full rulebook says, then pick the success level. No odds are shown.",
    kind="Gap",
)
TWENTY = Ruling(
    "pen-and-dagger.twenty",
    title="A 20 is the level above critical",
    rule="pen-and-dagger.success-level",
    book_says="Some results need a 20, which could mean the die or the total.",
    we_rule="Your table decides what counts as a 20. It is one level above a critical success, "
    "and acts as a critical where it has no result of its own.",
)
UNLISTED = Ruling(
    "pen-and-dagger.unlisted-results",
    title="Some levels have no result",
    rule="pen-and-dagger.success-level",
    book_says="It skips a limited Detect Magic, a failed Dispel Magic, a failed or critically "
    "failed Manipulate Magic, and any Rebuke below a normal success.",
    we_rule="Where no result is listed, the DM decides what happens.",
    kind="Gap",
)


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

    @reads_enums
    def reaches(self, other: "SuccessLevel") -> bool:
        """Whether this is `other` or better."""
        return self.height >= other.height

    def raised(self, steps: int) -> "SuccessLevel":
        levels = list(SuccessLevel)
        return levels[min(levels.index(self) + steps, len(levels) - 1)]
