"""Waking from unconsciousness, and coming back from death."""

from tableside.core.rulings import Ruling

WAKING_HP = 1

RECOVERY = Ruling(
    "behin-batean.recovery",
    title="You come back with 1 hit point",
    rule="behin-batean.death-and-dying",
    book_says="It gives no hit points for waking, and calls the roll both a check and a saving "
    "throw.",
    we_rule="Every roll to wake or to return to life is an Endurance check, with the usual soft "
    "rolls and criticals. Passing puts you on 1 hit point.",
)


def recovery_dc(*, killed: bool = False) -> int:
    """The lowest total that passes: the book's 10 and 15 have to be beaten."""
    return (15 if killed else 10) + 1
