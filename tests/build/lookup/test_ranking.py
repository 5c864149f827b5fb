"""The site's search engine, run under Node on the built index. The queries are model-labelled."""

from functools import partial

import pytest

from tableside.catalog import catalog
from tableside_build.bench.queries import labelled_queries, rules_found, search
from tableside_build.lookup.parts import items_of
from tableside_build.site import project_folder
from tableside_macros.context import rules_in

PROJECT = project_folder()
RULES = rules_in(PROJECT / "docs")


@pytest.fixture
def ask(built):
    return partial(search, PROJECT, built)


@pytest.fixture
def entries(built):
    return items_of(built, "search")


def test_every_rule_and_calculator_is_indexed_with_a_first_line(entries):
    for kind, declared in (("rule", RULES), ("calculator", catalog().calculators)):
        indexed = [each["id"] for each in entries if each["kind"] == kind and each["lead"]]
        assert sorted(indexed) == sorted(declared)


@pytest.mark.parametrize("in_its_book", [True, False])
def test_every_exact_name_comes_first(ask, entries, in_its_book):
    named = [each for each in entries if each["kind"] != "page"]
    results = ask({"query": e["name"], "reading": e["book"] if in_its_book else ""} for e in named)

    def spelling(entry):
        return "".join(filter(str.isalnum, entry["name"].lower().replace("&", "and")))

    missed = [
        entry["id"]
        for entry, found in zip(named, results, strict=True)
        if spelling(found[0]) != spelling(entry)
        or (in_its_book and found[0]["book"] != entry["book"])
        or entry["id"] not in [each["id"] for each in found[:10]]
    ]
    assert missed == []


def test_every_rule_has_aliases():
    assert [rule.id for rule in RULES.values() if len(rule.aliases) < 2] == []


def test_every_alias_finds_its_rule_in_the_top_three(ask):
    pairs = [(rule, alias) for rule in RULES.values() for alias in rule.aliases]
    results = ask({"query": alias, "reading": rule.book} for rule, alias in pairs)
    missed = [
        (rule.id, alias)
        for (rule, alias), found in zip(pairs, results, strict=True)
        if rule.id not in [each["id"] for each in found[:3]]
    ]
    assert missed == []


@pytest.mark.parametrize("half", ["tuning", "held-out"])
def test_the_right_rule_is_in_the_top_three_for_97_percent(built, half):
    queries = [query for query in labelled_queries(PROJECT) if query.half == half]
    known = {*RULES, *(f"calculator:{id}" for id in catalog().calculators)}
    assert {id for query in queries for id in query.expected} <= known
    found = rules_found(PROJECT, built, queries)
    answered = sum(query.is_answered_by(ids) for query, ids in zip(queries, found, strict=True))
    assert answered >= 0.97 * len(queries)


def test_spellings_as_people_type_or_paste_them_find_the_rule_first(ask):
    spellings = {
        "two-weapon-fighting": [
            "two-weapon",
            "TWO WEAPON",
            "twoweapon",
            "two\u2011weapon",
            "2 weapon",
        ],
        "grapple": ["graple", "  grapple? ", "grap\u00adple", "“Grapple”"],
        "opportunity-attack": ["AoO", "a.o.o.", "opportunity\u00a0attacks", "oppertunity attack"],
        "fates-choice": ["fate’s choice", "fates choice"],
        "weapon-longsword": ["long sword", "lóngsword"],
    }
    asked = {query: f"satora.{id}" for id, queries in spellings.items() for query in queries}
    results = ask({"query": query, "reading": "satora"} for query in asked)
    assert {query: found[0]["id"] for query, found in zip(asked, results, strict=True)} == asked


def test_a_word_without_its_vowels_finds_the_rule_first(ask):
    asked = {"blndd": "blinded", "thrshlds": "toughness-thresholds", "wpn adept": "weapon-adept"}
    results = ask({"query": query, "reading": "satora"} for query in asked)
    assert [found[0]["id"] for found in results] == [f"satora.{id}" for id in asked.values()]


def test_asking_for_odds_or_a_calculator_puts_the_calculator_first(ask):
    queries = ["flanking calc", "surprise odds", "flanking"]
    results = ask({"query": query, "reading": "house"} for query in queries)
    assert [found[0]["kind"] for found in results] == ["calculator", "calculator", "rule"]


def test_the_book_being_read_ranks_first_and_a_limit_excludes_the_others(ask):
    satora, house, limited = ask(
        [
            {"query": "flank", "reading": "satora"},
            {"query": "flank", "reading": "house"},
            {"query": "attack", "only": "blocks"},
        ]
    )
    assert (satora[0]["id"], house[0]["id"]) == ("satora.flanking", "house.flanking")
    assert {each["book"] for each in limited} == {"blocks"}


def test_nonsense_finds_nothing(ask):
    queries = ["", "   ", "?!*(", "qzxwvk", "🎲", "x" * 5000]
    assert ask({"query": query} for query in queries) == [[]] * len(queries)
