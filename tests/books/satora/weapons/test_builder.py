"""The weapon builder. Expected values are model-labelled, worked from the book's text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tableside.books.satora.weapons.calculators.builder import weapon
from tableside.books.satora.weapons.calculators.builder_form import printed_designs, refit
from tableside.books.satora.weapons.parts import Classification, Group, WeaponType
from tableside.books.satora.weapons.properties import FOR_SALE
from tableside.browser import widget
from tableside.browser.site import Site
from tableside.core.errors import InputError
from tableside.html.links import Links
from tableside.widgets.answer import body
from tableside.widgets.evaluation import evaluate
from tests.books.satora.readings import under


def texts(frame, **options):
    chosen = dict(zip(("classification", "type", "group"), frame.split(), strict=True)) | options
    return {name.replace("_", "-"): [text] for name, text in chosen.items()}


def build(frame, **options):
    return weapon.run(texts(frame, **options))


@pytest.mark.parametrize(
    ("frame", "options", "damage", "properties"),
    [
        ("simple light axe", {}, "1d6 slashing", "brutal cleave light"),
        ("martial heavy sword", {}, "1d12 slashing", "heavy lethal parry two-handed"),
        ("martial heavy sword", {"paired": "1"}, "2d6 slashing", "heavy lethal parry two-handed"),
        ("martial polearm axe", {}, "1d10 slashing", "cleave heavy reach two-handed"),
        (
            "martial heavy axe",
            {"add": "parry"},
            "1d10 slashing",
            "brutal cleave heavy parry two-handed",
        ),
        (
            "martial heavy axe",
            {"add": "lethal"},
            "1d8 slashing",
            "brutal cleave heavy lethal two-handed",
        ),
        ("martial heavy axe", {"add": "brutal"}, "1d12 slashing", "brutal cleave heavy two-handed"),
        ("simple heavy cudgel", {}, "1d8 bludgeoning", "brace stagger two-handed"),
        ("martial light duel", {"add": "finesse"}, "1d6 piercing", "finesse light precise"),
        (
            "martial light duel",
            {"add": "finesse", "no_waiver": "1"},
            "1d4 piercing",
            "finesse light precise",
        ),
        (
            "martial polearm axe",
            {"add": "finesse"},
            "1d8 slashing",
            "brutal finesse heavy reach two-handed",
        ),
        ("martial heavy whip", {"add": "Reach"}, "1d12 slashing", "heavy reach special two-handed"),
        (
            "martial direct shot",
            {"secondary": "sting"},
            "1d4 piercing",
            "ammunition hipshot light sting",
        ),
        ("martial direct launch", {"add": "thrown"}, "1d6 bludgeoning", "breach light thrown"),
        (
            "martial distant shot",
            {"add": "lethal"},
            "1d6 piercing",
            "ammunition lethal step two-handed",
        ),
        (
            "martial distant shot",
            {"add": "lethal breach"},
            "1d4 piercing",
            "ammunition breach lethal step two-handed",
        ),
        (
            "simple remote launch",
            {"damage_type": "piercing"},
            "1d8 piercing",
            "ammunition brace two-handed",
        ),
        (
            "martial near cross",
            {"add": "reload", "secondary": "sunder", "reload": "slow"},
            "1d10 piercing",
            "ammunition hipshot reload sunder",
        ),
    ],
)
def test_legal_designs(frame, options, damage, properties):
    values = build(frame, **options).values
    assert f"{values['die']} {values['damage_type']}" == damage
    assert values["properties"] == properties.split()


@pytest.mark.parametrize(
    ("frame", "options", "option", "reason"),
    [
        ("martial balanced sword", {"add": "reload", "option": "balanced"}, "add", "Only ranged"),
        ("martial balanced sword", {"reload": "slow"}, "reload", "ranged weapons only"),
        ("martial distant shot", {"add": "reach"}, "add", "Only melee"),
        ("martial distant sword", {}, "group", "Cross, Launch or Shot"),
        ("martial light shot", {}, "group", "melee group"),
        ("simple distant shot", {"secondary": "brutal"}, "secondary", "Step or Sting"),
        ("martial heavy axe", {"option": "versatile"}, "option", "no such choice"),
        ("martial light axe", {"add": "heavy"}, "add", "both Heavy and Light"),
        ("martial heavy axe", {"add": "versatile"}, "add", "both Two-Handed and Versatile"),
        ("martial remote shot", {"mastery": "graze"}, "mastery", "melee with Heavy"),
        ("simple polearm cudgel", {"mastery": "concussive"}, "mastery", "Heavy or Two-Handed"),
        ("martial light axe", {"damage_type": "piercing"}, "damage-type", "slashing"),
        ("martial light axe", {"add": "special"}, "add", "not one of"),
    ],
)
def test_illegal_designs_are_refused_with_the_reason(frame, options, option, reason):
    with pytest.raises(InputError, match=reason) as refusal:
        build(frame, **options)
    assert refusal.value.option == option


@pytest.mark.parametrize(
    ("speed", "die"),
    [("rapid", "1d6"), ("quick", "1d8"), ("fast", "1d8"), ("slow", "1d8"), ("delay", "1d10")],
)
def test_two_speeds_from_the_usual_one_move_the_die(speed, die):
    values = build("simple distant cross", reload=speed).values
    assert (values["die"], values["reload_speed"], values["range"]) == (die, speed, [80, 320])


@pytest.mark.parametrize(
    ("frame", "options", "dice", "two_handed_only", "weight"),
    [
        ("martial balanced sword", {"option": "versatile"}, ("1d8", "1d10"), ["parry"], 3),
        ("simple polearm cudgel", {}, ("1d6", "1d8"), ["stagger"], 6),
        ("martial light axe", {"add": "versatile"}, ("1d8", "1d10"), ["brutal"], 4),
        ("martial balanced fan", {"option": "versatile"}, ("1d8", "1d10"), [], 3),
        (
            "martial beyond cross",
            {"option": "versatile", "add": "reload"},
            ("1d10", "1d12"),
            ["brutal"],
            7,
        ),
    ],
)
def test_versatile(frame, options, dice, two_handed_only, weight):
    values = build(frame, **options).values
    assert (values["die"], values["versatile_die"]) == dice
    assert (values["two_handed_only"], values["weight"]) == (two_handed_only, weight)


def test_the_floor_warns_only_once_a_step_goes_unpaid():
    assert not build("simple handy axe").warnings
    floored = build("simple handy axe", add="covert,parry")
    assert floored.values["die"] == "1d4"
    assert "2 steps went unpaid" in floored.warnings[0]
    assert build("simple handy axe", add="covert", no_floor="1").values["die"] == "1"


def test_a_printed_name_sets_the_printed_weapon_beside_the_design():
    assert "1d12, not 1d8" in build("martial heavy lance", name="lance").warnings[0]
    assert not build("martial polearm axe", name="Halberd").warnings


def test_hints_give_the_die_or_the_reason():
    hints = evaluate(weapon, texts("martial heavy axe")).hints()
    assert hints["add"]["lethal"].note == "→ 1d8"
    assert hints["add"]["finesse"].note == "stays 1d12, loses Brutal"
    assert hints["add"]["light"].disabled
    assert hints["type"]["light"].note == "1d8"
    assert not hints["type"]["near"].disabled
    assert hints["group"]["shot"].disabled
    assert hints["mastery"]["flex"].disabled
    assert "graze" not in hints["mastery"]
    at_floor = evaluate(weapon, texts("simple handy axe")).hints()
    assert "free at the floor" in at_floor["add"]["covert"].note


@pytest.mark.parametrize(
    ("type_", "properties"),
    [("light", "lethal light parry"), ("distant", "ammunition step two-handed")],
)
def test_a_group_left_unnamed_follows_the_type(type_, properties):
    assert weapon.run({"type": [type_]}).values["properties"] == properties.split()


def after_picking(option, frame, /, **options):
    request = {"calculator": weapon.id, "texts": texts(frame, **options), "edited": [option]}
    return widget.handle(request, Site(Links("", {}), {weapon.id: weapon.function.__module__}))


@pytest.mark.parametrize(
    ("option", "frame", "options", "refitted"),
    [
        ("type", "martial distant axe", {}, {"group": "shot"}),
        ("type", "martial heavy axe", {"add": "parry", "mastery": "graze"}, {}),
        (
            "type",
            "martial near sword",
            {"option": "versatile", "add": "covert,reach", "mastery": "flex"},
            {"group": "shot", "option": "", "add": "covert", "mastery": ""},
        ),
        (
            "type",
            "simple light cross",
            {"secondary": "sunder", "reload": "slow", "add": "reload,heavy", "mastery": "sap"},
            {"group": "sword", "secondary": "", "reload": "", "add": ""},
        ),
        ("group", "simple near shot", {"secondary": "sunder"}, {"secondary": ""}),
        ("group", "simple near shot", {"damage_type": "bludgeoning"}, {"damage-type": ""}),
        ("classification", "simple heavy axe", {"mastery": "graze"}, {"mastery": ""}),
    ],
)
def test_a_pick_in_the_form_clears_only_what_no_longer_fits(option, frame, options, refitted):
    answer = after_picking(option, frame, **options)
    assert answer["refitted"] == {name: [text] for name, text in refitted.items()}
    assert not answer["errors"]


@pytest.mark.parametrize("option", ["group", "name"])
def test_an_illegal_pair_stays_refused_until_the_type_is_picked(option):
    assert "ranged group" in after_picking(option, "martial distant sword")["errors"]["group"]


def test_a_type_hint_says_what_the_pick_would_change():
    hints = evaluate(weapon, texts("martial heavy axe", add="reach", mastery="graze")).hints()
    assert hints["type"]["distant"].note == "1d8 as Shot, drops Graze and Reach"
    assert hints["group"]["shot"].note == "needs a ranged type"


@pytest.mark.parametrize("type_", WeaponType)
def test_every_printed_weapon_can_change_to_any_type(type_):
    for inputs in printed_designs().values():
        values, _ = weapon.read(weapon.write(inputs))
        promised = weapon.parameters["type"].field.hints(values)[type_].note
        values["type"] = type_
        made = weapon(**{**values, **refit("type")(values)})
        assert promised.startswith(made.values["die"])


@settings(max_examples=40, derandomize=True)
@given(
    st.sampled_from(Classification),
    st.sampled_from([(t, g) for t in WeaponType for g in Group if t.ranged == g.ranged]),
    st.lists(st.sampled_from(FOR_SALE), max_size=4),
)
def test_picking_what_a_hint_offers_gives_the_die_it_promised(classification, frame, wishes):
    frame, added = " ".join((classification, *frame)), []
    for wish in dict.fromkeys(wishes):
        hint = evaluate(weapon, texts(frame, add=",".join(added))).hints()["add"][wish]
        if not hint.disabled:
            added.append(wish)
            die = build(frame, add=",".join(added)).values["die"]
            assert hint.note.split(",")[0].split()[1] == die
        elif hint.note != "included":
            with pytest.raises(InputError):
                build(frame, add=",".join([*added, wish]))


def test_a_name_stays_text_on_the_card_and_in_its_markdown():
    name = "<b>*Fang*</b> [x](y) #"
    evaluation = evaluate(weapon, texts("martial heavy axe", name=name, mastery="graze"))
    assert "<b>*" not in body(evaluation, Links("", {}))
    rendered = MarkdownIt().render(evaluation.result.figures[0].markdown())
    assert "<h3>&lt;b&gt;*Fang*&lt;/b&gt; [x](y) #</h3>" in rendered
    assert "<strong>Mastery: Graze.</strong>" in rendered


@pytest.mark.parametrize(
    ("reading", "options", "dice"),
    [
        (
            "weapon-die-limits=flat-1",
            {"classification": "simple", "type": "handy", "add": "covert"},
            ["1d4", "1"],
        ),
        ("weapon-waiver=no-step-back", {"add": "finesse"}, ["1d8", "1d6"]),
    ],
)
def test_other_readings_change_the_die(reading, options, dice):
    assert [under(weapon, each, **options).values["die"] for each in ("", reading)] == dice


@pytest.mark.parametrize(
    ("name", "warned", "printed"),
    [("Pike", "6 lb., not 12 lb.", "12 lb."), ("Rapier", "1d6, not 1d8", "1d8")],
)
def test_the_card_says_that_a_weapon_is_not_as_printed(name, warned, printed):
    result = weapon(**printed_designs()[name])
    card = result.figures[0]
    assert warned in result.warnings[0]
    assert printed in card.note
    assert card.note in card.markdown()
