"""The calculator that adds up all of one creature's conditions."""

from collections.abc import Iterator
from typing import Annotated

from tableside.books.fifth_edition import conditions as base_game
from tableside.books.house.base_game import ADVANTAGE
from tableside.books.house.conditions import (
    BASE_CONDITIONS,
    BLACKOUT_DISTANCE,
    CAPACITY,
    DAZED_AC,
    ENCUMBERED_SPEED_LOSS,
    FATAL_EXHAUSTION,
    SPEED_ORDER,
    Ability,
    Afflictions,
    Cause,
    Condition,
    Exhaustion,
    Intoxication,
    Roll,
    dazed_ac,
    is_encumbered,
    rule_of,
)
from tableside.core.dice.odds import RollMode
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import listed, number
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choices, Decimal, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.lists import Cell, Facts, RuleLink

_PICKABLE: tuple[Cause, ...] = tuple(
    sorted(
        {*Condition, *Intoxication, *BASE_CONDITIONS}
        - {Condition.EXHAUSTION, Condition.INTOXICATED}
    )
)
_LIMITS: dict[str, tuple[Cause, ...]] = {
    "Incapacitated": (Condition.COWERING,),
    "No Reactions": (Condition.DAZED, Condition.SHOCKED),
    "Attacks against you have Advantage": (Condition.COWERING, Condition.SLOWED),
    "No Dex bonus to AC": (Condition.DAZED,),
    "Can't approach what you fear": (Condition.FRIGHTENED,),
    "No teleporting": (Condition.ANCHORED,),
    "No speech or Verbal spells": (Condition.MUTED, Condition.SILENCED),
    "No Spell Scrolls": (Condition.SILENCED,),
    "Damage as each turn starts": (Condition.BLEEDING,),
    "Prone if you move more feet than your Con score": (Intoxication.BLACKOUT,),
    "Con save each hour or pass out": (Intoxication.BLACKOUT,),
}
_SHEET, _LOAD = "AC, spell DC and Constitution", "Work out Encumbered"


def _afraid(values: Values) -> bool:
    return Afflictions(frozenset(values["conditions"])).has(Condition.FRIGHTENED)


