"""The home page, the icons, and what is in view on a phone with a keyboard and on a laptop."""

from playwright.sync_api import expect

from tableside.catalog import catalog
from tests.browser.hosting import follow, ready, value
from tests.browser.test_quick_reference import table_with_many_rules
from tests.browser.tracker_page import TrackerPage

COUNT_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => shifted += value))
  .observe({ type: "layout-shift", buffered: true });"""
# As on iOS and Android, the keyboard shrinks the visual viewport and leaves the page's size alone.
# The phone scrolls no further than it must, which leaves the field just above the keyboard.
KEYBOARD = """window.keyboard = 0;
Object.defineProperty(visualViewport, "height", { get: () => innerHeight - keyboard });
window.setKeyboard = (height) => {
  keyboard = height;
  scrollBy(0, document.activeElement.getBoundingClientRect().bottom - visualViewport.height);
  visualViewport.dispatchEvent(new Event("resize"));
};"""
BOTH_IN_VIEW = """() => {
  const [header, field, answer] = [
    document.querySelector(".md-header"),
    document.activeElement,
    document.querySelector(".calc-output"),
  ].map((each) => each.getBoundingClientRect());
  return header.bottom <= field.top + 1 && field.bottom <= answer.top + 1
    && answer.bottom <= visualViewport.height + 1;
}"""
ICON = "element => getComputedStyle(element, '::before').maskImage"


def test_the_home_page_shows_the_visitors_things_without_moving(page, host):
    page.add_init_script(COUNT_SHIFTS)
    page.goto(host.url)
    tiles = page.locator(".home-yours")
    expect(tiles).to_contain_text("Run a fight")
    shelf = page.locator(".home-books").bounding_box()
    TrackerPage(page, host.url).begin()
    page.evaluate(
        "saved => localStorage.setItem('tableside:/repo/:tables', saved)",
        table_with_many_rules("house"),
    )
    page.context.route("**/assets/python/**", lambda route: route.abort())
    page.goto(host.url)
    expect(tiles.get_by_role("link", name="Thursdays")).to_have_attribute("data-accent", "house")
    expect(tiles.get_by_role("link", name="Round 1")).to_contain_text("Now: Ada")
    assert page.locator(".home-books").bounding_box() == shelf
    assert page.evaluate("shifted") < 0.01


def test_icons_and_the_display_face_arrive_and_an_unknown_name_has_a_stand_in(page, host):
    page.goto(f"{host.url}satora/conditions/standard/")
    prone, stunned = page.locator("#prone"), page.locator("#stunned")
    page.wait_for_function(f"({ICON})(document.querySelector('#prone')).includes('svg')")
    drawn = {prone.evaluate(ICON), stunned.evaluate(ICON)}
    prone.evaluate("heading => heading.dataset.icon = 'hexed'")
    assert "svg" in prone.evaluate(ICON)
    assert len(drawn | {prone.evaluate(ICON)}) == 3
    assert page.evaluate("[...document.fonts].map(({ status }) => status)") == ["loaded"]


def test_an_answer_draws_its_dice_and_strikes_the_dropped_one(page, host):
    page.goto(f"{host.url}calculators/satora/influence/?mode=advantage&rolled=4,17")
    dice = ready(page, "satora.influence").locator(".calc-dice")
    expect(dice.locator("b.die[data-sides='20']")).to_have_text(["17"])
    expect(dice.locator("s.die")).to_have_text(["4"])


def test_every_answer_leaves_a_small_phone_its_form_with_the_keyboard_up_or_down(page, host):
    page.set_viewport_size({"width": 320, "height": 568})
    page.add_init_script(KEYBOARD)
    page.goto(host.url)
    tall = {}
    for calculator in catalog().calculators.values():
        follow(page, host.url + calculator.page)
        widget = ready(page, calculator.id)
        if (height := widget.locator(".calc-output").bounding_box()["height"]) > 568 * 0.3:
            tall[calculator.id] = height
        boxes = widget.locator("input[type=text]:visible")
        if boxes.count():
            boxes.last.focus()
            page.evaluate("setKeyboard(260)")
            page.wait_for_function(BOTH_IN_VIEW)
            page.evaluate("setKeyboard(0)")
            expect(page.locator(".ts-bar")).to_be_visible()
    assert tall == {}


def test_a_laptop_sets_the_rule_beside_its_calculator(page, host):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(f"{host.url}satora/movement/falling/")
    answer = value(ready(page, "satora.fall"), "dice")
    expect(page.locator(".ts-table").first).to_be_in_viewport()
    expect(answer).to_be_in_viewport()
    page.locator(".md-sidebar--primary").get_by_role("link", name="Breaking your Fall").click()
    expect(page.locator("#breaking-your-fall")).to_be_in_viewport()
    expect(answer).to_be_in_viewport()
    page.locator(".calc-title").click()
    expect(page.locator(".calc-rule .ts-table")).to_be_in_viewport()
    expect(value(ready(page, "satora.fall"), "dice")).to_be_in_viewport()
    expect(page.locator(".ts-bar").get_by_role("link", name="Tracker")).to_be_in_viewport()
