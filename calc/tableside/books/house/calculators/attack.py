"""The calculator for a whole attack."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from tableside.books.fifth_edition.abilities import Ability
from tableside.books.fifth_edition.attacks import Cover, Strike
from tableside.books.fifth_edition.conditions import CLOSE
from tableside.books.fifth_edition.damage import DamageType
from tableside.books.house.attacks import (
    BLEED_LAST,
    Attacker,
    AttackOutcome,
    DamageRoll,
    Target,
    resolve_attack,
)
from tableside.books.house.bleed import BLEED_REDUCTION, TEMPORARY_HIT_POINTS, Protection
from tableside.books.house.conditions import (
    BASE_CONDITIONS,
    FATAL_EXHAUSTION,
    Afflictions,
    Cause,
    Condition,
    Exhaustion,
    Intoxication,
    rule_of,
)
from tableside.books.house.damage import AnyDamageType, Defenses, NewDamageType
from tableside.books.house.flanking import BOTH_QUALIFY
from tableside.core.dice.damage import Formula, read_parts
from tableside.core.dice.given import GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import counted, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Choices, Faces, Flag, Integer, Text, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result

_YOU, _TARGET = "Your conditions", "The target's conditions and cover"
_EXTRA, _DEFENSES = "Extra damage, as from a Dip", "The target's protection"
_TYPES: tuple[AnyDamageType, ...] = (*DamageType, *NewDamageType)
_YOURS: tuple[Cause, ...] = tuple(
    sorted(
        (
            *BASE_CONDITIONS,
            *Intoxication,
            Condition.COWERING,
            Condition.ENCUMBERED,
            Condition.FRIGHTENED,
            Condition.SHOCKED,
        )
    )
)
TARGET_CONDITIONS: tuple[Cause, ...] = tuple(
    sorted(
        (
            *BASE_CONDITIONS,
            Condition.BLEEDING,
            Condition.COWERING,
            Condition.DAZED,
            Condition.SLOWED,
        )
    )
)
_STRIKES = {Strike.MISS: "Miss", Strike.HIT: "Hit", Strike.CRITICAL: "Critical"}


def _encumbered(values: Values) -> bool:
    return Condition.ENCUMBERED in values["you"]


def _dazed(values: Values) -> bool:
    return Condition.DAZED in values["target"]


def _rolled(values: Values) -> bool:
    return bool(values["roll"])


def _extra_rolled(values: Values) -> bool:
    return bool(values["roll"] and values["extra"])


@calculator(
    "house.attack",
    title="Attack",
    summary="A whole attack, with a flank, both sides' conditions and Bleed.",
    rule="house.attack-rolls",
    aliases=("chance to hit", "attack with flanking"),
)
def attack(
    bonus: Annotated[int, Integer("Attack bonus", -20, 50)] = 5,
    ac: Annotated[int, Integer("Target's AC", 0, 60)] = 13,
    damage: Annotated[str, Text("Damage", placeholder="1d8+3")] = "1d8+3",
    damage_type: Annotated[AnyDamageType, Choice("Type", _TYPES)] = DamageType.SLASHING,
    distance: Annotated[int, Integer("Distance", 0, 1000, unit="ft", step=5)] = CLOSE,
    ranged: Annotated[bool, Flag("Ranged")] = False,
    flanking: Annotated[bool, Flag("Ally opposite")] = False,
    advantage: Annotated[bool, Flag("Advantage")] = False,
    disadvantage: Annotated[bool, Flag("Disadvantage")] = False,
    roll: Annotated[tuple[int, ...], Faces("Your d20")] = (),
    damage_roll: Annotated[tuple[int, ...], Faces("Damage dice", when=_rolled)] = (),
    extra_roll: Annotated[tuple[int, ...], Faces("Extra dice", when=_extra_rolled)] = (),
    extra: Annotated[str, Text("Extra damage", placeholder="1d4", section=_EXTRA)] = "",
    extra_type: Annotated[
        AnyDamageType, Choice("Its type", _TYPES, section=_EXTRA)
    ] = DamageType.FIRE,
    you: Annotated[tuple[Cause, ...], Choices("You are", _YOURS, section=_YOU)] = (),
    exhaustion: Annotated[int, Integer("Exhaustion level", 0, FATAL_EXHAUSTION, section=_YOU)] = 0,
    ability: Annotated[
        Ability, Choice("The attack uses", Ability, section=_YOU, when=_encumbered)
    ] = Ability.STR,
    target: Annotated[tuple[Cause, ...], Choices("It is", TARGET_CONDITIONS, section=_TARGET)] = (),
    dexterity_bonus: Annotated[
        int, Integer("Dex bonus in its AC", -10, 20, section=_TARGET, when=_dazed)
    ] = 0,
    cover: Annotated[Cover, Choice("Cover", Cover, section=_TARGET)] = Cover.NONE,
    reduction: Annotated[int, Integer("Physical Damage Reduction", 0, 100, section=_DEFENSES)] = 0,
    resistance: Annotated[bool, Flag("Resists Physical", section=_DEFENSES)] = False,
    bloodless: Annotated[bool, Flag("Needs no blood", section=_DEFENSES)] = False,
    temporary_hp: Annotated[int, Integer("Temporary HP", 0, 1000, section=_DEFENSES)] = 0,
    resistant: Annotated[
        tuple[str, ...], Choices("Resistant to", DamageType, section=_DEFENSES)
    ] = (),
    immune: Annotated[tuple[str, ...], Choices("Immune to", DamageType, section=_DEFENSES)] = (),
    vulnerable: Annotated[
        tuple[str, ...], Choices("Vulnerable to", DamageType, section=_DEFENSES)
    ] = (),
    reading: Annotated[
        Readings, readings_of(BOTH_QUALIFY, BLEED_REDUCTION, TEMPORARY_HIT_POINTS)
    ] = DEFAULT_READINGS,
) -> Result:
    parts = {
        f"{name}_roll": _read_damage(name, text, kind)
        for name, text, kind in (("damage", damage, damage_type), ("extra", extra, extra_type))
        if text
    }
    yours = Afflictions(frozenset(you), Exhaustion(exhaustion))
    attacker = Attacker(
        bonus, parts, yours, ability, ranged, distance, flanking, advantage, disadvantage
    )
    defenses = Defenses(Protection(resistance, reduction, bloodless), resistant, immune, vulnerable)
    foe = Target(ac, Afflictions(frozenset(target)), defenses, cover, dexterity_bonus, temporary_hp)

    result, outcome = Result(), resolve_attack(attacker, foe, readings=reading)
    chances = outcome.chances
    result.answer("Chance", "{hit:%}", hit=1 - chances[Strike.MISS])
    result.record(mode=outcome.attack.roll.mode, possible=outcome.possible)
    if not outcome.possible:
        cause = "The target has total cover" if cover is Cover.TOTAL else "You cannot act"
        result.step(f"{cause}, so there is no attack.")
        result.answer("No attack", "{reason}", reason=cause)
        return result
    result.detail("Chance of a critical", "{critical:%}", critical=chances[Strike.CRITICAL])
    explain_sway(result, attacker, foe, outcome)
    _explain_roll(result, outcome)
    result.step(f"A 20 always hits and a 1 never does: {percent(1 - chances[Strike.MISS])}.")

    # Each roll decides which dice come next, so the attack is resolved again after each.
    if not (rolled := result.d20("roll", roll, outcome.attack.roll)):
        return result
    dice = GivenDice(rolled.faces)
    outcome = resolve_attack(attacker, foe, dice, reading)
    result.step(f"Rolled: {rolled.natural} {signed(rolled.roll.modifier)} = {rolled.total}.")
    strike = _STRIKES[outcome.attack.strike(rolled)]
    result.answer("Your roll", "{total}: {strike}", total=rolled.total, strike=strike)
    shown = {"damage_roll": damage_roll, "extra_roll": extra_roll}
    totals = read_damage_dice(result, attacker, outcome, shown)
    if outcome.damage_dice:
        answer_damage(
            result, foe, resolve_attack(attacker, foe, replace(dice, totals=totals), reading)
        )
    return result


def read_damage_dice(
    result: Result, attacker: Attacker, outcome: AttackOutcome, shown: Mapping[str, Sequence[int]]
) -> dict[str, int | None]:
    """Offer each part's dice, and return what those that are in came to."""
    if outcome.strike is Strike.CRITICAL:
        result.step(
            "A Critical Hit rolls twice the damage dice.", rule="fifth-edition.critical-hit"
        )
    totals = {
        name: result.total(name, shown[name], sides)
        for name, sides in outcome.damage_dice.items()
        if sides
    }
    for name, total in totals.items():
        if total is not None:
            thrown = Formula(outcome.damage_dice[name], attacker.damage[name].bonus)
            result.step(f"{thrown}: the dice show {total}, for {max(0, total + thrown.modifier)}.")
    return totals


