"""Stat blocks as people paste and save them."""

import json
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.creatures.read import read_stat_blocks
from tableside.creatures.stat_block import (
    Attack,
    Damage,
    Defense,
    SavingThrow,
    StatBlock,
    UnreadableError,
)
from tableside.storage.codec import decode, encode
from tests.creatures.samples import (
    COPIED_2014,
    COPIED_2024,
    FORMS,
    IMPROVED_INITIATIVE,
    OPEN5E_1,
    TEXTS,
    wrapped,
)


def one(text):
    (block,) = read_stat_blocks(text).blocks
    return block


def assert_is_the_heron(block):
    assert (block.name, block.size, block.unread) == ("Rime Heron", "large", ())
    assert (block.armor, block.hit_points, block.speed, block.initiative) == (14, 52, 30, -1)
    assert [each.score for each in block.scores] == [18, 9, 15, 4, 12, 7]
    assert [each.save for each in block.scores] == [4, -1, 4, -3, 3, -2]
    assert block.vulnerabilities == (Defense("fire"),)
    assert block.immunities == (Defense("cold"), Defense("poison"))
    assert block.resistances == (
        Defense("acid"),
        *(Defense(t, "from nonmagical attacks") for t in ("bludgeoning", "piercing", "slashing")),
    )
    assert block.condition_immunities == ("poisoned", "prone")
    assert {each.name: each.attack for each in block.attacks} == {
        "Claw": Attack(6, (Damage("2d6+4", "slashing"), Damage("1d6", "cold")), reach=10),
        "Icicle": Attack(2, (Damage("1", "piercing"),), range=20, long_range=60),
    }
    trait, _, _, sleet, stalk = (each for each in block.features if each.name)
    assert (trait.name, trait.attack) == ("Trail of Frost", None)
    assert trait.text.endswith("attacks. It leaves rime on all that it touches.")
    assert sleet.saving_throw == SavingThrow("dexterity", 13, (Damage("4d6", "cold"),), True)
    assert (sleet.recharge, stalk.cost, stalk.section) == (5, 2, "legendary-actions")


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_creature(form):
    assert_is_the_heron(one(FORMS[form]))


@pytest.mark.parametrize("text", [COPIED_2014, COPIED_2024], ids=["2014", "2024"])
@pytest.mark.parametrize("width", range(36, 100, 3))
def test_the_width_of_a_column_changes_nothing(text, width):
    longer = text.replace("neutral", "any alignment but a lawful one")
    block = one(wrapped(longer, width))
    assert_is_the_heron(block)
    assert block.legendary_uses == 2


def test_many_in_one_text():
    blocks = read_stat_blocks("\n## Birds\n".join(TEXTS.values())).blocks
    assert len(blocks) == len(TEXTS)
    for block in blocks:
        assert_is_the_heron(block)


def test_an_ac_inside_a_sentence_starts_no_creature():
    assert one(f"{COPIED_2024}Web. The web has\nAC 10 and 5 Hit Points.").name == "Rime Heron"


def test_an_ac_inside_a_last_sentence_does_not_take_the_next_creature():
    text = f"{COPIED_2024}Web. The web has\nAC 10 and 5 Hit Points.\n{COPIED_2014}"
    first, second = read_stat_blocks(text).blocks
    assert first.features[-1].text == "The web has AC 10 and 5 Hit Points."
    assert_is_the_heron(second)


@pytest.mark.parametrize("name", ["Tiny Servant", "Gear Golem", "Speed Demon", "<script>x", "Zoë"])
def test_a_name_stays_as_written(name):
    text = COPIED_2014.replace("Rime Heron", name)
    assert [each.name for each in read_stat_blocks(f"{text}\n{text}").blocks] == [name, name]


def test_a_scrap_is_read_as_far_as_it_goes():
    block = one("Bog Imp\nArmor Class: 15\nHit Points: 7\n\nfond of eels")
    assert (block.name, block.armor, block.hit_points) == ("Bog Imp", 15, 7)
    assert block.unread == (
        "Not found: Speed.",
        "Not found: ability scores.",
        "Not understood: “fond of eels”",
    )


def test_damage_that_cannot_be_read_is_reported():
    assert one(COPIED_2024.replace("(2d6 + 4)", "(2dG + 4)")).unread == ("Claw: no damage found.",)


def test_improved_initiative_adds_its_modifier_to_dexterity():
    assert one(json.dumps(IMPROVED_INITIATIVE | {"InitiativeModifier": 5})).initiative == 4


