"""The dice that decide the order: typed in, or rolled for those who leave them blank."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from tableside.core.dice.odds import RollMode
from tableside.core.dice.plain import span, total_of
from tableside.encounter.events import EnterRoll
from tableside.encounter.state import Combatant, Fight, RefusedError

_MOST_CALLED = 20
"""A total that is further than this from any roll is taken for a slip of the finger."""


def check_rolls(fight: Fight, name: str, rolls: Collection[int]) -> None:
    dice = fight.book.turn_order.dice(fight)
    for total in rolls:
        if total not in span(dice):
            raise RefusedError(
                f"{name}: {dice} cannot show {total}. Enter the roll without its modifier."
            )


def entered(fight: Fight, event: EnterRoll) -> Fight:
    """Those of its pack who had the same roll, or none, follow it."""
    combatant, modes = fight.combatant(event.who), fight.book.turn_order.rollers(fight)
    if event.who not in modes or len(event.rolls) > len(modes[event.who].dice):
        raise RefusedError(f"{combatant.name} does not make that roll.")
    check_rolls(fight, combatant.name, event.rolls)
    rolls, called = event.rolls, 0
    if event.total is not None:
        rolls, called = _behind(fight, combatant, len(modes[event.who].dice), event.total)
    pack = [each for each in fight.combatants if each.pack == combatant.pack]
    followers = pack if pack[0] is combatant else []
    moved = {event.who} | {
        each.id
        for each in followers
        if each.rolls == combatant.rolls and modes.get(each.id) is modes[event.who]
    }
    combatants = (
        replace(c, rolls=rolls, drawn=0, called=called) if c.id in moved else c
        for c in fight.combatants
    )
    return replace(fight, combatants=tuple(combatants))


def _behind(
    fight: Fight, combatant: Combatant, dice: int, total: int
) -> tuple[tuple[int, ...], int]:
    """The rolls that come to a total, and what is left over if its modifier is not the true one."""
    order = fight.book.turn_order
    faces = span(order.dice(fight))

    def score(face: int, called: int = 0) -> int:
        tried = fight.with_combatant(combatant.id, rolls=(face,) * dice, called=called)
        return order.standings(tried)[combatant.id].score

    needed = total - score(faces[1]) + faces[1]
    # A die that has to be guessed is never the lowest or the highest, which some rules reward.
    face = needed if needed in faces else min(max(needed, faces[1]), faces[-2])
    if abs(needed - face) > _MOST_CALLED or score(face, needed - face) != total:
        raise RefusedError(f"{combatant.name} cannot have a total of {total}.")
    return (face,) * dice, needed - face


def yet_to_roll(fight: Fight) -> list[int]:
    """Who lacks a die, which may be the second of two."""
    modes = fight.book.turn_order.rollers(fight)
    return [who for who, mode in modes.items() if len(fight.by_id[who].rolls) < len(mode.dice)]


def rolled(fight: Fight, who: Collection[int], random: Random) -> Fight:
    """Rolls the dice that these lack: once for each pack that rolls alike."""
    order = fight.book.turn_order
    modes, dice = order.rollers(fight), order.dice(fight)
    shared: dict[tuple[int, RollMode, tuple[int, ...]], tuple[int, ...]] = {}

    def with_roll(each: Combatant) -> Combatant:
        if each.id not in who or each.id not in modes:
            return each
        alike = each.pack, modes[each.id], each.rolls
        if alike not in shared:
            missing = modes[each.id].dice[len(each.rolls) :]
            shared[alike] = tuple(total_of(dice, random) for _ in missing)
        new = shared[alike]
        return replace(each, rolls=(*each.rolls, *new), drawn=each.drawn + len(new))

    return replace(fight, combatants=tuple(map(with_roll, fight.combatants)))


def without_drawn(fight: Fight) -> Fight:
    """Keeps only the rolls of real dice."""
    real = (replace(c, rolls=c.rolls[: len(c.rolls) - c.drawn], drawn=0) for c in fight.combatants)
    return replace(fight, combatants=tuple(real))


def with_standings(fight: Fight, who: Collection[int]) -> Fight:
    """Records what their rolls came to."""
    standings = {n: s for n, s in fight.book.turn_order.standings(fight).items() if n in who}
    combatants = (
        replace(each, working=found.working, note=found.note)
        if (found := standings.get(each.id))
        else each
        for each in fight.combatants
    )
    return replace(fight, combatants=tuple(combatants))
