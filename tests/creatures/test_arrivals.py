"""Whatever a GM brings, through the one reader and `tableside read`."""

import json
import os
import random
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import pytest

from tableside.books.satora.sheet import Sheet
from tableside.browser import library
from tableside.cli import main
from tableside.encounter import events, saves
from tableside.encounter.arrivals import joining, wording
from tableside.encounter.arrivals.arrival import Arrival
from tableside.encounter.arrivals.read import PreviewError, plain_roster, read_arrivals
from tableside.encounter.machine import apply
from tableside.encounter.roster import UnclearError
from tableside.encounter.state import Book, Fight, RefusedError
from tableside.storage.codec import encode
from tests.creatures import samples
from tests.creatures.samples import COPIED_2024, MARKDOWN_2014

TIDY = "Name,Count,Init,HP,AC\nGoblin,4,2,7,15\nOgre,1,-1,59,11\n"
MEANT = (
    Arrival("Goblin", 4, modifier=2, max_hp=7, armor=15),
    Arrival("Ogre", modifier=-1, max_hp=59, armor=11),
)
BLOCKS = [
    text
    for name, text in vars(samples).items()
    if name.isupper() and "Rime Heron" in str(text) and isinstance(text, str)
]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (f"Ambush at the ford\n\n{TIDY}", 1),
        (f"Session 12: The ford,,,,\nExported 2025-03-01,,,,\n,,,,\n{TIDY}", 2),
        (f"# Ambush\n{TIDY}", 1),
        (f"Encounter 3:\n{TIDY}", 1),
        (f"{TIDY}Total,5,,87,\n", 1),
        (f"{TIDY}\nTOTAL XP: 650\nThe ogre flees at half its hit points\n", 2),
        (f"```csv\n{TIDY}```", 0),
        ("```\nGoblin (4) +2 hp 7 ac 15\n---\nOgre -1 hp 59 ac 11\n```", 0),
        ("# Ambush\n- **Goblin** x4 +2 hp 7 ac 15\n- Ogre -1 hp 59 ac 11\nTotal: 5", 2),
        ("\ufeff" + TIDY.replace(",", ";").replace("\n", "\r\n\r\n"), 0),
        (
            TIDY.replace(
                "Name,Count,Init,HP,AC", "NAME , count,INIT,Hit Points (max),Armour Class"
            ),
            0,
        ),
        (TIDY.replace(",", "\t"), 0),
        (TIDY.replace(",", "    "), 0),
        ("Monster|Init|HP|AC\nGoblin (4)|+2|7|15\nOgre|−1|59.0|11\n**Total**|||", 1),
        ('Name,Notes,Init,HP,AC\nGoblin x4,"Hide,\nthen ""flee""",2,7,15\nOgre,,-1,59,11', 0),
        (
            "Goblin (4)\nArmor Class: 15 (leather)\nHit Points: 7 (2d6)\nInitiative: +2\n"
            "Speed: 30 ft.\n\nName: Ogre\nAC 11, HP 59\nInit: -1",
            1,
        ),
    ],
)
def test_rosters_as_people_save_them_give_the_tidy_result(text, left_out):
    read = read_arrivals(text)
    assert (read.found, len(read.left_out)) == (MEANT, left_out)


@pytest.mark.parametrize("name", ["Total Eclipse", "Sumac", "Speed Demon", "Totaller", "Hpesoj"])
def test_a_name_that_starts_like_a_label_is_a_name(name):
    assert [each.name for each in read_arrivals(f"Ada\n{name} +2").found] == ["Ada", name]


def test_sides_and_combatants_above_a_header_are_no_title():
    read = read_arrivals(f"Ada +3 hp 20\nRed Hand:\n{TIDY}Allies:\nBo")
    assert [each.side for each in read.found] == ["", "Red Hand", "Red Hand", "Allies"]
    assert not read.left_out


