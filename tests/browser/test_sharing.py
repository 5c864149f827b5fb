"""Handing something to another phone, and the backup of a whole one."""

import base64
import json
import random
import zlib
from io import BytesIO
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.hosting import hold
from tests.browser.test_every_page import AXE, SERIOUS_FAULTS
from tests.browser.test_screen import (
    FIRST_FORMAT,
    expect_names,
    open_screen,
    press,
    saved,
    shared_link,
)
from tests.browser.test_tracker_saves import FULL
from tests.browser.tracker_page import SAVE_KEY, TrackerPage

FIRST_BACKUP = Path(__file__).parent.parent / "fixtures/backup-v1.json"
ANCHORED = json.dumps(
    {"version": 1, "pins": [{"key": "a", "kind": "rule", "id": "house.anchored", "inputs": ""}]}
)


def fragment(kind, data):
    """As the manual gives the format."""
    packed = zlib.compress(json.dumps({"format": "tableside", "kind": kind, "data": data}).encode())
    return "#share=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def paste(page, text):
    page.get_by_role("textbox", name="A shared link").fill(text)
    press(page, "Open")


def open_file(page, host, path):
    page.goto(f"{host.url}backup/")
    with page.expect_file_chooser() as chooser:
        press(page, "Open a file")
    chooser.value.set_files(path)


def download(page, button):
    with page.expect_download() as started:
        press(page, button)
    return started.value.path()


def test_the_qr_code_is_fetched_when_needed_and_reads_as_the_link(page, host):
    page.add_init_script(path=AXE)
    open_screen(page, host, FIRST_FORMAT)
    expect_names(page, "Prone", "Jump", "Dazed")
    assert not any("/qr." in address for address in host.requests)
    press(page.locator(".screen-toolbar"), "Share")
    code = page.locator(".share-code[width]")
    read = zxingcpp.read_barcode(Image.open(BytesIO(code.screenshot())))
    assert read.text == page.get_by_role("textbox", name="Link").input_value()
    assert page.evaluate(SERIOUS_FAULTS) == []


def test_a_link_cut_anywhere_is_refused_and_a_whole_one_is_pasted(page, host):
    open_screen(page, host, FIRST_FORMAT)
    link = shared_link(page)
    page.goto(f"{host.url}credits/")
    page.goto(link[:-9])
    expect(page.get_by_role("dialog")).to_contain_text("cut short")
    page.goto(f"{host.url}backup/")
    for cut in (1, 2, 3, 4, 6, 50, len(link.partition("=")[2])):
        paste(page, link[:-cut])
        expect(page.get_by_role("dialog")).to_contain_text("cut short")
        press(page, "Close")
    paste(page, f"My screen: {link[:90]} {link[90:]}")
    expect(page.locator(".ts-message")).to_contain_text("shared with you")
    expect_names(page, "Prone", "Jump", "Dazed")


def test_a_link_that_cannot_be_used_says_why(page, host):
    page.goto(f"{host.url}backup/")
    for link, said in [
        (fragment("screen", {"version": 2}), "newer version"),
        (fragment("hologram", {}), "newer version"),
        (fragment("screen", {"version": 1, "pins": [7]}), "damaged"),
        (fragment("screen", json.loads("[" * 40 + "]" * 40)), "32 levels"),
        (fragment("screen", "x" * 6_000_000), "5,000,000 characters"),
    ]:
        page.evaluate("link => { location.hash = link; }", link)
        expect(page.get_by_role("dialog")).to_contain_text(said)
        press(page, "Close")
    assert saved(page) is None


def test_what_is_too_long_for_a_link_travels_as_a_file(page, host):
    screen = json.loads(ANCHORED)
    screen["pins"][0]["inputs"] = random.Random(1).randbytes(8000).hex()
    open_screen(page, host, json.dumps(screen))
    press(page.locator(".screen-toolbar"), "Share")
    expect(page.get_by_role("dialog")).to_contain_text("too long for a link")
    file = download(page, "Save as a file")
    page.evaluate("localStorage.clear()")
    # Without its sitemap, the theme would load the next page whole, and the file would be lost.
    hold(page, "**/sitemap.xml")
    open_file(page, host, file)
    press(page, "Add to my screen")
    assert json.loads(saved(page))["pins"][0]["inputs"] == screen["pins"][0]["inputs"]


def test_a_backup_is_previewed_merged_and_undone(page, host):
    fight = TrackerPage(page, host.url).begin().damage("Ada", 6).stored()
    open_screen(page, host, FIRST_FORMAT)
    page.goto(f"{host.url}backup/")
    expect(page.locator(".backup-held")).to_contain_text("3 pins")
    file = download(page, "Save a backup")
    page.evaluate("localStorage.clear()")
    open_screen(page, host, ANCHORED)
    open_file(page, host, file)
    expect(page.get_by_role("dialog")).to_contain_text("Adds 3 pins", timeout=90_000)
    assert saved(page) == ANCHORED
    press(page, "Restore")
    assert page.evaluate("key => localStorage[key]", SAVE_KEY) == fight
    page.goto(f"{host.url}screen/")
    expect_names(page, "Anchored", "Prone", "Jump", "Dazed")
    open_file(page, host, file)
    expect(page.get_by_role("dialog")).to_contain_text("would change nothing")
    press(page, "Close")
    press(page, "Undo the restore")
    assert saved(page) == ANCHORED
    assert page.evaluate("key => localStorage[key]", SAVE_KEY) is None


def test_the_first_backup_format_replaces_a_fight_that_undo_brings_back(page, host):
    TrackerPage(page, host.url).add("Zed")
    open_file(page, host, FIRST_BACKUP)
    expect(page.get_by_role("dialog")).to_contain_text("Replaces this device's", timeout=90_000)
    page.get_by_role("checkbox", name="My screen").uncheck()
    press(page, "Restore")
    assert saved(page) is None
    gm = TrackerPage(page, host.url)
    expect(gm.row("Zed")).to_have_count(0)
    expect(gm.tap("Undo").page.locator(".tracker-who strong")).to_have_text(["Zed"])


@pytest.mark.parametrize(
    ("own", "script", "said"),
    [(ANCHORED, FULL, "nothing was changed"), ("{", "", "cannot be read")],
)
def test_a_restore_that_cannot_be_stored_changes_nothing(page, host, tmp_path, own, script, said):
    backup = json.loads(FIRST_BACKUP.read_text())
    del backup["data"]["saves"]["encounter"]
    (tmp_path / "backup.json").write_text(json.dumps(backup))
    open_screen(page, host, own)
    page.add_init_script(script)
    open_file(page, host, tmp_path / "backup.json")
    if script:
        press(page, "Restore")
    expect(page.get_by_role("dialog")).to_contain_text(said)
    assert saved(page) == own
    expect(page.locator(".backup-held")).not_to_contain_text("4 pins")
