"""A busy phone handles the next tap, or Back, before it reports a `toggle` or a `close`."""

import pytest
from playwright.sync_api import expect

from tests.browser.card_page import CardPage, store
from tests.browser.tracker_page import TrackerPage

# Holds those events until the test calls `catchUp()`.
BUSY = """{
  const held = [];
  for (const type of ["toggle", "close"]) {
    addEventListener(type, (event) => {
      if (!event.isTrusted) return;
      event.stopImmediatePropagation();
      held.push([event.target, type]);
    }, true);
  }
  window.catchUp = () => {
    for (const [target, type] of held.splice(0)) target.dispatchEvent(new Event(type));
  };
}"""


@pytest.fixture
def busy(page):
    page.add_init_script(BUSY)
    return page


@pytest.fixture
def card(busy, host):
    store(busy, host)
    busy.goto(f"{host.url}satora/conditions/")
    return CardPage(busy).open()


def test_back_straight_after_unfolding_a_working_leaves_the_card_open(busy, card):
    working = card.tap("Longsword").panel.locator(".pc-working")
    working.get_by_text("Working", exact=True).tap()
    busy.go_back()
    busy.evaluate("catchUp()")
    expect(working).not_to_have_attribute("open", "")
    expect(working).to_be_visible()


def test_the_card_opens_again_straight_after_it_was_closed(busy, card):
    card.button("Close").tap()
    card.open()
    busy.evaluate("catchUp()")
    expect(card.hp).to_be_visible()


def test_a_row_tapped_straight_after_a_sheet_was_closed_keeps_its_own_sheet(busy, host):
    gm = TrackerPage(busy, host.url).begin().open("Ada")
    busy.keyboard.press("Escape")
    gm.open("Bo")
    busy.evaluate("catchUp()")
    gm.settle()
    expect(busy.get_by_role("dialog")).to_contain_text("Bo")
