"""A creature's check or save, with every cause that bears on it. Each book adds its conditions."""

from dataclasses import dataclass

from tableside.books.fifth_edition.abilities import passive_score
from tableside.books.fifth_edition.statistics import SKILLS, Statistics
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.wording import signed


@dataclass(frozen=True)
class Tested:
    """A save, a plain check of an ability, or a check with a skill."""

    ability: str
    skill: str = ""
    save: bool = False

    @classmethod
    def of_skill(cls, skill: str) -> "Tested":
        return cls(SKILLS[skill], skill)

    @property
    def training(self) -> str:
        """The name under which a sheet lists proficiency with it."""
        return self.ability if self.save else self.skill


@reads_enums
@dataclass(frozen=True)
class Cause:
    """One thing that adds to a roll, gives it Advantage or Disadvantage, or makes it fail."""

    label: str
    rule: str
    amount: int = 0
    mode: RollMode = RollMode.NORMAL
    fails: bool = False
    ruling: Ruling | None = None

    def __str__(self) -> str:
        if self.fails:
            return f"{self.label}: it fails without a roll"
        plain = self.mode is RollMode.NORMAL
        return f"{self.label}: {signed(self.amount) if plain else self.mode.capitalize()}"


@dataclass(frozen=True)
class D20Test:
    causes: tuple[Cause, ...]

    @property
    def fails(self) -> bool:
        return any(cause.fails for cause in self.causes)

    @reads_enums
    def roll(self, mode: RollMode = RollMode.NORMAL) -> D20Roll:
        """`mode` is Advantage or Disadvantage from anything that the sheet does not hold."""
        modes = {mode, *(cause.mode for cause in self.causes)}
        net = RollMode.of(
            advantage=RollMode.ADVANTAGE in modes, disadvantage=RollMode.DISADVANTAGE in modes
        )
        return D20Roll(sum(cause.amount for cause in self.causes), net)

    @property
    def passive(self) -> int:
        roll = self.roll()
        return passive_score(roll.modifier, roll.mode)


def own_causes(sheet: Statistics, tested: Tested) -> list[Cause]:
    """The ability, and proficiency or whatever else the sheet's total holds. No conditions."""
    score, name = getattr(sheet, tested.ability), tested.ability.capitalize()
    label = f"{name}, left blank" if score is None else f"{name} {score}"
    causes = [Cause(label, "fifth-edition.ability-modifier", sheet.modifier(tested.ability))]
    if not tested.training:
        return causes
    usual = SKILLS.get(tested.training, tested.training)
    beyond = sheet.bonus(tested.training) - sheet.modifier(usual)
    if times := sheet.times_proficient(tested.training):
        title, rule = (("Proficiency", "proficiency-bonus"), ("Expertise", "expertise"))[times - 1]
        causes.append(Cause(title, f"fifth-edition.{rule}", times * sheet.proficiency))
    if rest := beyond - times * sheet.proficiency:
        causes.append(Cause("The rest of the total on your sheet", "", rest))
    return causes
