"""The second thoughts and slips of a GM on a phone."""

from playwright.sync_api import expect

from tests.browser.taps import double_tap
from tests.browser.tracker_page import TrackerPage


def test_start_waits_for_an_impossible_roll_and_a_roll_can_be_corrected(page, host):
    gm = TrackerPage(page, host.url).add("Ada\nBo roll 10")
    page.get_by_label("Roll for Ada").fill("22")
    gm.tap("Start the fight", "Start the fight")
    expect(page.locator(".tracker-error")).to_contain_text("d20 cannot show 22")
    page.get_by_label("Roll for Ada").fill("2")
    gm.tap("Start the fight").open("Ada").tap("Edit")
    page.get_by_label("Initiative roll").fill("20")
    gm.tap("Close")
    expect(page.locator(".tracker-row strong")).to_have_text(["Ada", "Bo"])


def test_a_condition_and_its_duration_go_in_either_order(page, host):
    gm = TrackerPage(page, host.url).begin().open("Bo").tap("Conditions", "Poisoned")
    lasts, held = page.get_by_label("How long it lasts"), page.locator(".tracker-held p")
    lasts.select_option("2")
    expect(held).to_have_text(["PoisonedUntil Ada's turn starts in round 3"])
    gm.tap("Close").open("Ada").tap("Conditions")
    exhausted = page.locator(".tracker-choices button", has_text="Exhausted")
    for step in (exhausted.tap, exhausted.tap, lambda: lasts.select_option("1"), exhausted.tap):
        step()
        gm.settle()
    expect(held).to_have_text(
        ["Exhausted 1Until Ada's turn starts in round 2", "Exhausted 2Until removed"]
    )


def test_a_double_tap_adds_starts_and_hurts_once(page, host):
    gm = TrackerPage(page, host.url).add("Ada roll 15 hp 20")
    page.locator("[name=roster]").fill("Wolf roll 3")
    double_tap(page.get_by_role("button", name="Add as Foes"))
    expect(gm.settle().page.locator(".tracker-row")).to_have_count(2)
    double_tap(page.locator("#tracker-go"), between=gm.settle)
    expect(gm.settle().acting).to_contain_text("Ada")
    gm.open("Ada").page.locator("[data-key='5']").tap()
    double_tap(page.get_by_role("button", name="Damage"))
    expect(gm.settle().row("Ada")).to_contain_text("15/20")
    double_tap(page.locator("#tracker-go"), between=gm.settle)
    expect(gm.settle().acting).to_contain_text("Round 2")


def test_block_combat_is_ordered_by_hand_and_several_change_sides(page, host):
    gm = TrackerPage(page, host.url).tap("Blocks").add("Knight\nBandit x2")
    gm.tap("Earlier: Bandit 1", "Start the fight", "Menu", "Change sides")
    for name in ("Bandit 1", "Bandit 2"):
        page.get_by_role("checkbox", name=name).tap()
    gm.tap("To Foes")
    expect(page.locator(".tracker-row strong")).to_have_text(["Bandit 1", "Knight", "Bandit 2"])
    expect(page.locator(".tracker-row[data-player] strong")).to_have_text(["Knight"])
