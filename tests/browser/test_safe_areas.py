"""Nothing to read or tap lies under the notch or the home indicator."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import follow, ready, search
from tests.browser.tracker_page import TrackerPage

# An iPhone 14's screen and safe areas, in points.
HELD = {
    "upright": ((390, 844), {"top": 47, "right": 0, "bottom": 34, "left": 0}),
    "on its side": ((844, 390), {"top": 0, "right": 47, "bottom": 21, "left": 47}),
}
# What scrolls may pass under an edge, as long as the end of the scroll brings it out.
UNDER_AN_EDGE = """({ top, right, bottom, left }) => {
  const layer = document.querySelector("dialog:modal") ?? document;
  const scrolls = (element, side) => {
    for (let box = element.parentElement; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      const more = box[`scroll${side}`] > box[`client${side}`] + 1;
      if (more && /auto|scroll/.test(style[side === "Width" ? "overflowX" : "overflowY"])) return 1;
      if (style.position === "fixed") return 0;
    }
    return side === "Height" && !element.closest("header.md-header");
  };
  return [...layer.querySelectorAll("a, button, input, select, label[title], h1, h2, p")]
    .filter((element) => {
      const box = element.getBoundingClientRect();
      const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      if (!box.width || !element.contains(hit)) return false;
      const across = box.left < left - 1 || box.right > innerWidth - right + 1;
      const down = box.top < top - 1 || box.bottom > innerHeight - bottom + 1;
      return (across && !scrolls(element, "Width")) || (down && !scrolls(element, "Height"));
    })
    .map((element) => element.outerHTML.slice(0, 90));
}"""


@pytest.mark.parametrize("held", HELD)
def test_every_bar_and_sheet_stays_inside_the_safe_area(phones, host, held):
    (width, height), insets = HELD[held]
    page = phones.iphone(installed=True).new_page()
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(reduced_motion="reduce")
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    faults = {}

    def check(screen):
        page.wait_for_function("document.getAnimations().every((a) => a.playState !== 'running')")
        if found := page.evaluate(UNDER_AN_EDGE, insets):
            faults[screen] = found

    page.goto(host.url)
    # Without this an iPhone reports no insets. Chromium's stand-in reports them regardless.
    assert "viewport-fit=cover" in page.locator("[name=viewport]").get_attribute("content")
    check("home")
    expect(search(page, "prone")).to_be_visible()
    check("search")
    page.keyboard.press("Escape")
    page.get_by_title("Contents").tap()
    check("contents")
    page.goto(f"{host.url}satora/movement/jumping/")
    page.locator(".ts-page a[data-rule]:visible").first.tap()
    expect(page.locator(".preview-foot")).to_be_visible()
    check("preview")
    page.keyboard.press("Escape")
    page.locator("[data-open-tray]").first.tap()
    check("dice tray")
    page.keyboard.press("Escape")
    follow(page, f"{host.url}calculators/satora/attack/")
    ready(page, "satora.attack")
    check("calculator")
    follow(page, f"{host.url}backup/")
    page.get_by_role("button", name="Scan a QR code").tap()
    check("dialog")
    gm = TrackerPage(page, host.url).begin()
    check("fight")
    gm.tap("Menu")
    check("the fight's menu")
    assert faults == {}
