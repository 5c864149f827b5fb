"""Two tabs that write at the same instant, before either can see the other's write."""

import json

from playwright.sync_api import expect

from tests.browser.test_screen import expect_names, press, saved
from tests.browser.tracker_page import TrackerPage

# Until `meet()`, a tab reads only its own writes and hears nothing from the others.
APART = """() => {
  const { getItem, setItem } = Storage.prototype;
  const { postMessage } = BroadcastChannel.prototype;
  const own = { ...localStorage };
  const held = [];
  Storage.prototype.getItem = (key) => own[key] ?? null;
  Storage.prototype.setItem = function (key, text) { setItem.call(this, key, own[key] = text); };
  BroadcastChannel.prototype.postMessage = function (data) { held.push([this, data]); };
  Date.now = () => 0;
  window.meet = () => {
    Object.assign(Storage.prototype, { getItem, setItem });
    BroadcastChannel.prototype.postMessage = postMessage;
  };
  window.tell = () => held.forEach(([channel, data]) => channel.postMessage(data));
}"""


def each(tabs, *scripts):
    for script in scripts:
        for tab in tabs:
            tab.evaluate(script)


def test_both_pins_are_kept(page, host):
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        tab.goto(f"{host.url}house/conditions/")
    each(tabs, APART)
    press(tabs[0], "Pin Dazed")
    press(tabs[1], "Pin Anchored")
    each(tabs, "meet()", "tell()")
    for tab in tabs:
        expect(tab.locator(".ts-pin[aria-pressed=true]")).to_have_count(2)
    names = [pin["id"].removeprefix("house.").title() for pin in json.loads(saved(page))["pins"]]
    assert sorted(names) == ["Anchored", "Dazed"]
    page.goto(f"{host.url}screen/")
    expect_names(page, *names)


def test_the_tracker_tab_that_gives_way_says_so(page, host):
    first = TrackerPage(page, host.url).begin()
    second = TrackerPage(page.context.new_page(), host.url)
    tabs = [first.page, second.page]
    each(tabs, APART)
    first.damage("Ada", 3)
    second.damage("Ada", 4)
    each(tabs, "window.setTimeout = () => 0", "meet()", "tell()")
    notices = [tab.locator(".ts-notice", has_text="not applied") for tab in tabs]
    for _ in range(300):
        if any(notice.count() for notice in notices):
            break
        page.wait_for_timeout(100)
    told = [notice.count() for notice in notices]
    assert sorted(told) == [0, 1]
    for gm in (first, second):
        expect(gm.row("Ada")).to_contain_text("16/20" if told[0] else "17/20")
