from tableside.books.house.calculators.bleed import bleed


def summary(**inputs):
    values = bleed(**inputs).values
    return values["stacks"], values["per_turn"], values["dc"]


def test_hits_add_up():
    assert summary(hits=(4, 3)) == (7, 7, 12)
    assert summary(hits=(3,), stacks=4) == (7, 7, 12)


def test_temporary_hit_points_are_used_up_across_hits():
    assert summary(hits=(4, 3), temporary_hp=5) == (2, 2, 7)
    assert summary(hits=(4, 3), temporary_hp=7) == (0, 0, None)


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


def test_the_buttons_carry_stacks_over_and_clear_them():
    keep, cured = bleed(hits=(4, 3), temporary_hp=2).figures[0].buttons
    assert summary(**{**keep.values, "hits": (1,)}) == (6, 6, 11)
    assert summary(**cured.values) == (0, 0, None)


def test_a_cure_gives_back_no_hit_points_and_drops_the_source_dc():
    inputs = {"hits": (4, 3), "temporary_hp": 2, "hp": 20, "source_dc": 18}
    cured = inputs | bleed(**inputs).figures[0].buttons[-1].values
    assert (cured["hp"], cured["temporary_hp"]) == (15, 0)
    assert summary(**cured | {"hits": (3,)}) == (3, 3, 8)
