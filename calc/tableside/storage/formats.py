"""Stored formats: each has a name, a version, and a step from every version to the next.

A step works on plain data and never on classes, so it stays right however they change.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tableside.storage.changes import Data, changed, changes_between
from tableside.storage.json_text import TooDeepError, read_json

Migration = Callable[[Data], Data]
MALFORMED = (ValueError, TypeError, LookupError, AttributeError)
"""What code raises that meets plain data of the wrong shape."""

_LEADS_NOWHERE = {"damaged": True}


class FormatError(ValueError):
    """The text cannot be opened, for a reason fit to show."""


class NewerFormatError(FormatError):
    pass


@dataclass(frozen=True)
class Format:
    name: str
    noun: str
    """What it holds, as in “It is not a Tableside fight.”"""
    migrations: tuple[Migration, ...] = ()
    """The first leads from version 1 to 2."""
    most_characters: int = 5_000_000

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def stamped(self, **parts: Any) -> Data:
        return {"format": self.name, "version": self.version, **parts}

    def read(self, text: str) -> Data:
        """The data of `text`, brought up to the present version."""
        if len(text) > self.most_characters:
            raise FormatError(f"It is longer than {self.most_characters:,} characters.")
        try:
            data = read_json(text)
        except TooDeepError as error:
            raise FormatError(str(error)) from None
        except ValueError:
            raise FormatError("It is cut short, or is not JSON.") from None
        return self.migrated(data)

    def migrated(self, data: Any) -> Data:
        if not isinstance(data, dict) or data.get("format") != self.name:
            raise FormatError(f"It is not a Tableside {self.noun}.")
        version = data.get("version")
        if type(version) is not int or version < 1:
            raise FormatError("It has no version number.")
        if version > self.version:
            raise NewerFormatError(
                f"It comes from a newer Tableside: its format is {version}, and this one reads "
                f"up to {self.version}."
            )
        try:
            for migration in self.migrations[version - 1 :]:
                data = migration(data)
        except MALFORMED:
            raise FormatError(f"Its {self.noun} is damaged.") from None
        return {**data, "version": self.version}


def with_history(key: str, migrate: Migration) -> Migration:
    """Applies `migrate` to the state under `key`, and to each that `undo` and `redo` lead to."""

    def migration(data: Data) -> Data:
        histories = {
            way: _migrated_steps(data[key], data.get(way) or [], migrate)
            for way in ("undo", "redo")
        }
        return {**data, key: migrate(data[key]), **histories}

    return migration


def _migrated_steps(state: Data, steps: list[Data], migrate: Migration) -> list[Data]:
    """The last step is taken first. A damaged one stays so, and ends the history."""
    migrated, reached = [], migrate(state)
    for step in reversed(steps):
        try:
            state = changed(state, step["changes"])
            start, reached = reached, migrate(state)
        except MALFORMED:
            migrated.append({**step, "changes": _LEADS_NOWHERE})
            break
        migrated.append({**step, "changes": changes_between(start, reached)})
    return migrated[::-1]
