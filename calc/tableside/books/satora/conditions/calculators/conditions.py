"""The conditions calculator: yours and your target's, netted, with the cause of each change."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from tableside.books.satora.attacks.attack_roll import (
    MODES_CANCEL,
    STRESS_CRITICALS,
    STRESS_WITHOUT_CRITICALS,
    scores_critical_hits,
)
from tableside.books.satora.conditions import rulings
from tableside.books.satora.conditions.calculators.notes import notes
from tableside.books.satora.conditions.effects import (
    HELPLESS,
    Change,
    Creature,
    Net,
    Roll,
)
from tableside.books.satora.conditions.kinds import BRINGS, LEVELLED, SUPPRESSED_BY, Condition
from tableside.books.satora.conditions.levels import HIGHEST_LEVEL
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import listed, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choices, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.lists import Cell, Facts, RuleLink

_TARGET = "Your target"
_SHEET = "Your Speed, AC and Proficiency"
_YOURS, _THEIRS = ("you are", "it is"), ("it is", "you are")
_TICKED = tuple(condition for condition in Condition if condition not in LEVELLED)


def _flag(label: str, side: str, condition: Condition) -> Flag:
    section = _TARGET if side == "target" else ""
    return Flag(label, section=section, when=_has(side, condition))


def _has(side: str, condition: Condition) -> Callable[[Values], bool]:
    return lambda values: condition in values[side]


def _level(label: str, section: str = "") -> Integer:
    return Integer(label, 0, HIGHEST_LEVEL, section=section)


@calculator(
    "satora.conditions",
    title="Conditions",
    summary="What your conditions and your target's add up to.",
    rule="satora.conditions",
    aliases=("condition calculator", "stack conditions", "do i have advantage"),
)
def conditions(
    you: Annotated[tuple[Condition, ...], Choices("You are", _TICKED)] = (),
    fear_unseen: Annotated[
        bool, _flag("What you fear is out of sight", "you", Condition.FRIGHTENED)
    ] = False,
    grappled_by_target: Annotated[
        bool, _flag("Your target is the grappler", "you", Condition.GRAPPLED)
    ] = False,
    charmed_by_target: Annotated[
        bool, _flag("Your target is the charmer", "you", Condition.CHARMED)
    ] = False,
    seen: Annotated[bool, _flag("Your target sees you anyway", "you", Condition.INVISIBLE)] = False,
    extra_chills: Annotated[
        int, Integer("Times Chilled again", 0, 200, when=_has("you", Condition.CHILLED))
    ] = 0,
    exhaustion: Annotated[int, _level("Exhaustion")] = 0,
    stress: Annotated[int, _level("Stress")] = 0,
    corrosion: Annotated[int, _level("Corrosion")] = 0,
    distance: Annotated[int, Integer("Target's distance", 0, 1000, unit="Paces")] = 1,
    target: Annotated[tuple[Condition, ...], Choices("It is", _TICKED, section=_TARGET)] = (),
    target_fear_unseen: Annotated[
        bool, _flag("What it fears is out of sight", "target", Condition.FRIGHTENED)
    ] = False,
    grappled_by_you: Annotated[
        bool, _flag("You are the grappler", "target", Condition.GRAPPLED)
    ] = False,
    charmed_by_you: Annotated[
        bool, _flag("You are the charmer", "target", Condition.CHARMED)
    ] = False,
    target_seen: Annotated[bool, _flag("You see it anyway", "target", Condition.INVISIBLE)] = False,
    target_exhaustion: Annotated[int, _level("Its Exhaustion", _TARGET)] = 0,
    target_stress: Annotated[int, _level("Its Stress", _TARGET)] = 0,
    target_corrosion: Annotated[int, _level("Its Corrosion", _TARGET)] = 0,
    target_proficiency: Annotated[
        int,
        Integer("Its Proficiency", 0, 20, section=_TARGET, when=lambda v: v["target_stress"] > 0),
    ] = 2,
    speed: Annotated[int, Integer("Speed", 0, 200, unit="Paces", section=_SHEET)] = 6,
    ac: Annotated[int | None, Integer("AC", 0, 50, section=_SHEET)] = None,
    proficiency: Annotated[int, Integer("Proficiency Bonus", 0, 20, section=_SHEET)] = 2,
    reading: Annotated[
        Readings, readings_of(rulings.STRESS_TWICE, STRESS_CRITICALS)
    ] = DEFAULT_READINGS,
) -> Result:
    own = Creature(
        frozenset(you),
        exhaustion,
        stress,
        corrosion,
        proficiency,
        extra_chills,
        fear_in_sight=not fear_unseen,
        seen_though_invisible=seen,
        facing_grappler=grappled_by_target,
        facing_charmer=charmed_by_target,
    )
    other = Creature(
        frozenset(target),
        target_exhaustion,
        target_stress,
        target_corrosion,
        target_proficiency,
        fear_in_sight=not target_fear_unseen,
        seen_though_invisible=target_seen,
        facing_grappler=grappled_by_you,
        facing_charmer=charmed_by_you,
    )
    result = Result()
    _explain_conditions(result, own, "You are")
    _explain_conditions(result, other, "Your target is")
    own = _released(result, own, other, "Your grappler is Incapacitated")
    other = _released(result, other, own, "You are Incapacitated")
    _attacks(result, own, other, reading, adjacent=distance <= 1)
    _scores(result, own, other, speed, ac)
    if stress:
        _stress(result, own, reading)
    result.record(
        conditions=sorted(own.conditions),
        target_conditions=sorted(other.conditions),
        rolls={roll.name.lower(): _summary(own.rolling(roll)) for roll in Roll},
    )
    _show_rolls(result, "Your", own)
    _show_rolls(result, "Its", other)
    if reminders := notes(own):
        result.show(Facts("Also, for you", [(_link(c), note) for c, note in reminders.items()]))
    if not result.steps:
        result.step("Nothing ticked changes attacks, AC or Speed.")
    return result


def _link(condition: Condition) -> RuleLink:
    return RuleLink(condition.label, condition.rule)


def _summary(net: Net) -> str:
    if net.decided:
        return str(net.decided)
    return net.mode.capitalize() + (f" {signed(net.modifier)}" if net.modifier else "")


def _explain_conditions(result: Result, creature: Creature, subject: str) -> None:
    """The conditions that come or go without being ticked."""
    if creature.dying:
        sanity = "" if creature.exhaustion >= HIGHEST_LEVEL else " (unless using Stressed Sanity)"
        result.warn(f"{subject} at 0 Hit Points, failing every death save{sanity}.")
        result.step(f"{subject} Dying, and so Unconscious.", ruling=rulings.DYING)
    for condition in creature.among(*BRINGS):
        brought = listed(each.label for each in BRINGS[condition])
        result.step(f"{subject} {condition.label}, and so {brought}.", rule=condition.rule)
    for condition, stronger in SUPPRESSED_BY.items():
        if condition in creature.given - creature.conditions:
            text = f"{subject} {stronger.label}, so {condition.label} has no effect."
            result.step(text, rule=stronger.rule)
    if creature.among(Condition.FRIGHTENED) and not creature.sees_its_fear:
        result.step(f"{subject} Frightened of something unseen, which leaves rolls alone.")
    levels = (
        (creature.exhaustion, "Physical", "Exhaustion"),
        (creature.stress, "Mental", "Stress"),
    )
    for level, kind, cause in levels:
        if level:
            result.step(
                f"{subject} at {signed(-level)} on {kind} checks and saves, from {cause}.",
                ruling=rulings.PHYSICAL_AND_MENTAL,
            )


def _released(result: Result, held: Creature, holder: Creature, reason: str) -> Creature:
    """`held`, freed from any grapple that `holder` can no longer keep up."""
    grappled = held.facing_grappler and held.among(Condition.GRAPPLED)
    if not (grappled and holder.among(Condition.INCAPACITATED)):
        return held
    result.step(f"{reason}, so the grapple ends.", rule=Condition.GRAPPLED.rule)
    return replace(held, given=held.given - {Condition.GRAPPLED})


def _explain(result: Result, label: str, net: Net, owners: tuple[str, str] = _YOURS) -> None:
    """A step for each change, with its causes. `owners` name the attacker and the defender."""
    causes: dict[tuple[str, bool], list[Condition]] = defaultdict(list)
    for effect in net.telling:
        change = "none" if effect.change is Change.BARRED else str(effect.change)
        if effect.penalty:
            lost = " from lost Proficiency" if effect.cause is Condition.STRESSED else ""
            change = signed(-effect.penalty) + lost
        causes[change, effect.of_defender].append(effect.cause)
    for (change, of_defender), found in causes.items():
        names = listed(condition.label for condition in found)
        result.step(f"{label}: {change}, as {owners[of_defender]} {names}.", rule=found[0].rule)
    if _cancels(net):
        result.step(f"{label}: Advantage and Disadvantage cancel.", ruling=MODES_CANCEL)


def _cancels(net: Net) -> bool:
    return not net.decided and net.has(Change.ADVANTAGE) and net.has(Change.DISADVANTAGE)


def _attacks(
    result: Result, own: Creature, other: Creature, readings: Readings, *, adjacent: bool
) -> None:
    sides = (
        ("Your attack", "attack", own.attacking(other, adjacent=adjacent), _YOURS),
        ("Attack on you", "attacked", other.attacking(own, adjacent=adjacent), _THEIRS),
    )
    for (label, key, net, owners), attacker in zip(sides, (own, other), strict=True):
        critical = net.has(Change.CRITICAL) and not net.decided
        stressed = critical and attacker.stress >= STRESS_WITHOUT_CRITICALS
        critical = critical and scores_critical_hits(attacker.stress, readings)
        result.answer(
            label + (" (hits crit)" if critical else ""), f"{{{key}}}", **{key: _summary(net)}
        )
        result.record(**{f"{key}_modifier": net.modifier, f"{key}_critical": critical})
        _explain(result, label, net, owners)
        if stressed:
            effect = "still lets that hit be" if critical else "stops any hit from being"
            result.step(
                f"{label}: Stress {attacker.stress} {effect} critical.", ruling=STRESS_CRITICALS
            )


def _scores(result: Result, own: Creature, other: Creature, speed: int, ac: int | None) -> None:
    result.detail("Your Speed", "{speed:Pace}", speed=own.speed(speed))
    _explain(result, "Your movement", own.movement)
    if own.among(Condition.CHILLED) and not own.speed(speed) and not own.among(*HELPLESS):
        result.step(
            "At Speed 0, being Chilled again deals an extra die of Cold damage instead.",
            rule=Condition.CHILLED.rule,
        )
    result.record(ac_change=own.armor.modifier, target_ac_change=other.armor.modifier)
    if ac is None:
        result.detail("Your AC", "{ac_change:+}")
    else:
        result.detail("Your AC", "{ac}", ac=ac + own.armor.modifier)
    _explain(result, "Your AC", own.armor)
    if other.armor.effects:
        result.detail("Its AC", "{target_ac_change:+}")
        _explain(result, "Its AC", other.armor, _THEIRS)


def _stress(result: Result, own: Creature, readings: Readings) -> None:
    left, again = own.proficiency - own.proficiency_lost, own.proficiency_lost_when_mental(readings)
    result.detail("Your Proficiency", "{proficiency:+}", proficiency=left)
    result.detail(
        "Proficient Mental rolls", "{proficient_mental:+}", proficient_mental=-own.stress - again
    )
    result.step(
        f"Stress takes your Proficiency Bonus from {signed(own.proficiency)} to {signed(left)}. "
        f"A proficient Mental roll or DC loses {own.stress} for Stress and "
        f"{again or 'nothing'} for Proficiency.",
        ruling=rulings.STRESS_TWICE,
    )


def _show_rolls(result: Result, owner: str, creature: Creature) -> None:
    rows: list[tuple[Cell, Cell]] = []
    any_check = creature.rolling(Roll.PHYSICAL_CHECK)
    for roll in Roll:
        net = creature.rolling(roll)
        if not net.effects or (roll in (Roll.STEALTH, Roll.INITIATIVE) and net == any_check):
            continue
        causes = dict.fromkeys(effect.cause for effect in net.telling)
        rows.append((str(roll), (_summary(net), *map(_link, causes))))
        if _cancels(net):
            result.step(f"{owner} {roll}: Advantage and Disadvantage cancel.", ruling=MODES_CANCEL)
    if rows:
        result.show(Facts(f"{owner} saves and checks", rows))
