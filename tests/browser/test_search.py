import re

from playwright.sync_api import expect

from tests.browser.hosting import follow, search, wait_until_offline_ready
from tests.browser.test_quick_reference import store_table

BOX = "[data-md-component=search-query]"
RESULTS = "[data-md-component=search-result] a"


def test_a_result_shows_the_rule_its_book_and_its_answer(page, host):
    page.goto(f"{host.url}satora/")
    page.fill(BOX, "disengage")
    first = page.locator(RESULTS).first
    expect(first).to_contain_text("Escape Satora")
    lead = first.locator(".finder-lead").inner_text()
    first.tap()
    expect(page.locator("#escape")).to_be_in_viewport()
    expect(page.locator("#escape ~ p").first).to_contain_text(lead)
    expect(first).to_be_hidden()


def test_the_ranking_follows_the_book_after_instant_navigation(page, host):
    page.goto(f"{host.url}satora/")
    page.fill(BOX, "dazed")
    expect(page.locator(RESULTS).first).to_contain_text("Dazed Satora")
    follow(page, f"{host.url}house/jump/")
    expect(page.locator("#jump")).to_be_visible()
    page.tap(BOX)
    expect(page.locator(RESULTS).first).to_contain_text("Dazed House")
    page.get_by_role("button", name="Satora").tap()
    expect(page.locator(RESULTS).filter(has=page.locator(".ts-tag:text('House')"))).to_have_count(0)


def test_search_works_by_keyboard_and_starts_no_python(page, host):
    page.goto(f"{host.url}a-z/")
    page.keyboard.press("/")
    page.keyboard.type("bandolie")
    expect(page.locator(RESULTS).first).to_contain_text("Bandoliers")
    page.keyboard.press("ArrowDown")
    expect(page.locator(RESULTS).first).to_be_focused()
    page.keyboard.type("r")
    expect(page.locator(BOX)).to_have_value("bandolier")
    page.keyboard.press("Escape")
    expect(page.locator(RESULTS).first).to_be_hidden()
    assert not [path for path in host.requests if "python" in path]
    page.keyboard.press("Control+k")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("#bandoliers$"))


def test_a_query_stays_text(page, host):
    page.goto(host.url)
    page.fill(BOX, "<qzx>")
    expect(page.locator(".finder-status")).to_have_text("Nothing matches “<qzx>”.")


def test_a_failed_download_is_explained_and_tried_again(page, host):
    page.route("**/lookup/search.json", lambda route: route.abort())
    page.goto(host.url)
    page.fill(BOX, "pron")
    expect(page.locator(".finder-status")).to_contain_text("could not be downloaded")
    page.unroute("**/lookup/search.json")
    page.fill(BOX, "prone")
    expect(page.locator(RESULTS).first).to_contain_text("Prone")


def test_a_rule_is_found_previewed_and_pinned_with_the_server_stopped(installing_page, host):
    page = installing_page
    page.goto(host.url)
    wait_until_offline_ready(page)
    host.stop()
    page.goto(f"{host.url}house/")
    page.fill(BOX, "how far can i jump")
    page.locator(RESULTS).first.tap()
    page.locator("#jump ~ ul a[data-rule='fifth-edition.prone']").first.tap()
    page.get_by_role("dialog").get_by_role("button", name="Pin Prone").tap()
    page.goto(f"{host.url}screen/")
    expect(page.locator(".screen-card")).to_contain_text("Base game Prone")


def test_results_on_the_open_page_are_scrolled_to_each_time(page, host):
    page.goto(host.url, wait_until="networkidle")
    follow(page, f"{host.url}satora/conditions/standard/")
    expect(page.locator("#stunned")).to_be_attached()
    for name in ("stunned", "stunned", "stunned", "dazed", "stunned"):
        page.evaluate("scrollTo(0, 0)")
        search(page, name).tap()
        # Long enough for the theme to undo the jump, which it does after a repeated click.
        page.wait_for_timeout(500)
        expect(page.locator(f"#{name}")).to_be_in_viewport(timeout=5000)


def test_a_book_is_chosen_by_name_or_button_for_one_search_only(page, host):
    page.goto(f"{host.url}house/")
    first = page.locator(RESULTS).first
    page.fill(BOX, "concentration")
    expect(first).to_contain_text("Concentration Base game applies in House")
    page.get_by_role("button", name="Blocks").tap()
    page.fill(BOX, "dodge p&d")
    expect(first).to_contain_text("Dodge Pen & Dagger")
    expect(page.locator(".finder-books [aria-pressed=true]")).to_have_text("Pen & Dagger")
    page.get_by_role("button", name="Close search").tap()
    page.fill(BOX, "dazed")
    expect(first).to_contain_text("Dazed House")
    expect(page.locator(".finder-books [aria-pressed=true]")).to_have_text("All books")


def test_the_table_s_book_ranks_first_and_its_words_are_found_as_text(page, host):
    table = {
        "id": "t",
        "name": "<i>Tuesday</i>",
        "book": "house",
        "edited": 1,
        "rules": {},
        "optional": [],
        "notes": [{"id": "house.dazed", "text": "Lasts <b>one</b> round, says Marguerite."}],
        "ownRules": [{"id": "a", "title": "Pizza tax", "text": "Whoever is late pays."}],
    }
    store = """(table) => localStorage.setItem(`tableside:${location.pathname}:tables`,
        JSON.stringify({version: 1, active: table.id, tables: [table]}))"""
    page.goto(host.url)
    page.evaluate(store, table)
    page.reload()
    results = page.locator(RESULTS)
    page.fill(BOX, "dazed")
    expect(results.first).to_contain_text("Dazed House")
    expect(results.nth(1)).to_contain_text("Note on Dazed <i>Tuesday</i> Our note Lasts <b>one</b>")
    page.fill(BOX, "marguerite")
    expect(results.first).to_have_attribute("href", re.compile("house/conditions/#dazed$"))
    page.fill(BOX, "who pays when late")
    expect(results.first).to_contain_text("Pizza tax")
    expect(results.first).to_have_attribute("href", f"{host.url}our-rules/#own-a")

    other_tab = page.context.new_page()
    other_tab.goto(host.url)
    other_tab.evaluate(store, {**table, "ownRules": []})
    page.wait_for_function("!Object.values(localStorage).join().includes('Pizza')")
    page.fill(BOX, "pizza")
    expect(page.locator(".finder-status")).to_have_text("Nothing matches “pizza”.")


def test_dice_typed_into_the_box_can_be_rolled(page, host):
    page.goto(f"{host.url}satora/")
    page.fill(BOX, "3d1 + 4")
    expect(page.get_by_role("button", name="Roll 3d1 + 4")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator(".roll-latest")).to_contain_text("7")
    expect(page.locator(".finder-panel")).to_be_hidden()


def test_a_rule_that_the_table_leaves_out_gives_way_to_the_one_in_play(page, host):
    page.goto(f"{host.url}satora/")
    expect(search(page, "cover")).to_have_attribute("href", re.compile("#cover$"))
    store_table(page, "satora")
    page.reload()
    expect(search(page, "cover")).to_contain_text("gives +2 to AC")
    expect(search(page, "degrees of success")).to_contain_text("Degrees of Success")
