"""What holds for the card of every book that can be played."""

import json
from dataclasses import replace
from random import Random

import pytest

from tableside.books import BOOKS
from tableside.catalog import catalog
from tableside.characters.stored import sheet_of
from tableside.core.conditions import Edge, Effect
from tableside.storage.codec import encode
from tableside.widgets.evaluation import evaluate
from tests.characters.player import CHARACTERS, Player, name_of

PLAYED = [book.id for book in BOOKS.values() if book.fights]
EVERY = [*CHARACTERS, *PLAYED]


def test_the_fixture_has_a_character_of_every_book():
    assert sorted(each["book"] for each in CHARACTERS.values()) == sorted(PLAYED)


@pytest.mark.parametrize("id", EVERY)
def test_every_figure_opens_its_working_and_a_rule(id):
    player = Player(id)
    for button in player.face.select(".pc-entries [data-do]"):
        panel = Player(id).press(button).panel
        assert panel.select(".calc-steps li, .calc-warning"), name_of(button)
        assert panel.select(".calc-rules a[data-rule]"), name_of(button)


@pytest.mark.parametrize("id", EVERY)
def test_no_run_of_taps_breaks_the_card_or_a_calculator_that_starts_from_it(id):
    player, random = Player(id), Random(id)
    book = BOOKS[player.book]
    calculators = [
        c for b in filter(None, (book.id, book.base)) for c in catalog(b).calculators.values()
    ]
    for tap in range(90):
        buttons = player.buttons()
        changing = [each for each in buttons if json.loads(each["data-do"])["do"] != "open"]
        texts = {"amount": random.randint(0, 25), "ac": random.choice(["", 14])}
        mode = random.choice(["normal", "advantage", "disadvantage"])
        player.press(random.choice(random.choice([buttons, changing])), texts, mode)
        sheet = sheet_of(player.book, player.sheet)
        assert sheet.hp is None or sheet.hp <= sheet.max_hp
        for calculator in calculators if tap % 30 == 0 else ():
            texts = {k: v.splitlines() or [""] for k, v in player.starts(calculator.id).items()}
            assert not evaluate(calculator, texts).unreadable, (calculator.id, texts)


@pytest.mark.parametrize("id", CHARACTERS)
def test_calculators_answer_from_the_character_and_other_books_take_nothing(id):
    player, used = Player(id), 0
    for book in BOOKS:
        for calculator in catalog(book).calculators.values():
            values = player.starts(calculator.id)
            assert book in (player.book, BOOKS[player.book].base) or not values
            texts = {option: text.splitlines() or [""] for option, text in values.items()}
            assert not values or not evaluate(calculator, texts).errors, calculator.id
            used += bool(values)
    assert used >= 4


@pytest.mark.parametrize("id", EVERY)
def test_saving_the_form_as_it_stands_changes_nothing(id):
    player = Player(id)
    texts = {k: v.splitlines() or [""] for k, v in player.ask("form")["texts"].items()}
    reply = player.ask("edit", texts=texts)
    assert (reply["sheet"], reply["errors"]) == (player.sheet, {})


def test_a_field_that_cannot_be_read_keeps_its_value_and_the_others_are_saved():
    ada = Player("ada")
    reply = ada.edit(strength="lots", dexterity="16 (+3)", speed="25 ft")
    assert reply["unread"] == ["strength"]
    assert [ada.sheet[each] for each in ("strength", "dexterity", "speed")] == [18, 16, 5]


def test_proficiency_follows_the_level_unless_it_was_set():
    kit = Player("satora")
    assert kit.edit(character_level=9)["texts"]["proficiency"] == "4"
    kit.edit(proficiency=5)
    assert kit.edit(character_level=2)["texts"]["proficiency"] == "5"


def test_damage_that_cannot_be_read_is_kept_and_named():
    bram = Player("bram")
    assert "Bite" in bram.edit(attacks="name=Bite,damage=lots")["errors"]["attacks"]
    assert bram.figure("Bite") == "? Mend this under Edit"


def test_a_players_text_stays_text():
    name = '<img src=x onerror="alert(1)">{0}'
    bram = Player("bram", name=name, attacks=[{"name": name, "damage": "1d4"}])
    bram.tap("Add", effect=name).tap(name)
    assert not bram.face.select("img") + bram.panel.select("img")
    assert bram.face.h2.text == bram.panel.h3.text.strip() == name


@pytest.mark.parametrize(
    "change", [{"strength": 999}, {"wings": 2}, {"damage": -5}, {"effects": [{"name": 3}]}]
)
def test_a_sheet_that_is_damaged_or_newer_is_refused_with_a_reason(change):
    ada = Player("ada")
    ada.sheet = ada.sheet | change
    assert "damaged" in ada.ask("draw")["fault"]


def test_a_fight_gives_back_wounds_and_conditions_but_not_the_gms_corrections():
    ada = Player("ada")
    timed = Effect("prone", until=Edge.END, turn="2.0", round=3)
    effects = (timed, Effect("Marked", this_fight=True))
    fought = replace(
        sheet_of("satora", ada.sheet), name="Ada 2", armor=3, damage=9, effects=effects
    )
    back = ada.ask("take-back", fought=encode(fought))["sheet"]
    assert back == ada.sheet | {"damage": 9, "effects": [{"name": "prone"}]}
