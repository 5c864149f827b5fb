import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.books.fifth_edition.attacks import attack_between
from tableside.books.fifth_edition.conditions import Condition, Conditions
from tableside.books.fifth_edition.editions import Edition


def having(*names, edition="2014", **more):
    return Conditions(frozenset(names), edition, **more)


@pytest.mark.parametrize(
    ("you", "target", "distance", "mode", "critical"),
    [
        ((), ("prone",), 5, "advantage", False),
        ((), ("prone",), 10, "disadvantage", False),
        (("prone",), ("prone",), 5, "normal", False),
        ((), ("unconscious",), 5, "advantage", True),
        ((), ("unconscious",), 30, "normal", False),
        ((), ("paralyzed",), 10, "advantage", False),
        ((), ("stunned",), 5, "advantage", False),
        (("invisible",), ("invisible",), 5, "normal", False),
        (("poisoned", "blinded"), ("restrained",), 5, "normal", False),
    ],
)
@pytest.mark.parametrize("edition", Edition)
def test_attacks_between_conditions(you, target, distance, mode, critical, edition):
    sides = having(*you, edition=edition), having(*target, edition=edition)
    made = attack_between(*sides, 5, 15, distance=distance)
    assert (made.roll.mode, made.hits_are_critical) == (mode, critical)


def test_only_2014_stops_the_stunned_moving():
    assert [having("stunned", edition=each).speed(30) for each in Edition] == [0, 30]


def test_only_2024_hinders_the_grappled_and_not_against_the_grappler():
    assert having("grappled").mode("attacks") == "normal"
    assert having("grappled", edition="2024").mode("attacks") == "disadvantage"
    assert having("grappled", edition="2024", attacking_grappler=True).mode("attacks") == "normal"


def test_fear_out_of_sight_hinders_nothing():
    assert having("frightened").mode("checks") == "disadvantage"
    assert having("frightened", fear_in_sight=False).mode("checks") == "normal"


def test_initiative_is_a_check():
    assert having("poisoned").mode("initiative") == "disadvantage"
    assert having("invisible").mode("initiative") == "normal"
    assert having("invisible", edition="2024").mode("initiative") == "advantage"


def test_saves():
    assert having("restrained").mode("saves", "Dex") == "disadvantage"
    assert having("restrained").mode("saves", "Str") == "normal"
    assert having("paralyzed").failed_saves("Str") == ("paralyzed",)
    assert having("paralyzed").failed_saves("Con") == ()


def test_exhaustion_by_printing():
    old, new = having(exhaustion=4), having(exhaustion=4, edition="2024")
    assert (old.speed(30), old.hit_point_maximum(21), old.d20_penalty) == (15, 10, 0)
    assert (new.speed(30), new.hit_point_maximum(21), new.d20_penalty) == (10, 21, 8)
    assert (old.mode("saves"), new.mode("saves")) == ("disadvantage", "normal")


@given(st.frozensets(st.sampled_from(Condition)), st.sampled_from(Condition), st.integers(0, 5))
def test_another_condition_never_raises_speed(held, another, exhaustion):
    for edition in Edition:
        before = Conditions(held, edition, exhaustion)
        assert Conditions(held | {another}, edition, exhaustion).speed(30) <= before.speed(30)
