"""What real documents, vaults and brews hold beside their rules."""

import pytest

from tests.build.added.reading import Read, written


@pytest.fixture
def read(tmp_path):
    def read(files):
        book = Read(written(tmp_path / "mine", files))
        assert book.errors == []
        return book

    return read


def test_a_google_docs_link_into_its_own_tab_finds_the_heading_by_its_text(read):
    book = read({"a.md": "# A\n\nSee [Fumbles](?tab=t.0#heading=h.x1).\n\n## Fumbles\n\nOops."})
    assert book.links == {"Fumbles": "mine.fumbles"}


@pytest.mark.parametrize("text", ["Keep this.", "Note: keep: this."])
def test_a_page_that_opens_with_a_divider_loses_nothing(read, text):
    book = read({"a.md": f"---\n# Title\n{text}\n\n---\n## Rule\nMore."})
    assert book.text == f"Title {text} Rule More."


def test_front_matter_may_open_with_a_comment_and_hold_a_templates_blanks(read):
    head = "---\n# From a template\ntitle: {{title}} rules\ndate: {{date:YYYY}}\n---\n"
    assert read({"a.md": f"{head}Text."}).text == "{{title}} rules Text."


@pytest.mark.parametrize("tag", ["<b>", "<small><i>", "<details><summary>More</summary>"])
def test_a_tag_that_is_never_closed_swallows_no_rule(read, tag):
    book = read({"a.md": f"# A\n\n{tag}\n\n## One\n\nx\n\n## Two\n\ny"})
    assert set(book.rules) == {"a", "one", "two"}


def test_a_fold_with_a_title_stays_a_fold(read):
    book = read({"a.md": "# A\n\n<details>\n\n### Spoiler\n\nx\n\n</details>"})
    assert "Spoiler" in book.all.details.get_text()


def test_a_deep_list_keeps_its_last_item(read):
    items = "".join(f"{'  ' * depth}- level {depth}\n" for depth in range(15))
    assert read({"a.md": items}).text.endswith("level 14")


def test_a_heading_needs_no_space_but_a_tag_is_no_heading(read):
    book = read({"a.md": "# A\n\n#todo\n\n##Flanking\n\n```\n##code\n```"})
    assert set(book.rules) == {"a", "flanking"}
    assert book.text.endswith("##code")


def test_a_vaults_templates_and_drawings_stay_out_and_a_folders_note_opens_it(read):
    book = read(
        {
            ".obsidian/templates.json": '{"folder": "Meta/Forms"}',
            "Meta/Forms/Spell.md": "# {{title}}",
            "Map.excalidraw.md": "---\nexcalidraw-plugin: parsed\n---\n# Excalidraw Data",
            "Combat.md": "How we fight.",
            "Combat/Fumbles.md": "See [[Combat]].",
        }
    )
    assert set(book.pages) == {"index.md", "combat/index.md", "combat/fumbles.md"}
    assert "How we fight." in book.pages["combat/index.md"].get_text()
    assert book.pages["combat/fumbles.md"].a["data-rule"] == "mine.combat"


def test_a_brews_variables_tight_headings_and_old_column_breaks(read):
    brew = "#Traps\n\nDC $[dc].\n\n[dc]: 13\n\n```\n```\n\n[dc]: 15 or more\n\n\\page\n\nDC $[dc]."
    book = read({"a.md": brew})
    assert book.text == "Traps DC 13. DC 15 or more."
    assert not book.all.pre
