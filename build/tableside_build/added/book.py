"""Reading a folder as a book."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from tableside.books import BOOKS, Book
from tableside_build.added.findings import Findings, UnreadableBookError
from tableside_build.added.folder import Folder
from tableside_build.added.links import Linker
from tableside_build.added.names import slug
from tableside_build.added.outline import Page, outline
from tableside_build.added.pages import page_html
from tableside_build.added.settings import Settings, settings_of
from tableside_build.added.targets import Targets, rule_of
from tableside_build.content.selection import with_bases
from tableside_macros.rules import Rule

_LONGEST_SHORT_TITLE = 18


def address_of(folder: Path, taken: Collection[str]) -> str:
    """The folder's own name if an address can be that, or else the nearest that can."""
    name = folder.resolve().name
    address = name if re.fullmatch(r"[A-Za-z0-9][\w-]*", name, re.ASCII) else slug(name)
    if not address or address.lower() in taken:
        raise UnreadableBookError(
            f"{folder}: a book takes its folder's name as its address, and “{address or name}” "
            f"is not free. Rename the folder, say to my-{address.lower() or 'rules'}."
        )
    return address


@dataclass(frozen=True)
class AddedBook:
    id: str
    folder: Folder
    settings: Settings
    top: Page

    @classmethod
    def read(cls, path: Path, taken: Collection[str], findings: Findings) -> "AddedBook":
        folder = Folder(path)
        id, settings = address_of(path, taken), settings_of(folder)
        return cls(id, folder, settings, outline(folder, id, settings.title, findings))

    @property
    def book(self) -> Book:
        title = self.top.title
        shortened = title[:_LONGEST_SHORT_TITLE].rsplit(" ", 1)[0].rstrip(":,;") + "…"
        fitting = title if len(title) <= _LONGEST_SHORT_TITLE else shortened
        return Book(
            self.id, title, self.settings.short_title or fitting, base=self.settings.builds_on
        )

    def rules(self) -> Iterator[Rule]:
        return (rule_of(self.id, each) for page in self.top.walk() for each in page.sections)

    def render(
        self, rules: Mapping[str, Rule], findings: Findings
    ) -> tuple[dict[str, str], dict[str, bytes]]:
        """Each page's HTML by its source, and the files that the pages use by their address."""
        base = self.settings.builds_on
        books = [self.id, *with_bases([base] if base in BOOKS else [])]
        linker = Linker(Targets(self.folder, self.top, books, rules), findings)
        return {page.source: page_html(page, linker) for page in self.top.walk()}, linker.files
