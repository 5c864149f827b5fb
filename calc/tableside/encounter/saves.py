"""A fight with its undo history, and the versioned text that stores them."""

import json
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import inf
from typing import Any

from tableside.core.book import Rules, Sheet
from tableside.core.conditions import MOST_EFFECTS
from tableside.encounter import log, migrations
from tableside.encounter.log import Log
from tableside.encounter.state import (
    MOST_COMBATANTS,
    Book,
    Entry,
    Fight,
    Phase,
    RefusedError,
    Status,
)
from tableside.storage.codec import decode, difference, encode, patched
from tableside.storage.formats import MALFORMED, Format, FormatError, NewerFormatError, with_history

_FORMAT = Format("tableside-encounter", "fight", (with_history("fight", migrations.to_version_2),))
FORMAT, VERSION, MOST_CHARACTERS = _FORMAT.name, _FORMAT.version, _FORMAT.most_characters
MOST_STEPS = 50
_ROWS_IN_HISTORY = 2000
"""Large fights keep fewer steps, so that a save stays small enough to write on every tap."""
_CHARACTERS_IN_HISTORY = 500_000
"""For each of undo and redo, beyond the nearest step."""


class UnreadableError(RefusedError):
    """The text is no save that this version can open."""


class NewerError(UnreadableError):
    pass


@dataclass(frozen=True)
class Step:
    """The way from one fight to its neighbour in the history.

    It holds data and replays nothing, so a later change to the rules cannot rewrite a fight.
    """

    label: str
    changes: dict[str, Any]

    @cached_property
    def size(self) -> int:
        return len(_as_json(self.changes))

    def taken(self, fight: Fight) -> tuple[Fight, "Step"]:
        """Where it leads, and the step back."""
        try:
            reached = _fight(patched(fight, self.changes))
        except MALFORMED:
            raise UnreadableError("That step of the history is damaged.") from None
        return reached, Step(self.label, difference(reached, fight))


