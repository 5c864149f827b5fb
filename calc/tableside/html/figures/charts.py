"""Small SVG charts, each with its figures in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from tableside.core import wording
from tableside.html.figures.base import Context, Figure
from tableside.html.figures.lists import Listing
from tableside.html.markup import Markup, el

_WIDTH = 320
_MOST_BARS = 64
_FAINTEST_BAR = 0.002
"""As a share of the tallest. Tails thinner than this could not be seen, so are not drawn."""


@dataclass(frozen=True)
class Distribution(Figure):
    """The chance of each total, with those from `mark_from` upward picked out."""

    title: str
    chances: Mapping[int, float]
    mark_from: int | None = None

    def html(self, context: Context) -> Markup:
        peak = max(self.chances.values())
        visible = [n for n, chance in self.chances.items() if chance >= peak * _FAINTEST_BAR]
        low, high = min(visible), max(visible)
        span = ceil((high - low + 1) / _MOST_BARS)
        bars = dict.fromkeys(range(low, high + 1, span), 0.0)
        for outcome in visible:
            bars[outcome - (outcome - low) % span] += self.chances[outcome]
        tallest, pitch = max(bars.values()), (_WIDTH - 20) / max(len(bars), 6)
        left = (_WIDTH - pitch * len(bars)) / 2
        paths = {"bar": "", "bar marked": ""}
        labels = []
        for index, (outcome, chance) in enumerate(bars.items()):
            x, height = left + index * pitch, 80 * chance / tallest
            marked = self.mark_from is not None and outcome >= self.mark_from
            paths["bar marked" if marked else "bar"] += (
                f"M{x + pitch * 0.08:.1f} 98v{-height:.1f}h{pitch * 0.84:.1f}V98z"
            )
            if index % ceil(len(bars) / (12 if high < 100 else 7)) == 0:
                labels.append(_label(outcome, x + pitch / 2, 112, "middle"))
        scale = f"Tallest bar: {wording.percent(tallest)}"
        picture = el(
            "svg",
            (el("path", d=path, class_=name) for name, path in paths.items() if path),
            el("path", d=f"M0 98H{_WIDTH}", class_="axis"),
            labels,
            _label(scale + (f" ({span} totals a bar)" if span > 1 else ""), 0, 10, "start"),
            viewBox=f"0 0 {_WIDTH} 116",
            role="img",
            aria_label=self.text(),
        )
        return el("figure", el("figcaption", self.title), picture, class_="calc-chart")

    def text(self) -> str:
        outcomes = sorted(self.chances)
        so_far, quantiles = 0.0, dict[float, int]()
        for outcome in outcomes:
            so_far += self.chances[outcome]
            for share in (0.1, 0.5, 0.9):
                if so_far >= share - 1e-9:
                    quantiles.setdefault(share, outcome)
        low, median, high = (quantiles.get(share, outcomes[-1]) for share in (0.1, 0.5, 0.9))
        return (
            f"{self.title}: {outcomes[0]} to {outcomes[-1]}, median {median}; "
            f"at least four in five fall from {low} to {high}."
        )


@dataclass(frozen=True)
class Series:
    """One line. Lines of a `colour` (0 to 3) belong together and differ by their dashes."""

    name: str
    values: Sequence[float]
    colour: int = 0
    dashed: bool = False


@dataclass(frozen=True)
class Lines(Figure):
    """Several series of values from zero upward, over the same whole numbers."""

    title: str
    x_label: str
    xs: Sequence[int]
    series: Sequence[Series]

    def html(self, context: Context) -> Markup:
        highest = max(1.0, *(value for series in self.series for value in series.values))
        magnitude: float = 10 ** floor(log10(highest / 5))
        tick = next(n * magnitude for n in (1, 2, 5, 10) if n * magnitude * 5 >= highest)
        ticks = ceil(highest / tick)

        def x(index: int) -> float:
            return 28 + index * (_WIDTH - 38) / max(1, len(self.xs) - 1)

        def y(value: float) -> float:
            return 160 - 150 * value / (tick * ticks)

        levels = [n * tick for n in range(ticks + 1)]
        picture = el(
            "svg",
            el("path", d="".join(f"M28 {y(n):.1f}H{_WIDTH - 10}" for n in levels), class_="grid"),
            (_label(wording.number(n), 23, y(n) + 4, "end") for n in levels),
            (
                _label(self.xs[index], x(index), 175, "middle")
                for index in range(0, len(self.xs), ceil(len(self.xs) / 11))
            ),
            _label(self.x_label, _WIDTH / 2, 190, "middle"),
            (
                el(
                    "polyline",
                    points=" ".join(f"{x(i):.1f},{y(v):.1f}" for i, v in enumerate(series.values)),
                    class_=_line_class(series),
                )
                for series in self.series
            ),
            viewBox=f"0 0 {_WIDTH} 194",
            role="img",
            aria_label=f"{self.title}. The figures follow in a table.",
        )
        legend = (el("span", series.name, class_=_line_class(series)) for series in self.series)
        return el(
            "figure",
            el("figcaption", self.title),
            picture,
            el("div", legend, class_="calc-legend"),
            el("details", el("summary", "As a table"), self._listing().html(context)),
            class_="calc-chart",
        )

    def text(self) -> str:
        return self._listing().text()

    def _listing(self) -> Listing:
        rows = [
            [str(x), *(wording.number(series.values[index]) for series in self.series)]
            for index, x in enumerate(self.xs)
        ]
        return Listing(self.title, [self.x_label, *(series.name for series in self.series)], rows)


def _line_class(series: Series) -> str:
    return f"line colour-{series.colour}" + (" dashed" if series.dashed else "")


def _label(text: str | int, x: float, y: float, anchor: str) -> Markup:
    return el("text", text, x=f"{x:.1f}", y=f"{y:.1f}", text_anchor=anchor)
