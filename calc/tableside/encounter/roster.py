"""Reading a roster as it is typed, or pasted from notes or a spreadsheet."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import StrEnum

from tableside.core import typed
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.encounter.arrivals.arrival import Arrival, Arrivals
from tableside.encounter.arrivals.cells import FORM, SIDES, Cells, arrival_of, put
from tableside.encounter.arrivals.cells import side_named as side_named
from tableside.encounter.arrivals.table_rows import Header, by_position, header_in, row_in
from tableside.encounter.arrivals.typed_lines import labelled, typed_cells
from tableside.encounter.state import MOST_COMBATANTS, Combatant, RefusedError

MOST_CHARACTERS = 40_000
LONGEST_LINE = 400
"""For a typed line. A row under a header may also hold long notes."""

Pack = tuple[Combatant, ...]

_LOWEST_LIKELY_TOTAL = 10
_MOST_WORDS_IN_A_LONE_NAME = 3
_BARE_HEADINGS = {"party", "pcs", "players", "heroes", "foes", "enemies", "monsters", "allies"}
_NOTHING = re.compile(r"(?i)(?:```|~~~).*|name|\"?sep=.?\"?|[\s,;|:=_*+\"-]*")
_HEADING = re.compile(r"#+ (.+?):?|([^:]+):")
_TOTAL = re.compile(
    r"(?i)[\W_]*(?:(?:grand|sub)[ -]?)?(?:totals?|sum|average)(?: (?:xp|hp|cr))?"
    r"(?:[\W_]*$| ?[^\w\s'’]|\t| +\d)"
)


class Initiative(StrEnum):
    """What the numbers are that a roster calls Init, without a sign."""

    MODIFIERS = "modifiers"
    TOTALS = "totals"


class UnclearError(RefusedError):
    """The roster can be read once it is known which `Initiative` it gives."""


def parse(text: str, side: str) -> tuple[Pack, ...]:
    """One pack for each line. `side` is for lines that name none and follow no heading."""
    found = read_roster(text).found
    return tuple((each.combatant(side_named(side)),) * each.count for each in found)


@reads_enums
def read_roster(text: str, initiative: Initiative | None = None) -> Arrivals:
    if len(text) > MOST_CHARACTERS:
        raise RefusedError(f"A roster holds at most {MOST_CHARACTERS:,} characters.")
    lines = dict(_lines(text))
    titles = _titles(lines)
    rows, left_out = _rows({n: line for n, line in lines.items() if n not in titles})
    left_out |= dict.fromkeys(titles, "is taken for a title")
    column = "total" if _are_totals(list(rows.values()), initiative) else "modifier"
    found: list[Arrival] = []
    for number, cells in rows.items():
        with _naming_line(number):
            if stated := cells.pop("initiative", ""):
                put(cells, "modifier" if "+" in stated else column, stated)
            found.append(arrival_of(cells))
    _check_size(sum(each.count for each in found))
    if not found:
        raise RefusedError("Type a name, such as Goblin x4 +2 hp 7.")
    reasons = (
        f"Line {n}, {typed.quoted(typed.tidy(lines[n]).strip(' ,;|'))}, {why}."
        for n, why in sorted(left_out.items())
    )
    return Arrivals(tuple(found), tuple(reasons))


def _check_size(combatants: int) -> None:
    if combatants > MOST_COMBATANTS:
        raise RefusedError(f"A fight holds at most {MOST_COMBATANTS} combatants.")


@contextmanager
def _naming_line(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        label = FORM[error.option.replace("-", "_")].field.label
        raise RefusedError(f"Line {number}, {label}: {error.message}") from None
    except (ValueError, csv.Error) as error:
        raise RefusedError(f"Line {number}: {error}") from None


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that say something, by number. A quoted cell that runs over several is made one."""
    spread = r'(?:^|(?<=[,;\t]))"(?:[^"]|""){0,2000}"(?=[,;\t\r\n]|\Z)'
    lines = re.sub(spread, _on_one_line, text.lstrip("\ufeff"), flags=re.MULTILINE).splitlines()
    number = 1
    for line in lines:
        if not _NOTHING.fullmatch(typed.tidy(line)):
            yield number, line.replace("\0", " ")
        number += 1 + line.count("\0")


def _on_one_line(cell: re.Match[str]) -> str:
    """Marks each break, so that later lines keep their numbers."""
    return "\0".join(cell[0].splitlines())


def _titles(lines: dict[int, str]) -> list[int]:
    """The lines above a header that are neither sides nor combatants, or else a first heading."""
    headings = {number: name for number, line in lines.items() if (name := _heading(line))}
    numbers = list(lines)
    above: list[int] = []
    for number, line in lines.items():
        with _naming_line(number):
            if header_in(line):
                break
        above.append(number)
    else:
        above = [number for number in numbers[:1] if lines[number].lstrip().startswith("# ")]
    # Where several headings each have combatants under them, they are the names of sides.
    last = above[-1] if above else 0
    parts_sides = any(number > last for number in headings)
    following = numbers[len(above) : len(above) + 1]
    leads = parts_sides and not (following and following[0] in headings)
    return [
        number
        for number in above
        if not (
            side_named(headings[number]) in SIDES.values() or (leads and number == last)
            if number in headings
            else _has_details(lines[number])
        )
    ]


def _heading(line: str) -> str:
    words = typed.tidy(line).strip(" ,;*_")
    if heading := _HEADING.fullmatch(words):
        return (heading[1] or heading[2]).strip("*_ ")
    return words if words.lower() in _BARE_HEADINGS else ""


def _has_details(line: str) -> bool:
    with suppress(ValueError):
        return len(line) <= LONGEST_LINE and bool(
            re.search(r"(?i)\b(?:hp|ac|x ?\d)|\dhp| [+−-]\d", line)
            and typed_cells(line).keys() - {"name"}
        )
    return False


def _rows(lines: dict[int, str]) -> tuple[dict[int, Cells], dict[int, str]]:
    """By line: the cells of each combatant, and why each other line is left out."""
    rows: dict[int, Cells] = {}
    left_out: dict[int, str] = {}
    header: Header | None = None
    side = ""
    for number, line in lines.items():
        _check_size(len(rows))
        with _naming_line(number):
            if found := header_in(line):
                header = found
            elif _TOTAL.match(line):
                left_out[number] = "is taken for a total"
            elif heading := _heading(line):
                side = heading
            elif header and header.holds(line) and not _is_note(header, line):
                rows[number] = {"side": side} | header.cells(line)
            elif header and _is_note(header, line):
                left_out[number] = "is taken for a note"
            elif len(line) > LONGEST_LINE:
                raise ValueError(f"a line holds at most {LONGEST_LINE} characters.")
            elif (cells := labelled(line)) is None or "name" in cells:
                row = row_in(line)
                rows[number] = {"side": side} | (
                    cells or (by_position(row) if row else typed_cells(line))
                )
            elif not cells:
                left_out[number] = "has no place in the tracker"
            elif not rows:
                raise ValueError("it needs a name on a line above it.")
            else:
                _continue(next(reversed(rows.values())), cells)
    return rows, left_out


def _continue(row: Cells, cells: Cells) -> None:
    row["side"] = cells.pop("side", row["side"])
    for column, text in cells.items():
        put(row, column, text)


def _is_note(header: Header, line: str) -> bool:
    """Under a table, a sentence with no other cell filled."""
    filled = [text for text in header.texts(line) if text]
    if len(filled) != 1 or _has_details(filled[0]):
        return False
    is_long = len(filled[0].split()) > _MOST_WORDS_IN_A_LONE_NAME and not header.holds(line)
    return is_long or bool(re.search(r"^[#*(]|: |\d{4}|\w{4}\.$", filled[0]))


def _are_totals(rows: Sequence[Cells], initiative: Initiative | None) -> bool:
    if initiative:
        return initiative is Initiative.TOTALS
    stated = [typed.tidy(cells["initiative"]) for cells in rows if "initiative" in cells]
    for text in stated if not any("+" in text for text in stated) else ():
        if re.fullmatch(r"[0-9]{2}(?:[.,]0+)?", text) and int(text[:2]) >= _LOWEST_LIKELY_TOTAL:
            raise UnclearError(f"An initiative of {text} could be a rolled total or a modifier.")
    return False
