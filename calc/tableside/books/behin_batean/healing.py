"""Being Bloodied, and spending Healing Surges."""

from math import ceil

from tableside.books.behin_batean.conditions import is_bloodied, is_unconscious
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling

TWO_SURGES = Ruling(
    "behin-batean.two-surges",
    title="A quarter in combat, a Heal check outside it",
    rule="behin-batean.healing-surge",
    book_says="The combat chapter has a surge heal a quarter with no roll. The Heal skill has it "
    "heal the result of a check.",
    we_rule="Take the quarter in combat, and roll Heal at other times.",
    reading="quarter-in-combat",
    others=(
        Reading(
            "always-quarter",
            "A surge always heals a quarter",
            "In combat or out of it, a surge heals a quarter of your maximum with no roll.",
        ),
        Reading(
            "always-roll",
            "A surge always takes a Heal check",
            "In combat or out of it, a surge heals the total of a Heal check.",
        ),
    ),
)
QUARTER = Ruling(
    "behin-batean.surge-value",
    title="A quarter of your maximum, rounded down",
    rule="behin-batean.healing-surge",
    book_says="A surge is worth “1/4 HP”. It does not say when spent surges return.",
    we_rule="Divide your maximum hit points by 4 and round down. Healing stops at your maximum. "
    "The GM decides when surges return.",
    reading="round-down",
    others=(
        Reading(
            "round-up",
            "A quarter of your maximum, rounded up",
            "Divide your maximum hit points by 4 and round up. Healing stops at your maximum. "
            "The GM decides when surges return.",
        ),
    ),
)
SURGE_WAKES = Ruling(
    "behin-batean.healing-the-unconscious",
    title="An ally's surge can wake you",
    rule="behin-batean.healing-surge",
    book_says="Nothing on healing a creature that is below 1 hit point.",
    we_rule="Add the healing to the creature's hit points, even if they are negative. At 1 or "
    "more it wakes with no roll. Healing does not revive the killed.",
    reading="from-negative",
    others=(
        Reading(
            "from-zero",
            "Healing counts from 0",
            "Treat negative hit points as 0, then add the healing, so any healing wakes it with "
            "no roll. Healing does not revive the killed.",
        ),
    ),
)
HALVES = Ruling(
    "behin-batean.bloodied-rounding",
    title="Round both halves down",
    rule="behin-batean.bloodied",
    book_says="Nothing on odd hit points or an odd Speed.",
    we_rule="With 25 hit points you are Bloodied at 12 or fewer, and a Speed of 5 becomes 2.",
    minor=True,
)


def surge_value(maximum: int, readings: Readings = DEFAULT_READINGS) -> int:
    return ceil(maximum / 4) if readings.chose(QUARTER, "round-up") else maximum // 4


def surge_takes_check(*, in_combat: bool, readings: Readings = DEFAULT_READINGS) -> bool:
    """Whether a surge heals the total of a Heal check, and not a quarter."""
    if readings.chose(TWO_SURGES, "quarter-in-combat"):
        return not in_combat
    return readings.chose(TWO_SURGES, "always-roll")


def surges(level: int) -> int:
    return level


def bloodied_at(maximum: int) -> int:
    """The most hit points that a Bloodied creature can have."""
    return maximum // 2


def bloodied_speed(speed: int) -> int:
    return speed // 2


def healing_starts_from(hit_points: int, readings: Readings = DEFAULT_READINGS) -> int:
    return max(0, hit_points) if readings.chose(SURGE_WAKES, "from-zero") else hit_points


def healed(
    hit_points: int, amount: int, maximum: int, readings: Readings = DEFAULT_READINGS
) -> int:
    return min(maximum, healing_starts_from(hit_points, readings) + max(0, amount))


def state(hit_points: int, maximum: int) -> str:
    if is_unconscious(hit_points):
        return "Unconscious"
    return "Bloodied" if is_bloodied(hit_points, maximum) else "Not Bloodied"
