"""Making a character, playing from its card, and the calculators that start from it."""

import json
import re
from io import BytesIO

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.card_page import COUNT_TAPS, FIRST_FORMAT, KEY, CardPage, store
from tests.browser.hosting import follow, hold, ready, reload_without_python, value
from tests.browser.taps import double_tap
from tests.browser.test_every_page import AXE, SERIOUS_FAULTS
from tests.browser.test_screen import open_screen, press
from tests.browser.test_sharing import download, open_file

RULES_PAGE = "satora/conditions/"
SIDEWAYS = "[...document.querySelectorAll('html, .pc-sheet')].some(e => e.scrollWidth > innerWidth)"


def test_five_turns_take_few_taps_and_no_page_change(page, host):
    page.add_init_script(COUNT_TAPS)
    store(page, host)
    page.goto(host.url + RULES_PAGE)
    card = CardPage(page).open().tap("Longsword")
    expect(card.panel.locator("[data-value=total]")).to_be_visible()
    expect(card.panel).to_contain_text(re.compile(r"\d+ slashing|Fumbled hit"))
    assert card.spent() == (2, "")

    card.tap("Dismiss").take(7)
    expect(card.hp).to_have_text("37")
    assert card.spent() == (1 + 2, "7")

    card.gain("Poisoned")
    expect(card.button("Remove Poisoned")).to_be_in_viewport()
    expect(card.button("Longsword")).to_have_accessible_name(re.compile("Disadvantage"))
    card.tap("Longsword")
    expect(card.panel.locator("s.die")).to_have_count(1)
    assert card.spent() == (3, "")

    card.button("Close").tap()
    card.spent()
    card.open().tap("Constitution save")
    face = int(card.panel.locator(".die").inner_text())
    expect(card.panel.locator("[data-value=total]")).to_have_text(str(face + 5))
    assert card.spent() == (2, "")

    card.tap("Remove Poisoned").tap("Longsword")
    expect(card.panel.locator("s.die")).to_have_count(0)
    card.tap("Again")
    assert card.spent() == (3, "")
    assert page.url.partition("?")[0] == host.url + RULES_PAGE

    card.tap("Undo").tap("Undo")
    expect(card.hp).to_have_text("37")
    card.tap("Undo")
    expect(card.hp).to_have_text("44")
    expect(card.button("Undo")).to_be_disabled()
    page.go_back()
    expect(card.card).to_have_count(0)
    assert page.url.partition("?")[0] == host.url + RULES_PAGE
    rolls = json.loads(page.evaluate("localStorage['tableside:/repo/:rolls']"))["rolls"]
    assert [each["purpose"] for each in rolls].count("Ada: Longsword +1") == 4


def test_a_character_is_typed_in_once_and_every_calculator_starts_from_it(page, host):
    page.goto(host.url + RULES_PAGE)
    page.locator(".ts-bar [data-open-card]").tap()
    page.locator("[data-new-character=satora]").tap()
    card = CardPage(page)
    card.fill("Name", "Kit <b>")
    card.card.get_by_role("textbox", name="Strength").press_sequentially("20")
    card.fill("Level", 9)
    card.fill("Dexterity", "lots")
    expect(card.card.locator("[data-option=dexterity] .calc-error")).to_contain_text("lots")
    assert card.sheet() == {
        "name": "Kit <b>",
        "strength": 20,
        "character_level": 9,
        "proficiency": 4,
    }
    card.tap("Undo")
    expect(card.card.get_by_role("textbox", name="Level")).to_have_value("")
    expect(card.card.get_by_role("textbox", name="Strength")).to_have_value("20")

    follow(page, f"{host.url}satora/weapons/martial-melee/")
    page.locator("[data-query='printed=maul']").tap()
    expect(page.locator(".ts-undo")).to_contain_text("Kit <b>: added Maul")

    follow(page, f"{host.url}calculators/satora/attack/")
    widget = ready(page, "satora.attack")
    expect(widget.locator(".calc-sources")).to_contain_text("From Kit <b>")
    expect(value(widget, "bonus")).to_have_text("+7")
    card.open().gain("Exhausted").tap("Raise Exhausted").tap("Raise Exhausted")
    card.button("Close").tap()
    expect(value(widget, "bonus")).to_have_text("+4")
    widget.locator("[name=strength]").fill("10")
    expect(value(widget, "bonus")).to_have_text("-1")
    assert card.sheet()["strength"] == 20

    link = widget.evaluate("widget => widget.link")
    store(page, host)
    page.goto(link)
    expect(value(ready(page, "satora.attack"), "bonus")).to_have_text("-1")


