"""Follows the manual's page on adding a book, then spoils the result in each way that must fail."""

import doctest
import re

import pytest

from tableside_build.site import project_folder
from tests.project_copy import ProjectCopy

PAGE = "docs/lantern/light.md"
ENGINE = "calc/tableside/books/lantern/light.py"


@pytest.fixture
def project(tmp_path):
    copy = ProjectCopy(tmp_path / "project")
    manual = (copy.folder / "docs/manual/extending.md").read_text(encoding="utf-8")
    for title, content in re.findall(r'```\w+ title="(.+?)"\n(.*?)```', manual, re.DOTALL):
        if title == "BOOKS":
            opening = "for book in (\n"
            copy.replace("calc/tableside/books/__init__.py", opening, opening + content)
        else:
            (copy.folder / title).parent.mkdir(parents=True, exist_ok=True)
            (copy.folder / title).write_text(content, encoding="utf-8")
    return copy


@pytest.mark.site
def test_the_new_book_builds_with_plain_mkdocs_and_answers(project):
    build = project.python("-m", "mkdocs", "build")
    assert build.returncode == 0, build.stdout
    page = (project.folder / "site/calculators/lantern/torch/index.html").read_text("utf-8")
    assert 'data-value="minutes">60<' in page
    assert list(project.folder.glob("site/assets/python/*/engine.bin"))
    command = ["lantern", "torch", "--torches", "3", "--wind"]
    assert (
        "90 minutes"
        in project.python("-c", "from tableside.cli import main; main()", *command).stdout
    )


@pytest.mark.site
def test_a_changed_cell_fails_the_build_in_the_markdown_and_in_the_html(project):
    project.replace(PAGE, "| 2 | 120 min |", "| 2 | 121 min |")
    build = project.python("-m", "tableside_build", "build")
    assert build.returncode == 1
    fault = (
        "table lantern.torches, row 2 (2), column 2 (Still air): "
        "the page has “121 min”, the engine “120 min”"
    )
    assert f"lantern/light.md: {fault}" in build.stdout
    assert f"lantern/light.md (built): {fault}" in build.stdout


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        (ENGINE, "30 if wind", "20 if wind", "(Wind): the page has “30 min”, the engine “20 min”"),
        (PAGE, "{{ ruling", "| A | B |\n|---|---|\n| 1 | 2 |\n\n{{ ruling", "“A | B” has no"),
        (PAGE, "| 2 | 120 min | 60 min |\n", "", "the page has nothing, the engine “120 min”"),
        (PAGE, "A torch", "A [torch](rule:candle)", "rule:candle does not exist"),
        (PAGE, "A torch", "A [torch](rule:satora.prone)", "leads into another book"),
        (PAGE, "{ #light }", "{ #torch }", "the id lantern.torch is already used"),
        (PAGE, '{{ ruling("relighting") }}', "", "ruling lantern.relighting is missing"),
    ],
    ids=["engine", "untagged", "lost row", "dead link", "other book", "same id", "lost ruling"],
)
def test_the_check_names_the_page_and_the_fault(project, path, old, new, message):
    project.replace(path, old, new)
    check = project.python("-m", "tableside_build", "check")
    assert check.returncode == 1
    assert re.search(rf"lantern/light\.md: .*{re.escape(message)}", check.stdout)


def test_the_python_examples_hold():
    page = project_folder() / "docs/manual/python.md"
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed
