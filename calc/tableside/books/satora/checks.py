"""What a creature's checks and saves come to, with its conditions."""

from collections.abc import Iterator

from tableside.books.fifth_edition.abilities import ability_modifier
from tableside.books.fifth_edition.d20_tests import Cause, D20Test, Tested, own_causes
from tableside.books.satora.attacks.maneuvers import Contest
from tableside.books.satora.conditions.effects import Change, Net, Roll
from tableside.books.satora.conditions.kinds import Condition
from tableside.books.satora.conditions.rulings import STRESS_TWICE
from tableside.books.satora.sheet import Sheet
from tableside.core.dice.odds import RollMode
from tableside.core.rulings import DEFAULT_READINGS, Readings

_PHYSICAL_SAVES = {
    "strength": Roll.STRENGTH_SAVE,
    "dexterity": Roll.DEXTERITY_SAVE,
    "constitution": Roll.CONSTITUTION_SAVE,
}
_MODES = {Change.ADVANTAGE: RollMode.ADVANTAGE, Change.DISADVANTAGE: RollMode.DISADVANTAGE}


def d20_test(sheet: Sheet, tested: Tested, readings: Readings = DEFAULT_READINGS) -> D20Test:
    conditions = causes_in(sheet.creature.rolling(_kind(tested)))
    return D20Test((*own_causes(sheet, tested), *_stress(sheet, tested, readings), *conditions))


def maneuver_skill(contest: Contest) -> Tested:
    """The check whose Passive score the target rolls against."""
    skill = contest.passive
    return Tested(skill.ability.lower(), skill.name.lower().replace(" ", "-"))


def causes_in(net: Net) -> Iterator[Cause]:
    for effect in net.effects:
        mode, fails = _MODES.get(effect.change, RollMode.NORMAL), effect.change is Change.FAILS
        yield Cause(effect.cause.label, effect.cause.rule, -effect.penalty, mode, fails)


def _kind(tested: Tested) -> Roll:
    if tested.save:
        return _PHYSICAL_SAVES.get(tested.ability, Roll.MENTAL_SAVE)
    if tested.ability not in _PHYSICAL_SAVES:
        return Roll.MENTAL_CHECK
    return Roll.STEALTH if tested.skill == "stealth" else Roll.PHYSICAL_CHECK


def _stress(sheet: Sheet, tested: Tested, readings: Readings) -> Iterator[Cause]:
    """What Stress takes from the score and from the Proficiency Bonus."""
    creature, rule = sheet.creature, Condition.STRESSED.rule
    score = sheet.score(tested.ability)
    if capped := ability_modifier(score) - sheet.modifier(tested.ability):
        yield Cause(f"Stress caps the score at {score}", rule, capped)
    mental = tested.ability not in _PHYSICAL_SAVES
    lost = creature.proficiency_lost_when_mental(readings) if mental else creature.proficiency_lost
    if lost := lost * sheet.times_proficient(tested.training):
        yield Cause(
            "Stress lowers Proficiency", rule, -lost, ruling=STRESS_TWICE if mental else None
        )
