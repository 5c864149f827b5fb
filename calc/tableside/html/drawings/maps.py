"""Creatures on a grid, seen from above. One unit is one square."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from tableside.core.grid import Space
from tableside.core.wording import counted, number
from tableside.html.drawings.panels import Panel, points
from tableside.html.markup import Child, Markup, el


@dataclass(frozen=True)
class Map(Panel):
    side: int
    tokens: Mapping[str, Space]
    """By the name written on each, which also gives it its colour."""
    marked: Sequence[Space]
    lines: Sequence[tuple[Space, Space]] = ()

    @property
    def size(self) -> tuple[float, float]:
        return self.side, self.side

    def shapes(self) -> Child:
        squares = "".join(f"M{each.column} {each.row}h1v1h-1z" for each in self.marked)
        lines = "".join(
            "M" + points(*(half / 2 for end in line for half in end.centre)) for line in self.lines
        )
        return (
            el("path", d=squares, class_="marked"),
            _grid(self.side),
            el("path", d=lines, class_="sight") if lines else None,
            (_token(name, space) for name, space in self.tokens.items()),
        )


def reach_map(title: str, squares: int, width: int = 1) -> Map:
    """What a creature so many squares wide can touch."""
    you = Space(squares, squares, width)
    within = you.squares_around(squares)
    return Map(title, counted(len(within), "square"), width + 2 * squares, {"You": you}, within)


def flank_map(
    title: str, width: int, ally: Space, flanks: Callable[[Space, Space, Space], bool]
) -> Map:
    """The squares beside a foe from which you flank it with this ally."""
    foe = Space(1, 1, width)
    good = [you for you in foe.squares_around(1) if you != ally and flanks(you, ally, foe)]
    note = counted(len(good), "square")
    lines = [(ally, you) for you in good]
    return Map(title, note, width + 2, {"Foe": foe, "Ally": ally}, good, lines)


def flank_maps(flanks: Callable[[Space, Space, Space], bool]) -> list[Map]:
    return [
        flank_map("By a side", 1, Space(0, 1), flanks),
        flank_map("By a corner", 1, Space(0, 0), flanks),
        flank_map("A Large foe", 2, Space(0, 1), flanks),
    ]


@dataclass(frozen=True)
class Footprint(Panel):
    """The ground that one size of creature takes up."""

    side: float

    @property
    def size(self) -> tuple[float, float]:
        return ceil(self.side), ceil(self.side)

    def shapes(self) -> Child:
        side, half = number(self.side), number(self.side / 2)
        return (
            el("rect", width=side, height=side, class_="marked"),
            _grid(ceil(self.side)),
            el("circle", cx=half, cy=half, r=number(self.side * 0.4), class_="you"),
        )


def _grid(side: int) -> Markup:
    lines = "".join(f"M{n} 0v{side}M0 {n}h{side}" for n in range(side + 1))
    return el("path", d=lines, class_="grid")


def _token(name: str, space: Space) -> Markup:
    x, y = (number(half / 2) for half in space.centre)
    disc = el("circle", cx=x, cy=y, r=number(space.width / 2 - 0.05), class_=name.lower())
    return el("g", disc, el("text", name, x=x, y=y))
