"""Material's style sheets as one, without the parts of the theme that the site never shows.

They hold up the first paint, and some make the browser style the whole page again as it starts.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from tableside_build.node import run_node

UNUSED_CLASSES = (
    r"md-(?:annotation|author|banner|clipboard|consent|copyright|draft|feedback|footer|meta"
    r"|pagination|path|post|profile|search|select|social|source|status|tabs|tags?|top|version)"
    r"|tabbed|keys?|critic|footnote|task-list|arithmatex|mermaid|highlighttable"
)
"""Each is the start of a family of names, such as `md-search__input`."""

# Every table here has a class. The rules for those without one make any element that changes its
# class restyle all that is inside it.
_UNUSED = rf"\.(?:{UNUSED_CLASSES})(?![a-z])|table:not\(\[class\]\)|md-color-switching"


def trimmed(project: Path, sheets: Iterable[str]) -> bytes:
    request = json.dumps({"css": "".join(sheets), "unused": _UNUSED})
    return run_node(project, "build/tools/trim-styles.mjs", stdin=request).encode()
