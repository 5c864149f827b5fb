"""A GM sets a table up, the site follows it, and a player receives it."""

import json
import re
from io import BytesIO
from pathlib import Path

import pdfplumber
import pytest
from playwright.sync_api import expect

from tableside.game_table.stored import rules_of
from tableside.storage.codec import encode
from tests.browser.hosting import follow, ready, search, value
from tests.browser.test_print import words
from tests.browser.tracker_page import TrackerPage

KEY = "tableside:/repo/:tables"
FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures/tables-v1.json").read_bytes())
THURSDAY = FIXTURE["tables"][0]
HUGE_JUMP = "calculators/satora/jump/?size=huge"


def store(page, url, tables=FIXTURE):
    page.goto(f"{url}credits/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, json.dumps(tables)])


def stored(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", KEY))


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).last.tap()


def switch(page, name):
    return page.get_by_role("switch", name=name, exact=True)


def write(page, **boxes):
    for label, text in boxes.items():
        page.get_by_role("textbox", name=label.replace("_", " "), exact=True).fill(text)
    tap(page, "Save")


def shared_link(page):
    tap(page, "Share with players")
    link = page.get_by_role("textbox", name="Link").input_value()
    tap(page, "Close")
    return link


def test_a_gm_sets_up_switches_and_deletes_a_table_without_python(page, host):
    page.goto(f"{host.url}table/")
    tap(page, "Satora's Arms")
    page.get_by_label("Table's name").fill("  Thursday  <i> ")
    switch(page, "Degrees of Success").tap()
    switch(page, "Having the High Ground").tap()
    tap(page, "Each size adds", "radio")
    page.get_by_text("Initiative variants").tap()
    switch(page, "D4 Initiative").tap()
    tap(page, "d8", "radio")
    expect(switch(page, "Passive Initiative")).to_be_disabled()
    expect(page.locator("[data-choice='variants=passive']")).to_contain_text("combined with")
    (table,) = stored(page)["tables"]
    assert (table["name"], table["optional"]) == ("Thursday <i>", THURSDAY["optional"])
    assert table["rules"] == THURSDAY["rules"] | {"variants": ["d4"]}
    assert encode(rules_of("satora", table["rules"])) == table["rules"]
    # The die goes with its variant.
    switch(page, "D4 Initiative").tap()
    assert stored(page)["tables"][0]["rules"].keys() == {"degrees", "readings"}

    tap(page, "+ New")
    tap(page, "Behin Batean")
    bonus = page.get_by_role("textbox", name="Training adds")
    for typed, note in [("lots", "from 0 to 99"), (" +5 ", "")]:
        bonus.fill(typed)
        bonus.blur()
        expect(page.locator("[data-choice=training_bonus] [role=status]")).to_contain_text(note)
    assert stored(page)["tables"][1]["rules"] == {"training_bonus": 5}
    tap(page, "No table")
    assert stored(page)["active"] is None
    tap(page, "Thursday <i>")
    before = stored(page)
    tap(page, "Delete this table")
    assert [each["name"] for each in stored(page)["tables"]] == ["Our table"]
    tap(page, "Undo")
    expect(switch(page, "Degrees of Success")).to_be_checked()
    assert stored(page) == before
    assert not [path for path in host.requests if "/assets/python/" in path]


def test_a_reading_chosen_on_its_ruling_moves_the_calculator_but_never_a_link(page, host):
    """With Strength 10 a High Jump is 1 Pace, which for a Huge creature is ×4 or ×3."""
    page.goto(f"{host.url}house/jump/")
    ready(page, "house.jump")
    assert page.url == f"{host.url}house/jump/"
    expect(page.locator(".table-add-note")).to_have_count(0)
    assert not [path for path in host.requests if "table." in path]

    follow(page, f"{host.url}satora/movement/jumping/")
    jump, ruling = ready(page, "satora.jump"), page.locator("#ruling-jump-size")
    jump.locator("[name=size]").select_option("huge")
    expect(value(jump, "high")).to_have_text("4")
    ruling.locator("summary").tap()
    tap(page, "Each size adds", "radio")
    expect(ruling.locator("summary")).to_contain_text("Our reading Each size adds")
    expect(page.locator(".table-readings").first).to_contain_text("Huge ×3")
    expect(value(jump, "high")).to_have_text("3")
    expect(jump.locator(".table-effect")).to_contain_text("High Jump 4 Paces")
    link = jump.locator(".calc-title").get_attribute("href")

    # The address now holds the reading, and the reopened page must still follow the table.
    expect(page).to_have_url(re.compile("jump-size=adding"))
    page.reload()
    ready(page, "satora.jump")
    ruling.evaluate("fold => { fold.open = true; }")
    tap(page, "Size doubles", "radio")
    expect(value(ready(page, "satora.jump"), "high")).to_have_text("4")
    expect(jump.locator(".table-effect")).to_have_count(0)
    follow(page, link)
    expect(value(ready(page, "satora.jump"), "high")).to_have_text("3")
    store(page, host.url)
    page.goto(host.url + HUGE_JUMP)
    expect(value(ready(page, "satora.jump"), "high")).to_have_text("4")
    page.goto(f"{host.url}calculators/satora/initiative/")
    expect(ready(page, "satora.initiative").locator("[name=die]")).to_have_value("d8")


def test_rules_pages_previews_search_and_pins_show_the_stored_table(page, host):
    store(page, host.url)
    page.goto(f"{host.url}satora/initiative/scores/")
    expect(switch(page, "Play with D4 Initiative")).to_be_checked()
    expect(switch(page, "Play with Passive Initiative")).to_be_disabled()
    switch(page, "Play with Strategic Initiative").tap()
    assert "strategic" in stored(page)["tables"][0]["rules"]["variants"]
    page.locator("#ruling-turning-repeats summary").tap()
    tap(page, "Any creature gets", "radio")
    expect(page.locator(".example .table-otherwise")).to_contain_text("Thursday reads it otherwise")

    tap(page, "Note on Turning Initiative")
    write(page, Note="x" * 601)
    expect(page.get_by_role("alert")).to_contain_text("600 characters, and this has 601")
    page.get_by_role("textbox", name="Note").fill("<img src=x> Wyverns get 2d6 Turns")
    tap(page, "Close")
    tap(page, "Note on Turning Initiative")
    tap(page, "Save")
    note = "<img src=x> Wyverns get 2d6 Turns"
    expect(page.locator(".table-note p")).to_have_text(note)
    tap(page, "Pin Turning Initiative")
    follow(page, f"{host.url}satora/initiative/order/")
    page.locator(".ts-page a[data-rule='satora.turning-initiative']").first.tap()
    expect(page.locator(".preview .table-note p")).to_have_text(note)
    page.goto(f"{host.url}screen/")
    expect(page.locator(".screen-card .table-note p")).to_have_text(note)
    expect(search(page, "wyverns")).to_contain_text(note)
    search(page, "quick quaffing").filter(has_text="potion").tap()
    expect(page.locator("#own-k3v8d1")).to_be_in_viewport()


def test_a_player_sees_what_a_share_changes_and_a_later_one_updates_it(page, host, phones):
    store(page, host.url)
    page.goto(f"{host.url}table/")
    first = shared_link(page)
    player = phones.iphone(installed=False).new_page()
    player.goto(first[:-9])
    expect(player.get_by_role("dialog")).to_contain_text("cut short")
    player.goto("about:blank")
    player.goto(first)
    changes = player.locator(".table-changes li")
    expect(changes).to_have_count(8)
    expect(changes.last).to_contain_text("Mud makes it <b>worse</b>.")
    assert player.evaluate("key => localStorage.getItem(key)", KEY) is None
    tap(player, "Play at this table")
    tap(player, "Add a rule")
    write(player, Name="My snacks", The_rule="Bring crisps.")

    switch(page, "Degrees of Success").tap()
    switch(page, "Defense Roll").tap()
    tap(page, "Edit the note on Prone")
    tap(page, "Delete")
    follow(player, f"{host.url}credits/")
    player.goto(shared_link(page))
    expected = ["New Defense Roll", "Gone Degrees of Success", "Gone Note on Prone"]
    expect(changes).to_contain_text(expected)
    expect(changes).to_have_count(3)
    tap(player, "Update my copy")
    (copy,) = stored(player)["tables"]
    assert copy["rules"] == stored(page)["tables"][0]["rules"]
    assert [each["title"] for each in copy["ownRules"]] == ["Quick quaffing", "My snacks"]
    tap(player, "Undo")
    expect(switch(player, "Degrees of Success")).to_be_checked()
    page.goto(f"{host.url}backup/")
    expect(page.locator(".backup-held")).to_contain_text("Thursday, Sunday")


def test_the_tracker_starts_from_the_table_and_offers_each_change_once(page, host):
    store(page, host.url, FIXTURE | {"active": FIXTURE["tables"][1]["id"]})
    tracker, offer = TrackerPage(page, host.url), page.locator(".table-offer")
    tracker.add("Ada hp 20")
    assert json.loads(tracker.stored())["fight"]["book"] == "house"
    expect(offer).to_be_hidden()
    follow(page, f"{host.url}table/")
    tap(page, "Thursday")
    follow(page, f"{host.url}tracker/")
    expect(offer).to_contain_text("Thursday plays by other rules")
    tracker.tap("Follow the table")
    expect(offer).to_be_hidden()
    assert json.loads(tracker.stored())["fight"]["rules"]["variants"] == ["d4", "turning"]
    follow(page, f"{host.url}table/")
    switch(page, "Defense Roll").tap()
    follow(page, f"{host.url}tracker/")
    tracker.tap("Not this time").reload()
    expect(offer).to_be_hidden()


def busy_table(built, count):
    """The first `count` of Satora's choices that go together, and rules and notes to match."""
    book = json.loads((built / "assets/lookup/table.choices.satora.json").read_bytes())
    plain = [each for each in book["choices"] if not each.get("shown")][::-1][:count]
    picks = [
        {"ruling": each["key"], "reading": each["answers"][-1]["value"]}
        for each in plain
        if each["kind"] == "ruling"
    ]
    rules = {each["key"]: True for each in plain if each["kind"] == "flag"}
    text = "Whoever rolls a die off the table fetches the next round of drinks. " * 3
    own = [{"id": f"r{n}", "title": f"Rule {n}", "text": text} for n in range(min(count, 8))]
    return THURSDAY | {
        "rules": rules | {"readings": {"picks": picks}},
        "optional": [each["key"] for each in plain if each["kind"] == "rule"],
        "ownRules": own,
    }


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_our_rules_prints_on_one_sheet(page, host, built, paper):
    for count in (1, 7, 14, 22, 28, 34, 100):
        table = busy_table(built, count)
        store(page, host.url, FIXTURE | {"tables": [table]})
        page.goto(f"{host.url}our-rules/")
        expect(page.locator(".our-rule").first).to_be_visible()
        wanted = page.locator(".our-rule > b, .our-rule:is([id^=own], [id^=note]) p")
        assert wanted.count() > min(count, 40)
        with pdfplumber.open(BytesIO(page.pdf(format=paper))) as pdf:
            assert len(pdf.pages) == 1, count
            found = pdf.pages[0].extract_words(x_tolerance=1, use_text_flow=True)
        printed = words(" ".join(word["text"] for word in found))
        assert not words(" ".join(wanted.all_text_contents())) - printed
