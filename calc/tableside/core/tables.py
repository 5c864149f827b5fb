"""The engine's side of the table check."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

Cells = Iterable[Sequence[object]]
"""The header row, then each body row. A cell is compared as `str(cell)`."""


@dataclass(frozen=True)
class Table:
    """Computes what the Markdown table tagged `<!-- table: id -->` has to say."""

    id: str
    compute: Callable[[], Cells]

    def rows(self) -> list[list[str]]:
        return [[str(cell) for cell in row] for row in self.compute()]


def table(id: str) -> Callable[[Callable[[], Cells]], Table]:
    """Declare a function that yields a table's rows, header first."""
    return lambda compute: Table(id, compute)
