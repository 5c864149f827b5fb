"""What a Behin Batean character's card rolls."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from tableside.books.behin_batean.attacks import Attacker, Kind, basic_ability, resolve_attack
from tableside.books.behin_batean.calculators.checks import answer_check, answer_roll, read_dice
from tableside.books.behin_batean.character import Character
from tableside.books.behin_batean.character_sheet import Sheet, Weapon
from tableside.books.behin_batean.scores import Skill, Stat
from tableside.characters.card import Attempt, Entry, unreadable
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.damage import Formula, read_formula
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.prompts import roll_working
from tableside.core.wording import signed
from tableside.forms.fields import Integer
from tableside.forms.result import Result

_BASIC = (Kind.SHARP, Kind.BLUNT, Kind.MISSILE)


@dataclass(frozen=True)
class Target:
    defense: Annotated[int | None, Integer("Their defense", 0, 999)] = None


def weapons_of(sheet: Sheet) -> dict[str, Weapon]:
    """By the key of its entry. With none listed, the basic attacks stand in."""
    held = sheet.weapons or tuple(Weapon(kind.label, kind=kind) for kind in _BASIC)
    return {f"weapon-{place}": each for place, each in enumerate(held)}


def attacks(sheet: Sheet, hero: Character, *, can_act: bool) -> Iterator[Entry]:
    for key, weapon in weapons_of(sheet).items():
        try:
            yield _attack(key, weapon, hero, can_act=can_act)
        except InputError as error:
            yield unreadable(key, weapon.name or weapon.kind.label, error)


def _attack(key: str, weapon: Weapon, hero: Character, *, can_act: bool) -> Entry:
    ability = weapon.ability or basic_ability(weapon.kind)
    if ability is None:
        raise InputError("ability", "Only a power attacks the mind, so pick the ability it uses.")
    damage = read_formula(weapon.damage) if weapon.damage else Formula(())
    attacker = Attacker(
        weapon.kind, hero.attack(ability), weapon.on_fire, False, damage.dice, damage.modifier
    )
    against = attacker.goes_against(hero.readings)

    def work(attempt: Attempt) -> Result:
        result, defense = Result(rules=["behin-batean.attack-and-defense"]), attempt.target.defense
        if not can_act:
            result.warn("You are out of the fight, and cannot attack.")
            return result
        score = hero.abilities[ability]
        result.step(f"{ability.label} {score} and tier {hero.tier} give {signed(attacker.bonus)}.")
        result.step(f"It goes against {against.label}.", rule=against.rule)
        dice = read_dice(result, attempt.faces("roll"), attempt.faces("d10"))
        defenses = dict.fromkeys(Stat, defense)
        check = resolve_attack(attacker, defenses, dice, hero.readings).check
        if check is None:
            return result
        answer_check(result, check, defense, ("Miss", "Hit"))
        if check.passed is None:
            result.answers[0] = replace(result.answers[0], label=f"Against {against.label}")
        if check.passed is not False and weapon.damage:
            totals = {
                **dice.totals,
                "damage": result.total("damage", attempt.faces("damage"), damage.dice),
            }
            dealt = resolve_attack(
                attacker, defenses, replace(dice, totals=totals), hero.readings
            ).damage
            if dealt is not None:
                result.step(f"{damage} comes to {dealt}.")
                result.answer("Damage" if check.passed else "If it hits", "{dealt}", dealt=dealt)
        return result

    return Entry(
        key,
        weapon.name or weapon.kind.label,
        signed(attacker.bonus) if can_act else "–",
        work,
        note=f"{damage if weapon.damage else ''} against {against.label}".strip(),
        icon="attack",
        rolls=True,
        aimed=True,
        calculator="behin-batean.attack",
    )


@reads_enums
def skill(hero: Character, tested: Skill) -> Entry:
    score = hero.skill(tested)

    def work(attempt: Attempt) -> Result:
        result = Result(rules=[tested.rule])
        parts = ", ".join(f"{source} {signed(n)}" for source, n in hero.skill_parts(tested).items())
        result.step(f"Your score is {signed(score)}{f': {parts}' * bool(parts)}.")
        if score > 0:
            result.step(f"A DC of {score} or less needs no die.", rule="behin-batean.soft-roll")
        answer_roll(result, attempt.faces("roll"), attempt.faces("d10"), score, None)
        return result

    return Entry(
        tested,
        tested.label,
        signed(score),
        work,
        title=f"{tested.label} check",
        rolls=True,
        trained=hero.is_trained(tested),
        calculator="behin-batean.check",
    )


def initiative(sheet: Sheet) -> Entry:
    roll = D20Roll(sheet.initiative_modifier)

    def work(attempt: Attempt) -> Result:
        result = Result()
        result.step(f"Your Initiative score is {signed(roll.modifier)}.", rule=Stat.INITIATIVE.rule)
        if rolled := result.d20("roll", attempt.faces("roll"), roll):
            result.step(f"{roll_working(rolled)}.")
            result.answer("Total", "{total}", total=rolled.total)
        return result

    return Entry(
        "initiative", "Initiative", signed(roll.modifier), work, icon="initiative", rolls=True
    )
