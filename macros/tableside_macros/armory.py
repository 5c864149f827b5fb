"""Macros for Satora's weapons: one weapon's entry, and the filters above the weapon table."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import indent

from tableside.books.satora.weapons.calculators.builder import query_of
from tableside.books.satora.weapons.calculators.card import features
from tableside.books.satora.weapons.differences import by_the_rules, design_of, differences
from tableside.books.satora.weapons.parts import Classification, DamageType, Group, WeaponType
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.printed import PRINTED, slug
from tableside.books.satora.weapons.proficiency import CLASSES, proficient_classes
from tableside.books.satora.weapons.properties import Property
from tableside.books.satora.weapons.weapon import Weapon
from tableside.html.markup import Markup, el
from tableside.widgets.controls import button
from tableside_macros.context import PageContext
from tableside_macros.environment import Environment
from tableside_macros.rules import Rule

_COPPER = {"cp": 1, "sp": 10, "gp": 100}
_FILTERS = {
    "class": ("Class", CLASSES),
    "classification": ("Simple or Martial", tuple(Classification)),
    "kind": ("Melee or ranged", ("melee", "ranged")),
    "type": ("Type", tuple(WeaponType)),
    "group": ("Group", sorted(Group)),
    "damage": ("Damage type", tuple(DamageType)),
    "property": ("Property", sorted(Property)),
    "perk": ("Perk", tuple(Perk)),
}


def register(env: Environment) -> None:
    def weapon(key: str) -> str:
        return entry(PRINTED[key], PageContext.of(env).rules, Path(env.conf["docs_dir"]))

    env.macro(weapon)
    env.macro(weapon_filters)


def entry(weapon: Weapon, rules: Mapping[str, Rule], docs: Path) -> str:
    """Markdown that opens with the weapon's statistics and goes on to its rules in full."""
    perk = f" Mastery: {weapon.perk.label}." if weapon.perk else ""
    frame = (
        weapon.category,
        f"[{weapon.type.label}](rule:{weapon.type.rule}) "
        f"[{weapon.group.label}](rule:{weapon.group.rule})",
        weapon.cost,
        weapon.weight,
    )
    blocks = [
        # The card shows no semicolon, but a search result runs its two lines together.
        f"**{weapon.damage}**<span hidden>;</span> {weapon.property_list}.{perk}\n"
        f'{{ .weapon-head data-icon="{weapon.group}" }}',
        " · ".join(part for part in frame if part != "—") + "\n{ .weapon-note }",
    ]
    if found := differences(weapon, by_the_rules(weapon)):
        note = f"[By the design rules](rule:weapon-differences): {'; '.join(found)}."
        blocks.append(f"{note}\n{{ .weapon-note .weapon-differs }}")
    blocks += [
        '<div class="weapon-rules ts-unsearched" markdown>',
        *_definitions(weapon, rules, docs),
        f"{_carry_button(weapon)}\n"
        f"[Open in the builder](calc:weapon?{query_of(design_of(weapon))}){{ .ts-button }}\n"
        f"[Compare](calc:weapon-compare?first={slug(weapon.name)}){{ .ts-button }}\n"
        "{ .calc-buttons }",
        "</div>",
    ]
    return "\n\n".join(blocks)


def _carry_button(weapon: Weapon) -> Markup:
    query = f"printed={slug(weapon.name)}"
    return button("Add to my character", data_to_card="satora", data_query=query)


def _definitions(weapon: Weapon, rules: Mapping[str, Rule], docs: Path) -> Iterator[str]:
    own_special = f"{Property.SPECIAL.rule}-{slug(weapon.name)}"
    for label, id, reminder in features(weapon):
        special = id.startswith(Property.SPECIAL.rule)
        if special and own_special in rules and own_special != id:
            id, special = own_special, False
        paragraphs = list(_prose(rules[id], docs))
        # These rules point to a table, and the reminder holds this weapon's row of it.
        if (special and not weapon.ranged) or id == Property.RELOAD.rule:
            paragraphs.insert(0, reminder)
        text = indent("\n\n".join(paragraphs), "    ").lstrip()
        yield f"[{label}](rule:{id})\n:   {text}"


def _prose(rule: Rule, docs: Path) -> Iterator[str]:
    """The paragraphs of a rule and of those under it, less tables, rulings and examples."""
    page = (docs / rule.source).read_text(encoding="utf-8")
    _, *blocks = page.partition(f"{{ #{rule.anchor} ")[2].strip().split("\n\n")
    run_in = ""
    for block in blocks:
        if heading := re.match(r"(#+) (.+?) \{", block):
            if len(heading[1]) <= rule.level:
                return
            run_in = f"**{heading[2]}.** "
        elif not block.startswith(("{{", "<!--", "|", "!!!", "*Prerequisite")):
            yield run_in + block
            run_in = ""


def weapon_filters() -> Markup:
    """The form, with what the script needs to know about each row of the table below it."""
    rows = {f"satora.weapon-{key}": _row(weapon) for key, weapon in PRINTED.items()}
    menus = (
        _menu(name, label, {"": "Any"} | {option.lower(): option.title() for option in options})
        for name, (label, options) in _FILTERS.items()
    )
    orders = {
        "": "Name",
        "-damage": "Biggest die",
        "damage": "Smallest die",
        "cost": "Cheapest",
        "-cost": "Costliest",
        "weight": "Lightest",
        "-weight": "Heaviest",
        "type": "Type",
        "mastery": "Mastery",
    }
    search = el("input", type="search", name="find", autocapitalize="off", spellcheck="false")
    form = el(
        "form",
        el(
            "div",
            el("label", "Find", search),
            _menu("sort", "Sort by", orders),
            class_="armory-fields",
        ),
        el(
            "details",
            el("summary", "Filters"),
            el("div", menus, class_="armory-fields"),
            class_="ts-fold",
        ),
        el("div", el("p", role="status"), button("Clear", type="reset"), class_="armory-count"),
        autocomplete="off",
        data_rows=json.dumps(rows, separators=(",", ":")),
    )
    return el("div", form, class_="armory-filters ts-unsearched")


def _menu(name: str, label: str, options: Mapping[str, str]) -> Markup:
    choices = (el("option", text, value=value) for value, text in options.items())
    return el("label", label, el("select", choices, name=name))


def _row(weapon: Weapon) -> dict[str, object]:
    # By a ruling, Handy weapons have Light although none prints it.
    implied = {Property.LIGHT} if weapon.type is WeaponType.HANDY else set()
    price, coin = weapon.cost.split()
    return {
        "has": {
            "class": [name.lower() for name in proficient_classes(weapon)],
            "classification": [weapon.classification],
            "kind": ["ranged" if weapon.ranged else "melee"],
            "type": [weapon.type],
            "group": [weapon.group],
            "damage": [weapon.damage_type],
            "property": sorted(weapon.properties | implied),
            "perk": [weapon.perk],
        },
        "rank": {
            "damage": weapon.dice.size + weapon.dice.number,
            "cost": int(price) * _COPPER[coin],
            "weight": float(weapon.pounds),
            "type": list(WeaponType).index(weapon.type),
            "mastery": list(Perk).index(weapon.perk) if weapon.perk else 0,
        },
    }
