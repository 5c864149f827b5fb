"""The calculator that finds who is Surprised."""

from typing import Annotated

from tableside.books.house.surprise import (
    NOTICING,
    SURPRISED_TURN,
    hiders_noticed,
    is_surprised,
    loses_first_turn,
    passive_to_stay_alert,
)
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import listed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Numbers
from tableside.forms.readings import readings_of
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
    reading: Annotated[Readings, readings_of(NOTICING, SURPRISED_TURN)] = DEFAULT_READINGS,
) -> Result:
    if not observers:
        raise InputError("observers", "Enter at least one Passive Perception.")
    result = Result()
    surprised = [
        is_surprised(each, hiders, foe_in_the_open=in_the_open, readings=reading)
        for each in observers
    ]
    result.record(surprised=surprised)
    result.answer("Surprised", "{count} of {total}", count=sum(surprised), total=len(observers))
    needed = passive_to_stay_alert(hiders, foe_in_the_open=in_the_open, readings=reading)
    if needed is None:
        if hiders:
            result.step("Everyone notices the threat in plain sight.", ruling=NOTICING)
        else:
            result.step("Nobody hides, so the two sides notice each other.")
        return result

    result.answer("Passive to notice", "{needed}", needed=needed)
    which, stealth = "lowest", min(hiders)
    if reading.chose(NOTICING, "notice-all"):
        which, stealth = "highest", max(hiders)
    close_call = in_the_open or any(min(hiders) <= each <= max(hiders) for each in observers)
    result.step(
        f"The {which} Stealth check is {stealth}, which takes a Passive Perception of {needed}.",
        ruling=NOTICING if close_call or needed != min(hiders) else None,
    )
    rows = []
    for number, (passive, caught) in enumerate(zip(observers, surprised, strict=True), 1):
        noticed = f"{hiders_noticed(passive, hiders, reading)} of {len(hiders)}"
        rows.append((number, passive, noticed, "Yes" if caught else "No"))
    result.show(Listing("Observers", ("No.", "Passive", "Notices", "Surprised"), rows))
    if alert := sorted({passive for passive in observers if passive >= needed}):
        result.step(f"Passive {listed(alert)}: at least {needed}, so not Surprised.")
    if unaware := sorted({passive for passive in observers if passive < needed}):
        loses_turn = loses_first_turn(reading)
        result.step(
            f"Passive {listed(unaware)}: Surprised, with Disadvantage on Initiative"
            f"{' and no first turn' if loses_turn else ''}.",
            rule="house.initiative-and-surprise",
            ruling=SURPRISED_TURN,
        )
        result.detail("They lose their first turn", "{loses_turn}", loses_turn=loses_turn)
    return result