def _read_damage(parameter: str, text: str, kind: AnyDamageType) -> DamageRoll:
    (formula, label), *others = read_parts(text, parameter)
    if others:
        raise InputError(parameter, "Give one type of damage here, and another as Extra damage.")
    return damage_part(formula, label, kind)


@reads_enums
def damage_part(
    formula: Formula, label: str, kind: AnyDamageType = DamageType.SLASHING
) -> DamageRoll:
    """A type that is written after the dice wins over `kind`."""
    written = next((each for each in _TYPES if each == label.casefold()), kind)
    return DamageRoll(formula.dice, formula.modifier, written)


def explain_sway(
    result: Result, attacker: Attacker, target: Target, outcome: AttackOutcome
) -> None:
    sway, made = outcome.sway, outcome.attack
    for who, causes, effect in (
        ("You are", sway.helping, "Advantage"),
        ("You are", sway.hindering, "Disadvantage"),
        ("The target is", sway.exposing, "Advantage"),
        ("The target is", sway.shielding, "Disadvantage"),
    ):
        for cause in causes:
            result.step(f"{who} {cause.capitalize()}: {effect}.", rule=rule_of(cause))
    if sway.too_close:
        result.step(
            "You shoot from beside a foe: Disadvantage.",
            rule="fifth-edition.ranged-in-close-combat",
        )
    if attacker.flanking:
        result.step(
            f"Flanking: {signed(outcome.flank)}."
            if outcome.flank
            else "You cannot flank, so you gain nothing.",
            rule="house.flanking",
            ruling=BOTH_QUALIFY if attacker.ranged or not outcome.flank else None,
        )
    if penalty := attacker.afflictions.exhaustion.d20_penalty:
        result.step(f"Exhaustion: {signed(-penalty)}.", rule="house.exhaustion")
    if made.ac != target.ac:
        result.step(f"The target is Dazed: AC {target.ac} becomes {made.ac}.", rule="house.dazed")
    if made.cover.bonus:
        result.step(f"Cover adds {made.cover.bonus} to its AC.", rule="fifth-edition.cover")
    if made.hits_are_critical:
        result.step("The target is helpless and within 5 feet, so any hit is a Critical Hit.")


