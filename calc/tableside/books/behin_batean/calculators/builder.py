"""The character builder."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, TypeVar

from tableside.books.behin_batean import races
from tableside.books.behin_batean.abilities import (
    BASE_SCORE,
    BONUS,
    HIGHEST_SCORE,
    MOST_LEVELS,
    MOST_TIERS,
    ability_points,
)
from tableside.books.behin_batean.attacks import DEXTERITY
from tableside.books.behin_batean.calculators.printed_sheet import Sheet
from tableside.books.behin_batean.character import ENDURANCE_SCORE, TRAINING, Character
from tableside.books.behin_batean.character_sheet import GearBonus as GearBonus
from tableside.books.behin_batean.classes import CLASS_SKILLS, CharacterClass, class_bonus
from tableside.books.behin_batean.healing import QUARTER
from tableside.books.behin_batean.races import RACES, Race, sub_race_label
from tableside.books.behin_batean.scores import NO_BASES, Ability, Score, Skill, Stat
from tableside.core import wording
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Choices, Hint, Integer, Text, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.forms.rows import Rows
from tableside.html.figures.buttons import Buttons, Copy, Print, ToCard

S = TypeVar("S", bound=Score)

_TRAINING, _GEAR, _BASES = "Training", "Equipment bonuses", "Defenses, Speed and Initiative"
_SUB_RACES = {
    name: sub_race_label(name)
    for name in sorted({name for traits in RACES.values() for name in traits.sub_races})
}


class Pick(StrEnum):
    """One of two offered scores, named by position so that it outlasts a new race or class."""

    FIRST = "first"
    SECOND = "second"

    def of(self, offered: Sequence[S]) -> S:
        return offered[0] if self is Pick.FIRST else offered[-1]


_PICKS: dict[str, str] = {Pick.FIRST: "1st", Pick.SECOND: "2nd"}


def _racial_offer(values: Values) -> Sequence[Score]:
    return RACES[values["race"]].sub_races.get(values["sub_race"], ())


def _pick_hints(offered: Sequence[Score]) -> dict[str, Hint]:
    return {pick: Hint(pick.of(offered).label if offered else "") for pick in Pick}


def _sub_race_hints(values: Values) -> dict[str, Hint]:
    own = RACES[values["race"]].sub_races
    # Safari shows hidden options, so they are disabled as well.
    return {name: Hint(disabled=name not in own, hidden=name not in own) for name in _SUB_RACES}


# Snow Drow and Snow Elves share only a word, so even a name that both races have is asked again.
_RACE = Choice("Race", {race: race.label for race in Race}, refit=lambda _: {"sub_race": None})
_SUB_RACE = Choice(
    "Sub-race",
    _SUB_RACES,
    blank="Choose…",
    hints=_sub_race_hints,
    when=lambda values: bool(RACES[values["race"]].sub_races),
)
_RACE_BONUS = Choice(
    "Sub-race +2 to",
    _PICKS,
    hints=lambda values: _pick_hints(_racial_offer(values)),
    when=lambda values: bool(_racial_offer(values)),
)
_CLASS_SKILL = Choice(
    "Class skill",
    _PICKS,
    hints=lambda values: _pick_hints(CLASS_SKILLS[values["class_"]]),
    when=lambda values: len(CLASS_SKILLS[values["class_"]]) > 1,
)


def _score(ability: Ability) -> Integer:
    return Integer(ability.label, BASE_SCORE, HIGHEST_SCORE)


def _base(stat: Stat) -> Integer:
    return Integer(f"Base {stat.label}", -99 if stat is Stat.INITIATIVE else 0, 999, section=_BASES)


@calculator(
    "behin-batean.character",
    title="Character builder",
    summary="A printable sheet with hit points, all 17 skills and attacks.",
    rule="behin-batean.character-creation",
    aliases=("character sheet", "make a character", "print a sheet", "point buy"),
)
def character(
    name: Annotated[str, Text("Name", limit=40)] = "",
    race: Annotated[Race, _RACE] = Race.HUMAN,
    sub_race: Annotated[str | None, _SUB_RACE] = None,
    race_bonus: Annotated[Pick, _RACE_BONUS] = Pick.FIRST,
    class_: Annotated[CharacterClass, Choice("Class", CharacterClass)] = CharacterClass.FIGHTER,
    class_skill: Annotated[Pick, _CLASS_SKILL] = Pick.FIRST,
    level: Annotated[int, Integer("Level", 1, MOST_LEVELS)] = 1,
    tier: Annotated[int, Integer("Tier", 1, MOST_TIERS)] = 1,
    charisma: Annotated[int, _score(Ability.CHARISMA)] = BASE_SCORE,
    constitution: Annotated[int, _score(Ability.CONSTITUTION)] = BASE_SCORE,
    dexterity: Annotated[int, _score(Ability.DEXTERITY)] = BASE_SCORE,
    intelligence: Annotated[int, _score(Ability.INTELLIGENCE)] = BASE_SCORE,
    strength: Annotated[int, _score(Ability.STRENGTH)] = BASE_SCORE,
    wisdom: Annotated[int, _score(Ability.WISDOM)] = BASE_SCORE,
    training_bonus: Annotated[
        int, Integer("Training adds", 0, 99, help="Ask your GM.", section=_TRAINING)
    ] = 0,
    trained: Annotated[
        tuple[Skill, ...],
        Choices("Also trained in", Skill, help="One for each level gained.", section=_TRAINING),
    ] = (),
    gear: Annotated[
        tuple[GearBonus, ...], Rows("Bonuses to skills", GearBonus, noun="bonus", section=_GEAR)
    ] = (),
    ac: Annotated[int | None, _base(Stat.AC)] = None,
    fortitude: Annotated[int | None, _base(Stat.FORTITUDE)] = None,
    reflex: Annotated[int | None, _base(Stat.REFLEX)] = None,
    will: Annotated[int | None, _base(Stat.WILL)] = None,
    speed: Annotated[int | None, _base(Stat.SPEED)] = None,
    initiative: Annotated[int | None, _base(Stat.INITIATIVE)] = None,
    reading: Annotated[Readings, readings_of(races.PER_TIER, QUARTER)] = DEFAULT_READINGS,
) -> Result:
    scores = (charisma, constitution, dexterity, intelligence, strength, wisdom)
    hero = Character(
        race,
        class_,
        class_skill.of(CLASS_SKILLS[class_]),
        dict(zip(Ability, scores, strict=True)),
        name=name,
        tier=tier,
        level=level,
        sub_race=sub_race,
        favoured=race_bonus.of(_offer(race, sub_race)) if sub_race else None,
        trained=trained,
        training_bonus=training_bonus,
        gear={skill: sum(row.bonus for row in gear if row.skill is skill) for skill in Skill},
        bases=dict(zip(Stat, (ac, fortitude, reflex, will, speed, initiative), strict=True)),
        readings=reading,
    )
    refuse_overspending(hero)
    result, sheet = Result(), Sheet(hero)
    explain_race(result, hero)
    _explain_scores(result, hero)
    result.answer("Hit points", "{hit_points}", hit_points=hero.hit_points)
    result.answer("Ability points left", "{points_left}", points_left=hero.points_left)
    result.record(
        skills={skill: hero.skill(skill) for skill in Skill},
        attacks={ability: hero.attack(ability) for ability in Ability},
        stats={stat: hero.stat(stat) for stat in Stat},
        vision=hero.traits.vision_bonus(tier),
    )
    keep = ToCard("Keep as my character", "behin-batean")
    result.show(sheet)
    result.show(Buttons([keep, Print("Print sheet"), Copy("Copy as text", sheet.text())]))
    return result


def _offer(race: Race, sub_race: str) -> Sequence[Score]:
    traits = RACES[race]
    if sub_race in traits.sub_races:
        return traits.sub_races[sub_race]
    if not traits.sub_races:
        raise InputError("sub_race", f"{traits.plural} have no sub-races.")
    names = wording.listed(map(sub_race_label, traits.sub_races), "or")
    raise InputError("sub_race", f"{traits.plural} are {names}.")


def refuse_overspending(hero: Character) -> None:
    if hero.points_left < 0:
        raise InputError(
            max(Ability, key=hero.abilities.__getitem__),
            f"Level {hero.level} has {ability_points(hero.level)} ability points. "
            f"Take back {-hero.points_left} from any ability.",
        )
    if hero.trainings_left < 0:
        raise InputError(
            "trained",
            f"Level {hero.level} trains {wording.counted(hero.level - 1, 'skill')} besides "
            f"{hero.class_skill.label}. Untick {-hero.trainings_left}.",
        )


def explain_race(result: Result, hero: Character) -> None:
    traits, tiers = hero.traits, races.growing_tiers(hero.tier, hero.readings)
    gained = f" + {tiers} × {traits.hp_per_tier} = {hero.hit_points}"
    result.step(
        f"{traits.plural} at tier {hero.tier}: {traits.first_tier_hp}"
        f"{gained if tiers else ''} hit points.",
        rule=traits.rule,
        ruling=races.hit_point_ruling(hero.race, hero.tier, hero.readings),
    )
    if hero.sub_race and hero.favoured:
        result.step(
            f"{sub_race_label(hero.sub_race)} {traits.plural}: "
            f"+{races.SUB_RACE_BONUS} {hero.favoured.label}.",
            ruling=races.bonus_ruling(hero.race, hero.sub_race, hero.favoured),
        )
    elif traits.sub_races:
        result.step(f"Choose a sub-race for its +{races.SUB_RACE_BONUS}.")


def _explain_scores(result: Result, hero: Character) -> None:
    points = ability_points(hero.level)
    result.step(
        f"A level {hero.level} {hero.character_class} has +{class_bonus(hero.level)} "
        f"{hero.class_skill.label}.",
        rule=f"behin-batean.{hero.character_class}",
    )
    result.step(
        f"You spent {points - hero.points_left} of {points} ability points, each worth +1.",
        rule="behin-batean.abilities",
        ruling=BONUS,
    )
    result.step(
        f"A skill is half your level ({hero.level // 2}) + ability bonus + any other bonuses.",
        rule="behin-batean.skills",
    )
    spare = hero.trainings_left
    more = f" You can train {wording.counted(spare, 'more skill')}." if spare else ""
    result.step(
        f"Training adds {hero.training_bonus}.{more}",
        ruling=None if hero.training_bonus else TRAINING,
    )
    corrected = hero.attack(Ability.DEXTERITY) != hero.attack(Ability.STRENGTH)
    result.step(
        f"An attack is the ability bonus + your tier ({hero.tier}).",
        ruling=DEXTERITY if corrected else None,
    )
    result.step(
        f"A surge heals a quarter of {hero.hit_points}: {hero.surge_value}.",
        ruling=QUARTER if hero.hit_points % 4 else None,
    )
    result.step(
        f"Time underwater or in harsh weather is the better of Endurance and Nature: "
        f"{hero.stamina}.",
        ruling=ENDURANCE_SCORE,
    )
    if any(hero.stat(stat) is None for stat in Stat):
        result.step("Blank boxes have no base value in the book.", ruling=NO_BASES)
