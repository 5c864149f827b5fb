"""Cutting an author's files into pages, and giving each heading its id."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement

from tableside_build.added.dialects import made_plain
from tableside_build.added.findings import Findings, Place
from tableside_build.added.folder import Folder, text_of
from tableside_build.added.names import loosely, slug, title_of, unused
from tableside_build.added.safe_html import safe_html
from tableside_build.lookup.passages import HEADINGS

LONGEST_PAGE = 20_000
"""In characters. A longer one is cut at its main headings."""
_FRONT_PAGES = ("index", "readme", "home")
_NO_BOX = ["a", "b", "i", "u", "s", "em", "strong", "small", "mark", "sub", "sup", "details"]
_GIVEN_ID = re.compile(r"\s*\{ ?#([^\s{}]+) ?\}\s*$")


@dataclass(eq=False)
class Section:
    """A heading with its own text, which becomes a rule."""

    title: str
    level: int
    file: Path
    given_id: str = ""
    aliases: tuple[str, ...] = ()
    body: list[PageElement] = field(default_factory=list)
    anchor: str = ""
    page: "Page" = field(init=False, repr=False)
    parent: "Section | None" = field(default=None, repr=False)


@dataclass(eq=False)
class Page:
    name: str
    """What its address is made from."""
    sections: list[Section]
    """The first is its title."""
    children: list["Page"] = field(default_factory=list)
    source: str = ""
    """Its place in the site's docs folder."""

    @property
    def title(self) -> str:
        return self.sections[0].title

    def walk(self) -> Iterator["Page"]:
        yield self
        for child in self.children:
            yield from child.walk()


def outline(folder: Folder, book: str, title: str | None, findings: Findings) -> Page:
    """The book's first page, with all the others below it."""
    name = title or title_of(folder.root.resolve().name)
    in_vault = (folder.root / ".obsidian").is_dir()
    alone = len(folder.markdown) == 1
    pages: dict[Path, Page] = {}
    for path in folder.markdown:
        plain = made_plain(text_of(path), Place(path), findings)
        # The Excalidraw plug-in stores a drawing's data as a note.
        if _is_private(plain.meta) or "excalidraw-plugin" in plain.meta:
            continue
        html = safe_html(plain.markdown, breaks_lines=plain.breaks_lines or in_vault)
        above = name if path.parent == folder.root else folder.titles[path.parent]
        fallback = above if loosely(path.stem) in _FRONT_PAGES else folder.titles[path]
        names = (fallback, name) if alone else (fallback,)
        pages[path] = _file_page(list(_sections(html, path)), plain.meta, names)
        pages[path].name = folder.titles[path]
    if alone and pages:
        (top,) = pages.values()
    else:
        top = _folder_page(folder.root, folder.titles | {folder.root: name}, pages)
    top.sections[0].title = title or top.title
    _place(top, book, None, is_top=True)
    _give_anchors([section for page in top.walk() for section in page.sections])
    return top


def _is_private(meta: dict[str, Any]) -> bool:
    return str(meta.get("publish")).lower() == "false" or str(meta.get("draft")).lower() == "true"


def _sections(html: BeautifulSoup, file: Path) -> Iterator[Section]:
    """What comes before any heading, under no title, and then each heading with its text."""
    for quoted in html.find_all("blockquote", recursive=False):
        # Older brews set each creature in a quotation, and a creature should be found by its name.
        if quoted.find(["h1", "h2"], recursive=False):
            quoted.unwrap()
    # A tag that was never closed holds the rest of the file, whose headings are still rules.
    while held := next(filter(_holds_headings, html.find_all(_NO_BOX, recursive=False)), None):
        held.unwrap()
    section = Section("", 0, file)
    for element in list(html.children):
        if not isinstance(element, Tag) or element.name not in HEADINGS:
            section.body.append(element)
            continue
        text = " ".join(element.get_text().split())
        given = _GIVEN_ID.search(text)
        title = text[: given.start()] if given else text
        pictures = element.find_all("img")
        # Google Docs makes a heading of an empty line or a divider that has a heading's style.
        if title.strip("-*_ "):
            yield section
            section = Section(title, int(element.name[1]), file, given[1] if given else "")
        section.body += pictures
    yield section


