"""Homebrewery's page layout, taken out of a brew so that its text remains."""

import re
from collections.abc import Iterator

_SIGNS = re.compile(
    r"^(\\(page|column)(break)?\b|```metadata|\{\{[a-zA-Z][^\s{}(]*\s*\n(?s:.*?)^\}\})",
    re.MULTILINE,
)
_OPENS = re.compile(r"\s*\{\{(?! )((?:\"[^\"]*\"|[^\s{}\"])*)\s*")
_SPAN = re.compile(r"\{\{(?! )([a-zA-Z#](?:\"[^\"{}]*\"|[^\s{}\"])*)(?: +([^{}]*))?\}\}")
_ONLY_LAYOUT = re.compile(r"\s*(\\(page|column)(break)?\b.*|:+|\{[^{}%#]+\}|</?div\b[^>]*>)\s*")
_PAGE_FURNITURE = re.compile(r"<div class=['\"](pageNumber|footnote)\b[^>]*>.*?</div>")
_STYLE_AFTER = re.compile(r"(?<=[)*}])\s?\{(?!\{)[^{}]*:[^{}]*\}")
_PLACED_PICTURE = re.compile(r"!\[[^\]]*\]\([^)]*\)\s?\{[^{}]*position: *absolute[^{}]*\}")
_DECORATION = re.compile(
    r"toc|pageNumber|footnote|logo|banner|watermark|watercolor\d*|imageMask\w*|\w+(Cover|Counting)"
)
_VARIABLE = re.compile(r"^\[([^\[\]^\n]+)\]: *(.+)$|\$\[([^\[\]\n]+)\](?!\()", re.MULTILINE)
_UNSPACED_HEADING = re.compile(r"^([> ]*#{1,6})(?=[^\s#])")
# Older brews break a column with an empty block of code.
_COLUMN_BREAK = re.compile(r"^```\n```$", re.MULTILINE)
_BOXED = {"note", "descriptive", "quote"}


def is_brew(text: str) -> bool:
    return bool(_SIGNS.search(text))


def filled_in(text: str) -> str:
    """Each `$[name]` becomes the value that the last `[name]: value` gave it, or else the first."""
    found = _VARIABLE.findall(text)
    used = {name for _, _, name in found if name}
    values: dict[str, str] = {name: value for name, value, _ in reversed(found) if name in used}

    def fill(variable: re.Match[str]) -> str:
        if variable[1] in values:
            values[variable[1]] = variable[2]
            return ""
        return values.get(variable[3], variable[0])

    return _COLUMN_BREAK.sub("\n", _VARIABLE.sub(fill, text))


def plain_lines(lines: list[tuple[str, bool]]) -> Iterator[str]:
    """One line for each of `lines`, which say whether they are code, so that numbers hold."""
    blocks: list[set[str]] = []
    for line, is_code in lines:
        opening = None if is_code else _OPENS.fullmatch(line)
        if opening:
            blocks.append(set(opening[1].split(",")))
            line = ""
        elif not is_code and blocks and line.strip() == "}}":
            blocks.pop()
            line = ""
        elif any(map(_is_decoration, blocks)):
            line = ""
        elif not is_code:
            line = _plain(line)
        yield "> " * sum(bool(classes & _BOXED) for classes in blocks) + line


def _plain(line: str) -> str:
    line = _STYLE_AFTER.sub("", _PLACED_PICTURE.sub("", _PAGE_FURNITURE.sub("", line)))
    line = _UNSPACED_HEADING.sub(r"\1 ", line)
    # The second pass takes a span that held another.
    line = _SPAN.sub(_span, _SPAN.sub(_span, line))
    if _ONLY_LAYOUT.fullmatch(line):
        return ""
    return re.sub(r"\s*::\s*", " ", line) if " ::" in line or ":: " in line else line


def _span(found: re.Match[str]) -> str:
    if _is_decoration(set(found[1].split(","))):
        return ""
    # With no text and no style, `{{name}}` is more likely a blank that the author wants shown.
    return found[2] or ("" if re.search("[,:]", found[1]) else found[0])


def _is_decoration(classes: set[str]) -> bool:
    return any(_DECORATION.fullmatch(name) for name in classes)
