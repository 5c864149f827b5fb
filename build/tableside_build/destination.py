"""The folder that a build empties, which must hold nothing of the user's."""

import re
from collections.abc import Iterator
from pathlib import Path

# Written before anything else and kept by the emptying, so a build that failed halfway is known.
MARKER = ".tableside-build"
_MARKER_TEXT = "tableside-site empties this folder each time that it builds into it.\n"
_LEFT_BY_FILE_MANAGERS = re.compile(r"\.DS_Store|\._.*|Thumbs\.db|desktop\.ini")


def claim(folder: Path, *sources: Path) -> None:
    """Mark `folder` as a build's, or refuse it. `sources` are what the build reads."""
    for source in sources:
        if source.resolve().is_relative_to(folder.resolve()):
            raise RuntimeError(f"--site-dir {folder} would be emptied, and it holds {source}.")
    if folder.exists() and not folder.is_dir():
        raise RuntimeError(f"--site-dir {folder} is a file. Name a new or empty folder.")
    if folder.exists() and not is_earlier_build(folder) and (found := sorted(_contents(folder))):
        raise RuntimeError(
            f"--site-dir {folder} is neither empty nor an earlier build: it holds {found[0]}, "
            "which building would delete. Name a new or empty folder."
        )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARKER).write_bytes(_MARKER_TEXT.encode())


def _contents(folder: Path) -> Iterator[str]:
    names = (path.name for path in folder.iterdir())
    return (name for name in names if not _LEFT_BY_FILE_MANAGERS.fullmatch(name))


def is_earlier_build(folder: Path) -> bool:
    """Version 1.0 left no marker, and an upload may drop it, but only we write these files."""
    return (folder / MARKER).is_file() or (
        (folder / "sw.js").is_file() and any(folder.glob("assets/python/*/engine.bin"))
    )
