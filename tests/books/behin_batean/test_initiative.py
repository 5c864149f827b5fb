from tableside.books.behin_batean.initiative import TIES, Combatant, initiative


def names(result):
    return [each["name"] for each in result.values["order"]]


def test_an_ambush_comes_first_and_a_saved_turn_last():
    result = initiative(
        (
            Combatant("Slow", -1, 4, ambusher=True),
            Combatant("Patient", 3, 20, saves_turn=True),
            Combatant("Quick", 2, 15),
        )
    )
    assert names(result) == ["Quick", "Slow", "Patient"]
    assert (result.values["first"], result.values["free_round"]) == ("Slow", ["Slow"])


def test_ties_keep_their_order_and_say_so():
    result = initiative((Combatant("B", 0, 12), Combatant("A", 2, 10)))
    assert (names(result), result.rulings) == (["B", "A"], [TIES])


def test_no_order_is_given_until_all_have_rolled():
    assert initiative((Combatant("A", 0, 12), Combatant("B"))).values == {"waiting": 1}
