"""The attacks on a character's card under the house rules."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from tableside.books.fifth_edition.attacks import Cover, Strike
from tableside.books.fifth_edition.conditions import CLOSE
from tableside.books.fifth_edition.statistics import Attack
from tableside.books.fifth_edition.statistics_card import show_total
from tableside.books.house import attacks
from tableside.books.house.attacks import Attacker, DamageRoll, resolve_attack
from tableside.books.house.calculators.attack import (
    TARGET_CONDITIONS,
    answer_damage,
    damage_part,
    explain_sway,
    read_damage_dice,
)
from tableside.books.house.conditions import Ability, Afflictions, Cause
from tableside.books.house.rules import Rules
from tableside.books.house.sheet import Sheet
from tableside.characters.card import Attempt, Entry, unreadable
from tableside.core.dice.damage import Formula, read_parts
from tableside.core.dice.given import GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.wording import signed
from tableside.forms.fields import Choice, Choices, Flag, Integer
from tableside.forms.result import Result

_MORE = "Situation"
_ANY_TOTAL_HITS = -999


@reads_enums
@dataclass(frozen=True)
class Target:
    ac: Annotated[int | None, Integer("Target's AC", 0, 60)] = None
    distance: Annotated[
        int | None, Integer("Distance", 0, 1000, unit="ft", step=5, section=_MORE)
    ] = None
    cover: Annotated[Cover, Choice("Cover", Cover, section=_MORE)] = Cover.NONE
    flanking: Annotated[bool, Flag("Ally opposite", section=_MORE)] = False
    target: Annotated[
        tuple[Cause, ...], Choices("The target is", TARGET_CONDITIONS, section=_MORE)
    ] = ()


def damage_of(attack: Attack) -> dict[str, DamageRoll]:
    """`InputError` if it cannot be read."""
    parts = read_parts(attack.damage) if attack.damage else ()
    return {f"damage_{place}": damage_part(*part) for place, part in enumerate(parts)}


def attacker_of(sheet: Sheet, attack: Attack) -> Attacker:
    """A shot is from out of the target's reach, until the player gives a distance."""
    return Attacker(
        attack.bonus,
        damage_of(attack),
        sheet.afflictions,
        Ability.DEX if attack.ranged else Ability.STR,
        attack.ranged,
        CLOSE * (6 if attack.ranged else 1),
    )


def attack_entries(sheet: Sheet, rules: Rules) -> Iterator[Entry]:
    for place, attack in enumerate(sheet.attacks):
        key, name = f"attack-{place}", attack.name or "Attack"
        try:
            yield _entry(key, name, attacker_of(sheet, attack), rules)
        except InputError as error:
            yield unreadable(key, name, error)


def _entry(key: str, name: str, attacker: Attacker, rules: Rules) -> Entry:
    plain = resolve_attack(attacker, attacks.Target(), readings=rules.readings)
    damage = (f"{Formula(part.dice, part.bonus)} {part.kind}" for part in attacker.damage.values())
    return Entry(
        key,
        name,
        signed(plain.attack.roll.modifier) if plain.possible else "–",
        lambda attempt: _work(attacker, rules, attempt),
        note=", ".join(damage),
        icon="attack",
        rolls=True,
        aimed=True,
        mode=plain.attack.roll.mode if plain.possible else RollMode.NORMAL,
        calculator="house.attack",
    )


def _work(attacker: Attacker, rules: Rules, attempt: Attempt) -> Result:
    told: Target = attempt.target
    attacker = replace(
        attacker,
        distance=attacker.distance if told.distance is None else told.distance,
        flanking=told.flanking,
        advantage=attempt.mode is RollMode.ADVANTAGE,
        disadvantage=attempt.mode is RollMode.DISADVANTAGE,
    )
    ac = _ANY_TOTAL_HITS if told.ac is None else told.ac
    foe = attacks.Target(ac, Afflictions(frozenset(told.target)), cover=told.cover)
    result = Result(rules=["house.attack-rolls"])
    outcome = resolve_attack(attacker, foe, readings=rules.readings)
    if not outcome.possible:
        cause = "The target has total cover" if told.cover is Cover.TOTAL else "You cannot act"
        result.step(f"{cause}, so there is no attack.")
        result.answer("No attack", "{reason}", reason=cause)
        return result
    result.step(f"Your sheet gives {signed(attacker.bonus)} to hit.")
    explain_sway(result, attacker, foe, outcome)
    if not (rolled := result.d20("roll", attempt.faces("roll"), outcome.attack.roll)):
        return result
    show_total(result, rolled, "To hit")
    dice = GivenDice(rolled.faces)
    outcome = resolve_attack(attacker, foe, dice, rules.readings)
    certain = told.ac is not None or rolled.natural in (1, 20)
    if certain:
        cause = f"Natural {rolled.natural}" if told.ac is None else f"AC {outcome.attack.needed}"
        result.answer(cause, "{strike}", strike=outcome.attack.strike(rolled).capitalize())
    if outcome.strike is not Strike.MISS and attacker.damage:
        shown = {name: attempt.faces(name) for name in attacker.damage}
        totals = read_damage_dice(result, attacker, outcome, shown)
        outcome = resolve_attack(attacker, foe, replace(dice, totals=totals), rules.readings)
        answer_damage(result, foe, outcome, "Damage" if certain else "If it hits")
    return result
