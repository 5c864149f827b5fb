"""Saves, history and the page's requests."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books import BOOKS
from tableside.books.satora.initiative.costs import Act
from tableside.browser import tracker
from tableside.browser.site import Site
from tableside.core.conditions import Effect
from tableside.encounter import acts, events, moves, saves
from tableside.encounter.events import Kind
from tableside.encounter.machine import apply
from tableside.encounter.state import Book, Fight, RefusedError
from tableside.encounter.view import page
from tableside.html.links import Links
from tableside_macros.context import rules_in
from tests.encounter.table import Table

TESTS = Path(__file__).parents[1]
SITE = Site(Links("/", {}), {})


def sample(version=saves.VERSION):
    return (TESTS / "fixtures" / "saves" / f"version-{version}.json").read_text(encoding="utf-8")


def ask(save, action=None, sheet="", **fields):
    texts = {name: [text] for name, text in fields.items()}
    request = {"save": save, "action": action, "fields": texts, "seed": 1, "sheet": sheet}
    return tracker.handle(request, SITE)


@pytest.mark.parametrize("version", range(1, saves.VERSION + 1))
def test_a_save_of_every_version_opens(version):
    save = saves.loads(sample(version))
    fight = save.fight
    assert (fight.round, fight.by_id[fight.acting.who].name) == (2, "Rogue")
    assert [(each.name, each.hp) for each in fight.combatants] == [
        ("Rogue", 19),
        ("Goblin 1", 7),
        ("Goblin 2", 7),
    ]
    assert fight.combatants[1].effect("prone").round == 3
    assert save.undo().fight.round == 1


def test_a_save_opens_with_its_prompts_log_stat_block_and_lair():
    save = saves.loads(sample("2-rules"))
    fight = save.fight
    mage, guard, wyrm, lair = fight.combatants
    assert [each.prompt.kind for each in fight.asked] == ["bleed", "concentration", "hit"]
    assert (wyrm.memo, acts.legendary_left(fight, wyrm)) == ("Flees at 30 HP", 1)
    assert (lair.lair, fight.stat_block_of(lair).name) == (20, "Wyrm")
    assert (mage.hp, guard.hp, guard.features[0].name) == (6, 14, "Rally")
    assert save.undo().log[-1].text == "Mage takes 24 fire."
    assert wyrm.sheet.has("slowed")
    assert not apply(fight, events.Respond(fight.asked[1].number, "fail")).by_id[3].sheet.effects


def test_a_book_can_be_named_by_its_id():
    assert events.Configure("house").book is Fight("house").book is Book.HOUSE


def test_undo_brings_back_the_last_turn_with_all_that_was_spent():
    table = Table("A roll 15 / B roll 9", "points").start().end().move(Kind.SPEND, act=Act.ACTION)
    text = ask(saves.dumps(saves.Save(table.fight)), {"do": "move", "kind": "end"})["save"]
    assert saves.loads(text).fight.round == 2
    undone = saves.loads(ask(text, {"do": "undo"})["save"]).fight
    assert undone == table.fight
    assert undone.acting.score == 6


@pytest.mark.parametrize(("lines", "steps"), [("A", 50), ("Rat x200", 10)])
def test_history_is_bounded(lines, steps):
    table, save = Table(lines).start(), saves.Save()
    for _ in range(steps + 3):
        save = save.then(table.end().fight, "turn")
    assert len(save.past) == steps


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not JSON"),
        ('{"format": "tableside-encounter", "ver', "cut short"),
        ("[" * 100_000, "nested more than 40"),
        ('{"version": 1}', "not a Tableside fight"),
        ('{"format": "tableside-encounter", "version": 99, "other": 1}', "newer Tableside"),
        ('{"format": "tableside-encounter", "version": 1, "fight": {"round": "3"}}', "round"),
        ('{"format": "tableside-encounter", "version": 1, "fight": {"current": "9.0"}}', "turn"),
    ],
    ids=lambda text: text[-20:],
)
def test_what_cannot_be_opened_is_explained_and_never_replaced(text, reason):
    opened = ask(text, {"do": "add", "side": "Party"}, roster="Ada")
    assert reason in opened["html"]
    assert "save" not in opened
    imported = ask(sample(), {"do": "import", "text": text})
    assert imported.keys() == {"error"}
    assert reason in imported["error"]


def test_an_export_imports_as_the_same_fight_and_can_be_undone():
    file = ask(sample(), {"do": "export"})["file"]
    imported = saves.loads(ask(None, {"do": "import", "text": f"\ufeff{file}"})["save"])
    assert imported.fight == saves.loads(sample()).fight
    assert not imported.undo().fight.combatants


@pytest.mark.parametrize("changes", [7, {"other": 1}, {"turns": {"99": {}}}, {"round": "x"}])
def test_a_damaged_step_is_refused_and_the_fight_stands(changes):
    data = json.loads(sample()) | {"undo": [{"label": "turn", "changes": changes}]}
    assert ask(json.dumps(data), {"do": "undo"}) == {
        "error": "That step of the history is damaged."
    }


def places(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.integers(0, 999),
    st.sampled_from([None, True, -1, 0, 2, 1.5, 10**30, float("nan"), "", "x", [], {}, [{}]]),
    st.integers(1, saves.VERSION),
)
def test_a_damaged_save_is_refused_or_plays_on(pick, junk, version):
    data = json.loads(sample(version))
    spots = list(places(data["fight"]))
    holder, key = spots[pick % len(spots)]
    holder[key] = junk
    with suppress(RefusedError):
        save = saves.loads(json.dumps(data))
        for move in moves.legal(save.fight):
            after = saves.Save(apply(save.fight, move))
            assert "tracker-dock" in page.tracker(after, SITE.links, "conditions:2")


@pytest.mark.parametrize("junk", [None, -1, 10**30, "x", [], [1]])
def test_a_damaged_prompt_is_refused_or_can_be_drawn_and_answered(junk):
    data = json.loads(sample("2-rules")) | {"undo": []}
    for holder, key in list(places(data["fight"]["asked"])):
        sound, holder[key] = holder[key], junk
        text, holder[key] = json.dumps(data), sound
        with suppress(RefusedError):
            save = saves.loads(text)
            assert "tracker-dock" in page.tracker(save, SITE.links, "asked", wide=False)
            for asked in save.fight.asked:
                for answer in asked.prompt.answers:
                    apply(save.fight, events.Respond(asked.number, answer, seed=1))


@pytest.mark.parametrize("sheet", ["", "hp:1.0", "conditions:1.0", "edit:1.0", "menu"])
def test_names_are_text(sheet):
    name = "<x-evil a='\">&amp;{0}"
    text = ask(None, {"do": "add", "side": "Party"}, roster=f"{name}:\n{name} hp 5")["save"]
    text = ask(text, {"do": "afflict", "who": 1}, effect=name, lasts="2")["save"]
    for save in (text, ask(text, {"do": "start"})["save"]):
        shown = BeautifulSoup(ask(save, sheet=sheet)["html"], "html.parser")
        assert not shown.find("x-evil")
        assert shown.select_one(".tracker-who strong").text == name


def test_only_the_controls_of_the_chosen_variants_are_shown():
    def controls(text):
        shown = BeautifulSoup(ask(text)["html"], "html.parser")
        return {control["name"] for control in shown.select("[name]")}

    tactical = ask(None, {"do": "options"}, variants="tactical", drop_out="1")["save"]
    assert controls(tactical) - controls(None) == {"alternate"}
    assert not saves.loads(tactical).fight.options.drop_out


def test_adding_says_which_sides_grew():
    reply = ask(None, {"do": "add", "side": "Party"}, roster="Ada\nFoes:\nGoblin x4")
    assert reply["said"] == "Added 1 to Party and 4 to Foes"


def test_the_large_button_alone_plays_a_round_in_which_sides_pick_their_order():
    text = saves.dumps(
        saves.Save(Table("Ada roll 15 / Bo / Orc x2 roll 3 foes", "tactical").start().fight)
    )
    acted = []
    for _ in range(4):
        go = BeautifulSoup(ask(text)["html"], "html.parser").select_one("#tracker-go")
        text = ask(text, json.loads(go["data-do"]))["save"]
        fight = saves.loads(text).fight
        acted.append(fight.by_id[fight.acting.who].name)
    assert acted == ["Ada", "Bo", "Orc 1", "Orc 2"]


def test_every_condition_links_to_a_rule_of_its_own_book_or_its_base():
    rules = rules_in(TESTS.parent / "docs")
    for book in Book:
        named = {book.turn_order.rule, *(kind.rule for kind in book.combat.conditions)}
        assert named <= rules.keys()
        assert {rule.partition(".")[0] for rule in named} <= {book, BOOKS[book].base}


def test_the_migration_keeps_what_only_another_book_uses():
    old = {
        "book": "house",
        "options": {"variants": ["turning"]},
        "combatants": [{"name": "Ada", "id": 1, "intelligence": 3, "resistance": True}],
        "next_id": 2,
    }
    text = json.dumps({"format": saves.FORMAT, "version": 1, "fight": old})
    assert saves.loads(text).fight.combatants[0].sheet.resistance
    fight = saves.loads(ask(text, {"do": "book", "book": "satora"})["save"]).fight
    assert (fight.rules.variants, fight.combatants[0].entry.intelligence) == (("turning",), 3)


def test_the_migration_undoes_a_change_of_book_and_stops_at_the_highest_level():
    ada = {"name": "Ada", "id": 1, "effects": [{"name": "exhausted", "level": 12}]}
    undo = [{"label": "change of book", "changes": {"book": "house"}}]
    old = {"options": {"variants": ["d4"]}, "combatants": [ada], "next_id": 2}
    save = saves.loads(
        json.dumps({"format": saves.FORMAT, "version": 1, "fight": old, "undo": undo})
    )
    assert save.fight.combatants[0].sheet.level_of("exhausted") == 7
    assert save.undo().fight.book == "house"
    assert save.undo().redo().fight == save.fight


def test_a_damaged_step_of_an_old_save_leaves_the_fight_whole():
    data = json.loads(sample(1)) | {"undo": [{"label": "turn", "changes": {"combatants": 7}}]}
    assert "tracker-dock" in ask(json.dumps(data))["html"]
    assert "damaged" in ask(json.dumps(data), {"do": "undo"})["error"]


def test_the_largest_fight_can_be_read_back_with_its_history():
    fight = Table("Rat x200").fight
    effects = tuple(Effect(f"{'𠮷' * 57}{n}") for n in range(30))
    laden = (replace(each, sheet=replace(each.sheet, effects=effects)) for each in fight.combatants)
    save = saves.Save(replace(fight, combatants=tuple(laden)))
    for modifier in range(1, 12):
        edit = events.Edit(tuple(fight.by_id), {"modifier": modifier})
        save = save.then(apply(save.fight, edit), "edit")
    text = saves.dumps(save)
    # Browsers allow about five million UTF-16 units for everything that a site stores.
    assert len(text.encode("utf-16-le")) // 2 < 3_000_000
    assert saves.loads(text) == save
    assert save.undo().fight.combatants[0].modifier == 10


def test_a_file_that_reads_but_cannot_be_played_is_not_imported():
    data = json.loads(saves.dumps(saves.Save(Table("A roll 5 / B roll 3", "points").start().fight)))
    with patch.object(moves, "legal", side_effect=KeyError("1.0")):
        reply = ask(None, {"do": "import", "text": json.dumps(data)})
    assert reply.keys() == {"error"}
    assert "cannot be played" in reply["error"]
