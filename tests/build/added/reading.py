"""Reading a folder as a book, without building a site."""

from functools import cache

from bs4 import BeautifulSoup

from tableside_build.added.book import AddedBook
from tableside_build.added.findings import Findings
from tableside_build.site import project_folder
from tableside_macros.rules import declared_rules

SAMPLES = project_folder() / "tests/fixtures/books"


@cache
def our_rules():
    return {rule.id: rule for rule in declared_rules(project_folder() / "docs")}


class Read:
    def __init__(self, folder):
        findings = Findings()
        self.book = AddedBook.read(folder, {"house"}, findings)
        self.rules = {rule.anchor: rule for rule in self.book.rules()}
        everything = our_rules() | {rule.id: rule for rule in self.rules.values()}
        html, self.files = self.book.render(everything, findings)
        self.pages = {s.partition("/")[2]: BeautifulSoup(h, "html.parser") for s, h in html.items()}
        self.all = BeautifulSoup("\n".join(html.values()), "html.parser")
        self.text = " ".join(self.all.get_text().split())
        self.links = {a.get_text(): a.get("data-rule") or a["href"] for a in self.all.select("a")}
        self.errors, self.notes = (
            [each.replace(f"{folder}/", "") for each in found]
            for found in (findings.errors, findings.notes)
        )


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
