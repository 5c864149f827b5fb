"""An author's Markdown as HTML that can run nothing. It never meets the site's macros.

Each link and picture carries its line as `data-line`, and a wiki link is a `wiki:` address.
"""

import re
from html import escape
from urllib.parse import quote

import nh3
from bs4 import BeautifulSoup, Tag
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from tableside_build.lookup.passages import HEADINGS

_KEPT = {
    *HEADINGS,
    *("p", "br", "hr", "blockquote", "pre", "code", "ul", "ol", "li", "dl", "dt", "dd"),
    *("table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td", "details", "summary"),
    *("a", "img", "b", "i", "u", "s", "em", "strong", "del", "ins", "mark", "small", "sub", "sup"),
    "kbd",
}
# These go, and what they hold stays, apart from a style's. Anything else in angle brackets is text.
_DROPPED = {"div", "span", "center", "font", "section", "figure", "figcaption", "col", "style"}
_CELL = {"colspan", "rowspan", "style"}
_CLEANER = nh3.Cleaner(
    tags=_KEPT,
    clean_content_tags={"style"},
    attributes={
        "*": set(),
        "a": {"href", "data-line"},
        "img": {"src", "alt", "width", "data-line"},
        "ol": {"start"},
        "td": _CELL,
        "th": _CELL,
    },
    filter_style_properties={"text-align"},
    url_schemes={"http", "https", "mailto", "tel", "data", "rule", "base", "calc", "wiki"},
    link_rel=None,
)
_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*)")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]\n|]+?)(?:\\?\|([^\[\]\n]*))?\]\](?!\()")
_HIGHLIGHT = re.compile(r"==(?=[^\s=])([^=\n]*[^\s=])==")
_CALLOUT = re.compile(r"\[!([\w-]+)\][+-]?[ \t]*")
_TASKS = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}


def safe_html(markdown: str, *, breaks_lines: bool) -> BeautifulSoup:
    tokens = _MARKDOWN.parse(markdown)
    line = 1
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
        if token.type == "html_block":
            token.content = _own_html(token.content, line)
        _finish_inline(token.children or [], line, breaks_lines)
    html = _CLEANER.clean(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
    page = BeautifulSoup(html, "html.parser")
    for quoted in page.find_all("blockquote"):
        _as_callout(quoted, page)
    return page


def _finish_inline(tokens: list[Token], line: int, breaks_lines: bool) -> None:
    if tokens and tokens[0].type == "text":
        breaks_lines |= bool(_CALLOUT.match(tokens[0].content))
        if box := _TASKS.get(tokens[0].content[:4]):
            tokens[0].content = box + tokens[0].content[4:]
    for at, token in enumerate(tokens):
        if token.type in ("link_open", "image"):
            token.attrs["data-line"] = line
        elif token.type == "html_inline":
            token.content = _own_html(token.content, line)
        elif token.type in ("softbreak", "hardbreak"):
            line += 1
            # Lines that open in bold, as in a stat block, are meant to stand apart everywhere.
            following = next((t for t in tokens[at + 1 : at + 3] if t.content or t.tag), token)
            if breaks_lines or following.type == "strong_open":
                token.type = "hardbreak"


def _own_html(html: str, line: int) -> str:
    def marked(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        if name not in _KEPT | _DROPPED:
            return escape(tag[0])
        if name in ("a", "img") and not tag[1]:
            return f'{tag[0]} data-line="{line + html.count(chr(10), 0, tag.start())}" '
        return tag[0]

    return _TAG.sub(marked, html)


def _as_callout(quoted: Tag, page: BeautifulSoup) -> None:
    """`> [!tip] Title` becomes the box that the site's own notes have."""
    first = quoted.find("p")
    opening = first.contents[0] if first and first.contents else None
    if first is None or not isinstance(opening, str) or not (kind := _CALLOUT.match(opening)):
        return
    opening.replace_with(opening[kind.end() :])
    title = page.new_tag("p", attrs={"class": "admonition-title"})
    for child in list(first.children):
        if isinstance(child.extract(), Tag) and getattr(child, "name", "") == "br":
            break
        title.append(child)
    if not title.get_text(strip=True):
        title.string = kind[1].capitalize()
    first.insert_before(title)
    if not first.contents:
        first.decompose()
    quoted.name, quoted["class"] = "div", "admonition note"


def _wiki_link(state: StateInline, silent: bool) -> bool:
    if not (found := _WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    embeds, target, label = found.groups("")
    if not silent:
        address = f"wiki:{quote(target.strip())}"
        shown = label.strip() or " › ".join(
            part.strip() for part in target.rpartition("/")[2].split("#") if part and part[0] != "^"
        )
        if embeds:
            html = f'<img src="{address}" alt="{escape(label)}">'
        else:
            html = f'<a href="{address}">{escape(shown or target)}</a>'
        state.push("html_inline", "", 0).content = html
    state.pos = found.end()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    if not (found := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        end = state.posMax
        state.pos, state.posMax = found.span(1)
        state.push("mark_open", "mark", 1)
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = end
    state.pos = found.end()
    return True


# Past its usual depth of 20, which a list reaches at ten levels, it drops the text.
_MARKDOWN = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
_MARKDOWN.inline.ruler.before("link", "wiki_link", _wiki_link)
_MARKDOWN.inline.ruler.before("link", "highlight", _highlight)
