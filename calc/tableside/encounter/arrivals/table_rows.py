"""A row of a roster as a spreadsheet or a Markdown table has it."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from tableside.core import typed
from tableside.encounter.arrivals.cells import COLUMNS, KEYWORDS, Cells, name_and_count, put
from tableside.encounter.arrivals.typed_lines import DETAIL, read_details, typed_cells

_ALIGNED = "  "
"""Stands for any run of spaces that lines columns up."""
_OTHER_NAME_COLUMNS = {"player", "pc", "hero", "monster", "enemy", "foe", "npc", "who"}
_BLANKS = {"", "-", "n/a", "na", "#n/a", "null", "none", "nan", "?"}


@dataclass(frozen=True)
class Header:
    delimiter: str
    columns: tuple[str, ...]
    """Blank for each that the tracker has no use for."""

    def holds(self, line: str) -> bool:
        return self.delimiter in (
            line.strip() if self.delimiter.isspace() and "\t" not in line else line
        )

    def texts(self, line: str) -> list[str]:
        return _split(line, self.delimiter)

    def cells(self, line: str) -> Cells:
        texts = self.texts(line)
        if any(texts[len(self.columns) :]):
            raise ValueError("it has more cells than the header.")
        if self.delimiter == _ALIGNED and len(texts) < len(self.columns):
            raise ValueError("it has fewer cells than the header. Put - in each empty one.")
        cells = {
            column: " ".join(text.split())
            for column, text in zip(self.columns, texts, strict=False)
            if column and (column == "name" or typed.tidy(text).lower() not in _BLANKS)
        }
        for column in cells.keys() & {"hp", "max_hp", "armor", "modifier", "initiative"}:
            cells[column] = re.sub(r"(?<=\d) ?\([^()]*\)$", "", cells[column])
        dexterity = cells.pop("dexterity", "")
        if dexterity and not {"modifier", "initiative", "total"} & set(self.columns):
            if not re.match(r"[+-]|0$", typed.tidy(dexterity)):
                raise ValueError("Dex could be a score or a modifier. Add a column named Init.")
            cells["modifier"] = dexterity
        cells["name"], count = name_and_count(cells.get("name", ""))
        if count:
            put(cells, "count", count)
        return cells


def header_in(line: str) -> Header | None:
    if re.search(r"(?<![dD\d])\d", line):
        return None
    for delimiter in (*"\t,;|", _ALIGNED):
        words = [typed.loose(re.sub(r"\([^()]*\)", "", cell)) for cell in _split(line, delimiter)]
        whole = [typed.loose(cell) for cell in _split(line, delimiter)]
        columns = [COLUMNS.get(a) or COLUMNS.get(b, "") for a, b in zip(whole, words, strict=True)]
        named = next((n for n, word in enumerate(words) if word in _OTHER_NAME_COLUMNS), None)
        if "name" not in columns and any(columns) and named is not None:
            columns[named] = "name"
        if "name" in columns and len(columns) > 1:
            return Header(delimiter, _settled(columns))
    return None


def _settled(columns: Sequence[str]) -> tuple[str, ...]:
    """Beside a column of modifiers, Init holds totals. Beside one of rolls, it holds modifiers."""
    if "modifier" in columns and "total" not in columns:
        columns = ["total" if each == "initiative" else each for each in columns]
    elif "total" in columns or "roll" in columns:
        columns = ["modifier" if each == "initiative" else each for each in columns]
    known = list(filter(None, columns))
    if len(set(known)) < len(known):
        raise ValueError("two columns of the header mean the same thing.")
    return tuple(columns)


def _split(line: str, delimiter: str) -> list[str]:
    if delimiter == _ALIGNED:
        return re.split(r" {2,}", line.strip())
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    # Markdown makes a cell bold, and a spreadsheet marks one as text with an apostrophe.
    return [re.sub(r"^'(?=[+-]?\d)", "", cell.strip().strip("*")) for cell in cells]


def row_in(line: str) -> list[str]:
    """The cells of a line that a program wrote, or none for one that a person typed."""
    line = line.strip()
    if "\t" in line:
        return _split(line, "\t")
    if line.startswith("|"):
        return _split(line.strip("|"), "|")
    for delimiter in ",;":
        cells = _split(line, delimiter)
        packed = f"{delimiter} " not in line and not re.search(r"(?i)hp ?\d", line)
        if len(cells) > 2 and packed:
            return cells
    return []


def by_position(row: Sequence[str]) -> Cells:
    """A spreadsheet row with no header: a name, then a modifier and hit points, and any side."""
    name, *others = row
    cells, numbers = typed_cells(name), iter(("initiative", "hp"))
    for text in map(typed.tidy, others):
        if text.lower() in _BLANKS:
            next(numbers, "")
        elif re.fullmatch(r"[+-]? ?[\d,./ ]+", text):
            if not (column := next(numbers, "")):
                raise ValueError("it has more than two numbers. Paste the header row too.")
            put(cells, column, text)
        elif DETAIL.search(text) or typed.loose(text) in KEYWORDS:
            read_details(cells, text)
        else:
            # Taking a class or a player's name for a side would drop a hero from the Party.
            raise ValueError(f"{typed.quoted(text)} is not understood. Paste the header row too.")
    return cells
