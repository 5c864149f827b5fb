"""The second roll, the double tap and the change of mind, in any widget."""

import re

from playwright.sync_api import expect

from tests.browser.hosting import ready, value
from tests.browser.taps import double_tap


def open_calculator(page, host, id, query=""):
    page.goto(f"{host.url}calculators/{id.replace('.', '/')}/{query}")
    return ready(page, id)


def roll(widget, option):
    widget.locator(f"[data-option={option}] [data-roll]").tap()
    expect(widget).to_have_attribute("data-state", "ready")


def test_a_link_keeps_its_dice_until_they_are_for_another_roll(page, host):
    fall = open_calculator(page, host, "satora.fall", "?paces=2&rolled=4")
    expect(value(fall, "damage")).to_have_text("4")
    fall.locator("[name=paces]").fill("")
    expect(fall.locator(".calc-refusal")).to_be_visible()
    fall.locator("[name=paces]").fill("8")
    expect(fall.locator("[name=rolled]")).to_have_value("")
    expect(fall.locator("[data-option=rolled] .calc-note")).to_contain_text("Cleared 4")
    expect(page).to_have_url(re.compile(r"\?paces=8$"))


def test_roll_rolls_again_but_replaces_real_dice_only_when_told_to(page, host):
    fall = open_calculator(page, host, "satora.fall", "?paces=40")
    faces, seen = fall.locator("[name=rolled]"), set()
    for _ in range(3):
        roll(fall, "rolled")
        seen.add(faces.input_value())
    assert len(seen) == 3
    faces.fill("70")
    roll(fall, "rolled")
    expect(faces).to_have_value("70")
    fall.get_by_role("button", name="Roll anyway").tap()
    expect(faces).to_have_value(re.compile(","))
    page.get_by_role("button", name="Undo").tap()
    expect(value(fall, "damage")).to_have_text("70")


def test_rows_keep_typed_rolls_and_come_back_after_removal_or_reset(page, host):
    query = "?combatant=name=Ada,roll=17&combatant=name=Bo&combatant=name=Cy"
    order = open_calculator(page, host, "satora.initiative", query)
    rolls, rows = order.locator("[data-column=roll]"), order.locator(".calc-row")
    for _ in range(2):
        roll(order, "combatant")
        expect(rolls.nth(1)).not_to_have_value("")
        expect(rolls.first).to_have_value("17")
    double_tap(order.locator("[data-remove-row]").first)
    expect(rows).to_have_count(2)
    order.get_by_role("button", name="Reset").tap()
    expect(page).not_to_have_url(re.compile("Cy"))
    for count in (2, 3):
        page.get_by_role("button", name="Undo").tap()
        expect(rows).to_have_count(count)
    expect(rolls.first).to_have_value("17")


def test_steps_start_from_the_number_in_effect_and_all_count(page, host):
    fall = open_calculator(page, host, "satora.fall")
    paces, plus = fall.locator("[name=paces]"), fall.locator("[data-option=paces] [data-step='1']")
    paces.fill("30 ft")
    double_tap(plus, taps=3)
    expect(paces).to_have_value("9")
    paces.fill("")
    plus.tap()
    expect(paces).to_have_value("11")


def test_the_title_opens_the_inputs_on_screen(page, host):
    page.goto(f"{host.url}satora/movement/falling/")
    fall = page.locator('tableside-calc[calculator="satora.fall"]')
    fall.locator("[name=paces]").fill("20")
    fall.locator(".calc-title").tap()
    expect(page).to_have_url(f"{host.url}calculators/satora/fall/?paces=20")


def test_each_ruling_has_a_menu_of_its_readings(page, host):
    fall = open_calculator(page, host, "satora.fall")
    fall.get_by_text("Rulings", exact=True).tap()
    menu = fall.locator("select[name=reading]").first
    (picked,) = menu.select_option(index=1)
    expect(page).to_have_url(re.compile(f"reading={picked}$"))
    page.reload()
    ready(page, "satora.fall")
    expect(menu).to_have_value(picked)


def test_typing_replaces_a_number_unless_a_second_tap_places_the_caret(page, host):
    page.goto(f"{host.url}calculators/satora/fall/?paces=10")
    box = ready(page, "satora.fall").locator("[name=paces]")
    box.tap()
    page.keyboard.type("6")
    expect(box).to_have_value("6")
    box.tap(position={"x": box.bounding_box()["width"] - 4, "y": 20})
    page.keyboard.type("0")
    expect(box).to_have_value("60")
