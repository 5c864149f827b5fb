"""The rules package as one site ships it."""

import ast
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from tableside_build.runtime.archives import Files

_REGISTRY = "tableside/books/__init__.py"


def without_books(sources: Files, left_out: Collection[str]) -> Files:
    """Drops the books from the registry, and each of their modules that no other one imports."""
    if not left_out:
        return sources
    folders = tuple(f"tableside/books/{id.replace('-', '_')}/" for id in left_out)
    # Adapters for released names import every book, and serve programs, not the site.
    kept = {name for name in sources if not name.startswith((*folders, "tableside/_released/"))}
    unread = list(kept)
    while unread:
        found = set(_imported_files(sources[unread.pop()])) & sources.keys() - kept
        kept |= found
        unread += found
    removals = "".join(f"del BOOKS[{id!r}]\n" for id in sorted(left_out))
    shipped = {name: sources[name] for name in sorted(kept)}
    return shipped | {_REGISTRY: sources[_REGISTRY] + removals.encode()}


def import_order(sources: Files, modules: Iterable[str]) -> list[str]:
    """`modules` and all that they import from `sources`, each after those that it imports."""
    seen: set[str] = set()

    def visit(files: Iterable[str]) -> Iterator[str]:
        for name in files:
            if name in sources and name not in seen:
                seen.add(name)
                yield from visit(_imported_files(sources[name]))
                yield name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    return list(visit(name for module in modules for name in _files_of(module)))


@cache
def _imported_files(source: bytes) -> list[str]:
    names = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            above = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names += [file for alias in node.names for file in _files_of(above + alias.name)]
    return names


def _files_of(imported: str) -> Iterator[str]:
    """Each file that a dotted name could mean, after the packages above it."""
    parts = imported.split(".")
    for end in range(1, len(parts) + 1):
        yield from ("/".join(parts[:end]) + tail for tail in (".py", "/__init__.py"))
