"""What sleep heals, and what going without it costs."""

from tableside.core.rulings import Ruling

WAKING_HOURS = 16

FIRST_HOUR = Ruling(
    "behin-batean.sleep-loss",
    title="The first loss comes at 17 hours",
    rule="behin-batean.sleep",
    book_says="It is unclear on when the first point goes, and silent on when defenses recover.",
    we_rule="Count each full hour past the sixteenth. The GM decides how much sleep restores "
    "your defenses.",
)


def sleep_penalty(hours_awake: int) -> int:
    """To hit points and to each defense; zero or negative."""
    return -max(0, hours_awake - WAKING_HOURS)


def sleep_healing(hours_asleep: int) -> int:
    return hours_asleep