@pytest.mark.parametrize(
    "text", ["Name,Initiative\nAda,23\nBo,7", "Ada\t23\nBo\t7", "Ada init 23\nBo\nInitiative: 7"]
)
def test_numbers_that_may_be_rolled_totals_are_asked_about(text):
    with pytest.raises(UnclearError, match="23 could be a rolled total"):
        read_arrivals(text)
    assert [(a.roll, a.modifier) for a in read_arrivals(text, "totals").found] == [(20, 3), (7, 0)]
    modifiers = read_arrivals(text, "modifiers").found
    assert [(a.roll, a.modifier) for a in modifiers] == [(None, 23), (None, 7)]


@pytest.mark.parametrize(
    ("text", "roll", "modifier"),
    [
        ("Name,Init,Mod\nAda,18,3", 15, 3),
        ("Name,Initiative total\nAda,18", 18, 0),
        ("Name,Init bonus\nAda,12", None, 12),
        ("Name,Init\nAda,+12", None, 12),
    ],
)
def test_a_header_or_a_sign_settles_it(text, roll, modifier):
    assert read_arrivals(text).found == (Arrival("Ada", roll=roll, modifier=modifier),)


@pytest.mark.parametrize("text", [COPIED_2024, f"Ambush\n{TIDY}", "Ada init 18"])
def test_only_a_plain_roster_is_added_without_a_preview(text):
    assert plain_roster(TIDY) == MEANT
    with pytest.raises(PreviewError):
        plain_roster(text)


def test_lines_above_a_stat_block_are_not_dropped_in_silence():
    read = read_arrivals("Ada +3 hp 20\n\n" + COPIED_2024.replace("Heron\n", "Heron (3)\n", 1))
    assert [(each.name, each.count) for each in read.found] == [("Rime Heron", 3)]
    assert "Ada +3 hp 20" in read.left_out[0]


@pytest.mark.parametrize(
    "text", [*BLOCKS, '"Guard (2)" -1 hp 3/9 ac 0 int +2'], ids=lambda t: t[:20]
)
def test_the_editors_text_reads_back_unchanged(text):
    (arrival,) = read_arrivals(text).found
    assert wording.rewritten(arrival, wording.as_text(arrival)) == arrival


def brought(fight, arrivals, **more):
    return apply(fight, joining.bringing(fight, {"arrivals": encode(tuple(arrivals)), **more}, 1))


def test_a_fight_is_kept_as_it_was_prepared():
    prepared = [
        *(replace(each, side="Foes") for each in MEANT),
        replace(read_arrivals(COPIED_2024).found[0], side="Allies", count=2),
    ]
    fight = apply(brought(Fight(), prepared), events.HitPoints(1, "damage", 3))
    assert joining.from_fight(apply(fight, events.Start(1)), party=False) == prepared
    assert fight.by_id[6].sheet.attacks[0].name == "Claw"


def test_a_prepared_encounter_keeps_its_lair():
    prepared = joining.from_fight(apply(Fight(), events.AddLair("Cave", 12)), party=False)
    (lair,) = apply(Fight(), joining.adding(Fight(), prepared, "Foes", 0)).combatants
    assert (lair.name, lair.lair, lair.is_hostile) == ("Cave", 12, False)


def test_a_hero_does_not_join_twice_and_a_card_brings_its_changes():
    card = {
        "id": "c1",
        "book": "satora",
        "sheet": encode(Sheet(name="Ada", dexterity=16, max_hp=20)),
    }
    party = [joining.from_card(card), Arrival("Bo", side="Party")]
    fight = brought(Fight(), party, cards=[card])
    assert [(c.card, c.modifier) for c in fight.combatants] == [("c1", 3), ("", 0)]
    card["sheet"]["damage"] = 5
    fight = brought(fight, party, cards=[card])
    assert [(c.name, c.sheet.hp) for c in fight.combatants] == [("Ada", 15), ("Bo", None)]
    with pytest.raises(RefusedError, match="Already in the fight: Ada, Bo"):
        brought(apply(fight, events.Start(1)), party, cards=[card])
    other_book = brought(Fight(Book.BLOCKS), party[:1], cards=[card]).by_id[1]
    assert (other_book.card, other_book.sheet.max_hp) == ("", 20)


