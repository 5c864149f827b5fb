from dataclasses import dataclass, replace

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from tableside.books.satora.setup.paces import in_paces
from tableside.creatures.card import stat_block_card
from tableside.creatures.read import read_stat_blocks
from tableside.creatures.stat_block import Detail, Feature, Score
from tableside.encounter import events, saves
from tableside.encounter.machine import apply
from tableside.encounter.state import Book, Combatant, Fight
from tableside.storage.codec import difference, patched
from tests.creatures.samples import COPIED_2024, FROST

(HERON,) = read_stat_blocks(COPIED_2024).blocks


def adding(block, count=1, side="Foes", book=Book.SATORA):
    one = replace(Combatant.of(book.sheet_from(block), side), stat_block=1)
    return events.Add(((one,) * count,), stat_blocks=(block,))


def played(*steps):
    save = saves.Save()
    for event in steps:
        save = save.then(apply(save.fight, event), "step")
    return save


def test_a_sheet_takes_its_numbers_from_the_stat_block():
    sheet = Book.SATORA.sheet_from(HERON)
    assert (sheet.max_hp, sheet.armor, sheet.size, sheet.speed) == (52, 14, "large", 6)
    assert [sheet.bonus(each) for each in ("strength", "constitution", "wisdom")] == [4, 4, 3]
    assert (sheet.resistances, sheet.immunities) == (("acid",), ("cold", "poison"))
    assert [(each.name, each.bonus, each.damage, each.ranged) for each in sheet.attacks] == [
        ("Claw", 6, "2d6+4 slashing + 1d6 cold", False),
        ("Icicle", 2, "1 piercing", True),
    ]
    assert Book.HOUSE.sheet_from(HERON).speed == 30


@pytest.mark.parametrize("book", Book)
def test_outlandish_numbers_still_make_a_save_that_opens(book):
    scores = (Score("strength", 0, -99), Score("dexterity", 99, 99))
    block = replace(HERON, name="N" * 100, armor=9999, hit_points=0, speed=9999, scores=scores)
    save = played(events.Configure(book), adding(block, 2, book=book))
    assert saves.loads(saves.dumps(save)) == save


def test_a_stat_block_is_stored_once_and_dropped_when_unused():
    others = [replace(HERON, name=f"Egret {letter}", features=()) for letter in "ABC"]
    save = played(adding(HERON, 3), *map(adding, others), adding(HERON), events.Remove(5))
    assert saves.dumps(save).count(FROST) == 1
    names = [each.block.name for each in save.fight.stat_blocks]
    assert names == ["Rime Heron", "Egret A", "Egret C"]
    ended = save.then(apply(save.fight, events.Finish()), "end")
    assert not ended.fight.stat_blocks
    assert saves.dumps(ended).count(FROST) == 1
    back = saves.loads(saves.dumps(ended)).undo().undo()
    assert back.fight.stat_block_of(back.fight.by_id[5]) == others[1]


def test_the_party_keeps_its_stat_blocks_and_another_book_reads_them_afresh():
    fight = played(
        adding(HERON, side="Party"),
        events.HitPoints(1, "damage", 5),
        events.Finish(),
        events.Configure(Book.BLOCKS),
        events.Configure(Book.HOUSE),
    ).fight
    assert fight.by_id[1].sheet == replace(Book.HOUSE.sheet_from(HERON), damage=5)
    assert not fight.news


def test_a_save_without_its_stat_block_is_refused():
    fight = replace(apply(Fight(), adding(HERON)), stat_blocks=())
    with pytest.raises(saves.UnreadableError, match="stat block is missing"):
        saves.loads(saves.dumps(saves.Save(fight)))


@dataclass(frozen=True)
class Shelf:
    items: tuple[int, ...] = ()


@given(*[st.lists(st.integers(0, 6), max_size=8).map(tuple)] * 2)
def test_a_difference_leads_from_any_list_to_any_other(old, new):
    start = Shelf(old)
    assert patched(start, difference(start, Shelf(new))).get("items", []) == list(new)


@pytest.mark.parametrize(
    ("feet", "paces"),
    [
        ("reach 5 ft., one target", "reach 1 Pace, one target"),
        ("reach 10 ft. Hit: 4", "reach 2 Paces. Hit: 4"),
        ("range 80/320 ft.", "range 16/64 Paces"),
        ("range 20 ft./60 ft., one", "range 4/12 Paces, one"),
        ("a 15-foot Cone", "a 3-Pace Cone"),
        ("within 1,000 feet.", "within 200 Paces."),
        ("1 foot of stone, 3 footmen", "0.2 Pace of stone, 3 footmen"),
    ],
)
def test_feet_become_paces(feet, paces):
    assert in_paces(feet) == paces


def test_the_card_rolls_its_dice_and_bonuses():
    card = BeautifulSoup(stat_block_card(HERON, in_paces), "html.parser")
    claw = card.select_one('[data-purpose="Rime Heron: Claw"]')
    rolls = [each["data-dice"] for each in claw.select(".ts-dice")]
    assert [each.text for each in claw.select(".ts-bracketed")] == ["(2d6 + 4)", "(1d6)", "(1d4)"]
    assert rolls == ["d20+6", "2d6 + 4", "1d6", "1d4"]
    assert card.select_one('[data-purpose="Wisdom save"]')["data-dice"] == "d20+3"
    assert "Fly 10 Paces" in card.text


def test_the_cards_text_stays_text():
    tag = '"><img src=x>'
    details = tuple(Detail(label, tag) for label in ("AC", "Skills", tag))
    block = replace(
        HERON, name=tag, kind=tag, details=details, features=(Feature(name=tag, text=tag),)
    )
    card = BeautifulSoup(stat_block_card(block), "html.parser")
    assert not card.select("img")
    assert card.text.count(tag) == 8
