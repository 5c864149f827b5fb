"""A server that goes quiet without closing the connection, as one seems to on a dying signal."""

import re
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import ready, value, wait_until_offline_ready

FALL = "calculators/satora/fall/?paces=8"


@pytest.fixture
def over():
    """Set when the test ends, which lets the stalled requests go."""
    event = Event()
    yield event
    event.set()


def test_a_stalled_download_is_given_up_and_a_retry_succeeds(installing_page, host, over):
    def stall(write, body):
        write(body[: len(body) // 2])
        over.wait()

    page, host.senders[".wasm"] = installing_page, stall
    page.goto(host.url + FALL)
    widget = page.locator("tableside-calc")
    expect(widget).to_contain_text("a download stalled", timeout=120_000)
    paused = re.compile(r"paused at \d+%")
    expect(page.locator("[data-offline]").first).to_contain_text(paused, timeout=120_000)
    host.senders.clear()
    widget.get_by_role("button", name="Try again").tap()
    expect(value(ready(page, "satora.fall"), "dice")).to_have_text("4")
    wait_until_offline_ready(page)


def test_a_slow_download_is_not_given_up(page, host, over):
    def trickle(write, body):
        fifth = len(body) // 5 + 1
        for start in range(0, len(body), fifth):
            over.wait(4.5 if start else 0)
            write(body[start : start + fifth])

    host.senders[".wasm"] = trickle
    page.goto(host.url + FALL)
    expect(value(ready(page, "satora.fall"), "dice")).to_have_text("4")
    assert sum(path.endswith(".wasm") for path in host.requests) == 1


def test_a_sleeping_tab_that_holds_the_download_does_not_keep_python_waiting(page, host, built):
    (wasm,) = built.glob("assets/python/*/*.wasm")
    asleep = page.context.new_page()
    asleep.goto(f"{host.url}credits/")
    asleep.evaluate(
        """name => new Promise((held) => {
          navigator.locks.request(name, () => new Promise(held.bind(null, 1))).catch(() => {});
        })""",
        host.url + wasm.relative_to(built).as_posix(),
    )
    page.goto(host.url + FALL)
    expect(value(ready(page, "satora.fall"), "dice")).to_have_text("4")


def test_a_stall_of_the_workers_own_script_is_given_up_too(page, host):
    page.clock.install()
    page.context.route("**/assets/python.*.js", lambda route: None)
    page.goto(host.url + FALL, wait_until="domcontentloaded")
    widget = page.locator("tableside-calc")
    expect(widget).to_contain_text("Starting the calculator")
    page.clock.fast_forward(31_000)
    expect(widget).to_contain_text("a download stalled")
    page.context.unroute_all(behavior="ignoreErrors")
    widget.get_by_role("button", name="Try again").tap()
    ready(page, "satora.fall")
