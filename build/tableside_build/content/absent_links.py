"""A link to what is not published becomes text, and a card or button that leads there goes."""

import re
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from tableside_macros.publication import publication

ABSENT = "absent:"
"""Stands in Markdown for such a link's address, which the generator would refuse."""
_LINK = re.compile(r'<a\b[^>]*? href="([^"]*)".*?</a>', re.DOTALL)


def without_absent_links(html: str, address: str) -> str:
    """`html` is the content of the page at `address`."""
    if not any(_is_absent(href, f"/{address}", "/") for href in _LINK.findall(html)):
        return html
    page = BeautifulSoup(html, "html.parser")
    for link in page.select("a[href]"):
        if not link.decomposed and _is_absent(str(link["href"]), f"/{address}", "/"):
            _take_out(link)
    return page.decode()


def without_absent_menu_items(html: str, path: str, root: str) -> str:
    """For a whole page at `path`, in a site at `root`. Only the theme's links are still to go."""
    if not publication().absent:
        return html
    return _LINK.sub(lambda link: "" if _is_absent(link[1], path, root) else link[0], html)


def _is_absent(href: str, path: str, root: str) -> bool:
    target = urlsplit(urljoin(path, href))
    is_ours = not target.scheme and not target.netloc
    return href == ABSENT or (is_ours and publication().lacks(target.path.removeprefix(root)))


def _take_out(link: Tag) -> None:
    parent = link.parent
    assert parent is not None
    if parent.name == "dt" and parent.get_text(strip=True) == link.get_text(strip=True):
        while (text := parent.find_next_sibling()) and text.name == "dd":
            text.decompose()
        parent.decompose()
    elif parent.name in ("div", "nav") or "ts-button" in link.get_attribute_list("class"):
        link.decompose()
    else:
        link.unwrap()
