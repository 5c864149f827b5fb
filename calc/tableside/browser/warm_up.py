"""Idle work for the browser: readies the other calculators of the books that are in use."""

import sys
from importlib import import_module
from typing import Any

from tableside.books import BOOKS
from tableside.browser import widget
from tableside.browser.site import Site


def handle(request: dict[str, Any], site: Site) -> dict[str, Any]:
    """Imports one module at a time, so that a question from the player never waits long."""
    in_use = (each for book, each in site.imports.items() if BOOKS[book].package in sys.modules)
    module = next((name for names in in_use for name in names if name not in sys.modules), None)
    if module is None:
        return {"finished": True}
    import_module(module)
    for id, declared_in in site.modules.items():
        if declared_in == module:
            widget.handle({"calculator": id, "texts": {}}, site)
    return {"finished": False}
