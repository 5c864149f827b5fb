"""Turn order, which is set afresh each round by success level."""

from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling

TIES = Ruling(
    "pen-and-dagger.initiative-ties",
    title="Better levels go first, and ties are a choice",
    rule="pen-and-dagger.initiative",
    book_says="Monsters follow the heroes on their level. Other ties are left open.",
    we_rule="Play from the best success level down. Heroes who tie agree on their order, and the "
    "DM orders monsters that tie.",
)


@reads_enums
def turn_key(success: SuccessLevel, *, monster: bool) -> tuple[int, bool]:
    """Sorts earlier turns first: better levels, then heroes before monsters."""
    return -success.height, monster
