"""Running a fight on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import follow, wait_until_offline_ready
from tests.browser.test_every_page import AXE, SERIOUS_FAULTS, SMALL_TARGETS
from tests.browser.tracker_page import TrackerPage

FAKE_WAKE_LOCK = """
window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
  const lock = { held: true, release() { lock.held = false; lock.onrelease?.(); } };
  locks.push(lock);
  return lock;
} } });
window.show = (value) => {
  Object.defineProperty(document, "visibilityState", { value, configurable: true });
  if (value === "hidden") locks.forEach((lock) => lock.release());
  document.dispatchEvent(new Event("visibilitychange"));
};
window.held = () => locks.filter((lock) => lock.held).length;
"""


def test_a_whole_fight_offline_across_a_reload(installing_page, host):
    page = installing_page
    page.goto(host.url)
    wait_until_offline_ready(page)
    host.stop()
    gm = TrackerPage(page, host.url).pick_variants("interrupting", "turning")
    gm.add("Ada +3 hp 24\nBo hp 30 roll 4").add("Goblin x3 +2 hp 7 roll 6", "Add as Foes")
    page.get_by_label("Roll for Ada").fill("16")
    gm.tap("Start the fight").damage("Goblin 2", 12).tap("Interrupt: Bo")
    expect(gm.acting).to_contain_text("Bo")
    gm.damage("Ada", 5).open("Goblin 1").tap("Conditions")
    page.get_by_label("How long it lasts").select_option("2")
    gm.tap("Prone")
    expect(page.get_by_role("link", name="Prone")).to_have_attribute("data-rule", "satora.prone")
    gm.tap("Close")
    for name in ["Ada", "Goblin 1", "Goblin 3", "Ada", "Ada", "Goblin 1", "Goblin 3", "Bo", "Ada"]:
        page.locator("#tracker-go").tap()
        expect(gm.settle().acting).to_contain_text(name)

    rows = page.locator(".tracker-row").all_text_contents()
    assert gm.reload().page.locator(".tracker-row").all_text_contents() == rows
    expect(gm.acting).to_contain_text("Round 3")
    expect(gm.row("Ada")).to_contain_text("19/24")
    expect(gm.row("Goblin 1")).to_contain_text("Prone")
    expect(gm.row("Goblin 2")).to_contain_text("Down")
    expect(gm.tap("Undo").acting).to_contain_text("Round 2")
    expect(gm.tap("Redo").acting).to_contain_text("Round 3")
    gm.tap("Menu", "End the fight").reload()
    expect(page.locator(".tracker-who strong")).to_have_text(["Ada", "Bo"])


def test_typing_is_kept_and_mistakes_are_explained(page, host):
    gm = TrackerPage(page, host.url).add("Ada\nOrc hp 2d6")
    expect(page.locator(".tracker-error")).to_contain_text("Line 2")
    expect(gm.tap("House").page.locator("[name=roster]")).to_have_value("Ada\nOrc hp 2d6")
    expect(gm.add("Ada\n<b>Orc</b>").page.locator("[name=roster]")).to_have_value("")
    page.get_by_label("Roll for Ada").fill("7")
    second = page.get_by_label("Roll for <b>Orc</b>")
    second.press_sequentially("12")
    expect(page.get_by_label("Total for Ada")).to_have_value("7")
    expect(second).to_be_focused()
    expect(second).to_have_value("12")
    gm.open("Ada").tap("Decrease Initiative modifier", "Close")
    expect(gm.row("Ada")).to_contain_text("Init -1")
    expect(gm.tap("Undo", "Undo").page.get_by_label("Roll for <b>Orc</b>")).to_have_value("")
    page.locator("[name=roster]").fill("Forgotten")
    expect(gm.tap("Start the fight").page.locator(".tracker-error")).to_contain_text("you typed")


def test_a_menu_with_nothing_picked_shows_its_prompt(page, host):
    TrackerPage(page, host.url).tap("Pen & Dagger").add("Ada").add("Ghoul", "Add as Foes")
    expect(page.get_by_label("Success level for Ada").locator(":checked")).to_have_text("Pick…")


def test_quick_taps_each_count_once_also_after_leaving_the_page(page, host):
    gm = TrackerPage(page, host.url).begin()
    follow(page, f"{host.url}credits/")
    expect(page.locator("h1")).to_contain_text("Credits")
    page.go_back()
    gm.settle().page.locator("#tracker-go").evaluate("go => [1, 2, 3].forEach(() => go.click())")
    expect(gm.settle().acting).to_contain_text("Round 2")
    expect(gm.acting).to_contain_text("Bo")


def test_a_fight_keeps_the_screen_awake_and_updates_away(page, host):
    page.add_init_script(FAKE_WAKE_LOCK)
    playing = "Number(localStorage['tableside:/repo/:fight-last-played']) > 0"
    gm = TrackerPage(page, host.url).begin()
    assert page.evaluate(f"[held(), {playing}]") == [1, True]
    assert page.evaluate("show('hidden'), held()") == 0
    assert page.evaluate("show('visible'), held()") == 1
    assert gm.tap("Menu", "Keep the screen awake").page.evaluate("held()") == 0
    assert gm.tap("Keep the screen awake").page.evaluate("held()") == 1
    assert gm.tap("End the fight").page.evaluate(f"[held(), {playing}]") == [0, False]


def test_python_that_fails_to_start_is_explained_and_can_be_retried(page, host):
    page.context.route("**/assets/python.*.js", lambda route: route.abort())
    page.goto(f"{host.url}tracker/")
    expect(page.locator(".tracker-status")).to_contain_text("could not start")
    page.context.unroute_all()
    page.get_by_role("button", name="Try again").tap()
    expect(page.locator("[name=roster]")).to_be_visible(timeout=90_000)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_fits_320_px_with_large_targets_and_passes_axe(page, host, scheme):
    page.set_viewport_size({"width": 320, "height": 640})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.add_init_script(path=AXE)

    def check():
        assert page.evaluate(SERIOUS_FAULTS) == []
        assert page.locator("tableside-tracker").evaluate(SMALL_TARGETS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 320

    gm = TrackerPage(page, host.url).pick_variants("points", "reflective", "interrupting")
    gm.add(f"Ada hp 20 roll 20\nBo roll 9\n{'W' * 60} hp 99999 roll 2").add("Orc", "Add as Foes")
    check()
    gm.tap("Start the fight", "Bonus").open("Ada")
    check()
    for taps in (["Conditions", "Prone"], ["Edit"], ["Close"], ["Paces"], ["Close", "Menu"]):
        gm.tap(*taps)
        check()
