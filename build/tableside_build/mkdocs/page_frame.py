"""Trimming what the theme repeats around every page, since a phone downloads them all."""

import re

_INDENTATION = re.compile(r"\s*\n\s*")
# The words of the theme's own search and copy button, and links that only crawlers once read.
_UNUSED = re.compile(r'(?<="translations": \{)[^}]*|<link rel="(?:prev|next)"[^>]*>')


def with_lean_frame(html: str) -> str:
    """The article stays as it is, because its white space can matter."""
    before, opening, rest = html.partition("<article")
    article, closing, after = rest.rpartition("</article>")
    before, after = (_INDENTATION.sub("\n", _UNUSED.sub("", part)) for part in (before, after))
    return before + opening + article + closing + after
