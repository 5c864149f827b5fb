"""One script module is all that knows Material."""

import re
from pathlib import Path

SCRIPTS = Path(__file__).parents[2] / "docs/assets/scripts"
# Its class names, attributes and storage helpers, its toggles' ids, and its streams.
MATERIAL = re.compile(r"\bmd-[a-z]|__md_|dataset\.md[A-Z]|__(drawer|search|palette)|[a-z]\$[.:]")


def test_only_one_script_names_anything_of_materials():
    knowing = [
        script.relative_to(SCRIPTS).as_posix()
        for script in SCRIPTS.rglob("*.ts")
        if MATERIAL.search(script.read_text())
    ]
    assert knowing == ["core/material.ts"]
