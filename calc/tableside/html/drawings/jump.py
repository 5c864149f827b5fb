"""A long jump and a high jump, seen from the side and drawn to one scale."""

from dataclasses import dataclass
from math import ceil

from tableside.core.wording import counted, number
from tableside.html.drawings.panels import points
from tableside.html.figures.base import Context, Figure
from tableside.html.markup import Markup, el

_WIDTH, _TALLEST, _LARGEST_SQUARE = 320, 130, 36
_MARGIN, _LEDGE, _LABELS = 14, 84, 24


@dataclass(frozen=True)
class JumpDrawing(Figure):
    long: int
    high: int
    run_up: int
    unit: str
    square: int = 1
    """How many of `unit` make one square of the map."""

    def html(self, context: Context) -> Markup:
        across = (_WIDTH - _LEDGE - 2 * _MARGIN) / max(1, self.run_up + self.long)
        scale = min(_LARGEST_SQUARE / self.square, across, _TALLEST / max(1, self.high))
        length, height = self.long * scale, self.high * scale
        arc = min(length / 4, _LARGEST_SQUARE)
        ground = max(height, arc) + _LABELS
        take_off = _MARGIN + self.run_up * scale
        wall = _WIDTH - _LEDGE / 2
        marks = range(ceil((self.run_up + self.long) / self.square) + 1)
        ticks = "".join(f"M{points(_MARGIN + n * self.square * scale, ground)}v5" for n in marks)
        leap = f"M{points(take_off, ground)}q{points(length / 2, -2 * arc, length, 0)}"
        rise = f"M{points(wall - 14, ground)}v{number(-height)}m-5 7l5-7l5 7"
        picture = el(
            "svg",
            el(
                "path",
                d=f"M{points(wall, ground)}v{number(-height)}h36V{number(ground)}z",
                class_="wall",
            ),
            el("path", d=f"M{points(0, ground)}h{_WIDTH}{ticks}", class_="ground"),
            el("path", d=f"M{points(_MARGIN, ground - 7)}H{number(take_off)}", class_="sight"),
            el("path", d=leap + (rise if self.high else ""), class_="leap"),
            el("circle", cx=number(take_off + length), cy=number(ground - 6), r=6, class_="you"),
            _label(self._length(self.long), take_off + length / 2, ground - arc - 12),
            _label(self._length(self.high), wall + 4, ground - height - 12),
            _label("Run-up", max(24, (_MARGIN + take_off) / 2), ground + 16)
            if self.run_up
            else None,
            viewBox=f"0 0 {points(_WIDTH, ground + _LABELS)}",
            role="img",
            aria_label=self.text(),
        )
        return el("figure", picture, class_="ts-drawing ts-drawing--jump")

    def text(self) -> str:
        start = f"After running {self._length(self.run_up)}" if self.run_up else "From standing"
        return f"{start}: {self._length(self.long)} across, or {self._length(self.high)} up."

    def _length(self, amount: int) -> str:
        return f"{amount} ft" if self.unit == "ft" else counted(amount, self.unit)


def _label(text: str, x: float, y: float) -> Markup:
    return el("text", text, x=number(x), y=number(y))
