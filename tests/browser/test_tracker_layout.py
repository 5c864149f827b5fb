"""The tracker on a small phone, on its side, under a keyboard and on a laptop."""

from playwright.sync_api import expect

from tableside_build.bench.fights import open_fight, with_stat_blocks
from tests.browser.test_every_page import AXE, SERIOUS_FAULTS
from tests.browser.tracker_page import TrackerPage

UNCOVERED = """(element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return [top + 3, bottom - 3].every((y) => y < visualViewport.height
    && element.contains(document.elementFromPoint((left + right) / 2, y)));
}"""
# As on an iPhone, the keyboard shortens the visual viewport and leaves the page as it is.
KEYBOARD = """(height) => {
  const value = innerHeight - height;
  Object.defineProperty(visualViewport, "height", { value, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def expect_uncovered(locator):
    locator.page.wait_for_function(UNCOVERED, arg=locator.element_handle())


def test_four_variants_leave_most_of_a_small_phone_to_the_rows(page, host):
    page.set_viewport_size({"width": 320, "height": 568})
    page.emulate_media(reduced_motion="reduce")
    gm = TrackerPage(page, host.url)
    gm.pick_variants("points", "reflective", "interrupting", "dropping")
    gm.add("\n".join(f"Hero {n} hp 20 roll {20 - n}" for n in range(9))).add("Orc", "Add as Foes")
    gm.tap("Start the fight", "Bonus")
    assert page.locator(".tracker-dock").bounding_box()["y"] - 60 > 568 / 2
    acting = page.locator(".tracker-row[aria-current]")
    for size in ({"width": 320, "height": 568}, {"width": 667, "height": 375}):
        page.set_viewport_size(size)
        for _ in range(4):
            expect_uncovered(acting)
            expect_uncovered(page.locator("#tracker-go"))
            page.locator("#tracker-go").tap()
            gm.settle()

    page.set_viewport_size({"width": 320, "height": 568})
    gm.damage("Hero 0", 3).damage("Hero 0", 4)
    page.evaluate("scrollTo(0, 9999)")
    gm.tap("Undo", "Undo")
    expect(gm.row("Hero 0")).to_contain_text("20/20")
    expect_uncovered(gm.row("Hero 0"))
    expect(page.locator(".ts-notice")).to_have_count(0)


def test_the_field_being_edited_stays_above_the_keyboard(page, host):
    gm = TrackerPage(page, host.url).add("\n".join(f"Hero {n}" for n in range(12)))
    for field, then in (
        (page.get_by_label("Roll for Hero 11"), ("Start the fight", "Add combatants")),
        (page.locator("dialog [name=roster]"), ()),
    ):
        field.tap()
        page.evaluate(KEYBOARD, 420)
        expect_uncovered(field)
        page.evaluate(KEYBOARD, 0)
        gm.tap(*then)


def test_newcomers_are_shown_totals_run_on_and_a_missing_dc_is_in_view(page, host):
    gm = TrackerPage(page, host.url).add("\n".join(f"Hero {n} +3" for n in range(12)))
    expect_uncovered(gm.row("Hero 0"))
    page.get_by_label("Total for Hero 0").tap()
    for total, key in (("22", "Enter"), ("17", "Tab"), ("9", "Enter")):
        page.keyboard.type(total)
        page.keyboard.press(key)
    for place, die in enumerate(("19", "14", "6")):
        expect(page.get_by_label(f"Roll for Hero {place}", exact=True)).to_have_value(die)
    gm.tap("Start the fight", "Many targets")
    page.locator("[name=rolls]").first.tap()
    dc = gm.tap("Apply").page.locator("[name=dc]")
    expect(dc).to_be_focused()
    expect_uncovered(dc)


def test_a_laptop_has_a_stat_block_beside_the_order_and_keys(page, host):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.add_init_script(path=AXE)
    open_fight(page, host.url, with_stat_blocks(3))
    gm = TrackerPage(page, host.url)
    first, second, third = page.locator(".tracker-who strong").all_text_contents()
    pane = page.get_by_role("region", name="Beside the order")
    shown, order = pane.locator("h2"), page.locator("#tracker-order").bounding_box()
    expect(pane).to_contain_text("Hail of Slate")
    assert pane.bounding_box()["x"] >= order["x"] + order["width"]

    gm.tap(f"Show beside the order: {third}")
    expect(shown).to_have_text(third)
    for key, name in (("n", second), ("Control+z", first), ("y", second), ("z", first)):
        page.keyboard.press(key)
        expect(gm.settle().acting).to_contain_text(name)
        expect(shown).to_have_text(name)

    gm.open(first).tap("Conditions", "Prone")
    page.keyboard.press("n")
    gm.tap("Close")
    expect(pane).to_contain_text("You are lying down")
    assert page.evaluate(SERIOUS_FAULTS) == []
    search = page.locator("[data-md-component=search-query]")
    search.press_sequentially("nzy")
    expect(search).to_have_value("nzy")
    expect(gm.settle().acting).to_contain_text(first)
