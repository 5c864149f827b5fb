"""The pictures on Behin Batean's pages."""

from tableside.core.turns import TurnPart
from tableside.html.drawings.turn import TurnDrawing


def turn() -> TurnDrawing:
    return TurnDrawing(
        (
            TurnPart("action", "Standard", "behin-batean.standard-action"),
            TurnPart("move", "Move", "behin-batean.move-action"),
            TurnPart("bonus", "Minor", "behin-batean.minor-action"),
        )
    )
