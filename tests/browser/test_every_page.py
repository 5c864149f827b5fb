"""What every page owes to every reader."""

from playwright.sync_api import expect

from tableside.catalog import catalog
from tableside_build.site import project_folder
from tests.browser.hosting import PHONE, follow, ready, value

AXE = project_folder() / "node_modules/axe-core/axe.min.js"
# What is still fading in would be taken for poor contrast.
SERIOUS_FAULTS = """async (options) => {
  const fading = document.getAnimations().filter((each) => each.effect.getTiming().iterations < 2);
  await Promise.allSettled(fading.map((each) => each.finished));
  return (await axe.run({ ...options, resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
}"""
# Dark has the markup of light, so only these rules can tell the two apart.
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
SMALL_TARGETS = """widget => [...widget.querySelectorAll(
    "button, select, summary, textarea, input[type=text], label:has([type=checkbox])")]
    .filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return width && Math.min(width, height) < 43.5 && !control.closest(".ts-grid");
    }).map((control) => control.outerHTML.slice(0, 120))"""


def addresses(built):
    pages = sorted(built.rglob("index.html"))
    return [page.relative_to(built).as_posix().removesuffix("index.html") for page in pages]


def test_no_page_scrolls_sideways_or_fails_axe_at_320_px_in_light_or_dark(page, host, built):
    page.set_viewport_size({"width": 320, "height": 640})
    page.add_init_script(path=AXE)
    # Python's answers have the markup of the printed ones, and starting it on each page is slow.
    page.context.route(
        "**/assets/python.*.js", lambda route: route.fulfill(content_type="text/javascript")
    )
    faults = {}
    for address in [*addresses(built), "no-such-page/"]:
        page.emulate_media(color_scheme="light", reduced_motion="reduce")
        page.goto(host.url + address)
        page.evaluate("document.querySelectorAll('article details').forEach((d) => d.open = true)")
        found = page.evaluate(SERIOUS_FAULTS)
        if page.evaluate("document.documentElement.scrollWidth") > 320:
            found.append("scrolls sideways")
        page.emulate_media(color_scheme="dark")
        page.wait_for_function("() => document.body.dataset.mdColorScheme === 'slate'")
        found += [f"in dark, {each}" for each in page.evaluate(SERIOUS_FAULTS, COLOUR_RULES)]
        if found:
            faults[address] = found
    assert faults == {}


def test_every_calculator_goes_live_with_its_printed_answer_and_large_targets(page, host):
    page.goto(host.url)
    small = {}
    for calculator in catalog().calculators.values():
        follow(page, host.url + calculator.page)
        widget = ready(page, calculator.id)
        for answer in calculator.run({}).answers:
            expect(widget.get_by_role("status")).to_contain_text(answer.text)
        widget.evaluate("w => w.querySelectorAll('details').forEach((d) => d.open = true)")
        if found := widget.evaluate(SMALL_TARGETS):
            small[calculator.id] = found[0]
    assert small == {}


def test_rules_and_default_answers_read_without_javascript(browser, host):
    with browser.new_context(**PHONE, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{host.url}satora/movement/falling/")
        expect(page.locator(".ts-table").first).to_be_visible()
        expect(value(page.locator("tableside-calc").first, "dice")).to_have_text("5")


def test_a_printed_page_holds_the_rules_without_the_frame(page, host):
    page.goto(f"{host.url}satora/movement/falling/")
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator("#breaking-your-fall")).to_have_css("color", "rgb(38, 33, 28)")
    expect(page.locator(".ts-bar")).to_be_hidden()
    expect(page.locator(".md-header")).to_be_hidden()


def live_streams(devtools):
    """How many of Material's event streams are in memory."""
    kind = devtools.send("Runtime.evaluate", {"expression": "Object.getPrototypeOf(location$)"})
    found = devtools.send("Runtime.queryObjects", {"prototypeObjectId": kind["result"]["objectId"]})
    devtools.send("Runtime.releaseObject", {"objectId": found["objects"]["objectId"]})
    return found["objects"]["description"]


def test_pages_that_were_left_are_let_go(page, host):
    devtools = page.context.new_cdp_session(page)
    page.goto(host.url)
    counts, streams = [], []
    for _ in range(4):
        for address, calculator in (
            ("satora/movement/falling/", "satora.fall"),
            ("calculators/satora/jump/", "satora.jump"),
        ):
            follow(page, host.url + address)
            page.wait_for_function(
                "id => document.querySelector(`[calculator='${id}'][data-state=ready]`) !== null",
                arg=calculator,
            )
        devtools.send("HeapProfiler.collectGarbage")
        counts.append(devtools.send("Memory.getDOMCounters")["nodes"])
        streams.append(live_streams(devtools))
    assert counts[-1] - counts[1] < page.evaluate("document.querySelectorAll('*').length")
    assert streams[-1] == streams[1]


def test_the_drawer_opens_on_the_current_chapter(page, host):
    page.goto(f"{host.url}satora/movement/falling/")
    page.locator(".md-header [for=__drawer]").tap()
    page.locator(".md-sidebar--primary").get_by_role("link", name="Jumping", exact=True).tap()
    expect(page.locator("h1")).to_have_text("Jumping")


def test_the_light_and_dark_switch_works_after_a_navigation(page, host):
    page.goto(host.url)
    follow(page, f"{host.url}satora/movement/jumping/")
    expect(page.locator("h1")).to_have_text("Jumping")
    page.get_by_title("Switch to light").tap()
    page.get_by_title("Switch to dark").tap()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    expect(page.locator("header.md-header")).to_have_attribute("data-md-component", "header")


def test_light_or_dark_is_settled_before_any_script_arrives(page, host):
    body, scheme = page.locator("body"), "data-md-color-scheme"
    page.emulate_media(color_scheme="dark")
    page.goto(host.url)
    page.emulate_media(color_scheme="light")
    expect(body).to_have_attribute(scheme, "default")
    page.emulate_media(color_scheme="dark")
    expect(body).to_have_attribute(scheme, "slate")
    page.route("**/*.js", lambda route: route.abort())
    page.reload()
    expect(body).to_have_attribute(scheme, "slate")
    # This is how the theme's own switch stored the choice of light.
    chosen = '{"index":1,"color":{"media":"(prefers-color-scheme: light)","scheme":"default"}}'
    page.evaluate("chosen => localStorage.setItem('/repo/.__palette', chosen)", chosen)
    page.reload()
    expect(body).to_have_attribute(scheme, "default")
