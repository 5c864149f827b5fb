"""A fork that publishes two of our books and a dropped-in vault, on an untidy machine."""

import json
import lzma
import shutil
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tableside.books import BOOKS
from tableside_build.lookup.parts import items_of
from tableside_build.runtime.archives import unpack
from tests.browser.hosting import Host, ready, search, value, wait_until_offline_ready
from tests.build.added.reading import SAMPLES, written
from tests.project_copy import ProjectCopy

pytestmark = pytest.mark.site

# The vault builds on the house rules, and those on the base game.
PUBLISHED = {"blocks", "house", "fifth-edition", "dice"}
LEFT_OUT = sorted(BOOKS.keys() - PUBLISHED)
LITTER = ["docs/assets/styles/.DS_Store", "docs/assets/styles/._base.css", "docs/house/._index.md"]
HOSTS_OWN = ["_headers", "_redirects", "CNAME"]


@pytest.fixture(scope="module")
def fork(tmp_path_factory):
    copy = ProjectCopy(tmp_path_factory.mktemp("fork") / "tableside (1)")
    shutil.copytree(SAMPLES / "Obsidian Vault", copy.folder / "books/Obsidian Vault")
    written(copy.folder, dict.fromkeys([*LITTER, "calc/tableside/._cli.py"], b"\0\5\26\7\xff"))
    written(copy.folder / "docs", dict.fromkeys(HOSTS_OWN, "/*\n"))
    return copy


def build(fork, monkeypatch, folder, *options, **environment):
    for name, text in {"SITE_URL": "http://127.0.0.1:8000/repo/", **environment}.items():
        monkeypatch.setenv(name, text)
    run = fork.python("-m", "tableside_build", "build", "--site-dir", folder, *options)
    assert run.returncode == 0, run.stdout
    return fork.folder / folder


@pytest.fixture(scope="module")
def site(fork):
    with pytest.MonkeyPatch.context() as patch:
        return build(fork, patch, "site", "--books", "blocks", PYTHONHASHSEED="1")


def files_of(site):
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}


def dead_links(site):
    for path in site.rglob("*.html"):
        here = f"/repo/{path.relative_to(site).as_posix()}"
        for link in BeautifulSoup(path.read_bytes(), "html.parser").select("a[href], img[src]"):
            target = urlsplit(urljoin(here, link.get("href") or link.get("src")))
            file = site / unquote(target.path).removeprefix("/repo/")
            if target.scheme == "absent" or not (target.scheme or file.exists()):
                yield here, target.geturl()


def test_what_is_left_out_is_not_shipped(site):
    assert not [path for path in files_of(site) for id in LEFT_OUT if id in str(path)]
    books = {each["book"] for each in items_of(site, "search")}
    assert books == {"", "obsidian-vault", *PUBLISHED}
    (engine,) = site.glob("assets/python/*/engine.bin")
    modules = unpack(lzma.decompress(engine.read_bytes()))
    packages = {name.split("/")[2] for name in modules if name.startswith("tableside/books/")}
    assert packages == {"__init__.pyc", *(id.replace("-", "_") for id in PUBLISHED)}
    assert b"traitor" not in b"".join(files_of(site).values())
    # Of the published books, two have a rule on jumping and one on being Dazed.
    assert (site / "compare/jumping").is_dir()
    assert not (site / "compare/dazed").exists()


def test_no_link_leads_nowhere_and_one_to_an_absent_book_is_text(site):
    assert not list(dead_links(site))
    assert "not Satora's." in (site / "obsidian-vault/travel/index.html").read_text("utf-8")
    assert "Satora" not in (site / "index.html").read_text("utf-8")


def test_the_site_takes_the_books_name_and_icon(site, fork):
    assert (
        json.loads((site / "manifest.webmanifest").read_bytes())["name"] == "Thursday <Night> Rules"
    )
    for icon in ("assets/icon.svg", "assets/icon-192.png", "assets/icon-512.png"):
        assert (site / icon).read_bytes() != (fork.folder / "docs" / icon).read_bytes()


def test_another_build_on_another_day_gives_the_same_bytes(site, fork, monkeypatch):
    elsewhen = {"PYTHONHASHSEED": "2", "SOURCE_DATE_EPOCH": "1000000000"}
    first, second = (
        files_of(site),
        files_of(build(fork, monkeypatch, "again", "--books", "Blocks", **elsewhen)),
    )
    assert not [path for path in first | second if first.get(path) != second.get(path)]


def test_the_added_book_works_offline_on_a_host_that_hides_its_own_files(site, installing_page):
    phone = installing_page
    with Host(site) as host:
        serves = host.file_at
        host.file_at = lambda path: None if path.endswith(tuple(HOSTS_OWN)) else serves(path)
        phone.goto(f"{host.url}obsidian-vault/odd-text/")
        wait_until_offline_ready(phone)
    expect(phone.locator("h1")).to_contain_text("{{ 7*7 }} </title><script>")
    search(phone, "overland").click()
    expect(phone.locator("h1")).to_contain_text("Travel")
    assert phone.locator(".ts-page img").evaluate("picture => picture.decode().then(() => true)")
    widget = ready(phone, "house.jump")
    widget.locator("[name=strength]").fill("15")
    expect(value(widget, "running_long")).to_have_text("15")
    phone.get_by_role("button", name="Pin Forced march").click()
    phone.get_by_role("link", name="chilled").click()
    expect(phone.get_by_role("dialog")).to_contain_text("Your Speed drops by 5 feet.")
    assert phone.evaluate("window.ran") is None
    phone.goto(f"{host.url}obsidian-vault/travel/")
    expect(phone.locator("button[data-dice]").first).to_have_text("1d6")
    phone.goto(f"{host.url}screen/")
    expect(phone.locator(".screen-cards")).to_contain_text("Each extra hex")
    phone.goto(f"{host.url}a-z/")
    expect(phone.get_by_role("link", name="Forced march Ashen Marches")).to_be_visible()
    phone.goto(f"{host.url}tracker/")
    expect(phone.locator(".tracker-books button")).to_have_text(["House", "Blocks"], timeout=90_000)


def test_with_no_books_there_are_only_the_dice(monkeypatch, tmp_path):
    bare = ProjectCopy(tmp_path / "bare")
    site = build(bare, monkeypatch, "site", "--books", "none")
    assert {each["book"] for each in items_of(site, "search")} == {"", "dice"}
    assert not any(
        (site / page).exists() for page in ("tracker", "players", "compare", "fifth-edition")
    )
    assert not list(dead_links(site))
