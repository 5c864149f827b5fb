import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import follow, ready, value
from tests.browser.taps import double_tap

KEY = "tableside:/repo/:screen"
FIRST_FORMAT = (Path(__file__).parent.parent / "fixtures/screen-v1.json").read_text()


def open_screen(page, host, save):
    page.goto(f"{host.url}credits/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, save])
    page.goto(f"{host.url}screen/")


def saved(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def expect_names(page, *names):
    expect(page.locator(".screen-head a")).to_have_text(names)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).first.click()


def shared_link(page):
    press(page.locator(".screen-toolbar"), "Share")
    link = page.get_by_role("textbox", name="Link").input_value()
    press(page, "Close")
    return link


def test_a_rule_and_a_calculator_with_its_inputs_are_pinned_and_kept(page, host):
    page.goto(f"{host.url}house/jump/")
    press(page, "Pin Running Long Jump")
    ready(page, "house.jump").locator("[name=strength]").fill("20")
    press(page, "Pin this calculator")
    page.locator(".ts-bar").get_by_role("link", name="My screen").tap()
    expect_names(page, "Running Long Jump", "Jump")
    widget = ready(page, "house.jump")
    expect(value(widget, "running_long")).to_have_text("20")
    widget.locator("[name=strength]").fill("15")
    page.reload()
    expect(value(ready(page, "house.jump"), "running_long")).to_have_text("15")


def test_a_second_tap_unpins(page, host):
    page.goto(f"{host.url}house/conditions/")
    pin = page.get_by_role("button", name="Pin Dazed")
    for pressed in ("true", "false"):
        pin.tap()
        expect(pin).to_have_attribute("aria-pressed", pressed)
    assert json.loads(saved(page)) == {"version": 1, "pins": []}


def test_pins_are_moved_removed_and_restored_by_keyboard(page, host):
    open_screen(page, host, FIRST_FORMAT)
    expect_names(page, "Prone", "Jump", "Dazed")
    page.get_by_role("button", name="Move down").first.press("Enter")
    page.keyboard.press("Enter")
    expect_names(page, "Jump", "Dazed", "Prone")
    page.get_by_role("button", name="Remove").nth(1).press("Enter")
    expect_names(page, "Jump", "Prone")
    page.keyboard.press("Enter")
    expect_names(page, "Jump", "Dazed", "Prone")
    assert [pin["key"] for pin in json.loads(saved(page))["pins"]] == ["b", "c", "a"]


def test_a_calculator_moved_while_python_starts_answers_each_tap_once(page, host):
    held = []
    page.context.route("**/assets/python.*.js", lambda route: held.append(route))
    open_screen(page, host, FIRST_FORMAT)
    expect(page.locator("tableside-calc")).to_contain_text("Starting the calculator")
    press(page.locator("[data-kind=calculator]"), "Move up")
    page.context.unroute("**/assets/python.*.js")
    widget = ready(page, "house.jump")
    widget.locator("[data-step='1']").first.tap()
    expect(widget.locator("[name=strength]")).to_have_value("21")


def test_two_tabs_add_to_one_screen(page, host):
    open_screen(page, host, FIRST_FORMAT)
    other = page.context.new_page()
    other.goto(f"{host.url}house/conditions/")
    press(page, "Remove")
    # A write takes some milliseconds to reach another tab, which is less than a hand needs.
    other.wait_for_function("key => !localStorage[key].includes('satora.prone')", arg=KEY)
    press(other, "Pin Anchored")
    expect_names(page, "Jump", "Dazed", "Anchored")
    press(page.locator("[data-pin='house.dazed']"), "Remove")
    expect(other.get_by_role("button", name="Pin Dazed")).to_have_attribute("aria-pressed", "false")


def test_a_shared_link_changes_nothing_until_it_is_added(page, host):
    open_screen(page, host, FIRST_FORMAT)
    link = shared_link(page)
    own = json.loads(FIRST_FORMAT)
    own["pins"] = own["pins"][2:]
    open_screen(page, host, json.dumps(own))
    page.goto(link.replace("#", "?utm_source=chat#") + ").")
    expect_names(page, "Prone", "Jump", "Dazed")
    expect(value(ready(page, "house.jump"), "running_long")).to_have_text("20")
    assert json.loads(saved(page)) == own
    press(page, "Add to my screen")
    expect_names(page, "Dazed", "Prone", "Jump")


def test_inputs_changed_on_a_released_link_are_reloaded_shared_and_added(page, host):
    page.goto(f"{host.url}screen/?v=1&rule=satora.prone&calculator=house.jump%3Fstrength%3D20")
    ready(page, "house.jump").locator("[name=strength]").fill("15")
    expect(value(page, "running_long")).to_have_text("15")
    expect(page).to_have_url(shared_link(page))
    page.reload()
    expect(value(ready(page, "house.jump"), "running_long")).to_have_text("15")
    page.locator("[name=strength]").fill("12")
    press(page, "Add to my screen")
    assert "strength=12" in json.loads(saved(page))["pins"][1]["inputs"].split("&")
    page.locator(".screen-head").get_by_role("link", name="Jump").tap()
    expect(page.locator("[data-own-page] [name=strength]")).to_have_value("12")


def test_a_double_tap_acts_once_but_a_stepper_counts_each_tap(page, host):
    open_screen(page, host, FIRST_FORMAT)
    widget = ready(page, "house.jump")
    double_tap(widget.locator("[data-step='1']").first, taps=3)
    expect(widget.locator("[name=strength]")).to_have_value("23")
    press(page, "Names only")
    remove = page.get_by_role("button", name="Remove").first
    double_tap(remove)
    expect_names(page, "Jump", "Dazed")
    double_tap(remove, gap=400)
    expect_names(page)
    expect(page.locator(".ts-undo")).to_have_count(1)
    for _ in range(3):
        press(page, "Undo")
    expect_names(page, "Prone", "Jump", "Dazed")
    expect(page.locator(".ts-undo")).to_have_count(0)


def test_a_ready_made_screen_becomes_ones_own_without_a_reload(page, host):
    page.goto(host.url)
    follow(page, f"{host.url}screen/")
    page.get_by_role("link", name="A house-rules fight").tap()
    press(page, "Add to my screen")
    expect(page.get_by_role("button", name="Remove")).to_have_count(5)
    page.go_back()
    expect(page.locator(".ts-message")).to_contain_text("shared with you")
    page.locator(".ts-bar").get_by_role("link", name="My screen").tap()
    expect(page.get_by_role("button", name="Remove")).to_have_count(5)


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        ('{"version": 2, "boards": []}', "newer version"),
        (FIRST_FORMAT[:90], "damaged"),
        ('{"version": 1, "pins": [null]}', "damaged"),
        ("null", "damaged"),
    ],
)
def test_a_save_that_cannot_be_read_is_kept_and_explained(page, host, save, cause):
    open_screen(page, host, save)
    expect(page.locator(".ts-message")).to_contain_text(cause)
    page.goto(f"{host.url}house/conditions/")
    press(page, "Pin Dazed")
    expect(page.locator(".ts-notice")).to_contain_text("cannot be read")
    assert saved(page) == save
    page.goto(f"{host.url}screen/")
    press(page, "Start again")
    expect(page.locator(".screen-empty")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Download it")
    assert download.value.path().read_text() == save


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"v": 2, "rule": "satora.prone"}, "newer version"),
        ({"rule": "<b>satora"}, "damaged"),
        ({"rule": "satora.no-such-rule"}, "no such rule"),
        ({"rule": "satora.constructor"}, "no such rule"),
        ({"calculator": "house.no-such"}, "no such calculator"),
        ({"rule": "no-book.prone"}, "could not be loaded"),
    ],
)
def test_a_faulty_link_is_explained(page, host, query, said):
    page.goto(f"{host.url}screen/?{urlencode(query)}")
    expect(page.locator(".screen")).to_contain_text(said)


