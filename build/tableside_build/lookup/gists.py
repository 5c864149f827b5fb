"""A rule's opening sentences, for a quick reference."""

import re
from collections.abc import Iterator, Mapping

from bs4 import BeautifulSoup

from tableside.html.markup import Markup, join
from tableside_build.lookup.passages import SENTENCE_END, Passage

_GIST = re.compile(r'<span data-gist="([\w.-]+)" data-words="(\d+)"></span>')
_ASIDES = ".admonition, .ruling, .ts-below, .ts-calculator-link, .ts-unsearched, .ts-base-note"
_NOT_PROSE = ".ts-options, .ts-scroll, figure"


def fill_gists(html: str, passages: Mapping[str, Passage]) -> str:
    return _GIST.sub(lambda found: gist(passages[found[1]].html, int(found[2])), html)


def gist(html: str, words: int) -> Markup:
    """Whole sentences up to about that many words, and an ellipsis if the rule goes on."""
    rule = BeautifulSoup(html, "html.parser")
    for aside in rule.select(_ASIDES):
        aside.extract()
    has_more = bool([each.extract() for each in rule.select(_NOT_PROSE)])
    kept: list[str] = []
    for sentence in _sentences(rule):
        if kept and len(" ".join((*kept, sentence)).split()) > words:
            has_more = True
            break
        kept.append(sentence)
    # A sentence that only announces a table would announce nothing here.
    if len(kept) > 1 and kept[-1].endswith(":"):
        kept.pop()
    return join(" ".join(kept), "\N{NO-BREAK SPACE}…" if has_more else None)


def _sentences(rule: BeautifulSoup) -> Iterator[str]:
    """What a colon announces stays with it, since half of such a list would mislead."""
    announced = ""
    for block in rule.find_all(["p", "ul", "ol", "dl"], recursive=False):
        for term in block.find_all("dt"):
            term.append(":")
        text = " ".join(block.get_text().split())
        sentences = [f"{announced} {text}"] if announced else SENTENCE_END.split(text)
        announced = sentences.pop() if sentences[-1].endswith(":") else ""
        yield from sentences
    if announced:
        yield announced
