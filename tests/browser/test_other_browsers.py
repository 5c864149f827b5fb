"""Calculators, the tracker and the offline copy in Firefox and WebKit, through WebDriver."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.main_calculators import MAIN_CALCULATORS


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        # CI sets this, so that a browser cannot go missing there unnoticed.
        give_up = pytest.fail if os.environ.get("TABLESIDE_ALL_BROWSERS") else pytest.skip
        give_up(f"{names[0]} is not installed")
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@contextmanager
def webkit():
    driver_path = program("WebKitWebDriver")
    with subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True
    ) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(driver_path, env=os.environ | display)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            screen.terminate()


def wait_for(driver, selector, text=""):
    def shown(_):
        found = driver.find_elements(By.CSS_SELECTOR, selector)[:1]
        return found and text in found[0].get_attribute("textContent") and found[0]

    wait = WebDriverWait(driver, 120, 0.1, [StaleElementReferenceException])
    return wait.until(shown, f"{driver.current_url} never showed “{text}” in {selector}")


def enter(driver, selector, text):
    driver.execute_script(
        """const [control, text] = arguments;
        control.focus();
        control.value = text;
        control.dispatchEvent(new Event("input", { bubbles: true }));""",
        wait_for(driver, selector),
        text,
    )


def press(driver, selector, text):
    """Waits until the tracker has answered the last press."""
    control = wait_for(driver, f"tableside-tracker[data-state=ready] {selector}", text)
    driver.execute_script("arguments[0].click()", control)


def play_a_turn_and_reload(driver, url):
    driver.get(f"{url}tracker/")
    enter(driver, "[data-state=ready] [name=roster]", "Ada roll 15\nBo roll 10")
    press(driver, ".tracker-roster button", "Add to Party")
    press(driver, "#tracker-go:enabled", "Start the fight")
    wait_for(driver, "#tracker-acting", "Ada")
    press(driver, "#tracker-go", "Next turn")
    before = wait_for(driver, "#tracker-acting", "Bo")
    # In Firefox, driver.refresh() is a hard reload, which goes past the offline copy.
    driver.execute_script("location.reload()")
    WebDriverWait(driver, 120).until(staleness_of(before))
    acting = wait_for(driver, "[data-state=ready] #tracker-acting", "Bo")
    # innerText holds only what is rendered.
    assert "Round 1" in acting.get_property("innerText")
    assert acting.size["height"] > 0


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_python_answers_online_and_everything_works_offline(launch, host):
    with launch() as driver:
        driver.get(f"{host.url}calculators/satora/fall/?paces=20")
        wait_for(driver, "[data-state=ready] [data-value=dice]", "10")
        wait_for(driver, "[data-offline=complete]")
        assert sum(path.endswith(".wasm") for path in host.requests) == 1
        host.stop()

        driver.get(f"{host.url}satora/movement/jumping")
        enter(driver, "[data-md-component=search-query]", "graple")
        wait_for(driver, "[data-md-component=search-result] a", "Grapple")
        for use in MAIN_CALCULATORS:
            driver.get(host.url + use.page)
            enter(driver, f"[data-state=ready] {use.control}", use.text)
            wait_for(driver, f"[data-state=ready] {use.readout}", use.expected)
        play_a_turn_and_reload(driver, host.url)
