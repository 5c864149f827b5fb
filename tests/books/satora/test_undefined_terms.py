"""A term that the book never defines must not be a dead end."""

import re

from tableside_build.site import project_folder

PAGE = (project_folder() / "docs/satora/undefined-terms.md").read_text(encoding="utf-8")
ENTRIES = dict(re.findall(r"(?ms)^### [^\n]*\{ #([\w-]+) \.undefined(.*?)(?=^#|\Z)", PAGE))


def test_each_term_offers_a_ruling_or_links_to_the_base_game():
    assert {"taunted", "numbed", "intuition-die"} <= ENTRIES.keys()
    assert [id for id, text in ENTRIES.items() if not re.search(r"ruling\(|\(base:", text)] == []
