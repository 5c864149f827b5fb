"""A fight with its undo history, and the versioned text that stores them."""

import json
from dataclasses import dataclass
from typing import Any

from tableside.books.satora.initiative.costs import PLAYER_TOKENS
from tableside.books.satora.initiative.variants import check_mix
from tableside.encounter.state import MOST_COMBATANTS, Fight, Phase, RefusedError, Status
from tableside.storage.codec import decode, difference, encode, patched

FORMAT = "tableside-encounter"
VERSION = 1
MOST_CHARACTERS = 5_000_000
MOST_STEPS = 50
_ROWS_IN_HISTORY = 2000
"""Large fights keep fewer steps, so that a save stays small enough to write on every tap."""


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

    def taken(self, fight: Fight) -> tuple[Fight, "Step"]:
        """Where it leads, and the step back."""
        try:
            reached = _fight(patched(fight, self.changes))
        except (LookupError, AttributeError, ValueError):
            raise UnreadableError("That step of the history is damaged.") from None
        return reached, Step(self.label, difference(reached, fight))


@dataclass(frozen=True)
class Save:
    fight: Fight = Fight()  # noqa: RUF009 (frozen, so safe to share)
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()

    def then(self, fight: Fight, label: str) -> "Save":
        """Moves on to `fight`. `label` says what Undo would take back."""
        if fight == self.fight:
            return self
        rows = max(len(fight.combatants), len(fight.turns), 1)
        steps = max(2, min(MOST_STEPS, _ROWS_IN_HISTORY // rows))
        return Save(fight, (*self.past, Step(label, difference(fight, self.fight)))[-steps:])

    def undo(self) -> "Save":
        if not self.past:
            raise RefusedError("There is nothing to undo.")
        fight, back = self.past[-1].taken(self.fight)
        return Save(fight, self.past[:-1], (*self.future, back))

    def redo(self) -> "Save":
        if not self.future:
            raise RefusedError("There is nothing to redo.")
        fight, back = self.future[-1].taken(self.fight)
        return Save(fight, (*self.past, back), self.future[:-1])


def dumps(save: Save, indent: int | None = None) -> str:
    data = {
        "format": FORMAT,
        "version": VERSION,
        "fight": encode(save.fight),
        "undo": [vars(step) for step in save.past],
        "redo": [vars(step) for step in save.future],
    }
    return json.dumps(data, indent=indent, separators=None if indent else (",", ":"))


def loads(text: str) -> Save:
    if len(text) > MOST_CHARACTERS:
        raise UnreadableError(f"It is longer than {MOST_CHARACTERS:,} characters.")
    try:
        data = json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        raise UnreadableError("It is cut short, or is not JSON.") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise UnreadableError("It is not a Tableside fight.")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise UnreadableError("It has no version number.")
    if version > VERSION:
        raise NewerError(
            f"It comes from a newer Tableside: its format is {version}, and this one reads "
            f"up to {VERSION}."
        )
    return Save(_fight(data.get("fight")), _steps(data.get("undo")), _steps(data.get("redo")))


def _steps(data: Any) -> tuple[Step, ...]:
    """Where a step leads is checked only if it is taken."""
    try:
        return tuple(Step(decode(str, step["label"]), step["changes"]) for step in data or ())
    except (ValueError, TypeError, KeyError):
        raise UnreadableError("Its undo history is damaged.") from None


def _fight(data: Any) -> Fight:
    try:
        fight = decode(Fight, data)
        check_mix(fight.options.variants)
        _check_whole(fight)
    except ValueError as error:
        raise UnreadableError(f"Its fight is damaged ({str(error)[:200]}).") from None
    return fight


def _check_whole(fight: Fight) -> None:
    """That its parts agree with each other, as the machine leaves them."""
    people, turns = fight.combatants, fight.turns
    acting = fight.by_key.get(fight.current)
    holds = {
        "too many combatants": len(people) <= MOST_COMBATANTS,
        "ids clash": len(fight.by_id) == len(people)
        and all(0 < who < fight.next_id for who in fight.by_id),
        "a turn belongs to nobody": all(turn.who in fight.by_id for turn in turns),
        "turns and order disagree": len(fight.by_key) == len(turns) == len(fight.order)
        and fight.by_key.keys() == {turn.key for turn in fight.order},
        "the current turn is missing": not fight.current
        or (acting is not None and acting.status is Status.STARTED),
        "turns outside a round": fight.phase is Phase.PLAYING or not turns,
        "a count is out of range": min(fight.round, fight.tray, fight.gm_points) >= 0
        and all(min(each.damage, each.temporary_hp) >= 0 for each in people)
        and all(0 <= turn.tokens_spent <= PLAYER_TOKENS for turn in (*turns, *fight.order)),
        "a roll is out of range": all(1 <= roll <= 20 for each in people for roll in each.rolls),
    }
    for fault, sound in holds.items():
        if not sound:
            raise ValueError(fault)
