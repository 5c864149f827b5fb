"""Finding the stat blocks in a text, in the 2014 or the 2024 layout, and reading their headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from tableside.core import typed
from tableside.creatures.draft import LABELS, LONGEST_NAME, Draft
from tableside.creatures.lines import Line, plain_lines
from tableside.creatures.pdf_text import mended
from tableside.creatures.stat_block import ABILITIES, SIZES
from tableside.creatures.text_features import feature_name, features_in, section_named

_LABEL_BY_SPELLING = {spelt: label for label, spellings in LABELS.items() for spelt in spellings}
_LABEL = re.compile(rf"(?i)({'|'.join(_LABEL_BY_SPELLING)})(?: ?[:=] ?|\.? |$|(?=[0-9]))", re.ASCII)
_LABEL_WITHIN = re.compile(
    r"(?i)(?<=[0-9).])(?:[,;]| [·•])? (?=(?:initiative|hit points|hp|speed|ac|armou?r class|"
    r"proficiency bonus):? [+−–-]?[0-9])"
    r"|(?-i:(?<!Damage)(?<!Condition) (?=(?:Saving Throws|Skills|Gear|Senses|Languages|"
    r"(?:Damage |Condition )?(?:Vulnerabilities|Resistances|Immunities)) |(?:CR|Challenge) [0-9]))"
)
_KIND = re.compile(rf"(?i)(?:{'|'.join(SIZES)})\b[^.:]{{0,150}}")
_ABILITY = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in ABILITIES)
_SCORE_TOKEN = re.compile(
    rf"\b(?P<ability>{_ABILITY})(?![a-z])\.?|(?P<bracketed>\( ?[+-]? ?[0-9]{{1,2}} ?\))"
    r"|(?P<number>(?:[+-] ?)?[0-9]{1,2})(?![0-9])"
    r"|\b(?P<saves>save\b|(?:saves|saving throws?)(?= [+-]))"
    r"|\b(?:mod(?:ifier)?|score|ability|stat|value)\b"
)
_LONGEST_SCORE_LINE = 200
_MOST_LINES_ABOVE_AC = 60
"""A copied table can put each ability, score, modifier and save on a line of its own."""


def drafts_in_text(text: str) -> Iterator[Draft]:
    lines = _with_whole_kinds(plain_lines(mended(text)))
    for count, (start, end) in enumerate(pairwise([*_starts(lines), len(lines)])):
        block = lines[start:end]
        # A heading at the very end belongs to the next creature, or to a group of creatures.
        while len(block) > 1 and block[-1].is_heading:
            block.pop()
        yield replace(_draft(block), above=[] if count else [line.text for line in lines[:start]])


def _with_whole_kinds(lines: Sequence[Line]) -> list[Line]:
    """A narrow column wraps the line of size, type and alignment. Its end is not the name."""
    whole: list[Line] = []
    for number, line in enumerate(lines):
        wrapped = (
            whole
            and _is_kind(whole[-1])
            and re.search("[,(]| swarm ", whole[-1].text, re.IGNORECASE)
            and not _is_heading_line(line)
            and number + 1 < len(lines)
            and _states(lines, number + 1, "AC")
        )
        whole.append(replace(line, text=f"{whole.pop().text} {line.text}") if wrapped else line)
    return whole


def _starts(lines: Sequence[Line]) -> Iterator[int]:
    """The line of each name. A stat block is recognised by its AC or its hit points."""
    read_up_to, first = 0, True
    for number in range(len(lines)):
        if number < read_up_to or not _states(lines, number, "AC", "HP"):
            continue
        start = number
        while start > max(read_up_to, number - _MOST_LINES_ABOVE_AC) and _is_heading_line(
            lines[start - 1]
        ):
            start -= 1
        # "Tiny Servant" can pass for a size and a type, but then the true ones follow it.
        if not (start + 1 < number and _is_kind(lines[start]) and _is_kind(lines[start + 1])):
            start = _name_above(lines, start, read_up_to)
        # What follows another size and type belongs to the next creature.
        below = range(number, min(number + 8, len(lines)))
        nearby = list(takewhile(lambda n: not _is_kind(lines[n]), below))
        stated = [next((n for n in nearby if _states(lines, n, k)), None) for k in ("AC", "HP")]
        # Further down, a lone "AC 10" is the wrapped end of a sentence about a web or a tendril.
        if first or None not in stated or any(map(_is_kind, lines[start:number])):
            yield start
            first = False
        read_up_to = max(each or 0 for each in stated) + 1


def _name_above(lines: Sequence[Line], start: int, earliest: int) -> int:
    named_like_a_kind = start == earliest or lines[start].is_heading
    if named_like_a_kind or not _may_be_a_name(lines[start - 1]):
        return start
    # Web pages label a 2014 stat block as Legacy, on a line under its name.
    return start - 2 if start - 2 >= earliest and lines[start - 1].text == "Legacy" else start - 1


def _may_be_a_name(line: Line) -> bool:
    """A copy may lack a name, and the last sentence of the creature above is none."""
    ends_a_sentence = re.search(r"(?:^|\s)[a-z]+\.$|\)\.$", line.text) and not line.is_heading
    return len(line.text) <= LONGEST_NAME and not ends_a_sentence


def _states(lines: Sequence[Line], number: int, *labels: str) -> bool:
    label, value = _labelled(lines[number].text)
    if label not in labels:
        return False
    following = lines[number + 1].text if number + 1 < len(lines) else ""
    return (value or following)[:1].isdigit()


def _labelled(text: str) -> tuple[str, str]:
    found = _LABEL.match(text)
    return (_LABEL_BY_SPELLING[found[1].lower()], text[found.end() :]) if found else ("", text)


def _is_kind(line: Line) -> bool:
    return bool(_KIND.fullmatch(line.text))


def _is_scores(line: Line) -> bool:
    if len(line.text) > _LONGEST_SCORE_LINE:
        return False
    return not _SCORE_TOKEN.sub("", typed.tidy(line.text).lower()).strip(" ,:;/")


def _is_heading_line(line: Line) -> bool:
    labelled = _labelled(line.text)[0] and not line.is_heading and not line.bold_name
    return bool(_is_kind(line) or _is_scores(line) or labelled) and not _is_bare_name(line)


def _is_bare_name(line: Line) -> bool:
    """Creatures such as a Gear Golem or a Speed Demon start with a label."""
    return _labelled(line.text)[0] in ("Gear", "Speed") and not re.search("[0-9,]", line.text)


def _draft(lines: Sequence[Line]) -> Draft:
    first = lines[0]
    unnamed = _states(lines, 0, "AC", "HP") or (_is_kind(first) and "," in first.text)
    draft = Draft(name="" if unnamed else first.text.rstrip(":"))
    details: dict[str, list[str]] = {}
    scores: list[str] = []
    label, end = "", len(lines)
    for number, line in enumerate(lines[1:], 1):
        found = _labelled(line.text)[0]
        opens_a_feature = details and not found and feature_name(line) and not _is_scores(line)
        if section_named(line) or opens_a_feature:
            end = number
            break
        if label and not details[label] and not found:
            details[label].append(line.text)
        elif _is_scores(line) and not _continues_a_value(label, line):
            scores.append(line.text)
            label = ""
        elif found and not (found in details and feature_name(line)):
            label = _add_details(details, "", line.text)
        elif not draft.kind and not details and _is_kind(line):
            draft.kind = line.text
        elif label and label not in ("CR", "Proficiency") and not line.after_gap:
            label = _add_details(details, label, line.text)
        elif label in ("CR", "Proficiency") or len(line.text) > _LONGEST_SCORE_LINE:
            end = number
            break
        else:
            draft.unread.append(f"Not understood: {typed.quoted(line.text)}")
    draft.details = {label: " ".join(parts) for label, parts in details.items()}
    _read_scores(" ".join(scores), draft)
    draft.features = features_in(lines[end:])
    return draft


def _add_details(details: dict[str, list[str]], label: str, text: str) -> str:
    """A line may go on with `label`, and may hold several more. Returns the last."""
    for number, part in enumerate(_LABEL_WITHIN.split(text)):
        found, value = (label, part) if label and not number else _labelled(part)
        label = found or label
        details.setdefault(label, []).extend(filter(None, [value]))
    return label


def _continues_a_value(label: str, line: Line) -> bool:
    """Wrapping can leave "Cha +6" or "14" alone on a line, where it looks like part of a table."""
    after_the_table = label not in ("", "AC", "Initiative", "HP", "Speed")
    return after_the_table and not line.text.lower().startswith(("str", "mod", "ability", "stat"))


def _read_scores(text: str, draft: Draft) -> None:
    """Each score has its name and bonuses beside it, or a table has a row of each."""
    waiting: list[str] = []
    row: list[str] = []
    bonuses_seen = 0
    for token in _SCORE_TOKEN.finditer(typed.tidy(text).lower()):
        if token["ability"]:
            waiting.append(next(name for name in ABILITIES if name.startswith(token["ability"])))
            row = []
        elif token["number"] and token["number"].isdigit() and waiting:
            row = [*(() if bonuses_seen else row[-len(ABILITIES) :]), waiting.pop(0)]
            draft.scores[row[-1]], bonuses_seen = int(token["number"]), 0
        elif token["saves"] and len(row) > 1:
            bonuses_seen = max(bonuses_seen, len(row))
        elif row and (token["number"] or token["bracketed"]):
            # The modifiers come first, and in the 2024 layout the saves follow them.
            is_save, column = divmod(bonuses_seen, len(row))
            if is_save == 1 and token["number"]:
                draft.saves[row[column]] = typed.whole_number(token["number"])
            bonuses_seen += 1
