"""What a GM is told on setting up a table for Behin Batean."""

from tableside.game_table.guide import Guide

GUIDE = Guide(
    first=(
        "training_bonus",
        "ruling:behin-batean.two-surges",
        "ruling:behin-batean.healing-the-unconscious",
        "ruling:behin-batean.meeting-the-dc",
        "ruling:behin-batean.per-tier",
    ),
)
