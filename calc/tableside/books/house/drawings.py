"""The pictures on the house rules' pages."""

from tableside.books.house.flanking import FLANKING_BONUS, lines_up
from tableside.html.drawings.maps import flank_maps
from tableside.html.drawings.panels import Panels


def flanking() -> Panels:
    caption = f"Stand in a shaded square, and you both get +{FLANKING_BONUS}."
    return Panels(flank_maps(lines_up), caption, scale=40)
