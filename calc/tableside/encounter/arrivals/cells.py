"""The texts that any line of a roster is first reduced to, and the arrival that they make."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from tableside.core import typed
from tableside.encounter.arrivals.arrival import Arrival
from tableside.encounter.state import ALLIES, FOES, MOST_COMBATANTS, PARTY, Detail
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.records import ArmorClass, MaxHp, Name, Side, form_of

_LEVEL_NAMES = ("critical-failure", "failure", "limited", "normal", "major", "critical", "20")
_HIGHEST_UNSIGNED_MODIFIER = 5
_D20 = 20


@dataclass(frozen=True)
class _Line:
    """What a line can say. A book takes from it what it has a use for."""

    name: Name = ""
    side: Side = ""
    modifier: Annotated[int, Integer("Initiative modifier", -50, 99)] = 0
    max_hp: MaxHp = None
    armor: ArmorClass = None
    intelligence: Annotated[int | None, Integer("Int modifier", -50, 99)] = None
    proficiency: Annotated[int, Integer("Proficiency", 0, 20)] = 2
    level: Annotated[str | None, Choice("Success level", _LEVEL_NAMES)] = None
    surprised: Annotated[bool, Flag("Surprised")] = False


FORM = form_of(_Line)

Cells = dict[str, str]
"""By column. `initiative` is a number that is not yet known to be a `modifier` or a `total`."""

SIDES = {
    **dict.fromkeys(("party", "pc", "pcs", "player", "players", "hero", "heroes"), PARTY),
    **dict.fromkeys(("foe", "foes", "enemy", "enemies", "monster", "monsters", "hostile"), FOES),
    **dict.fromkeys(("ally", "allies"), ALLIES),
}
_LONGER_PARTY_NAMES = {"playercharacters", "characters", "partymembers", "adventurers"}
COLUMNS = {
    word: column
    for column, words in {
        "name": "name character creature combatant charactername creaturename monstername",
        "side": "side team faction",
        "modifier": "modifier mod bonus initmod initbonus initiativemodifier initiativemod "
        "initiativebonus initmodifier dexmod",
        "initiative": "init initiative",
        "total": "inittotal initiativetotal totalinit totalinitiative initiativescore initscore "
        "initiativecount rolledinit rolledinitiative initroll initiativeroll",
        "dexterity": "dex dexterity",
        "hp": "hp hitpoints health currenthp",
        "max_hp": "maxhp hpmax maximumhp",
        "armor": "ac armor armour armorclass armourclass",
        "count": "count qty quantity number amount",
        "roll": "roll rolled d20",
        "intelligence": "int intmod",
        "proficiency": "prof proficiency pb",
        "level": "success successlevel reaction reactionspeed",
    }.items()
    for word in words.split()
}
LEVELS = {typed.loose(level): level for level in _LEVEL_NAMES if not level.isdigit()}
KEYWORDS = {*SIDES, *LEVELS, "surprised"}
_COUNTED = re.compile(r"(?i)(.+?)(?:(?: \(?x| ?\(?×) ?(\d+)\)?| ?[(\[] ?(\d{1,3}) ?[x×]? ?[)\]])")


def side_named(text: str) -> str:
    key = typed.loose(re.sub(r"(?i)^\W*(?:the|our|my) ", "", text))
    return SIDES.get(key) or (PARTY if key in _LONGER_PARTY_NAMES else text)


def name_and_count(text: str) -> tuple[str, str]:
    """`Goblin x4` and `Goblin (4)` are four goblins. The count is blank if there is none."""
    counted = _COUNTED.fullmatch(" ".join(text.split()))
    return (counted[1], counted[2] or counted[3]) if counted else (text, "")


def put(cells: Cells, column: str, text: str) -> None:
    if column in cells:
        raise ValueError(f"{typed.quoted(cells[column])} and {typed.quoted(text)} fill one place.")
    cells[column] = text


def arrival_of(cells: Cells) -> Arrival:
    """`ValueError` or `InputError` says what is wrong."""
    cells = dict(cells)
    count = typed.whole_number(cells.pop("count", "1").strip("xX×"))
    if not 1 <= count <= MOST_COMBATANTS:
        raise ValueError(f"a count runs from 1 to {MOST_COMBATANTS}.")
    roll, total = (_number(cells.pop(column, "")) for column in ("roll", "total"))
    if stated := cells.pop("max_hp", ""):
        cells["hp"] = f"{cells.get('hp', stated)}/{stated}"
    left, _, cells["max_hp"] = cells.pop("hp", "").rpartition("/")
    cells["side"] = side_named(cells.get("side", ""))
    values: dict[str, Any] = {name: FORM[name].read([text]) for name, text in cells.items()}
    if not values.get("name"):
        raise ValueError("it needs a name first.")
    most = values["max_hp"] or 0
    hp = typed.whole_number(left) if left else most
    if not 0 <= hp <= most:
        raise ValueError(f"{hp} hit points do not fit a maximum of {most}.")
    if total is not None:
        roll = min(max(total - values.get("modifier", 0), 1), _D20) if roll is None else roll
        values["modifier"] = FORM["modifier"].read([str(total - roll)])
    if _is_a_score(cells.get("intelligence", ""), values.get("intelligence")):
        values["intelligence"] = (values["intelligence"] - 10) // 2
    own = {n: values.pop(n) for n in ("name", "side", "modifier", "max_hp", "armor") if n in values}
    spare = tuple(
        Detail(name, FORM[name].field.write(value)[0])
        for name, value in sorted(values.items())
        if value != FORM[name].default
    )
    return Arrival(**own, count=count, damage=most - hp, roll=roll, spare=spare)


def _number(text: str) -> int | None:
    return typed.whole_number(text) if text else None


def _is_a_score(text: str, number: int | None) -> bool:
    """`Int 18` is an ability score, where `int +3` and `int 3` are modifiers."""
    return (number or 0) > _HIGHEST_UNSIGNED_MODIFIER and "+" not in text
