"""Fights for the benchmarks, as the tracker stores them."""

from dataclasses import replace

from playwright.sync_api import Page

from tableside.creatures.read import read_stat_blocks
from tableside.encounter import events, saves
from tableside.encounter.machine import apply
from tableside.encounter.state import FOES, Combatant, Fight

READY = "tableside-tracker[data-state=ready]"

WYRM = """Slate Wyrm
Huge dragon, neutral evil
Armor Class 18 (natural armor)
Hit Points 400 (32d12 + 192)
Speed 40 ft., burrow 30 ft., fly 80 ft.
STR DEX CON INT WIS CHA
24 (+7) 12 (+1) 22 (+6) 14 (+2) 15 (+2) 18 (+4)
Saving Throws Dex +6, Con +11, Wis +7, Cha +9
Skills Perception +12, Stealth +6
Damage Resistances cold, fire
Damage Immunities acid
Condition Immunities petrified, poisoned
Senses blindsight 60 ft., darkvision 120 ft., passive Perception 22
Languages Common, Draconic
Challenge 16 (15,000 XP)
Stubborn (3/Day). When the wyrm fails a saving throw, it may shed a scale and succeed.
Tunneller. The wyrm digs through rock at half its burrowing speed, and leaves a passage 10 feet \
across that stays open for an hour before it falls in.
Actions
Multiattack. The wyrm bites once and claws twice, and may then roar.
Bite. Melee Weapon Attack: +12 to hit, reach 10 ft., one target. Hit: 18 (2d10 + 7) piercing \
damage plus 7 (2d6) acid damage.
Claw. Melee Weapon Attack: +12 to hit, reach 5 ft., one target. Hit: 14 (2d6 + 7) slashing damage.
Tail. Melee Weapon Attack: +12 to hit, reach 15 ft., one target. Hit: 16 (2d8 + 7) bludgeoning \
damage.
Roar. Each creature within 120 feet that can hear the wyrm must succeed on a DC 17 Wisdom saving \
throw or be frightened for 1 minute. It repeats the save as each of its turns ends.
Hail of Slate (Recharge 5-6). The wyrm spits shards in a 60-foot cone. Each creature there must \
make a DC 19 Dexterity saving throw, taking 54 (12d8) slashing damage on a failed save, or half \
as much damage on a successful one.
Reactions
Hunker. The wyrm adds 3 to its AC against one attack that it can see coming.
Legendary Actions
The wyrm can take 3 legendary actions, one at a time, as another creature's turn ends.
Listen. The wyrm makes a Wisdom (Perception) check.
Lash. The wyrm attacks with its tail.
Quake (Costs 2 Actions). Each creature on the ground within 15 feet must succeed on a DC 20 \
Strength saving throw or take 14 (2d6 + 7) bludgeoning damage and fall prone.
"""


def with_stat_blocks(size: int) -> str:
    """A running fight in which every combatant has a long stat block of its own."""
    (wyrm,) = read_stat_blocks(WYRM).blocks
    blocks = tuple(replace(wyrm, name=f"{wyrm.name} {n}") for n in range(1, size + 1))
    packs = tuple(
        (replace(Combatant.of(Fight.book.sheet_from(block), FOES), stat_block=place),)
        for place, block in enumerate(blocks, 1)
    )
    fight = apply(Fight(), events.Add(packs, stat_blocks=blocks))
    return saves.dumps(saves.Save(apply(fight, events.Start())))


def open_fight(page: Page, url: str, save: str) -> None:
    page.goto(f"{url}credits/")
    store = "([url, save]) => localStorage[`tableside:${new URL(url).pathname}:encounter`] = save"
    page.evaluate(store, [url, save])
    page.goto(f"{url}tracker/")
    page.wait_for_selector(READY, timeout=120_000)
