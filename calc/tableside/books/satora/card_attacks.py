"""The attacks on a Satora character's card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from tableside.books.fifth_edition.statistics import Attack
from tableside.books.fifth_edition.statistics_card import show_total
from tableside.books.satora.attacks.attack_roll import Degree, Outcome
from tableside.books.satora.attacks.calculators import attack_working as working
from tableside.books.satora.attacks.defenses import read_damage
from tableside.books.satora.attacks.situation import Cover, Situation
from tableside.books.satora.attacks.whole_attack import (
    Resolved,
    Stated,
    WholeAttack,
    Wielded,
    plan_attack,
)
from tableside.books.satora.conditions.kinds import LEVELLED, Condition
from tableside.books.satora.rules import Rules
from tableside.books.satora.sheet import CarriedWeapon, Sheet
from tableside.books.satora.weapons.calculators.links import wielded
from tableside.books.satora.weapons.odds import Declared
from tableside.books.satora.weapons.offers import offers_before
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.properties import Property
from tableside.characters.card import Attempt, Entry, unreadable
from tableside.core.conditions import Effect
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.wording import listed, signed
from tableside.forms.fields import Choice, Choices, Flag, Integer
from tableside.forms.result import Result

_MORE = "Situation"
_DECLARED = {Declared.HEAVY: "Heavy attack", Declared.SUNDER: "Sunder", Declared.STING: "Sting"}
_WITHOUT_LEVELS = tuple(each for each in Condition if each not in LEVELLED)


@reads_enums
@dataclass(frozen=True)
class Target:
    ac: Annotated[int | None, Integer("Target's AC", 0, 60)] = None
    distance: Annotated[int | None, Integer("Distance", 0, 1000, unit="Paces", section=_MORE)] = (
        None
    )
    cover: Annotated[Cover, Choice("Cover", Cover, section=_MORE)] = Cover.NONE
    declare: Annotated[Declared | None, Choice("Declare", _DECLARED, section=_MORE)] = None
    flanking: Annotated[bool, Flag("Flanking", section=_MORE)] = False
    enemy_beside: Annotated[bool, Flag("Another enemy beside you", section=_MORE)] = False
    target: Annotated[
        tuple[Condition, ...], Choices("The target is", _WITHOUT_LEVELS, section=_MORE)
    ] = ()


def carried(sheet: Sheet) -> dict[str, CarriedWeapon | Attack]:
    """By the key of its entry."""
    weapons = {f"weapon-{place}": each for place, each in enumerate(sheet.weapons)}
    return {**weapons, **{f"attack-{place}": each for place, each in enumerate(sheet.attacks)}}


def means_of(held: CarriedWeapon | Attack, rules: Rules) -> Wielded | Stated:
    """`InputError` if its link or its damage cannot be read."""
    if isinstance(held, CarriedWeapon):
        return wielded(held, rules.readings)
    return Stated(held.bonus, read_damage(held.damage) if held.damage else (), held.ranged)


def attack_entries(sheet: Sheet, rules: Rules) -> Iterator[Entry]:
    for key, held in carried(sheet).items():
        try:
            yield _entry(key, held.name, means_of(held, rules), sheet, rules)
        except InputError as error:
            yield unreadable(key, held.name or "Weapon", error)


def _entry(key: str, name: str, means: Wielded | Stated, sheet: Sheet, rules: Rules) -> Entry:
    plain = plan_attack(means, sheet, Sheet(), Situation(), rules)
    damage = (f"{each.formula} {each.type}".strip() for each in plain.damage(Outcome(Degree.HIT)))
    weapon = means.weapon if isinstance(means, Wielded) else None
    magic = means.magic_bonus if isinstance(means, Wielded) else 0
    usual = f"{weapon.name} {signed(magic) if magic else ''}".strip() if weapon else "Attack"
    return Entry(
        key,
        name or usual,
        signed(plain.swing.bonus) if plain.possible else "–",
        lambda attempt: _work(means, sheet, rules, attempt),
        note=" · ".join((", ".join(damage), *_grip(means))),
        icon=weapon.group if weapon else "attack",
        rolls=True,
        aimed=True,
        mode=plain.swing.mode if plain.possible else RollMode.NORMAL,
        calculator="satora.attack",
    )


def _grip(means: Wielded | Stated) -> tuple[str, ...]:
    """Named only where the wielder has a choice, since it changes the die."""
    if isinstance(means, Wielded) and means.weapon.versatile_dice:
        return ("one hand" if means.one_hand else "two hands",)
    return ()


def _work(means: Wielded | Stated, sheet: Sheet, rules: Rules, attempt: Attempt) -> Result:
    told: Target = attempt.target
    if isinstance(means, Wielded) and told.declare:
        means = replace(means, declared=frozenset({told.declare}))
    situation = Situation(
        distance=told.distance,
        cover=told.cover,
        flanking=told.flanking,
        enemy_beside=told.enemy_beside,
        mode=attempt.mode,
    )
    target = Sheet(armor=told.ac, effects=tuple(map(Effect, told.target)))
    # Both variants turn on the margin, which there is none of without an AC.
    played = replace(rules, degrees=False, defense_roll=False) if told.ac is None else rules
    attack, result = plan_attack(means, sheet, target, situation, played), Result()
    working.explain_setup(result, attack)
    if not attack.possible:
        result.answer("You cannot Attack", "{reason}", reason=result.steps[0].text)
        return result
    d20, damage = attempt.faces("rolled"), attempt.faces("damage_rolled")
    if told.ac is None:
        resolved = _against_unknown_ac(result, attack, d20, damage)
        if resolved and (open_questions := _left_to_the_ac(resolved, rules)):
            result.warn(f"Give the target's AC, and the card also settles {open_questions}.")
    else:
        resolved = working.read_attack(result, attack, d20, attempt.faces("defense_rolled"), damage)
    if resolved:
        result.record(natural=resolved.roll.natural)
    if attack.strike and resolved:
        title = "If it hits, you may use" if told.ac is None else "You may now use"
        hits = resolved.outcome.degree.hits
        working.show_offers(
            result, title if hits else "You may now use", attack.strike, resolved.offers
        )
    elif attack.strike:
        working.show_offers(result, "Before you roll", attack.strike, offers_before(attack.strike))
    return result


def _against_unknown_ac(
    result: Result, attack: WholeAttack, d20: tuple[int, ...], damage: tuple[int, ...]
) -> Resolved | None:
    """The GM says whether the total hits, so the damage is that of a total which just does."""
    if not (rolled := result.d20("rolled", d20, attack.swing.roll)):
        return None
    show_total(result, rolled, "To hit")
    shift = attack.situation.cover.armor + attack.target.creature.armor.modifier
    just_hit = replace(attack, target=replace(attack.target, armor=rolled.total - shift))
    resolved = just_hit.resolve(rolled.faces)
    degree = resolved.outcome.degree
    certain = rolled.is_critical or not degree.hits
    if certain:
        working.show_degree(result, f"Natural {rolled.natural}", degree)
        verb = "hits" if degree.hits else "misses"
        result.step(
            f"A natural {rolled.natural} {verb} whatever the AC: a {degree}.",
            rule="satora.critical-failures-and-successes",
        )
    if not degree.hits:
        return resolved
    label = "If it hits, a critical" if degree.is_critical else "If it hits"
    return working.settle_damage(result, resolved, damage, "Damage" if certain else label)


def _left_to_the_ac(resolved: Resolved, rules: Rules) -> str:
    """What depends on how far the roll beat the AC."""
    swing, strike = resolved.attack.swing, resolved.attack.strike
    held = {*strike.working, strike.perk} if strike else set()
    by_margin: list[Property | Perk] = [Property.PRECISE, Property.STAGGER]
    if swing.mode is RollMode.ADVANTAGE:
        by_margin += [Property.LETHAL, Perk.MIGHTY]
    ordinary = resolved.outcome.degree is Degree.HIT
    names = [each.label for each in by_margin if each in held and ordinary]
    names += ["Degrees of Success"] * rules.degrees + ["the Defense Roll"] * rules.defense_roll
    return listed(names)
