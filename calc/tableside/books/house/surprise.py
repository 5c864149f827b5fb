"""Who is Surprised: Stealth checks against Passive Perception."""

from collections.abc import Sequence

from tableside.core.rulings import Ruling

NOTICING = Ruling(
    "house.noticing",
    title="Noticing one threat is enough",
    rule="house.surprise",
    book_says="Nothing on ties, or on noticing only some of those who hide.",
    we_rule="A Passive Perception that equals or beats a Stealth check notices that hider. A "
    "creature is Surprised only if it notices nobody.",
)
SURPRISED_TURN = Ruling(
    "house.surprised-turn",
    title="Whether the Surprised lose a turn",
    rule="house.surprise",
    book_says="Surprise is like that of “base 5e”, with no printing named. The 2014 rules take "
    "away the first turn; the 2024 rules do not.",
    we_rule="Tableside applies only the Disadvantage on Initiative. Ask your GM whether the "
    "Surprised also lose their first turn.",
    kind="Gap",
)


def hiders_noticed(passive_perception: int, stealth_checks: Sequence[int]) -> int:
    return sum(passive_perception >= stealth for stealth in stealth_checks)


def is_surprised(
    passive_perception: int, stealth_checks: Sequence[int], *, foe_in_the_open: bool = False
) -> bool:
    """`stealth_checks` are those of the other side, and are empty if none of them hides."""
    if foe_in_the_open or not stealth_checks:
        return False
    return not hiders_noticed(passive_perception, stealth_checks)
