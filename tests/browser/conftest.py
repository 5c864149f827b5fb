"""The built site, served under a sub-path, and a phone to open it on."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tableside_build.bench.phone import chromium_path
from tests.browser.hosting import PHONE, Host
from tests.browser.phones import Phones
from tests.browser.seeded_dice import SEEDED_DICE
from tests.browser.taps import UNHURRIED

expect.set_options(timeout=30_000)


@pytest.fixture
def host(built):
    """A server for one test, which may stop it. `host.url` ends in /repo/."""
    with Host(built) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path())


def _phone(browser, **options):
    context = browser.new_context(**PHONE, **options)
    context.set_default_timeout(60_000)
    context.add_init_script(UNHURRIED)
    context.add_init_script(SEEDED_DICE)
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


@pytest.fixture
def phones(browser):
    """Makes stand-ins for an iPhone or an Android phone, with the site installed or not."""
    made = Phones(browser)
    yield made
    made.close()
    assert not made.uncaught
