"""Idle work for the browser: readies the other calculators of the books that are in use."""

import sys
from typing import Any

from tableside.books import BOOKS
from tableside.browser import widget
from tableside.browser.site import Site


def handle(request: dict[str, Any], site: Site) -> dict[str, Any]:
    """Does one calculator at a time, so that a question from the player never waits long."""
    for id, module in site.modules.items():
        if module not in sys.modules and BOOKS[id.partition(".")[0]].package in sys.modules:
            widget.handle({"calculator": id, "texts": {}}, site)
            return {"finished": False}
    return {"finished": True}
