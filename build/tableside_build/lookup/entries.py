"""What search can find. `docs/assets/scripts/search/entries.ts` is the other end."""

from collections.abc import Iterable, Iterator
from typing import Any

from bs4 import BeautifulSoup
from bs4.filter import SoupStrainer

from tableside.forms.calculator import Calculator
from tableside_build.content.page import Page
from tableside_build.lookup.passages import Passage, lead_of

Entry = dict[str, Any]


def rule_entry(passage: Passage) -> Entry:
    return {
        "kind": "rule",
        "id": passage.rule.id,
        "book": passage.rule.book,
        "name": passage.name,
        "address": passage.rule.address,
        "aliases": passage.rule.aliases,
        "within": passage.parent.name if passage.parent else "",
        "label": passage.label,
        "lead": passage.lead,
        "terms": passage.terms,
        "text": passage.text,
    }


def calculator_entry(calculator: Calculator[...]) -> Entry:
    return {
        "kind": "calculator",
        "id": calculator.id,
        "book": calculator.book,
        "name": calculator.title,
        "address": calculator.page,
        "aliases": (*calculator.aliases, f"{calculator.title} calculator"),
        "label": "Calculator",
        "lead": calculator.summary,
    }


def page_entries(pages: Iterable[Page]) -> Iterator[Entry]:
    """Pages that hold no rule, by title and by the `aliases` in their front matter."""
    for page in pages:
        content = BeautifulSoup(
            page.content or "", "html.parser", parse_only=SoupStrainer(["h1", "p"])
        )
        yield {
            "kind": "page",
            "id": page.url,
            "book": page.meta.get("book", ""),
            # The title in the menu may be too short to stand alone.
            "name": content.h1.get_text() if content.h1 else str(page.title),
            "address": page.url,
            "aliases": page.meta.get("aliases", ()),
            "label": "Page",
            "lead": page.meta.get("description") or lead_of(content),
        }
