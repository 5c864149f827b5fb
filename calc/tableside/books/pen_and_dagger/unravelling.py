"""Dispelling an effect, or taking it over."""

from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
from tableside.core.tables import Cells, table

RETRIES = Ruling(
    "pen-and-dagger.retries",
    title="A retry is part of the same attempt",
    rule="pen-and-dagger.dispel-magic",
    book_says="Dispel Magic, Manipulate Magic and Sense Outsider each allow one attempt a day on "
    "a target, and yet some of their results let you try again.",
    we_rule="A further try that a result grants does not count against the daily limit.",
    minor=True,
)
PRICE = Ruling(
    "pen-and-dagger.spell-to-spend",
    title="On a 20, any spell ends the effect",
    rule="pen-and-dagger.dispel-magic",
    book_says="Ending or keeping an effect costs a spell of its level. A 20 on Dispel Magic "
    "affects any level, and ends even a permanent effect for a spell of no stated level.",
    we_rule="After a 20 on Dispel Magic, any spell or spell point ends the effect. Otherwise it "
    "must match the effect's level, so an effect above your best spell can be suppressed or "
    "controlled, but not ended or kept.",
    reading="any-on-twenty",
    others=(
        Reading(
            "always-its-level",
            "A better success does not lower the price",
            "The spell or spell point must always match the effect's level or pass it, even "
            "after a 20.",
        ),
        Reading(
            "best-spell-reaches",
            "Your best spell pays for all that you reach",
            "After a 20 on Dispel Magic, any spell or spell point ends the effect. Otherwise one "
            "of your highest level pays for any effect that your success reaches.",
        ),
    ),
)
MANIPULATE_RANGE = Ruling(
    "pen-and-dagger.manipulate-range",
    title="No range is given",
    rule="pen-and-dagger.manipulate-magic",
    book_says="It mentions 30 feet only for keeping control after a 20.",
    we_rule="The DM decides how near you must be to make the attempt.",
    kind="Gap",
)


@reads_enums
def reach(highest_spell: int, success: SuccessLevel) -> int | None:
    """The highest level of effect that a normal or better success affects; `None` for any."""
    if not success.reaches(SuccessLevel.NORMAL):
        raise ValueError(f"A result of {success.label.lower()} affects nothing.")
    return None if success is SuccessLevel.TWENTY else highest_spell + success.height


def price_to_keep(
    highest_spell: int, effect_level: int, readings: Readings = DEFAULT_READINGS
) -> int:
    """The lowest level of spell that makes a hold on an effect last."""
    if readings.chose(PRICE, "best-spell-reaches"):
        return min(highest_spell, effect_level)
    return effect_level


@reads_enums
def price_to_end(
    highest_spell: int,
    effect_level: int,
    success: SuccessLevel,
    readings: Readings = DEFAULT_READINGS,
) -> int:
    """The lowest level of spell that ends a suppressed effect. With 0, any will do."""
    if success is SuccessLevel.TWENTY and not readings.chose(PRICE, "always-its-level"):
        return 0
    return price_to_keep(highest_spell, effect_level, readings)


@table("pen-and-dagger.reach")
def reach_table() -> Cells:
    yield "Success", "Affects effects up to"
    for success in SuccessLevel:
        if success.reaches(SuccessLevel.NORMAL):
            extra = reach(0, success)
            words = "Your highest spell level" + (f" + {extra}" if extra else "")
            yield success.label, "Any level" if extra is None else words
