import pytest

from tableside.books.pen_and_dagger.initiative import TIES, initiative
from tableside.core.errors import InputError


def test_better_levels_go_first_and_monsters_follow_heroes():
    rows = [
        "name=Ogre,success=major,monster=yes",
        "name=Cleric,success=limited",
        "name=Wolf,success=critical,monster=yes",
        "name=Thief,success=major",
    ]
    result = initiative.run({"combatant": rows})
    assert [each["name"] for each in result.values["order"]] == ["Wolf", "Thief", "Ogre", "Cleric"]
    assert result.rulings == []


def test_heroes_on_one_level_are_told_to_choose():
    assert initiative.run({"combatant": ["name=A", "name=B"]}).rulings == [TIES]


def test_nobody_is_refused():
    with pytest.raises(InputError, match="at least one"):
        initiative.run({"combatant": [""]})
