import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Host, ready, search, value, wait_until_offline_ready
from tests.browser.main_calculators import MAIN_CALCULATORS


@pytest.mark.parametrize("base", ["/repo/", "/"])
def test_after_one_visit_to_the_home_page_everything_works(installing_page, built, base):
    page, asked = installing_page, []
    page.context.on("request", lambda request: asked.append(request.url))
    with Host(built, base=base) as host:
        page.goto(host.url)
        wait_until_offline_ready(page)

    page.goto(f"{host.url}satora/movement/jumping/")
    search(page, "fall damage").tap()
    expect(page).to_have_url(re.compile("fall"))
    for use in MAIN_CALCULATORS:
        page.goto(host.url + use.page)
        widget = ready(page, use.id)
        control = widget.locator(use.control).first
        control.select_option(use.text) if use.is_menu else control.fill(use.text)
        expect(widget.locator(use.readout).first).to_contain_text(use.expected)
    assert [
        url
        for url in asked
        if not url.removeprefix("blob:").startswith(host.url.removesuffix(base))
    ] == []


def test_a_first_visit_fetches_each_file_of_the_runtime_once(installing_page, host):
    installing_page.goto(f"{host.url}calculators/satora/fall/")
    ready(installing_page, "satora.fall")
    wait_until_offline_ready(installing_page)
    fetched = Counter(path for path in host.requests if "/assets/python/" in path)
    assert list(fetched.values()) == [1, 1, 1, 1]


def test_a_cut_download_says_so_and_resumes_where_it_stopped(installing_page, host):
    page, host.cut = installing_page, ".wasm"
    page.goto(host.url)
    status = page.locator("[data-offline]").first
    expect(status).to_contain_text(re.compile(r"paused at [1-9]\d?%"), timeout=120_000)
    host.cut = None
    host.requests.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_offline_ready(page)
    assert {path.rpartition("/")[2] for path in host.requests} <= {"sw.js", "pyodide.asm.wasm"}
    host.stop()
    page.goto(f"{host.url}calculators/satora/fall/?paces=8")
    expect(value(ready(page, "satora.fall"), "dice")).to_have_text("4")


def test_addresses_without_a_slash_and_unknown_ones(installing_page, host):
    page = installing_page
    page.goto(host.url)
    wait_until_offline_ready(page)
    host.stop()
    page.goto(f"{host.url}calculators/satora/fall?paces=8")
    expect(value(ready(page, "satora.fall"), "dice")).to_have_text("4")
    assert page.goto(f"{host.url}no/such/page/").status == 404
    expect(page.locator("h1")).to_have_text("Page not found")
    expect(search(page, "prone")).to_contain_text("Prone")


def test_a_copy_that_lost_a_file_is_mended(installing_page, host):
    page = installing_page
    page.goto(host.url)
    wait_until_offline_ready(page)
    page.evaluate("""async () => {
        const cache = await caches.open("tableside-files:/repo/");
        await cache.delete((await cache.keys()).find(({ url }) => url.endsWith("engine.bin")));
    }""")
    page.reload()
    wait_until_offline_ready(page)
    host.stop()
    page.goto(f"{host.url}calculators/satora/fall/")
    ready(page, "satora.fall")


def test_it_asks_to_keep_its_storage_and_can_be_installed(installing_page, host):
    page = installing_page
    page.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    page.goto(host.url)
    wait_until_offline_ready(page)
    assert page.evaluate("window.askedToPersist")
    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {fault["errorId"] for fault in faults["installabilityErrors"]} <= {"in-incognito"}
    expect(page.locator(".ts-install")).to_contain_text("Add to Home Screen")
