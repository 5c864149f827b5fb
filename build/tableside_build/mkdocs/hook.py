"""The one MkDocs hook. It only calls plain functions, which another generator could call too."""

from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from tableside.catalog import catalog
from tableside_build.content.absent_links import without_absent_links, without_absent_menu_items
from tableside_build.content.beside import with_calculators_beside
from tableside_build.content.calculator_pages import calculator_pages
from tableside_build.content.layouts import layouts_of
from tableside_build.content.page_check import holds_rules, problems
from tableside_build.content.page_finish import describe_page, finish_content
from tableside_build.content.page_icons import icons_in
from tableside_build.content.table_check import differences, tables_in_html
from tableside_build.lookup.publish import publish
from tableside_build.mkdocs.added_books import add_colours, set_contents
from tableside_build.mkdocs.assets import add_assets
from tableside_build.mkdocs.offline import undate_sitemap, write_idle_worker, write_service_worker
from tableside_build.mkdocs.page_frame import with_lean_frame
from tableside_macros.context import log, rules_in
from tableside_macros.publication import publication

_running = {"command": "build"}


def on_startup(command: str, dirty: bool) -> None:
    _running["command"] = command


# Runs before awesome-nav reads the list of pages.
@event_priority(200)
def on_files(files: Files, config: MkDocsConfig) -> None:
    docs = Path(config.docs_dir)
    # These checks read all the books at once. Building checks tables and links as well.
    for problem in () if publication().left_out else problems(docs, catalog()):
        log.warning(problem)
    for path, markdown in calculator_pages():
        files.append(File.generated(config, path, content=markdown))
    add_assets(files, config, rules_in(docs))
    add_colours(files, config)


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    describe_page(page)
    if added := publication().added_pages.get(page.file.src_uri):
        set_contents(page, added)
    content = added or without_absent_links(html, page.url)
    return icons_in(Path(config.docs_dir)).added_to(finish_content(content))


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    pages = [file.page for file in files.documentation_pages() if file.page]
    rules = publication().added_rules | rules_in(Path(config.docs_dir))
    for address, content in publish(pages, rules).items():
        files.append(File.generated(config, address, content=content))
    # Rules are cut from the pages while each page is still one flat run of headings and text.
    for page in pages:
        page.content = with_calculators_beside(page.content or "")
        page.meta["layouts"] = layouts_of(page.content)


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    if holds_rules(page.file.src_uri) and page.file.src_uri not in publication().added_pages:
        for problem in differences(tables_in_html(output), catalog().tables):
            log.warning("%s (built): %s", page.file.src_uri, problem)
    return with_lean_frame(without_absent_menu_items(output, f"/{page.url}", "/"))


def on_post_template(output: str, template_name: str, config: MkDocsConfig) -> str:
    root = urlsplit(config.site_url or "/").path
    return without_absent_menu_items(output, root, root)


def on_post_build(config: MkDocsConfig) -> None:
    undate_sitemap(config)
    if _running["command"] == "serve":
        write_idle_worker(config)
    else:
        write_service_worker(config)
