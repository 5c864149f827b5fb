"""Small pictures side by side, each with its label."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from tableside.core.wording import number
from tableside.html.figures.base import Context, Figure
from tableside.html.markup import Child, Markup, el


@dataclass(frozen=True)
class Panel(ABC):
    title: str
    note: str

    @property
    @abstractmethod
    def size(self) -> tuple[float, float]:
        """Its width and height. Panels of one drawing share a scale."""

    @abstractmethod
    def shapes(self) -> Child:
        """What the picture is made of, in SVG."""


@dataclass(frozen=True)
class Panels(Figure):
    panels: Sequence[Panel]
    caption: str = ""
    scale: int = 30
    """The most pixels to a unit. A narrow screen shrinks the panels or wraps them."""

    def html(self, context: Context) -> Markup:
        return el(
            "figure",
            el("div", map(_panel, self.panels), class_="ts-drawing__panels"),
            el("figcaption", self.caption) if self.caption else None,
            class_="ts-drawing ts-unsearched",
            style=f"--scale:{self.scale}px",
        )

    def text(self) -> str:
        return " ".join((*(f"{each.title}: {each.note}." for each in self.panels), self.caption))


def _panel(panel: Panel) -> Markup:
    width, height = panel.size
    # The label beneath says in words what the picture shows.
    picture = el("svg", panel.shapes(), viewBox=f"0 0 {points(width, height)}", aria_hidden="true")
    label = el("b", panel.title), el("span", panel.note)
    return el("div", picture, label, style=f"--width:{number(width)}")


def points(*coordinates: float) -> str:
    return " ".join(map(number, coordinates))
