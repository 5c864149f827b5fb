"""Figures made of words."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside.html.figures.base import Context, Figure
from tableside.html.markup import Markup, el, join

_COLUMNS_THAT_FIT = 4


@dataclass(frozen=True)
class RuleLink:
    """A cell that links to a rule."""

    text: str
    rule: str

    def __str__(self) -> str:
        return self.text


Cell = str | int | RuleLink | tuple[str | RuleLink, ...]
"""A tuple is shown as a list with commas."""


@dataclass(frozen=True)
class Listing(Figure):
    """A table. Three or four short columns fit a phone."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def html(self, context: Context) -> Markup:
        head = el("tr", (el("th", name, scope="col") for name in self.header))
        body = (el("tr", (el("td", _html(cell, context)) for cell in row)) for row in self.rows)
        table = el("table", el("thead", head), el("tbody", body), class_="calc-table")
        # A wider one may scroll, which a keyboard can do only once it has the focus.
        focus = 0 if len(self.header) > _COLUMNS_THAT_FIT else None
        caption = el("figcaption", self.title)
        return el("figure", caption, table, class_="calc-listing", tabindex=focus)

    def text(self) -> str:
        lines = (" | ".join(map(_text, row)) for row in (self.header, *self.rows))
        return "\n  ".join((self.title, *lines))


@dataclass(frozen=True)
class Facts(Figure):
    """Terms with their values, such as a stat block."""

    title: str
    facts: Sequence[tuple[Cell, Cell]]

    def html(self, context: Context) -> Markup:
        pairs = (
            el("div", el("dt", _html(term, context)), el("dd", _html(value, context)))
            for term, value in self.facts
        )
        return el("figure", el("figcaption", self.title), el("dl", pairs), class_="calc-facts")

    def text(self) -> str:
        lines = (f"{_text(term)}: {_text(value)}" for term, value in self.facts)
        return "\n  ".join((self.title, *lines))


def _html(cell: Cell, context: Context) -> Markup:
    if isinstance(cell, RuleLink):
        return context.links.rule(cell.rule, cell.text)
    if isinstance(cell, tuple):
        return Markup(", ".join(_html(item, context) for item in cell))
    return join(cell)


def _text(cell: Cell) -> str:
    return ", ".join(map(str, cell)) if isinstance(cell, tuple) else str(cell)
