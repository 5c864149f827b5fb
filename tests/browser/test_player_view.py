"""A second window follows the GM's."""

from playwright.sync_api import expect

from tests.browser.hosting import wait_until_offline_ready
from tests.browser.test_every_page import AXE, SERIOUS_FAULTS
from tests.browser.test_tracker_saves import FULL
from tests.browser.tracker_page import TrackerPage

ALL_IN_VIEW = "list => list.scrollHeight <= list.clientHeight"


def test_it_follows_a_whole_fight_offline_and_even_without_storage(installing_page, host):
    page = installing_page
    page.goto(host.url)
    wait_until_offline_ready(page)
    host.stop()
    gm = TrackerPage(page, host.url).add("Ada hp 20 roll 15")
    gm.add("Ogre hp 5959 ac 71 roll 9\nRat x18 roll 2", "Add as Foes").tap("Menu")
    with page.expect_popup() as opened:
        gm.tap("Player view", "Close")
    tv = opened.value
    tv.set_viewport_size({"width": 1280, "height": 720})
    title, rows = tv.locator(".players h2"), tv.locator(".players li")
    expect(title).to_have_text("No fight yet", timeout=90_000)
    expect(rows).to_have_text(["AdaUnhurt"])

    gm.tap("Start the fight", "Next turn").damage("Ogre", 3000)
    gm.open("Ogre").tap("Conditions", "Prone", "Close")
    expect(tv.locator(".players [aria-current]")).to_have_text("OgreProneBadly hurt")
    assert not any(number in tv.content() for number in ("5959", "2959"))
    assert tv.locator(".players ol").evaluate(ALL_IN_VIEW)
    tv.evaluate(AXE.read_text())
    assert tv.evaluate(SERIOUS_FAULTS) == []

    page.evaluate(f"() => {{ {FULL} }}")
    gm.tap("Next turn")
    expect(title).to_have_text("Rat 1")
    page.evaluate("full = false")
    gm.tap("Menu", "End the fight")
    expect(rows).to_have_text(["AdaUnhurt"])


def test_the_acting_creatures_name_is_whole_on_a_tablet_either_way_up(page, host):
    gm = TrackerPage(page, host.url)
    gm.add("Adult Red Dragon roll 15\nGoblin Boss Grik roll 9", "Add as Foes")
    gm.tap("Start the fight")
    page.goto(f"{host.url}players/")
    title = page.locator(".players h2")
    expect(title).to_have_text("Adult Red Dragon", timeout=90_000)
    for width, height in ((320, 640), (768, 1024), (1024, 768)):
        page.set_viewport_size({"width": width, "height": height})
        assert title.evaluate("name => name.scrollWidth <= name.clientWidth"), width