@dataclass(frozen=True)
class Save:
    fight: Fight = Fight()  # noqa: RUF009 (frozen, so safe to share)
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()
    log: Log = ()

    def then(self, fight: Fight, label: str) -> "Save":
        """Moves on to `fight`. `label` says what Undo would take back."""
        # The same miss twice leaves an equal fight, and is a step all the same.
        if fight is self.fight or (fight == self.fight and not fight.told):
            return self
        rows = max(len(fight.combatants), len(fight.turns), 1)
        steps = max(2, min(MOST_STEPS, _ROWS_IN_HISTORY // rows))
        back = Step(label, difference(fight, self.fight))
        return Save(
            fight, _trimmed((*self.past, back)[-steps:]), (), log.with_entry(self.log, fight)
        )

    def undo(self) -> "Save":
        if not self.past:
            raise RefusedError("There is nothing to undo.")
        fight, back = self.past[-1].taken(self.fight)
        earlier = log.without_entry(self.log, self.fight)
        return Save(fight, self.past[:-1], _trimmed((*self.future, back)), earlier)

    def redo(self) -> "Save":
        if not self.future:
            raise RefusedError("There is nothing to redo.")
        fight, back = self.future[-1].taken(self.fight)
        later = log.with_entry(self.log, fight)
        return Save(fight, _trimmed((*self.past, back)), self.future[:-1], later)


def _trimmed(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """The nearest steps that fit. The last is the nearest, and always stays."""
    sizes = accumulate(step.size for step in reversed(steps[:-1]))
    return steps[-1 - sum(size <= _CHARACTERS_IN_HISTORY for size in sizes) :]


def dumps(save: Save, indent: int | None = None) -> str:
    """`RefusedError` rather than a text that `loads` would refuse."""
    undo, redo = (
        [{"label": step.label, "changes": step.changes} for step in steps]
        for steps in (save.past, save.future)
    )
    fight = {"book": save.fight.book, **encode(save.fight)}
    logged = {"log": save.log} if save.log else {}
    text = _as_json(_FORMAT.stamped(fight=fight, undo=undo, redo=redo, **logged), indent)
    if len(text) > MOST_CHARACTERS:
        raise RefusedError(f"That would make the save longer than {MOST_CHARACTERS:,} characters.")
    return text


def _as_json(data: Any, indent: int | None = None) -> str:
    separators = None if indent else (",", ":")
    text = json.dumps(data, indent=indent, separators=separators, ensure_ascii=False)
    # Half of a surrogate pair has no UTF-8 form, so it alone is written as an escape.
    return text.encode("utf-8", "backslashreplace").decode()


def loads(text: str) -> Save:
    try:
        data = _FORMAT.read(text)
    except FormatError as error:
        kind = NewerError if isinstance(error, NewerFormatError) else UnreadableError
        raise kind(str(error)) from None
    past, future = _steps(data.get("undo")), _steps(data.get("redo"))
    return Save(_fight(data.get("fight")), past, future, _log(data.get("log")))


def _log(data: Any) -> Log:
    try:
        return log.read(data)
    except (ValueError, TypeError, KeyError):
        raise UnreadableError("Its log is damaged.") from None


def _steps(data: Any) -> tuple[Step, ...]:
    """Where a step leads is checked only if it is taken."""
    try:
        return tuple(Step(decode(str, step["label"]), step["changes"]) for step in data or ())
    except (ValueError, TypeError, KeyError):
        raise UnreadableError("Its undo history is damaged.") from None


def _fight(data: Any) -> Fight:
    named = data.get("book", Fight.book) if isinstance(data, dict) else Fight.book
    if isinstance(named, str) and named not in list(Book):
        raise UnreadableError(f"Its fight is for a book that this site lacks ({named[:40]}).")
    try:
        book = Book(named)
        using = {Sheet: book.combat.sheet, Rules: book.combat.rules, Entry: book.turn_order.entry}
        fight = decode(Fight, data, using)
        fight.rules.check()
        _check_whole(fight)
    except ValueError as error:
        raise UnreadableError(f"Its fight is damaged ({str(error)[:200]}).") from None
    return fight


def _check_whole(fight: Fight) -> None:
    """That its parts agree with each other, as the machine leaves them."""
    people, turns = fight.combatants, fight.turns
    acting = fight.by_key.get(fight.current)
    highest = fight.book.combat.conditions.levels
    blocks = {each.id for each in fight.stat_blocks}
    holds = {
        "too many combatants": len(people) <= MOST_COMBATANTS,
        "ids clash": len(fight.by_id) == len(people)
        and all(0 < who < fight.next_id for who in fight.by_id),
        "a stat block is missing": len(blocks) == len(fight.stat_blocks)
        and blocks == {each.stat_block for each in people} - {0},
        "a turn belongs to nobody": all(turn.who in fight.by_id for turn in turns),
        "a prompt is for nobody": all(each.who in fight.by_id for each in fight.asked),
        "a prompt's damage is unsound": all(
            part.amount >= 0 and part.type in ("", *fight.book.combat.damage_types)
            for each in fight.asked
            if each.prompt.hit
            for part in each.prompt.hit.parts
        ),
        "turns and order disagree": len(fight.by_key) == len(turns) == len(fight.order)
        and fight.by_key.keys() == {turn.key for turn in fight.order},
        "the current turn is missing": not fight.current
        or (acting is not None and acting.status is Status.STARTED),
        "turns outside a round": fight.phase is Phase.PLAYING or not turns,
        "a count is out of range": min(fight.round, fight.tray, fight.gm_points) >= 0
        and all(min(each.sheet.damage, each.sheet.temporary_hp) >= 0 for each in people)
        and all(0 <= turn.tokens_spent <= fight.flow.tokens for turn in (*turns, *fight.order)),
        "a roll is out of range": all(1 <= roll <= 20 for each in people for roll in each.rolls)
        and all(0 <= each.drawn <= len(each.rolls) <= 2 for each in people),
        "too many effects": all(len(each.sheet.effects) <= MOST_EFFECTS for each in people),
        "a level is out of range": all(
            0 <= effect.level <= each.sheet.level_of(effect.name) <= (highest(effect.name) or inf)
            for each in people
            for effect in each.sheet.effects
        ),
    }
    for fault, sound in holds.items():
        if not sound:
            raise ValueError(fault)
