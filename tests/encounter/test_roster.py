"""Rosters as people type and paste them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.encounter.roster import parse
from tableside.encounter.state import RefusedError


def read(text):
    packs = parse(text, "Party")
    return [(p[0].name, len(p), p[0].modifier, p[0].hp, p[0].side) for p in packs]


@pytest.mark.parametrize(
    "text",
    [
        "Goblin x4 -1 hp 7 foes",
        "Goblin ×4 −1 7hp enemy",
        "  goblin X 4, HP: 7, init -1, Foes\r\n".replace("goblin", "Goblin"),
        "4x Goblin (-1, 7 HP, foe)",
        "- 4 Goblin –1 7 monsters",
        "Enemies:\n\n1. Goblin x4, -1, 7",
        "Goblin x4\tFoes\t-1\t7",
        "Goblin\xa0x４ -1 hp 7/7 side: foes",
        "\ufeffName\tClass\tQty\tInit\tHP\tSide\nGoblin\tSneak\t4\t-1\t7\tfoes",
        'name,hp,initiative bonus,team\n"Goblin x4",7,-1,Foes',
        "Goblin 4x dex -1 hp 7 each foes",
        "**Foes**\r\nGoblin x4 1d20−1 Hit Points 7 (2d6) Armor Class 15 (leather armor, shield)",
        "Goblin x4 -1 15 AC 7 HP foes",
        "Goblin foes x4 -1 hp 7.",
        '"Goblin x4","-1","7","Foes"',
        "| Goblin x4 | -1 | 7 | foes |",
        "Monster\tHP\tAC\tDex\tSide\nGoblin (x4)\t7 (2d6)\tn/a\t−1\tfoes",
        "sep=;\nName;Qty;Current HP;Max HP;Dex;Init;Side\nGoblin;4;7;9;8;-1;foes",
        "Name;Count;Mod;HP;Side\nGoblin;4;-1;7;foes\n;;;;",
        "| Name | Count | Mod | HP | Side |\n|---|---|---|---|---|\n| Goblin | 4 | -1 | 7 | foes |",
    ],
)
def test_ways_to_write_four_goblins(text):
    assert read(text) == [("Goblin", 4, -1, 7, "Foes")]


@pytest.mark.parametrize(
    "name",
    [
        *("Guard 2", "Unit-7", "Mud Monster", "Bob, the Bold", "Max 3rd", "Zoë 🐉", "龍", "R2-D2"),
        *("<img src=x onerror=alert(1)>", "Ursa Major", "Rex", 'Tom "Red" Hale', "Louis Ⅳ"),
    ],
)
def test_names_stay_as_typed(name):
    assert read(f"{name}\n{name} +2") == [(name, 1, 0, None, "Party"), (name, 1, 2, None, "Party")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"Sword +1" +3', ("Sword +1", 1, 3, None, "Party")),
        ('"War party 2x" +3', ("War party 2x", 1, 3, None, "Party")),
        ("Ada+3", ("Ada", 1, 3, None, "Party")),
        ("Ada 3 24", ("Ada", 1, 3, 24, "Party")),
        ("Ada - hp 24", ("Ada", 1, 0, 24, "Party")),
        ("Ada\t\t24", ("Ada", 1, 0, 24, "Party")),
        ("Ada +3 hp 12/20", ("Ada", 1, 3, 12, "Party")),
        ("Titan hp 1,200", ("Titan", 1, 0, 1200, "Party")),
        ("Thug side: Red Hand +1", ("Thug", 1, 1, None, "Red Hand")),
        ("Ada,,24", ("Ada", 1, 0, 24, "Party")),
        ("Name\nAda", ("Ada", 1, 0, None, "Party")),
        ("Player,Init,Max HP\nAda,-,24", ("Ada", 1, 0, 24, "Party")),
        ("Ghoul limited", ("Ghoul", 1, 0, None, "Party")),
        ("Guard 2 x 3", ("Guard 2", 3, 0, None, "Party")),
        ("Guard 2 ac 15 hp 9", ("Guard 2", 1, 0, 9, "Party")),
        ("Ada, Foes", ("Ada", 1, 0, None, "Foes")),
    ],
)
def test_other_lines(text, expected):
    assert read(text) == [expected]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Type a name"),
        ("Ada\nOrc hp 2d6", "Line 2"),
        ("Ada +1 +2", "one place"),
        ("Ada +1.5", "not understood"),
        ("Ada, 24", r"write \+24"),
        ("Ada +500", "Initiative modifier"),
        ("Ada hp 9/5", "maximum of 5"),
        ("Rat x0", "count runs"),
        ("Rat x99999999999", "count runs"),
        ("Rat x150\nBat x51", "at most 200"),
        ("Ada\t1\t2\t3", "header"),
        ("Ada\tWizard\t3\t24", "Wizard.*header"),
        ("Ada,Wizard,3,24", "Wizard.*header"),
        ("Ada,3,24,16", "header"),
        ("Name,Dex\nAda,16", "score or a modifier"),
        ("+3 hp 7", "name first"),
        ("A" * 61, "At most 60"),
        ("A\n" * 30_000, "40,000"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, reason):
    with pytest.raises(RefusedError, match=reason):
        parse(text, "Party")


PIECES = st.sampled_from([*'x+-/,;|:"\t\n (', "hp", "Name", "3", "٣", "side", "roll", "Orc", "²"])


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(PIECES | st.text(max_size=2), max_size=12).map("".join))
def test_any_text_gives_named_combatants_or_a_refusal(text):
    with suppress(RefusedError):
        assert all(each.name and each.side for pack in parse(text, "Party") for each in pack)
