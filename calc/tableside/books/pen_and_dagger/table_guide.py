"""What a GM is told on setting up a table for Pen & Dagger."""

from tableside.game_table.guide import Guide

GUIDE = Guide(
    first=(
        "ruling:pen-and-dagger.armor-reduction",
        "ruling:pen-and-dagger.dodging-in-a-grapple",
        "ruling:pen-and-dagger.spell-to-spend",
        "words",
    ),
    rules={"pen-and-dagger.answers-in-words": "words"},
)
