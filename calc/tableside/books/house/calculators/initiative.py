"""The Initiative calculator, with what Surprise and a Natural 20 do to them."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tableside.books.house.initiative import (
    INITIATIVE_TIES,
    KEPT_TWENTY,
    NATURAL_TWENTY,
    Initiative,
    initiative_mode,
    initiative_of,
    turn_order,
)
from tableside.books.house.surprise import SURPRISED_TURN, loses_first_turn
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import first_few, listed, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Integer, Text
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.forms.rows import Rows
from tableside.html.figures.lists import Listing


@dataclass(frozen=True)
class Row:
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

    def rolled(self, random: Random) -> "Row":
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
        tuple[Row, ...],
        Rows("Combatants", Row, noun="combatant", limit=60, rollable=True),
    ] = (Row("Rogue", 4, 20), Row("Guard", 1, 15, 8, surprised=True)),
    reading: Annotated[Readings, readings_of(KEPT_TWENTY, SURPRISED_TURN)] = DEFAULT_READINGS,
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
            rolled.append((name, _work_out(result, name, each, reading)))
        else:
            waiting.append(name)
            result.step(f"{name} has yet to roll.")
    if waiting:
        result.warn(f"Type a d20 for {listed(waiting)}, or tap Roll for all.")

    order = [rolled[position] for position in turn_order(each.score for _, each in rolled)]
    if len({each.score for _, each in order}) < len(order):
        result.step("Tied scores stay in the order entered.", ruling=INITIATIVE_TIES)
    skips = loses_first_turn(reading)
    acting = [name for name, each in order if not (skips and each.surprised)]
    if len(acting) < len(order):
        result.step("Those who are still Surprised lose their first turn.", ruling=SURPRISED_TURN)
    if waiting:
        result.answer("Still to roll", "{waiting}", waiting=len(waiting), first=None)
    else:
        result.answer("Goes first", "{first}", first=acting[0] if acting else None)
    if acting[1:] and not waiting:
        result.answer("Then", "{then}", then=first_few(acting[1:]))
    result.record(order=[{"name": name, **vars(each)} for name, each in order])
    if order:
        rows = [(name, each.score, _first_turn(each)) for name, each in order]
        result.show(
            Listing(
                "Order so far" if waiting else "Turn order", ("Name", "Score", "First turn"), rows
            )
        )
    return result


def _work_out(result: Result, name: str, combatant: Row, readings: Readings) -> Initiative:
    faces, mode = combatant.faces, combatant.mode
    outcome = initiative_of(
        faces,
        combatant.modifier,
        surprised=combatant.surprised,
        advantage=combatant.advantage,
        readings=readings,
    )
    if len(faces) < len(mode.dice):
        result.warn(f"{name} has {mode.title()}: the one d20 typed is taken as the die kept.")
    kept = f"with {mode.title()}, {listed(faces)} keeps " if len(faces) > 1 else ""
    result.step(
        f"{name}: {kept}{outcome.natural} {signed(combatant.modifier)} = {outcome.score}.",
        ruling=KEPT_TWENTY
        if NATURAL_TWENTY in faces and outcome.natural != NATURAL_TWENTY
        else None,
    )
    if outcome.first_turn_advantage or outcome.surprised != combatant.surprised:
        gain = "ends its Surprise" if combatant.surprised else "gives Advantage on one D20 Test"
        result.step(f"{name}'s Natural 20 {gain}.")
    return outcome


def _first_turn(outcome: Initiative) -> str:
    if outcome.first_turn_advantage:
        return "Advantage once"
    return "Surprised" if outcome.surprised else "—"
