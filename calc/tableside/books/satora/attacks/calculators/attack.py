"""The attack calculator: the odds of an Attack, or what a real roll achieves."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Annotated, Any

from tableside.books.fifth_edition.damage import DamageType
from tableside.books.satora.attacks.attack_roll import (
    DEGREES_STACK,
    STRESS_CRITICALS,
    Degree,
    Outcome,
)
from tableside.books.satora.attacks.calculators import attack_working as working
from tableside.books.satora.attacks.damage_roll import CRITICAL_POOL, Critical
from tableside.books.satora.attacks.defenses import (
    TypedDamage,
    defense_against,
    read_damage,
    summed,
)
from tableside.books.satora.attacks.situation import Cover, Situation
from tableside.books.satora.attacks.whole_attack import (
    Resolved,
    Stated,
    WholeAttack,
    Wielded,
    plan_attack,
)
from tableside.books.satora.conditions.calculators.conditions import conditions
from tableside.books.satora.conditions.kinds import LEVELLED, Condition
from tableside.books.satora.rules import Rules
from tableside.books.satora.sheet import Sheet
from tableside.books.satora.weapons.calculators.compare import DECLARATIONS, WEAPON_RULINGS, compare
from tableside.books.satora.weapons.calculators.links import chosen_weapon
from tableside.books.satora.weapons.odds import Charge, Declared, Strike, Target
from tableside.books.satora.weapons.offers import offers_before
from tableside.books.satora.weapons.printed import BUILT, WEAPONS
from tableside.core.conditions import Effect
from tableside.core.dice.odds import RollMode
from tableside.core.errors import option_name
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import listed, number, percent
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Choices, Faces, Field, Flag, Integer, Text, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.buttons import Buttons, SetInputs
from tableside.html.figures.lists import Listing


class Range(StrEnum):
    NORMAL = "normal"
    LONG = "long"
    CLOSE = "close"


_RANGES = {Range.NORMAL: "Melee or short", Range.LONG: "Long", Range.CLOSE: "Shot at 1 Pace"}
_METHODS = {Critical.DOUBLE: "Double dice", Critical.PLUS_MAXIMUM: "Roll + maximum"}
_EXTRA_DICE = {f"d{sides}": f"d{sides}" for sides in (4, 6, 8, 10, 12)}
_EFFECTS, _VARIANTS = "Other effects", "Variant rules"
_FIGHTING, _PLACE = "How you fight", "Distance and cover"
_YOU, _TARGET, _DEFENSES = "Your conditions", "Target's conditions", "Target's defenses"
_BONUS, _DAMAGE = 5, "1d8+3"


def _armed(values: Values) -> bool:
    return values["weapon"] is not None


def _unarmed(values: Values) -> bool:
    return not _armed(values)


def _weapon_field(parameter: str, section: str = _FIGHTING, **changes: Any) -> Field:
    """The field as it is in the weapon comparison, shown once a weapon is picked."""
    field = compare.parameters[option_name(parameter)].field
    return replace(field, **{"section": section, "when": _armed, "leads": not section, **changes})


def _condition_field(parameter: str, section: str) -> Field:
    return replace(conditions.parameters[option_name(parameter)].field, section=section)


@calculator(
    "satora.attack",
    title="Attack",
    summary="The odds to hit and crit and the average damage, or the result of a real roll.",
    rule="satora.attack-rolls",
    aliases=("chance to hit", "hit chance", "dpr", "roll an attack"),
)
def attack(
    bonus: Annotated[int, Integer("Attack bonus", -20, 50, when=_unarmed)] = _BONUS,
    ac: Annotated[int, Integer("Target's AC", 0, 60)] = 15,
    mode: Annotated[RollMode, Choice("Roll with", RollMode)] = RollMode.NORMAL,
    range_: Annotated[Range, Choice("Range", _RANGES)] = Range.NORMAL,
    damage: Annotated[str, Text("Damage", placeholder="1d8+3", when=_unarmed)] = _DAMAGE,
    rolled: Annotated[tuple[int, ...], Faces("Attack dice showed")] = (),
    defense_rolled: Annotated[
        tuple[int, ...], Faces("Defense d20 showed", when=lambda v: v["defense_roll"])
    ] = (),
    damage_rolled: Annotated[
        tuple[int, ...], Faces("Damage dice showed", when=lambda v: bool(v["rolled"]))
    ] = (),
    add_die: Annotated[str | None, Choice("Add to attack", _EXTRA_DICE, section=_EFFECTS)] = None,
    subtract_die: Annotated[
        str | None, Choice("Subtract from attack", _EXTRA_DICE, section=_EFFECTS)
    ] = None,
    damage_mode: Annotated[
        RollMode, Choice("Roll damage with", RollMode, section=_EFFECTS)
    ] = RollMode.NORMAL,
    auto_critical: Annotated[bool, Flag("Any hit is critical", section=_EFFECTS)] = False,
    defense_roll: Annotated[bool, Flag("Defense Roll", section=_VARIANTS)] = False,
    degrees: Annotated[bool, Flag("Degrees of Success", section=_VARIANTS)] = False,
    critical: Annotated[
        Critical, Choice("Critical damage", _METHODS, section=_VARIANTS)
    ] = Critical.DOUBLE,
    weapon: Annotated[
        str | None, Choice("Weapon", WEAPONS, blank="None: type the numbers", leads=True)
    ] = None,
    build: Annotated[
        str,
        _weapon_field(
            "first_build", "", label="The weapon's link", when=lambda v: v["weapon"] == BUILT
        ),
    ] = "",
    strength: Annotated[int, _weapon_field("strength", "")] = 16,
    dexterity: Annotated[int, _weapon_field("dexterity", "")] = 14,
    proficiency: Annotated[
        int, _weapon_field("proficiency", "", when=lambda v: _armed(v) or v["stress"] > 0)
    ] = 2,
    declare: Annotated[str, _weapon_field("declare", "")] = "best",
    magic_bonus: Annotated[int, Integer("Magic bonus", -5, 10, section=_FIGHTING, when=_armed)] = 0,
    extra_damage: Annotated[
        str, Text("Extra damage", placeholder="1d6 fire", section=_FIGHTING, when=_armed)
    ] = "",
    charge: Annotated[Charge | None, _weapon_field("charge")] = None,
    constitution: Annotated[int, _weapon_field("constitution")] = 10,
    mental: Annotated[int, _weapon_field("mental")] = 10,
    proficient: Annotated[bool, _weapon_field("proficient")] = True,
    mastery: Annotated[bool, _weapon_field("mastery")] = True,
    one_hand: Annotated[bool, _weapon_field("one_hand")] = False,
    two_brutal: Annotated[bool, _weapon_field("two_brutal")] = False,
    distance: Annotated[
        int | None,
        Integer("Target's distance", 0, 1000, unit="Paces", help="Optional", section=_PLACE),
    ] = None,
    cover: Annotated[Cover, Choice("Its cover", Cover, section=_PLACE)] = Cover.NONE,
    flanking: Annotated[bool, Flag("You are flanking it", section=_PLACE)] = False,
    enemy_beside: Annotated[
        bool, Flag("Another enemy beside you", help="Hinders a shot.", section=_PLACE)
    ] = False,
    you: Annotated[tuple[Condition, ...], _condition_field("you", _YOU)] = (),
    fear_unseen: Annotated[bool, _condition_field("fear_unseen", _YOU)] = False,
    grappled_by_target: Annotated[bool, _condition_field("grappled_by_target", _YOU)] = False,
    charmed_by_target: Annotated[bool, _condition_field("charmed_by_target", _YOU)] = False,
    seen: Annotated[bool, _condition_field("seen", _YOU)] = False,
    exhaustion: Annotated[int, _condition_field("exhaustion", _YOU)] = 0,
    stress: Annotated[int, _condition_field("stress", _YOU)] = 0,
    target: Annotated[tuple[Condition, ...], _condition_field("target", _TARGET)] = (),
    target_seen: Annotated[bool, _condition_field("target_seen", _TARGET)] = False,
    target_exhaustion: Annotated[int, _condition_field("target_exhaustion", _TARGET)] = 0,
    target_stress: Annotated[int, _condition_field("target_stress", _TARGET)] = 0,
    target_corrosion: Annotated[int, _condition_field("target_corrosion", _TARGET)] = 0,
    target_proficiency: Annotated[
        int, Integer("Its Proficiency", 0, 20, help="For Mitigation.", section=_DEFENSES)
    ] = 2,
    resistant: Annotated[
        tuple[str, ...], Choices("Resistant to", DamageType, section=_DEFENSES)
    ] = (),
    immune: Annotated[tuple[str, ...], Choices("Immune to", DamageType, section=_DEFENSES)] = (),
    vulnerable: Annotated[
        tuple[str, ...], Choices("Vulnerable to", DamageType, section=_DEFENSES)
    ] = (),
    slowed: Annotated[bool, _weapon_field("slowed", _TARGET)] = False,
    hard: Annotated[bool, _weapon_field("hard", _DEFENSES)] = False,
    clumsy: Annotated[bool, _weapon_field("clumsy", _TARGET)] = False,
    shield: Annotated[int, _weapon_field("shield", _DEFENSES)] = 0,
    reading: Annotated[
        Readings, readings_of(DEGREES_STACK, CRITICAL_POOL, STRESS_CRITICALS, *WEAPON_RULINGS)
    ] = DEFAULT_READINGS,
) -> Result:
    attacker = Sheet(
        strength=strength,
        dexterity=dexterity,
        constitution=constitution,
        wisdom=mental,
        proficiency=proficiency,
        effects=_effects(you, exhaustion, stress, 0),
    )
    defender = Sheet(
        armor=ac,
        proficiency=target_proficiency,
        resistances=resistant,
        immunities=immune,
        vulnerabilities=vulnerable,
        effects=_effects(target, target_exhaustion, target_stress, target_corrosion),
    )
    situation = Situation(
        distance=1 if distance is None and range_ is Range.CLOSE else distance,
        thrown=range_ is not Range.NORMAL,
        long_range=range_ is Range.LONG,
        cover=cover,
        flanking=flanking,
        enemy_beside=enemy_beside,
        mode=mode,
        damage_mode=damage_mode,
        added_die=int(add_die[1:]) if add_die else 0,
        subtracted_die=int(subtract_die[1:]) if subtract_die else 0,
        hits_are_critical=auto_critical,
        target=Target(slowed, hard, clumsy, shield),
        fear_unseen=fear_unseen,
        grappled_by_target=grappled_by_target,
        charmed_by_target=charmed_by_target,
        seen=seen,
        target_seen=target_seen,
    )
    result = Result()
    means: Wielded | Stated
    if weapon or build:
        means = Wielded(
            chosen_weapon(weapon or "", build, "build", reading),
            None if declare == "best" else frozenset(each for each in Declared if each == declare),
            magic_bonus,
            read_damage(extra_damage, "extra_damage") if extra_damage else (),
            proficient,
            mastery,
            one_hand,
            two_brutal,
            charge,
        )
        if (bonus, damage) != (_BONUS, _DAMAGE):
            result.warn("The weapon sets the bonus and the damage, so those typed are left out.")
    else:
        ranged = range_ is not Range.NORMAL or enemy_beside
        means = Stated(bonus, _stated_damage(result, damage, defender), ranged)
    rules = Rules(
        degrees=degrees, defense_roll=defense_roll, critical_damage=critical, readings=reading
    )
    whole = plan_attack(means, attacker, defender, situation, rules)
    _answer(result, whole, rolled, defense_rolled, damage_rolled)
    return result


def _effects(ticked: Sequence[Condition], *levels: int) -> tuple[Effect, ...]:
    levelled = (Effect(name, level) for name, level in zip(LEVELLED, levels, strict=True) if level)
    return (*map(Effect, ticked), *levelled)


def _stated_damage(result: Result, text: str, target: Sheet) -> tuple[TypedDamage, ...]:
    """One roll, whose total can be typed, unless the target's defenses need the types apart."""
    parts = read_damage(text)
    ticked = target.resistances or target.immunities or target.vulnerabilities
    mitigates = any(defense_against(target, kind).mitigation for kind in DamageType)
    if (ticked or mitigates) and any(not part.type for part in parts):
        result.warn(
            "Damage with no type ignores defenses against one type. Write it like 1d8+3 slashing."
        )
    if any(defense_against(target, part.type) for part in parts):
        return parts
    return (TypedDamage(summed(parts)),)


