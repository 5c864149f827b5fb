"""The dice for a rule that rolls several times, such as an attack and then its damage."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from tableside.core.dice.d20 import D20Outcome, D20Roll


@dataclass(frozen=True)
class GivenDice:
    """Real dice come first, and `random` rolls the rest. Without it, the rest stay unrolled."""

    d20: Sequence[int] = ()
    totals: Mapping[str, int | None] = field(default_factory=dict)
    """What each later handful of dice came to, by the name that the rule gives it."""
    random: Random | None = None

    def outcome(self, roll: D20Roll) -> D20Outcome | None:
        if self.d20:
            return roll.showing(self.d20)
        return roll.rolled(self.random) if self.random else None

    def d20s(self, count: int) -> tuple[int, ...]:
        """The real d20s for a roll of so many. A single one is the one that was kept."""
        return (tuple(self.d20) * count)[:count]

    def total(self, name: str, dice: Sequence[int]) -> int | None:
        """The sum of `dice`, given as the sides of each."""
        if (total := self.totals.get(name)) is not None:
            if not len(dice) <= total <= sum(dice):
                raise ValueError(f"Dice with {tuple(dice)} sides cannot total {total}.")
            return total
        if self.random:
            return sum(self.random.randint(1, sides) for sides in dice)
        return None if dice else 0


NO_DICE = GivenDice()
