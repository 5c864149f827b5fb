"""Widgets start from a source, here a made-up character, and links mean the same without it."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import follow, ready, value

JUMP = "calculators/satora/jump/"
ADA = """
    window.ada = { strength: "18", "no-such-option": "1", reading: "no-such-ruling=other" };
    customElements.whenDefined("tableside-calc").then((Widget) => {
      window.adaChanged = Widget.registerSource({
        rank: 1,
        supply: async (id) => id === "satora.jump" ? { from: "Ada <i>", values: ada } : undefined,
      });
    });
    navigator.share = async ({ url }) => { window.shared = url; };"""


@pytest.fixture(autouse=True)
def _ada(page):
    page.add_init_script(ADA)


def test_a_widget_starts_from_its_source_follows_it_and_resets_to_it(page, host):
    page.goto(host.url + JUMP)
    jump = ready(page, "satora.jump")
    strength, origin = jump.locator("[name=strength]"), jump.locator(".calc-sources")
    expect(strength).to_have_value("18")
    expect(origin).to_have_text("From Ada <i>: Strength score.")
    expect(page).to_have_url(f"{host.url}{JUMP}?strength=18")
    page.evaluate("ada.strength = '16'; adaChanged()")
    expect(strength).to_have_value("16")
    strength.fill("8")
    expect(origin).to_contain_text("Strength score (Ada <i>: 16)")
    page.evaluate("ada.strength = '20'; adaChanged()")
    expect(origin).to_contain_text("Strength score (Ada <i>: 20)")
    expect(strength).to_have_value("8")
    jump.get_by_role("button", name="Reset").tap()
    expect(strength).to_have_value("20")


def test_a_link_takes_nothing_from_the_readers_source(page, host):
    page.goto(f"{host.url}{JUMP}?standing=1")
    jump = ready(page, "satora.jump")
    strength = jump.locator("[name=strength]")
    plain = jump.locator("[data-option=strength]").get_attribute("data-default")
    expect(strength).to_have_value(plain)
    jump.locator("[name=standing]").uncheck()
    long = value(ready(page, "satora.jump"), "long").inner_text()
    jump.get_by_role("button", name="Share").tap()
    for link in (page.evaluate("shared"), page.url):
        page.goto(link)
        expect(value(ready(page, "satora.jump"), "long")).to_have_text(long)
        expect(strength).to_have_value(plain)
    follow(page, f"{host.url}calculators/")
    page.locator('.ts-page a[href$="satora/jump/"]').first.tap()
    expect(strength).to_have_value("18")


def test_the_title_and_a_pin_carry_the_supplied_values(page, host):
    page.goto(f"{host.url}satora/movement/jumping/")
    jump = ready(page, "satora.jump")
    expect(jump.locator(".calc-title")).to_have_attribute("href", f"{host.url}{JUMP}?strength=18")
    jump.get_by_role("button", name="Pin this calculator").tap()
    page.add_init_script("ada.strength = '6'")
    page.goto(f"{host.url}screen/")
    expect(ready(page, "satora.jump").locator("[name=strength]")).to_have_value("18")
