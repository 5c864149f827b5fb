"""The parts of a turn, which each book lists for itself."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class TurnPart:
    """Something that a creature may do once a round."""

    kind: Literal["move", "action", "bonus", "free", "reaction"]
    """Its like in other books, whatever this one calls it."""
    name: str
    rule: str

    @property
    def any_turn(self) -> bool:
        return self.kind == "reaction"
