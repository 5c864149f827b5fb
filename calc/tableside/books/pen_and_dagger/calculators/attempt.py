"""The calculator that tells a hero which proficiencies they can use, and how well."""

from typing import Annotated

from tableside.books.pen_and_dagger.armor import Armor, Load
from tableside.books.pen_and_dagger.calculators.modifiers import explain
from tableside.books.pen_and_dagger.calculators.situation import HAMPERING, HANDS, LOADS
from tableside.books.pen_and_dagger.conditions import Condition
from tableside.books.pen_and_dagger.modifiers import is_allowed, summary
from tableside.books.pen_and_dagger.proficiencies import (
    DETAIL_LABELS,
    ENTRIES,
    HELD_DODGE,
    Detail,
    Hands,
    Proficiency,
    Situation,
    modifiers_for,
)
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Choices, Hint, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.lists import Facts, RuleLink


def _relevant_details(values: Values) -> dict[str, Hint]:
    entry = ENTRIES[values["proficiency"]]
    hints: dict[str, Hint] = {
        detail: Hint(hidden=not entry.depends_on(detail)) for detail in Detail
    }
    hints[Detail.SMALLER_GRAPPLER] = Hint(hidden=Condition.GRAPPLED not in values["conditions"])
    return hints


def _has_details(values: Values) -> bool:
    return not all(hint.hidden for hint in _relevant_details(values).values())


@calculator(
    "pen-and-dagger.attempt",
    title="Can I use it?",
    summary="Whether a proficiency works, and its modifiers, given conditions, armor and load.",
    rule="pen-and-dagger.proficiencies",
    aliases=("modifiers", "which defense can i use", "can i cast", "conditions"),
)
def attempt(
    proficiency: Annotated[
        Proficiency, Choice("Proficiency", {each: each.label for each in Proficiency})
    ] = Proficiency.DODGE,
    hands: Annotated[Hands, Choice("Hands", HANDS)] = Hands.FREE,
    load: Annotated[Load, Choice("Encumbrance", LOADS)] = Load.UNENCUMBERED,
    untrained_armor: Annotated[Armor | None, Choice("Untrained armor", Armor)] = None,
    conditions: Annotated[tuple[Condition, ...], Choices("You are", HAMPERING)] = (),
    details: Annotated[
        tuple[Detail, ...],
        Choices("For this attempt", DETAIL_LABELS, hints=_relevant_details, when=_has_details),
    ] = (),
    reading: Annotated[Readings, readings_of(HELD_DODGE)] = DEFAULT_READINGS,
) -> Result:
    situation = Situation(conditions, hands, load, untrained_armor, details)
    result = Result(rules=[proficiency.rule])
    found = modifiers_for(proficiency, situation, reading)
    explain(result, found)
    if proficiency is Proficiency.DODGE and Condition.GRAPPLED in conditions and is_allowed(found):
        result.step("This grapple does not stop a Dodge.", ruling=HELD_DODGE)
    affected = [
        (RuleLink(other.label, other.rule), summary(modifiers))
        for other in Proficiency
        if other is not proficiency and (modifiers := modifiers_for(other, situation, reading))
    ]
    if affected:
        result.show(Facts("Also affected", affected))
    return result
