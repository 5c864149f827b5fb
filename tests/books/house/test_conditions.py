import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.books.house.calculators.condition_saves import blackout, fear
from tableside.books.house.calculators.conditions import conditions
from tableside.books.house.conditions import Condition, Intoxication
from tableside.catalog import catalog

ALL = "Str Dex Con Int Wis Cha"


def with_mode(values, roll, mode):
    return " ".join(ability for ability, found in values["modes"][roll].items() if found == mode)


@pytest.mark.parametrize(
    ("cause", "attacks", "checks", "saves"),
    [
        (Condition.ANCHORED, "", "", ""),
        (Condition.DAZED, "", "", "Wis"),
        (Condition.ENCUMBERED, "Str Dex Con", "Str Dex Con", "Str Dex Con"),
        (Condition.FRIGHTENED, ALL, ALL, ""),
        (Intoxication.DRUNK, ALL, "", "Dex"),
        (Intoxication.BLACKOUT, ALL, "Dex Int", "Dex Int"),
        (Condition.SHOCKED, ALL, "Str Dex", "Str Dex"),
        (Condition.SLOWED, "", "", "Dex"),
    ],
)
def test_which_rolls_have_disadvantage(cause, attacks, checks, saves):
    values = conditions((cause,)).values
    found = [with_mode(values, roll, "disadvantage") for roll in ("attacks", "checks", "saves")]
    assert found == [attacks, checks, saves]


def test_fear_hinders_only_while_in_sight():
    values = conditions((Condition.FRIGHTENED,), fear_unseen=True).values
    assert with_mode(values, "attacks", "normal") == ALL


def test_drunken_courage_cancels_being_dazed():
    fear_saves = conditions((Condition.DAZED, Intoxication.DRUNK)).values["modes"]
    assert fear_saves["saves against Frightened"]["Wis"] == "normal"
    assert fear_saves["saves against Frightened"]["Cha"] == "advantage"


@pytest.mark.parametrize(("load", "speed"), [(150, 30), (151, 20)])
def test_encumbered_only_over_capacity(load, speed):
    assert conditions(load=load, capacity=150).values["speed"] == speed


def test_a_load_without_a_capacity_asks_for_it():
    assert "Carrying Capacity" in conditions(load=500).warnings[0]


def test_exhaustion_has_three_rates_and_kills_at_six():
    values = conditions(exhaustion=3, spell_dc=15).values
    assert (values["d20_modifier"], values["speed"], values["spell_dc"]) == (-6, 15, 12)
    assert [conditions(exhaustion=n).values["dead"] for n in (5, 6)] == [False, True]


def test_speed_is_reduced_then_halved_then_spent_twice_as_fast():
    causes = (Intoxication.BLACKOUT, Condition.ENCUMBERED, Condition.SLOWED)
    values = conditions(causes, exhaustion=2, speed=40).values
    assert (values["speed"], values["distance"]) == (10, 5)


def test_the_cowering_cannot_move():
    assert conditions((Condition.COWERING,)).values["distance"] == 0


@pytest.mark.parametrize(("dexterity", "ac"), [(3, 12), (-1, 15)])
def test_dazed_takes_away_only_a_bonus(dexterity, ac):
    assert conditions((Condition.DAZED,), ac=15, dexterity_bonus=dexterity).values["ac"] == ac


@given(st.sets(st.sampled_from([*Condition, *Intoxication])), st.integers(0, 5), st.integers(0, 60))
def test_conditions_never_speed_anyone_up(causes, exhaustion, speed):
    values = conditions(tuple(causes), exhaustion, speed).values
    assert 0 <= values["distance"] <= values["speed"] <= speed


@pytest.mark.parametrize(
    ("face", "outcome"), [(8, "Cowering"), (9, "Frightened"), (12, "Frightened"), (13, "Saved")]
)
def test_failing_by_five_starts_cowering(face, outcome):
    values = fear(15, 2, roll=(face,)).values
    assert (values["outcome"], values["cowering_chance"]) == (outcome, 8 / 20)


def test_the_blackout_dc_rises_each_hour():
    assert [blackout(1).values["dc"], blackout(3, rise=2).values["dc"]] == [11, 16]
    assert blackout(2).values["all_saves"] == pytest.approx(10 / 20 * 9 / 20)
    assert blackout(2, roll=(11,)).values["outcome"] == "Unconscious"


def test_other_effects_are_listed_under_their_condition():
    effects = conditions((Condition.DAZED, Condition.SILENCED)).figures[-1].text()
    assert "Dazed: No Reactions. No Dex bonus to AC." in effects
    assert "Silenced: No speech or Verbal spells. No Spell Scrolls." in effects


def test_blackout_always_warns_of_falling_prone():
    assert "Prone" in conditions((Intoxication.BLACKOUT,)).figures[-1].text()


def test_exhaustion_shows_its_spell_dc_penalty_without_a_dc():
    assert conditions(exhaustion=2).values["spell_dc_change"] == -2


def test_encumbered_ticked_with_a_light_load_is_questioned():
    assert "Untick" in conditions((Condition.ENCUMBERED,), load=10, capacity=100).warnings[0]
    assert not conditions((Condition.ENCUMBERED,), load=101, capacity=100).warnings


@pytest.mark.parametrize(("dc", "words"), [(5, "impossible"), (6, "1 or less"), (25, "every roll")])
def test_the_working_names_only_faces_that_a_d20_has(dc, words):
    assert words in fear(dc).steps[1].text


def run(calculator, **texts):
    options = {name: [str(text)] for name, text in texts.items()}
    return catalog("house").calculators[f"house.{calculator}"].run(options).values


def test_prone_is_the_base_games():
    values = run("conditions", conditions="prone")
    assert (values["speed"], values["distance"]) == (30, 15)
    assert values["modes"]["attacks"]["Str"] == "disadvantage"
    assert (values["attacked_close"], values["attacked_far"]) == ("advantage", "disadvantage")


def test_base_conditions_combine_with_the_house_rules_own():
    assert run("conditions", conditions="invisible,drunk")["modes"]["attacks"]["Dex"] == "normal"
    assert run("conditions", conditions="prone,slowed")["attacked_far"] == "normal"
    assert run("conditions", conditions="petrified,poisoned")["modes"]["checks"]["Wis"] == "normal"
    values = run("conditions", conditions="unconscious")
    assert (values["speed"], values["failed_saves"]) == (0, ["Str", "Dex"])
    assert values["close_hits_critical"]


@pytest.mark.parametrize(("reading", "speed"), [("subtract-first", 10), ("halve-first", 5)])
def test_readings_of_the_order_of_speed_penalties(reading, speed):
    values = run("conditions", conditions="blackout,encumbered", reading=f"speed-order={reading}")
    assert values["speed"] == speed


@pytest.mark.parametrize(
    ("reading", "dc"), [("plus-one", 13), ("from-ten", 12), ("always-ten", 10)]
)
def test_readings_of_the_third_hours_blackout_dc(reading, dc):
    assert run("blackout", hours=3, reading=f"blackout-dc={reading}")["dc"] == dc
