"""Parting the text below a stat block's heading into its traits and actions."""

import re
from collections.abc import Sequence

from tableside.core import typed
from tableside.creatures.features import ATTACK_WORDS
from tableside.creatures.lines import Line
from tableside.creatures.stat_block import Section

_SECTIONS = {
    **{typed.loose(section): section for section in Section},
    **{typed.loose(section).removesuffix("s"): section for section in Section},
    "specialtraits": Section.TRAITS,
    "specialabilities": Section.TRAITS,
}
_NAME = re.compile(r"([^\W_][^.:()]{0,60}?(?: ?\([^()]{1,90}\)){0,2}) ?([.:]) ?(?=[^\W_]|$)")
_ROLL_FOLLOWS = re.compile(rf"(?i)(?:{ATTACK_WORDS}|\w{{6,12}} saving throw) ?:|[+][0-9]+ to hit")
_SMALL_WORDS = {"a", "an", "and", "as", "at", "by", "for", "from", "in", "into", "of", "on", "or"}
_SMALL_WORDS |= {"the", "to", "with", "without"}
_MOST_WORDS_IN_A_NAME = 7
_LIMIT = re.compile(r"(?i)\((?:recharge|costs [0-9]|[0-9]{1,2} ?/ ?day)")
_SPLIT_NAME = re.compile(
    r"(?!(?:The|An?|It|Its|This|That|Each|Any|If|On|In|He|She|They|You)\b)"
    r"((?:[A-Z][a-z]{1,20} ){2,3}[a-z]{1,12})\. [A-Z]"
)
"""One with a stray space in its last word, as in "Keen Sm ell"."""
_SPELL_LIST = re.compile(r"(?i)(?:cantrips?|at will|[0-9](?:st|nd|rd|th| ?/ ?day))[^:.]{0,30}:")
_WIDEST_COLUMN = 130
"""A longer line was not wrapped, so its end is the end of a paragraph."""


def section_named(line: Line) -> Section | None:
    if len(line.text) > 40 or line.text.endswith(".") or not line.text[0].isupper():
        return None
    return _SECTIONS.get(typed.loose(line.text.partition("(")[0]))


def feature_name(line: Line, following: str = "") -> str:
    """The name that the line would open a feature with. `following` may hold its wrapped end."""
    if line.bold_name:
        return line.bold_name
    text = f"{line.text} {following}".strip()
    found = _NAME.match(text)
    # Only the bracket of a name may wrap. Otherwise the end of a spell list would join it.
    if not found or len(found[1].partition("(")[0].rstrip()) > len(line.text):
        return ""
    words = found[1].partition("(")[0].split()
    if words[0] == "DC":
        return ""
    if _ROLL_FOLLOWS.match(text, found.end()):
        return found[1] if words[0][0].isupper() and not _ROLL_FOLLOWS.match(text) else ""
    in_title_case = all(not word[0].islower() or word in _SMALL_WORDS for word in words)
    is_name = in_title_case and words[0][0].isupper() and len(words) <= _MOST_WORDS_IN_A_NAME
    return found[1] if is_name and found[2] == "." and found.end() < len(text) else ""


def features_in(lines: Sequence[Line]) -> list[tuple[Section, str, str]]:
    """The section, name and text of each."""
    features: list[tuple[Section, str, list[str]]] = []
    section, previous, in_list = Section.TRAITS, "", False
    in_bold = False
    for number, line in enumerate(lines):
        if named := section_named(line):
            section, previous, in_list = named, "", False
            continue
        following = lines[number + 1].text if number + 1 < len(lines) else ""
        may_open = line.after_gap or in_list or previous.endswith((".", ")", ":", "!", "”"))
        name = feature_name(line, following)
        after_a_sentence = not previous or previous.endswith(".")
        if not name and after_a_sentence and (split := _SPLIT_NAME.match(line.text)):
            name = split[1]
        if line.all_bold and line.after_gap and following and line.text[-1] not in ".:":
            name = line.text
        rolls = _ROLL_FOLLOWS.match(line.text[len(name) :].lstrip(".: "))
        # Under a name in bold, an indented paragraph goes on with that feature.
        if previous and in_bold and line.indented and not line.bold_name:
            name = ""
        if not previous or (name and (may_open or line.bold_name or rolls or _LIMIT.search(name))):
            features.append((section, name, [line.text]))
            in_list, in_bold = False, bool(line.bold_name)
        else:
            lists = bool(_SPELL_LIST.match(line.text))
            breaks = lists or line.after_gap or len(previous) > _WIDEST_COLUMN
            features[-1][2].extend(("\n" if breaks else " ", line.text))
            in_list = lists or (in_list and not breaks)
        previous = line.text
    return [
        (section, name, "".join(parts)[len(name) :].lstrip(".: \n"))
        for section, name, parts in features
    ]
