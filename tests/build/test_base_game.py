import pytest

from tableside.catalog import catalog
from tableside.core.rulings import Ruling
from tableside_build.content.page_check import problems
from tableside_build.lookup.parts import items_of
from tableside_macros.base_notes import add_base_notes
from tableside_macros.rule_links import resolve_links
from tableside_macros.rules import declared_rules

BASE = "# Rules\n\n## Cover { #cover }\n\nIt helps.\n\n## Prone { #prone }\n\nYou lie.\n"


def write(docs, page, book="house"):
    for source, text in {"fifth-edition/rules.md": BASE, f"{book}/page.md": page}.items():
        (docs / source).parent.mkdir(exist_ok=True)
        (docs / source).write_text(text, encoding="utf-8")
    return {rule.id: rule for rule in declared_rules(docs)}


def faults(docs, page, book="house", rulings=()):
    write(docs, page, book)
    declared = type(catalog())(rulings={each.id: each for each in rulings})
    return list(problems(docs, declared))


@pytest.mark.parametrize(
    "page",
    [
        "Cover works as in fifth edition.",
        "Make a Fifth-Edition shove.",
        "As in fifth\nedition.",
        "Use the 5e rule.",
        "See [cover](base:cover).\n\nThe base game has the rest.",
        "- See [cover](base:cover).\n- The base game has the rest.",
        "## Mine { #mine }\n\n[Mine](rule:mine) is as in the base game.",
    ],
)
def test_deferring_without_a_link_fails(tmp_path, page):
    (fault,) = faults(tmp_path, page)
    assert fault.startswith("house/page.md:")
    assert "defers to the base game" in fault


@pytest.mark.parametrize(
    "page",
    [
        "[Cover](base:cover) works as in fifth edition.",
        "Use [fifth edition](../fifth-edition/rules.md).",
        '## Mine { #mine data-aliases="5e" }\n\nIts base gamble is 5 each.',
    ],
)
def test_a_link_or_a_passing_word_is_fine(tmp_path, page):
    assert faults(tmp_path, page) == []


def test_a_ruling_that_defers_needs_a_link_in_its_own_rule(tmp_path):
    ruling = Ruling("house.call", "A call", "house.mine", "Nothing.", "Use the base game's.")
    page = '## Mine { #mine }\n\n{{ ruling("call") }}\n\n%s\n\n## Next { #next }\n\n[a](base:cover)'
    assert len(faults(tmp_path, page % "", rulings=[ruling])) == 1
    assert faults(tmp_path, page % "[Cover](base:cover)", rulings=[ruling]) == []


def test_only_a_rule_that_the_base_has_can_be_replaced(tmp_path):
    (fault,) = faults(tmp_path, '## Mine { #mine data-replaces="prone, parry" }')
    assert "overrides parry" in fault


@pytest.mark.parametrize("link", ["base:cover", "rule:fifth-edition.cover"])
def test_a_book_with_no_base_cannot_link_to_one(tmp_path, link):
    assert len(faults(tmp_path, f"[Cover]({link})", book="blocks")) == 1


def test_one_declaration_puts_a_note_on_the_base_rule_alone(tmp_path):
    rules = write(tmp_path, '## Floored { #floored data-replaces="prone" }')
    cover, prone = add_base_notes(BASE, "fifth-edition/rules.md", rules).split("## Prone")
    assert "House" not in cover
    assert "**House:** replaced by [Floored](../house/page.md#floored)" in prone
    assert "ts-base-link" in resolve_links("[a](base:cover)", "house/page.md", rules, pytest.fail)


def test_search_is_told_what_is_replaced(built):
    rules = {each["id"]: each for each in items_of(built, "search") if each["kind"] == "rule"}
    assert rules["house.exhaustion"]["replaces"] == ["fifth-edition.exhaustion"]
    assert rules["fifth-edition.prone"]["lead"].startswith("Your attacks have Disadvantage")
