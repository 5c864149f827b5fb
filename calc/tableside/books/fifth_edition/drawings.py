"""The pictures on the base game's pages."""

from tableside.books.fifth_edition.attacks import REACH, Cover
from tableside.books.fifth_edition.sizes import SQUARE, Size
from tableside.core.turns import TurnPart
from tableside.core.wording import number, signed
from tableside.html.drawings.cover import BehindWall
from tableside.html.drawings.maps import Footprint, reach_map
from tableside.html.drawings.panels import Panels
from tableside.html.drawings.turn import TurnDrawing


def reach() -> Panels:
    maps = (
        reach_map(f"{REACH} feet", REACH // SQUARE),
        reach_map("When Large", REACH // SQUARE, int(Size.LARGE.side / SQUARE)),
        reach_map(f"{2 * REACH} feet", 2 * REACH // SQUARE),
    )
    return Panels(maps, "You can strike into any shaded square.")


def cover() -> Panels:
    def effect(kind: Cover) -> str:
        return "No direct attack" if kind is Cover.TOTAL else f"{signed(kind.bonus)} AC"

    kinds = (kind for kind in Cover if kind.hides)
    return Panels([BehindWall(k.capitalize(), effect(k), k.hides) for k in kinds], scale=34)


def sizes() -> Panels:
    footprints = [
        Footprint(size.capitalize(), f"{number(size.side)} ft", size.side / SQUARE) for size in Size
    ]
    return Panels(footprints, "Each size, with the side of its space.", scale=22)


def turn() -> TurnDrawing:
    return TurnDrawing(
        (
            TurnPart("move", "Move", "fifth-edition.speed"),
            TurnPart("action", "Action", "fifth-edition.actions"),
            TurnPart("bonus", "Bonus Action", "fifth-edition.bonus-action"),
            TurnPart("free", "Interaction", "fifth-edition.object-interaction"),
            TurnPart("reaction", "Reaction", "fifth-edition.reaction"),
        )
    )
