"""Finding what an author's link means: a file, a heading, or one of our rules."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from html import escape, unescape
from pathlib import Path

from tableside_build.added.folder import MARKDOWN, Folder
from tableside_build.added.names import loosely
from tableside_build.added.outline import Page, Section
from tableside_macros.rules import Rule


def rule_of(book: str, section: Section) -> Rule:
    title = escape(section.title, quote=False)
    return Rule(book, section.anchor, title, section.aliases, section.page.source, section.level)


class Targets:
    def __init__(
        self, folder: Folder, top: Page, books: Sequence[str], rules: Mapping[str, Rule]
    ) -> None:
        """`books` are the added book and those that it builds on, nearest first."""
        self.folder, self.books, self.rules = folder, books, rules
        self._in_file: dict[Path, list[Section]] = {}
        for page in top.walk():
            for section in page.sections:
                self._in_file.setdefault(section.file, []).append(section)
        self._headings = {file: dict(_names(each)) for file, each in self._in_file.items()}
        self._named: dict[tuple[str, str], Rule] = {}
        for rule in sorted(rules.values(), key=lambda rule: rule.level):
            self._named.setdefault((rule.book, loosely(unescape(rule.title))), rule)
        for rule in rules.values():
            for name in (rule.anchor, *rule.aliases):
                self._named.setdefault((rule.book, loosely(name)), rule)

    def file(self, name: str, beside: Path) -> Path | None:
        endings = ("", *MARKDOWN, "/index.md", "/README.md")
        return next(filter(None, (self.folder.find(name + end, beside) for end in endings)), None)

    def is_published(self, file: Path) -> bool:
        return file in self._in_file

    def heading(self, file: Path, name: str) -> Rule | None:
        """With no name, or that of an Obsidian block, the file's first heading."""
        *above, last = name.split("#")
        if not last or last.startswith("^"):
            return rule_of(self.books[0], self._in_file[file][0])
        under = (
            each
            for each in (self._in_file[file] if above else ())
            if loosely(each.title) == loosely(last)
            and each.parent
            and loosely(each.parent.title) == loosely(above[-1])
        )
        found = next(under, None) or self._headings[file].get(loosely(last))
        return rule_of(self.books[0], found) if found else None

    def named(self, name: str, books: Sequence[str]) -> Rule | None:
        """The rule with that id, title or alias, in the first of `books` that has one."""
        for book in books:
            if found := self.rules.get(f"{book}.{name}") or self._named.get((book, loosely(name))):
                return found
        return None


def _names(sections: list[Section]) -> Iterator[tuple[str, Section]]:
    """What links may call each heading of a file. A later pair overrides an earlier one."""
    seen: Counter[str] = Counter()
    for section in sections:
        name = loosely(section.title)
        # GitHub calls the second Example of a file `example-1`.
        yield f"{name}{seen[name] or ''}", section
        seen[name] += 1
    yield from ((loosely(each.given_id), each) for each in sections if each.given_id)
