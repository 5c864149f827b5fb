"""A rule's own text comes first; its rulings and its calculator are a tap away."""

from playwright.sync_api import expect

from tests.browser.hosting import ready


def test_a_ruling_shows_its_title_and_opens_on_a_tap(page, host):
    page.goto(host.url + "satora/movement/falling/")
    ruling = page.locator("details.ruling", has_text="Big creatures fall further")
    expect(ruling.locator(".ruling-source")).to_be_hidden()
    ruling.locator("summary").tap()
    expect(ruling.locator(".ruling-source")).to_be_visible()


def test_a_ruling_cited_in_an_answer_leads_to_its_full_text(page, host):
    page.goto(host.url + "calculators/satora/movement/")
    ready(page, "satora.movement").locator(".ruling a").first.tap()
    expect(page.locator("details.ruling[open] .ruling-source")).to_be_in_viewport()


def test_the_calculator_follows_the_rule_and_has_a_shortcut(page, host):
    page.goto(host.url + "satora/movement/falling/")
    expect(page.locator(".ts-table").first).to_be_in_viewport()
    page.locator(".ts-shortcut a").tap()
    expect(page.locator("[name=paces]")).to_be_in_viewport()
