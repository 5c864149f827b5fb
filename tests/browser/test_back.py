"""Back closes what is open, and otherwise returns to the place."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import FOLLOW, follow, hold, search
from tests.browser.test_preview import PRONE
from tests.browser.test_screen import open_screen
from tests.browser.tracker_page import TrackerPage

SLOW_PAGES = """const send = XMLHttpRequest.prototype.send;
XMLHttpRequest.prototype.send = function () { setTimeout(() => send.call(this), 500); };"""


def visit(page, address):
    page.evaluate("document.querySelector('.ts-page').dataset.left = ''")
    follow(page, address)
    expect(page.locator(".ts-page:not([data-left])")).to_be_visible()


def back(page):
    page.evaluate("history.back()")


def expect_scroll(page, y):
    page.wait_for_function("y => Math.abs(scrollY - y) < 2", arg=y, timeout=20_000)


@pytest.fixture
def jump(page, host):
    """The house rules' Jump page, reached from the credits."""
    page.goto(f"{host.url}credits/", wait_until="networkidle")
    visit(page, f"{host.url}house/jump/")
    return page


def test_back_retraces_a_preview_closes_it_and_then_leaves(jump, host):
    jump.locator(PRONE).first.tap()
    jump.set_viewport_size({"width": 390, "height": 220})
    text = jump.locator(".preview .ts-quote")
    link = text.get_by_role("link", name="crawl")
    link.evaluate("link => link.scrollIntoView()")
    scrolled = text.evaluate("text => text.scrollTop")
    assert scrolled > 0
    link.tap()
    expect(jump.get_by_role("dialog", name="Crawling")).to_be_visible()
    back(jump)
    expect(jump.get_by_role("dialog", name="Prone")).to_be_visible()
    assert text.evaluate("text => text.scrollTop") == scrolled
    back(jump)
    expect(jump.get_by_role("dialog")).to_be_hidden()
    assert jump.url.startswith(f"{host.url}house/jump/")
    back(jump)
    expect(jump.locator("h1")).to_contain_text("Credits")


def test_previews_closed_by_hand_cost_no_step_and_no_input(jump, host):
    for _ in range(2):
        jump.locator(PRONE).first.tap()
        jump.get_by_role("dialog").get_by_role("link", name="crawl").tap()
        jump.get_by_role("dialog", name="Crawling").get_by_text("Close").tap()
    jump.locator("[name=strength]").first.fill("17")
    jump.wait_for_url("**/*strength=17*")
    back(jump)
    expect(jump.locator("h1")).to_contain_text("Credits")
    jump.evaluate("history.forward()")
    expect(jump.locator("[name=strength]").first).to_have_value("17")


def test_back_closes_the_search_and_returns_from_its_result(jump, host):
    expect(search(jump, "dazed")).to_be_visible()
    back(jump)
    expect(jump.locator(".finder-panel")).to_be_hidden()
    assert jump.url.startswith(f"{host.url}house/jump/")
    search(jump, "dazed").tap()
    expect(jump.locator("#dazed")).to_be_in_viewport()
    for title in ("Jump", "Credits"):
        back(jump)
        expect(jump.locator("h1")).to_contain_text(title)


@pytest.mark.parametrize("scripts_have_run", [False, True])
def test_a_link_tapped_while_the_site_is_loading_costs_one_step(page, host, scripts_have_run):
    sitemap, next_page = hold(page, "**/sitemap.xml"), hold(page, f"{host.url}house/jump/")
    scripts = hold(page, "**/app.*.js")
    with page.expect_request("**/sitemap.xml"):
        page.goto(f"{host.url}credits/", wait_until="commit")
    if scripts_have_run:
        scripts()
        page.wait_for_load_state()
    page.evaluate(f"address => {{ {FOLLOW} }}", f"{host.url}house/jump/")
    sitemap()
    page.wait_for_timeout(1000)
    next_page()
    page.wait_for_url(f"{host.url}house/jump/", wait_until="commit")
    expect(page.locator("h1")).to_contain_text("Jump")
    back(page)
    expect(page.locator("h1")).to_contain_text("Credits")


def test_a_page_reached_before_the_scripts_ran_keeps_its_place(page, host):
    scripts = hold(page, "**/app.*.js")
    with page.expect_response("**/sitemap.xml"):
        page.goto(f"{host.url}credits/", wait_until="commit")
    page.wait_for_timeout(500)
    page.evaluate(f"address => {{ {FOLLOW} }}", f"{host.url}house/conditions/")
    expect(page.locator("#dazed")).to_be_attached()
    scripts()
    page.wait_for_load_state()
    follow(page, f"{host.url}house/conditions/#dazed")
    expect(page.locator("#dazed")).to_be_in_viewport()
    page.wait_for_function("history.state?.y > 0", timeout=20_000)


def test_back_while_a_reopened_page_is_loading_shows_the_page_before(jump):
    hold(jump, "**/bundle.*.js")
    jump.reload(wait_until="commit")
    expect(jump.locator("#ts-notices")).to_be_attached()
    back(jump)
    expect(jump.locator("h1")).to_contain_text("Credits")


def test_back_closes_a_sheet_of_the_tracker(page, host):
    gm = TrackerPage(page, host.url).begin().open("Ada")
    back(page)
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(gm.acting).to_contain_text("Ada")


def test_back_on_a_slow_connection_finds_the_place_and_its_open_ruling(page, host):
    page.goto(f"{host.url}credits/", wait_until="networkidle")
    page.evaluate(f"() => {{ {SLOW_PAGES} }}")
    visit(page, f"{host.url}house/conditions/#dazed")
    ruling = page.locator(".ts-page details.ruling").last
    ruling.locator("summary").tap()
    place = page.evaluate("scrollY")
    assert place > 2000
    visit(page, f"{host.url}screen/")
    back(page)
    expect(ruling).to_have_attribute("open", "")
    expect_scroll(page, place)


def test_back_and_a_reload_find_the_place_on_my_screen(page, host):
    ids = ["house.jump", "satora.grapple", "satora.prone", "house.dazed", "house.bleeding"]
    pins = [{"key": id, "kind": "rule", "id": id, "inputs": ""} for id in ids]
    open_screen(page, host, json.dumps({"version": 1, "pins": pins}))
    expect(page.locator(".ts-quote")).to_have_count(len(ids))
    page.wait_for_load_state("networkidle")
    page.evaluate("scrollTo(0, 900)")
    visit(page, f"{host.url}credits/")
    back(page)
    expect(page.locator(".ts-quote")).to_have_count(len(ids))
    expect_scroll(page, 900)
    page.reload()
    expect_scroll(page, 900)


def test_a_preview_fills_a_phone_on_its_side(jump):
    jump.set_viewport_size({"width": 844, "height": 390})
    jump.locator(PRONE).first.tap()
    assert jump.locator(".preview .ts-quote").bounding_box()["height"] > 280
    expect(jump.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
