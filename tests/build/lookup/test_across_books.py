"""The A–Z and the side-by-side pages, as built."""

import pytest
from bs4 import BeautifulSoup

from tableside_build.site import project_folder
from tableside_macros.across_books import index_of
from tableside_macros.context import rules_in
from tableside_macros.rules import Rule

RULES = rules_in(project_folder() / "docs")
TOPICS = "jumping surprise initiative flanking grappling opportunity-attacks dazed exhaustion dying"


def read(built, address):
    html = (built / address.partition("#")[0] / "index.html").read_text(encoding="utf-8")
    return BeautifulSoup(html, "html.parser")


def test_the_index_sorts_names_and_joins_those_that_books_share():
    named = [("house", "Dazed"), ("house", "The Cut"), ("blocks", "dazed"), ("house", "0 HP")]
    rules = [Rule(book, "id", title, (), f"{book}/page.md", 2) for book, title in named]
    index = BeautifulSoup(index_of(rules, "../"), "html.parser")
    assert [heading.text for heading in index.select("h2")] == ["0–9", "C", "D"]
    lines = [[link.text for link in line.select("a")] for line in index.select("li")]
    assert lines == [["0 HP House"], ["The Cut House"], ["Dazed House", "Blocks"]]


def test_the_index_links_to_every_rule_once(built):
    linked = [link["href"] for link in read(built, "a-z/").select(".az-names a")]
    assert sorted(linked) == sorted(f"../{rule.address}" for rule in RULES.values())


@pytest.mark.parametrize("topic", TOPICS.split())
def test_a_comparison_quotes_several_books_from_their_own_pages(built, topic):
    page = read(built, f"compare/{topic}/")
    assert len(page.select(".compare-card")) >= 2
    assert all(line.text for line in page.select(".compare-glance dd"))
    for heading in page.select("h3[data-rule]"):
        rule = RULES[heading["data-rule"]]
        opening = read(built, rule.address).find(id=rule.anchor).find_next("p")
        assert heading.find_next("p").text == opening.text
