"""What a macro knows about the page that calls it."""

import logging
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tableside.html.links import Links
from tableside_macros.environment import Environment
from tableside_macros.rules import LinkTargets, Rule, book_of, declared_rules, page_address

log = logging.getLogger("mkdocs.tableside")


@cache
def rules_in(docs: Path) -> dict[str, Rule]:
    return {rule.id: rule for rule in declared_rules(docs)}


def forget_rules() -> None:
    """`mkdocs serve` builds many times in one process."""
    rules_in.cache_clear()


@dataclass(frozen=True)
class PageContext:
    path: str
    rules: dict[str, Rule]

    @classmethod
    def of(cls, env: Environment) -> "PageContext":
        return cls(env.page.file.src_uri, rules_in(Path(env.conf["docs_dir"])))

    @property
    def links(self) -> Links:
        return Links("../" * page_address(self.path).count("/"), LinkTargets(self.rules))

    def full_id(self, id: str) -> str:
        """On a book's page, `prone` stands for that book's `prone`."""
        return id if "." in id else f"{book_of(self.path)}.{id}"

    def problem(self, message: str) -> None:
        """Fails the build, which is strict, once every problem has been listed."""
        log.warning("%s: %s", self.path, message)
