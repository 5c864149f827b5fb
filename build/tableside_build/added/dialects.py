"""Markdown as editors export it, made plain. Every line keeps its number, for messages."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from tableside_build.added import homebrewery
from tableside_build.added.findings import Findings, Place

# Its first line that is no comment has a name. Otherwise the page just opens with a divider.
_FRONT_MATTER = re.compile(
    r"\A---[ \t]*\n(?=(?:#.*\n)+[a-z_-]+:|[\w\"' -]+:|---)((?s:.*?))^(---|\.\.\.)[ \t]*$", re.M
)
# YAML would read a template's blank, such as `date: {{date}}`, as a mapping.
_BLANK_AS_VALUE = re.compile(r"^([\w -]+: *| *- +)(\{[{%#].*?)[ \t]*$", re.M)
# One `#` with no space after it is a tag in Obsidian, but two or more can only be a heading.
_UNSPACED_HEADING = r"^(?P<hashes>#{2,6})(?=[^\s#])"
_BREW_HEAD = re.compile(r"\A\s*```metadata\n((?s:.*?))^```\s*?(\n\s*```css\n(?s:.*?)^```)?$", re.M)
_FENCE = re.compile(r"[ \t>]*(`{3,}(?!.*`)|~{3,})")
_CODE = r"(?P<code>^[ \t>]*(?P<fence>```+|~~~+)(?s:.*?)^[ \t>]*(?P=fence)|`[^`\n]+`)"
_OBSIDIAN_COMMENT = r"(?<![\w%])%%(?s:.*?)%%"
_BLOCK_ID = r"(?:^|[ \t])\^[A-Za-z0-9-]{4,}[ \t]*$"
# Google Docs prints its table of contents with page numbers, and the site has its own.
_CONTENTS_LINE = r"^\[.*\t\d+\**\]\(#.*\)[ \t]*$"
_SPACED_TARGET = r"\]\((?P<target>[^()<>\"\n]* [^()<>\"\n]*\.\w{2,8}(#[^()<>\n]*)?)\)"
_FOOTNOTE = r"^\[\^(?P<name>[^\]\n]+)\]:[ \t]*(?P<text>.*(\n {4}.*)*)"


@dataclass(frozen=True)
class Plain:
    markdown: str
    meta: dict[str, Any]
    """The front matter, with lower-case names."""
    breaks_lines: bool
    """Whether its editor shows each new line as one, where plain Markdown runs them together."""


def made_plain(text: str, place: Place, findings: Findings) -> Plain:
    is_brew = homebrewery.is_brew(text)
    meta: dict[str, Any] = {}
    if head := _FRONT_MATTER.match(text) or _BREW_HEAD.match(text):
        meta = _front_matter(head[1], place, findings)
        text = _blanked(head) + text[head.end() :]
    if is_brew:
        text = "\n".join(homebrewery.plain_lines(list(_lines(homebrewery.filled_in(text)))))
    text = _outside_code(_UNSPACED_HEADING, lambda found: f"{found['hashes']} ", text)
    for hidden in (_OBSIDIAN_COMMENT, _BLOCK_ID, _CONTENTS_LINE):
        text = _outside_code(hidden, _blanked, text)
    text = _outside_code(_SPACED_TARGET, lambda found: f"](<{found['target']}>)", text)
    return Plain(_with_footnotes_in_place(text), meta, is_brew or "[[" in text)


def _front_matter(text: str, place: Place, findings: Findings) -> dict[str, Any]:
    text = _BLANK_AS_VALUE.sub(lambda found: found[1] + json.dumps(found[2]), text)
    try:
        # This loader reads every value as text, so a title such as 1984 or No stays as written.
        meta = yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        findings.error(
            Place(place.file, mark.line + 2 if mark else 1),
            "the front matter cannot be read. Write each line as `name: value`, with the value in "
            "quotation marks if it holds a colon or starts with a sign.",
        )
        return {}
    return {name.lower(): value for name, value in meta.items()} if isinstance(meta, dict) else {}


def _with_footnotes_in_place(text: str) -> str:
    """A rule is also shown away from its page, so its notes go where they are called."""
    notes: dict[str, str] = {}

    def take(found: re.Match[str]) -> str:
        notes[found["name"]] = " ".join(found["text"].split())
        return _blanked(found)

    def give(found: re.Match[str]) -> str:
        return f" <small>({notes[found['name']]})</small>" if found["name"] in notes else found[0]

    return _outside_code(r"\[\^(?P<name>[^\]\n]+)\]", give, _outside_code(_FOOTNOTE, take, text))


def _outside_code(pattern: str, replace: Callable[[re.Match[str]], str], text: str) -> str:
    return re.sub(
        f"{_CODE}|{pattern}",
        lambda found: found["code"] or replace(found),
        text,
        flags=re.MULTILINE,
    )


def _blanked(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _lines(text: str) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it belongs to a block of code."""
    fence = ""
    for line in text.split("\n"):
        found = _FENCE.match(line)
        yield line, bool(fence or found)
        if found and not fence:
            fence = found[1]
        elif found and found[1].startswith(fence):
            fence = ""
