"""The cards of the house rules, Behin Batean, block combat and Pen & Dagger."""

from tests.characters.player import Player, site


def test_house_expertise_doubles_proficiency_and_exhaustion_costs_two_a_level():
    bram = Player("bram")
    assert (bram.figure("Stealth"), bram.figure("Acrobatics")) == ("+7", "+5")
    bram.tap("Exhaustion").tap("Exhaustion").tap("Dazed")
    figures = [bram.figure(each) for each in ("Stealth", "Speed", "AC", "Wisdom save")]
    assert figures == ["+3", "20 ft", "12", "-4 Disadvantage"]


def test_house_attack_rolls_each_type_of_damage():
    bram = Player("bram").roll("Rapier", 12, 5, 2, ac=14)
    assert bram.answers == {"To hit": "17", "AC 14": "Hit", "Damage": "10"}
    assert bram.roll("Rapier", 1).answers == {"To hit": "6", "Natural 1": "Miss"}


def test_house_bleed_hurts_as_the_turn_starts_and_asks_for_concentration():
    bram = Player("bram").tap("My turn starts")
    assert bram.hp == 23
    bram.roll("Roll: Concentration save", 7)
    assert bram.answers == {"Total": "9", "DC 10": "Failure"}
    assert bram.tap("Heal by magic", amount=1).sheet.get("effects") is None


def test_house_long_rest_gives_back_half_the_hit_dice():
    bram = Player("bram").tap("Exhaustion").tap("Long Rest")
    assert (bram.hp, bram.sheet["hit_dice_spent"], bram.figure("Speed")) == (30, 1, "30 ft")


def test_a_builders_link_from_the_first_release_becomes_the_same_character():
    query = "name=Ysolde&race=drow&sub-race=snow&race-bonus=second&class=wizard&level=4&tier=2"
    query += "&intelligence=15&dexterity=12&ac=13&speed=6&trained=stealth&gear=skill=heal,bonus=2"
    builder = site().calculator("behin-batean.character")
    built = builder.run({k: [v] for k, v in (each.split("=", 1) for each in query.split("&"))})
    cleo = Player("cleo")
    reply = cleo.keep(cleo.ask("take", query=query))
    assert reply["isNew"]
    assert cleo.hp == built.values["hit_points"]
    assert {
        name: int(cleo.figure(f"{name.title()} check")) for name in built.values["skills"]
    } == built.values["skills"]
    again = builder.run({k: v.splitlines() or [""] for k, v in cleo.starts(builder.id).items()})
    assert again.values == built.values


def test_the_builder_updates_a_card_of_the_same_name_and_keeps_its_wounds():
    cleo = Player("cleo").tap("Damage", amount=3)
    reply = cleo.keep(cleo.ask("take", query="name=Cleo&level=5&strength=15"))
    assert not reply["isNew"]
    assert (cleo.sheet["damage"], cleo.sheet["character_level"]) == (3, 5)
    assert cleo.figure("Maul") == "+6 2d6 + 1 against Fortitude"
    assert "ability points" in cleo.ask("take", query="strength=40")["fault"]


def test_behin_batean_bloodied_halves_speed_and_a_surge_heals_a_quarter():
    cleo = Player("cleo")
    maximum = cleo.hp
    assert cleo.tap("Damage", amount=maximum - 1).figure("Speed") == "2"
    assert cleo.tap("Healing Surge").hp == 1 + maximum // 4
    assert cleo.sheet["surges_spent"] == 2
    assert cleo.roll("Maul", 12, "3 4", defense=17).answers == {"Total 17": "Hit", "Damage": "8"}


def test_a_new_race_asks_for_the_sub_race_again_and_overspending_is_kept_but_flagged():
    cleo = Player("cleo")
    cleo.edit(race="drow")
    cleo.edit(sub_race="snow")
    assert cleo.edit(race="elf")["texts"]["sub-race"] == ""
    assert "Take back" in cleo.edit(strength=30)["errors"]["strength"]
    assert cleo.sheet["strength"] == 30


def test_block_combat_derives_hit_points_and_braces():
    dov = Player("blocks")
    dov.keep(dov.ask("take", query="name=Dov&constitution-modifier=3&ac-bonus=2"))
    assert (dov.hp, dov.figure("AC")) == (38, "13")
    dov = Player("dov")
    assert dov.roll("Axe", 9, 7, ac=11).answers == {"To hit": "11", "AC 11": "Hit", "Damage": "9"}
    assert dov.roll("Axe", 8, ac=11).answers == {"To hit": "10", "AC 11": "Miss"}
    assert dov.roll("Strength save", 10).answers == {"Total": "12"}


def test_pen_and_dagger_says_what_can_be_tried():
    eve = Player("eve")
    assert eve.figure("Arcane Magic") == ""
    assert eve.tap("Silenced").figure("Arcane Magic") == "Not allowed"
    assert eve.tap("Prone").figure("Parry") == "Disadvantage"
    assert eve.tap("Damage", amount=8, damage_type="slashing").hp == 18