def _answer(
    result: Result,
    whole: WholeAttack,
    rolled: Sequence[int],
    defense_rolled: Sequence[int],
    damage_rolled: Sequence[int],
) -> None:
    working.explain_setup(result, whole)
    if not whole.possible:
        result.answer("You cannot Attack", "{reason}", reason=result.steps[0].text)
        result.record(hit=0, critical=0, mean=0)
        return
    resolved = working.read_attack(result, whole, rolled, defense_rolled, damage_rolled)
    if resolved is None:
        working.explain_odds(result, whole)
    if whole.strike:
        _show_weapon(result, whole, whole.strike, resolved)
    if resolved:
        cleared = dict.fromkeys(("rolled", "defense_rolled", "damage_rolled"), ())
        result.show(Buttons([SetInputs("Next attack", cleared)]))
    show = result.detail if resolved else result.answer
    # A condition can bring the mode from a part of the form that is folded away.
    labels = {RollMode.ADVANTAGE: "Hit, Adv.", RollMode.DISADVANTAGE: "Hit, Disadv."}
    show(labels.get(whole.swing.mode, "Hit"), "{hit:%}", hit=whole.hit)
    show("Critical", "{critical:%}", critical=whole.critical)
    show("Avg. damage", "{mean}", mean=whole.mean)
    means = whole.means_taken
    rows = [
        (each.label, percent(chance), number(means[each]) if each in means else "—")
        for each, chance in whole.odds.items()
    ]
    result.show(Listing("Every outcome", ("Outcome", "Chance", "Damage"), rows))


def _show_weapon(
    result: Result, whole: WholeAttack, strike: Strike, resolved: Resolved | None
) -> None:
    swing = whole.swing
    mode = "" if swing.mode is RollMode.NORMAL else f", {swing.mode.capitalize()}"
    result.detail("To hit", f"{{bonus:+}}{mode}", bonus=swing.bonus)
    on_hit = (f"{roll.formula} {roll.type}" for roll in whole.damage(Outcome(Degree.HIT)))
    halved = ", halved" if Declared.STING in whole.declared else ""
    result.detail("On a hit", f"{{damage}}{halved}", damage=", ".join(on_hit))
    result.record(mode=swing.mode, declared=sorted(whole.declared))
    if whole.declared:
        names = listed(DECLARATIONS[each] for each in sorted(whole.declared))
        result.warn(f"These figures take it that you declare {names} before you roll.")
    if resolved:
        working.show_offers(result, "You may now use", strike, resolved.offers)
    else:
        working.show_offers(result, "Before you roll", strike, offers_before(strike))
