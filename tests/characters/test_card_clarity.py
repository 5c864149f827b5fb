"""What a card says where a newcomer could be misled, and what it keeps asking."""

from tests.characters.player import Player


def asked(player):
    return [each.text for each in player.panel.select(".pc-prompt strong")]


def test_a_save_that_is_put_off_is_asked_until_it_is_answered():
    ada = Player("ada").tap("Concentrating").tap("Damage", amount=4).tap("Damage", amount=4)
    assert asked(ada) == ["Concentration save"] * 2
    assert asked(ada.tap("Longsword +1")) == ["Concentration save"] * 2
    assert asked(ada.tap("Concentration save: Pass")) == ["Concentration save"]
    assert asked(ada.roll("Roll: Concentration save")) == []
    assert asked(ada.tap("Wisdom save")) == ["Concentration save"]
    assert asked(ada.roll("Roll: Concentration save", "20")) == []
    assert asked(ada.tap("Longsword +1")) == []


def test_a_save_is_no_longer_asked_once_its_condition_is_gone():
    ada = Player("ada").tap("Concentrating").tap("Damage", amount=4)
    assert asked(ada.tap("Remove Concentrating")) == []


def test_an_offer_to_stop_bleeding_is_for_its_own_turn_alone():
    bram = Player("bram", effects=[]).tap("Bleeding").tap("My turn starts").tap("My turn starts")
    assert [text.partition(" for")[0] for text in asked(bram)] == ["Bled"]
    assert asked(bram.tap("Wisdom save")) == []


def test_a_fumble_says_that_it_misses_with_or_without_the_ac():
    assert Player("ada").roll("Longsword +1", "1").answers["Natural 1"] == "Miss (Fumbled hit)"
    assert Player("ada").roll("Longsword +1", "1", ac=5).answers["Total 9"] == "Miss (Fumbled hit)"


def test_a_speed_that_must_be_in_feet_is_questioned():
    ada = Player("ada")
    assert "If you meant 30 ft, enter 6." in ada.edit(speed=30)["errors"]["speed"]
    assert ada.edit(speed="30 ft")["errors"] == {}
    assert ada.figure("Speed") == "6 Paces"


def test_a_hit_die_shows_the_hit_points_that_it_leaves():
    # Ada has 44 Hit Points and +2 Constitution.
    ada = Player("ada", damage=20).roll("Spend a Hit Die", "5")
    assert "HP: 24 → 31 of 44." in ada.said


def test_a_long_rest_names_the_conditions_that_it_leaves():
    assert "still has Prone." in Player("ada").tap("Prone").tap("Long Rest").said
    assert "still has" not in Player("ada").tap("Exhausted").tap("Long Rest").said


def test_without_a_maximum_the_figure_is_called_damage():
    face = Player("house").face
    assert face.select_one(".pc-hp .pc-caption").text == "Damage taken"
    assert face.select_one(".pc-hp [data-edit]")["data-edit"] == "Maximum HP"
