import pytest

from tableside.catalog import catalog
from tableside.core.tables import Table
from tableside_build.content.page_check import holds_rules, problems
from tableside_build.content.table_check import differences, tables_in_html, tables_in_markdown
from tableside_build.site import project_folder

ENGINE = {"x.sizes": Table("x.sizes", lambda: [("Size", "Bonus"), ("Small", -1)])}
TAGGED = (
    "<!-- table: x.sizes -->\n\n| Size | Bonus |\n|---|---|\n| [Small](rule:small) | **−1** |\n"
)


def faults(markdown):
    return list(differences(tables_in_markdown(markdown), ENGINE))


def test_the_markdown_agrees_with_the_engine():
    assert list(problems(project_folder() / "docs", catalog())) == []


def test_the_built_pages_agree_with_the_engine(built):
    pages = [
        page for page in built.rglob("*.html") if holds_rules(page.relative_to(built).as_posix())
    ]
    tables = [table for page in pages for table in tables_in_html(page.read_text("utf-8"))]
    assert list(differences(tables, catalog().tables)) == []
    assert {table.id for table in tables} == catalog().tables.keys()


def test_links_emphasis_and_the_kind_of_minus_do_not_count():
    assert faults(TAGGED) == []


def test_a_sign_counts():
    assert faults(TAGGED.replace("−1", "1")) == [
        "table x.sizes, row 1 (Small), column 2 (Bonus): the page has “1”, the engine “-1”"
    ]


@pytest.mark.parametrize(
    "untagged",
    [
        TAGGED + "\n| A |\n|---|\n| 1 |\n",
        "!!! note\n\n    | A |\n    |---|\n    | 1 |\n",
        "<TABLE><tr><td>A</td></tr></TABLE>",
    ],
    ids=["after a tagged one", "in a note", "as HTML"],
)
def test_an_untagged_table_is_found_wherever_it_is(untagged):
    assert faults(untagged) == ["the table headed “A” has no <!-- table: id --> tag"]


def test_an_unknown_tag():
    assert faults(TAGGED.replace("sizes", "sises")) == [
        "table x.sises is not one that the engine computes"
    ]
