"""Who is Surprised: Stealth checks against Passive Perception."""

from collections.abc import Sequence
from typing import Annotated

from tableside.core.errors import InputError
from tableside.core.rulings import Ruling
from tableside.core.wording import listed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Numbers
from tableside.forms.result import Result
from tableside.html.figures.lists import Listing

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


@calculator(
    "house.surprise",
    title="Surprise",
    summary="Who is Surprised by an ambush, and why.",
    rule="house.surprise",
    aliases=("ambush", "stealth against passive perception"),
)
def surprise(
    hiders: Annotated[
        tuple[int, ...], Numbers("Stealth checks", -20, 100, help="One for each creature hiding.")
    ] = (14, 16, 18),
    observers: Annotated[
        tuple[int, ...],
        Numbers("Passive Perceptions", -20, 100, help="One for each creature on the other side."),
    ] = (13, 16),
    in_the_open: Annotated[bool, Flag("An ally of the hiders is in plain sight")] = False,
) -> Result:
    if not observers:
        raise InputError("observers", "Enter at least one Passive Perception.")
    result = Result()
    surprised = [is_surprised(each, hiders, foe_in_the_open=in_the_open) for each in observers]
    result.record(surprised=surprised)
    result.answer("Surprised", "{count} of {total}", count=sum(surprised), total=len(observers))
    if not hiders:
        result.step("Nobody hides, so the two sides notice each other.")
        return result
    if in_the_open:
        result.step("Everyone notices the threat in plain sight.", ruling=NOTICING)
        return result

    result.answer("Passive to notice", "{needed}", needed=min(hiders))
    result.step(f"The lowest Stealth check is {min(hiders)}.")
    rows = []
    for number, (passive, caught) in enumerate(zip(observers, surprised, strict=True), 1):
        noticed = f"{hiders_noticed(passive, hiders)} of {len(hiders)}"
        rows.append((number, passive, noticed, "Yes" if caught else "No"))
    result.show(Listing("Observers", ("No.", "Passive", "Notices", "Surprised"), rows))
    if alert := sorted({passive for passive in observers if passive >= min(hiders)}):
        result.step(
            f"Passive {listed(alert)}: at least {min(hiders)}, so notices a threat.",
            ruling=NOTICING if alert[0] <= max(hiders) else None,
        )
    if unaware := sorted({passive for passive in observers if passive < min(hiders)}):
        result.step(
            f"Passive {listed(unaware)}: notices nobody, so is Surprised and has Disadvantage on "
            "Initiative.",
            rule="house.initiative-and-surprise",
            ruling=SURPRISED_TURN,
        )
    return result
