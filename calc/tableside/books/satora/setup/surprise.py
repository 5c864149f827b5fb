"""Who is Surprised when one side hides."""

from collections.abc import Sequence

from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling

ROUND_DOWN = Ruling(
    "satora.group-hiding-rounding",
    title="Round the Group Hiding DC down",
    rule="satora.group-hiding-dc",
    book_says="Nothing on an average that is not a whole number.",
    we_rule="Drop the fraction, so an average of 14.5 does not surprise a Passive Score of 14.",
    reading="down",
    others=(
        Reading(
            "up",
            "Round the Group Hiding DC up",
            "Any fraction counts for the hiders, so an average of 14.5 surprises a Passive "
            "Score of 14.",
        ),
    ),
)
EVERY_HIDER = Ruling(
    "satora.every-hider-counts",
    title="Everyone who tried to hide counts",
    rule="satora.group-hiding-dc",
    book_says="To add the DCs of those who are Hidden but divide by those who are hiding, which "
    "differ when someone is spotted.",
    we_rule="Average them all, spotted or not. The group's DC decides only who is Surprised; "
    "each hider's own DC decides whether that hider is Hidden.",
    reading="everyone",
    others=(
        Reading(
            "spotted-add-nothing",
            "A spotted hider adds nothing to the total",
            "For each observer, add the DCs of those it has not spotted, and divide by all "
            "who are hiding.",
        ),
        Reading(
            "unspotted-only",
            "Only unspotted hiders are averaged",
            "For each observer, average the DCs of those it has not spotted. So missing any"
            " one hider surprises it.",
        ),
    ),
)


def group_hiding_dc(hiding_dcs: Sequence[int], readings: Readings = DEFAULT_READINGS) -> int:
    if not hiding_dcs:
        raise InputError("hiders", "Enter at least one Hiding DC.")
    total, count = sum(hiding_dcs), len(hiding_dcs)
    return -(-total // count) if readings.chose(ROUND_DOWN, "up") else total // count


def dc_against(
    passive_perception: int, hiding_dcs: Sequence[int], readings: Readings = DEFAULT_READINGS
) -> int | None:
    """The Group Hiding DC that one observer faces, or `None` if no hider counts against it."""
    if readings.chose(EVERY_HIDER, "everyone"):
        return group_hiding_dc(hiding_dcs, readings)
    unspotted = [dc for dc in hiding_dcs if is_surprised(passive_perception, dc)]
    if not unspotted:
        return None
    zeros = (
        len(hiding_dcs) - len(unspotted)
        if readings.chose(EVERY_HIDER, "spotted-add-nothing")
        else 0
    )
    return group_hiding_dc([*unspotted, *[0] * zeros], readings)


def is_surprised(passive_perception: int, hiding_dc: int) -> bool:
    return passive_perception < hiding_dc
