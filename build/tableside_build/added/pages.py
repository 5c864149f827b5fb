"""An added book's pages as finished HTML."""

import re
from html import escape

from bs4 import BeautifulSoup, Tag

from tableside.html.links import Links
from tableside.html.markup import el
from tableside.widgets.widget import widget
from tableside_build.added.links import Linker
from tableside_build.added.names import unused
from tableside_build.added.outline import Page, Section
from tableside_build.lookup.passages import HEADINGS
from tableside_macros.rules import link_targets, page_address

_TABLE_NOTE = el("p", el("small", "The author's table, unchecked."), class_="ts-unsearched")


def page_html(page: Page, linker: Linker) -> str:
    root = "../" * page_address(page.source).count("/")
    scopes = {section.anchor for section in page.sections}
    parts = []
    for section in page.sections:
        heading = HEADINGS[section.level - 1]
        parts.append(f'<{heading} id="{section.anchor}">{escape(section.title)}</{heading}>')
        parts.append(_body(section, linker, root, scopes))
    if page.children:
        cards = (
            el("a", el("strong", child.title), href=root + page_address(child.source))
            for child in page.children
        )
        parts.append(el("div", cards, class_="ts-cards ts-cards--names ts-unsearched"))
    return "\n".join(parts)


def _body(section: Section, linker: Linker, root: str, scopes: set[str]) -> str:
    body = BeautifulSoup("", "html.parser")
    body.extend(section.body)
    for heading in body.find_all(HEADINGS):
        # A heading inside a box or a list titles that alone, and is no rule.
        heading.name = "strong"
        heading.wrap(body.new_tag("p"))
    for link in body.find_all("a"):
        linker.link(link, section.file, root)
    for table in body.find_all("table"):
        _finish_table(table)
    for picture in body.find_all("img"):
        if calculator := linker.picture(picture, section.file, root):
            scopes.add(scope := unused(f"calc-{calculator.name}", scopes))
            links = Links(root, link_targets(linker.targets.rules))
            embedded = el("div", widget(calculator, links, scope, own_page=False))
            # A form cannot stand inside a paragraph, so it follows the block that names it.
            *_, block, _ = picture, *picture.parents
            last = block
            while (after := last.find_next_sibling()) and after.find("tableside-calc"):
                last = after
            last.insert_after(BeautifulSoup(embedded, "html.parser"))
            picture.decompose()
    for paragraph in body.find_all("p", recursive=False):
        if not paragraph.get_text(strip=True) and not paragraph.find("img"):
            paragraph.decompose()
    # The next heading brings its own line.
    return re.sub(r"(<hr/>\s*)+$", "", body.decode())


def _finish_table(table: Tag) -> None:
    # Markdown demands a header row, so a table that has none is exported with an empty one.
    if table.thead and not table.thead.get_text(strip=True):
        table.thead.decompose()
    for cell in table.find_all("th"):
        if not cell.get_text(strip=True):
            cell.name = "td"
    table.insert_after(BeautifulSoup(_TABLE_NOTE, "html.parser"))
