"""The download, gzipped."""

import gzip
from collections.abc import Iterable
from pathlib import Path

STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def measure(project: Path, site: Path) -> dict[str, float]:
    stock = _megabytes(project / "node_modules" / "pyodide" / name for name in STOCK_FILES)
    ours = _megabytes([*site.glob("assets/python/*/*"), *site.glob("assets/python.*.js")])
    return {
        "stock, MB": stock,
        "runtime and engine, MB": ours,
        "ratio": ours / stock,
        "of which the interpreter, MB": _megabytes(site.glob("assets/python/*/pyodide.*")),
        "whole site, MB": _megabytes(path for path in site.rglob("*") if path.is_file()),
    }


def _megabytes(files: Iterable[Path]) -> float:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6
