"""An attack from a row, against the book's attack calculator with the same d20."""

import re

import pytest

from tableside.books.satora.sheet import CarriedWeapon
from tableside.books.satora.weapons.printed import PRINTED
from tableside.core.prompts import Answer
from tableside.encounter import acts
from tableside.encounter.state import Book, RefusedError
from tests.encounter.bestiary import BANDIT, FIFTH_EDITION, WYRM
from tests.encounter.table import Table
from tests.encounter.test_agreement import run

FACES = range(1, 21)
CONDITIONS = [("", ""), ("poisoned", ""), ("", "prone"), ("", "paralyzed"), ("", "petrified")]


def ambush(book, you="", target=""):
    table = Table("A hp 60 ac 14", book=book).bring(BANDIT)
    for name, condition in (("Bandit", you), ("A", target)):
        table = table.give(name, condition) if condition else table
    return table


def landed(table, title="Club", **terms):
    """The damage that A takes, once any hit is applied."""
    table.attack("Bandit", title, "A", **terms)
    return (table.answer(Answer.APPLY) if table.asked else table)["A"].sheet.damage


@pytest.mark.parametrize("degrees", [False, True])
@pytest.mark.parametrize(("you", "target"), CONDITIONS)
def test_satora_agrees_with_its_calculator(you, target, degrees):
    for face in FACES:
        terms = {"bonus": 4, "ac": 14, "damage": "7 bludgeoning", "degrees": degrees}
        dice = f"{face} {face}" if you or target else face
        said = run("satora.attack", **terms, you=you, target=target, rolled=dice)
        table = ambush("satora", you, target).rule(degrees=degrees)
        assert landed(table, d20=face) == said.get("taken", said.get("dealt", 0)), face


def test_a_satora_hero_attacks_with_the_weapons_on_the_card():
    carried = (CarriedWeapon(), CarriedWeapon("longsword", magic_bonus=1, name="Thorn"))
    table = ambush("satora").sheet("A", strength=16, weapons=carried)
    # Strength +3, Proficiency +2 and the magic.
    assert [(a.name, a.attack.bonus) for a in acts.acts_of(table.fight, table["A"])] == [
        ("Thorn", 6)
    ]
    assert not table.attack("A", "Thorn", "Bandit", d20=5).asked
    assert table.attack("A", "Thorn", "Bandit", d20=6).prompt.hit.parts[0].type == "slashing"


def test_every_printed_weapon_hits_when_its_calculator_does():
    for weapon in PRINTED:
        carried = CarriedWeapon(weapon, mastery=True, name="Own")
        for face in (6, 7, 8):
            said = run("satora.attack", weapon=weapon, declare="none", ac=12, rolled=face)
            table = ambush("satora").sheet("A", strength=16, dexterity=14, weapons=(carried,))
            told = table.attack("A", "Own", "Bandit", d20=face).fight.told
            assert ("hits Bandit" in told, f"= {said['total']} " in told) == (said["hits"], True)


@pytest.mark.parametrize(("you", "target"), CONDITIONS)
def test_the_house_rules_agree_with_their_calculator(you, target):
    for face in FACES:
        dice = f"{face} {face}" if you or target else face
        said = run("house.attack", bonus=4, ac=14, damage=7, you=you, target=target, roll=dice)
        assert landed(ambush("house", you, target), d20=face) == said.get("taken", 0), face


@pytest.mark.parametrize("braced", [False, True])
@pytest.mark.parametrize(("kind", "distance"), [("ranged", 4), ("ranged, within 3 blocks", 3)])
def test_block_combat_agrees_with_its_calculator(kind, distance, braced):
    for face in FACES:
        terms = {"modifier": 4, "ac": 14, "damage": 5, "distance": distance, "braced": braced}
        said = run("blocks.attack", kind="ranged", **terms, roll=face)
        table = ambush("blocks", target="braced" * braced)
        assert landed(table, "Sling", d20=face, kind=kind) == said.get("damage", 0), face


def test_behin_batean_agrees_with_its_calculator():
    for face in range(2, 20):
        # Its usual attacker has the Bandit's bonus.
        said = run("behin-batean.attack", defense=14, damage=7, roll=face)
        assert said["bonus"] == 4
        table = ambush("behin-batean")
        assert landed(table, d20=face, kind="sharp") == said.get("damage", 0), face


@pytest.mark.parametrize(("answer", "success"), [("apply", "limited"), ("undefended", "failure")])
def test_pen_and_dagger_agrees_with_its_calculator(answer, success):
    table = ambush(Book.PEN_AND_DAGGER).edit("A", reduction=3).attack("Bandit", "Club", "A")
    said = run("pen-and-dagger.attack", damage=7, reduction=3, success=success)
    assert table.answer(answer)["A"].sheet.damage == said["taken"]


@pytest.mark.parametrize("book", FIFTH_EDITION)
@pytest.mark.parametrize(
    ("you", "target", "title", "mode"),
    [
        ("poisoned", "", "Club", "Disadvantage"),
        ("", "prone", "Club", "Advantage"),
        ("", "prone", "Sling", "Disadvantage"),
        ("poisoned", "restrained", "Club", None),
    ],
)
def test_conditions_sway_the_roll(book, you, target, title, mode):
    line = ambush(book, you, target).attack("Bandit", title, "A", seed=4).fight.working[0]
    found = re.search(r"\((\w+): \d+ and \d+\)", line)
    assert (found and found[1]) == mode


@pytest.mark.parametrize("book", FIFTH_EDITION)
def test_a_critical_hit_doubles_the_dice_of_each_type(book):
    table, rolled = Table("A hp 60 ac 14", book=book).bring(WYRM), {"piercing": [], "fire": []}
    for seed in range(150):
        for part in table.attack("Wyrm", "Bite", "A", d20=20, seed=seed).prompt.hit.parts:
            rolled[part.type].append(part.amount)
    assert sum(rolled["piercing"]) / 150 == pytest.approx(4 * 3.5 + 4, abs=1)
    assert sum(rolled["fire"]) / 150 == pytest.approx(2 * 3.5, abs=0.7)


@pytest.mark.parametrize("book", FIFTH_EDITION)
def test_a_blow_on_one_who_is_dying_is_critical_and_fails_two_saves(book):
    table = ambush(book).hit("A", 60)
    landed(table, d20=12)
    assert table["A"].sheet.death_failures == 2


@pytest.mark.parametrize("book", Book)
def test_damage_of_two_types_waits_for_the_gm_in_every_book(book):
    table = Table("A hp 60 ac 14", book=book).bring(WYRM).attack("Wyrm", "Bite", "A", d20=19)
    rolled = sum(part.amount for part in table.prompt.hit.parts)
    assert 7 <= rolled <= 22
    assert (table["A"].hp, table.answer(Answer.APPLY)["A"].hp) == (60, 60 - rolled)


@pytest.mark.parametrize("book", Book)
def test_one_who_is_down_cannot_attack(book):
    with pytest.raises(RefusedError, match="cannot"):
        ambush(book).hit("Bandit", 40).attack("Bandit", "Club", "A")
