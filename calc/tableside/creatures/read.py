"""The stat blocks in a text, whichever form it has."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tableside.core import typed
from tableside.core.wording import counted
from tableside.creatures.draft import Draft, finished
from tableside.creatures.json_blocks import draft_of, is_creature
from tableside.creatures.stat_block import StatBlock, UnreadableError
from tableside.creatures.text_blocks import drafts_in_text
from tableside.storage.json_text import TooDeepError, read_json

MOST_CHARACTERS = 10_000_000
MOST_CREATURES = 2_000

_FENCE = re.compile(r"\A```\w*|```\Z")
_STARTS_AS_JSON = re.compile(r'(?:\[\s*)*(?:\{\s*["}]|\]|\[\Z)')


@dataclass(frozen=True)
class Brought:
    blocks: tuple[StatBlock, ...] = ()
    refusals: tuple[str, ...] = ()
    """Why each creature that is not among `blocks`, or any other part, was left out."""
    is_json: bool = False


def read_stat_blocks(text: str) -> Brought:
    """Nothing is brought by a text without a stat block, which may then be a roster.

    `UnreadableError` if it passes a limit, is broken JSON, or has only creatures that are refused.
    """
    if len(text) > MOST_CHARACTERS:
        raise UnreadableError(f"At most {MOST_CHARACTERS:,} characters can be read at once.")
    unfenced = _FENCE.sub("", text.lstrip("\ufeff").strip()).strip()
    is_json = _STARTS_AS_JSON.match(unfenced)
    blocks, refusals, above = [], [], []
    for count, draft in enumerate(_json_drafts(unfenced) if is_json else drafts_in_text(text), 1):
        if count > MOST_CREATURES:
            raise UnreadableError(f"At most {MOST_CREATURES:,} creatures can be read at once.")
        above += draft.above
        try:
            blocks.append(finished(draft))
        except UnreadableError as error:
            refusals.append(str(error))
    if refusals and not blocks:
        raise UnreadableError(refusals[0])
    if is_json and not blocks:
        raise UnreadableError(
            "This JSON holds no creature with a name and an AC or hit points. "
            "JSON from Open5e, 5e-database and Improved Initiative can be read."
        )
    if above:
        more = f" and {counted(len(above) - 1, 'more line')}" if above[1:] else ""
        refusals.insert(0, f"{typed.quoted(above[0])}{more}, above the first stat block.")
    return Brought(tuple(blocks), tuple(refusals), bool(is_json))


def _json_drafts(text: str) -> Iterator[Draft]:
    try:
        data = read_json(text)
    except TooDeepError as error:
        raise UnreadableError(str(error)) from None
    except ValueError as error:
        raise UnreadableError(f"This JSON is broken or cut short: {error}.") from None
    return _drafts_within(data, unpacks_texts=True)


def _drafts_within(data: Any, *, unpacks_texts: bool) -> Iterator[Draft]:
    """Creatures come alone, in a list, as a page of results or in an export of everything."""
    if isinstance(data, dict) and is_creature(data):
        yield draft_of(data)
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _drafts_within(item, unpacks_texts=unpacks_texts)
    elif unpacks_texts and isinstance(data, str) and data.startswith('{"'):
        # Improved Initiative's export holds each creature as JSON inside a text.
        with suppress(ValueError):
            yield from _drafts_within(read_json(data), unpacks_texts=False)
