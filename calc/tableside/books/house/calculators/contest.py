"""The calculator for contests."""

from dataclasses import dataclass
from typing import Annotated

from tableside.books.house.base_game import ADVANTAGE
from tableside.books.house.contests import (
    TIES,
    Contest,
    Edge,
    RelativeSize,
    edges,
    odds,
    winning_margin,
)
from tableside.core.dice.d20 import D20Outcome, D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import listed, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.lists import Facts


@dataclass(frozen=True)
class _Terms:
    rule: str
    cost: str
    you_roll: str
    they_roll: str
    prize: str
    forfeit: str = ""


_EITHER = "Athletics or Acrobatics"
_CLIMBING = "house.climbing-onto-a-bigger-creature"
_TERMS = {
    Contest.BYPASS: _Terms(
        "house.bypass", "Action", _EITHER, _EITHER, "Cross its space once this turn"
    ),
    Contest.DISARM: _Terms(
        "house.disarm",
        "Action",
        "Weapon attack, Athletics or Sleight of Hand",
        _EITHER,
        "It drops the item",
    ),
    Contest.SHOVE_ASIDE: _Terms(
        "house.shove-aside",
        "One attack, as a Shove",
        "Athletics",
        _EITHER,
        "Move it 5 ft, within your reach",
    ),
    Contest.CLIMB_ON: _Terms(
        _CLIMBING,
        "Grapple Action",
        _EITHER,
        "Acrobatics",
        "Cling on; attack it with Advantage",
        "Drop to a free space nearby; the GM may give falling damage",
    ),
    Contest.DISLODGE: _Terms(
        "house.dislodge", "Action", "Athletics", _EITHER, "The climber comes off"
    ),
}


def _bypassing(values: Values) -> bool:
    return values["kind"] is Contest.BYPASS


def _disarming(values: Values) -> bool:
    return values["kind"] is Contest.DISARM


_OTHER, _DICE = "Other Advantage or Disadvantage", "Roll it"


@calculator(
    "house.contest",
    title="Contest",
    summary="The odds of a Bypass, Disarm, Shove Aside or climb, and who won.",
    rule="house.contests",
    aliases=("bypass odds", "disarm odds", "shove aside odds", "opposed check"),
)
def contest(
    kind: Annotated[Contest, Choice("You try to", Contest)] = Contest.BYPASS,
    bonus_action: Annotated[bool, Flag("As a Bonus Action", when=_bypassing)] = False,
    size: Annotated[
        RelativeSize, Choice("Your size to theirs", RelativeSize, when=_disarming)
    ] = RelativeSize.SAME,
    bonus: Annotated[int, Integer("Your bonus", -20, 50)] = 0,
    their_bonus: Annotated[int, Integer("Their bonus", -20, 50)] = 0,
    two_hands: Annotated[bool, Flag("Held in 2+ hands", when=_disarming)] = False,
    advantage: Annotated[bool, Flag("Your Advantage", section=_OTHER)] = False,
    disadvantage: Annotated[bool, Flag("Your Disadvantage", section=_OTHER)] = False,
    their_advantage: Annotated[bool, Flag("Their Advantage", section=_OTHER)] = False,
    their_disadvantage: Annotated[bool, Flag("Their Disadvantage", section=_OTHER)] = False,
    roll: Annotated[tuple[int, ...], Faces("Your d20", follows=("kind",), section=_DICE)] = (),
    their_roll: Annotated[
        tuple[int, ...], Faces("Their d20", follows=("kind",), section=_DICE)
    ] = (),
    reading: Annotated[Readings, readings_of(TIES)] = DEFAULT_READINGS,
) -> Result:
    result, terms = Result(), _TERMS[kind]
    yours, theirs = edges(kind, bonus_action=bonus_action, size=size, two_hands=two_hands)
    other = "another effect"
    yours = yours.plus(other, advantage=advantage, disadvantage=disadvantage)
    theirs = theirs.plus(other, advantage=their_advantage, disadvantage=their_disadvantage)
    result.record(mode=yours.mode, their_mode=theirs.mode)
    _describe(result, "You", yours, bonus, terms.rule)
    _describe(result, "They", theirs, their_bonus, terms.rule)

    higher, tie = odds(bonus - their_bonus, yours.mode, theirs.mode)
    margin = winning_margin(reading)
    result.answer("Chance to win", "{chance:%}", chance=higher if margin else higher + tie)
    result.record(tie_chance=tie)
    result.step(
        f"You roll higher {percent(higher)} of the time, and tie {percent(tie)}.",
        ruling=TIES if tie else None,
    )
    your_d20, their_d20 = D20Roll(bonus, yours.mode), D20Roll(their_bonus, theirs.mode)
    you, they = result.d20("roll", roll, your_d20), result.d20("their_roll", their_roll, their_d20)
    if you and they:
        result.step(f"Rolled: your {_sum(you)} against their {_sum(they)}.")
        result.answer("You win", "{won}", won=you.total >= they.total + margin)
    elif you:
        holds = 1 - their_d20.chance(you.total - margin + 1)
        result.step(f"Your total of {you.total} wins {percent(holds)} of the time.")
        result.answer("Your total", "{total}", total=you.total)
        result.detail("Chance with that roll", "{chance_now:%}", chance_now=holds)
    elif they:
        beats = your_d20.chance(they.total + margin)
        result.step(f"Against their {they.total} you win {percent(beats)} of the time.")
        result.answer("Their total", "{their_total}", their_total=they.total)
        result.detail("Chance with that roll", "{chance_now:%}", chance_now=beats)
    facts = (
        ("Costs", "Bonus Action" if kind is Contest.BYPASS and bonus_action else terms.cost),
        ("You roll", terms.you_roll + _suffix(yours.mode)),
        ("They roll", terms.they_roll + _suffix(theirs.mode)),
        ("If you win", terms.prize),
        *([("If you lose", terms.forfeit)] if terms.forfeit else []),
    )
    result.show(Facts(kind.replace("-", " ").title(), facts))
    return result


def _sum(rolled: D20Outcome) -> str:
    return f"{rolled.natural} {signed(rolled.roll.modifier)} = {rolled.total}"


def _suffix(mode: RollMode) -> str:
    return "" if mode is RollMode.NORMAL else f", with {mode.title()}"


def _describe(result: Result, who: str, edge: Edge, bonus: int, rule: str) -> None:
    sources = {"Advantage": edge.advantages, "Disadvantage": edge.disadvantages}
    reasons = [f"{name} from {listed(causes)}" for name, causes in sources.items() if causes]
    cancelled = all(sources.values())
    because = f": {listed(reasons)} cancel out" if cancelled else f" with {listed(reasons)}"
    result.step(
        f"{who} roll d20 {signed(bonus)}{because if reasons else ''}.",
        rule=rule,
        ruling=ADVANTAGE if cancelled else None,
    )
