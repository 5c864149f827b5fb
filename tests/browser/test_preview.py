import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import follow
from tests.browser.test_every_page import AXE, SERIOUS_FAULTS

PRONE = "article a[data-rule='fifth-edition.prone']"


@pytest.fixture
def link(page, host):
    """A link to a rule, on a page reached by instant navigation."""
    page.goto(host.url)
    follow(page, f"{host.url}house/jump/")
    return page.locator(PRONE).first


def test_a_tap_shows_the_rule_and_keeps_the_spot(page, link):
    link.evaluate("link => link.scrollIntoView({ block: 'center' })")
    spot = page.evaluate("[location.href, scrollY]")
    link.tap()
    expect(page.get_by_role("dialog", name="Prone")).to_be_visible()
    page.touchscreen.tap(200, 100)
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.evaluate("[location.href, scrollY]") == spot


def test_links_in_a_preview_can_be_followed_retraced_and_opened(page, link):
    link.tap()
    page.get_by_role("dialog").get_by_role("link", name="crawl").tap()
    page.get_by_role("dialog", name="Crawling").get_by_role("button", name="Back").tap()
    page.get_by_role("dialog", name="Prone").get_by_role("link", name="Open page").tap()
    expect(page.locator("#prone")).to_be_in_viewport()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_keyboard_goes_in_and_comes_back_to_the_link(page, link):
    link.press("Enter")
    expect(page.locator(".preview .ts-quote")).to_be_focused()
    page.keyboard.press("n")
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    expect(page).to_have_url(re.compile("house/jump/$"))


def test_a_resting_mouse_shows_the_rule_until_it_leaves(browser, host):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{host.url}house/jump/")
        page.locator(PRONE).first.hover()
        expect(page.get_by_role("dialog", name="Prone")).to_be_in_viewport(ratio=1)
        page.locator("h1").hover()
        expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_link_is_followed_if_its_text_cannot_be_fetched(page, host, link):
    host.cut = "lookup/fifth-edition.json"
    link.tap()
    expect(page).to_have_url(re.compile("#prone$"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_preview_results_and_a_screen_pass_axe_at_320_px(page, host, scheme):
    page.set_viewport_size({"width": 320, "height": 640})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.add_init_script(path=AXE)
    page.goto(f"{host.url}screen/?rule=house.jump&rule=satora.weapon-table")
    page.get_by_role("button", name="Add to my screen").tap()
    expect(page.get_by_role("button", name="Remove")).to_have_count(2)
    expect(page.locator(".screen-card .ts-quote")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate(SERIOUS_FAULTS) == []
    page.locator(PRONE).first.tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert page.evaluate(SERIOUS_FAULTS) == []
    page.keyboard.press("Escape")
    page.fill("[data-md-component=search-query]", "attack")
    expect(page.locator(".finder-results a").first).to_be_visible()
    assert page.evaluate(SERIOUS_FAULTS) == []


def test_a_base_rule_says_so_and_leads_to_the_rule_that_replaces_it(page, host, link):
    link.tap()
    preview = page.get_by_role("dialog", name="Base game Prone")
    expect(preview.get_by_text("replaced by")).to_be_hidden()
    preview.get_by_role("link", name="Open page").tap()
    page.locator("article .ts-base-note a[data-rule='satora.prone']").tap()
    expect(page.get_by_role("dialog", name="Satora Prone")).to_be_visible()
