"""What every widget does, tried on fall damage: a Medium creature takes 1d6 for each 2 Paces."""

import re

import pytest
from playwright.sync_api import expect

from tableside_build.bench.phone import PYTHON_MEMORY, WATCH
from tests.browser.hosting import FOLLOW, follow, ready, search, value
from tests.browser.seeded_dice import REAL_DICE

FALL = "calculators/satora/fall/"
RULES_PAGE = "satora/movement/falling/"
# While `holding` is set, Python's answers wait in `held`, so a test decides when they arrive.
HOLD_ANSWERS = """
    window.held = [];
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        this.addEventListener("message", (event) => {
          if (!window.holding) return;
          event.stopImmediatePropagation();
          held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
        });
      }
    };
    window.releaseAnswers = () => {
      holding = false;
      for (const arrive of held.splice(0)) arrive();
    };"""


def open_fall(page, host, query=""):
    page.goto(host.url + FALL + query)
    return ready(page, "satora.fall")


def test_it_recalculates_as_you_type_and_keeps_the_inputs_in_the_address(page, host):
    fall = open_fall(page, host)
    fall.locator("[name=paces]").fill("20")
    expect(value(fall, "dice")).to_have_text("10")
    expect(page).to_have_url(f"{host.url}{FALL}?paces=20")
    expect(fall.locator(".calc-steps")).to_contain_text("20")
    expect(fall.locator(".calc-rules a").first).to_have_attribute("href", re.compile("#falling$"))
    page.reload()
    expect(value(ready(page, "satora.fall"), "dice")).to_have_text("10")


def test_a_link_may_be_spelled_loosely(page, host):
    fall = open_fall(page, host, "?Paces=+24+&size=LARGE&utm_source=chat")
    expect(value(fall, "die")).to_have_text("8")
    expect(fall.locator("[name=size]")).to_have_value("large")


def test_a_bad_value_gets_a_message_at_its_field_and_no_answer(page, host):
    fall = open_fall(page, host)
    fall.locator("[name=paces]").fill("<b>far</b>")
    expect(fall.locator("[data-option=paces] .calc-error")).to_contain_text("“<b>far</b>”")
    expect(fall.locator("[name=paces]")).to_have_attribute("aria-invalid", "true")
    expect(fall.locator("[data-value]")).to_have_count(0)
    expect(fall.locator("[name=paces]")).to_have_value("<b>far</b>")


def test_what_is_typed_while_python_loads_is_kept(page, host):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    page.goto(host.url + FALL)
    fall = page.locator("tableside-calc")
    expect(value(fall, "dice")).to_have_text("5")
    fall.locator("[name=paces]").fill("14")
    expect(fall.locator("[data-value]")).to_have_count(0)
    expect(fall).to_have_attribute("data-state", "loading")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(value(ready(page, "satora.fall"), "dice")).to_have_text("7")


def test_the_text_below_a_calculator_stays_put_when_python_starts(page, host):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    page.goto(host.url + RULES_PAGE)
    fall = page.locator("tableside-calc").first
    page.keyboard.press("Shift")
    expect(fall).to_contain_text("Starting the calculator")
    while_starting = fall.bounding_box()["height"]
    page.context.unroute("**/*.wasm")
    assert ready(page, "satora.fall").bounding_box()["height"] == while_starting


@pytest.mark.parametrize("fault", ["blocked", "cut off"])
def test_when_python_cannot_start_the_rules_stay_and_a_retry_works(page, host, built, fault):
    wasm = next(built.rglob("*.wasm")).read_bytes()
    spoil = {
        "blocked": lambda route: route.abort(),
        "cut off": lambda route: route.fulfill(body=wasm[:99_999], content_type="application/wasm"),
    }[fault]
    page.context.route("**/*.wasm", spoil)
    page.goto(host.url + RULES_PAGE)
    fall = page.locator('tableside-calc[calculator="satora.fall"]')
    expect(fall).to_have_attribute("data-state", "error")
    expect(fall).to_contain_text("Python could not start")
    expect(page.locator("#breaking-your-fall")).to_be_visible()
    page.context.unroute("**/*.wasm")
    fall.get_by_role("button", name="Try again").click()
    expect(value(ready(page, "satora.fall"), "dice")).to_have_text("5")


def test_after_leaving_and_going_back_one_tap_is_one_roll_on_the_same_worker(page, host):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.add_init_script("""
        window.rolls = 0;
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (call) {
          if (JSON.parse(call.json ?? "{}").roll) rolls++;
          post.call(this, call);
        };""")
    open_fall(page, host).locator("[name=paces]").fill("6")
    follow(page, f"{host.url}calculators/satora/jump/")
    ready(page, "satora.jump")
    page.go_back()
    fall = ready(page, "satora.fall")
    fall.locator("[data-option=rolled] [data-roll]").tap()
    faces = fall.locator("[name=rolled]")
    expect(faces).to_have_value(re.compile(r"^[1-6], [1-6], [1-6]$"))
    expect(value(fall, "damage")).to_have_text(str(sum(map(int, faces.input_value().split(",")))))
    assert page.evaluate("rolls") == 1
    assert len(workers) == 1