@pytest.mark.parametrize("text", ["", "Ada +3 ac 15 hp 20\nGoblin x4", "Name,AC,HP\nAda,15,20"])
def test_a_roster_holds_no_stat_block(text):
    assert not read_stat_blocks(text).blocks


def test_one_bad_creature_does_not_cost_the_others():
    brought = read_stat_blocks(json.dumps([OPEN5E_1 | {"name": ""}, OPEN5E_1]))
    assert (len(brought.blocks), len(brought.refusals)) == (1, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Armor Class: 15\nHit Points: 7", "no name"),
        (json.dumps(OPEN5E_1)[:-40], "cut short"),
        ('{"name": "Fireball", "level": 3}', "no creature"),
        ("[" * 100_000, "levels deep"),
        ("x" * 10_000_001, "10,000,000 characters"),
        ("Rat\nAC 10\nHP 1\n" * 2001, "2,000 creatures"),
        (COPIED_2024 + "and on " * 2000, "10,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_stat_blocks(text)


@st.composite
def mangled(draw):
    text = draw(st.sampled_from(list(FORMS.values())))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        insert = draw(st.text(max_size=3) | st.sampled_from(["\nAC 1\n", "\n", "9" * 9, "٣", "("]))
        text = text[:start] + insert + text[start + draw(st.integers(0, 40)) :]
    return text


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["name", "value", "walk", "usage", "desc"]), inner)
    ),
    max_leaves=4,
)
RETYPED = st.dictionaries(st.sampled_from(list(OPEN5E_1)), ANY_JSON, max_size=3).map(
    lambda changes: json.dumps(OPEN5E_1 | changes)
)


@settings(max_examples=500)
@given(mangled() | RETYPED | st.text())
def test_any_text_gives_storable_creatures_or_a_refusal(text):
    with suppress(UnreadableError):
        for block in read_stat_blocks(text).blocks:
            assert block.name
            assert decode(StatBlock, encode(block)) == block


def calls_to_read(text):
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        with suppress(UnreadableError):
            read_stat_blocks(text)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize("piece", ["AC 1\n", "STR\n", "Large ape, x\n", "Bite. x\n", COPIED_2024])
def test_twice_the_text_takes_twice_the_steps(piece):
    once, twice = (calls_to_read(COPIED_2024 + piece * times) for times in (90, 180))
    assert twice < 2.2 * once


def test_the_faults_of_a_copy_from_a_pdf_change_nothing():
    copied = (
        COPIED_2024.replace("Slashing damage plus 3", "Slash- ing damage plus 3")
        .replace("Bludgeoning, Piercing", "Bludgeon-\ning, Piercing")
        .replace("15-foot", "15-\nfoot")
        .replace("STR 18", "S tr 18")
        .replace("\nSenses", " Senses")
        .replace("\nCR 3", " CR 3")
    )
    assert read_stat_blocks(copied) == read_stat_blocks(COPIED_2024)


def test_a_missing_name_is_not_taken_from_the_creature_above():
    brought = read_stat_blocks(COPIED_2024 + COPIED_2024.removeprefix("Rime Heron"))
    assert brought.blocks == read_stat_blocks(COPIED_2024).blocks
    assert "no name" in brought.refusals[0]


def test_a_limit_on_a_condition_is_no_defense_against_damage():
    (block,) = read_stat_blocks(COPIED_2024.replace("Prone", "Prone (on ice)")).blocks
    assert block.immunities == (Defense("cold"), Defense("poison"))


def test_what_newer_json_keeps_apart_from_the_text_is_put_back():
    spells = [{"name": "Sleet"}, {"name": "Thaw", "usage": {"type": "per day", "times": 2}}]
    casting = {"name": "Spellcasting", "desc": "It casts:", "spellcasting": {"spells": spells}}
    peck = {"name": "Peck", "desc": "It pecks.", "limited_to_form": "Bird Form Only"}
    creature = {"name": "Heron", "hit_points": 5, "skills": "Stealth +3", "gear": "Bell"}
    fixture = [{"fields": creature | {"actions_json": json.dumps([casting, peck])}}]
    (block,) = read_stat_blocks(json.dumps(fixture)).blocks
    assert (block.detail("Skills"), block.detail("Gear")) == ("Stealth +3", "Bell")
    assert [(each.name, each.text) for each in block.features] == [
        ("Spellcasting", "It casts:\nAt Will: Sleet\n2/Day Each: Thaw"),
        ("Peck (Bird Form Only)", "It pecks."),
    ]
