"""A book's name in a query, and the base game under the books that build on it."""

import json
import shutil

import pytest

from tableside.books import Book
from tableside_build.bench.queries import Query, labelled_queries, rules_found, search
from tableside_build.lookup.entries import book_names
from tableside_build.lookup.parts import FOLDER, items_of
from tableside_build.site import project_folder

PROJECT = project_folder()
BASE = "fifth-edition"
BUILDERS = ("satora", "house")


@pytest.fixture
def rules(built):
    return [each for each in items_of(built, "search") if each["kind"] == "rule"]


def ids_found(site, queries, **scope):
    results = search(PROJECT, site, ({"query": query, **scope} for query in queries))
    return [[each["id"] for each in found] for found in results]


def with_head(built, copy, change):
    shutil.copytree(built / FOLDER, copy / FOLDER)
    path = copy / FOLDER / "search.json"
    head = json.loads(path.read_bytes())
    path.write_text(json.dumps(head | change(head)))
    return copy


@pytest.mark.parametrize("reading", ["", "satora", "blocks"])
def test_a_book_s_name_chooses_the_book(built, reading):
    spellings = {
        "satora.prone": [
            *("prone satora", "Satora’s prone", "prone (Satora's Arms & Armor)", "prone sato"),
            *("prone satroa", "what does prone do in satora?", "arms and armour: prone"),
        ],
        "house.jump": ["jump house rules", "house jump", "jump houserules", "homebrew jump"],
        "pen-and-dagger.dodge": [
            *("dodge p&d", "P & D dodge", "pnd dodge", "dodge pen-and-dagger"),
            *("dodge in the Pen & Dagger RPG", "dodge pen and dager"),
        ],
        f"{BASE}.prone": ["prone 5e", "D&D 5e prone", "prone in the base game", "5th ed prone"],
        "blocks.armor-class": ["armor class blocks", "block combat armor class"],
        "behin-batean.initiative": ["behin initiative", "initiative Behin-Batean"],
        "satora.weapon-dagger": ["dagger satora"],
    }
    asked = {query: id for id, queries in spellings.items() for query in queries}
    found = ids_found(built, asked, reading=reading)
    assert {query: ids[0] for query, ids in zip(asked, found, strict=True)} == asked


def test_a_plain_word_that_is_also_a_book_s_name_stays_a_word(built):
    queries = ["house", "how big is a house", "dagger", "what blocks line of sight"]
    house, question, dagger, sight = ids_found(built, queries, reading="satora")
    assert (house[0], dagger[0]) == ("satora.house", "satora.weapon-dagger")
    assert "satora.house" in question[:3]
    assert not sight[0].startswith("blocks.")


def test_a_book_s_name_alone_finds_its_first_pages(built):
    [found] = ids_found(built, ["p&d"], reading="satora")
    assert found[:2] == ["pen-and-dagger/", "pen-and-dagger.start-here"]


def test_any_title_chooses_its_book_with_or_without_its_subtitle(built, tmp_path):
    book = Book("moon", "The Moonlit Keep: a Bestiary", "Moonlit")
    site = with_head(built, tmp_path, lambda head: {"names": {"house": book_names(book)}})
    queries = [f"dazed {name}" for name in (book.title, "moonlit keep", "Moonlit", "moon")]
    assert {ids[0] for ids in ids_found(site, queries, reading="satora")} == {"house.dazed"}


@pytest.mark.parametrize("book", BUILDERS)
@pytest.mark.parametrize("scope", ["reading", "only"])
def test_a_base_rule_is_found_unless_the_book_replaces_it(built, rules, book, scope):
    base = [each for each in rules if each["book"] == BASE]
    results = ids_found(built, (each["name"] for each in base), **{scope: book})
    wrong = []
    for rule, found in zip(base, results, strict=True):
        heirs = {
            each["id"]
            for each in rules
            if each["book"] == book and rule["id"] in each.get("replaces", ())
        }
        if (heirs and rule["id"] in found) or (heirs or {rule["id"]}).isdisjoint(found[:4]):
            wrong.append((rule["id"], found[:4]))
    assert wrong == []


def test_the_base_game_pushes_none_of_a_book_s_own_answers_down(built, rules, tmp_path):
    def without_base(head):
        return {"parts": [part for part in head["parts"] if BASE not in part], "bases": {}}

    queries = [
        *(each for each in labelled_queries(PROJECT) if each.half == "tuning"),
        *(
            Query("tuning", "name", rule["book"], name, frozenset({rule["id"]}))
            for rule in rules
            for name in (rule["name"], *rule["aliases"])
        ),
    ]
    own = [
        each
        for each in queries
        if each.book in BUILDERS and all(id.startswith(each.book) for id in each.expected)
    ]
    sites = (built, with_head(built, tmp_path, without_base))
    beside, alone = (rules_found(PROJECT, site, own) for site in sites)
    assert beside != alone
    pushed = [
        query.text
        for query, now, before in zip(own, beside, alone, strict=True)
        for among in ((1, 2, 3) if query.kind in ("name", "exact") else (3,))
        if query.is_answered_by(before, among) and not query.is_answered_by(now, among)
    ]
    assert pushed == []
