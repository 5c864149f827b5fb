"""Pasted text as plain lines, without the Markdown and HTML that it was set in."""

import re
from dataclasses import dataclass
from html import unescape

_TAGS = "a|b|i|u|em|strong|span|sup|table|thead|tbody|td|th|tr|p|div|h[1-6]|ul|ol|li|br|hr"
_TAG = re.compile(rf"(?i)</?({_TAGS})(?:[ /][^<>\n]{{0,200}})?>")
_INLINE_TAGS = {"a", "b", "i", "u", "em", "strong", "span", "sup"}
_LINK = re.compile(r"(!?)\[([^\[\]\n]{0,100})\]\([^()\s]{0,300}(?: \"[^\"\n]{0,100}\")?\)")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|\n]{0,100}\|)?([^\[\]|\n]{1,100})\]\]")
_LEADING_MARKS = re.compile(r"(?:[>#]|[-*•] |\s)*")
_EMPHASISED_START = re.compile(r"[*_]{2,3}([^*_]{1,100}?)(?:([.:])[*_]{1,3}|[*_]{1,3}([.:]))")
_BOLD_LINE = re.compile(r"[*_]{2,3}[^*_]{1,100}[*_]{2,3}\s*")
_COMMENT = re.compile(r"<!--[^<>]{0,300}-->")
_NOT_TEXT = re.compile(r"```.*|\{\{.*|\}\}|\\(?:page|column)|[-:= ]*")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad"))


@dataclass(frozen=True)
class Line:
    text: str
    after_gap: bool
    """An empty line came before it."""
    is_heading: bool
    bold_name: str
    """The words in bold that open it, if a full stop ends them."""
    indented: bool = False
    all_bold: bool = False


def plain_lines(text: str) -> list[Line]:
    """The lines that hold any words."""
    text = _TAG.sub(lambda tag: "" if tag[1].lower() in _INLINE_TAGS else "\n", text)
    text = _LINK.sub(lambda link: "" if link[1] else link[2], _COMMENT.sub("", text))
    text = unescape(_WIKI_LINK.sub(r"\1", text)).translate(_INVISIBLE)
    lines, after_gap = [], True
    for source in text.splitlines():
        marked = _LEADING_MARKS.sub("", source, count=1)
        words = " ".join(re.sub(r"\||::", " ", re.sub(r"[*_]|\\(?!\w)", "", marked)).split())
        if _NOT_TEXT.fullmatch(words):
            after_gap = True
            continue
        bold = _EMPHASISED_START.match(marked)
        bold_name = " ".join(bold[1].split()) if bold and "." in (bold[2], bold[3]) else ""
        is_heading = source.lstrip("> ").startswith("#")
        all_bold = bool(_BOLD_LINE.fullmatch(marked))
        lines.append(Line(words, after_gap, is_heading, bold_name, source[0].isspace(), all_bold))
        after_gap = False
    return lines
