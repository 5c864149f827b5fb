"""Taps with a person's timing, however fast or busy the machine is."""

# The site tells a double tap by the events' times. Playwright taps faster than anyone could, so
# each press is dated a second after the one before, unless a test sets another gap.
UNHURRIED = """{
  let time = 0;
  window.tapGap = 1000;
  addEventListener("pointerdown", () => { time += tapGap; }, true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => time });
}"""


def double_tap(control, taps=2, gap=120, between=lambda: None):
    """Tap one spot, whatever comes to lie there. `between` may wait for the first tap's result."""
    page = control.page
    control.tap(trial=True)
    box = control.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.touchscreen.tap(*spot)
    page.evaluate("gap => { tapGap = gap; }", gap)
    for _ in range(taps - 1):
        between()
        page.touchscreen.tap(*spot)
    page.evaluate("tapGap = 1000")
