"""Each property and perk in one line, short enough for a printed card."""

from tableside.books.satora.weapons.parts import Group, Speed
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.properties import Property
from tableside.books.satora.weapons.special import SPECIAL
from tableside.books.satora.weapons.weapon import Weapon
from tableside.core.enums import reads_enums
from tableside.core.wording import listed

_SAVE = "save (DC 8 + Proficiency + attack ability)"

_PROPERTIES = {
    "ammunition": "Needs ammunition, and a free hand to load if one-handed.",
    "balanced": "Reroll a 1 on a damage die, once.",
    "brace": "Attack with Strength or Constitution.",
    "breach": "With Advantage or maximum damage, the target's next attack has Disadvantage.",
    "brutal": "A Critical Hit adds half your Proficiency Bonus; all of it with two such weapons.",
    "bypass": "Ignore temporary hit points, and AC from shields, parries and short effects.",
    "cleave": "Once a turn, a second creature in reach that the roll hits takes the weapon's die.",
    "covert": "Hidden until seen. Beat Passive Perception with Sleight of Hand for Advantage, "
    "and the target loses its Bonus Action.",
    "finesse": "Attack with Strength or Dexterity.",
    "finisher": "Add the dice again if the target is at Speed 0, 2 Paces slower or moving "
    "through Difficult Terrain.",
    "formation": "Miss with Advantage, or miss a target with Disadvantage against you, and "
    "each Pace in your reach costs enemies one more.",
    "handy": "Cannot be disarmed, and the hand counts as free.",
    "heavy": "On your turn, you may move your Proficiency Bonus from the attack to the damage.",
    "hipshot": "No Disadvantage for an enemy within 5 feet.",
    "knockback": "Deal only your Strength modifier; a failed save pushes the target 5 feet.",
    "lethal": "Add the weapon's die on a Critical Hit, or if both Advantage rolls hit.",
    "light": "Draw or stow two at once.",
    "parry": "Reaction: add half your Proficiency Bonus to AC against one melee hit.",
    "precise": "Once a turn, a hit by 5 or a Critical Hit Wounds: react to add 1d4 to damage.",
    "reach": "5 feet more reach.",
    "reload": "Reload after each shot.",
    "rending": "Roll a damage die again and add it if it shows its maximum, or if the target "
    "has Disadvantage on Dexterity saves or always fails them.",
    "stagger": "A hit by 5 or a Critical Hit gives Disadvantage on the next check or save.",
    "step": "Halve the damage to move 1 Pace before or after the attack.",
    "sting": "Halve the damage to add Intelligence, Wisdom or Charisma to the attack.",
    "sunder": "Take Disadvantage to add half a physical modifier; free against hard targets.",
    "thrown": "Throw it as a ranged attack, drawing it for free.",
    "tines": "Grapple without a free hand, by an attack roll if you like.",
    "two-handed": "Needs two hands to attack.",
    "unarmed": "Unarmed Strikes may use its modifiers.",
    "versatile": "In two hands, use what is in the brackets.",
    "wallop": "After moving at most 1 Pace, damage one creature and Shove a second the roll hits.",
}

_PERKS = {
    "backdraft": "On a miss, attack the same creature again as a Bonus Action.",
    "concussive": "A Critical Hit stops Reactions and gives Disadvantage on the next save.",
    "flex": "Deal the Versatile damage in one hand.",
    "flurry": "Once a turn, the two-weapon attack costs no Bonus Action.",
    "fortify": "In one hand, Reaction: half cover when a weapon hits you.",
    "graze": "A miss deals your ability modifier.",
    "harry": "Damage gives Advantage on Opportunity Attacks at the target, and one is free.",
    "heave": "Attack with Strength or Dexterity.",
    "knock-out": f"On a hit, Wisdom {_SAVE} or Dazed.",
    "mighty": "If both Advantage rolls hit, it is a Critical Hit.",
    "opportune": "Moving 10 feet within your reach provokes an Opportunity Attack.",
    "push": "A hit pushes a target up to one size larger 10 feet, or a smaller one 15.",
    "resolve": "A Critical Hit gives you temporary hit points equal to your Proficiency Bonus.",
    "sap": "A hit gives Disadvantage on the target's next attack.",
    "slow": "Damage takes 10 feet off the target's Speed until your next turn.",
    "snatch": f"On a hit, Strength {_SAVE} or Grappled.",
    "topple": f"On a hit, Constitution {_SAVE} or Prone.",
    "vex": "Damage gives Advantage on your next attack at the target.",
    "watchful": "After a miss, Reaction: attack when the target takes an action other than "
    "Dash, Disengage or Dodge.",
    "wind-up": "Give up an attack: until your next turn, your next hit adds two dice, and "
    "entering reach or moving in range provokes you.",
}


@reads_enums
def reminder(weapon: Weapon, term: Property | Perk) -> str:
    if term is Property.SPECIAL:
        return _special(weapon)
    if term is Property.RELOAD and weapon.reload:
        return f"Reload after each shot: {listed(_reloading(weapon.reload), 'or')}."
    if term is Property.HEAVY:
        scores = "Strength or Dexterity" if weapon.ranged else "Strength"
        return f"Disadvantage without {scores} 13. {_PROPERTIES[term]}"
    if term is Property.VERSATILE and weapon.ranged:
        return f"{_PROPERTIES[term]} You cannot move on a turn when you Attack with it."
    return _PERKS[term] if isinstance(term, Perk) else _PROPERTIES[term]


@reads_enums
def summary(term: Property) -> str:
    """What a property does, before there is a weapon to have it."""
    needs = "Disadvantage without Strength 13, or if ranged Dexterity 13. "
    return (needs if term is Property.HEAVY else "") + _PROPERTIES[term]


def _reloading(speed: Speed) -> list[str]:
    """The book leaves the Bonus Action off Rapid's list."""
    slower = (each for each in Speed if each.rank > speed.rank and each is not Speed.QUICK)
    return [each.takes for each in (speed, *slower)]


def _special(weapon: Weapon) -> str:
    if weapon.ranged:
        return "Attacking does not end Hidden."
    figures = SPECIAL[weapon.type]
    if weapon.group is Group.FAN:
        return (
            "Bonus Action: open it to slash and throw. "
            f"Action: gust up to {figures.gust_feet} feet, Strength DC {figures.fan_dc}."
        )
    if weapon.group is Group.LANCE:
        return (
            f"Charge {figures.charge_feet} feet for twice the dice "
            f"(×{figures.mounted_dice} mounted). Not Two-Handed when mounted. "
            f"Action: shove, Strength DC {figures.lance_dc}."
        )
    return (
        "Bonus Action: grapple after a hit. Action: pull yourself to an object "
        f"(DC {figures.whip_dc}), or haul in a target up to {figures.hauls}."
    )
