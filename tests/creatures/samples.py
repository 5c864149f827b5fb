"""One made-up creature, in each form that people bring."""

import json
import textwrap

CLAW = (
    "Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: 11 (2d6 + 4) slashing damage "
    "plus 3 (1d6) cold damage."
)
ICICLE = "Ranged Weapon Attack: +2 to hit, range 20/60 ft., one target. Hit: 1 piercing damage."
SLEET = (
    "Each creature in a 15-foot cone makes a DC 13 Dexterity saving throw. It takes 14 (4d6) cold "
    "damage if it fails, and half as much damage if it succeeds."
)
FROST = "Its spells have +5 to hit with spell attacks. It leaves rime on all that it touches."

MARKDOWN_2014 = f"""\
### Rime Heron

*Large elemental, neutral*

**Armor Class** 14 (natural armor)

**Hit Points** 52 (7d10 + 14)

**Speed** 30 ft., fly 50 ft.

| STR | DEX | CON | INT | WIS | CHA |
|---|---|---|---|---|---|
| 18 (+4) | 9 (−1) | 15 (+2) | 4 (−3) | 12 (+1) | 7 (−2) |

**Saving Throws** Con +4, Wis +3

**Damage Vulnerabilities** fire

**Damage Resistances** acid; bludgeoning, piercing, and slashing from nonmagical attacks

**Damage Immunities** cold, poison

**Condition Immunities** [Poisoned](https://example.org/conditions#poisoned), prone

**Senses** darkvision 60 ft., passive Perception 11

**Challenge** 3 (700 XP)

***Trail of Frost.*** {FROST}

**Actions**

***Claw.** {CLAW.replace(":", ":*", 1)}

***Icicle.*** {ICICLE}

***Sleet (Recharge 5–6).*** {SLEET}

**Legendary Actions**

The heron can take 2 legendary actions.

***Stalk (Costs 2 Actions).*** The heron moves.
"""

COPIED_2024 = f"""\
Rime Heron
Large Elemental, Neutral
AC 14 Initiative −1 (9)
HP 52 (7d10 + 14)
Speed 30 ft., Fly 50 ft.
MOD SAVE MOD SAVE MOD SAVE
STR 18 +4 +4 DEX 9 −1 −1 CON 15 +2 +4
INT 4 −3 −3 WIS 12 +1 +3 CHA 7 −2 −2
Vulnerabilities Fire
Resistances Acid; Bludgeoning, Piercing, and Slashing from nonmagical attacks
Immunities Cold, Poison; Poisoned, Prone
Senses Darkvision 60 ft.; Passive Perception 11
CR 3 (XP 700; PB +2)
Traits
Trail of Frost. {FROST}
Actions
Claw. Melee Attack Roll: +6, reach 10 ft. Hit: 11 (2d6 + 4) Slashing damage plus 3 (1d6) Cold \
damage, plus 2 (1d4) Cold damage if the attack roll had Advantage.
Icicle. Ranged Attack Roll: +2, range 20/60 ft. Hit: 1 Piercing damage.
Sleet (Recharge 5–6). Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone. Failure: \
14 (4d6) Cold damage. Success: Half damage.
Legendary Actions
Legendary Action Uses: 2 (3 in Lair). It regains them as its turn starts.
Stalk (Costs 2 Actions). The heron moves.
"""

COPIED_2014 = "\n".join(
    line.replace("*", "").strip("# |").replace(" | ", "\t")
    for line in MARKDOWN_2014.splitlines()
    if line and "---" not in line
)
_TABLE = "\n".join(COPIED_2014.splitlines()[5:7])
_ONE_BY_ONE = "STR\n18\n(+4)\nDEX\n9\n(-1)\nCON\n15 (+2)\nINT\n4 (-3)\nWIS\n12 (+1)\nCHA\n7 (-2)"
_TABLE_2024 = "\n".join(COPIED_2024.splitlines()[5:8])
_HTML_TABLE = "".join(f"<td><b>{cell}</b></td>" for cell in _TABLE_2024.split())


def wrapped(text, width):
    return "\n".join(part for line in text.splitlines() for part in textwrap.wrap(line, width))


SCORES = {
    **{"strength": 18, "dexterity": 9, "constitution": 15},
    **{"intelligence": 4, "wisdom": 12, "charisma": 7},
}
WEAPONS = "bludgeoning, piercing, and slashing from nonmagical attacks"
TRAITS = [{"name": "Trail of Frost", "desc": FROST}]
ATTACKS = [{"name": "Claw", "desc": CLAW}, {"name": "Icicle", "desc": ICICLE}]
STALK = [{"name": "Stalk (Costs 2 Actions)", "desc": "The heron moves."}]

