"""Material's life ends on 5 May 2027, so one package is all that replacing it may touch."""

import ast
import re
from importlib import import_module

import pytest

from tableside_build.site import project_folder

GENERATOR = re.compile(r"mkdocs\w*|material|pymdownx")
# The two hooks of search are part of our public interface, whatever the theme.
MATERIALS_MARKUP = re.compile(r"\bmd-(?!component=search-(query|result)\b)[a-z]|__md_")


def knows_the_generator(source):
    imported = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            imported.add(node.module)
    imports_it = any(GENERATOR.fullmatch(name.partition(".")[0]) for name in imported)
    return imports_it or bool(MATERIALS_MARKUP.search(source))


def test_one_package_imports_mkdocs_or_knows_material():
    project = project_folder()
    knowing = {
        path.parent.relative_to(project).as_posix()
        for root in ("build", "calc", "macros")
        for path in (project / root).rglob("*.py")
        if knows_the_generator(path.read_text(encoding="utf-8"))
    }
    assert knowing == {"build/tableside_build/mkdocs"}


@pytest.mark.parametrize(
    "source", ["from mkdocs_macros.plugin import X", "import material.x", "x = '.md-header'"]
)
def test_the_check_sees_each_kind_of_knowledge(source):
    assert knows_the_generator(source)


@pytest.mark.parametrize(
    ("module", "names"),
    {
        "tableside_build.assets": "add_assets project_of",
        "tableside_build.calculator_pages": "calculator_pages",
        "tableside_build.cli": "main",
        "tableside_build.hook": "on_files on_page_content on_env on_post_page on_post_build",
        "tableside_build.lookup.publish": "publish mark_rules FOLDER",
        "tableside_build.offline": "write_service_worker",
        "tableside_build.page_check": "holds_rules problems",
        "tableside_build.page_finish": "describe_page finish_content",
        "tableside_build.site": "build_site project_folder",
        "tableside_build.table_check": "Printed differences tables_in_html tables_in_markdown",
        "tableside_macros": "define_env on_post_page_macros",
    }.items(),
)
def test_released_entry_points_still_import(module, names):
    assert set(names.split()) <= set(vars(import_module(module)))
