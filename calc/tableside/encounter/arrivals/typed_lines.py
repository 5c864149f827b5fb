"""A line of a roster as a person types it."""

import re
from collections.abc import Iterator

from tableside.core import typed
from tableside.creatures.draft import LABELS
from tableside.encounter.arrivals.cells import COLUMNS, KEYWORDS, LEVELS, SIDES, Cells, put

_AMOUNT = r"\d+(?:,\d{3})*(?:[ ]?/[ ]?\d+)?"
_WHOLE = r"(?![\w/]|\.\d)"
DETAIL = re.compile(
    rf"""
      (?<![\w-]) (?P<word>hp|ac|roll|rolled|init|initiative|mod|int|prof|pb) [ :=]*
        (?P<value>[+-]?[ ]?{_AMOUNT}) {_WHOLE}
    | (?<![\w+/-]) (?P<hp>{_AMOUNT}) [ ]?hp\b (?![ :=]*\d)
    | (?:(?<!\w)x|[×*]) [ ]? (?P<count>\d+)\b
    | (?:(?<!\w)-(?![ ])|\+[ ]?) \d+ {_WHOLE}
    | \b(?:side|team) [ ]?[:=][ ]? (?P<side>[^,;|()]+?)
        (?=[ ]?(?:[,;|()]|$) | [ ](?:[+-]|x|hp[ ]?)\d)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LEADING_COUNT = re.compile(r"(\d{1,3})(?: ?[x×*])? (?=[^\W\d])", re.IGNORECASE)
# It follows the name. After a number, as in "Initiative +2 (12)", it is something else.
_COUNT_IN_BRACKETS = re.compile(
    r"^([^\d(\[]+?|[^\d(\[:+]+ \d{1,2}) ?[(\[] ?(\d{1,3}) ?[x×]? ?[)\]](?=[ ,;:]|$)"
)
_QUOTED_NAME = re.compile(
    r'["“]([^"”]+)["”](?! ?(?!(?i:ac|init|int|roll|prof|side)\b|[xXhH])[^\W\d])'
)
_BULLET = re.compile(r"(?:[-*•] |\d{1,3}[.)] )")
_LAST_WORD = re.compile(rf"(?: (?:foes|party|allies|surprised|{'|'.join(LEVELS)}))+$")
_STAT_BLOCK_WORDING = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in {
        r"(?<= )hit points\b": "hp",
        r"\b(init(?:iative)?:? ?[+−–-]\d+) ?\(\d+\)": r"\1",
        r"(?<= )armou?r class\b": "ac",
        r"(?<= )(?:dex:? ?|1?d20 ?)(?=[+−–-] ?\d)": "",
        r"(?<= )(\d+) ?[x×](?=[ ,;]|$)(?! ?\d+(?: |$))": r"x\1",
        r"\b((?:hp|ac):? ?\d+) ?\((?:\d+d\d[^)]*|[a-z ,]*(?:armou?r|shield|mail)[a-z ,]*)\)": r"\1",
        r"(?<= )(\d+) ?ac\b(?![ :=]*\d+\b(?! ?hp\b(?![ :=]*\d)))": r"ac \1",
    }.items()
]
_SEPARATORS = re.compile(r"[\s,;|:()\[\]]+|(?<!\w)-(?!\d)")
_UNUSED_LABELS = (
    *(spelt for spellings in LABELS.values() for spelt in spellings),
    *("class", "race", "species", "level", "player", "notes", "note", "xp", "size", "type"),
    *("alignment", "attack", "attacks", "damage", "str", "dex", "con", "wis", "cha"),
)
_LABELLED = re.compile(
    r"(?i)(?P<label>[^\W\d][a-z .]{0,24}?) ?[:=] ?(?P<value>.+)"
    r"|(?P<bare>ac|hp|armou?r class|hit points|init(?:iative)?|speed|cr) (?P<number>[+−–-]?\d.*)"
)


def typed_cells(line: str) -> Cells:
    """A name, then details in any order: `Goblin x4 +2 hp 7 foes`."""
    line = _unmarked(line)
    cells: Cells = {}
    if counted := _LEADING_COUNT.match(line):
        cells["count"], line = counted[1], line[counted.end() :]
    if quoted := _QUOTED_NAME.match(line):
        name, details = quoted[1], _plainly(line[quoted.end() :])
    else:
        line = _plainly(_COUNT_IN_BRACKETS.sub(r"\1 x\2", line))
        end = min(_detail_starts(line), default=len(line))
        # Only in lower case, which spares Ursa Major.
        if last := _LAST_WORD.search(line[:end].rstrip()):
            end = last.start()
        name, details = line[:end].rstrip(" ,;|:([-–—"), line[end:]
    cells["name"] = name
    read_details(cells, typed.tidy(details))
    return cells


def _plainly(text: str) -> str:
    for wording, plain in _STAT_BLOCK_WORDING:
        text = wording.sub(plain, text)
    return text


def _detail_starts(line: str) -> Iterator[int]:
    """Where a name could end. A lone number, as in `Guard 2`, is part of the name."""
    # Folded one character at a time, so that positions hold and the name stays as typed.
    folded = "".join(plain if len(plain := typed.tidy(c)) == 1 else c for c in line)
    patterns = (r"(?:[,;|:]| -) ?[+-]?\d", r" [+-]?\d+ \d+$", r"(?i)\bhp\b|(?:^| )[+-]\d")
    for match in (DETAIL.search(folded, 1), *(re.search(each, folded) for each in patterns)):
        if match:
            yield match.start()
    for match in re.finditer(r"[,;|(] ?([^\W\d]+(?: failure)?)(?= ?(?:[,;|)]|$))", folded):
        if typed.loose(match[1]) in KEYWORDS:
            yield match.start()


def read_details(cells: Cells, text: str) -> None:
    for match in DETAIL.finditer(text):
        column = COLUMNS[match["word"].lower()] if match["word"] else match.lastgroup
        put(cells, column or "modifier", match["value"] or match[column or 0])
    rest = re.sub(r"(?i)critical failure", "critical-failure", DETAIL.sub(" ", text))
    words = list(filter(None, _SEPARATORS.split(rest)))
    numbers = [word for word in words if re.fullmatch(r"\d+(?:/\d+)?", word)]
    if (
        len(numbers) == 1
        and not cells.keys() & {"modifier", "initiative", "hp"}
        and "/" not in numbers[0]
    ):
        raise ValueError(f"write +{numbers[0]} for a modifier, or hp {numbers[0]} for hit points.")
    for word in words:
        key = typed.loose(word)
        if word in numbers:
            is_hp = cells.keys() & {"modifier", "initiative"} or "/" in word
            put(cells, "hp" if is_hp else "modifier", word)
        elif key in SIDES:
            put(cells, "side", word)
        elif key in LEVELS:
            put(cells, "level", word)
        elif key == "surprised":
            put(cells, key, "yes")
        elif word.lower() not in ("each", "."):
            raise ValueError(
                f"{typed.quoted(word)} is not understood. A line reads: Goblin x4 +2 hp 7. "
                "If it is part of the name, put the name in quotes."
            )


def labelled(line: str) -> Cells | None:
    """What a line such as `Armor Class: 15` says: nothing, if the tracker has no use for it.

    `None` for a line that has no such label.
    """
    found = _LABELLED.fullmatch(_unmarked(line))
    if not found:
        return None
    label, value = found["label"] or found["bare"], found["value"] or found["number"]
    column = COLUMNS.get(typed.loose(label))
    if column is None or column == "dexterity":
        return {} if label.lower() in _UNUSED_LABELS else None
    if column == "name":
        return typed_cells(value)
    if column in ("side", "level"):
        return {column: value}
    number = re.match(r"[+-]? ?\d+(?:,\d{3})*(?: ?/ ?\d+)?(?![\dd])", value := typed.tidy(value))
    if not number:
        return None
    cells = {column: number[0]}
    read_details(cells, _plainly(re.sub(r"^ ?\([^()]*\)", "", value[number.end() :])))
    return cells


def _unmarked(line: str) -> str:
    """Without its bullet, and without Markdown's bold."""
    line = " ".join(re.sub(r"\*\*|__", "", line).split())
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
