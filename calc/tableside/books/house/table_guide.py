"""What a GM is told on setting up a table for the house rules."""

from tableside.game_table.guide import Guide

GUIDE = Guide(
    first=(
        "ruling:house.noticing",
        "ruling:house.surprised-turn",
        "ruling:house.both-flankers",
        "ruling:house.bleed-reduction",
        "ruling:house.contest-ties",
    ),
)
