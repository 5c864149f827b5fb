"""The pictures on block combat's pages."""

from tableside.core.turns import TurnPart
from tableside.html.drawings.turn import TurnDrawing


def turn() -> TurnDrawing:
    return TurnDrawing(
        (
            TurnPart("move", "Movement", "blocks.movement"),
            TurnPart("action", "Action", "blocks.action"),
            TurnPart("bonus", "Bonus action", "blocks.bonus-action"),
            TurnPart("reaction", "Reaction", "blocks.reaction"),
        )
    )
