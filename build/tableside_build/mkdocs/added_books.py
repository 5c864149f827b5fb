"""What the theme needs in order to show an added book as it shows ours."""

import re
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from tableside_macros.publication import publication

_STYLES = "assets/added-books.css"
_HEADING = re.compile(r'<h([1-3]) id="([\w-]+)">(.*?)</h\1>')


def add_colours(files: Files, config: MkDocsConfig) -> None:
    rules = [
        f'html body[data-md-color-scheme]:has(.ts-page[data-book="{id}"]),[data-accent="{id}"]'
        f"{{--ts-accent:var(--ts-added-{id});--ts-dye:{light}}}"
        f"body{{--ts-added-{id}:{light}}}"
        f'@media screen{{body[data-md-color-scheme="slate"]{{--ts-added-{id}:{dark}}}}}'
        for id, (light, dark) in publication().colours.items()
    ]
    if rules:
        files.append(File.generated(config, _STYLES, content="\n".join(rules)))
        config.extra_css.append(_STYLES)


def set_contents(page: Page, html: str) -> None:
    """The page's table of contents, which MkDocs would have made from its Markdown."""
    top: list[Any] = []
    lists = [top]
    for level, anchor, title in _HEADING.findall(html):
        del lists[int(level) :]
        children: list[Any] = []
        lists[-1].append({"level": int(level), "id": anchor, "name": title, "children": children})
        lists.append(children)
    page.toc = get_toc(top)
