"""What the words of a stat block say about its actions, beyond their dice."""

import re

from tableside.creatures.stat_block import CONDITIONS
from tableside.encounter.events import Lasts
from tableside.encounter.state import Combatant, Fight

_INFLICTED = re.compile(
    r"\b(?:ha(?:s|ve) the|be|is|are|becomes?|falls?|knocked)(?: magically)? "
    rf"({'|'.join(CONDITIONS)})\b"
)
_NOT_EVERY_FAILURE = re.compile(r"\b(?:if|while|unless|by \d+ or more|success:|second failure)")
_UNTIL = re.compile(r"until the (start|end) of (its|the target.s|the [^.]{1,40}?) next turn")
_LASTS = {
    ("start", True): Lasts.TURN_START,
    ("end", True): Lasts.TURN_END,
    ("start", False): Lasts.CAUSER_START,
    ("end", False): Lasts.CAUSER_END,
}


def inflicted(text: str) -> tuple[str, Lasts]:
    """The condition that any failed save brings, and for how long. Blank if there is a doubt."""
    after_save = text.lower().partition(" sav")[2]
    for sentence in re.split(r"(?<!ft)\. ", after_save):
        found = _INFLICTED.search(sentence)
        if not found or _NOT_EVERY_FAILURE.search(sentence, 0, found.start()):
            continue
        if until := _UNTIL.search(sentence, found.end()):
            return found[1], _LASTS[until[1], until[2] == "its" or "target" in until[2]]
        repeats = re.search(r"repeats? the sav", after_save)
        return found[1], Lasts.SAVE_ENDS if repeats else Lasts.UNTIL_REMOVED
    return "", Lasts.UNTIL_REMOVED


def multiattack(fight: Fight, combatant: Combatant) -> str:
    """What its Multiattack says, if it has one."""
    block = None if combatant.is_lair else fight.stat_block_of(combatant)
    features = block.features if block else ()
    return next((each.text for each in features if each.name.lower().startswith("multiattack")), "")
