"""How many weapon groups each class masters."""

from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

MASTERY_CLASSES = ("Barbarian", "Fighter", "Monk", "Paladin", "Ranger", "Rogue")
_LEVELS_THAT_ADD_A_GROUP = (4, 10)

MASTERY_GROUPS = Ruling(
    "satora.mastery-groups",
    title="Higher levels add groups",
    rule="satora.weapon-mastery",
    book_says="The feature counts groups of weapons, but its later increases count kinds.",
    we_rule="Count groups throughout.",
    minor=True,
)
WEAPON_EXPERT = Ruling(
    "satora.weapon-expert",
    title="Weapon Expert improves Weapon Adept",
    rule="satora.weapon-expert",
    book_says="Weapon Expert applies when you use Weapon Expert.",
    we_rule="It applies when you use Weapon Adept.",
    kind="Erratum",
    minor=True,
)


def groups_mastered(class_name: str, level: int) -> int:
    if class_name not in MASTERY_CLASSES:
        return 0
    groups = 3 if class_name == "Fighter" else 2
    if class_name in ("Barbarian", "Fighter"):
        groups += sum(level >= gained for gained in _LEVELS_THAT_ADD_A_GROUP)
    return groups


@table("satora.mastery-groups")
def mastery_table() -> Cells:
    levels = (1, *_LEVELS_THAT_ADD_A_GROUP)
    yield "Class", *(f"Level {level}" for level in levels)
    for name in MASTERY_CLASSES:
        yield name, *(groups_mastered(name, level) for level in levels)