def test_real_dice_a_double_tap_and_a_narrow_phone(page, host):
    page.add_init_script(path=AXE)
    page.set_viewport_size({"width": 320, "height": 568})
    store(page, host, "bram")
    page.goto(host.url + RULES_PAGE)
    card = CardPage(page).open().tap("My dice").tap("Rapier")
    for label, faces in (("Your d20", "12"), ("Your d8", "5")):
        expect(card.panel.get_by_label(label)).to_be_focused()
        page.keyboard.type(faces)
        page.keyboard.press("Enter")
    expect(card.panel.get_by_label("Your d4")).to_be_visible()
    card.tap("Roll for me")
    expect(card.panel.locator("[data-value=total]")).to_have_text("17")
    assert 9 <= int(card.panel.locator("[data-value=taken]").inner_text()) <= 12
    assert not page.evaluate(SIDEWAYS)
    assert page.evaluate(SERIOUS_FAULTS) == []

    card.tap("Dismiss").card.get_by_label("Amount").fill("5")
    double_tap(card.button("Damage"))
    expect(card.ready().hp).to_have_text("21")
    expect(card.panel).to_contain_text("Concentration save")
    card.tap("Edit").fill("Name", "Bram the Bold")
    assert not page.evaluate(SIDEWAYS)
    assert page.evaluate(SERIOUS_FAULTS) == []


def test_a_reopened_card_shows_before_python_and_is_never_stale(page, host):
    store(page, host)
    page.goto(f"{host.url}character/")
    card = CardPage(page).ready().take(4)
    let_python_start = reload_without_python(page)
    expect(card.card).to_have_attribute("data-state", "kept")
    expect(card.hp).to_have_text("40")
    card.card.get_by_label("Amount").fill("3")
    card.button("Damage").tap()
    card.card.get_by_label("Amount").fill("3")
    card.button("Damage").tap()
    expect(page.locator(".ts-notice")).to_contain_text("Your first tap will count")
    let_python_start()
    expect(card.ready().hp).to_have_text("37")

    let_python_start = reload_without_python(page)
    expect(card.hp).to_have_text("37")
    card.button("Heal").evaluate(
        "heal => { document.querySelector('[name=amount]').value = 2; heal.click(); }"
    )
    with page.context.new_page() as other:
        store(other, host, damage=20)
    expect(card.card).to_contain_text("Opening the card")
    expect(card.hp).to_have_count(0)
    let_python_start()
    expect(card.ready().hp).to_have_text("24")
    expect(card.panel).to_contain_text("that tap did not count")


def test_the_card_shows_before_any_script_has_loaded_and_declines_a_tap_then(page, host):
    store(page, host)
    page.goto(f"{host.url}character/")
    card = CardPage(page).ready().take(4)
    let_scripts_load = hold(page, "**/assets/app.*.js")
    page.reload(wait_until="commit")
    expect(card.hp).to_have_text("40")
    card.card.get_by_label("Amount").fill("3")
    card.button("Damage").tap()
    let_scripts_load()
    expect(card.ready().panel).to_contain_text("that tap did not count")
    expect(card.tap("Damage").hp).to_have_text("37")


def test_a_card_is_shared_backed_up_deleted_and_brought_back(page, host):
    store(page, host, "cleo")
    page.goto(f"{host.url}character/")
    card = CardPage(page).ready()
    card.button("Share").tap()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    link = page.get_by_role("textbox", name="Link").input_value()
    page.goto(f"{host.url}backup/")
    backup = download(page, re.compile("Save a backup|Download"))

    page.evaluate("localStorage.clear()")
    page.goto(link)
    expect(page.locator(".pc-preview")).to_contain_text("Level 4 Human Fighter")
    assert page.evaluate("key => localStorage.getItem(key)", KEY) is None
    press(page, "Play as Cleo")
    card.ready().take(2).button("Delete").tap()
    page.reload()
    press(page, "Bring back Cleo")
    assert card.ready().sheet()["damage"] == 2

    open_file(page, host, backup)
    expect(page.get_by_text("Adds Ada")).to_be_visible()
    press(page, "Restore")
    page.wait_for_function("key => localStorage.getItem(key).includes('Bram')", arg=KEY)
    assert len(card.saved()["characters"]) == len(FIRST_FORMAT["characters"])


def test_a_builder_pinned_in_the_first_release_becomes_a_card(page, host):
    inputs = "name=Ysolde&race=drow&class=wizard&level=3&intelligence=15"
    pin = {"key": "a", "kind": "calculator", "id": "behin-batean.character", "inputs": inputs}
    open_screen(page, host, json.dumps({"version": 1, "pins": [pin]}))
    hit_points = value(ready(page, "behin-batean.character"), "hit_points").inner_text()
    press(page, "Keep as my character")
    card = CardPage(page).ready()
    expect(card.card).to_contain_text("Level 3 Drow Wizard")
    expect(card.hp).to_have_text(hit_points)


ARMORY = [{"weapon": "greatsword", "extra_damage": "1d6 fire"}] * 20
SPELLS = [{"name": f"Spell {n}", "damage": "2d6+3 cold"} for n in range(30)]
CONDITIONS = [{"name": "prone"}, {"name": "stressed", "level": 3}, {"name": "chilled"}]


