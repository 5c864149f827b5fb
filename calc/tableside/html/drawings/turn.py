"""What a creature has to spend in a round, as tokens that lead to their rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from tableside.core.turns import TurnPart
from tableside.core.wording import listed
from tableside.html.figures.base import Context, Figure
from tableside.html.markup import Markup, el


@dataclass(frozen=True)
class TurnDrawing(Figure):
    parts: tuple[TurnPart, ...]

    def html(self, context: Context) -> Markup:
        groups = (
            el("div", el("b", when), el("div", (_token(part, context) for part in parts)))
            for when, parts in self._by_time().items()
        )
        return el("figure", groups, class_="ts-drawing ts-drawing--turn ts-unsearched")

    def text(self) -> str:
        groups = self._by_time().items()
        return " ".join(f"{when}: {listed(p.name for p in parts)}." for when, parts in groups)

    def _by_time(self) -> Mapping[str, list[TurnPart]]:
        groups: dict[str, list[TurnPart]] = {}
        for part in self.parts:
            groups.setdefault("Any turn" if part.any_turn else "Your turn", []).append(part)
        return groups


def _token(part: TurnPart, context: Context) -> Markup:
    return el("span", context.links.rule(part.rule, part.name), data_part=part.kind)
