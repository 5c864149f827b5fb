"""Creatures made up for the tests."""

from tableside.creatures.stat_block import (
    Attack,
    Damage,
    Defense,
    Feature,
    SavingThrow,
    Score,
    Section,
    StatBlock,
)

WYRM = StatBlock(
    "Wyrm",
    size="huge",
    armor=17,
    hit_points=120,
    speed=40,
    scores=(Score("dexterity", 14, 2), Score("constitution", 18, 7)),
    resistances=(Defense("cold"), Defense("slashing", "from nonmagical attacks")),
    immunities=(Defense("fire"),),
    vulnerabilities=(Defense("thunder"),),
    condition_immunities=("frightened", "exhaustion"),
    legendary_uses=3,
    features=(
        Feature(Section.TRAITS, "Stubborn (2/Day)", "It shrugs off a failed save.", uses=2),
        Feature(
            Section.ACTIONS,
            "Bite",
            "Its jaws smell of cinders.",
            Attack(7, (Damage("2d6+4", "piercing"), Damage("1d6", "fire")), reach=10),
        ),
        Feature(
            Section.ACTIONS,
            "Breath (Recharge 5–6)",
            saving_throw=SavingThrow("dexterity", 15, (Damage("6d6", "fire"),), True),
            recharge=5,
        ),
        Feature(Section.LEGENDARY_ACTIONS, "Glare"),
        Feature(Section.LEGENDARY_ACTIONS, "Thrash (Costs 2 Actions)", cost=2),
        Feature(Section.LAIR_ACTIONS, "Rockfall"),
    ),
)
BANDIT = StatBlock(
    "Bandit",
    armor=12,
    hit_points=40,
    speed=30,
    features=(
        Feature(Section.ACTIONS, "Club", attack=Attack(4, (Damage("7", "bludgeoning"),), reach=5)),
        Feature(Section.ACTIONS, "Sling", attack=Attack(4, (Damage("5", "piercing"),), range=30)),
    ),
)
FIFTH_EDITION = ("satora", "house")
"""The books that build on it."""
