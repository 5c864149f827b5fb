"""What each level of Exhaustion and Stress takes away."""

from dataclasses import dataclass

from tableside.core.tables import Cells, table

HIGHEST_LEVEL = 7
"""Fatal for Exhaustion and Stress; where Corrosion stops rising."""

EXHAUSTION_EFFECTS = (
    "No Castle, Dash or Dodge",
    "Speed drops 1 Pace per level",
    "Attack rolls drop 1 per level",
    "Half your Hit Point maximum",
    "Half your Hit Die maximum",
    "AC drops by 5",
)
STRESS_EFFECTS = (
    "No Influence, Predict or Study",
    "NPCs' Attitude to you drops 1 per level",
    "Quality Level drops 1 per level",
    "Initiative is always a Critical Failure",
    "No Critical Successes",
    "Ability scores are capped at 10",
)
STRESS_THAT_FAILS_INITIATIVE = 4
EXHAUSTION_THAT_HALVES_HP = 4


@dataclass(frozen=True)
class Exhaustion:
    """A penalty that starts at some level is still the whole level."""

    level: int

    @property
    def speed_penalty(self) -> int:
        return self.level if self.level >= 2 else 0

    @property
    def attack_penalty(self) -> int:
        return self.level if self.level >= 3 else 0

    @property
    def armor_penalty(self) -> int:
        return 5 if self.level >= 6 else 0


@table("satora.exhaustion-effects")
def exhaustion_effects() -> Cells:
    return [("Level", "Effect"), *enumerate(EXHAUSTION_EFFECTS, 1)]


@table("satora.stress-effects")
def stress_effects() -> Cells:
    return [("Level", "Effect"), *enumerate(STRESS_EFFECTS, 1)]


@table("satora.exhaustion-penalties")
def exhaustion_penalties() -> Cells:
    yield "Level", "Checks, saves", "Speed", "Attacks", "AC"
    for level in range(1, HIGHEST_LEVEL):
        tired = Exhaustion(level)
        yield level, -level, -tired.speed_penalty, -tired.attack_penalty, -tired.armor_penalty
