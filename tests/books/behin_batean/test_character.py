import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.behin_batean.calculators.builder import character
from tableside.books.behin_batean.character import ENDURANCE_SCORE
from tableside.books.behin_batean.healing import QUARTER
from tableside.books.behin_batean.races import RACES
from tableside.books.behin_batean.scores import Ability
from tableside.core.errors import InputError
from tableside.html.figures.base import Context
from tableside.html.links import Links


def build(**options):
    return character.run({k.strip("_").replace("_", "-"): [str(v)] for k, v in options.items()})


def raised_skills(result):
    return {skill: score for skill, score in result.values["skills"].items() if score}


@pytest.mark.parametrize(
    ("race", "first", "third"),
    [("gnome", 20, 26), ("dwarf", 25, 33), ("farthing", 27, 35), ("Human", 30, 40)],
)
def test_hit_points(race, first, third):
    assert [build(race=race, tier=t).values["hit_points"] for t in (1, 3)] == [first, third]


@pytest.mark.parametrize(("level", "bonus"), [(1, 2), (5, 6)])
def test_a_clerics_religion_leads_by_the_class_bonus(level, bonus):
    skills = build(class_="cleric", level=level).values["skills"]
    assert skills["religion"] - skills["history"] == bonus


def test_the_books_two_ways_to_spend_five_points():
    assert raised_skills(build(strength=15)) == {"athletics": 7}
    spread = build(**dict.fromkeys(list(Ability)[:5], 11))
    assert spread.values["points_left"] == 0
    assert spread.values["skills"]["bluff"] == 1


def test_every_source_adds_to_a_skill():
    result = build(
        race="drow",
        sub_race="West Wood",
        class_="rogue",
        class_skill="second",
        level=5,
        tier=2,
        wisdom=14,
        dexterity=13,
        training_bonus=3,
        trained="stealth",
        gear="skill=nature,bonus=2\nskill=nature,bonus=-1",
    )
    level, wisdom, race, class_, training, gear = 2, 4, 2, 6, 3, 1
    skills = result.values["skills"]
    assert len(skills) == 17
    assert skills["nature"] == level + wisdom + race + class_ + training + gear
    assert (skills["stealth"], skills["thievery"], skills["athletics"]) == (8, 5, 2)
    assert (result.values["attacks"]["dexterity"], result.values["attacks"]["strength"]) == (5, 2)
    assert (result.values["vision"], result.values["points_left"]) == (4, 2)
    assert "Underwater: 18 (turns)" in result.figures[0].text()


def test_a_defense_stays_blank_until_it_has_a_base():
    snow_elf = {"race": "elf", "sub_race": "snow", "race_bonus": "second"}
    assert build(**snow_elf).values["stats"]["fortitude"] is None
    assert "Fortitude: ___ (add 2 for race)" in build(**snow_elf).figures[0].text()
    stats = build(**snow_elf, fortitude=10, speed=6).values["stats"]
    assert (stats["fortitude"], stats["speed"]) == (12, 6)


@pytest.mark.parametrize(
    ("options", "option", "message"),
    [
        ({"strength": 15, "wisdom": 11}, "strength", "Take back 1"),
        ({"strength": 9}, "strength", "range"),
        ({"race": "half elf", "sub_race": "jungle"}, "sub-race", "Delta or Desert"),
        ({"race": "hobgoblin", "sub_race": "snow"}, "sub-race", "no sub-races"),
        ({"level": 2, "trained": "bluff,heal"}, "trained", "Untick 1"),
    ],
)
def test_illegal_characters_are_refused(options, option, message):
    with pytest.raises(InputError, match=message) as refusal:
        build(**options)
    assert refusal.value.option == option


def test_the_class_skill_uses_up_no_training():
    assert raised_skills(build(trained="athletics", training_bonus=5)) == {"athletics": 7}


def test_the_sheet_cites_the_rulings_behind_its_numbers():
    assert {ENDURANCE_SCORE, QUARTER} <= set(build(race="human").rulings)
    assert QUARTER not in build(race="gnome").rulings


def test_a_name_stays_text():
    html = build(name="<b>Inti</b> {x}").figures[0].html(Context(Links("", {}), str))
    assert "&lt;b&gt;Inti&lt;/b&gt; {x}" in html


def test_the_book_has_14_races_and_39_sub_races():
    assert (len(RACES), sum(len(each.sub_races) for each in RACES.values())) == (14, 39)


@settings(derandomize=True, max_examples=30)
@given(st.integers(1, 98), st.integers(10, 15))
def test_two_levels_add_one_to_each_skill_and_two_more_to_the_class_skill(level, wisdom):
    before, after = (build(level=n, wisdom=wisdom).values["skills"] for n in (level, level + 2))
    gains = {skill: after[skill] - before[skill] for skill in before}
    assert gains == dict.fromkeys(before, 1) | {"athletics": 3}


@pytest.mark.parametrize("race", ["elf", "dwarf", "farthing"])
def test_a_new_race_asks_for_its_own_sub_race_and_keeps_the_sheet(race):
    texts = {"race": [race], "sub-race": ["snow"], "name": ["Isi"]}
    refitted = character.parameters["race"].field.refit(character.read(texts)[0])
    hero = character.run(texts | character.write(refitted)).figures[0].character
    assert (hero.name, hero.race, hero.sub_race) == ("Isi", race, None)
