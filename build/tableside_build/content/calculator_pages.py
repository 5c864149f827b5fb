"""A page for each calculator, and one that lists them."""

import json
from collections.abc import Iterator

from tableside.books import BOOKS
from tableside.catalog import catalog


def calculator_pages() -> Iterator[tuple[str, str]]:
    """Each file's path in the docs folder, with its text."""
    sections = (
        f'## {book.title} {{ #{book.id} data-accent="{book.id}" data-icon="{book.id}" }}\n\n'
        f'{{{{ calculators("{book.id}") }}}}\n'
        for book in BOOKS.values()
    )
    shortcuts = "\n".join(
        f'[{book.short_title}](#{book.id}){{ data-accent="{book.id}" }}' for book in BOOKS.values()
    )
    yield (
        "calculators/index.md",
        "\n\n".join(["# Calculators", f"{shortcuts}\n{{ .ts-options }}", *sections]),
    )
    yield "calculators/.nav.yml", json.dumps({"nav": ["index.md", *BOOKS]})
    for book in BOOKS.values():
        yield f"calculators/{book.id}/.nav.yml", json.dumps({"title": book.title})
    for each in catalog().calculators.values():
        front_matter = json.dumps(
            {"book": each.book, "description": each.summary, "hide": ["toc"], "python": True}
        )
        yield (
            f"{each.page.rstrip('/')}.md",
            f"---\n{front_matter}\n---\n\n# {each.title}\n\n{each.summary}\n{{ .calc-summary }}\n\n"
            f'{{{{ calculator("{each.id}") }}}}\n',
        )
