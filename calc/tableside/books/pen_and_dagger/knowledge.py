"""The three knowledge checks: Detect Magic, Divine Guidance and Sense Outsider."""

from collections.abc import Sequence
from enum import StrEnum

from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling

STUDY = Ruling(
    "pen-and-dagger.study-time",
    title="Study bonuses do not add up",
    rule="pen-and-dagger.detect-magic",
    book_says="A minute gives one level and ten minutes give two.",
    we_rule="Ten minutes give two levels in all, not three.",
    reading="two-in-all",
    others=(
        Reading(
            "three-in-all",
            "Study bonuses add up",
            "Ten minutes give two levels on top of the first minute's one.",
        ),
    ),
)
LIMITED_SENSE = Ruling(
    "pen-and-dagger.limited-sense",
    title="A limited success can find more than a normal one",
    rule="pen-and-dagger.sense-outsider",
    book_says="A limited success misses just the strongest outsider, while a normal one finds "
    "just the weakest.",
    we_rule="Both results stand as printed. With three or more outsiders near, ask the DM which "
    "is meant.",
    kind="Gap",
)


class Study(StrEnum):
    NONE = "none"
    MINUTE = "minute"
    TEN_MINUTES = "ten-minutes"
    HOUR = "hour"


_STUDY_LEVELS = {Study.NONE: 0, Study.MINUTE: 1, Study.TEN_MINUTES: 2}


def _learned(facts: Sequence[str], success: SuccessLevel) -> list[str]:
    """A normal success gives the first fact, and each level above it one more."""
    return list(facts[: max(0, success.height + 1)])


@reads_enums
def study_levels(study: Study, readings: Readings = DEFAULT_READINGS) -> int:
    """The success levels that less than an hour's study adds."""
    stacked = study is Study.TEN_MINUTES and readings.chose(STUDY, "three-in-all")
    return _STUDY_LEVELS[study] + stacked


@reads_enums
def detected(
    success: SuccessLevel, study: Study = Study.NONE, readings: Readings = DEFAULT_READINGS
) -> list[str]:
    """What a hero learns about the lowest-level magic on the target."""
    if not success.reaches(SuccessLevel.NORMAL):
        return []
    if study is Study.HOUR:
        return ["everything"]
    return _learned(
        ("presence", "school", "level", "name"), success.raised(study_levels(study, readings))
    )


@reads_enums
def sensed(success: SuccessLevel) -> list[str]:
    """What a hero learns about the lowest-level outsider that they could rebuke."""
    return _learned(("presence", "direction", "distance", "type"), success)
