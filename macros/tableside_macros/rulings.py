"""Macros that show one ruling beside its rule, or a book's rulings or errata."""

import json
import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from tableside.catalog import catalog
from tableside.core.rulings import Ruling
from tableside.game_table.choices import answers_of
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join
from tableside.widgets.answer import ruling_tag
from tableside_macros.context import PageContext
from tableside_macros.environment import Environment

_TITLE = re.compile(r"^# ([^{\n]+)", re.MULTILINE)


def register(env: Environment) -> None:
    def ruling(id: str) -> str:
        page = PageContext.of(env)
        found = catalog().rulings[page.full_id(id)]
        return _signpost(found, page.links) if found.minor else _folded(found)

    def rulings(book: str) -> str:
        declared = catalog(book).rulings.values()
        links = PageContext.of(env).links
        signposts = (_signpost(each, links) for each in declared if each.minor)
        major = [each for each in declared if not each.minor]
        emptied = _sections(env, declared).keys() - _sections(env, major).keys()
        moved = (_section_signpost(book, title, links) for title in sorted(emptied))
        return "\n\n".join([*signposts, *moved, _by_page(env, major)])

    def errata(book: str) -> str:
        return _by_page(env, (each for each in catalog(book).rulings.values() if each.minor))

    def reading_shown(*ids: str) -> str:
        """Goes under a table whose cells another reading of these rulings would change."""
        page = PageContext.of(env)
        notes = (shown_note(catalog().rulings[page.full_id(id)]) for id in ids)
        return el("div", notes, class_="ts-reading-shown ts-unsearched")

    env.macro(ruling)
    env.macro(reading_shown)
    env.macro(rulings)
    env.macro(errata)


def shown_note(ruling: Ruling) -> Markup:
    """Names the reading that a table or an example shows. A script adds the reader's own."""
    text = f"Reading shown: {ruling.title}."
    return el("span", text, data_ruling=ruling.id, data_shown=ruling.reading)


def _sections(env: Environment, rulings: Iterable[Ruling]) -> dict[str, list[Ruling]]:
    """The rulings, by the title of the page that holds their rule."""
    page = PageContext.of(env)
    order = list(page.rules)

    def page_title(ruling: Ruling) -> str:
        source = Path(env.conf["docs_dir"], page.rules[ruling.rule].source)
        return str(_TITLE.findall(source.read_text(encoding="utf-8"))[0]).strip()

    placed = [each for each in rulings if each.rule in page.rules]
    placed.sort(key=lambda each: (page_title(each), order.index(each.rule)))
    return {title: list(together) for title, together in groupby(placed, key=page_title)}


def _by_page(env: Environment, rulings: Iterable[Ruling]) -> str:
    links, blocks = PageContext.of(env).links, []
    for title, together in _sections(env, rulings).items():
        blocks.append(f"## {title}")
        blocks += [_box(each, el("p", "Rule: ", links.rule(each.rule))) for each in together]
    return "\n\n".join(blocks)


def _section_signpost(book: str, title: str, links: Links) -> Markup:
    """Keeps the address of a section whose rulings are all on the errata page."""
    # This is the id that Markdown gives the section's heading.
    anchor = re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", title)).lower()
    link = el("a", title, href=f"{links.root}{book}/errata/#{anchor}")
    line = el("p", "In the errata: ", link, ".")
    return el("div", line, class_="ts-signpost ts-unsearched", id=anchor)


def _signpost(ruling: Ruling, links: Links) -> Markup:
    """Keeps the address of a ruling that is on the errata page. It shows only when linked to."""
    return el(
        "div",
        el("p", "In the errata: ", links.ruling(ruling), "."),
        class_="ts-signpost ts-unsearched",
        id=ruling.anchor,
    )


def _folded(ruling: Ruling) -> Markup:
    """Beside its rule, a ruling's title is the call that we made; the rest is a tap away."""
    return el(
        "details",
        el("summary", el("span", _title(ruling))),
        el("p", _words(ruling)),
        _source(ruling),
        class_="ruling",
        **_readings(ruling),
        id=ruling.anchor,
    )


def _box(ruling: Ruling, footer: Markup) -> Markup:
    return el(
        "div",
        el("p", _title(ruling), " ", _words(ruling)),
        _source(ruling),
        footer,
        class_="ruling",
        **_readings(ruling),
        id=ruling.anchor,
        role="note",
    )


def _title(ruling: Ruling) -> Markup:
    return join(ruling_tag(ruling), " ", el("strong", f"{ruling.title}."))


def _words(ruling: Ruling) -> Markup:
    return el("span", ruling.we_rule, class_="ruling-words")


def _readings(ruling: Ruling) -> dict[str, str]:
    """What a script needs to show the reader's own reading, and to offer the others."""
    if not ruling.others:
        return {}
    answers = json.dumps(answers_of(ruling), ensure_ascii=False)
    return {"data_ruling": ruling.id, "data_readings": answers}


def _source(ruling: Ruling) -> Markup:
    return el("p", el("em", "The book: "), ruling.book_says, class_="ruling-source")
