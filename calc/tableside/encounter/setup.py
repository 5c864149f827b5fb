"""Choosing the rules, rolling, and starting and finishing a fight."""

from collections.abc import Collection
from dataclasses import replace
from random import Random
from typing import Any

from tableside.books.satora.initiative import costs, scores
from tableside.books.satora.initiative.variants import Variant, check_mix
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.core.wording import listed
from tableside.encounter.events import Configure, EnterRoll
from tableside.encounter.rounds import start_round
from tableside.encounter.rulebooks import RULEBOOKS, entrants, level_of
from tableside.encounter.state import Book, Combatant, Fight, Phase, RefusedError

_OPENING: dict[str, Any] = dict.fromkeys(
    ("surprised", "ambusher", "prepared", "leader", "starter", "advantage", "disadvantage"), False
)


def configure(fight: Fight, event: Configure) -> Fight:
    if fight.phase is not Phase.SETUP:
        raise RefusedError("The rules cannot change during a fight.")
    try:
        check_mix(event.options.variants)
    except InputError as error:
        raise RefusedError(error.message) from None
    changed = replace(fight, book=event.book, options=event.options)
    if event.options.interruption_points != fight.options.interruption_points:
        changed = _for_all(changed, points=None)
    if RULEBOOKS[event.book].dice(changed) != RULEBOOKS[fight.book].dice(fight):
        changed = _for_all(changed, rolls=())
    if event.book is fight.book:
        return changed
    # A condition means something else in another book, even under the same name.
    return _for_all(changed, effects=())


def check_rolls(fight: Fight, name: str, rolls: Collection[int]) -> None:
    dice = RULEBOOKS[fight.book].dice(fight)
    for total in rolls:
        if total not in scores.span(dice):
            raise RefusedError(
                f"{name}: {dice} cannot show {total}. Enter the roll without its modifier."
            )


def enter_roll(fight: Fight, event: EnterRoll) -> Fight:
    """Those of its pack who had the same roll, or none, follow it."""
    _require_rolling(fight)
    combatant, modes = fight.combatant(event.who), RULEBOOKS[fight.book].rollers(fight)
    if event.who not in modes or len(event.rolls) > len(modes[event.who].dice):
        raise RefusedError(f"{combatant.name} does not make that roll.")
    check_rolls(fight, combatant.name, event.rolls)
    pack = [each for each in fight.combatants if each.pack == combatant.pack]
    followers = pack if pack[0] is combatant else []
    moved = {event.who} | {
        each.id
        for each in followers
        if each.rolls == combatant.rolls and modes.get(each.id) is modes[event.who]
    }
    return replace(
        fight,
        combatants=tuple(
            replace(c, rolls=event.rolls) if c.id in moved else c for c in fight.combatants
        ),
    )


def yet_to_roll(fight: Fight) -> list[int]:
    return [who for who in RULEBOOKS[fight.book].rollers(fight) if not fight.by_id[who].rolls]


def roll(fight: Fight, seed: int) -> Fight:
    _require_rolling(fight)
    return rolled(fight, set(yet_to_roll(fight) or fight.by_id), Random(seed))


def rolled(fight: Fight, who: Collection[int], random: Random) -> Fight:
    """Rolls for these, where they roll at all: once for each pack that rolls alike."""
    rulebook = RULEBOOKS[fight.book]
    modes, dice = rulebook.rollers(fight), rulebook.dice(fight)
    shared: dict[tuple[int, RollMode], tuple[int, ...]] = {}

    def with_roll(each: Combatant) -> Combatant:
        if each.id not in who or each.id not in modes:
            return each
        alike = each.pack, modes[each.id]
        if alike not in shared:
            shared[alike] = scores.roll(dice, modes[each.id], random)
        return replace(each, rolls=shared[alike])

    return replace(fight, combatants=tuple(map(with_roll, fight.combatants)))


def with_standings(fight: Fight, who: Collection[int]) -> Fight:
    """Records what their rolls came to, and gives them their points to interrupt with."""
    standings, combatants = RULEBOOKS[fight.book].standings(fight), []
    for each, entrant in zip(fight.combatants, entrants(fight), strict=True):
        settled = each
        if each.id in who and (standing := standings.get(each.id)):
            settled = replace(each, working=standing.working, note=standing.note)
        if each.points is None and fight.plays(Variant.INTERRUPTING):
            earned = costs.interruption_points(entrant, fight.options)
            points = earned if fight.options.interruption_points else int(each.is_player)
            settled = replace(settled, points=points)
        combatants.append(settled)
    return replace(fight, combatants=tuple(combatants))


def start(fight: Fight, seed: int) -> Fight:
    _require_rolling(fight)
    if not fight.combatants:
        raise RefusedError("Add a combatant first.")
    if fight.book is Book.PEN_AND_DAGGER:
        require_levels(fight.combatants)
    rulebook, random = RULEBOOKS[fight.book], Random(seed)
    fight = rolled(fight, set(yet_to_roll(fight)), random)
    if fight.book is Book.SATORA and fight.options.ties == "fate":
        # Dealt without repeats, which is the same as rolling off until no tie is left.
        draws = random.sample(range(1, len(fight.combatants) + 1), len(fight.combatants))
        drawn = (replace(c, tie_roll=n) for c, n in zip(fight.combatants, draws, strict=True))
        fight = replace(fight, combatants=tuple(drawn))
    if fight.phase is Phase.SETUP:
        gm_points = costs.gm_interruption_points(entrants(fight), fight.options)
        fight = replace(
            fight,
            round=rulebook.first_round(fight),
            gm_points=gm_points if fight.plays(Variant.INTERRUPTING) else 0,
        )
    fight = with_standings(fight, fight.by_id)
    fight = replace(fight, order=tuple(rulebook.turns(fight)))
    earned = (f"{c.name}: {c.note}." for c in fight.combatants if c.note not in ("", "Surprised"))
    return start_round(fight.telling(*earned))


def require_levels(combatants: Collection[Combatant]) -> None:
    if missing := [each.name for each in combatants if level_of(each) is None]:
        more = [f"{len(missing) - 3} more"] if len(missing) > 3 else []
        raise RefusedError(f"Give a success level for {listed(missing[:3] + more)}.")


def finish(fight: Fight) -> Fight:
    """The Party keeps its wounds, and the conditions that have no end of their own."""
    inspiration = not fight.options.interruption_points
    party = (
        replace(
            each,
            **_OPENING,
            level=None,
            points=each.points if inspiration else None,
            rolls=(),
            tie_roll=0,
            working="",
            note="",
            effects=tuple(effect for effect in each.effects if not effect.until),
            drop=0,
            acted=False,
        )
        for each in fight.combatants
        if each.is_player
    )
    return Fight(fight.book, fight.options, tuple(party), fight.next_id)


def rest(fight: Fight) -> Fight:
    if fight.phase is not Phase.SETUP:
        raise RefusedError("The Party cannot rest during a fight.")
    rested = (
        replace(each, damage=0, temporary_hp=0, effects=()) if each.is_player else each
        for each in fight.combatants
    )
    return replace(fight, combatants=tuple(rested))


def _for_all(fight: Fight, **changes: Any) -> Fight:
    return replace(fight, combatants=tuple(replace(each, **changes) for each in fight.combatants))


def _require_rolling(fight: Fight) -> None:
    if fight.phase is Phase.PLAYING:
        raise RefusedError("The round has already started.")
