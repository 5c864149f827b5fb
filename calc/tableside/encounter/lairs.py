"""A lair: a row with no hit points, on a count of its own."""

from tableside.core.book import LONGEST_NAME
from tableside.encounter import lineup
from tableside.encounter.events import Add, AddLair
from tableside.encounter.state import LAIR, LAIR_COUNTS, Combatant, Fight, RefusedError


def add(fight: Fight, event: AddLair) -> Fight:
    if event.count not in LAIR_COUNTS:
        raise RefusedError(f"Enter a count from {LAIR_COUNTS[0]} to {LAIR_COUNTS[-1]}.")
    block = fight.stat_block_of(fight.combatant(event.of)) if event.of else None
    name = " ".join(event.name.split()) or (f"{block.name}'s lair" if block else LAIR)
    lair = Combatant(
        name[:LONGEST_NAME].strip(), LAIR, lair=event.count, stat_block=int(bool(block))
    )
    return lineup.add(fight, Add(((lair,),), stat_blocks=(block,) if block else ()))
