"""What a creature's checks and saves come to, with its conditions."""

from tableside.books.fifth_edition.d20_tests import Cause, D20Test, Tested, own_causes
from tableside.books.house.conditions import Ability, Roll, rule_of
from tableside.books.house.sheet import Sheet
from tableside.core.dice.odds import RollMode


def d20_test(sheet: Sheet, tested: Tested) -> D20Test:
    afflictions, ability = sheet.afflictions, Ability(tested.ability[:3].capitalize())
    roll, causes = Roll.SAVE if tested.save else Roll.CHECK, own_causes(sheet, tested)
    if penalty := afflictions.exhaustion.d20_penalty:
        causes.append(Cause("Exhaustion", "house.exhaustion", -penalty))
    for mode, conditions in (
        (RollMode.ADVANTAGE, afflictions.advantages(roll)),
        (RollMode.DISADVANTAGE, afflictions.disadvantages(roll, ability)),
    ):
        causes += [Cause(each.capitalize(), rule_of(each), mode=mode) for each in conditions]
    failing = afflictions.in_base_game.failed_saves(ability) if tested.save else ()
    causes += [Cause(each.capitalize(), rule_of(each), fails=True) for each in failing]
    return D20Test(tuple(causes))
