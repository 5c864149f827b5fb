"""The one MkDocs hook. It only calls plain functions, which another generator could call too."""

from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from tableside.catalog import catalog
from tableside_build.content.calculator_pages import calculator_pages
from tableside_build.content.page_check import holds_rules, problems
from tableside_build.content.page_finish import describe_page, finish_content
from tableside_build.content.table_check import differences, tables_in_html
from tableside_build.lookup.publish import publish
from tableside_build.mkdocs.assets import add_assets
from tableside_build.mkdocs.offline import undate_sitemap, write_idle_worker, write_service_worker
from tableside_macros.context import log, rules_in

_running = {"command": "build"}


def on_startup(command: str, dirty: bool) -> None:
    _running["command"] = command


# Runs before awesome-nav reads the list of pages.
@event_priority(200)
def on_files(files: Files, config: MkDocsConfig) -> None:
    docs = Path(config.docs_dir)
    for problem in problems(docs, catalog()):
        log.warning(problem)
    for path, markdown in calculator_pages():
        files.append(File.generated(config, path, content=markdown))
    add_assets(files, config, rules_in(docs))


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    describe_page(page)
    return finish_content(html)


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    pages = [file.page for file in files.documentation_pages() if file.page]
    for address, content in publish(pages, rules_in(Path(config.docs_dir))).items():
        files.append(File.generated(config, address, content=content))


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> None:
    if holds_rules(page.file.src_uri):
        for problem in differences(tables_in_html(output), catalog().tables):
            log.warning("%s (built): %s", page.file.src_uri, problem)


def on_post_build(config: MkDocsConfig) -> None:
    undate_sitemap(config)
    if _running["command"] == "serve":
        write_idle_worker(config)
    else:
        write_service_worker(config)
