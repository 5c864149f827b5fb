"""Every printed weapon is a rule, and its entry quotes the rules that it uses."""

import re

import pytest

from tableside.books.satora.weapons.printed import PRINTED
from tableside_build.site import project_folder
from tableside_macros.armory import entry
from tableside_macros.context import rules_in

DOCS = project_folder() / "docs"


def entry_of(key):
    return entry(PRINTED[key], rules_in(DOCS), DOCS)


@pytest.mark.parametrize("key", PRINTED)
def test_each_weapon_has_a_heading_and_text_for_every_property_and_its_perk(key):
    rule, weapon = rules_in(DOCS)[f"satora.weapon-{key}"], PRINTED[key]
    assert rule.title == weapon.name
    page = (DOCS / rule.source).read_text(encoding="utf-8")
    assert page.partition(f"#{rule.anchor} ")[2].splitlines()[2] == f'{{{{ weapon("{key}") }}}}'
    texts = [line[4:] for line in entry_of(key).splitlines() if line.startswith(":   ")]
    assert len(texts) == len(weapon.properties) + 1
    assert all(texts)


def test_an_entry_opens_with_the_statistics_and_notes_a_difference():
    text = re.sub("<.*?>", "", entry_of("longsword"))
    assert text.startswith("**1d8 slashing**; Lethal, Versatile (1d10; Parry).")
    assert "design rules" not in entry_of("longsword")
    assert "1d12, not 1d8" in entry_of("lance")


def test_special_is_the_weapons_own():
    assert "**Gust.**" in entry_of("tessen")
    assert "Strength DC 12" in entry_of("tessen")
    assert "suffocating" in entry_of("garrote")
    assert "haul" not in entry_of("garrote")
    assert "Hidden" in entry_of("blowgun")