def _holds_headings(element: Tag) -> bool:
    """A fold may have one for its own title."""
    return len(element.find_all(HEADINGS)) > (element.name == "details")


def _file_page(sections: list[Section], meta: dict[str, Any], names: Sequence[str]) -> Page:
    opening, *headed = sections
    given = meta["title"].strip() if isinstance(meta.get("title"), str) else ""
    if headed and _is_title(headed, [given, *names]):
        headed[0].body[:0] = opening.body
        opening = headed.pop(0)
    else:
        opening.title = given or names[0]
    aliases = meta.get("aliases") or meta.get("alias") or []
    listed = aliases.split(",") if isinstance(aliases, str) else aliases
    opening.aliases = tuple(each.strip() for each in listed if isinstance(each, str) and each)
    return _cut(opening.title, [opening, *headed])


def _is_title(headed: list[Section], names: Sequence[str]) -> bool:
    first, *others = headed
    if loosely(first.title) in {loosely(name) for name in names if name}:
        return True
    return first.level == 1 and all(other.level > 1 for other in others)


def _cut(name: str, sections: list[Section]) -> Page:
    """Each top-level heading starts a page. In a long page, the next level does."""
    first, *others = sections
    length = sum(len(element.get_text()) for section in sections for element in section.body)
    top = min((section.level for section in others), default=0)
    if top != 1 and (length <= LONGEST_PAGE or top > 3):
        return Page(name, sections)
    runs = [[first]]
    for section in others:
        if section.level == top:
            runs.append([])
        runs[-1].append(section)
    return Page(name, runs[0], [_cut(run[0].title, run) for run in runs[1:]])


def _folder_page(folder: Path, titles: dict[Path, str], pages: dict[Path, Page]) -> Page:
    title = titles[folder]
    own = {loosely(path.stem): path for path in pages if path.parent == folder}
    names = (*_FRONT_PAGES, loosely(folder.resolve().name))
    front = next((own[name] for name in names if name in own), None)
    page = pages[front] if front else Page(title, [Section(title, 1, folder)])
    page.name = title
    others = (path for path in pages if path != front)
    children: dict[Path, Page] = {}
    for name, paths in groupby(others, lambda path: path.relative_to(folder).parts[0]):
        inside = {path: pages[path] for path in paths}
        child = folder / name
        children[child] = inside.get(child) or _folder_page(child, titles, inside)
    for path in [each for each in children if each in pages]:
        # `Combat.md` beside a folder `Combat` opens that chapter, unless it has its own opening.
        chapter = children.get(path.with_suffix(""))
        if chapter and chapter.sections[0].file.is_dir():
            children[path].children += children.pop(path.with_suffix("")).children
    page.children += children.values()
    return page


def _place(page: Page, address: str, above: Section | None, *, is_top: bool = False) -> None:
    """Set each page's source, and number its headings' levels from 1 without gaps."""
    page.source = f"{address}/index.md" if page.children or is_top else f"{address}.md"
    first = page.sections[0]
    first.page, first.parent, first.level = page, above, 1
    open_sections = [(0, first)]
    for section in page.sections[1:]:
        open_sections = [each for each in open_sections if each[0] < section.level]
        section.page, section.parent = page, open_sections[-1][1]
        open_sections.append((section.level, section))
        section.level = min(len(open_sections), len(HEADINGS))
    taken = {"index"}
    for child in page.children:
        taken.add(name := unused(slug(child.name) or "page", taken))
        _place(child, f"{address}/{name}", first)


def _give_anchors(sections: list[Section]) -> None:
    """A repeated heading is told apart by the one above it, so that reordering moves no pin."""
    wanted = {each: slug(each.given_id) or slug(each.title) or "rule" for each in sections}
    uses = Counter(wanted.values())
    titles = Counter(wanted[each] for each in sections if each.level == 1)
    taken: set[str] = set()

    def is_plain(section: Section) -> bool:
        name = wanted[section]
        return uses[name] == 1 or (section.level == 1 and titles[name] == 1)

    for section in sorted(sections, key=lambda each: not is_plain(each)):
        name = wanted[section]
        if section.parent and not is_plain(section):
            name = f"{wanted[section.parent]}-{name}"
        section.anchor = unused(name, taken)
        taken.add(section.anchor)
