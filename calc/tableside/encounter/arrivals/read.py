"""Reading whatever a GM brings: a roster, stat blocks or JSON, of one creature or many."""

from contextlib import suppress
from dataclasses import replace

from tableside.core.enums import reads_enums
from tableside.creatures.read import read_stat_blocks
from tableside.creatures.stat_block import StatBlock, UnreadableError
from tableside.encounter.arrivals.arrival import Arrival, Arrivals
from tableside.encounter.arrivals.cells import name_and_count
from tableside.encounter.roster import Initiative, UnclearError, read_roster
from tableside.encounter.state import RefusedError


class PreviewError(RefusedError):
    """The GM has to see what was read before it is added."""


@reads_enums
def read_arrivals(text: str, initiative: Initiative | None = None) -> Arrivals:
    """`RefusedError` names the cause. If it is an `UnclearError`, ask and pass `initiative`."""
    try:
        brought = read_stat_blocks(text)
    except UnreadableError as error:
        raise RefusedError(str(error)) from None
    if brought.is_json or any(map(_is_more_than_a_roster, brought.blocks)):
        return Arrivals(tuple(map(_counted, brought.blocks)), brought.refusals)
    return read_roster(text, initiative)


def plain_roster(text: str) -> tuple[Arrival, ...]:
    """For adding at once. `PreviewError` if there is a stat block, a doubt or a line left out."""
    with suppress(UnclearError):
        read = read_arrivals(text)
        if not read.left_out and not any(each.block for each in read.found):
            return read.found
    raise PreviewError("Look over what was read before it is added.")


def _is_more_than_a_roster(block: StatBlock) -> bool:
    """A roster, too, may put `AC 15` on a line of its own under a name."""
    return bool(block.scores or block.size or any(each.name for each in block.features))


def _counted(block: StatBlock) -> Arrival:
    name, count = name_and_count(block.name)
    return Arrival.of(replace(block, name=name), int(count or 1))
