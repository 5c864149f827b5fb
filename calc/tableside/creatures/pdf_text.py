"""Undoing what a copy from a PDF does to a text."""

import re

from tableside.creatures.stat_block import ABILITIES, CONDITIONS, DAMAGE_TYPES, SIZES

# Some PDFs part their words with a tab, a line end and two spaces, of which one does not break.
_WORD_GAP = re.compile(r"\t(?:\r\n?|\n) \u00a0")
# The same PDFs give one hyphen as three or four characters.
_HYPHENS = re.compile(r"-\u00ad[\u2010\u2011]{1,2}")
_TITLE = r"(?:not for resale\.[^\r\n]{0,100})?system reference document \d[\d.]{0,5}"
_PAGE_EDGE = re.compile(
    rf"(?im)^\s{{0,9}}(?:{_TITLE} {{1,9}}\d{{1,3}}|\d{{1,3}}\s{{1,9}}{_TITLE}"
    rf"|{_TITLE}(?:\s{{1,9}}\d{{1,3}})?|page \d{{1,3}}(?: of \d{{1,3}})?)"
    r" {0,9}(?:[\r\n]{1,6}|\Z)"
)
# The hyphens of "5-foot-wide" are its own, and so is that of "one- or two-handed".
_BROKEN_WORD = re.compile(
    r"(?:(?:(?<=\d)|(?<=-foot))(-)|(?<=[A-Za-z][a-z])-)(?: ?(?:\r?\n){1,2}| )"
    r"(?!(?:and|or|to)\b)(?=[a-z]{2})"
)
_WORD_BEFORE_ANOTHER = re.compile(r"\b([A-Za-z]{1,14}) (?=([A-Za-z]{1,14})\b)")
_KEY_WORDS = {
    *(*ABILITIES, *(name[:3] for name in ABILITIES), *CONDITIONS, *DAMAGE_TYPES, *SIZES),
    *("armor", "class", "hit", "points", "speed", "saving", "throw", "throws", "skills"),
    *("damage", "condition", "vulnerabilities", "resistances", "immunities", "senses"),
    *("languages", "challenge", "actions", "reactions", "legendary", "recharge", "melee"),
    *("ranged", "weapon", "spell", "attack", "reach", "range", "plus", "nonmagical"),
} - {"invisible"}
"""The words that reading depends on. "In visible" can be meant as two."""


def mended(text: str) -> str:
    """Without the footers of pages, and with the words whole that were broken, as "Ne- crotic"."""
    text = _HYPHENS.sub("-", _WORD_GAP.sub(" ", text)).replace("\f", "\n")
    text = _PAGE_EDGE.sub("", re.sub(r"(?<=\S)[ \u00a0]+", " ", text))
    text = _BROKEN_WORD.sub(lambda found: found[1] or "", text)
    return _WORD_BEFORE_ANOTHER.sub(_without_a_stray_space, text)


def _without_a_stray_space(found: re.Match[str]) -> str:
    """A PDF can put one anywhere in a word, as in "S tr" or "blu dgeoning"."""
    return found[1] if (found[1] + found[2]).lower() in _KEY_WORDS else found[0]
