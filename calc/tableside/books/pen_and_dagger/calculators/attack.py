"""The calculator that follows one attack from the attempt to the damage."""

from typing import Annotated

from tableside.books.pen_and_dagger.armor import REDUCTION, Armor, Load
from tableside.books.pen_and_dagger.attacks import (
    Attack,
    AttackKind,
    AttackOutcome,
    Target,
    resolve_attack,
)
from tableside.books.pen_and_dagger.calculators.armor import explain_blow
from tableside.books.pen_and_dagger.calculators.modifiers import explain
from tableside.books.pen_and_dagger.calculators.situation import HAMPERING, HANDS, LOADS
from tableside.books.pen_and_dagger.conditions import Condition
from tableside.books.pen_and_dagger.modifiers import Effect, is_allowed, summary
from tableside.books.pen_and_dagger.proficiencies import (
    DETAIL_LABELS,
    ENTRIES,
    HELD_DODGE,
    Detail,
    Hands,
    Proficiency,
    Situation,
)
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Choices, Flag, Hint, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.lists import Facts, RuleLink

_ATTACKER, _TARGET = "More about the attacker", "More about the target"
_DETAILS = {
    detail: label
    for detail, label in DETAIL_LABELS.items()
    if any(
        ENTRIES[each].depends_on(detail) for each in (Proficiency.WEAPONS, Proficiency.ARCANE_MAGIC)
    )
}


def _magical(values: Values) -> bool:
    return bool(values["kind"].is_magical)


def _from_afar(values: Values) -> bool:
    return values["kind"] in (AttackKind.RANGED, AttackKind.RAY)


def _target_grappled(values: Values) -> bool:
    return Condition.GRAPPLED in values["target"]


def _landed(values: Values) -> bool:
    return values["damage"] is not None


def _relevant_details(values: Values) -> dict[str, Hint]:
    entry = ENTRIES[Attack(values["kind"]).proficiency]
    return {detail: Hint(hidden=not entry.depends_on(detail)) for detail in _DETAILS}


@calculator(
    "pen-and-dagger.attack",
    title="Attack",
    summary="What hampers an attack, which defenses meet it, and the damage through armor.",
    rule="pen-and-dagger.offense",
    aliases=("whole attack", "attack and defense"),
)
def attack(
    kind: Annotated[AttackKind, Choice("Attack", AttackKind)] = AttackKind.MELEE,
    divine: Annotated[bool, Flag("Divine, not arcane", when=_magical)] = False,
    you: Annotated[tuple[Condition, ...], Choices("The attacker is", HAMPERING[:-1])] = (),
    target: Annotated[tuple[Condition, ...], Choices("The target is", HAMPERING)] = (),
    smaller_grappler: Annotated[
        bool, Flag("Its grappler is smaller", when=_target_grappled)
    ] = False,
    damage: Annotated[int | None, Integer("Damage that lands", 0, 9999)] = None,
    reduction: Annotated[int, Integer("Armor stops", 0, 999, when=_landed)] = 0,
    success: Annotated[
        SuccessLevel, Choice("The defense was", SuccessLevel, when=_landed)
    ] = SuccessLevel.LIMITED,
    critical_hit: Annotated[bool, Flag("Critical hit", when=_landed)] = False,
    other_damage: Annotated[
        bool, Flag("Not bludgeoning, piercing or slashing", when=_landed)
    ] = False,
    hands: Annotated[Hands, Choice("Hands", HANDS, section=_ATTACKER, when=_magical)] = Hands.FREE,
    untrained_armor: Annotated[
        Armor | None, Choice("Untrained armor", Armor, section=_ATTACKER)
    ] = None,
    details: Annotated[
        tuple[Detail, ...],
        Choices("For this attack", _DETAILS, hints=_relevant_details, section=_ATTACKER),
    ] = (),
    target_hands: Annotated[Hands, Choice("Its hands", HANDS, section=_TARGET)] = Hands.FREE,
    target_load: Annotated[
        Load, Choice("Its encumbrance", LOADS, section=_TARGET)
    ] = Load.UNENCUMBERED,
    target_untrained_armor: Annotated[
        Armor | None, Choice("Its untrained armor", Armor, section=_TARGET)
    ] = None,
    parries_ranged: Annotated[
        bool, Flag("It can parry ranged attacks", section=_TARGET, when=_from_afar)
    ] = False,
    reading: Annotated[Readings, readings_of(HELD_DODGE, REDUCTION)] = DEFAULT_READINGS,
) -> Result:
    attacker = Situation(you, hands, untrained_armor=untrained_armor, details=details)
    grip = [Detail.SMALLER_GRAPPLER] if smaller_grappler else []
    defender = Situation(target, target_hands, target_load, target_untrained_armor, grip)
    made = Attack(kind, attacker, divine, damage, not other_damage, critical_hit)
    outcome = resolve_attack(made, Target(defender, reduction, parries_ranged), success, reading)
    result = Result(rules=[made.proficiency.rule])
    explain(result, outcome.modifiers)
    if not is_allowed(outcome.modifiers):
        return result
    _show_defenses(result, outcome)
    if Condition.GRAPPLED in target and not smaller_grappler:
        result.step("The target's grappler holds it in place.", ruling=HELD_DODGE)
    if outcome.blow:
        if not outcome.open_defenses:
            result.step("The target has no defense left, which counts as a failed one.")
        explain_blow(result, outcome.blow, reading)
        result.answer("Target takes", "{taken}", taken=outcome.taken)
    return result


def _show_defenses(result: Result, outcome: AttackOutcome) -> None:
    rows = []
    for defense, modifiers in outcome.defenses.items():
        bars = [each.cause for each in modifiers if each.effect is Effect.BARRED]
        words = f"No: {bars[0].lower()}" if bars else summary(modifiers) if modifiers else "Yes"
        rows.append((RuleLink(defense.label, defense.rule), words))
    result.record(defenses=outcome.open_defenses)
    result.step("The target picks one defense that it has.", rule="pen-and-dagger.defense")
    result.show(Facts("The target's defenses", rows))