@pytest.mark.parametrize(
    "stored",
    [
        {},
        {"name": "A", "count": 0},
        {"name": "A", "max_hp": -1},
        {"name": "A", "roll": 99},
        {"name": "A", "block": []},
        {"name": "A", "spare": [{"name": "intelligence", "text": "x"}]},
    ],
)
def test_a_damaged_record_is_refused(stored):
    with pytest.raises(RefusedError):
        apply(Fight(), joining.bringing(Fight(), {"arrivals": [stored]}, 1))


def test_any_text_gives_a_fight_that_can_be_saved_or_a_refusal():
    """Real texts are cut, spliced and salted, which reaches further than random characters do."""
    chance, sources = (
        random.Random(16),
        [*BLOCKS, TIDY, "Foes:\nGoblin (4) init 18\nAC: 15\nTotal"] * 2,
    )
    sources += [TIDY] * len(BLOCKS)
    salt = [*'\n\n\t,;|:"()[]{}#*-+x0٣²\0\ud800', "  ", "99999", "AC ", "hp ", "d", "Name", "(0)"]
    added = 0
    for _ in range(500):
        text = chance.choice(sources)
        for _ in range(chance.randint(1, 5)):
            at, other = chance.randrange(len(text) + 1), chance.choice(sources)
            piece = chance.choice([chance.choice(salt), other[at : at + 40]])
            text = text[:at] + piece + text[at + chance.choice([0, 1, 9]) :]
        reply = library.handle({"do": "read", "text": text, "initiative": "totals"}, None)
        assert reply.get("refusal") or reply["found"], text
        arrivals = [each["arrival"] for each in reply.get("found", ())]
        for each in arrivals:
            assert library.handle({"do": "draw", "arrival": each}, None)["text"], text
        fight = Fight(chance.choice(list(Book)))
        with suppress(RefusedError):
            fight = apply(fight, joining.bringing(fight, {"arrivals": arrivals}, 1))
        assert saves.loads(saves.dumps(saves.Save(fight))).fight == fight, text
        added += bool(fight.combatants)
    assert added > 150


def run(tmp_path, content, *options):
    file = tmp_path / "brought.txt"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return main(["read", str(file), *options])


def test_the_command_prints_what_would_be_added(tmp_path, capsys):
    assert run(tmp_path, MARKDOWN_2014, "--json") == 0
    (heron,) = json.loads(capsys.readouterr().out)["creatures"]
    numbers = [heron[key] for key in ("name", "count", "ac", "hp", "initiative")]
    assert (numbers, heron["abilities"]["strength"]) == (["Rime Heron", 1, 14, 52, -1], 18)
    assert heron["attacks"][0] == {
        "name": "Claw",
        "bonus": 6,
        "damage": "2d6+4 slashing + 1d6 cold",
    }
    assert run(tmp_path, f"{TIDY}Total,5") == 0
    printed = capsys.readouterr().out
    assert "Goblin x4\n  AC 15 · HP 7 · Init +2" in printed
    assert "Left out: Line 4" in printed


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Ada init 18", "--initiative totals"),
        (TIDY.encode("utf-16"), "UTF-8"),
        ("Zoë".encode("latin-1"), "UTF-8"),
        ('{"name": "Heron"', "cut short"),
        ("", "Type a name"),
    ],
)
def test_the_command_refuses_bad_input(tmp_path, capsys, content, cause):
    assert run(tmp_path, content, "--json") == 2
    out, error = capsys.readouterr()
    assert not out
    assert cause in error
    assert main(["read", str(tmp_path / "absent")]) == 2


def test_the_command_is_quiet_when_nobody_reads_its_output():
    reading, writing = os.pipe()
    os.close(reading)
    program = "import sys; from tableside.cli import main; sys.exit(main(['read', '-']))"
    ended = subprocess.run(
        [sys.executable, "-c", program],
        input=TIDY.encode(),
        stdout=writing,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        check=False,
    )
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (0, b"")
