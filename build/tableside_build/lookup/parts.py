"""Long lists are published in parts, so that an edit to one page changes only a few kilobytes.

A file holds what is small, and under `parts` the names of the files that hold its list.
`docs/assets/scripts/core/lookup.ts` is the other end.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

FOLDER = "assets/lookup"
# Counted in items and not in bytes, so that rewording one item moves no other to the next part.
_ITEMS_IN_A_PART = 28


def in_parts(
    name: str, head: Mapping[str, object], groups: Mapping[str, Sequence[object]]
) -> Iterator[tuple[str, str]]:
    """Each file's address and text. An item added to one group changes no part of another."""
    parts = {
        f"{name}.{group}-{start // _ITEMS_IN_A_PART}": items[start : start + _ITEMS_IN_A_PART]
        for group, items in groups.items()
        for start in range(0, len(items), _ITEMS_IN_A_PART)
    }
    for each, content in {name: {**head, "parts": list(parts)}, **parts}.items():
        yield (
            f"{FOLDER}/{each}.json",
            json.dumps(content, ensure_ascii=False, separators=(",", ":")),
        )


def part_files(site: Path, name: str) -> list[Path]:
    """The parts of the file `name` in a built site."""
    head = json.loads((site / FOLDER / f"{name}.json").read_bytes())
    return [site / FOLDER / f"{part}.json" for part in head["parts"]]


def items_of(site: Path, name: str) -> list[Any]:
    return [item for path in part_files(site, name) for item in json.loads(path.read_bytes())]
