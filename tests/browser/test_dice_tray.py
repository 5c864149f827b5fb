"""Dice in text roll on a tap, and the tray keeps every roll with what it was for."""

import re

from playwright.sync_api import expect

from tests.browser.hosting import ready

OPEN_TRAY = "[data-open-tray]"


def test_dice_in_a_rule_start_python_only_when_tapped(page, host):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(f"{host.url}satora/weapons/special/")
    dice = page.locator('[data-dice="1d8"]').first
    expect(dice).to_be_visible()
    assert not workers
    dice.tap()
    total = page.locator(".roll-latest .roll-total")
    expect(total).to_have_text(re.compile("^[1-8]$"), timeout=90_000)
    rolled = total.inner_text()
    page.goto(host.url)
    page.locator(OPEN_TRAY).tap()
    expect(page.locator(".tray-rolls .die[data-sides='8']")).to_have_text(rolled)
    expect(page.locator(".tray-rolls strong")).not_to_be_empty()


def test_the_tray_lists_a_calculators_roll_and_rolls_what_is_typed(page, host):
    page.goto(f"{host.url}calculators/satora/fall/?paces=6")
    fall = ready(page, "satora.fall")
    fall.locator("[data-option=rolled] [data-roll]").tap()
    expect(fall.locator("[name=rolled]")).not_to_have_value("")
    page.locator(OPEN_TRAY).tap()
    tray = page.get_by_role("dialog", name="Dice tray")
    rolls, box = tray.locator("li"), tray.get_by_label("Dice to roll")
    expect(rolls.first).to_contain_text("Fall damage")
    expect(rolls.first.locator(".die")).to_have_count(3)
    box.fill("2d6+3 x2")
    box.press("Enter")
    expect(tray).to_contain_text("the 3 or the whole roll")
    box.fill("/r 4d6dl1 # <b>Strength</b>")
    box.press("Enter")
    expect(rolls.first).to_contain_text("<b>Strength</b>")
    expect(rolls.first.locator("s.die")).to_have_count(1)
    rolls.first.get_by_role("button").tap()
    expect(rolls).to_have_count(3)


def test_dice_in_a_pinned_rule_roll_too(page, host):
    page.goto(f"{host.url}satora/movement/falling/")
    page.get_by_role("button", name="Pin Falling", exact=True).tap()
    page.goto(f"{host.url}screen/")
    page.locator(".ts-quote [data-dice]").first.tap()
    expect(page.locator(".roll-latest")).to_contain_text("Falling", timeout=90_000)


def test_the_trays_modifier_goes_on_each_tapped_die_until_the_tray_closes(page, host):
    page.goto(host.url)
    page.locator(OPEN_TRAY).tap()
    tray = page.get_by_role("dialog", name="Dice tray")
    rolls = tray.locator("li:has(.roll)")

    def roll(name):
        before = rolls.count()
        tray.get_by_role("button", name=name).tap()
        expect(rolls).to_have_count(before + 1, timeout=90_000)
        faces = [int(each) for each in rolls.first.locator(".die").all_inner_texts()]
        return faces, int(rolls.first.locator(".roll-total").inner_text().replace("−", "-"))

    for _ in range(3):
        tray.get_by_role("button", name="Raise the modifier").tap()
    faces, total = roll("roll with Advantage")
    assert (len(faces), total) == (2, max(faces) + 3)
    for _ in range(5):
        tray.get_by_role("button", name="Lower the modifier").tap()
    faces, total = roll("roll with Disadvantage")
    assert (len(faces), total) == (2, min(faces) - 2)
    faces, total = roll("Roll a d8")
    assert [total + 2] == faces
    tray.get_by_role("button", name="Close").tap()
    page.locator(OPEN_TRAY).tap()
    faces, total = roll("Roll a d8")
    assert [total] == faces
