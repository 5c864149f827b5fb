"""A copy of the docs folder with only the chosen books, and with those that a publisher adds."""

import json
import logging
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from tableside.books import BOOKS
from tableside_build.added.book import AddedBook
from tableside_build.added.findings import Findings
from tableside_build.added.look import DEFAULT_COLOUR, icon_files, readable_shades
from tableside_build.added.outline import Page
from tableside_build.content.left_out import NAV, leave_out, write_nav
from tableside_build.content.selection import ALWAYS_PUBLISHED, with_bases
from tableside_macros.publication import Publication, inert, publishing
from tableside_macros.rules import declared_rules

log = logging.getLogger("tableside")

# Every page repeats its folder's menu, so a long one would multiply the download.
MOST_PAGES_IN_A_MENU = 60
_MADE_BY_THE_BUILD = {"calculators", "search"}


@dataclass(frozen=True)
class Staged:
    docs: Path
    site_name: str | None = None
    """As HTML."""
    description: str | None = None


@contextmanager
def staged(
    docs: Path, books: Sequence[str] | None, folders: Sequence[Path], *, strict: bool
) -> Iterator[Staged]:
    """With `books` as None, the added books choose, or else all of ours are published."""
    if books is None and not folders:
        yield Staged(docs)
        return
    findings = Findings()
    added = _read(folders, docs, findings)
    left_out = frozenset(BOOKS) - _chosen(books, added)
    with TemporaryDirectory() as temporary, publishing(left_out) as publication:
        copy = Path(shutil.copytree(docs, Path(temporary, "docs")))
        if left_out:
            leave_out(copy, publication)
        _add(added, copy, publication, findings)
        _report(findings, strict=strict)
        yield _named(copy, added, publication)


def taken_addresses(docs: Path) -> set[str]:
    return {*BOOKS, *_MADE_BY_THE_BUILD, *(path.stem for path in docs.iterdir())}


def _read(folders: Sequence[Path], docs: Path, findings: Findings) -> list[AddedBook]:
    taken, added = taken_addresses(docs), []
    for folder in folders:
        added.append(AddedBook.read(folder, taken, findings))
        taken.add(added[-1].id.lower())
    return added


def _chosen(books: Sequence[str] | None, added: Sequence[AddedBook]) -> set[str]:
    if books is None:
        lists = [each.settings.site_books for each in added if each.settings.site_books is not None]
        books = [id for ids in lists for id in ids] if lists else list(BOOKS)
    return set(with_bases([*books, *(each.settings.builds_on for each in added), ALWAYS_PUBLISHED]))


def _add(
    added: Sequence[AddedBook], docs: Path, publication: Publication, findings: Findings
) -> None:
    for each in added:
        publication.added[each.id] = each.book
        publication.added_rules |= {rule.id: rule for rule in each.rules()}
        publication.colours[each.id] = readable_shades(each.settings.colour or DEFAULT_COLOUR)
        if each.settings.credit:
            publication.credits[each.id] = each.settings.credit
    rules = {rule.id: rule for rule in declared_rules(docs)} | publication.added_rules
    for each in added:
        pages, files = each.render(rules, findings)
        publication.added_pages |= pages
        _write(docs, files)
        for page in each.top.walk():
            _write_placeholder(docs, page, each)
    menu = yaml.safe_load((docs / NAV).read_bytes())
    menu["nav"][1:1] = [each.id for each in added]
    write_nav(docs, menu)


def _write_placeholder(docs: Path, page: Page, book: AddedBook) -> None:
    """An empty page, which gets its HTML only after the macros have run."""
    title = str(inert(page.title))
    credit = str(inert(book.settings.credit or ""))
    meta = {
        "title": title,
        "book": book.id,
        "added": True,
        "credit": credit,
        "render_macros": False,
    }
    _write(docs, {page.source: f"---\n{json.dumps(meta, ensure_ascii=False)}\n---\n".encode()})
    if page.source.endswith("/index.md"):
        listed = page.children if len(page.children) <= MOST_PAGES_IN_A_MENU else []
        names = (child.source.removesuffix("/index.md").rpartition("/")[2] for child in listed)
        write_nav((docs / page.source).parent, {"title": title, "nav": ["index.md", *names]})


def _report(findings: Findings, *, strict: bool) -> None:
    for finding in (*findings.notes, *(() if strict else findings.errors)):
        log.warning(finding)
    if findings.errors and strict:
        listed = "\n".join(findings.errors)
        raise RuntimeError(f"Mend these, or build with --draft to go on without them:\n{listed}")


def _named(docs: Path, added: Sequence[AddedBook], publication: Publication) -> Staged:
    """Give the site the first name and icon that an added book sets."""
    name = next(filter(None, (each.settings.site_name for each in added)), None)
    if icon := next(filter(None, (each.settings.site_icon for each in added)), None):
        _write(docs, icon_files(icon))
    titles = [book.title for book in publication.books.values() if book.id != ALWAYS_PUBLISHED]
    description = f"{', '.join(titles) or 'Dice'}. Searchable, and works offline."
    manifest = json.loads((docs / "manifest.webmanifest").read_bytes())
    manifest |= {"description": description} | ({"name": name, "short_name": name} if name else {})
    _write(docs, {"manifest.webmanifest": json.dumps(manifest, indent=2).encode()})
    return Staged(docs, name and str(inert(name)), str(inert(description)))


def _write(docs: Path, files: dict[str, bytes]) -> None:
    for address, content in files.items():
        (docs / address).parent.mkdir(parents=True, exist_ok=True)
        (docs / address).write_bytes(content)
