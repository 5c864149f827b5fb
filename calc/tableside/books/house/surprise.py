"""Who is Surprised: Stealth checks against Passive Perception."""

from collections.abc import Sequence

from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling

NOTICING = Ruling(
    "house.noticing",
    title="Noticing one threat is enough",
    rule="house.surprise",
    book_says="Nothing on ties, or on noticing only some of those who hide.",
    we_rule="A Passive Perception that equals or beats a Stealth check notices that hider. A "
    "creature is Surprised only if it notices nobody.",
    reading="notice-one",
    others=(
        Reading(
            "notice-all",
            "Missing any one hider surprises you",
            "A Passive Perception that equals or beats a Stealth check notices that hider. A "
            "creature is Surprised unless it notices every hider.",
        ),
        Reading(
            "hider-wins-ties",
            "Noticing one threat is enough, but a tie stays hidden",
            "A Passive Perception must beat a Stealth check to notice that hider. A creature is "
            "Surprised only if it notices nobody.",
        ),
    ),
)
SURPRISED_TURN = Ruling(
    "house.surprised-turn",
    title="The Surprised keep their first turn",
    rule="house.surprise",
    book_says="Surprise is like that of “base 5e”, with no printing named. The 2014 rules take "
    "away the first turn; the 2024 rules do not.",
    we_rule="As in the 2024 rules, Surprise costs only the Disadvantage on Initiative.",
    reading="keep-turn",
    others=(
        Reading(
            "lose-turn",
            "The Surprised lose their first turn",
            "As in the 2014 rules, a Surprised creature cannot move or act on its first turn, or "
            "take a Reaction until that turn ends. It has Disadvantage on Initiative as well.",
        ),
    ),
)


def passive_to_notice(stealth_check: int, readings: Readings = DEFAULT_READINGS) -> int:
    """The lowest Passive Perception that notices one hider."""
    return stealth_check + readings.chose(NOTICING, "hider-wins-ties")


def hiders_noticed(
    passive_perception: int, stealth_checks: Sequence[int], readings: Readings = DEFAULT_READINGS
) -> int:
    return sum(passive_perception >= passive_to_notice(each, readings) for each in stealth_checks)


def passive_to_stay_alert(
    stealth_checks: Sequence[int],
    *,
    foe_in_the_open: bool = False,
    readings: Readings = DEFAULT_READINGS,
) -> int | None:
    """The lowest Passive Perception that is not Surprised, or `None` if nobody can be."""
    must_notice_all = readings.chose(NOTICING, "notice-all")
    if not stealth_checks or (foe_in_the_open and not must_notice_all):
        return None
    return passive_to_notice((max if must_notice_all else min)(stealth_checks), readings)


def is_surprised(
    passive_perception: int,
    stealth_checks: Sequence[int],
    *,
    foe_in_the_open: bool = False,
    readings: Readings = DEFAULT_READINGS,
) -> bool:
    """`stealth_checks` are those of the other side, and are empty if none of them hides."""
    needed = passive_to_stay_alert(
        stealth_checks, foe_in_the_open=foe_in_the_open, readings=readings
    )
    return needed is not None and passive_perception < needed


def loses_first_turn(readings: Readings = DEFAULT_READINGS) -> bool:
    """Whether Surprise takes away a creature's first turn."""
    return readings.chose(SURPRISED_TURN, "lose-turn")
