"""The many ways that people set a 2024 stat block in Markdown."""

import re

import pytest

from tableside.creatures.read import read_stat_blocks
from tests.creatures.samples import COPIED_2024

TABLE = "\n".join(COPIED_2024.splitlines()[5:8])
NAMES = "| | Str. | Dex. | Con. | Int. | Wis. | Cha. |\n|---|---|---|---|---|---|---|\n"
SCORES = "| **Score** | 18 | 9 | 15 | 4 | 12 | 7 |\n"
MODIFIERS = "| **Modifier** | +4 | -1 | +2 | -3 | +1 | -2 |\n"
SAVES = "| **Saving Throw** | +4 | -1 | +4 | -3 | +3 | -2 |\n"
ROWS = "\n".join(re.findall(r"[A-Z]{3} \d+ \S+ \S+", TABLE)).replace(" ", " | ")
LAYOUTS = {
    "a row of each": COPIED_2024.replace(TABLE, NAMES + SCORES + MODIFIERS + SAVES),
    "no modifiers": COPIED_2024.replace(TABLE, NAMES + SCORES + SAVES),
    "a row for each ability": COPIED_2024.replace(TABLE, f"| Stat | Value | Mod | Save |\n{ROWS}"),
    "backslashes": COPIED_2024.replace("\n", "\\\n"),
    "a comment": COPIED_2024.replace("\nSenses", "\n<!-- page 12 -->\nSenses"),
    "dots": COPIED_2024.replace("\nHP", " · HP").replace("\nSpeed", " · Speed"),
    "names on lines of their own": re.sub(
        r"(?m)^(Trail of Frost|Claw|Icicle|S\w+ \(.*?\))\. ", r"\n**\1**\n", COPIED_2024
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_changes_nothing(layout):
    assert read_stat_blocks(LAYOUTS[layout]) == read_stat_blocks(COPIED_2024)


@pytest.mark.parametrize(
    ("effect", "dealt"),
    [("5 (2d4) Cold damage.", "2d4 cold"), ("It is held. It takes 5 (2d4) Cold damage later.", "")],
)
def test_an_attack_without_the_word_hit(effect, dealt):
    text = COPIED_2024.replace("Hit: 1 Piercing damage.", effect)
    (block,) = read_stat_blocks(text).blocks
    assert block.attacks[1].attack.dealt == dealt
