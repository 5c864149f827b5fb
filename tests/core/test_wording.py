from tableside.core.wording import first_few


def test_a_long_list_of_names_is_cut_short_and_counted():
    assert first_few(["Rogue", "Ogre", "Cleric"]) == "Rogue, Ogre, Cleric"
    assert first_few(["Rogue", "Ogre", "Cleric", "Wolf", "Guard"]) == "Rogue, Ogre, Cleric +2"
