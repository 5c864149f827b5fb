"""Runs inside Pyodide: imports what /io/wanted.txt lists, and lists the files that took."""

import sys
from importlib import import_module
from pathlib import Path

sys.path.append("/io/packages.zip")
for name in Path("/io/wanted.txt").read_text().split():
    import_module(name)
origins = [getattr(module, "__file__", None) or "" for module in sys.modules.copy().values()]
Path("/io/used.txt").write_text("\n".join(origin.partition(".zip/")[2] for origin in origins))
