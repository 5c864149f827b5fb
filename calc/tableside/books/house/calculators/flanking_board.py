"""The tappable map of the flanking calculator."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from tableside.books.house.flanking import lines_up
from tableside.core.grid import Space
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import listed
from tableside.html.figures.base import Context, Figure
from tableside.html.markup import Markup, el


@dataclass(frozen=True)
class Board(Figure):
    """A tap on a free square puts `moving` there; a tap on a flanker makes it the one to move."""

    side: int
    enemy: Space
    flankers: Mapping[str, Space]
    """Those on the board, by the name of the input that places them."""
    moving: str
    moving_width: int
    flanking: bool
    readings: Readings = DEFAULT_READINGS

    def fits(self, space: Space) -> bool:
        others = [each for name, each in self.flankers.items() if name != self.moving]
        return fits(space, self.side, self.enemy, *others)

    def flanks_from(self, space: Space) -> bool:
        return any(
            lines_up(space, partner, self.enemy, self.readings)
            for name, partner in self.flankers.items()
            if name != self.moving
        )

    def placements(self) -> dict[Space, Space | None]:
        """Each square with the space that a tap on it gives, if there is room for one."""
        shifts = list(product(range(self.moving_width), repeat=2))
        placed = {}
        for row, column in product(range(self.side), repeat=2):
            covering = (Space(column - x, row - y, self.moving_width) for y, x in shifts)
            placed[Space(column, row)] = next(filter(self.fits, covering), None)
        return placed

    def html(self, context: Context) -> Markup:
        taken = (self.enemy, *self.flankers.values())
        squares = (
            self._square(context, square, space)
            for square, space in self.placements().items()
            if not any(map(square.overlaps, taken))
        )
        tokens = (
            el(
                "button",
                name.title(),
                type="button",
                class_="flank-token",
                style=_area(space),
                aria_label=f"{name.title()} at {space.name}: pick to move",
                aria_pressed=str(name == self.moving).lower(),
                data_set=context.setting({"move": name}),
            )
            for name, space in self.flankers.items()
        )
        enemy = el("span", "Foe", class_="flank-token flank-enemy", style=_area(self.enemy))
        grid = el(
            "div",
            squares,
            enemy,
            tokens,
            self._line(),
            class_="flank-grid",
            style=f"--side:{self.side}",
        )
        whom = "yourself" if self.moving == "you" else "your ally"
        return el(
            "figure",
            el("figcaption", f"Tap a square to move {whom}"),
            el("div", grid, class_="flank-scroll"),
            el(
                "p", "Green squares line up a flank. Tap You or Ally to switch.", class_="calc-help"
            ),
        )

    def text(self) -> str:
        spaces = filter(None, self.placements().values())
        names = dict.fromkeys(space.name for space in spaces if self.flanks_from(space))
        where = listed(names, "or") or "no square"
        return f"The enemy is at {self.enemy.name}. {self.moving.title()} can line up from {where}."

    def _square(self, context: Context, square: Space, space: Space | None) -> Markup:
        good = space is not None and self.flanks_from(space)
        return el(
            "button",
            f"✓ {square.name}" if good else square.name,
            type="button",
            class_="flank-good" if good else None,
            style=_area(square),
            aria_label=f"{square.name}, lines up a flank" if good else None,
            disabled=space is None,
            data_set=space and context.setting({self.moving: space.name}),
        )

    def _line(self) -> Markup:
        points = " ".join("{},{}".format(*space.centre) for space in self.flankers.values())
        return el(
            "svg",
            el("polyline", points=points, class_="flank-made" if self.flanking else None),
            viewBox=f"0 0 {2 * self.side} {2 * self.side}",
            aria_hidden="true",
        )


def fits(space: Space, side: int, *taken: Space) -> bool:
    """Whether `space` lies on a board of `side` squares, clear of those `taken`."""
    inside = all(0 <= start <= side - space.width for start in (space.column, space.row))
    return inside and not any(map(space.overlaps, taken))


def _area(space: Space) -> str:
    return f"grid-area:{space.row + 1}/{space.column + 1}/span {space.width}/span {space.width}"
