"""Initiative rolls, with what Surprise and a Natural 20 do to them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.core.rulings import Ruling
from tableside.core.wording import first_few, listed, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Integer, Text
from tableside.forms.result import Result
from tableside.forms.rows import Rows
from tableside.html.figures.lists import Listing

NATURAL_TWENTY = 20

KEPT_TWENTY = Ruling(
    "house.kept-twenty",
    title="Only the die you keep counts",
    rule="house.initiative-and-surprise",
    book_says="A Surprised creature rolls two d20s, and it does not say which may be the 20.",
    we_rule="A Natural 20 must be on the kept die, so with Disadvantage both must show 20.",
)
INITIATIVE_TIES = Ruling(
    "house.initiative-ties",
    title="Ties are yours to settle",
    rule="house.initiative-and-surprise",
    book_says="Nothing on tied Initiative.",
    we_rule="Settle ties as your table does. The calculator keeps them in the order entered.",
    kind="Gap",
)


def initiative_mode(*, surprised: bool, advantage: bool = False) -> RollMode:
    return RollMode.of(advantage=advantage, disadvantage=surprised)


@dataclass(frozen=True)
class Initiative:
    natural: int
    score: int
    surprised: bool
    """Whether it is still Surprised after the roll."""
    first_turn_advantage: bool


def initiative_of(
    faces: Sequence[int], modifier: int, *, surprised: bool = False, advantage: bool = False
) -> Initiative:
    """The outcome of the d20s rolled. A Natural 20 ends Surprise, or else earns Advantage."""
    natural = initiative_mode(surprised=surprised, advantage=advantage).kept(faces)
    twenty = natural == NATURAL_TWENTY
    return Initiative(
        natural,
        natural + modifier,
        surprised=surprised and not twenty,
        first_turn_advantage=twenty and not surprised,
    )


def turn_order(scores: Iterable[int]) -> list[int]:
    """The positions of `scores`, highest first. Those that tie stay in the order given."""
    return [position for position, _ in sorted(enumerate(scores), key=lambda pair: -pair[1])]


@dataclass(frozen=True)
class Combatant:
    name: Annotated[str, Text("Name", limit=40)] = ""
    modifier: Annotated[int, Integer("Bonus", -20, 50)] = 0
    roll: Annotated[int | None, Integer("d20", 1, 20)] = None
    second_roll: Annotated[int | None, Integer("2nd d20", 1, 20)] = None
    surprised: Annotated[bool, Flag("Surprised")] = False
    advantage: Annotated[bool, Flag("Adv.")] = False

    @property
    def mode(self) -> RollMode:
        return initiative_mode(surprised=self.surprised, advantage=self.advantage)

    @property
    def faces(self) -> tuple[int, ...]:
        """The dice that count. One die typed for a roll of two is taken as the one kept."""
        typed = tuple(face for face in (self.roll, self.second_roll) if face)
        return typed[: len(self.mode.dice)]

    def rolled(self, random: Random) -> "Combatant":
        first, *second = (random.randint(1, sides) for sides in self.mode.dice)
        return replace(self, roll=first, second_roll=second[0] if second else None)


@calculator(
    "house.initiative",
    title="Initiative",
    summary="Turn order, with Disadvantage for the Surprised and what a Natural 20 earns.",
    rule="house.initiative-and-surprise",
    aliases=("turn order", "roll initiative"),
)
def initiative(
    combatant: Annotated[
        tuple[Combatant, ...],
        Rows("Combatants", Combatant, noun="combatant", limit=60, rollable=True),
    ] = (Combatant("Rogue", 4, 20), Combatant("Guard", 1, 15, 8, surprised=True)),
) -> Result:
    if not combatant:
        raise InputError("combatant", "Add at least one combatant.")
    result = Result()
    result.offer_roll("combatant", lambda random: tuple(each.rolled(random) for each in combatant))
    rolled: list[tuple[str, Initiative]] = []
    waiting = []
    for number, each in enumerate(combatant, 1):
        name = each.name or f"Combatant {number}"
        if each.faces:
            rolled.append((name, _work_out(result, name, each)))
        else:
            waiting.append(name)
            result.step(f"{name} has yet to roll.")
    if waiting:
        result.warn(f"Type a d20 for {listed(waiting)}, or tap Roll for all.")

    order = [rolled[position] for position in turn_order(each.score for _, each in rolled)]
    if len({each.score for _, each in order}) < len(order):
        result.step("Tied scores stay in the order entered.", ruling=INITIATIVE_TIES)
    result.answer("Goes first", "{first}", first=order[0][0] if order else None)
    if order[1:]:
        result.answer("Then", "{then}", then=first_few([name for name, _ in order[1:]]))
    result.record(order=[{"name": name, **vars(each)} for name, each in order])
    if order:
        rows = [(name, each.score, _first_turn(each)) for name, each in order]
        result.show(Listing("Turn order", ("Name", "Score", "First turn"), rows))
    return result


def _work_out(result: Result, name: str, combatant: Combatant) -> Initiative:
    faces, mode = combatant.faces, combatant.mode
    outcome = initiative_of(
        faces, combatant.modifier, surprised=combatant.surprised, advantage=combatant.advantage
    )
    if len(faces) < len(mode.dice):
        result.warn(f"{name} has {mode.title()}: the one d20 typed is taken as the die kept.")
    kept = f"with {mode.title()}, {listed(faces)} keeps " if len(faces) > 1 else ""
    result.step(
        f"{name}: {kept}{outcome.natural} {signed(combatant.modifier)} = {outcome.score}.",
        ruling=KEPT_TWENTY if NATURAL_TWENTY in faces and outcome.surprised else None,
    )
    if outcome.natural == NATURAL_TWENTY:
        gain = "ends its Surprise" if combatant.surprised else "gives Advantage on one D20 Test"
        result.step(f"{name}'s Natural 20 {gain}.")
    return outcome


def _first_turn(outcome: Initiative) -> str:
    if outcome.first_turn_advantage:
        return "Advantage once"
    return "Surprised" if outcome.surprised else "—"
