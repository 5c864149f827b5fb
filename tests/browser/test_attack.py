"""A whole Satora attack, rolled again and again on a phone."""

from playwright.sync_api import expect

from tests.browser.hosting import ready, value


def test_damage_dice_belong_to_one_attack(page, host):
    page.goto(host.url + "calculators/satora/attack/")
    attack = ready(page, "satora.attack")
    attack.locator("[name=weapon]").select_option("greatclub")
    expect(value(attack, "damage")).to_have_text("1d8 + 3 bludgeoning")
    attack.locator("[name=rolled]").fill("12")
    attack.locator("[name=damage-rolled]").fill("3")
    expect(value(attack, "dealt")).to_have_text("6")
    attack.locator("[name=rolled]").fill("20")
    expect(value(attack, "formula")).to_have_text("2d8 + 3 bludgeoning")
    expect(attack.locator("[name=damage-rolled]")).to_have_value("")


def test_a_falls_dice_are_cleared_with_its_height(page, host):
    page.goto(host.url + "calculators/satora/fall/?paces=2&rolled=4&break-fall=1&check=2")
    fall = ready(page, "satora.fall")
    expect(value(fall, "damage")).to_have_text("4")
    fall.locator("[name=paces]").fill("8")
    expect(fall.locator("[name=rolled]")).to_have_value("")
    expect(fall.locator("[name=check]")).to_have_value("")
