"""An Effect drawn on the grid, to be copied onto a battle map."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from tableside.books.satora.setup.coverage import Disc
from tableside.books.satora.setup.effect_shapes import Template
from tableside.core import wording
from tableside.html.figures.base import Context, Figure
from tableside.html.markup import Markup, el

_FEWEST_COLUMNS = 9
_MOST_SQUARES_WITH_GRID = 90
_MOST_SQUARES_WITH_COUNTS = 28
"""Past these, along the longer side, grid lines and row counts are too fine for a phone."""


@dataclass(frozen=True)
class EffectDrawing(Figure):
    title: str
    template: Template
    disputed: Sequence[tuple[int, int]] = ()
    """Affected squares that the book's count leaves out."""

    def html(self, context: Context) -> Markup:
        template = self.template
        columns, rows = self._frame()
        longer = max(len(columns), len(rows))
        counted = longer <= _MOST_SQUARES_WITH_COUNTS
        side = template.source_side
        layers = {
            "grazed": _rectangles((row.y, row.touched) for row in template.rows),
            "affected": _rectangles(
                (row.y, run) for row in template.rows for run in template.affected(row)
            ),
            "disputed": _rectangles((y, range(x, x + 1)) for x, y in self.disputed),
            "grid": _grid(columns, rows) if longer <= _MOST_SQUARES_WITH_GRID else "",
            "source": _rectangles((y, range(side)) for y in range(side)),
        }
        x, y = template.origin
        picture = el(
            "svg",
            (el("path", d=path, class_=name) for name, path in layers.items() if path),
            self._outline(),
            el("circle", cx=x, cy=y, r=f"{longer / 60:.2f}", class_="origin"),
            self._row_counts(columns.stop, longer) if counted else None,
            viewBox=f"{columns.start} {rows.start} {len(columns)} {len(rows)}",
            role="img",
            aria_label=self.text(),
        )
        return el(
            "figure",
            el("figcaption", self.title),
            picture,
            self._legend(counted=counted),
            class_="effect-drawing",
        )

    def text(self) -> str:
        template = self.template
        filled = [(row.y, runs) for row in template.rows if (runs := template.affected(row))]
        if not filled:
            return f"{self.title}: no Space is half covered."
        west, north = min(runs[0].start for _, runs in filled), filled[0][0]
        parts = []
        for runs, alike in groupby(filled, key=lambda row: row[1]):
            ys = [y for y, _ in alike]
            columns = wording.listed(_numbered(run, west) for run in runs)
            parts.append(f"row {_numbered(range(ys[0], ys[-1] + 1), north)}: {columns}")
        x, y = template.origin
        return (
            f"{self.title}: {wording.counted(template.spaces, 'Space')}. Affected columns, "
            f"counted from the north-west corner of the area: {'; '.join(parts)}. The origin is "
            f"{_offset(x - west, 'east', 'west')} and {_offset(y - north, 'south', 'north')} "
            "of that corner."
        )

    def _frame(self) -> tuple[range, range]:
        """The columns and rows on show: a margin all round, and never a tall, thin strip."""
        rows = self.template.rows
        west = min(row.touched.start for row in rows)
        east = max(row.touched.stop for row in rows)
        width, height = east - west, len(rows)
        margin = 1 + max(width, height) // 30
        across = max(margin, (max(_FEWEST_COLUMNS, height + 2 * margin) - width + 1) // 2)
        down = max(margin, width // 12)
        return range(west - across, east + across), range(rows[0].y - down, rows[-1].y + 1 + down)

    def _outline(self) -> Markup:
        outline = self.template.outline
        if isinstance(outline, Disc):
            x, y = outline.centre
            return el("circle", cx=x, cy=y, r=outline.radius, class_="outline")
        points = " ".join(f"{x:.3f},{y:.3f}" for x, y in outline.corners)
        return el("polygon", points=points, class_="outline")

    def _row_counts(self, east: int, longer: int) -> Markup:
        # Set at ten times the scale: browsers round the metrics of text smaller than a pixel.
        labels = (
            el("text", count, x=east * 10 - 5, y=row.y * 10 + 5)
            for row in self.template.rows
            if (count := sum(map(len, self.template.affected(row))))
        )
        return el("g", labels, transform="scale(.1)", font_size=f"{min(longer * 0.4, 7.5):.1f}")

    def _legend(self, *, counted: bool) -> Markup:
        template = self.template
        keys = {
            "affected": template.spaces and "Affected",
            "disputed": self.disputed and "Not in the book's count",
            "grazed": any(row.touched != row.covered for row in template.rows) and "Under half",
            "source": template.source_side and "Source",
            "origin": "Origin",
        }
        return el(
            "p",
            (el("span", label, class_=name) for name, label in keys.items() if label),
            el("span", "Numbers count each row") if counted and template.spaces else None,
            class_="effect-legend",
            aria_hidden="true",
        )


def _rectangles(runs: Iterable[tuple[int, range]]) -> str:
    return "".join(f"M{run.start} {y}h{len(run)}v1H{run.start}z" for y, run in runs if run)


def _grid(columns: range, rows: range) -> str:
    down = (f"M{x} {rows.start}V{rows.stop}" for x in columns[1:])
    across = (f"M{columns.start} {y}H{columns.stop}" for y in rows[1:])
    return "".join((*down, *across))


def _numbered(run: range, first: int) -> str:
    start, end = run.start - first + 1, run.stop - first
    return str(start) if start == end else f"{start} to {end}"


def _offset(paces: float, forward: str, backward: str) -> str:
    return f"{wording.counted(abs(paces), 'Pace')} {backward if paces < 0 else forward}"
