"""Publishing a second build while the first is installed."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Host, ready, search, wait_until_offline_ready
from tests.browser.tracker_page import TrackerPage
from tests.project_copy import ProjectCopy

# Its step leaves a mark on the fight, and on each state that Undo leads to.
ANOTHER_FORMAT = """
def _renamed(fight):
    everyone = [each | {"name": each["name"] + " II"} for each in fight.get("combatants", [])]
    return fight | {"combatants": everyone}
_FORMAT = Format(_FORMAT.name, "fight", (*_FORMAT.migrations, with_history("fight", _renamed)))"""


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    """A build whose pages, engine, search and format for fights all differ from the first's."""
    project = ProjectCopy(tmp_path_factory.mktemp("second") / "project")
    project.replace("calc/tableside/widgets/answer.py", '"Working"', '"Second engine"')
    saves = "calc/tableside/encounter/saves.py"
    project.replace(saves, "FORMAT, VERSION, ", f"{ANOTHER_FORMAT}\nFORMAT, VERSION, ")
    with (project.folder / "docs/dice/index.md").open("a") as page:
        page.write("\n## Zeppelin { #zeppelin }\n\nIt flies.\n")
    build = project.python("-m", "tableside_build", "build", "--draft")
    assert build.returncode == 0, build.stdout
    return project.folder / "site"


def parts_from_second_build(page, url):
    page.goto(f"{url}dice/")
    engine = "Second engine" in ready(page, "dice.odds").text_content()
    expect(search(page, "zeppelin dice")).to_be_visible()
    found = page.locator("[data-md-component=search-result] a[href$='#zeppelin']").count()
    return {"page": page.locator("#zeppelin").count() > 0, "engine": engine, "search": found > 0}


OLD = {"page": False, "engine": False, "search": False}
NEW = {"page": True, "engine": True, "search": True}


def install(page, url):
    page.goto(url)
    wait_until_offline_ready(page)


def look_for_update(page):
    """Returns how the new version's download ended."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 50));
        return worker?.state ?? "redundant";
    }""")


def accept_update(page):
    with page.expect_event("load"):
        page.locator(".ts-update").get_by_role("button", name="Reload").tap()


def test_the_old_build_works_whole_until_the_new_one_is_complete(installing_page, host, second):
    page = installing_page
    install(page, host.url)
    host.site, host.cut = second, "engine.bin"
    assert look_for_update(page) == "redundant"
    assert parts_from_second_build(page, host.url) == OLD
    expect(page.locator(".ts-update")).to_have_count(0)

    host.cut = None
    # The first look may join an attempt that was already failing.
    assert "installed" in (look_for_update(page) for _ in range(3))
    expect(page.locator(".ts-update")).to_be_visible()
    host.stop()
    assert parts_from_second_build(page, host.url) == OLD
    accept_update(page)
    assert parts_from_second_build(page, host.url) == NEW
    assert sum(path.endswith(".wasm") for path in host.requests) == 1


def test_no_update_is_offered_during_a_fight(installing_page, host, second):
    page = installing_page
    install(page, host.url)
    page.evaluate("localStorage['tableside:/repo/:fight-last-played'] = Date.now()")
    host.site = second
    assert look_for_update(page) == "installed"
    page.reload()
    wait_until_offline_ready(page)
    expect(page.locator(".ts-update")).to_have_count(0)
    page.evaluate("localStorage['tableside:/repo/:fight-last-played'] = 0")
    page.reload()
    expect(page.locator(".ts-update")).to_be_visible()


def test_a_fight_goes_on_whole_when_closing_every_tab_starts_the_update(
    installing_page, host, second
):
    phone = installing_page.context
    install(installing_page, host.url)
    gm = TrackerPage(installing_page, host.url).begin().damage("Ada", 7)
    gm.page.locator("#tracker-go").tap()
    expect(gm.settle().acting).to_contain_text("Bo")
    version = json.loads(gm.stored())["version"]
    host.site = second
    with phone.expect_event("serviceworker") as started:
        assert look_for_update(gm.page) == "installed"
    expect(gm.page.locator(".ts-update")).to_have_count(0)
    host.stop()
    gm.page.close()
    started.value.evaluate("""async () => {
        while (serviceWorker.state !== "activated") await new Promise((go) => setTimeout(go, 50));
    }""")

    gm = TrackerPage(phone.new_page(), host.url)
    expect(gm.acting).to_contain_text("Bo II")
    expect(gm.row("Ada II")).to_contain_text("13")
    expect(gm.tap("Undo").acting).to_contain_text("Ada II")
    expect(gm.tap("Undo").row("Ada II")).not_to_contain_text("13")
    assert json.loads(gm.stored())["version"] == version + 1


class TwoSites(Host):
    """A second site at the root of the origin, as a user's own github.io site is."""

    def file_at(self, path):
        return super().file_at(path) or self.root_site / path.lstrip("/")


def test_two_sites_on_one_origin_leave_each_other_alone(installing_page, built, second):
    page = installing_page
    with TwoSites(built) as host:
        host.root_site, root = built, host.url.removesuffix("repo/")
        install(page, root)
        install(page, host.url)
        host.root_site = second
        page.goto(root)
        assert look_for_update(page) == "installed"
        accept_update(page)
    assert parts_from_second_build(page, host.url) == OLD
    assert parts_from_second_build(page, root) == NEW