@calculator(
    "house.conditions",
    title="Conditions",
    summary="What several conditions do together to Speed, rolls and AC.",
    rule="house.conditions",
    aliases=("condition stack", "exhaustion calculator", "encumbrance calculator"),
)
def conditions(
    conditions: Annotated[
        tuple[Cause, ...],
        Choices("Conditions", _PICKABLE, help="Intoxicated is Drunk, and a second time Blackout."),
    ] = (),
    exhaustion: Annotated[int, Integer("Exhaustion level", 0, FATAL_EXHAUSTION)] = 0,
    speed: Annotated[int, Integer("Usual Speed", 0, 1000, unit="ft", step=5)] = 30,
    fear_unseen: Annotated[bool, Flag("Fear is out of sight", when=_afraid)] = False,
    load: Annotated[float | None, Decimal("Carrying", 0, 100_000, unit="lb", section=_LOAD)] = None,
    capacity: Annotated[
        float | None, Decimal("Capacity", 0, 100_000, unit="lb", section=_LOAD)
    ] = None,
    ac: Annotated[int | None, Integer("Usual AC", 0, 60, section=_SHEET)] = None,
    dexterity_bonus: Annotated[int, Integer("Dex bonus in that AC", -10, 20, section=_SHEET)] = 0,
    spell_dc: Annotated[int | None, Integer("Usual spell DC", 1, 60, section=_SHEET)] = None,
    constitution: Annotated[int | None, Integer("Con score", 1, 100, section=_SHEET)] = None,
    reading: Annotated[Readings, readings_of(SPEED_ORDER)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    causes = set(conditions)
    if load is not None:
        if _weigh(result, load, capacity):
            causes.add(Condition.ENCUMBERED)
        elif capacity is not None and Condition.ENCUMBERED in causes:
            result.warn("This load is within your capacity. Untick Encumbered to end it.")
    tired = Exhaustion(exhaustion)
    state = Afflictions(frozenset(causes), tired, fear_in_sight=not fear_unseen)
    result.record(dead=tired.fatal, encumbered=state.has(Condition.ENCUMBERED))
    if tired.fatal:
        result.step(f"Exhaustion level {exhaustion} is death.", rule="house.exhaustion")
        result.answer("You are", "{state}", state="Dead")
        return result

    _move(result, state, speed, constitution, reading)
    result.answer("D20 Tests", "{d20_modifier:+}", d20_modifier=-tired.d20_penalty)
    if exhaustion:
        result.step(
            f"Exhaustion {exhaustion}: -{tired.d20_penalty} to D20 Tests and "
            f"-{tired.spell_dc_penalty} to your Spell Save DC.",
            rule="house.exhaustion",
        )
    if spell_dc is not None:
        result.detail("Spell Save DC", "{spell_dc}", spell_dc=spell_dc - tired.spell_dc_penalty)
    elif exhaustion:
        result.detail(
            "Spell Save DC", "{spell_dc_change:+}", spell_dc_change=-tired.spell_dc_penalty
        )
    if ac is not None:
        if state.has(Condition.DAZED):
            before, ac = ac, dazed_ac(ac, dexterity_bonus)
            result.step(
                f"Dazed: AC {before} - {before - ac} for Dexterity = {ac}.",
                ruling=DAZED_AC if dexterity_bonus < 0 else None,
            )
        result.detail("AC", "{ac}", ac=ac)
    if rolls := [*_rolls(result, state), *_failed_saves(result, state)]:
        result.show(Facts("Your rolls", rolls))
    _attacks_on(result, state)
    if limits := list(_limits(state)):
        result.show(Facts("Other effects", limits))
    return result


def _weigh(result: Result, load: float, capacity: float | None) -> bool:
    if capacity is None:
        result.step("Without a Carrying Capacity, the load is not judged.", ruling=CAPACITY)
        result.warn("Enter your Carrying Capacity to see whether this load is too much.")
        return False
    over = is_encumbered(load, capacity)
    verdict = "over" if over else "within"
    result.step(
        f"{number(load)} lb is {verdict} a capacity of {number(capacity)} lb.",
        rule="house.encumbered",
    )
    return over


def _move(
    result: Result, state: Afflictions, base: int, constitution: int | None, readings: Readings
) -> None:
    speed, distance = state.speed(base, readings), state.distance(base, readings)
    blackout = state.has(Intoxication.BLACKOUT)
    changes = [f" - {ENCUMBERED_SPEED_LOSS} (Encumbered)"] * state.has(Condition.ENCUMBERED)
    if state.exhaustion.level:
        changes.append(f" - {state.exhaustion.speed_penalty} (Exhaustion)")
    if blackout:
        place = 0 if readings.chose(SPEED_ORDER, "halve-first") else len(changes)
        changes.insert(place, ", halved (Blackout)")
    if stopped := state.in_base_game.causing(lambda effects: effects.stops_movement):
        result.step(f"{stopped[0].title()}: you cannot move.", rule=stopped[0].rule)
    else:
        result.step(
            f"Speed {base} ft"
            + (f"{''.join(changes)} = {speed} ft." if changes else ", as usual."),
            ruling=SPEED_ORDER if blackout and (state.speed_penalty or base % 2) else None,
        )
    result.answer("Speed", "{speed} ft", speed=speed)
    result.record(distance=distance)
    if state.has(Condition.COWERING):
        result.step("Cowering: you cannot move.")
    elif speed and (costly := state.among(Condition.SLOWED, base_game.Condition.PRONE)):
        result.step(
            f"{listed(cause.title() for cause in costly)}: each foot costs {1 + len(costly)}, so "
            f"{speed} ft carries you {distance} ft.",
            rule=rule_of(costly[-1]),
        )
    if distance != speed:
        result.answer("You can move", "{distance} ft")
    if blackout:
        limit = "more feet than your Con score"
        if constitution is not None:
            limit = f"more than {constitution} ft"
            result.detail("Prone beyond", "{safe_feet} ft", safe_feet=constitution)
        result.step(f"Blackout: you fall Prone if you move {limit}.", ruling=BLACKOUT_DISTANCE)


def _rolls(result: Result, state: Afflictions) -> Iterator[tuple[Cell, Cell]]:
    """Each kind of roll that is changed, with the abilities that it is changed for."""
    modes = {roll: {ability: state.mode(roll, ability) for ability in Ability} for roll in Roll}
    result.record(modes=modes)
    for roll in Roll:
        if roll is Roll.FEAR_SAVE and not state.advantages(roll):
            continue
        changes = []
        # A save against fear that comes out normal is news: the row above says otherwise.
        other = RollMode.NORMAL if roll is Roll.FEAR_SAVE else RollMode.DISADVANTAGE
        for mode in (RollMode.ADVANTAGE, other):
            abilities = [ability for ability in Ability if modes[roll][ability] is mode]
            if abilities:
                which = "" if len(abilities) == len(Ability) else f": {', '.join(abilities)}"
                changes.append(mode.title() + which)
        if changes:
            yield roll[0].upper() + roll[1:], "; ".join(changes)
        _explain(result, state, roll)


def _explain(result: Result, state: Afflictions, roll: Roll) -> None:
    hindered: dict[Cause, list[Ability]] = {}
    for ability in Ability:
        for cause in state.disadvantages(roll, ability):
            hindered.setdefault(cause, []).append(ability)
    if roll is Roll.FEAR_SAVE:
        cancelled = ", which cancels any Disadvantage on that save" if hindered else ""
        result.step(
            f"Drunk: Advantage on {roll}{cancelled}.",
            rule="house.drunk",
            ruling=ADVANTAGE if hindered else None,
        )
        return
    for cause, abilities in hindered.items():
        which = "all" if len(abilities) == len(Ability) else listed(abilities)
        result.step(f"{cause.title()}: Disadvantage on {which} {roll}.", rule=rule_of(cause))
    for cause in state.advantages(roll):
        cancelled = ", which cancels the Disadvantage" if hindered else ""
        result.step(f"{cause.title()}: Advantage on {roll}{cancelled}.", rule=rule_of(cause))


def _failed_saves(result: Result, state: Afflictions) -> Iterator[tuple[Cell, Cell]]:
    failed = {ability: state.in_base_game.failed_saves(ability) for ability in Ability}
    abilities = [ability for ability, causes in failed.items() if causes]
    result.record(failed_saves=abilities)
    if abilities:
        cause = failed[abilities[0]][0]
        result.step(f"{cause.title()}: {listed(abilities)} saves fail.", rule=cause.rule)
        yield "Saves that fail", ", ".join(abilities)


def _attacks_on(result: Result, state: Afflictions) -> None:
    close, far = state.attacked_with(), state.attacked_with(base_game.CLOSE + 1)
    critical = bool(state.in_base_game.making_hits_critical())
    result.record(attacked_close=close, attacked_far=far, close_hits_critical=critical)
    if not critical and close is far is RollMode.NORMAL:
        return
    rows: list[tuple[Cell, Cell]] = [
        (f"Within {base_game.CLOSE} ft", close.title() + ", and any hit is critical" * critical),
        ("From farther", far.title()),
    ]
    result.show(Facts("Attacks against you", rows))


def _limits(state: Afflictions) -> Iterator[tuple[Cell, Cell]]:
    for cause in state.among(*_PICKABLE):
        limits = [limit for limit, sources in _LIMITS.items() if cause in sources]
        if isinstance(cause, base_game.Condition):
            effects = state.in_base_game.effects[cause]
            limits = [
                *(implied.title() for implied in effects.implies),
                *["No Actions or Reactions"] * effects.stops_actions,
                *["No speech"] * effects.stops_speech,
                *["Resistance to all damage"] * effects.resists_damage,
                *filter(None, [effects.note.removesuffix(".")]),
            ]
        if limits:
            yield RuleLink(cause.title(), rule_of(cause)), ". ".join(limits) + "."
