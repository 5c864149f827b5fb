"""Ada is a level 5 fighter: Strength 18, Dexterity 14, Wisdom 12, Proficiency +3."""

import pytest

from tableside.books.satora.weapons.printed import PRINTED
from tests.characters.player import Player, site


def afflicted(name, times=1, **changes):
    ada = Player("ada", **changes)
    for _ in range(times):
        ada.tap(name)
    return ada


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        # Its Flex perk keeps the larger die in one hand.
        ("Longsword +1", "+8 1d10 + 5 slashing · one hand"),
        ("Shortbow", "+5 1d6 + 2 piercing"),
        ("Strength save", "+7"),
        ("Intelligence save", "-1"),
        ("Athletics", "+7"),
        ("Stealth", "+2"),
        ("Passive Perception", "14"),
        ("Grapple DC", "17"),
        ("Shove DC", "12"),
        ("Menace DC", "17"),
        ("Initiative", "+2"),
    ],
)
def test_figures_follow_the_book(name, shown):
    assert Player("ada").figure(name) == shown


def test_a_name_and_strength_are_already_useful():
    kit = Player("satora", name="Kit", strength=15)
    assert (kit.figure("Athletics"), kit.figure("Grapple DC")) == ("+2", "12")
    assert kit.tap("Running long jump").panel.select("a[data-rule='satora.long-jump']")
    assert kit.tap("Damage", amount=5).face.select_one("[data-value=damage]").text == "5"


def test_one_tap_rolls_the_attack_and_its_damage():
    ada = Player("ada")
    for _ in range(60):
        d20, *damage = ada.tap("Longsword +1").reply["roll"]["dice"]
        answers = ada.answers
        assert answers["To hit"] == str(d20["face"] + 8)
        assert len(damage) >= {1: 0, 20: 2}.get(d20["face"], 1)
        assert bool(answers.keys() & {"If it hits", "Damage"}) == (d20["face"] != 1)
    assert "sheet" not in ada.reply


def test_real_dice_are_asked_for_one_handful_at_a_time():
    ada = Player("ada").roll("Shortbow", 11, 4)
    assert ada.answers == {"To hit": "16", "If it hits": "6 piercing"}
    assert ada.roll("Shortbow", 9, ac=15).answers["Total 14"] == "Miss"
    assert ada.roll("Shortbow", 20, "3 5", ac=30).answers["Damage"] == "10 piercing"
    assert ada.roll("Athletics", "3, 17", mode="advantage").answers == {"Total": "24"}
    assert [die["dropped"] for die in ada.reply["roll"]["dice"]] == [True, False]


@pytest.mark.parametrize(
    ("typed", "why"),
    [("21", "cannot show 21"), ("12+7", "only the dice"), ("x", "x"), ("3 4", "1 die")],
)
def test_a_die_that_does_not_fit_is_asked_for_again(typed, why):
    ada = Player("ada").roll("Athletics", typed)
    assert why in ada.panel.select_one(".calc-error").text
    assert ada.panel.select_one(".pc-real [type=text]")["value"] == typed
    assert not ada.reply["roll"]


def test_without_an_ac_it_says_what_the_margin_would_decide():
    ada = Player("ada", {"degrees": True}).roll("Shortbow", 19, 4)
    assert "Degrees of Success" in ada.panel.select_one(".calc-warning").text
    assert ada.roll("Shortbow", 19, ac=14).answers["Total 24"] == "Critical hit"


def test_exhaustion_changes_every_figure_at_once():
    ada = afflicted("Exhausted", 3)
    figures = ("Athletics", "Constitution save", "Wisdom save", "Speed", "Initiative", "Grapple DC")
    assert [ada.figure(each) for each in figures] == ["+4", "+2", "+1", "3 Paces", "-1", "14"]
    assert ada.figure("Shortbow").startswith("+2 ")
    assert ada.button("Athletics").has_attr("data-altered")
    assert not ada.button("Wisdom save").has_attr("data-altered")


def test_stress_lowers_proficiency_and_at_six_the_scores():
    assert afflicted("Stressed", 2).figure("Perception") == "+0"
    once = {"readings": {"picks": [{"ruling": "satora.stress-twice", "reading": "once"}]}}
    assert afflicted("Stressed", 2, rules=once).figure("Perception") == "+2"
    assert afflicted("Stressed", 6).figure("Athletics") == "+0"


def test_poison_hinders_checks_and_attacks_but_no_save():
    ada = afflicted("Poisoned")
    assert ada.figure("Athletics") == "+7 Disadvantage"
    assert (ada.figure("Strength save"), ada.figure("Passive Perception")) == ("+7", "9")
    assert ada.roll("Athletics", 10, mode="advantage").answers == {"Total": "17"}
    assert ada.tap("Remove Poisoned").sheet == Player("ada").sheet


