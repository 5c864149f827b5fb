"""What an installed phone downloads after a one-word edit to a page."""

import gzip
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tableside_build.bench.copies import copy_project
from tableside_build.lookup.parts import FOLDER
from tableside_build.site import build_site
from tableside_macros.context import rules_in

_URL = "https://example.org/repo/"
# The word goes into the rule's first sentence, which search, previews and other pages repeat.
_EDITED = {"a typical rule": "satora.castle", "a much-quoted rule": "satora.grapple"}


def measure(project: Path) -> dict[str, float]:
    figures: dict[str, float] = {}
    with TemporaryDirectory() as folder:
        copy, site = copy_project(project, Path(folder, "project")), Path(folder, "site")
        before = _built(copy, site)
        for label, rule in _EDITED.items():
            _add_a_word(copy / "docs", rule)
            after = _built(copy, site)
            sizes = {
                path: len(gzip.compress(content, 6)) / 1e3
                for path, content in after.items()
                if before.get(path) != content
            }
            figures[f"{label}, kB in {len(sizes)} files"] = sum(sizes.values())
            figures[f"{label}, of which search and previews, kB"] = sum(
                size for path, size in sizes.items() if path.startswith(FOLDER)
            )
            before = after
    return figures


def _built(project: Path, site: Path) -> dict[str, bytes]:
    build_site(project, site, _URL, strict=False)
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}


def _add_a_word(docs: Path, id: str) -> None:
    rule = rules_in(docs)[id]
    page = docs / rule.source
    first_word = re.compile(rf"(\{{ #{rule.anchor} .*\n\n\w+)")
    edited, count = first_word.subn(r"\1 indeed", page.read_text(encoding="utf-8"))
    if count != 1:
        raise ValueError(f"{id} no longer opens with a plain word. Choose another rule to edit.")
    page.write_text(edited, encoding="utf-8")
