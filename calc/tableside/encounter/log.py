"""The fight's log. It is plain data, so that writing it on every tap costs next to nothing."""

from itertools import accumulate
from typing import Any, NamedTuple

from tableside.encounter.state import Fight, Phase
from tableside.storage.codec import decode

MOST_ENTRIES = 200
MOST_CHARACTERS = 40_000


class Entry(NamedTuple):
    when: str
    text: str
    working: tuple[str, ...]


Log = tuple[Entry, ...]


def entry_of(fight: Fight) -> Entry | None:
    """For the event that led to this fight, if there is anything to say of it."""
    text = " ".join(filter(None, (fight.told, *fight.news)))
    if not text:
        return None
    when = f"Round {fight.round}" if fight.round else "Ambush round"
    if fight.phase is Phase.SETUP:
        when = "Between fights"
    elif fight.acting:
        when += f" · {fight.by_id[fight.acting.who].name}"
    return Entry(when, text[: MOST_CHARACTERS // 20], fight.working)


def with_entry(log: Log, fight: Fight) -> Log:
    """The oldest entries make way for it."""
    entry = entry_of(fight)
    if entry is None:
        return log
    log = log[1 - MOST_ENTRIES :]
    sizes = accumulate(len(e.text) + sum(map(len, e.working)) for e in reversed(log))
    return (*log[len(log) - sum(size <= MOST_CHARACTERS for size in sizes) :], entry)


def without_entry(log: Log, fight: Fight) -> Log:
    return log[:-1] if log and log[-1] == entry_of(fight) else log


def read(data: Any) -> Log:
    """`ValueError` or `TypeError` if it is damaged."""
    return tuple(
        Entry(decode(str, when), decode(str, text), tuple(decode(str, line) for line in working))
        for when, text, working in (data or [])[-MOST_ENTRIES:]
    )
