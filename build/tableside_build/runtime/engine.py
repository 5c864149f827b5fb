"""The rules package as one site ships it."""

import ast
from collections.abc import Collection, Iterator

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


def _imported_files(source: bytes) -> Iterator[str]:
    """Each file that the module's imports could mean, with the packages above it."""
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            above = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                parts = f"{above}{alias.name}".split(".")
                for end in range(1, len(parts) + 1):
                    yield from ("/".join(parts[:end]) + tail for tail in (".py", "/__init__.py"))
