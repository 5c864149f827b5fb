"""Giving icons to a page's headings and links, by the names that they already have."""

import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_HEADING = re.compile(r'<h[2-4]\b(?=[^>]* id="([\w-]+)")')
_LIST_TERM = re.compile(r"<li><strong(?=>(\w+):?</strong>)")
_EXAMPLE = '<div class="admonition example ts-unsearched">\n<p class="admonition-title"'
_CARDS = re.compile(r'<div class="ts-cards\b.*?</div>', re.DOTALL)
TILES = re.compile(r'<p class="ts-options\b.*?</p>', re.DOTALL)
_LINK = re.compile(r'<a\b(?![^>]* data-icon=)(?=[^>]* href="[^"]*?([\w-]+)/?")')


@dataclass(frozen=True)
class Icons:
    groups: dict[str, dict[str, str]]

    def added_to(self, html: str) -> str:
        rules = {*self.groups["conditions"], *self.groups["damage"], *self.groups["actions"]}
        html = _HEADING.sub(lambda tag: _with_icon(tag) if tag[1] in rules else tag[0], html)
        damage = self.groups["damage"]
        html = _LIST_TERM.sub(
            lambda tag: _with_icon(tag) if tag[1].lower() in damage else tag[0], html
        )
        html = html.replace(_EXAMPLE, f'{_EXAMPLE} data-icon="example"')
        # A link is named by the last word of its address.
        for links in (_CARDS, TILES):
            html = links.sub(lambda found: _LINK.sub(_with_icon, found[0]), html)
        return html


@cache
def icons_in(docs: Path) -> Icons:
    return Icons(json.loads((docs / "assets/styles/icons.json").read_bytes()))


def _with_icon(tag: re.Match[str]) -> str:
    return f'{tag[0]} data-icon="{tag[1].lower()}"'
