"""Reading a roster as it is typed, or pasted from notes or a spreadsheet."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from tableside.core import typed
from tableside.core.book import Sheet
from tableside.core.errors import InputError
from tableside.encounter.state import (
    ALLIES,
    FOES,
    MOST_COMBATANTS,
    PARTY,
    Combatant,
    Detail,
    RefusedError,
)
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.records import ArmorClass, MaxHp, Name, Side, form_of

MOST_CHARACTERS = 40_000
LONGEST_LINE = 400

_LEVEL_NAMES = ("critical-failure", "failure", "limited", "normal", "major", "critical", "20")
_HIGHEST_UNSIGNED_MODIFIER = 5


@dataclass(frozen=True)
class _Line:
    """What a line can say. A book takes from it what it has a use for."""

    name: Name = ""
    side: Side = PARTY
    modifier: Annotated[int, Integer("Initiative modifier", -50, 99)] = 0
    max_hp: MaxHp = None
    armor: ArmorClass = None
    intelligence: Annotated[int | None, Integer("Int modifier", -50, 99)] = None
    proficiency: Annotated[int, Integer("Proficiency", 0, 20)] = 2
    level: Annotated[str | None, Choice("Success level", _LEVEL_NAMES)] = None
    surprised: Annotated[bool, Flag("Surprised")] = False


_LINE = form_of(_Line)

Pack = tuple[Combatant, ...]
Cells = dict[str, str]

_SIDES = {
    **dict.fromkeys(("party", "pc", "pcs", "player", "players", "hero", "heroes"), PARTY),
    **dict.fromkeys(("foe", "foes", "enemy", "enemies", "monster", "monsters", "hostile"), FOES),
    **dict.fromkeys(("ally", "allies"), ALLIES),
}
_LONGER_PARTY_NAMES = {"playercharacters", "characters", "partymembers", "adventurers"}
_COLUMNS = {
    word: column
    for column, words in {
        "name": "name character creature combatant",
        "side": "side team faction",
        "modifier": "modifier mod bonus init initiative initmod initbonus initiativemodifier "
        "initiativebonus dexmod",
        "dexterity": "dex dexterity",
        "hp": "hp hitpoints health currenthp",
        "max_hp": "maxhp hpmax maximumhp",
        "armor": "ac armor armour armorclass",
        "count": "count qty quantity number",
        "roll": "roll rolled d20",
        "intelligence": "int intmod",
        "proficiency": "prof proficiency pb",
        "level": "success successlevel reaction reactionspeed",
    }.items()
    for word in words.split()
}
_OTHER_NAME_COLUMNS = {"player", "pc", "hero", "monster", "enemy", "foe", "npc"}
_BARE_HEADINGS = {"party", "pcs", "players", "heroes", "foes", "enemies", "monsters", "allies"}
_BLANKS = {"", "-", "n/a", "?"}
_LEVELS = {typed.loose(level): level for level in _LEVEL_NAMES if not level.isdigit()}
_KEYWORDS = {*_SIDES, *_LEVELS, "surprised"}
_AMOUNT = r"\d+(?:,\d{3})*(?:[ ]?/[ ]?\d+)?"
_WHOLE = r"(?![\w/]|\.\d)"
_DETAIL = re.compile(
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
_BULLET = re.compile(r"(?:[-*•] |\d{1,3}[.)] )")
_LAST_WORD = re.compile(rf"(?: (?:foes|party|allies|surprised|{'|'.join(_LEVELS)}))+$")
_STAT_BLOCK_WORDING = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in {
        r"(?<= )hit points\b": "hp",
        r"(?<= )armou?r class\b": "ac",
        r"(?<= )(?:dex:? ?|1?d20 ?)(?=[+−–-] ?\d)": "",
        r"(?<= )(\d+) ?[x×](?=[ ,;]|$)(?! ?\d+(?: |$))": r"x\1",
        r"\b((?:hp|ac):? ?\d+) ?\((?:\d+d\d[^)]*|[a-z ,]*(?:armou?r|shield|mail)[a-z ,]*)\)": r"\1",
        r"(?<= )(\d+) ?ac\b(?![ :=]*\d+\b(?! ?hp\b(?![ :=]*\d)))": r"ac \1",
    }.items()
]
_SEPARATORS = re.compile(r"[\s,;|:()\[\]]+|(?<!\w)-(?!\d)")


def side_named(text: str) -> str:
    key = typed.loose(re.sub(r"(?i)^\W*(?:the|our|my) ", "", text))
    return _SIDES.get(key) or (PARTY if key in _LONGER_PARTY_NAMES else text)


def parse(text: str, side: str) -> tuple[Pack, ...]:
    """One pack for each line. `side` is for lines that name none and follow no heading."""
    if len(text) > MOST_CHARACTERS:
        raise RefusedError(f"A roster holds at most {MOST_CHARACTERS:,} characters.")
    packs: list[Pack] = []
    header: list[str] = []
    delimiter = "\t"
    for number, line in enumerate(text.lstrip("\ufeff").splitlines(), 1):
        try:
            if len(line) > LONGEST_LINE:
                raise ValueError(f"a line holds at most {LONGEST_LINE} characters.")
            if typed.tidy(line).strip(" ,;|:-").lower() in ("", "name", "sep="):
                continue
            if found := _header(line):
                delimiter, header = found
            elif heading := re.fullmatch(r"#+ (.+?):?|([^:]+):", typed.tidy(line)):
                side = side_named(heading[1] or heading[2])
            elif (bare := line.strip(" \t,;*_").lower()) in _BARE_HEADINGS:
                side = side_named(bare)
            elif header and delimiter in line:
                packs.append(_pack(_under(header, _split(line, delimiter)), side))
            else:
                row = _row(line)
                packs.append(_pack(_by_position(row) if row else _free(line), side))
        except InputError as error:
            label = _LINE[error.option.replace("-", "_")].field.label
            raise RefusedError(f"Line {number}, {label}: {error.message}") from None
        except (ValueError, csv.Error) as error:
            raise RefusedError(f"Line {number}: {error}") from None
        if sum(map(len, packs)) > MOST_COMBATANTS:
            raise RefusedError(f"A fight holds at most {MOST_COMBATANTS} combatants.")
    if not packs:
        raise RefusedError("Type a name, such as Goblin x4 +2 hp 7.")
    return tuple(packs)


def _split(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]


def _header(line: str) -> tuple[str, list[str]] | None:
    """The delimiter and the columns, where those that the tracker has no use for are blank."""
    for delimiter in "\t,;|":
        words = [typed.loose(cell) for cell in _split(line, delimiter)]
        columns = [_COLUMNS.get(word, "") for word in words]
        if "name" not in columns and any(columns) and words[0] in _OTHER_NAME_COLUMNS:
            columns[0] = "name"
        known = list(filter(None, columns))
        if "name" in known and len(columns) > 1 and not re.search(r"(?<![dD\d])\d", line):
            if len(set(known)) < len(known):
                raise ValueError("two columns of the header mean the same thing.")
            return delimiter, columns
    return None


def _under(header: Sequence[str], texts: Sequence[str]) -> Cells:
    if any(texts[len(header) :]):
        raise ValueError("it has more cells than the header.")
    cells = {
        column: text
        for column, text in zip(header, texts, strict=False)
        if column and typed.tidy(text).lower() not in _BLANKS
    }
    for column in cells.keys() & {"hp", "max_hp", "armor"}:
        cells[column] = re.sub(r"(?<=\d) ?\(.*\)$", "", cells[column])
    if most := cells.pop("max_hp", ""):
        cells["hp"] = f"{cells.get('hp', most)}/{most}"
    if (dexterity := cells.pop("dexterity", "")) and "modifier" not in header:
        if not re.match(r"[+-]|0$", typed.tidy(dexterity)):
            raise ValueError("Dex could be a score or a modifier. Add a column named Init.")
        cells["modifier"] = dexterity
    if counted := re.fullmatch(r"(?i)(.+?)(?: \(?x|\s*\(?×) ?(\d+)\)?", cells.get("name", "")):
        cells["name"] = counted[1]
        _put(cells, "count", counted[2])
    return cells


def _row(line: str) -> list[str]:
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


def _by_position(row: Sequence[str]) -> Cells:
    """A spreadsheet row with no header: a name, then a modifier and hit points, and any side."""
    name, *others = row
    cells, numbers = _free(name), iter(("modifier", "hp"))
    for text in map(typed.tidy, others):
        if text.lower() in _BLANKS:
            next(numbers, "")
        elif re.fullmatch(r"[+-]? ?[\d,./ ]+", text):
            if not (column := next(numbers, "")):
                raise ValueError("it has more than two numbers. Paste the header row too.")
            _put(cells, column, text)
        elif _DETAIL.search(text) or typed.loose(text) in _KEYWORDS:
            _read_details(cells, text)
        else:
            # Taking a class or a player's name for a side would drop a hero from the Party.
            raise ValueError(f"{typed.quoted(text)} is not understood. Paste the header row too.")
    return cells


def _free(line: str) -> Cells:
    """A name, then details in any order: `Goblin x4 +2 hp 7 foes`."""
    line = " ".join(line.split())
    line = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
    cells: Cells = {}
    if counted := _LEADING_COUNT.match(line):
        cells["count"], line = counted[1], line[counted.end() :]
    if quoted := re.match(r'["“]([^"”]+)["”](?! ?[^\W\dxh])', line):
        name, details = quoted[1], _plainly(line[quoted.end() :])
    else:
        line = _plainly(line)
        end = min(_detail_starts(line), default=len(line))
        # Only in lower case, which spares Ursa Major.
        if last := _LAST_WORD.search(line[:end].rstrip()):
            end = last.start()
        name, details = line[:end].rstrip(" ,;|:([-–—"), line[end:]
    cells["name"] = name
    _read_details(cells, typed.tidy(details))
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
    for match in (_DETAIL.search(folded, 1), *(re.search(each, folded) for each in patterns)):
        if match:
            yield match.start()
    for match in re.finditer(r"[,;|(] ?([^\W\d]+(?: failure)?)(?= ?(?:[,;|)]|$))", folded):
        if typed.loose(match[1]) in _KEYWORDS:
            yield match.start()


def _read_details(cells: Cells, text: str) -> None:
    for match in _DETAIL.finditer(text):
        column = _COLUMNS[match["word"].lower()] if match["word"] else match.lastgroup
        _put(cells, column or "modifier", match["value"] or match[column or 0])
    rest = re.sub(r"(?i)critical failure", "critical-failure", _DETAIL.sub(" ", text))
    words = list(filter(None, _SEPARATORS.split(rest)))
    numbers = [word for word in words if re.fullmatch(r"\d+(?:/\d+)?", word)]
    if len(numbers) == 1 and not cells.keys() & {"modifier", "hp"} and "/" not in numbers[0]:
        raise ValueError(f"write +{numbers[0]} for a modifier, or hp {numbers[0]} for hit points.")
    for word in words:
        key = typed.loose(word)
        if word in numbers:
            _put(cells, "hp" if "modifier" in cells or "/" in word else "modifier", word)
        elif key in _SIDES:
            _put(cells, "side", word)
        elif key in _LEVELS:
            _put(cells, "level", word)
        elif key == "surprised":
            _put(cells, key, "yes")
        elif word.lower() not in ("each", "."):
            raise ValueError(
                f"{typed.quoted(word)} is not understood. A line reads: Goblin x4 +2 hp 7. "
                "If it is part of the name, put the name in quotes."
            )


def _put(cells: Cells, column: str, text: str) -> None:
    if column in cells:
        raise ValueError(f"{typed.quoted(cells[column])} and {typed.quoted(text)} fill one place.")
    cells[column] = text


def _pack(cells: Cells, side: str) -> Pack:
    count = typed.whole_number(cells.pop("count", "1").lstrip("xX×"))
    if not 1 <= count <= MOST_COMBATANTS:
        raise ValueError(f"a count runs from 1 to {MOST_COMBATANTS}.")
    rolls = (typed.whole_number(cells.pop("roll")),) if "roll" in cells else ()
    left, _, cells["max_hp"] = cells.pop("hp", "").rpartition("/")
    cells["side"] = side_named(cells.get("side", side))
    values: dict[str, Any] = {name: _LINE[name].read([text]) for name, text in cells.items()}
    if not values.get("name"):
        raise ValueError("it needs a name first.")
    sheet = Sheet(max_hp=values.pop("max_hp"), armor=values.pop("armor", None))
    if left:
        hp, most = typed.whole_number(left), sheet.max_hp or 0
        if not 0 <= hp <= most:
            raise ValueError(f"{hp} hit points do not fit a maximum of {most}.")
        sheet = replace(sheet, damage=most - hp)
    if _is_a_score(cells.get("intelligence", ""), values.get("intelligence")):
        values["intelligence"] = (values["intelligence"] - 10) // 2
    own = (values.pop("name"), values.pop("side"), values.pop("modifier", 0))
    spare = tuple(
        Detail(name, _LINE[name].field.write(value)[0])
        for name, value in values.items()
        if value != _LINE[name].default
    )
    return (Combatant(*own, sheet=sheet, spare=spare, rolls=rolls),) * count


def _is_a_score(text: str, number: int | None) -> bool:
    """`Int 18` is an ability score, where `int +3` and `int 3` are modifiers."""
    return (number or 0) > _HIGHEST_UNSIGNED_MODIFIER and "+" not in text
