"""What the scripts need to set up a group's table: the books, and the choices in each."""

import json
from collections.abc import Iterator, Sequence

from tableside.books import BOOKS
from tableside.game_table.choices import RuleText, choices_in
from tableside_build.lookup.parts import FOLDER
from tableside_build.lookup.passages import Passage
from tableside_macros.publication import publication


def table_files(passages: Sequence[Passage]) -> Iterator[tuple[str, str]]:
    """Each file's address and text."""
    texts: dict[str, dict[str, RuleText]] = {}
    for each in passages:
        text = RuleText(each.name, each.rule.address, each.lead, each.label == "Optional")
        texts.setdefault(each.rule.book, {})[each.rule.id] = text
    playable = [book for book in publication().books.values() if book.id in texts.keys() - {"dice"}]
    books = [
        {
            "id": book.id,
            "title": book.title,
            "shortTitle": book.short_title,
            # An added book has no engine, so its table makes the choices of its base.
            "plays": book.id if book.id in BOOKS else book.base or book.id,
            "hasChoices": book.id in BOOKS,
        }
        for book in playable
    ]
    files: dict[str, object] = {"table.books": books}
    for book in playable:
        if book.id in BOOKS:
            files[f"table.choices.{book.id}"] = choices_in(book.id, texts[book.id])
    for name, content in files.items():
        yield (
            f"{FOLDER}/{name}.json",
            json.dumps(content, ensure_ascii=False, separators=(",", ":")),
        )
