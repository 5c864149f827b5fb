"""The order of turns in a Pen & Dagger fight."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from tableside.books.pen_and_dagger.initiative import turn_key
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.wording import listed
from tableside.encounter import state, turn_order
from tableside.encounter.state import Combatant, Fight, Phase, RefusedError
from tableside.encounter.turn_order import Flow, Standing
from tableside.forms.fields import Choice

_LABELS: dict[float | None, str] = {level.height: level.label for level in SuccessLevel}


@reads_enums
@dataclass(frozen=True)
class Entry(state.Entry):
    level: Annotated[SuccessLevel | None, Choice("Success level", SuccessLevel, blank="Pick…")] = (
        None
    )


def level_of(combatant: Combatant) -> SuccessLevel | None:
    """A hero's attempt this round, or a monster's reaction speed."""
    level: SuccessLevel | None = combatant.detail("level")
    return level or (None if combatant.is_player else SuccessLevel.NORMAL)


class TurnOrder(turn_order.TurnOrder):
    rule = "pen-and-dagger.initiative"
    entry = Entry
    picked = "level"
    roster_example = "Thief hp 18\nFoes:\nGhoul x3 hp 9 limited"

    def flow(self, fight: Fight) -> Flow:
        return Flow(reorders_each_round=True)

    def rollers(self, fight: Fight) -> dict[int, RollMode]:
        return {}

    def standings(self, fight: Fight) -> dict[int, Standing]:
        levels = ((each.id, level_of(each)) for each in fight.combatants)
        return {who: Standing(level.height, level.label) for who, level in levels if level}

    def tie_breaks(self, fight: Fight) -> Mapping[int, tuple[int, ...]]:
        tied = SuccessLevel.NORMAL
        return {each.id: turn_key(tied, monster=not each.is_player) for each in fight.combatants}

    def unpicked(self, combatant: Combatant) -> str | None:
        return level_of(replace(combatant, entry=Entry()))

    def require_ready(self, combatants: Collection[Combatant]) -> None:
        if missing := [each.name for each in combatants if level_of(each) is None]:
            more = [f"{len(missing) - 3} more"] if len(missing) > 3 else []
            raise RefusedError(f"Give a success level for {listed(missing[:3] + more)}.")

    def for_new_order(self, combatant: Combatant) -> Combatant:
        """A monster's level is its reaction speed, which does not change."""
        return replace(combatant, entry=Entry()) if combatant.is_player else combatant

    def editable(self, fight: Fight, combatant: Combatant) -> list[str]:
        return [] if fight.phase is Phase.PLAYING else ["level"]

    def score_label(self, score: float | None) -> str:
        return _LABELS.get(score, "")

    def lineup_facts(self, fight: Fight, combatant: Combatant) -> list[str]:
        return []
