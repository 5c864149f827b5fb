"""A rule's text, as it is shown away from its page."""

import re
from collections.abc import Mapping, Sequence

from tableside.html.markup import Markup, el, join
from tableside_build.lookup.passages import Passage

_LEAD = re.compile(r'<dd data-lead="([\w.-]+)"></dd>')
_QUOTE = re.compile(r'<div data-quote="([\w.-]+)"></div>')
_FROM_ROOT = re.compile(r'(<(?:a|img)\b[^>]*? (?:href|src)=")(?![a-z]+:)')


def quotes_of(passages: Sequence[Passage]) -> dict[str, Markup]:
    """Each rule's text by id, followed by links to the rules under it."""
    below: dict[str, list[Markup]] = {}
    for each in passages:
        if each.parent:
            link = el("a", each.name, href=each.rule.address, data_rule=each.rule.id)
            below.setdefault(each.parent.rule.id, []).append(link)
    return {
        each.rule.id: join(
            each.html,
            el("p", below[each.rule.id], class_="ts-below") if each.rule.id in below else None,
        )
        for each in passages
    }


def fill_quotes(html: str, address: str, quotes: Mapping[str, str]) -> str:
    """Put each rule that the page at `address` quotes in the place that its macro left."""
    root = "../" * address.count("/")
    return _QUOTE.sub(lambda found: _FROM_ROOT.sub(rf"\g<1>{root}", quotes[found[1]]), html)


def fill_leads(html: str, passages: Mapping[str, Passage]) -> str:
    """The same for a rule's first line."""
    return _LEAD.sub(lambda found: el("dd", passages[found[1]].lead), html)
