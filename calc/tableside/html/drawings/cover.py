"""A creature behind a wall, as its attacker sees it."""

from dataclasses import dataclass
from math import ceil

from tableside.core.wording import number
from tableside.html.drawings.panels import Panel, points
from tableside.html.markup import Child, el

_GROUND, _HEIGHT, _COURSE = 2.7, 2.4, 0.3
_BODY = "M.62 2.7V1.95H.5V1.25Q.5 .95 .8 .95h.4Q1.5 .95 1.5 1.25v.7H1.38V2.7h-.3V2h-.16v.7z"


@dataclass(frozen=True)
class BehindWall(Panel):
    hidden: float
    """The share of its height that the wall hides."""

    @property
    def size(self) -> tuple[float, float]:
        return 2, _GROUND

    def shapes(self) -> Child:
        wall = _HEIGHT * self.hidden
        courses = range(ceil(round(wall / _COURSE, 2)))
        return (
            el("circle", cx=1, cy=0.6, r=0.29, class_="foe"),
            el("path", d=_BODY, class_="foe"),
            el("rect", y=number(_GROUND - wall), width=2, height=number(wall), class_="wall"),
            el("path", d="".join(map(_joints, courses)), class_="grid"),
        )


def _joints(course: int) -> str:
    """The mortar over and between the bricks of one course."""
    top = _GROUND - (course + 1) * _COURSE
    uprights = (0.5, 1.5) if course % 2 else (1,)
    return f"M{points(0, top)}h2" + "".join(f"M{points(x, top)}v{_COURSE}" for x in uprights)
