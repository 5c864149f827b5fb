"""A repeated input with several columns, such as the combatants of a fight."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any

from tableside.core import typed
from tableside.core.errors import InputError
from tableside.forms.fields import Field, Integer
from tableside.forms.parameters import Parameter, parameters_of

# A cell runs up to the next `, column=`; a backslash protects the character after it.
_CELL = re.compile(r"([\w -]+)=((?:\\.|(?![,;][\w -]+=).)*)[,;]?", re.DOTALL)
_MOST_CHARACTERS_IN_A_ROW = 1000


@dataclass(frozen=True)
class Rows(Field):
    """A tuple of `row`, a frozen dataclass whose attributes are annotated with fields.

    Each row is written `name=Ada,modifier=3`. Columns left out take their defaults, unless they
    are `required`.
    """

    row: type
    _: KW_ONLY
    noun: str = "row"
    limit: int = 200
    rollable: bool = False
    """Adds a Roll button, which the calculator answers through `Result.offer_roll`. The dice
    stand in the columns named `roll` or `…_roll`."""

    @cached_property
    def columns(self) -> tuple[Parameter, ...]:
        return parameters_of(self.row)

    @cached_property
    def dice_columns(self) -> tuple[str, ...]:
        return tuple(c.name for c in self.columns if c.name.rpartition("_")[2] == "roll")

    def read(self, texts: Sequence[str], default: Any) -> tuple[Any, ...]:
        lines = [line for text in texts for line in text.splitlines()]
        filled = [(n, line) for n, line in enumerate(lines, 1) if line.strip(" \t,;")]
        if len(filled) > self.limit:
            raise ValueError(f"At most {self.limit} rows fit; this has {len(filled)}.")
        rows = []
        for number, line in filled:
            try:
                rows.append(self._row(self.cells(line)))
            except InputError as error:
                raise ValueError(f"Row {number}, {error.option}: {error.message}") from None
            except ValueError as error:
                raise ValueError(f"Row {number}: {error}") from None
        return tuple(rows)

    def _row(self, cells: dict[Parameter, str]) -> Any:
        values = {}
        for column in self.columns:
            if text := cells.get(column):
                values[column.name] = column.read([text])
            elif column.field.required or (column in cells and must_be_filled(column)):
                raise ValueError(f"fill in {column.field.label}.")
        if not values:
            raise ValueError(f"fill in {self.columns[0].field.label}, or remove the row.")
        return self.row(**values)

    def write(self, value: Any) -> list[str]:
        return [self._line(row) for row in value] or [""]

    def _line(self, row: object) -> str:
        cells = ((c.option, c.field.write(getattr(row, c.name))[0]) for c in self.columns)
        return ",".join(f"{option}={_protected(text)}" for option, text in cells if text)

    def cells(self, line: str) -> dict[Parameter, str]:
        """The text of each column that one row names."""
        line = line.strip() if "\\" in line else line.strip(" \t,;")
        if len(line) > _MOST_CHARACTERS_IN_A_ROW:
            raise ValueError(f"a row holds at most {_MOST_CHARACTERS_IN_A_ROW} characters.")
        known = {typed.loose(column.option): column for column in self.columns}
        form = ",".join(f"{column.option}=…" for column in self.columns)
        cells: dict[Parameter, str] = {}
        position = 0
        while position < len(line):
            match = _CELL.match(line, position)
            column = known.get(typed.loose(match[1])) if match else None
            if match is None or column is None:
                raise ValueError(f"{typed.quoted(line[position:])} does not fit the form {form}")
            if column in cells:
                raise ValueError(f"{column.option} is given twice.")
            cells[column] = re.sub(r"\\(.)", r"\1", match[2]).strip()
            position = match.end()
        return cells


def must_be_filled(column: Parameter) -> bool:
    """Whether a blank cell is asked for. It could only be taken for nothing or for 0."""
    return column.field.required or (isinstance(column.field, Integer) and bool(column.default))


def _protected(text: str) -> str:
    return re.sub(r"[\\,;]", r"\\\g<0>", text)
