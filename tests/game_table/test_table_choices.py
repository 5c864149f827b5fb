"""The data that a page follows in place of Python says what the book's `Rules` say."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.books import BOOKS
from tableside.books.satora.rules import Rules
from tableside.catalog import catalog
from tableside.core.errors import InputError
from tableside.core.rulings import Pick, Readings
from tableside.forms.records import form_of
from tableside.game_table.choices import RuleText, bindings, choices_in
from tableside.game_table.interplay import clashes, prerequisites, settings_of, values_with
from tableside.game_table.stored import rules_class, rules_of
from tableside.widgets.evaluation import evaluate
from tableside.widgets.table_effect import table_effect
from tableside_macros.rules import declared_rules

ROOT = Path(__file__).parents[2]
NEEDED, CLASHES = prerequisites(Rules), clashes(Rules)
SETTINGS = st.lists(st.sampled_from(list(settings_of(Rules))), unique_by=lambda each: each.choice)


def applies(field, settings):
    def is_met(way):
        return set(way.needs) <= set(settings) and not set(way.unless) & set(settings)

    return field not in NEEDED or any(map(is_met, NEEDED[field]))


@given(SETTINGS)
def test_a_choice_applies_just_when_its_field_says_so(settings):
    values = values_with(Rules, settings)
    for name, parameter in form_of(Rules).items():
        when = parameter.field.when
        assert applies(name, settings) == (when is None or bool(when(values))), name


@given(SETTINGS)
def test_the_clashes_are_what_the_rules_refuse_and_warn_of(settings):
    settings = [each for each in settings if applies(each.field, settings)]
    met = [each for each in CLASHES if set(each.settings) <= set(settings)]
    try:
        warnings = Rules(**values_with(Rules, settings)).check()
    except InputError:
        assert any(each.forbidden for each in met)
    else:
        assert {each.message for each in met} == set(warnings)


@pytest.mark.parametrize("book", BOOKS)
def test_every_choice_has_its_effect_in_a_sentence(book):
    rules = (each for each in declared_rules(ROOT / "docs") if each.book == book)
    texts = {r.id: RuleText(r.title, r.address, "It does so.", optional=True) for r in rules}
    for choice in choices_in(book, texts)["choices"]:
        says = [answer["says"] for answer in choice.get("answers", ())]
        assert choice["effect"].endswith(".") or (says and all(says)), choice["id"]


def test_a_table_fills_the_options_that_mean_its_choices_and_no_namesakes():
    bound = bindings("satora")
    assert bound["satora.attack"]["critical"] == "critical_damage"
    assert bound["satora.initiative"]["critical"] == "critical"
    assert bound["satora.fall"] == {"critical-failures": "critical_failures"}
    # Here `critical` says that this one hit is critical.
    assert not {"satora.damage", "satora.dying-outright"} & bound.keys()


@pytest.mark.parametrize("book", BOOKS)
def test_a_filled_option_has_the_default_and_the_answers_of_its_choice(book):
    for id, options in bindings(book).items():
        for option, name in options.items():
            own = catalog(book).calculators[id].parameters[option]
            choice = form_of(rules_class(book))[name]
            assert own.default == choice.default
            assert {*getattr(choice.field, "labels", ())} <= {*getattr(own.field, "labels", ())}


def test_the_stored_format_reads_as_rules():
    thursday, _ = json.loads((ROOT / "tests/fixtures/tables-v1.json").read_bytes())["tables"]
    assert rules_of("satora", thursday["rules"]) == Rules(
        variants=("d4", "turning"),
        die="d8",
        degrees=True,
        readings=Readings((Pick("satora.jump-size", "adding"),)),
    )


def test_what_is_unknown_or_forbidden_costs_no_other_choice():
    stored = {
        "variants": ["d4", "psychic", "passive", "turning"],
        "luck": 3,
        "degrees": "very",
        "toughness": True,
        "readings": {"picks": [{"ruling": "satora.jump-size", "reading": "tripling"}]},
    }
    rules = rules_of("satora", stored)
    assert (rules.variants, rules.toughness, rules.degrees) == (("d4", "turning"), True, False)
    jump_size = catalog("satora").rulings["satora.jump-size"]
    assert rules.readings.of(jump_size) == jump_size.reading


@pytest.mark.parametrize(("size", "said"), [("huge", "High Jump 4 Paces"), ("large", None)])
def test_an_answer_says_when_the_table_changed_it(size, said):
    """A jump of 1 Pace is ×4 or ×3 for a Huge creature, and ×2 either way for a Large one."""
    texts = {"size": [size], "reading": ["jump-size=adding"]}
    jump = evaluate(catalog("satora").calculators["satora.jump"], texts)
    line = table_effect(jump, texts, "<Thursday>", ["reading"])
    assert (said in line and "&lt;Thursday&gt;" in line) if said else line is None