@pytest.mark.parametrize("address", ["character/", RULES_PAGE])
def test_any_card_prints_on_one_page_from_wherever_it_is_shown(page, host, address):
    cards = [(each["id"], {}) for each in FIRST_FORMAT["characters"]]
    cards.append(("ada", {"weapons": ARMORY, "attacks": SPELLS, "effects": CONDITIONS}))
    page.goto(host.url + address)
    for id, changes in cards:
        with page.context.new_page() as other:
            store(other, host, id, **changes)
        card = CardPage(page)
        if not card.card.count():
            card.open()
        expect(card.card.locator(".ts-title")).to_have_text(id.title())
        rows = card.ready().card.locator(".pc-row > span, .pc-attack > span").all_inner_texts()
        for paper in ("A4", "Letter"):
            with pdfplumber.open(BytesIO(page.pdf(format=paper))) as pdf:
                assert len(pdf.pages) == 1, (id, paper)
                text = " ".join(pdf.pages[0].extract_text(use_text_flow=True).split())
            assert [row for row in (id.title(), *rows) if row not in text] == []
            assert "Undo" not in text
            assert "New character" not in text


def test_a_fall_lands_on_the_card_and_its_save_outlasts_an_edit(page, host):
    store(page, host, effects=[{"name": "concentrating"}])
    page.goto(f"{host.url}calculators/satora/fall/?paces=10&hit-points=44&rolled=12")
    fall = ready(page, "satora.fall")
    expect(value(fall, "hit_points_left")).to_have_text("32")
    fall.get_by_role("button", name="Take 12 damage on my card").tap()
    card = CardPage(page)
    expect(card.hp).to_have_text("32")
    expect(card.button("Remove Prone")).to_be_visible()
    card.tap("Edit").fill("Level", 9)
    expect(card.button("Undo")).to_contain_text("Level")
    card.tap("Done")
    expect(card.panel).to_contain_text("Concentration save")
    expect(card.button("Undo")).to_be_disabled()
    card.tap("Dismiss").tap("Longsword")
    expect(card.panel).not_to_contain_text("Concentration save")


def test_an_owed_save_outlasts_the_tab_until_it_is_dismissed(page, host):
    store(page, host, effects=[{"name": "concentrating"}])
    page.goto(f"{host.url}character/")
    card = CardPage(page)
    card.take(24)
    expect(card.panel).to_contain_text("Concentration save")
    page.reload()
    expect(card.panel).to_contain_text(re.compile("Concentration save.*DC 12"), timeout=90_000)
    card.tap("Dismiss")
    page.reload()
    card.tap("Longsword")
    expect(card.panel).to_contain_text("Longsword")
    expect(card.panel).not_to_contain_text("Concentration save")


def test_an_owed_save_waits_while_another_character_is_played(page, host):
    store(page, host, effects=[{"name": "concentrating"}])
    page.goto(f"{host.url}character/")
    card = CardPage(page).ready().take(24)
    expect(card.panel).to_contain_text("Concentration save")
    page.get_by_label("Character in play").select_option("id:bram")
    card.ready().take(1)
    expect(card.panel).not_to_contain_text("DC 12")
    card.tap("Dismiss")
    page.get_by_label("Character in play").select_option("id:ada")
    expect(card.panel).to_contain_text(re.compile("Concentration save.*DC 12"))


@pytest.mark.parametrize("address", ["character/", RULES_PAGE])
def test_back_folds_a_rolls_working_before_it_leaves_the_card(page, host, address):
    store(page, host)
    page.goto(host.url + "credits/")
    page.goto(host.url + address)
    card = CardPage(page)
    if address == RULES_PAGE:
        card.open()
    card.tap("Longsword")
    for _ in range(2):
        card.panel.get_by_text("Working", exact=True).tap()
        expect(card.panel.locator(".pc-working")).to_have_attribute("open", "")
        page.go_back()
        expect(card.panel.locator(".pc-working")).not_to_have_attribute("open", "")
        expect(card.panel).to_be_visible()
    page.go_back()
    expect(card.card).to_have_count(0)


@pytest.mark.parametrize("address", ["character/", RULES_PAGE])
def test_a_result_moves_nothing_and_the_cards_end_scrolls_clear_of_it(page, host, address):
    store(page, host)
    page.goto(host.url + address)
    card = CardPage(page).open()
    card.button("Longsword").tap(trial=True)
    places = [card.button(name).bounding_box() for name in ("Longsword", "Undo")]
    card.tap("Longsword")
    assert [card.button(name).bounding_box() for name in ("Longsword", "Undo")] == places
    card.button("Delete").evaluate("button => button.scrollIntoView()")
    last = card.button("Delete").bounding_box()
    assert last["y"] + last["height"] <= card.panel.bounding_box()["y"]
