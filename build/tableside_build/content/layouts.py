"""Naming the layouts that a page's content calls for, as classes for its outermost element.

A style could find them with `:has()`, but the browser would then style the whole page again after
every answer. `docs/manual/look.md` explains.
"""

from tableside_build.content.page_icons import TILES

_MOST_ROOMY_TILES = 12
"""With more than this many described choices, a phone's screen needs smaller tiles."""


def layouts_of(html: str) -> list[str]:
    needs = {
        "ts-page--beside": '<div class="ts-beside">' in html,
        "ts-page--many-options": any(
            tiles.count("<small>") > _MOST_ROOMY_TILES for tiles in TILES.findall(html)
        ),
    }
    return [name for name, is_needed in needs.items() if is_needed]
