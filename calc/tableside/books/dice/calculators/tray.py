"""Rolled dice laid out, with the dropped ones struck through."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside.core.dice.rolling import RolledPool
from tableside.html.figures.base import Context, Figure
from tableside.html.markup import Markup, el


@dataclass(frozen=True)
class Tray(Figure):
    pools: Sequence[RolledPool]

    def html(self, context: Context) -> Markup:
        rows = (
            el(
                "p",
                el("span", str(rolled.pool)),
                (
                    el(
                        "s" if place in rolled.dropped else "b",
                        rolled.pool.face_shown(face),
                        class_="die",
                        data_sides=rolled.pool.drawn_sides,
                    )
                    for place, face in enumerate(rolled.faces)
                ),
            )
            for rolled in self.pools
        )
        dice = el("div", rows, role="img", aria_label=self.text())
        return el("figure", el("figcaption", "Your dice"), dice, class_="dice-tray")

    def text(self) -> str:
        return "; ".join(map(_in_words, self.pools))


def _in_words(rolled: RolledPool) -> str:
    faces = (
        f"{face} (dropped)" if place in rolled.dropped else str(face)
        for place, face in enumerate(rolled.faces)
    )
    return f"{rolled.pool}: {', '.join(faces)}"
