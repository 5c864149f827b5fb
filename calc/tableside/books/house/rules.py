"""The choices that a table makes under the house rules."""

from dataclasses import dataclass

from tableside.core import book


@dataclass(frozen=True, kw_only=True)
class Rules(book.Rules):
    """The book has no optional rules, so a table chooses only its readings."""
