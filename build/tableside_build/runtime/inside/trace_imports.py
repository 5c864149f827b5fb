"""Runs inside Pyodide: imports what /io/wanted.txt lists, and lists the files that took."""

# ruff: noqa: PTH123 (importing pathlib would put it on the list)
import sys

with open("/io/wanted.txt") as wanted:
    for name in wanted.read().split():
        __import__(name)
origins = [getattr(module, "__file__", None) or "" for module in sys.modules.copy().values()]
with open("/io/used.txt", "w") as used:
    used.write("\n".join(origin.partition(".zip/")[2] for origin in origins))
