"""Choosing, designing and comparing weapons on a phone."""

from playwright.sync_api import expect

from tests.browser.hosting import ready, value

NAMES = ".ts-page tbody tr:visible td:first-child"


def test_the_table_filters_and_sorts_and_keeps_both_in_its_address(page, host):
    page.set_viewport_size({"width": 320, "height": 700})
    page.goto(host.url + "satora/weapons/table/")
    expect(page.get_by_text("75 of 75 weapons")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.locator(".ts-scroll").evaluate("box => box.scrollWidth <= box.clientWidth")
    page.locator(".armory-filters summary").click()
    page.select_option("[name=class]", "artificer")
    page.select_option("[name=classification]", "martial")
    page.select_option("[name=sort]", "cost")
    expected = ["Heavy crossbow", "Hand crossbow", "Arbalest"]
    expect(page.locator(NAMES)).to_have_text(expected)
    page.reload()
    expect(page.locator(NAMES)).to_have_text(expected)
    page.fill("[name=find]", "Two Handed")
    expect(page.locator(NAMES)).to_have_text(["Heavy crossbow"])
    expect(page.get_by_text("Filters: Artificer, Martial")).to_be_visible()
    page.select_option("[name=group]", "axe")
    expect(page.get_by_text("No weapon fits")).to_be_visible()
    page.locator(".armory-filters [type=reset]").click()
    expect(page.locator(NAMES)).to_have_count(75)
    expect(page).to_have_url(host.url + "satora/weapons/table/")


def test_a_heading_sorts_a_wide_table_both_ways(page, host):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(host.url + "satora/weapons/table/")
    for first in ("Sling", "Arbalest"):
        page.get_by_role("button", name="Weight").click()
        expect(page.locator(NAMES).first).to_have_text(first)


def test_a_group_links_to_its_weapons(page, host):
    page.goto(host.url + "satora/weapons/groups/")
    page.locator("#group-shot ~ p").get_by_text("List them").click()
    expect(page.locator(NAMES)).to_have_text(
        ["Longbow", "Recurve bow", "Shortbow", "Sling", "Wrist shot"]
    )


def test_a_printed_weapon_is_changed_in_the_builder_and_compared(page, host):
    page.goto(host.url + "satora/weapons/martial-melee/#weapon-greataxe")
    entry = page.locator("#weapon-greataxe ~ .weapon-rules").first
    expect(entry).to_contain_text("only a higher modifier can raise it")
    entry.get_by_text("Open in the builder").click()
    builder = ready(page, "satora.weapon")
    expect(value(builder, "die")).to_have_text("1d12")
    builder.locator("[name=add][value=lethal]").check()
    expect(value(builder, "die")).to_have_text("1d8")
    builder.locator("[name=name]").fill("Fang & <Claw>")
    expect(builder.locator(".weapon-card")).to_contain_text("Fang & <Claw>")
    builder.get_by_text("Compare with other weapons").click()
    comparison = ready(page, "satora.weapon-compare")
    expect(comparison.locator(".calc-answers dt").first).to_have_text("Fang & <Claw>")
    # A heavy attack at +3 against AC 15: 55% × 3 + 40% × 9.5 + 5% × 19.5.
    expect(value(comparison, "first")).to_contain_text("6.4")


def test_the_type_goes_between_melee_and_ranged_in_one_pick(page, host):
    page.goto(host.url + "calculators/satora/weapon/?group=axe&option=versatile&mastery=flex")
    builder = ready(page, "satora.weapon")
    builder.locator("[name=type]").select_option("remote")
    expect(value(builder, "die")).to_have_text("1d10")
    expect(builder.locator("[name=group]")).to_have_value("shot")
    expect(page).to_have_url(host.url + "calculators/satora/weapon/?group=shot&type=remote")
    builder.locator("[name=type]").select_option("handy")
    expect(value(builder, "die")).to_have_text("1d6")
    expect(builder.locator("[name=group]")).to_have_value("sword")


def test_the_builder_says_what_a_property_does_before_it_is_ticked(page, host):
    page.goto(f"{host.url}calculators/satora/weapon/")
    builder = ready(page, "satora.weapon")
    reach = builder.locator(".ts-tick:has([value=reach])")
    expect(reach.get_by_text("5 feet more reach")).to_be_hidden()
    builder.get_by_text("What each does").tap()
    expect(reach.get_by_text("5 feet more reach")).to_be_visible()
    reach.tap()
    page.wait_for_url("**/*add=reach*")
    expect(reach.get_by_text("5 feet more reach")).to_be_visible()


def test_a_link_to_an_illegal_pair_is_refused(page, host):
    page.goto(host.url + "calculators/satora/weapon/?type=distant&group=sword")
    builder = ready(page, "satora.weapon")
    expect(builder.locator("[data-option=group] .calc-error")).to_contain_text("ranged group")
    builder.locator("[name=group]").select_option("cross")
    expect(value(builder, "die")).to_have_text("1d8")


def test_printing_keeps_the_card_alone(page, host):
    page.add_init_script("window.print = () => {}")
    page.goto(host.url + "calculators/satora/weapon/")
    builder = ready(page, "satora.weapon")
    builder.get_by_label("Start from a printed weapon").select_option("Longsword")
    expect(value(builder, "versatile_die")).to_have_text("1d10")
    builder.get_by_role("button", name="Print card").click()
    page.emulate_media(media="print")
    card = builder.locator(".weapon-card").inner_text()
    assert "Longsword" in card
    assert page.locator(".md-content").inner_text().split() == card.split()


def test_find_knows_kinds_and_plurals(page, host):
    page.goto(host.url + "satora/weapons/table/")
    swords = ["Fighting claw", "Glaive", "Greatsword", "Longsword", "Shortsword"]
    page.fill("[name=find]", "Swords")
    expect(page.locator(NAMES)).to_have_text(swords)
    for words, count in (("ranged", 15), ("melee weapons", 60), ("simple ranged", 7)):
        page.fill("[name=find]", words)
        expect(page.locator(NAMES)).to_have_count(count)


def test_picking_a_printed_weapon_keeps_a_typed_name(page, host):
    page.goto(host.url + "calculators/satora/weapon/?name=Sting")
    builder = ready(page, "satora.weapon")
    builder.get_by_label("Start from a printed weapon").select_option(label="Pike")
    expect(value(builder, "die")).to_have_text("1d10")
    expect(builder.locator("[name=name]")).to_have_value("Sting")
