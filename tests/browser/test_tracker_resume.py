"""A reopened tracker shows the saved fight before Python is up, and never another."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import reload_without_python
from tests.browser.tracker_page import SAVE_KEY, TrackerPage

DRAWING = "tableside:/repo/:drawn tracker"
PYTHON = "**/assets/python.*.js"


def reopen_without_python(page):
    """Returns the function that lets Python start."""
    start = reload_without_python(page)
    expect(page.locator("tableside-tracker")).to_have_attribute("data-state", "busy")
    return start


def test_the_first_tap_before_python_counts_once_and_the_next_is_declined(page, host):
    gm = TrackerPage(page, host.url).begin().damage("Ada", 6).open("Bo")
    start = reopen_without_python(page)
    expect(gm.row("Ada")).to_contain_text("14/20")
    expect(page.locator("dialog[open]")).to_have_count(0)
    go = page.locator("#tracker-go")
    go.tap()
    expect(go).to_have_attribute("aria-busy", "true")
    page.evaluate("window.setTimeout = () => 0")
    go.tap()
    expect(page.locator(".ts-notice")).to_contain_text("not that one")
    start()
    expect(gm.settle().acting).to_contain_text("Bo Round 1")
    assert go.get_attribute("aria-busy") is None


def test_the_fight_shows_before_any_script_has_loaded_and_a_tap_then_counts(page, host):
    gm, held = TrackerPage(page, host.url).begin().damage("Ada", 6), []
    page.route("**/assets/app.*.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    expect(gm.row("Ada")).to_contain_text("14/20")
    for _ in range(2):
        page.locator("#tracker-go").tap()
    held.pop().continue_()
    expect(gm.settle().acting).to_contain_text("Bo Round 1")


def test_a_change_underneath_takes_the_drawing_away_with_its_waiting_tap(page, host):
    gm = TrackerPage(page, host.url).begin()
    earlier = gm.stored()
    gm.damage("Ada", 6)
    other = page.context.new_page()
    other.goto(f"{host.url}credits/")
    start = reopen_without_python(page)
    page.locator("#tracker-go").tap()
    page.evaluate("window.setTimeout = () => 0")
    other.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVE_KEY, earlier])
    expect(page.locator(".ts-notice")).to_contain_text("not applied")
    expect(page.locator(".tracker-row")).to_have_count(0)
    start()
    expect(gm.settle().row("Ada")).to_contain_text("20/20")
    assert gm.stored() == earlier


@pytest.mark.parametrize(
    ("key", "old", "new"),
    [(SAVE_KEY, "Ada", "Eve"), (DRAWING, "/app.", "/app.0")],
    ids=["save", "build"],
)
def test_a_drawing_of_another_save_or_build_is_not_shown(page, host, key, old, new):
    TrackerPage(page, host.url).begin()
    page.goto(f"{host.url}credits/")
    change = "([key, old, next]) => localStorage[key] = localStorage[key].replaceAll(old, next)"
    assert new in page.evaluate(change, [key, old, new])
    page.route(PYTHON, lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(f"{host.url}tracker/")
    expect(page.locator(".tracker-status")).to_contain_text("Starting")
    expect(page.locator(".tracker-row")).to_have_count(0)


def test_the_drawing_gives_way_to_a_save_when_storage_is_full(page, host):
    gm = TrackerPage(page, host.url).begin()
    page.wait_for_function("key => localStorage[key]?.includes('Next turn')", arg=DRAWING)
    page.evaluate("""() => {
      for (let size = 1 << 22, n = 0; size; n++) {
        try { localStorage[`filler ${n}`] = "x".repeat(size); } catch { size >>= 1; }
      }
    }""")
    expect(gm.damage("Ada", 6).page.locator(".tracker-unsaved")).to_be_hidden()
    expect(gm.reload().row("Ada")).to_contain_text("14/20")
