"""What conditions do besides changing a roll, AC or Speed."""

from tableside.books.satora.conditions.effects import Creature
from tableside.books.satora.conditions.kinds import Condition
from tableside.books.satora.conditions.levels import EXHAUSTION_EFFECTS, STRESS_EFFECTS

_UNSEEN = "Safe from effects that must see their target"
_NOTES = {
    Condition.BLINDED: "Checks that need sight fail. No attacks past short range",
    Condition.BRANDED: "You glow, and cannot be Invisible. Necrotic Mitigation {proficiency}",
    Condition.CHARMED: "You cannot harm your charmer, who has Advantage on social checks with you",
    Condition.CHILLED: "Speed cannot rise. One Movement Type a Turn. Fire Mitigation {proficiency}",
    Condition.CORRODED: "Poison Mitigation {proficiency}",
    Condition.DAZED: "Move or take one type of Action. No Reactions",
    Condition.DEAFENED: "Checks that need hearing fail",
    Condition.DECAYING: "Healing is halved. Radiant Mitigation {proficiency}",
    Condition.EXHAUSTED: "Your Physical save DCs drop by {exhaustion}, as does Passive "
    "Perception for Sense ranges",
    Condition.FRIGHTENED: "You cannot move closer to what you fear",
    Condition.GRAPPLED: "Escape with an Action: Athletics or Acrobatics",
    Condition.HIDDEN: _UNSEEN,
    Condition.INCAPACITATED: "No Acts or Reactions. Concentration and your grapples end. "
    "Checks against a Shove or Grapple fail",
    Condition.INVISIBLE: _UNSEEN,
    Condition.PARALYZED: "You cannot speak",
    Condition.PETRIFIED: "Unaware and speechless. Resistant to all damage; immune to poison "
    "and disease",
    Condition.PRONE: "Crawl, or stand for half your Speed (3 Paces at most)",
    Condition.STRESSED: "Your Mental save DCs drop by {stress}",
    Condition.STUNNED: "Your speech is halting",
    Condition.UNCONSCIOUS: "Unaware. You drop what you hold",
}
# The other levels of Exhaustion show up in Speed, attacks and AC.
_EXHAUSTION_LEVELS_TO_NOTE = (1, 4, 5)


def notes(creature: Creature) -> dict[Condition, str]:
    """A reminder for each condition in force that has something more to say."""
    numbers = {
        "proficiency": creature.proficiency - creature.proficiency_lost,
        "exhaustion": creature.exhaustion,
        "stress": creature.stress,
    }
    by_level = {
        Condition.EXHAUSTED: [
            EXHAUSTION_EFFECTS[level - 1]
            for level in _EXHAUSTION_LEVELS_TO_NOTE
            if level <= creature.exhaustion
        ],
        Condition.STRESSED: list(STRESS_EFFECTS[: creature.stress]),
    }
    return {
        condition: ". ".join([_NOTES[condition].format(**numbers), *by_level.get(condition, [])])
        for condition in creature.among(*_NOTES)
    }
