"""The check that the site works in the oldest browsers that it claims."""

import json
from collections.abc import Mapping
from pathlib import Path

from tableside_build.node import run_node


def too_new(project: Path, texts: Mapping[str, str]) -> list[str]:
    """`texts` are bundled scripts and styles, by their files' names."""
    found = run_node(project, "build/tools/browser-support.mjs", stdin=json.dumps(texts))
    return [
        f"{each['file']} uses `{each['feature']}`, which {each['browser']} lacks. Do without it, "
        "or in build/browsers.json raise that version or list the feature as optional."
        for each in json.loads(found)
    ]
