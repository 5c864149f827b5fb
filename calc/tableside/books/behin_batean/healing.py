"""Being Bloodied, and spending Healing Surges."""

from tableside.books.behin_batean.conditions import is_bloodied, is_unconscious
from tableside.core.rulings import Ruling

TWO_SURGES = Ruling(
    "behin-batean.two-surges",
    title="A quarter in combat, a Heal check outside it",
    rule="behin-batean.healing-surge",
    book_says="The combat chapter has a surge heal a quarter with no roll. The Heal skill has it "
    "heal the result of a check.",
    we_rule="Take the quarter in combat, and roll Heal at other times.",
)
QUARTER = Ruling(
    "behin-batean.surge-value",
    title="A quarter of your maximum, rounded down",
    rule="behin-batean.healing-surge",
    book_says="A surge is worth “1/4 HP”. It does not say when spent surges return.",
    we_rule="Divide your maximum hit points by 4 and round down. Healing stops at your maximum. "
    "The GM decides when surges return.",
)
SURGE_WAKES = Ruling(
    "behin-batean.healing-the-unconscious",
    title="An ally's surge can wake you",
    rule="behin-batean.healing-surge",
    book_says="Nothing on healing a creature that is below 1 hit point.",
    we_rule="Add the healing to its hit points, even if they are negative. At 1 or more it wakes "
    "with no roll. Healing does not revive the killed.",
)
HALVES = Ruling(
    "behin-batean.bloodied-rounding",
    title="Round both halves down",
    rule="behin-batean.bloodied",
    book_says="Nothing on odd hit points or an odd Speed.",
    we_rule="With 25 hit points you are Bloodied at 12 or fewer, and a Speed of 5 becomes 2.",
)


def surge_value(maximum: int) -> int:
    return maximum // 4


def surges(level: int) -> int:
    return level


def bloodied_at(maximum: int) -> int:
    """The most hit points that a Bloodied creature can have."""
    return maximum // 2


def bloodied_speed(speed: int) -> int:
    return speed // 2


def healed(hit_points: int, amount: int, maximum: int) -> int:
    return min(maximum, hit_points + max(0, amount))


def state(hit_points: int, maximum: int) -> str:
    if is_unconscious(hit_points):
        return "Unconscious"
    return "Bloodied" if is_bloodied(hit_points, maximum) else "Not Bloodied"
