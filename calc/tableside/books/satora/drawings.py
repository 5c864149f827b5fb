"""The pictures on Satora's pages."""

from tableside.books.fifth_edition import drawings as base
from tableside.books.satora.attacks.reach import REACH_WEAPON, USUAL_REACH, stands_to_flank
from tableside.books.satora.setup.size import Size
from tableside.books.satora.setup.size_bands import SIDE, spaces_occupied, squares_a_side
from tableside.core.turns import TurnPart
from tableside.html.drawings.maps import Footprint, flank_maps, reach_map
from tableside.html.drawings.panels import Panels
from tableside.html.drawings.turn import TurnDrawing

cover = base.cover


def reach() -> Panels:
    maps = (
        reach_map(f"Reach {USUAL_REACH}", USUAL_REACH),
        reach_map("When Large", USUAL_REACH, squares_a_side(Size.LARGE)),
        reach_map(f"Reach {REACH_WEAPON}", REACH_WEAPON),
    )
    return Panels(maps, "You can strike into any shaded square.")


def flanking() -> Panels:
    return Panels(flank_maps(stands_to_flank), "Stand in a shaded square to flank.", scale=40)


def sizes() -> Panels:
    footprints = [
        Footprint(size.label, str(spaces_occupied(size)), float(SIDE[size])) for size in Size
    ]
    return Panels(footprints, "Each size, with the Spaces that it takes up.", scale=22)


def turn() -> TurnDrawing:
    return TurnDrawing(
        (
            TurnPart("move", "Move", "satora.movement"),
            TurnPart("action", "Action", "satora.actions"),
            TurnPart("bonus", "Bonus Action", "satora.bonus-actions"),
            TurnPart("free", "Interaction", "satora.interactions"),
            TurnPart("reaction", "Reaction", "satora.reactions"),
        )
    )
