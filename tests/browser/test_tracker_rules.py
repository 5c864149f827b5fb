"""The tracker applying the rules, with a count of the taps that it takes."""

import pytest
from playwright.sync_api import expect

from tests.browser.card_page import COUNT_TAPS
from tests.browser.tracker_page import TrackerPage
from tests.creatures.samples import MARKDOWN_2014

pytestmark = pytest.mark.site

MARKUP = "<img src=x onerror=alert(1)>"


def taps(page):
    """Since this was last asked."""
    return page.evaluate("[taps, taps = 0][0]")


def tick(page, name):
    page.locator("dialog").get_by_role("checkbox", name=name).tap()


def type_in(page, digits):
    for digit in digits:
        page.locator(f"[data-key='{digit}']").tap()


def against_the_heron(page, host):
    """The heron acts first. It has 52 hit points, takes double from fire, and claws at +6."""
    page.add_init_script(COUNT_TAPS)
    gm = TrackerPage(page, host.url).add("Ada roll 2 hp 60 ac 15")
    gm.add(MARKDOWN_2014, "Add as Foes").tap("Add 1 to the fight")
    expect(page.locator("dialog[open]")).to_have_count(0)
    gm.settle().row("Heron").locator("[name=roll]").fill("20")
    page.keyboard.press("Tab")
    gm.settle().tap("Start the fight")
    expect(gm.acting).to_contain_text("Rime Heron")
    return gm


def test_one_damage_roll_on_four_foes_is_seven_taps_and_one_undo(page, host):
    page.add_init_script(COUNT_TAPS)
    gm = TrackerPage(page, host.url).add("Ada roll 20\nOrc x4 hp 30 roll 5 foes")
    gm.tap("Start the fight").open("Orc 4").tap("Edit")
    page.get_by_text("Resistant to nothing").tap()
    page.locator("[name=resistances][value=fire]").tap()
    gm.settle().tap("Close")
    taps(page)

    gm.tap("Many targets")
    type_in(page, "27")
    for name in ("Fire", "Hit: Orc 1", "Hit: Orc 2", "Saved: Orc 3", "Saved: Orc 4"):
        tick(page, name)
    expect(page.locator("dialog").get_by_role("button", name="Apply")).to_be_hidden()
    gm.tap("Half on a save")
    assert taps(page) == 7 + len("27")
    for name, left in {"Orc 1": 3, "Orc 2": 3, "Orc 3": 17, "Orc 4": 24}.items():
        expect(gm.row(name)).to_contain_text(f"{left}/30")

    gm.tap("Working")
    expect(page.locator(".tracker-log details[open]")).to_contain_text("Resistance")
    gm.tap("Close", "Many targets")
    expect(page.locator("dialog :checked:not(option)")).to_have_count(0)
    expect(page.locator("[name=amount]")).to_have_value("")
    gm.tap("Close", "Undo")
    expect(page.locator(".tracker-row", has_text="30/30")).to_have_count(4)


def test_a_monsters_attack_with_its_damage_applied_is_three_taps(page, host):
    gm = against_the_heron(page, host)
    taps(page)
    gm.tap("Claw")
    page.get_by_label("Your own d20").fill("9")
    page.locator(".tracker-targets").get_by_role("button", name="Ada").tap()
    expect(page.locator(".tracker-news")).to_contain_text("9 +6 = 15 against AC 15")
    expect(gm.row("Ada")).to_contain_text("60/60")
    gm.tap("Apply")
    assert taps(page) == 3
    left = int(gm.row("Ada").inner_text().split("/60")[0].split()[-1])
    # 2d6 + 4 slashing and 1d6 cold.
    assert 7 <= 60 - left <= 22

    gm.tap("Claw")
    expect(page.get_by_label("Your own d20")).to_have_value("")
    page.get_by_label("Your own d20").fill("8")
    page.locator(".tracker-targets").get_by_role("button", name="Ada").tap()
    expect(page.locator(".tracker-news")).to_contain_text("misses Ada")
    expect(page.locator(".tracker-prompt")).to_have_count(0)


def test_typed_damage_concentration_and_a_recharge_are_asked_for(page, host):
    gm = against_the_heron(page, host)
    gm.open("Heron").tap("Conditions", "Concentrating", "Hit points")
    type_in(page, "12")
    tick(page, "Fire")
    gm.tap("Damage")
    expect(gm.row("Heron")).to_contain_text("28/52")
    prompt = page.locator(".tracker-prompt")
    expect(prompt).to_contain_text("DC 12")
    gm.tap("Wave away")
    expect(gm.row("Heron")).to_contain_text("Concentrating")
    gm.tap("Undo", "Fail")
    expect(gm.row("Heron")).not_to_contain_text("Concentrating")

    gm.tap("Sleet")
    expect(page.locator("[name=dc]")).to_have_value("13")
    tick(page, "Saved: Ada")
    gm.tap("Half on a save")
    expect(gm.row("Heron").get_by_role("button", name="Sleet")).to_be_disabled()
    gm.tap("Next turn", "Next round")
    expect(prompt).to_contain_text("Sleet recharges on 5–6")
    gm.tap("Pass")
    expect(gm.row("Heron").get_by_role("button", name="Sleet")).to_be_enabled()


def test_a_lair_a_note_and_an_added_attack_stay_text(page, host):
    gm = TrackerPage(page, host.url).add("Ada roll 20 hp 20\nBo roll 10").tap("Start the fight")
    gm.tap("Menu", "Add a lair")
    page.locator("dialog [name=name]").fill(f"Cave {MARKUP}")
    gm.tap("Add the lair", "Next turn")
    expect(gm.acting).to_contain_text(f"Cave {MARKUP}")
    gm.open("Bo").tap("Edit")
    page.get_by_label("GM's note").fill(MARKUP)
    page.keyboard.press("Tab")
    gm.settle().tap("Actions")
    page.locator("dialog [name=name]").fill(f"Jab {MARKUP}")
    page.locator("dialog [name=bonus]").fill("+5 to hit")
    gm.tap("Add the action", "Close", "Next turn")
    expect(gm.row("Bo")).to_contain_text(f"Jab {MARKUP}")
    expect(gm.row("Bo").locator(".tracker-memo")).to_have_text(MARKUP)
    assert not page.locator("img[src=x]").count()
