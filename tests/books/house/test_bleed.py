import pytest

from tableside.books.house.calculators.bleed import bleed


def summary(**inputs):
    values = bleed(**inputs).values
    return values["stacks"], values["per_turn"], values["dc"]


def test_hits_add_up():
    assert summary(hits=(4, 3)) == (7, 7, 12)
    assert summary(hits=(3,), stacks=4) == (7, 7, 12)


def test_a_hit_that_gets_past_temporary_hit_points_counts_in_full():
    assert summary(hits=(6,), temporary_hp=4) == (6, 6, 11)
    assert bleed(hits=(6,), temporary_hp=4, hp=20).values["hp_now"] == 18


def test_temporary_hit_points_keep_a_wound_from_opening_but_not_from_growing():
    assert summary(hits=(4, 3), temporary_hp=7) == (0, 0, None)
    assert summary(hits=(4, 3), temporary_hp=5) == (3, 3, 8)
    assert summary(hits=(4,), temporary_hp=7, stacks=2) == (6, 6, 11)


def test_protection_cuts_the_hit_and_each_turn():
    assert summary(hits=(15,), reduction=1, resistance=True) == (7, 3, 12)


def test_the_bloodless_are_immune():
    assert summary(hits=(9,), stacks=3, bloodless=True) == (0, 0, None)


def test_a_source_sets_its_own_dc():
    assert summary(hits=(9,), source_dc=11) == (9, 9, 11)


def test_turns_until_bleeding_out():
    assert bleed(hits=(4, 3), hp=22).values["turns"] == 3


def test_medicine_cures_by_meeting_the_dc():
    assert bleed(hits=(7,), medicine=2).values["cure_chance"] == 0.55
    assert [bleed(hits=(7,), medicine=2, roll=(n,)).values["cured"] for n in (9, 10)] == [
        False,
        True,
    ]


def tapped(label, inputs):
    """The inputs after a tap on one of the answer's buttons."""
    return inputs | next(b.values for b in bleed(**inputs).figures[0].buttons if b.label == label)


def test_hits_in_three_rounds_bleed_between_them():
    # 30 - 4, bleed 4, - 3, bleed 7, - 2.
    inputs = tapped("Its turn starts", {"hits": (4,), "hp": 30})
    inputs = tapped("Its turn starts", inputs | {"hits": (3,)})
    by_taps = bleed(**inputs | {"hits": (2,)}).values
    at_once = bleed(hits=(4, 3, 2), hp=30, one_per_round=True).values
    assert [(each["hp_now"], each["stacks"]) for each in (by_taps, at_once)] == [(10, 9)] * 2


def test_hits_in_one_round_do_not():
    inputs = tapped("Hit again first", {"hits": (4, 3), "hp": 30})
    assert bleed(**inputs | {"hits": (2,)}).values["hp_now"] == 21


def test_bleeding_uses_up_temporary_hit_points_and_stops_at_zero():
    inputs = tapped("Its turn starts", {"hits": (), "stacks": 5, "temporary_hp": 3, "hp": 4})
    assert (inputs["temporary_hp"], inputs["hp"]) == (0, 2)
    assert bleed(**tapped("Its turn starts", inputs)).values["hp_now"] == 0


@pytest.mark.parametrize("label", ["Its turn starts", "Hit again first"])
def test_no_button_moves_under_the_finger(label):
    before, after = bleed(), bleed(**tapped(label, {}))
    labels = [[button.label for button in each.figures[0].buttons] for each in (before, after)]
    assert labels[0] == labels[1]
    assert after.values["stacks"] == 7


def test_a_cure_gives_back_no_hit_points_and_drops_the_source_dc():
    inputs = {"hits": (4, 3), "temporary_hp": 2, "hp": 20, "source_dc": 18}
    cured = inputs | bleed(**inputs).figures[0].buttons[-1].values
    assert (cured["hp"], cured["temporary_hp"]) == (15, 0)
    assert summary(**cured | {"hits": (3,)}) == (3, 3, 8)