def test_the_paralyzed_fail_saves_and_cannot_attack():
    ada = afflicted("Paralyzed")
    assert ada.tap("Dexterity save").answers == {"No roll": "Fails"}
    assert "You cannot Attack" in ada.tap("Shortbow").answers
    assert (ada.figure("Speed"), ada.figure("Running long jump")) == ("0 Paces", "–")


def test_damage_goes_through_resistance_and_then_temporary_hit_points():
    ada = Player("ada", resistances=["fire"]).tap("Temp", amount=5)
    assert ada.tap("Damage", amount=17, damage_type="fire").hp == 41
    assert ada.tap("Heal", amount=99).hp == 44
    assert ada.tap("Damage", amount="").reply["refused"] == "amount"


def test_death_saves_from_falling_to_waking():
    ada = Player("ada").tap("Damage", amount=50)
    assert ada.roll("Roll: Death save", 1).sheet["death_failures"] == 2
    assert ada.roll("Roll: Death save", 10).sheet["death_successes"] == 1
    assert "at least 1 Hit Point" in ada.tap("Long Rest").said
    assert ada.roll("Roll: Death save", 20).hp == 1
    assert not ada.face.select(".pc-zero")


def test_rests_follow_the_2024_printing():
    ada = afflicted("Exhausted", 4).tap("Stressed").tap("Damage", amount=15)
    assert ada.hp == 7
    assert ada.roll("Short Rest", 6).hp == 15
    assert ada.sheet["hit_dice_spent"] == 1
    ada.tap("Long Rest")
    assert ada.sheet == afflicted("Exhausted", 3).sheet
    assert "no die is spent" in ada.tap("Short Rest").said


def test_the_form_holds_the_usual_maximum_while_exhaustion_halves_it():
    ada = afflicted("Exhausted", 4)
    assert ada.ask("form")["texts"]["max-hp"] == "44"
    ada.edit(max_hp=60)
    assert (ada.hp, ada.tap("Lower Exhausted").hp) == (30, 60)


def test_thresholds_show_only_at_a_table_that_plays_them():
    assert "Thresholds" not in Player("ada").face.text
    tough = Player("ada", {"toughness": True})
    assert [tough.figure(f"{n} threshold") for n in ("Minor", "Moderate", "Major")] == [
        "6",
        "12",
        "19",
    ]
    assert tough.tap("Damage", amount=13, hit_attack=1).hp == 42


def test_initiative_follows_the_tables_variant():
    assert Player("ada", {"variants": ["passive"]}).figure("Initiative") == "12"
    small = Player("ada", {"variants": ["d4"]})
    assert "A d4 cannot show 9" in small.roll("Initiative", 9).said


def test_a_weapon_comes_from_the_armory_or_the_builder_once():
    kit = Player("satora", strength=16)
    for query in ("printed=maul", "printed=maul", "type=heavy&name=Grond"):
        kit.keep(kit.ask("take", query=query))
    assert [each.span.text for each in kit.face.select(".pc-attack")] == ["Maul", "Grond"]
    assert "fault" in kit.ask("take", query="type=nonsense")
    full = Player("satora", weapons=[{"weapon": "club"}] * 20)
    assert "no room" in full.ask("take", query="printed=maul")["fault"]


def test_a_built_weapon_added_again_under_a_new_name_is_renamed_in_its_place():
    kit = Player("satora", strength=16)
    for query in ("type=heavy", "printed=maul", "name=Grond&type=heavy&cost=5+gp"):
        kit.keep(kit.ask("take", query=query))
    assert [each.span.text for each in kit.face.select(".pc-attack")] == ["Grond", "Maul"]
    kit.keep(kit.ask("take", query="type=heavy&add=reach&name=Long"))
    assert [each.span.text for each in kit.face.select(".pc-attack")] == ["Grond", "Maul", "Long"]


@pytest.mark.parametrize("key", PRINTED)
def test_the_card_and_the_attack_calculator_agree(key):
    weapon = {"weapon": key, "magic_bonus": 2, "extra_damage": "1d4 cold", "mastery": True}
    ada = Player("ada", weapons=[weapon], effects=[{"name": "stressed", "level": 1}])
    texts = {option: [text] for option, text in ada.starts("satora.attack").items()}
    values = site().calculator("satora.attack").run(texts).values
    button = ada.face.select_one(".pc-attack")
    damage = button.small.text.removesuffix(" · two hands")
    assert (int(button.b.text), damage) == (values["bonus"], values["damage"])
