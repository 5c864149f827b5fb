"""Losing nothing, whatever happens to storage."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Host, follow
from tests.browser.tracker_page import SAVE_KEY, TrackerPage

FULL = """window.full = true;
const store = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  if (full && key.startsWith("tableside:")) throw new DOMException("", "QuotaExceededError");
  store.call(this, key, text);
};"""
BLOCKED = """for (const method of ["getItem", "setItem", "removeItem"]) {
  const real = Storage.prototype[method];
  Storage.prototype[method] = function (key, ...rest) {
    if (key.startsWith("tableside:")) throw new DOMException("", "SecurityError");
    return real.call(this, key, ...rest);
  };
}"""
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"
NEWER = '{"format": "tableside-encounter", "version": 99}'


def store(page, host, text):
    page.goto(f"{host.url}credits/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVE_KEY, text])


def downloaded(gm, button):
    with gm.page.expect_download() as download:
        gm.tap(button)
    return download.value.path()


@pytest.mark.parametrize(("text", "reason"), [('{"format": "tab', "cut short"), (NEWER, "newer")])
def test_a_save_that_cannot_be_opened_is_kept(page, host, text, reason):
    store(page, host, text)
    gm = TrackerPage(page, host.url)
    expect(page.locator(".tracker")).to_contain_text(reason)
    assert gm.stored() == text
    gm.tap("Set it aside").begin().reload().tap("Menu")
    assert downloaded(gm, "Download").read_text() == text


def test_with_no_room_to_set_a_save_aside_it_stays_where_it_is(page, host):
    store(page, host, NEWER)
    page.add_init_script(FULL)
    gm = TrackerPage(page, host.url).tap("Set it aside")
    page.evaluate("full = false")
    expect(gm.begin().acting).to_contain_text("Ada")
    assert gm.stored() == NEWER


@pytest.mark.parametrize("storage", [FULL, BLOCKED], ids=["full", "blocked"])
def test_the_fight_goes_on_without_storage(page, host, storage):
    page.add_init_script(storage)
    gm = TrackerPage(page, host.url).begin().tap("Next turn")
    follow(page, f"{host.url}credits/")
    expect(page.locator("h1")).to_contain_text("Credits")
    follow(page, f"{host.url}tracker/")
    expect(gm.settle().acting).to_contain_text("Bo")
    expect(page.locator(".tracker-unsaved")).to_contain_text("not being saved")
    if storage is FULL:
        page.evaluate("full = false")
        expect(gm.tap("Next round").page.locator(".tracker-unsaved")).to_be_hidden()
        expect(gm.reload().acting).to_contain_text("Round 2")


def test_tabs_follow_each_other_and_a_stale_one_overwrites_nothing(page, host):
    first = TrackerPage(page, host.url).begin()
    stale_page = page.context.new_page()
    stale_page.add_init_script(DEAF)
    stale = TrackerPage(stale_page, host.url)
    stale.damage("Ada", 3)
    expect(first.row("Ada")).to_contain_text("17/20")
    saved = first.damage("Ada", 4).stored()
    stale_page.wait_for_function(
        "([key, text]) => localStorage[key] === text", arg=[SAVE_KEY, saved]
    )
    stale.tap("Next turn")
    expect(stale_page.locator(".tracker-error")).to_contain_text("Another tab")
    expect(stale.row("Ada")).to_contain_text("13/20")
    assert stale.stored() == saved


def test_two_sites_at_one_origin_keep_separate_fights(page, built):
    with Host(built) as host:
        saved = TrackerPage(page, host.url).begin().stored()
        port = host.server_address[1]
    with Host(built, port, "/other/") as other:
        gm = TrackerPage(page, other.url).add("Cy")
        expect(page.locator(".tracker-who strong")).to_have_text(["Cy"])
        assert gm.stored() == saved


def test_export_and_import(page, host, tmp_path):
    gm = TrackerPage(page, host.url).begin().damage("Ada", 6).tap("Menu")
    file = downloaded(gm, "Export")
    gm.tap("End the fight", "Menu")
    (tmp_path / "notes.json").write_text("{}")
    for chosen in (tmp_path / "notes.json", file):
        with page.expect_file_chooser() as chooser:
            gm.tap("Import")
        chooser.value.set_files(chosen)
        if chosen is not file:
            expect(page.locator("dialog .tracker-error")).to_contain_text("not a Tableside fight")
    expect(gm.acting).to_contain_text("Ada")
    expect(gm.row("Ada")).to_contain_text("14/20")