def test_real_dice_can_be_typed(page, host):
    fall = open_fall(page, host, "?paces=6")
    fall.locator("[name=rolled]").fill("6 2,3")
    expect(value(fall, "damage")).to_have_text("11")


def test_a_link_to_the_same_page_with_other_inputs_is_followed(page, host):
    fall = open_fall(page, host)
    follow(page, f"{host.url}{FALL}?paces=6")
    expect(value(fall, "dice")).to_have_text("3")
    follow(page, f"{host.url}{FALL}?paces=40")
    expect(value(fall, "dice")).to_have_text("20")
    page.go_back()
    expect(value(fall, "dice")).to_have_text("3")


def type_and_hold_the_answer(page, fall, paces):
    page.evaluate("holding = true")
    fall.locator("[name=paces]").fill(paces)
    page.wait_for_function("held.length")


def test_an_answer_that_arrives_with_a_tap_on_a_link_does_not_undo_it(page, host):
    page.add_init_script(HOLD_ANSWERS)
    type_and_hold_the_answer(page, open_fall(page, host), "6")
    link = f"{host.url}{FALL}?paces=40"
    page.evaluate(f"address => {{ {FOLLOW} releaseAnswers(); }}", link)
    expect(value(ready(page, "satora.fall"), "dice")).to_have_text("20")
    expect(page).to_have_url(link)


def test_a_late_answer_for_a_page_that_was_left_keeps_out_of_the_address(page, host):
    page.add_init_script(HOLD_ANSWERS)
    type_and_hold_the_answer(page, open_fall(page, host), "6")
    follow(page, f"{host.url}calculators/")
    expect(page.locator("tableside-calc")).to_have_count(0)
    follow(page, host.url + FALL)
    expect(page.locator("tableside-calc")).to_have_attribute("data-state", "loading")
    page.evaluate("releaseAnswers()")
    expect(value(ready(page, "satora.fall"), "dice")).to_have_text("5")
    expect(page).to_have_url(host.url + FALL)


def test_minus_one_can_be_entered_by_touch(page, host):
    fall = open_fall(page, host, "?break-fall=1")
    fall.locator("[data-option=modifier] [data-step='-1']").tap()
    expect(fall.locator("[name=modifier]")).to_have_value("-1")
    page.goto(f"{host.url}calculators/satora/initiative/?combatant=name=Ada,modifier=1,roll=10")
    initiative = ready(page, "satora.initiative")
    initiative.locator(".calc-cell:has([data-column=modifier]) [data-negate]").tap()
    expect(page).to_have_url(re.compile("modifier=-1"))


def test_each_visit_rolls_afresh_though_it_starts_from_a_snapshot(page, host):
    page.add_init_script(REAL_DICE)
    rolls = set()
    for _ in range(3):
        fall = open_fall(page, host, "?paces=60")
        fall.locator("[data-option=rolled] [data-roll]").tap()
        expect(fall.locator("[name=rolled]")).not_to_have_value("")
        rolls.add(fall.locator("[name=rolled]").input_value())
    assert len(rolls) == 3


def test_the_snapshot_holds_the_calculators_that_were_used(page, host):
    page.add_init_script(WATCH)
    open_fall(page, host)
    page.evaluate("""async () => {
        const holdsFall = async () => {
          const cache = await caches.open("tableside-snapshot:/repo/");
          const [snapshot] = await cache.matchAll();
          return (await snapshot?.text())?.includes("Try to break it");
        };
        for (let tries = 60; tries && !(await holdsFall()); tries--) {
          await new Promise((go) => setTimeout(go, 500));
        }
    }""")
    page.goto(f"{host.url}calculators/dice/odds/")
    ready(page, "dice.odds")
    modules = page.evaluate(PYTHON_MEMORY)["modules"]
    assert "tableside.books.satora.movement.calculators.fall" in modules


def test_a_damaged_snapshot_is_no_obstacle(page, host):
    open_fall(page, host)
    page.evaluate("""async () => {
        const cache = await caches.open("tableside-snapshot:/repo/");
        while (!(await cache.keys()).length) await new Promise((go) => setTimeout(go, 50));
        await cache.put((await cache.keys())[0], new Response("damaged"));
    }""")
    expect(value(open_fall(page, host, "?paces=8"), "dice")).to_have_text("4")


def test_it_works_where_storage_is_blocked(page, host):
    page.add_init_script("""
        for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, {
          get() { throw new DOMException("Denied", "SecurityError"); },
        });""")
    expect(value(open_fall(page, host, "?paces=8"), "dice")).to_have_text("4")


def test_a_book_and_its_base_are_imported_only_when_used(page, host):
    page.add_init_script(WATCH)
    open_fall(page, host)
    modules = page.evaluate(PYTHON_MEMORY)["modules"]
    books = {name.split(".")[2] for name in modules if "tableside.books." in name}
    assert books == {"satora", "fifth_edition"}


def test_a_rules_page_without_a_calculator_starts_no_python(page, host):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(f"{host.url}satora/acting/reactions/")
    expect(search(page, "prone")).to_contain_text("Prone")
    assert not workers