def test_inputs_from_a_link_stay_text(page, host):
    name = "<img src=x>"
    inputs = urlencode({"combatant": f"name={name},modifier=1,roll=9"})
    page.goto(f"{host.url}screen/?{urlencode({'calculator': f'satora.initiative?{inputs}'})}")
    expect(ready(page, "satora.initiative")).to_contain_text(name)
    expect(page.locator(".screen img")).to_have_count(0)


def test_pins_last_for_the_visit_if_the_browser_will_not_store_them(page, host):
    page.goto(f"{host.url}house/conditions/")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    press(page, "Pin Dazed")
    page.locator(".ts-bar").get_by_role("link", name="My screen").tap()
    expect_names(page, "Dazed")
    expect(page.locator(".ts-message")).to_contain_text("would not save")


def test_the_limit_on_pins_is_stated(page, host):
    pins = [{"key": str(n), "kind": "rule", "id": "house.dip", "inputs": ""} for n in range(100)]
    open_screen(page, host, json.dumps({"version": 1, "pins": pins}))
    page.goto(f"{host.url}house/conditions/")
    press(page, "Pin Dazed")
    expect(page.locator(".ts-notice")).to_contain_text("holds 100 pins")


def test_a_printed_screen_has_its_text_and_no_buttons(page, host):
    open_screen(page, host, FIRST_FORMAT)
    press(page, "Names only")
    expect(page.locator(".ts-quote").first).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator(".ts-quote").first).to_be_visible()
    expect(page.locator(".screen").get_by_role("button", name="Remove")).to_have_count(0)