def _explain_roll(result: Result, outcome: AttackOutcome) -> None:
    made = outcome.attack
    mode = "" if made.roll.mode is RollMode.NORMAL else f" with {made.roll.mode.capitalize()}"
    result.step(f"Roll d20 {signed(made.roll.modifier)}{mode} against {made.needed}.")
    result.detail("You roll", "d20 {to_hit:+}" + mode, to_hit=made.roll.modifier)
    result.detail("Total needed", "{needed}", needed=made.needed)


def answer_damage(
    result: Result, target: Target, outcome: AttackOutcome, label: str = "Damage"
) -> None:
    if outcome.damage is None:
        result.answer(label, "Roll the dice")
        return
    for kind, (rolled, taken) in outcome.damage.items():
        changed = taken != rolled
        result.step(
            f"{rolled} {kind} damage{f', which the target takes as {taken}' if changed else ''}.",
            rule=f"house.{kind}-damage" if isinstance(kind, NewDamageType) else "",
            ruling=BLEED_REDUCTION if changed and kind is NewDamageType.BLEED else None,
        )
    result.answer(label, "{taken}", taken=outcome.taken)
    if NewDamageType.BLEED in outcome.damage:
        if target.temporary_hp and len(outcome.damage) > 1:
            result.step("Temporary HP absorb the other damage first.", ruling=BLEED_LAST)
        result.step(
            f"It gains {counted(outcome.stacks, 'Bleed Stack')}.",
            rule="house.bleed-stacks",
            ruling=TEMPORARY_HIT_POINTS if target.temporary_hp else None,
        )
        result.detail("Bleed Stacks", "{stacks:+}", stacks=outcome.stacks)
