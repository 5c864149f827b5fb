"""The stat blocks of a fight, each kept once however many copies of its creature fight."""

from collections.abc import Sequence
from dataclasses import replace

from tableside.creatures.stat_block import StatBlock
from tableside.encounter.state import Fight, KeptStatBlock


def kept(fight: Fight, blocks: Sequence[StatBlock]) -> tuple[Fight, list[int]]:
    """The fight with those of `blocks` that it lacked, and the id of each of `blocks` in it."""
    ids = {each.block: each.id for each in fight.stat_blocks} if blocks else {}
    added = []
    for block in blocks:
        if block not in ids:
            ids[block] = max(ids.values(), default=0) + 1
            added.append(KeptStatBlock(ids[block], block))
    return replace(fight, stat_blocks=(*fight.stat_blocks, *added)), [ids[each] for each in blocks]


def without_unused(fight: Fight) -> Fight:
    used = {each.stat_block for each in fight.combatants}
    needed = tuple(each for each in fight.stat_blocks if each.id in used)
    return fight if len(needed) == len(fight.stat_blocks) else replace(fight, stat_blocks=needed)
