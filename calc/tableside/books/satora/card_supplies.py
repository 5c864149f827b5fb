"""What each of Satora's calculators takes from a character."""

from tableside.books.fifth_edition.abilities import ability_modifier
from tableside.books.fifth_edition.d20_tests import Tested
from tableside.books.fifth_edition.statistics import PLAIN_SCORE, Attack
from tableside.books.fifth_edition.statistics_card import StatisticsCard
from tableside.books.satora.attacks.attack_roll import Degree, Outcome
from tableside.books.satora.attacks.maneuvers import CONTESTS, Maneuver, contest_of
from tableside.books.satora.attacks.whole_attack import plan_attack
from tableside.books.satora.card_attacks import carried, means_of
from tableside.books.satora.checks import maneuver_skill
from tableside.books.satora.conditions.kinds import Condition
from tableside.books.satora.rules import Rules
from tableside.books.satora.sheet import Sheet
from tableside.core.errors import InputError
from tableside.forms.fields import Values

_Card = StatisticsCard[Sheet, Rules]
_MENTAL = ("intelligence", "wisdom", "charisma")


def supplies(card: _Card, name: str, last: str) -> Values:
    """`last` is the key of the entry that was tapped last, which picks a weapon or a Maneuver."""
    sheet, creature = card.sheet, card.sheet.creature
    strength = sheet.strength and sheet.score("strength")
    body = {"strength": strength, "size": sheet.size}
    match name:
        case "attack":
            return {**_afflictions(sheet), **_wielder(sheet), **_attack(card, last)}
        case "weapon-compare":
            return {**_wielder(sheet), **_compared(sheet)}
        case "damage":
            return _damage(card, last)
        case "conditions":
            return {**_afflictions(sheet), "speed": sheet.speed, "ac": sheet.armor}
        case "maneuver":
            return {**body, **_maneuver(card, last)}
        case "jump":
            return {
                **body,
                "speed": creature.speed(sheet.speed),
                "athletics": card.bonus("athletics"),
            }
        case "fall":
            return {
                **body,
                "hit_points": sheet.hp or None,
                "modifier": max(map(card.bonus, ("athletics", "acrobatics"))),
                "proficiency": sheet.proficiency - creature.proficiency_lost,
                "initiative": sheet.initiative_modifier,
            }
        case "movement":
            return {
                **body,
                "walk": creature.speed(sheet.speed),
                "prone": Condition.PRONE in creature.conditions,
                "chilled": Condition.CHILLED in creature.conditions,
            }
        case "toughness":
            return {"hit_die": sheet.hit_die, "level": sheet.character_level}
        case "raise-guard":
            modifier = ability_modifier(sheet.score("constitution"))
            return {
                "hit_die": sheet.hit_die,
                "constitution": sheet.constitution and modifier,
                "existing": sheet.temporary_hp,
            }
        case "influence":
            return _best(card, ("deception", "intimidation", "performance", "persuasion"))
        case "study":
            return _best(card, ("arcana", "history", "investigation", "nature", "religion"))
        case "death-saves":
            return {
                "successes": sheet.death_successes,
                "failures": sheet.death_failures,
                "doomed": creature.dying,
            }
        case "dying-outright":
            return {"hit_points": sheet.hp, "maximum": sheet.max_hp}
        case "initiative":
            row = {"name": sheet.name or "You", "modifier": sheet.initiative_modifier}
            return {"combatant": row}
    return {}


def _afflictions(sheet: Sheet) -> Values:
    creature = sheet.creature
    return {
        "you": creature.given | (creature.conditions & {Condition.UNCONSCIOUS}),
        "exhaustion": creature.exhaustion,
        "stress": creature.stress,
        "corrosion": creature.corrosion,
        "proficiency": sheet.proficiency,
    }


def _wielder(sheet: Sheet) -> Values:
    """A score that is left blank counts as 10, as it does on the card."""
    given = [score for name in _MENTAL if (score := getattr(sheet, name))]
    return {
        **{
            name: getattr(sheet, name) or PLAIN_SCORE
            for name in ("strength", "dexterity", "constitution")
        },
        "mental": max(given, default=PLAIN_SCORE),
        "proficiency": sheet.proficiency,
    }


def _attack(card: _Card, last: str) -> Values:
    held = carried(card.sheet)
    used = held.get(last) or next(iter(held.values()), None)
    if used is None:
        return {}
    if isinstance(used, Attack):
        return {"bonus": used.bonus, "damage": used.damage or None}
    return {**vars(used), "declare": "none"}


def _compared(sheet: Sheet) -> Values:
    values: dict[str, str] = {}
    for place, used in zip(("first", "second", "third"), sheet.weapons, strict=False):
        values |= {place: used.weapon, f"{place}_build": used.build}
    return values


def _damage(card: _Card, last: str) -> Values:
    held = carried(card.sheet)
    used = held.get(last) or next(iter(held.values()), None)
    try:
        means = used and means_of(used, card.rules)
    except InputError:
        return {}
    if not means:
        return {}
    rolls = plan_attack(means, card.sheet, Sheet(), rules=card.rules).damage(Outcome(Degree.HIT))
    return {"damage": " + ".join(str(roll.formula) for roll in rolls) or None}


def _maneuver(card: _Card, last: str) -> Values:
    maneuver = Maneuver(last) if last in CONTESTS else Maneuver.GRAPPLE
    tested = maneuver_skill(contest_of(maneuver, card.rules.readings))
    passive = card.test(tested).passive
    return {"maneuver": maneuver, "passive": passive, "athletics": card.bonus("athletics")}


def _best(card: _Card, skills: tuple[str, ...]) -> Values:
    roll = card.test(Tested.of_skill(max(skills, key=card.bonus))).roll()
    return {"modifier": roll.modifier, "mode": roll.mode}
