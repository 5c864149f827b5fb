"""Death saves are tracked by tapping, and the tally lives in the address."""

import re

from playwright.sync_api import expect

from tests.browser.hosting import ready, value


def test_a_tally_is_kept_from_roll_to_roll_and_over_a_reload(page, host):
    page.goto(host.url + "calculators/satora/death-saves/")
    saves = ready(page, "satora.death-saves")
    saves.get_by_role("button", name="Two failures").click()
    expect(saves.locator("[name=failures]")).to_have_value("2")
    saves.locator("[name=roll]").fill("12")
    saves.get_by_role("button", name="Keep this roll").click()
    expect(saves.locator("[name=roll]")).to_have_value("")
    expect(saves.locator("[name=successes]")).to_have_value("1")
    page.reload()
    saves = ready(page, "satora.death-saves")
    expect(value(saves, "survival")).to_have_text("32.5%")
    saves.get_by_role("button", name="Failure", exact=True).click()
    expect(value(saves, "state")).to_have_text("Dead")


def test_roll_adds_a_save_to_those_typed(page, host):
    page.goto(host.url + "calculators/satora/death-saves/?roll=14,8")
    saves = ready(page, "satora.death-saves")
    expect(value(saves, "failures")).to_have_text("1")
    saves.get_by_role("button", name=re.compile("^Roll")).click()
    expect(saves.locator("[name=roll]")).to_have_value(re.compile(r"^14, 8, \d+$"))
