"""Dispelling an effect, or taking it over."""

from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

RETRIES = Ruling(
    "pen-and-dagger.retries",
    title="A retry is part of the same attempt",
    rule="pen-and-dagger.dispel-magic",
    book_says="Dispel Magic, Manipulate Magic and Sense Outsider each allow one attempt a day on "
    "a target, and yet some of their results let you try again.",
    we_rule="A further try that a result grants does not count against the daily limit.",
)
PRICE = Ruling(
    "pen-and-dagger.spell-to-spend",
    title="A better success does not lower the price",
    rule="pen-and-dagger.dispel-magic",
    book_says="A better success reaches effects above your own spells, but ending or keeping one "
    "costs a spell of its level. For a permanent effect on a 20, it names no level.",
    we_rule="The spell or spell point must always match the effect's level or pass it. An effect "
    "above your highest spell level can be suppressed or controlled, but not ended or kept.",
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


@table("pen-and-dagger.reach")
def reach_table() -> Cells:
    yield "Success", "Affects effects up to"
    for success in SuccessLevel:
        if success.reaches(SuccessLevel.NORMAL):
            extra = reach(0, success)
            words = "Your highest spell level" + (f" + {extra}" if extra else "")
            yield success.label, "Any level" if extra is None else words
