"""Bringing creatures to the tracker, and keeping them in the library."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tableside_build.bench.library import fill_library
from tests.browser.tracker_page import TrackerPage
from tests.creatures.samples import COPIED_2024, FROST

pytestmark = pytest.mark.site

KEY = "tableside:/repo/:library"
FIXTURES = Path(__file__).parent.parent / "fixtures"
MARKUP = "<img src=x onerror=alert(1)>"


def top(page):
    return page.locator("dialog[open]").last


def tap(page, *names):
    for name in names:
        expect(page.locator("dialog[aria-busy=true]")).to_have_count(0)
        top(page).get_by_role("button", name=name).first.tap()
    expect(page.locator("dialog[aria-busy=true]")).to_have_count(0)


def listed(page):
    return top(page).locator(".library-open strong")


def fighting(tracker):
    fight = json.loads(tracker.settle().stored())["fight"]
    return [(each["name"], each.get("side", "Party")) for each in fight["combatants"]]


def open_file(page, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").last.tap()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def store(page, host, key, text):
    page.goto(f"{host.url}credits/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def test_a_pasted_stat_block_is_previewed_added_and_kept(page, host):
    tracker = TrackerPage(page, host.url)
    pasted = "From the marsh\n\n" + COPIED_2024.replace("Speed 30 ft., Fly 50 ft.\n", "")
    tracker.add(pasted.replace("Heron\n", f"Heron {MARKUP}\n", 1), "Add as Foes")
    expect(top(page)).to_contain_text("From the marsh")
    expect(top(page)).to_contain_text("Not found: Speed")
    expect(listed(page)).to_have_text([f"Rime Heron {MARKUP}"])
    assert tracker.stored() is None
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)

    tracker.tap("Add as Foes")
    tap(page, "Rime Heron", "Edit")
    box = top(page).get_by_label("Its text")
    box.fill(box.input_value().replace(f" {MARKUP}", "").replace("AC 14", "AC 15\nSpeed 40 ft."))
    expect(top(page).locator(".stat-block")).to_contain_text("8 Paces")
    tap(page, "Save")
    top(page).locator('[data-dice="2d6 + 4"]').tap()
    expect(page.locator(".roll-latest")).to_contain_text("Rime Heron: Claw")
    tap(page, "Dismiss", "Close", "One more")
    top(page).get_by_label("Side of Rime Heron").select_option("Allies")
    tap(page, "Add 2 to the fight")
    assert fighting(tracker) == [("Rime Heron 1", "Allies"), ("Rime Heron 2", "Allies")]
    expect(page.locator("[name=roster]")).to_have_value("")

    tracker.reload().tap("Start the fight", "Add combatants", "Library")
    top(page).get_by_role("searchbox").fill("elemental cr 3")
    expect(top(page)).to_contain_text("AC 15")
    tap(page, "One more", "Add to the fight")
    assert fighting(tracker)[2] == ("Rime Heron 3", "Foes")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert tracker.stored().count(FROST) == 1
    assert not page.locator("img[src=x]").count()


def test_blocks_saved_as_an_encounter_are_kept_and_a_bare_name_finds_them(page, host):
    tracker = TrackerPage(page, host.url).tap("Library")
    tap(page, "Paste stat blocks")
    top(page).get_by_label("Their text").fill(COPIED_2024)
    tap(page, "Read them", "Save as an encounter")
    expect(top(page).get_by_label("Name", exact=True)).to_be_focused()
    page.keyboard.type("Marsh")
    tap(page, "Save")
    expect(listed(page)).to_have_text(["Marsh", "Rime Heron"])
    tap(page, "Close")
    tracker.add("rime heron x2", "Add as Foes")
    expect(tracker.row("Rime Heron 2")).to_contain_text("52/52")


def test_a_file_of_rolled_totals_is_asked_about_and_a_card_joins_once(page, host):
    card = {"id": "c1", "book": "satora", "sheet": {"name": "Wren", "max_hp": 20, "damage": 3}}
    cards = {"version": 1, "active": None, "characters": [card]}
    store(page, host, "tableside:/repo/:characters", json.dumps(cards))
    tracker = TrackerPage(page, host.url)
    open_file(page, "order.csv", "Name;Init\nZoë;18".encode("utf-16"))
    expect(top(page)).to_contain_text("not UTF-8")
    tap(page, "Close")
    open_file(page, "order.csv", "Tonight\nName;Init;HP\nZoë;18;9\nTotal;;9".encode("utf-8-sig"))
    tap(page, "They are rolled totals", "Add 1 to the fight")
    expect(page.get_by_label("Total for Zoë")).to_have_value("18")
    for _ in range(2):
        tracker.tap("Library")
        tap(page, "One more: Wren", "Add to the fight")
    assert fighting(tracker) == [("Zoë", "Foes"), ("Wren", "Party")]
    expect(tracker.row("Wren")).to_contain_text("17/20")
    assert json.loads(tracker.stored())["fight"]["combatants"][1]["card"] == "c1"


def test_parties_and_encounters_are_saved_deleted_exported_and_imported(page, host):
    store(page, host, KEY, (FIXTURES / "library-v1.json").read_text("utf-8"))
    tracker = TrackerPage(page, host.url).add("Cy +1 hp 9").tap("Library")
    expect(listed(page)).to_have_text(["Marsh", "Tuesday", "Rime Heron"])
    top(page).get_by_text("New, import and export").tap()
    tap(page, "Save this fight's Party")
    top(page).get_by_label("Name", exact=True).fill("Solo")
    tap(page, "Pick from the library", "One more: Rime Heron", "Add them", "Save")
    tap(page, "Marsh", "One fewer: Goblin", "Save", "Tuesday", "Delete")
    expect(listed(page)).to_have_text(["Marsh", "Solo", "Rime Heron"])
    tap(page, "Undo")
    everything = ["Marsh", "Solo", "Tuesday", "Rime Heron"]
    expect(listed(page)).to_have_text(everything)

    with page.expect_download() as download:
        tap(page, "Export the library")
    exported = download.value.path().read_bytes()
    assert FROST in exported.decode()
    tap(page, "Delete all", "Dismiss")
    open_file(page, "library.json", exported.replace(b'"max_hp":52', b'"max_hp":-1'))
    expect(top(page)).to_contain_text("damaged")
    tap(page, "Close")
    open_file(page, "library.json", exported)
    expect(top(page)).to_contain_text("Adds 1 creature, 2 parties, 1 encounter")
    tap(page, "Import", "Dismiss")
    expect(listed(page)).to_have_text(everything)
    tap(page, "One more: Marsh", "One more: Tuesday", "Add to the fight")
    assert sorted(fighting(tracker)) == [
        *(("Ada", "Party"), ("Bo", "Party"), ("Cy", "Party")),
        *(("Goblin 1", "Foes"), ("Goblin 2", "Foes"), ("Rime Heron", "Foes")),
    ]


def test_a_thousand_stat_blocks_fit_and_come_back_from_a_backup(page, host):
    TrackerPage(page, host.url)
    fill_library(page)
    stored = page.evaluate("key => localStorage.getItem(key)", KEY)
    # Safari stores 5 MB for a site, at two bytes a character. Half is left for the other saves.
    assert len(stored) * 2 < 2_500_000
    page.goto(f"{host.url}backup/")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a backup").tap()
    page.evaluate("localStorage.clear()")
    page.reload()
    open_file(page, "backup.json", download.value.path().read_bytes())
    expect(page.get_by_text("And 992 more")).to_be_visible()
    page.get_by_role("button", name="Restore").first.tap()
    expect(page.get_by_role("button", name="Undo the restore")).to_be_visible()
    TrackerPage(page, host.url).tap("Library")
    top(page).get_by_role("searchbox").fill("WYRM 999")
    expect(listed(page)).to_have_text(["Thorn Wyrm 999"])
