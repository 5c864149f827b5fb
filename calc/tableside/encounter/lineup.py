"""Adding, removing, editing and reordering combatants, before a fight or during it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tableside.books.satora.initiative.order import BY_SCORE, STARTER
from tableside.books.satora.initiative.variants import Variant
from tableside.encounter import setup
from tableside.encounter.events import Add, Edit, Reorder, Share
from tableside.encounter.roster import side_named
from tableside.encounter.rounds import advance, begin_turn
from tableside.encounter.rulebooks import RULEBOOKS
from tableside.encounter.sequence import groups, open_turns, placed
from tableside.encounter.state import (
    LONGEST_NAME,
    MOST_COMBATANTS,
    Book,
    Combatant,
    Fight,
    Phase,
    RefusedError,
    Status,
    Turn,
)

_NUMBERED = re.compile(r"(.*) ([0-9]{1,6})")
_NO_FIXED_COUNT = (Variant.DYNAMIC, Variant.POINTS, Variant.REFLECTIVE)


def add(fight: Fight, event: Add) -> Fight:
    if len(fight.combatants) + sum(map(len, event.packs)) > MOST_COMBATANTS:
        raise RefusedError(f"A fight holds at most {MOST_COMBATANTS} combatants.")
    sides = {each.side.casefold(): each.side for each in fight.combatants}
    newcomers: list[Combatant] = []
    for pack in event.packs:
        first = fight.next_id + len(newcomers)
        for number, each in enumerate(pack, first):
            setup.check_rolls(fight, each.name, each.rolls)
            side = sides.setdefault(each.side.casefold(), each.side)
            newcomers.append(replace(each, id=number, pack=first, side=side))
    joined = replace(
        fight,
        combatants=_numbered([*fight.combatants, *newcomers]),
        next_id=fight.next_id + len(newcomers),
    )
    if fight.phase is not Phase.PLAYING:
        return joined
    if fight.book is Book.PEN_AND_DAGGER:
        setup.require_levels(newcomers)
    return _join_in(joined, {each.id for each in newcomers}, Random(event.seed))


def remove(fight: Fight, who: int) -> Fight:
    side, acting = fight.combatant(who).side, fight.acting
    fight = replace(
        fight,
        combatants=tuple(each for each in fight.combatants if each.id != who),
        order=tuple(turn for turn in fight.order if turn.who != who),
        turns=tuple(turn for turn in fight.turns if turn.who != who),
    )
    if acting and acting.who == who:
        return advance(replace(fight, current="", last=who, last_side=side, just_ended=True))
    return fight


def editable(fight: Fight, combatant: Combatant) -> list[str]:
    """The fields of its `Profile` that matter under these rules and can still change."""
    satora, house = fight.book is Book.SATORA, fight.book is Book.HOUSE
    opening, rolling = fight.phase is Phase.SETUP, fight.phase is not Phase.PLAYING
    by_level = fight.book is Book.PEN_AND_DAGGER
    planning = opening and combatant.prepared and fight.options.planned == "proficiency"
    passive = fight.plays(Variant.PASSIVE) and fight.options.passive_proficiency
    reflective = fight.plays(Variant.REFLECTIVE)
    shown = {
        "name": True,
        "side": rolling,
        "modifier": rolling and not by_level,
        "intelligence": rolling and fight.plays(Variant.STRATEGIC),
        "proficiency": (satora and (planning or (rolling and passive)))
        or (reflective and not combatant.is_player),
        "level": rolling and by_level,
        "max_hp": True,
        "armor": True,
        "points": fight.plays(Variant.INTERRUPTING),
        **dict.fromkeys(("reduction", "resistance", "bloodless"), house),
        **dict.fromkeys(RULEBOOKS[fight.book].opening_flags, opening),
        "advantage": rolling and (satora or house),
        "disadvantage": rolling and satora,
        "leader": rolling and fight.plays(Variant.TACTICAL),
        "starter": opening and (reflective or fight.plays(Variant.DYNAMIC)),
    }
    return [name for name, applies in shown.items() if applies]


def edit(fight: Fight, event: Edit) -> Fight:
    changes = dict(event.changes)
    if "" in (changes.get("name"), changes.get("side")):
        raise RefusedError("A name or a side cannot be blank.")
    if "side" in changes:
        sides = {each.side.casefold(): each.side for each in fight.combatants}
        changes["side"] = sides.get(changes["side"].casefold()) or side_named(changes["side"])
    edited = {}
    for who in event.who:
        before = fight.combatant(who)
        if changes.keys() - set(editable(fight, before)):
            raise RefusedError(f"That cannot be changed for {before.name} now.")
        after = replace(before, **changes)
        edited[who] = replace(after, damage=min(after.damage, after.max_hp or after.damage))
    led = {each.side for each in edited.values()} if changes.get("leader") else set()

    def updated(each: Combatant) -> Combatant:
        if each.id in edited:
            return edited[each.id]
        starter = each.starter and not changes.get("starter")
        return replace(each, starter=starter, leader=each.leader and each.side not in led)

    return replace(fight, combatants=tuple(map(updated, fight.combatants)))


def reorder(fight: Fight, event: Reorder) -> Fight:
    """Swaps a turn with its neighbour, in later rounds too."""
    keys = [turn.key for turn in fight.turns]
    upper = keys.index(event.turn) - (not event.later) if event.turn in keys else -1
    if not 0 <= upper < len(keys) - 1:
        raise RefusedError("That turn cannot move any further.")
    first, second = fight.turns[upper : upper + 2]
    fight = replace(
        fight,
        turns=_swapped(fight.turns, first.key, second.key),
        order=_swapped(fight.order, first.key, second.key),
    )
    # Settling a tie the other way hands over a turn that has only just come up.
    tied = first.score is not None and first.score == second.score
    if tied and first.key == fight.current and not first.committed and second in open_turns(fight):
        return begin_turn(fight, second)
    return fight


def share(fight: Fight, event: Share) -> Fight:
    if not fight.plays(Variant.CONCURRENT) or event.turn not in list(fight.by_key)[1:]:
        raise RefusedError("There is no turn before that one to share.")
    order = (replace(t, shares=event.shares) if t.key == event.turn else t for t in fight.order)
    fight = replace(fight, order=tuple(order)).with_turn(event.turn, shares=event.shares)
    if shares_previous(fight, event.turn) != event.shares:
        raise RefusedError("A Concurrent Turn holds up to 10 creatures, each only once.")
    return fight


def shares_previous(fight: Fight, key: str) -> bool:
    numbers = groups(fight)
    return next(each for each, number in numbers.items() if number == numbers[key]) != key


def _swapped(turns: Sequence[Turn], first: str, second: str) -> tuple[Turn, ...]:
    """Unchanged unless the two are neighbours, as they may be only in this round."""
    keys = [turn.key for turn in turns]
    at = keys.index(first)
    if keys[at + 1 : at + 2] != [second]:
        return tuple(turns)
    return (*turns[:at], turns[at + 1], turns[at], *turns[at + 2 :])


def _numbered(combatants: Sequence[Combatant]) -> tuple[Combatant, ...]:
    """Namesakes become Goblin 1, Goblin 2, counting on from any that have a number."""
    counts = Counter(each.name for each in combatants)
    highest: Counter[str] = Counter()
    for name in counts:
        if match := _NUMBERED.fullmatch(name):
            highest[match[1]] = max(highest[match[1]], int(match[2]))
    named = []
    for each in combatants:
        stem = each.name[: LONGEST_NAME - 8].rstrip()
        if counts[each.name] > 1 or highest[stem]:
            highest[stem] += 1
            named.append(replace(each, name=f"{stem} {highest[stem]}"))
        else:
            named.append(each)
    return tuple(named)


def _join_in(fight: Fight, new: set[int], random: Random) -> Fight:
    """Gives latecomers their turns. One whose count has gone by starts next round."""
    fight = setup.rolled(fight, {who for who in new if not fight.by_id[who].rolls}, random)
    fight = setup.with_standings(fight, new)
    turns = [turn for turn in RULEBOOKS[fight.book].turns(fight) if turn.who in new]
    if fight.plays(Variant.TACTICAL):
        fight, turns = _with_their_sides(fight, new, turns)
    sitting_out = RULEBOOKS[fight.book].sitting_out(fight)
    owed = {turn.key for turn in open_turns(fight)} | {fight.current}
    merged, reached = [], not fight.opened or any(map(fight.plays, _NO_FIXED_COUNT))
    reached = reached or (fight.plays(Variant.TACTICAL) and fight.options.alternate)
    for turn in placed(fight.turns, turns):
        reached = reached or turn.key in owed
        late = turn.who in new and (not reached or turn.who in sitting_out)
        merged.append(replace(turn, status=Status.MISSED) if late else turn)
    return replace(fight, order=placed(fight.order, turns), turns=tuple(merged))


def _with_their_sides(fight: Fight, new: set[int], own: list[Turn]) -> tuple[Fight, list[Turn]]:
    """A latecomer to a side that is already fighting acts on that side's count."""
    models: dict[str, Combatant] = {}
    for turn in sorted(fight.order, key=lambda turn: fight.by_id[turn.who].drop):
        models.setdefault(fight.by_id[turn.who].side, fight.by_id[turn.who])
    turns = [turn for turn in own if fight.by_id[turn.who].side not in models]
    counts: dict[int, list[Turn]] = {}
    for turn in fight.order:
        counts.setdefault(turn.who, []).append(turn)
    combatants = []
    for each in fight.combatants:
        model = models.get(each.side) if each.id in new else None
        combatants.append(replace(each, working=model.working, note="") if model else each)
        for turn in counts[model.id] if model else ():
            band = BY_SCORE if turn.band == STARTER else turn.band
            turns.append(Turn(each.id, turn.score, turn.nth, band))
    return replace(fight, combatants=tuple(combatants)), turns
