"""What search can find. `docs/assets/scripts/search/entries.ts` is the other end."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from bs4 import BeautifulSoup
from bs4.filter import SoupStrainer

from tableside.books import Book
from tableside.forms.calculator import Calculator
from tableside_build.content.page import Page
from tableside_build.lookup.passages import Passage, lead_of, passages_of
from tableside_macros.rules import Rule

Entry = dict[str, Any]
_SECTION = re.compile(r'<h([1-3])\b[^>]*? id="([\w-]+)"')

# What players call a book, besides its titles. The script allows for case, signs and slips.
_NICKNAMES = {
    "satora": ("Satoras", "Arms & Armor", "Arms & Armour", "SAA", "A&A"),
    "house": ("house rule", "homebrew"),
    "blocks": ("block rules", "block game"),
    "pen-and-dagger": ("pen dagger", "pen n dagger", "P&D", "PnD", "PD"),
    "behin-batean": ("Behin", "Batean", "BB"),
    "fifth-edition": (
        *("5e", "5th edition", "5th ed", "fifth ed", "5.5e", "SRD", "PHB", "RAW"),
        *("D&D", "DnD", "D&D 5e", "DnD 5e", "base rules", "core rules", "vanilla"),
    ),
}


def book_names(book: Book) -> list[str]:
    """Every name by which a query may choose the book."""
    main_title = re.split(r"[:(]| [-\u2013\u2014] ", book.title)[0]
    titles = (book.title, main_title, book.short_title, book.id)
    return list(dict.fromkeys((*titles, *_NICKNAMES.get(book.id, ()))))


def rule_entry(passage: Passage) -> Entry:
    overrides = {"replaces": passage.rule.replaces, "amends": passage.rule.amends}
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
        **{relation: ids for relation, ids in overrides.items() if ids},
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


def manual_entries(pages: Iterable[Page]) -> Iterator[Entry]:
    """Each section of the manual with its text, cut from its page as a rule would be."""
    for page in pages:
        if not page.url.startswith("manual/"):
            continue
        sections = [
            Rule("", anchor, "", (), page.file.src_uri, int(level))
            for level, anchor in _SECTION.findall(page.content or "")
        ]
        for each in passages_of(page.content or "", sections):
            address = each.rule.address if each.parent else page.url
            yield {
                "kind": "page",
                "id": each.rule.address,
                "book": "",
                "name": each.name,
                "address": address,
                "aliases": (),
                "within": each.parent.name if each.parent else "",
                "label": "Manual",
                "lead": each.lead,
                "text": each.text,
            }
