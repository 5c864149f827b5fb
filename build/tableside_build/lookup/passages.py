"""Cutting a rendered page into its rules, so that each can be shown somewhere else."""

import re
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup, Comment, Tag

from tableside.html.markup import Markup, el
from tableside_macros.rules import Rule, page_address

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_LABELS = {"optional": "Optional", "undefined": "Not defined"}
SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z0-9])")
_BLOCKS = ("p", "li", "dt", "dd", "td", "th", "summary", *HEADINGS)
_SHORT_LEAD = 60
_LONG_LEAD = 240


@dataclass(frozen=True)
class Passage:
    """One rule's own text, which ends where the next rule begins."""

    rule: Rule
    name: str
    label: str
    parent: "Passage | None"
    html: Markup
    """Its links start from the site's root."""
    lead: str
    terms: tuple[str, ...]
    """What it sets in bold, defines or gives a table row."""
    text: str


def passages_of(html: str, rules: Iterable[Rule]) -> Iterator[Passage]:
    """The passages of one page, given the rules that it declares."""
    page = BeautifulSoup(html, "html.parser")
    by_anchor = {rule.anchor: rule for rule in rules}
    headings = [each for each in page.find_all(HEADINGS) if each.get("id") in by_anchor]
    # Tags compare by content, so identity has to be spelled out.
    ends = {id(each) for heading in headings for each in (heading, *heading.parents)}
    above: list[Passage] = []
    for heading in headings:
        rule = by_anchor[str(heading["id"])]
        body = BeautifulSoup("", "html.parser")
        for sibling in heading.next_siblings:
            # A heading that only groups the next rules is no part of this one.
            is_peer = isinstance(sibling, Tag) and sibling.name in HEADINGS[: rule.level]
            if id(sibling) in ends or is_peer:
                break
            body.append(copy(sibling))
        above = [each for each in above if each.rule.level < rule.level]
        above.append(_passage(rule, heading, body, above[-1] if above else None))
        yield above[-1]


def _passage(rule: Rule, heading: Tag, body: BeautifulSoup, parent: Passage | None) -> Passage:
    _make_portable(body, page_address(rule.source))
    html = Markup(body.decode().strip())
    for aside in body.select(".ts-calculator-link, .ts-unsearched, svg"):
        aside.decompose()
    for comment in body.find_all(string=lambda text: isinstance(text, Comment)):
        comment.extract()
    for block in body.find_all(_BLOCKS):
        block.append(" ")
    classes = heading.get_attribute_list("class")
    return Passage(
        rule,
        name=_text(heading),
        label=next((label for name, label in _LABELS.items() if name in classes), ""),
        parent=parent,
        html=html,
        lead=lead_of(body),
        terms=_terms(body),
        text=_text(body),
    )


def _make_portable(body: BeautifulSoup, address: str) -> None:
    for widget in body.find_all("tableside-calc"):
        title = widget.select(".calc-title")[0]
        link = el("a", f"Calculator: {title.contents[-1].get_text()}", href=title["href"])
        widget.replace_with(
            BeautifulSoup(el("p", link, class_="ts-calculator-link"), "html.parser")
        )
    for element in body.find_all(True):
        # A drawing refers to its own parts by id.
        if element.has_attr("id") and not element.find_parent("svg"):
            del element["id"]
        for name in ("href", "src"):
            target = element.get(name)
            if isinstance(target, str) and element.name != "use" and not urlsplit(target).scheme:
                element[name] = urljoin(f"/{address}", target).removeprefix("/")


def lead_of(body: BeautifulSoup) -> str:
    """The first sentence, with the next ones while it is too short to be an answer."""
    opening = body.find(["p", "ul", "ol", "dl"])
    lead = ""
    for sentence in SENTENCE_END.split(_text(opening or body)):
        lead = f"{lead} {sentence}".strip()
        if len(lead) >= _SHORT_LEAD:
            break
    if lead.endswith(":"):
        lead += _text(body).partition(lead)[2]
    return lead if len(lead) <= _LONG_LEAD else lead[:_LONG_LEAD].rpartition(" ")[0] + "…"


def _terms(body: BeautifulSoup) -> tuple[str, ...]:
    marked = body.select(f"strong, dt, td:first-child, summary, {', '.join(HEADINGS)}")
    # A term that only links to another rule is that rule's to answer for.
    own = (each for each in marked if not each.find("a") and not each.find_parent(class_="ruling"))
    terms = (_text(each).strip(".:") for each in own)
    return tuple(dict.fromkeys(term for term in terms if re.search(r"[A-Za-z]{3}", term)))


def _text(element: Tag) -> str:
    return " ".join(element.get_text().split())
