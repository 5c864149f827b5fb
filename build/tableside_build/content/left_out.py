"""Taking left-out books, and the pages that need them, out of a copy of the docs folder."""

import posixpath
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from tableside.books import BOOKS
from tableside_build.content.absent_links import ABSENT
from tableside_macros.publication import Publication
from tableside_macros.rules import page_address

NAV = ".nav.yml"
_FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---\n", re.DOTALL)
_COMPARISON = re.compile(r"\{\{ *compare\((.*?)\)", re.DOTALL)
# Code is matched first, so that the manual's examples stay as they are.
_LINK = re.compile(r"(`+)[\s\S]*?\1|\]\((?:(?:rule|calc):([\w-]+)\.|([^)\s:#?]+\.md))[^)\s]*\)")


def leave_out(docs: Path, publication: Publication) -> None:
    for id in publication.left_out:
        shutil.rmtree(docs / id, ignore_errors=True)
        publication.absent |= {f"{id}/", f"calculators/{id}/"}
    for path in list(_pointless_pages(docs)):
        path.unlink()
        publication.absent.add(page_address(path.relative_to(docs).as_posix()))
        # A folder's first page only lists the others.
        if path.parent != docs and {each.name for each in _pages(path.parent)} <= {"index.md"}:
            shutil.rmtree(path.parent)
            publication.absent.add(f"{path.parent.relative_to(docs).as_posix()}/")
    for path in _pages(docs):
        _mark_links(path, path.relative_to(docs).as_posix(), publication)
    for path in docs.rglob(NAV):
        settings = yaml.safe_load(path.read_bytes())
        if "nav" in settings:
            folder = path.parent.relative_to(docs).as_posix()
            settings["nav"] = list(_present(settings["nav"], folder, publication))
            write_nav(path.parent, settings)


def write_nav(folder: Path, settings: dict[str, Any]) -> None:
    (folder / NAV).write_bytes(yaml.safe_dump(settings, encoding="utf-8"))


def _pages(folder: Path) -> list[Path]:
    return sorted(folder.rglob("[!.]*.md"))


def _pointless_pages(docs: Path) -> Iterator[Path]:
    """Those that have none of what they need, or fewer than two books to compare."""
    for path in _pages(docs):
        markdown = path.read_text(encoding="utf-8")
        head = _FRONT_MATTER.match(markdown)
        meta = (yaml.safe_load(head[1]) if head else None) or {}
        needs = meta.get("needs") or ([meta["book"]] if "book" in meta else [])
        compared = set(re.findall(r"[\"']([\w-]+)\.", "".join(_COMPARISON.findall(markdown))))
        if (needs and not any(map(_is_met, needs))) or (compared and len(compared & {*BOOKS}) < 2):
            yield path


def _is_met(need: str) -> bool:
    """A need is a book's id, or a field of `Book` that one must have, such as `fights`."""
    return need in BOOKS or any(getattr(book, need, None) for book in BOOKS.values())


def _mark_links(path: Path, source: str, publication: Publication) -> None:
    def marked(link: re.Match[str]) -> str:
        _, book, file = link.groups("")
        target = posixpath.normpath(posixpath.join(posixpath.dirname(source), file))
        gone = book in publication.left_out or (file and publication.lacks(page_address(target)))
        return f"]({ABSENT})" if gone else link[0]

    path.write_bytes(_LINK.sub(marked, path.read_text(encoding="utf-8")).encode())


def _present(entries: list[Any], folder: str, publication: Publication) -> Iterator[Any]:
    """A menu's entries, each of which is a name, or a title with a name or with more entries."""
    for entry in entries:
        title, target = next(iter(entry.items())) if isinstance(entry, dict) else (None, entry)
        if isinstance(target, list):
            if kept := list(_present(target, folder, publication)):
                yield {title: kept}
        elif not publication.lacks(page_address(posixpath.normpath(f"{folder}/{target}"))):
            yield entry
