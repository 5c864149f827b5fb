"""What a GM is told on setting up a table for block combat."""

from tableside.game_table.guide import Guide

GUIDE = Guide(
    first=(
        "ruling:blocks.no-criticals",
        "ruling:blocks.dash-stacks",
        "ruling:blocks.halving",
    ),
)
