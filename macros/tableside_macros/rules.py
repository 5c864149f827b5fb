"""The index of rules. A rule is a heading with an explicit id on a page of a book."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from tableside.books import BOOKS

HEADING = re.compile(r"^ *(#{1,6}) +(.+?) +\{ +#([\w-]+)(.*?) *\} *$", re.MULTILINE)
"""Its groups are the marks, the title, the id and the other attributes."""


@dataclass(frozen=True)
class Rule:
    book: str
    anchor: str
    title: str
    aliases: tuple[str, ...]
    source: str
    """The Markdown file, from the docs folder."""
    level: int
    replaces: tuple[str, ...] = ()
    """The ids of the base game's rules that do not apply in this book, because this one does."""
    amends: tuple[str, ...] = ()
    """The ids of the base game's rules that still apply, with this rule's changes."""

    @property
    def id(self) -> str:
        return f"{self.book}.{self.anchor}"

    @property
    def address(self) -> str:
        """From the site's root."""
        return f"{page_address(self.source)}#{self.anchor}"


def page_address(source: str) -> str:
    return re.sub(r"(^|/)index/$", r"\1", source.removesuffix(".md") + "/")


def book_of(source: str) -> str | None:
    """The book whose rules a page holds."""
    folder = source.partition("/")[0]
    return folder if folder in BOOKS else None


def declared_rules(docs: Path) -> Iterator[Rule]:
    """Every rule in page order, duplicates included."""
    for book in BOOKS:
        for path in sorted((docs / book).rglob("[!.]*.md")):
            source = path.relative_to(docs).as_posix()
            for marks, title, anchor, rest in HEADING.findall(path.read_text(encoding="utf-8")):
                aliases = _listed("aliases", rest)
                replaces, amends = (
                    tuple(f"{BOOKS[book].base}.{name}" for name in _listed(relation, rest))
                    for relation in ("replaces", "amends")
                )
                yield Rule(book, anchor, title, aliases, source, len(marks), replaces, amends)


def _listed(name: str, attributes: str) -> tuple[str, ...]:
    """The items of a heading's `data-name="a, b"`."""
    items = ",".join(re.findall(f'data-{name}="(.*?)"', attributes)).split(",")
    return tuple(filter(None, map(str.strip, items)))


@dataclass(frozen=True)
class LinkTargets(Mapping[str, tuple[str, str]]):
    """Rules as `Links` takes them. It copies nothing, since nearly every macro makes one."""

    rules: Mapping[str, Rule]

    def __getitem__(self, id: str) -> tuple[str, str]:
        return self.rules[id].title, self.rules[id].address

    def __iter__(self) -> Iterator[str]:
        return iter(self.rules)

    def __len__(self) -> int:
        return len(self.rules)


def link_targets(rules: Mapping[str, Rule]) -> dict[str, tuple[str, str]]:
    return dict(LinkTargets(rules))
