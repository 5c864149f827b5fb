"""What every page gets after its Markdown is rendered."""

import re

from tableside_build.content.page import Page
from tableside_macros.publication import publication
from tableside_macros.rules import book_of

_PLAIN_TABLE = re.compile(r"<table>(.*?)</table>", re.DOTALL)


def describe_page(page: Page) -> None:
    """Tell the template which book the page belongs to."""
    book = page.meta.get("book") or book_of(page.file.src_uri)
    if book:
        page.meta.update(book=book, book_title=publication().books[book].title)


def finish_content(html: str) -> str:
    """A wide table scrolls in a box that the keyboard can reach, with or without JavaScript."""
    return _PLAIN_TABLE.sub(
        r'<div class="ts-scroll" tabindex="0"><table class="ts-table">\1</table></div>', html
    )
