from playwright.sync_api import expect

from tests.browser.hosting import ready, value


def test_taps_move_either_flanker(page, host):
    page.goto(host.url + "calculators/house/flanking/")
    flanking = ready(page, "house.flanking")
    flanking.get_by_role("button", name="B2").tap()
    expect(value(flanking, "flanking")).to_have_text("No")
    flanking.get_by_role("button", name="Ally at D3").tap()
    flanking.get_by_role("button", name="D4, lines up a flank").tap()
    expect(value(flanking, "bonus")).to_have_text("+2")
    expect(flanking.locator("[name=you]")).to_have_value("B2")
    expect(flanking.locator("[name=ally]")).to_have_value("D4")
