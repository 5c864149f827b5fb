"""One build of the site, served under a sub-path, and a phone to open it on."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tableside_build.site import build_site, project_folder
from tests.browser.hosting import PHONE, Host

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of the built site. TABLESIDE_BUILT names one to use instead of building."""
    if ready := os.environ.get("TABLESIDE_BUILT"):
        return Path(ready)
    folder = tmp_path_factory.mktemp("site")
    build_site(project_folder(), folder, "http://127.0.0.1:8000/repo/")
    return folder


@pytest.fixture
def host(built):
    """A server for one test, which may stop it. `host.url` ends in /repo/."""
    with Host(built) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    on_path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=on_path)


def _phone(browser, **options):
    context = browser.new_context(**PHONE, **options)
    context.set_default_timeout(60_000)
    uncaught = []
    context.on("weberror", lambda error: uncaught.append(error.error.stack))
    yield context.new_page()
    context.close()
    assert not uncaught


@pytest.fixture
def page(browser):
    """A phone without a service worker, which would download the whole site for each test."""
    yield from _phone(browser, service_workers="block")


@pytest.fixture
def installing_page(browser):
    """A phone that keeps the site for offline use, as a player's does."""
    yield from _phone(browser)
