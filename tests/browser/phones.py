"""Chromium made to behave as phones do, where MDN's compatibility data says that they differ."""

import json

from tests.browser.hosting import PHONE
from tests.browser.seeded_dice import SEEDED_DICE
from tests.browser.taps import UNHURRIED

_DISPLAY_MODE = """{
  const match = matchMedia.bind(window);
  window.matchMedia = (query) => match(query.replace(/\\(display-mode: *(\\w+)\\)/,
    (_, mode) => (mode === "%s" ? "(min-width: 0px)" : "(max-width: 0px)")));
}"""
# An iPhone fires no `beforeunload`, reads no codes, and grants a wake lock whether or not it works.
_IOS = """{
  Object.defineProperty(navigator, "standalone", { value: %s });
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
  delete window.BarcodeDetector;
  window.wakeLocks = 0;
  navigator.wakeLock.request = async () => (wakeLocks++, { release: async () => {} });
}"""
# The browser's answer outlives the page, as its storage does.
_PERSISTENCE = """{
  navigator.storage.persisted = async () => localStorage.promised === "true";
  navigator.storage.persist = async () =>
    (localStorage.promised = localStorage.promised === "true" || (window.grants ?? %s));
}"""
ANDROID = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/131.0.0.0 Mobile Safari/537.36"
)


def iphone_agent(version):
    return (
        f"Mozilla/5.0 (iPhone; CPU iPhone OS {version.replace('.', '_')} like Mac OS X) "
        f"AppleWebKit/605.1.15 (KHTML, like Gecko) Version/{version} Mobile/15E148 Safari/604.1"
    )


class Phones:
    """Each app has storage of its own. Open it with `new_page`, and close the page to kill it."""

    def __init__(self, browser):
        self.browser, self.contexts, self.uncaught = browser, [], []

    def browser_called(self, agent, *scripts):
        context = self.browser.new_context(**PHONE | {"user_agent": agent}, service_workers="block")
        context.set_default_timeout(60_000)
        for script in (UNHURRIED, SEEDED_DICE, *scripts):
            context.add_init_script(f"if (location.protocol === 'http:') {script}")
        context.on("weberror", lambda error: self.uncaught.append(error.error.stack))
        self.contexts.append(context)
        return context

    def iphone(self, *, installed, version="18.4"):
        # Its installed apps say `fullscreen`, whatever their manifest asks for.
        mode, flag = "fullscreen" if installed else "browser", json.dumps(installed)
        scripts = (_DISPLAY_MODE % mode, _IOS % flag, _PERSISTENCE % flag)
        return self.browser_called(iphone_agent(version), *scripts)

    def android(self, *, installed):
        mode = "standalone" if installed else "browser"
        scripts = (_DISPLAY_MODE % mode, _PERSISTENCE % json.dumps(installed))
        return self.browser_called(ANDROID, *scripts)

    def close(self):
        for context in self.contexts:
            context.close()


def opened(app, address):
    page = app.new_page()
    page.goto(address)
    return page
