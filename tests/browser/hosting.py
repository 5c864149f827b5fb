"""Serving a built site to a test, and waiting for it."""

import re
from threading import Thread

from playwright.sync_api import expect

from tableside_build.bench.phone import PHONE as PHONE
from tableside_build.server import PagesHandler, PagesServer

FOLLOW = """const link = Object.assign(document.createElement("a"), { href: address });
document.body.append(link);
link.click();
link.remove();"""


class Handler(PagesHandler):
    def do_GET(self):  # noqa: N802
        self.server.requests.append(self.path)
        super().do_GET()

    def send_file(self, file, status):
        if file.name != "sitemap.xml":
            return super().send_file(file, status)
        # Instant navigation needs the real port in the sitemap, and each test gets a new one.
        body = re.sub(r"http://127\.0\.0\.1:\d+/repo/", self.server.url, file.read_text()).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/xml")
        self.end_headers()
        return self.send_body(body)

    def send_body(self, body):
        for ending, send in self.server.senders.items():
            if self.path.endswith(ending):
                return send(super().send_body, body)
        cut = self.server.cut and self.path.endswith(self.server.cut)
        return super().send_body(body[: len(body) // 2] if cut else body)


class Host(PagesServer):
    cut = None
    """Files whose address ends like this break off halfway."""

    def __init__(self, site, port=0, base="/repo/"):
        super().__init__(site, port, base, Handler)
        self.requests = []
        self.senders = {}
        """For the end of an address, a function that is given `write` and the body to send."""
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *exception):
        self.stop()


def ready(page, calculator):
    """The widget, once the answer on show came from Python."""
    widget = page.locator(f'tableside-calc[calculator="{calculator}"]')
    expect(widget).to_have_attribute("data-state", "ready", timeout=90_000)
    return widget


def value(widget, key):
    return widget.locator(f'[data-value="{key}"]').first


def wait_until_offline_ready(page):
    page.wait_for_selector("[data-offline=complete]", timeout=180_000)
    page.wait_for_function("navigator.serviceWorker.controller")


def follow(page, address):
    """Go to an address as a tapped link does, without a reload."""
    page.evaluate(f"address => {{ {FOLLOW} }}", address)
    page.wait_for_url(address)


def search(page, query):
    """The first result."""
    page.locator("[data-md-component=search-query]").fill(query)
    return page.locator("[data-md-component=search-result] a").first


def hold(page, address):
    """Keeps the next request for an address waiting. Returns the function that lets it go."""
    held = []
    page.route(address, lambda route: route.continue_() if held else held.append(route))

    def release():
        for _ in range(600):
            if not held:
                page.wait_for_timeout(50)
        held[0].continue_()
        page.unroute(address)

    return release


def reload_without_python(page):
    """Returns the function that lets Python start."""
    start = hold(page, "**/assets/python.*.js")
    page.reload()
    return start
