"""The site as an app on the home screen, where the browser's buttons and storage are missing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import follow, ready, search, value
from tests.browser.phones import ANDROID, iphone_agent, opened
from tests.browser.test_screen import FIRST_FORMAT, expect_names, open_screen, press
from tests.browser.test_sharing import download, fragment, paste
from tests.browser.tracker_page import TrackerPage

LAST_PLACE = "tableside:/repo/:last-place"


def back(page):
    return page.locator("header").get_by_role("button", name="Back", exact=True)


@pytest.mark.parametrize("phone", ["iphone", "android"])
def test_back_closes_what_is_open_then_retraces_the_way_home(phones, host, phone):
    expect(back(opened(getattr(phones, phone)(installed=False), host.url))).to_be_hidden()
    page = opened(getattr(phones, phone)(installed=True), host.url)
    expect(back(page)).to_be_disabled()
    expect(page.locator(".ts-install")).to_be_hidden()
    result = search(page, "prone")
    expect(result).to_be_visible()
    back(page).tap()
    expect(result).to_be_hidden()
    expect(back(page)).to_be_disabled()

    follow(page, f"{host.url}blocks/")
    expect(page.locator("h1")).to_contain_text("Block combat")
    follow(page, f"{host.url}backup/")
    expect(page.locator("h1")).to_contain_text("Backup")
    back(page).tap()
    expect(page.locator("h1")).to_contain_text("Block combat")
    back(page).tap()
    expect(page.locator(".ts-ways-in")).to_be_visible()
    expect(back(page)).to_be_disabled()


def test_it_reopens_where_it_was_with_home_one_step_behind(phones, host):
    app = phones.iphone(installed=True)
    page = opened(app, host.url)
    follow(page, f"{host.url}calculators/satora/fall/")
    ready(page, "satora.fall").locator("[name=paces]").fill("8")
    expect(page).to_have_url(re.compile("paces=8"))
    page.mouse.wheel(0, 150)
    page.wait_for_function("key => JSON.parse(localStorage[key]).y >= 150", arg=LAST_PLACE)
    left_at = page.evaluate("scrollY")
    page.close()

    page = opened(app, host.url)
    expect(value(ready(page, "satora.fall"), "dice")).to_have_text("4")
    page.wait_for_function("y => Math.abs(scrollY - y) < 2", arg=left_at)
    back(page).tap()
    expect(page.locator(".ts-ways-in")).to_be_visible()
    page.reload()
    expect(page.locator(".ts-ways-in")).to_be_visible()
    page.close()
    expect(opened(app, host.url).locator(".ts-ways-in")).to_be_visible()


def test_a_link_wins_over_the_last_place_and_a_damaged_place_is_ignored(phones, host):
    app = phones.android(installed=True)
    opened(app, f"{host.url}backup/").close()
    page = opened(app, f"{host.url}blocks/")
    expect(page.locator("h1")).to_contain_text("Block combat")
    back(page).tap()
    expect(page.locator(".ts-ways-in")).to_be_visible()
    page.close()
    app.add_init_script(f"if (location.host) localStorage['{LAST_PLACE}'] = '{{\"address\": 7'")
    expect(opened(app, host.url).locator(".ts-ways-in")).to_be_visible()


def test_a_browser_tab_always_opens_at_the_address_given(phones, host):
    safari = phones.iphone(installed=False)
    opened(safari, f"{host.url}blocks/").close()
    page = opened(safari, host.url)
    expect(page.locator(".ts-install")).to_contain_text("starts empty")
    assert page.url == host.url


@pytest.mark.parametrize(
    ("installed", "version", "works"),
    [(True, "16.4", False), (True, "18.3", False), (True, "18.4", True), (False, "17.0", True)],
)
def test_a_killed_fight_returns_and_keep_awake_is_claimed_only_where_it_works(
    phones, host, installed, version, works
):
    app = phones.iphone(installed=installed, version=version)
    gm = TrackerPage(app.new_page(), host.url).begin()
    if version == "18.4":
        gm.page.locator("#tracker-go").tap()
        expect(gm.settle().acting).to_contain_text("Bo")
        gm.page.close()
        gm.page = opened(app, host.url)
        expect(gm.settle().page.locator("#tracker-acting")).to_contain_text("Bo")
    toggle = gm.tap("Menu").page.locator("[data-local=awake]")
    expect(toggle).to_have_attribute("aria-pressed", str(works).lower())
    expect(toggle).to_be_enabled(enabled=works)
    assert (gm.page.evaluate("wakeLocks") > 0) == works


def test_what_was_set_up_in_safari_reaches_the_empty_app(phones, host):
    safari = phones.iphone(installed=False).new_page()
    open_screen(safari, host, FIRST_FORMAT)
    safari.get_by_role("link", name="Save a backup").last.tap()
    expect(safari.locator("[data-keeping]")).to_contain_text("after seven days without a visit")
    backup = download(safari, "Save a backup")

    app = opened(phones.iphone(installed=True), host.url)
    expect(app.locator(".ts-ways-in")).to_contain_text("cannot see what you set up in Safari")
    press(app, "Open a link or file")
    expect(app.locator("[data-keeping]")).to_have_attribute("data-keeping", "kept")
    with app.expect_file_chooser() as chooser:
        press(app, "Open a file")
    chooser.value.set_files(backup)
    press(app, "Restore")
    follow(app, f"{host.url}screen/")
    expect_names(app, "Prone", "Jump", "Dazed")
    expect(app.locator(".ts-keeping")).to_have_count(0)


def test_a_link_that_opened_in_safari_can_be_carried_into_the_app(phones, host):
    pins = [{"key": "a", "kind": "rule", "id": "house.anchored", "inputs": ""}]
    link = f"{host.url}screen/{fragment('screen', {'version': 1, 'pins': pins})}"
    safari = phones.iphone(installed=False)
    safari.grant_permissions(["clipboard-read", "clipboard-write"])
    page = opened(safari, link)
    press(page, "Copy the link")
    expect(page.get_by_text("Link copied")).to_be_visible()
    app = opened(phones.iphone(installed=True), f"{host.url}backup/")
    paste(app, page.evaluate("navigator.clipboard.readText()"))
    expect(app.locator(".ts-page")).to_contain_text("Anchored")
    expect(app.get_by_role("button", name="Copy the link")).to_have_count(0)


def test_storage_is_asked_for_again_on_installing_and_its_true_state_shown(phones, host):
    page = opened(phones.android(installed=False), host.url)
    reminder = page.locator(".ts-keeping")
    expect(reminder).to_have_count(0)
    open_screen(page, host, FIRST_FORMAT)
    expect(reminder).to_contain_text("may clear what you saved")
    reminder.get_by_role("link").tap()
    state = page.locator("[data-keeping]")
    expect(state).to_contain_text("may clear it when space runs low")
    page.evaluate("window.grants = true; dispatchEvent(new Event('appinstalled'))")
    expect(state).to_contain_text("promised to keep it")

    refusing = phones.android(installed=True)
    refusing.add_init_script("window.grants = false")
    state = opened(refusing, f"{host.url}backup/").locator("[data-keeping]")
    expect(state).to_have_text("This device may clear it when space runs low. Save a backup.")


def test_only_an_older_browser_is_told_so(phones, host):
    firefox = "Mozilla/5.0 (Android 13; Mobile; rv:{0}.0) Gecko/{0}.0 Firefox/{0}.0".format
    chrome_on_ios = iphone_agent("15.8").replace("Version/15.8", "CriOS/125.0.6422.80")
    told = {
        **dict.fromkeys([firefox(120), iphone_agent("16.3"), chrome_on_ios], 1),
        **dict.fromkeys([firefox(121), iphone_agent("16.4"), iphone_agent("16.10")], 0),
        ANDROID.replace("131", "111"): 1,
        ANDROID.replace("131", "112"): 0,
    }
    for agent, count in told.items():
        page = opened(phones.browser_called(agent), f"{host.url}blocks/")
        assert page.locator(".ts-old-browser").count() == count, agent
        page.close()

    # One that goes by another name, and cannot even parse the site's main script.
    old = phones.browser_called("Other/1.0", "CSS.supports = () => false")
    old.route("**/assets/app.*.js", lambda route: route.abort())
    page = opened(old, f"{host.url}blocks/")
    expect(page.get_by_role("alert")).to_contain_text("Safari 16.4, Chrome 112 or Firefox 121")
    expect(page.locator("h1")).to_be_visible()
