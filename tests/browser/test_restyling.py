"""A small change to a page must not make the browser style the rest of it again."""

import json

import pytest

from tests.browser.hosting import ready

MOST_RESTYLED = 60
"""These pages have several hundred elements."""
ADD_A_WORD = """() => {
  const word = document.createElement("span");
  document.querySelector(".calc-body").append(word);
  return word.offsetTop;
}"""


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("address", ["calculators/satora/fall/", "satora/movement/falling/"])
def test_a_change_to_an_answer_restyles_little_else(browser, page, host, address, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(host.url + address)
    ready(page, "satora.fall")
    page.wait_for_load_state("networkidle")
    page.evaluate(ADD_A_WORD)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.evaluate(ADD_A_WORD)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    counts = [e["args"].get("elementCount", 0) for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(counts) <= MOST_RESTYLED
