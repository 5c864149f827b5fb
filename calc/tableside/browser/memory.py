"""Lets the benchmark see whether Python's memory grows in the browser."""

import gc
import sys
from typing import Any

from tableside.browser.site import Site


def handle(request: dict[str, Any], site: Site) -> dict[str, Any]:
    gc.collect()
    return {"objects": len(gc.get_objects()), "modules": sorted(sys.modules)}
