"""The calculator that finds who is Surprised."""

from typing import Annotated

from tableside.books.house.surprise import NOTICING, SURPRISED_TURN, hiders_noticed, is_surprised
from tableside.core.errors import InputError
from tableside.core.wording import listed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Numbers
from tableside.forms.result import Result
from tableside.html.figures.lists import Listing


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