OPEN5E_1 = {
    **{"name": "Rime Heron", "size": "Large", "type": "Elemental", "armor_class": 14},
    **{"hit_points": 52, "speed": {"walk": 30, "fly": 50}, **SCORES},
    **{"constitution_save": 4, "wisdom_save": 3, "strength_save": None, "reactions": None},
    "damage_vulnerabilities": "fire",
    "damage_resistances": f"acid; {WEAPONS}",
    "damage_immunities": "cold, poison",
    "condition_immunities": "poisoned, prone",
    "special_abilities": TRAITS,
    "actions": [*ATTACKS, {"name": "Sleet (Recharge 5-6)", "desc": SLEET}],
    "legendary_actions": STALK,
}
OPEN5E_2 = {
    **{"name": "Rime Heron", "size": {"name": "Large"}, "armor_class": 14, "hit_points": 52},
    **{"speed": {"walk": 30.0, "unit": "feet"}, "ability_scores": SCORES, "traits": TRAITS},
    "initiative_bonus": -1,
    "saving_throws": {"constitution": 4, "wisdom": 3},
    "resistances_and_immunities": {
        "damage_vulnerabilities": [{"name": "Fire"}],
        "damage_resistances": [{"name": "Acid"}, {"name": "Slashing"}],
        "damage_resistances_display": f"acid; {WEAPONS}",
        "damage_immunities_display": "cold, poison",
        "condition_immunities": [{"name": "Poisoned"}, {"name": "Prone"}],
    },
    "actions": [
        {"name": "Stalk", "action_type": "LEGENDARY_ACTION", "legendary_action_cost": 2},
        {
            **{"name": "Sleet", "desc": SLEET, "order_in_statblock": 2},
            "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5},
        },
        *({**each, "action_type": "ACTION"} for each in ATTACKS),
    ],
}
DATABASE = {
    **{"name": "Rime Heron", "size": "Large", "armor_class": [{"type": "natural", "value": 14}]},
    **{"hit_points": 52, "speed": {"walk": "30 ft.", "fly": "50 ft."}, **SCORES},
    "proficiencies": [
        {"value": 4, "proficiency": {"name": "Saving Throw: CON"}},
        {"value": 3, "proficiency": {"name": "Saving Throw: WIS"}},
        {"value": 9, "proficiency": {"name": "Skill: Intimidation"}},
    ],
    "damage_vulnerabilities": ["fire"],
    "damage_resistances": ["acid", WEAPONS],
    "damage_immunities": ["cold", "poison"],
    "condition_immunities": [{"name": "Poisoned"}, {"name": "Prone"}],
    "special_abilities": TRAITS,
    "actions": [
        *ATTACKS,
        {"name": "Sleet", "desc": SLEET, "usage": {"type": "recharge on roll", "min_value": 5}},
    ],
    "legendary_actions": STALK,
}
IMPROVED_INITIATIVE = {
    **{"Name": "Rime Heron", "Type": "Large elemental, neutral", "InitiativeModifier": 0},
    **{"HP": {"Value": 52, "Notes": "(7d10+14)"}, "AC": {"Value": 14}, "Speed": ["30 ft."]},
    "Abilities": {name[:3].title(): score for name, score in SCORES.items()},
    "Saves": [{"Name": "Con", "Modifier": 4}, {"Name": "Wis", "Modifier": 3}],
    "DamageVulnerabilities": ["fire"],
    "DamageResistances": ["acid", *WEAPONS.split(", ")],
    "DamageImmunities": ["cold", "poison"],
    "ConditionImmunities": ["poisoned", "prone"],
    "Traits": [{"Name": "Trail of Frost", "Content": FROST}],
    "Actions": [
        *({"Name": each["name"], "Content": each["desc"], "Usage": ""} for each in ATTACKS),
        {"Name": "Sleet", "Content": SLEET, "Usage": "Recharge 5-6"},
    ],
    "LegendaryActions": [{"Name": "Stalk (Costs 2 Actions)", "Content": "The heron moves."}],
}

TEXTS = {
    "2014 Markdown": MARKDOWN_2014,
    "2014 copied": COPIED_2014,
    "2014 wrapped": wrapped(COPIED_2014, 58),
    "2014 quoted": "___\n" + textwrap.indent(MARKDOWN_2014, "> ", lambda line: True),
    "2014 colons": "\ufeff" + COPIED_2014.replace("Armor Class", "Armour Class:"),
    "2014 Windows": COPIED_2014.replace("\n", "  \r\n").replace("Hit Points ", "HIT POINTS\r\n"),
    "2014 scores one by one": COPIED_2014.replace(_TABLE, _ONE_BY_ONE),
    "2014 scores first": COPIED_2014.replace(_TABLE, "").replace("Armor", f"{_ONE_BY_ONE}\nArmor"),
    "2024 copied": COPIED_2024,
    "2024 wrapped": wrapped(COPIED_2024, 44),
    "2024 HTML table": COPIED_2024.replace(_TABLE_2024, f"<table><tr>{_HTML_TABLE}</tr></table>"),
    "2024 fenced": f"```text\n{COPIED_2024}```",
}
JSON = {
    "Open5e 1": json.dumps(OPEN5E_1),
    "Open5e page": json.dumps({"count": 1, "next": None, "results": [OPEN5E_2]}, indent=2),
    "5e-database": "\ufeff" + json.dumps([DATABASE]),
    "Improved Initiative": f"```json\n{json.dumps(IMPROVED_INITIATIVE)}\n```",
    "Improved Initiative export": json.dumps({"Creatures.x": json.dumps(IMPROVED_INITIATIVE)}),
}
FORMS = TEXTS | JSON
