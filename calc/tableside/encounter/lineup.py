"""Adding, removing, editing and reordering combatants, before a fight or during it."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from tableside.core.book import LONGEST_NAME, with_maximum
from tableside.encounter import placing, rolls, stat_blocks
from tableside.encounter.arrivals.cells import side_named
from tableside.encounter.events import Add, Edit, Reorder, Share
from tableside.encounter.rounds import advance, begin_turn
from tableside.encounter.sequence import groups, open_turns
from tableside.encounter.state import MOST_COMBATANTS, Combatant, Fight, Phase, RefusedError, Turn
from tableside.forms.parameters import Parameter
from tableside.forms.records import form_of

_NUMBERED = re.compile(r"(.*) ([0-9]{1,6})")


def add(fight: Fight, event: Add) -> Fight:
    fight, event = _with_cards_refreshed(fight.telling(*event.news), event)
    if len(fight.combatants) + sum(map(len, event.packs)) > MOST_COMBATANTS:
        raise RefusedError(f"A fight holds at most {MOST_COMBATANTS} combatants.")
    sides = {each.side.casefold(): each.side for each in fight.combatants}
    fight, ids = stat_blocks.kept(fight, event.stat_blocks)
    newcomers: list[Combatant] = []
    for pack in event.packs:
        first = fight.next_id + len(newcomers)
        for number, each in enumerate(pack, first):
            rolls.check_rolls(fight, each.name, each.rolls)
            side = sides.setdefault(each.side.casefold(), each.side)
            block = ids[each.stat_block - 1] if each.stat_block else 0
            newcomers.append(replace(each, id=number, pack=first, side=side, stat_block=block))
    joined = replace(
        fight,
        combatants=_numbered([*fight.combatants, *newcomers]),
        next_id=fight.next_id + len(newcomers),
    )
    if fight.phase is not Phase.PLAYING:
        return joined
    return placing.joined(joined, {each.id for each in newcomers}, Random(event.seed))


def _with_cards_refreshed(fight: Fight, event: Add) -> tuple[Fight, Add]:
    """A character whose card is in the fight already takes its new sheet, and is not added."""
    carded = {each.card: each.id for each in fight.combatants if each.card}
    packs = []
    for pack in event.packs:
        if pack and (who := carded.get(pack[0].card)):
            fresh = {name: getattr(pack[0], name) for name in ("name", "modifier", "sheet")}
            fight = fight.with_combatant(who, **fresh).telling(f"{pack[0].name} is as on the card.")
        else:
            packs.append(pack)
    return fight, replace(event, packs=tuple(packs))


def remove(fight: Fight, who: int) -> Fight:
    side = fight.combatant(who).side
    others = tuple(each for each in fight.combatants if each.id != who)
    return _without_turns(replace(fight, combatants=others), {who}, side)


def _without_turns(fight: Fight, who: Collection[int], side: str) -> Fight:
    """If one of them was acting, for `side`, play moves on."""
    acting = fight.acting
    fight = replace(
        fight,
        order=tuple(turn for turn in fight.order if turn.who not in who),
        turns=tuple(turn for turn in fight.turns if turn.who not in who),
    )
    if acting and acting.who in who:
        return advance(replace(fight, current="", last=acting.who, last_side=side, just_ended=True))
    return fight


def form(fight: Fight) -> dict[str, Parameter]:
    """The control for each field that `editable` can name."""
    return fight.book.details | form_of(Combatant)


def editable(fight: Fight, combatant: Combatant) -> list[str]:
    """The fields that matter under these rules and can still change."""
    if combatant.is_lair:
        return ["name", *["lair"] * (not fight.flow.set_by_gm), "memo", "hidden"]
    shown = {"name", "side", "memo", "hidden", "legendary", *fight.book.combat.details}
    shown.update(fight.book.turn_order.editable(fight, combatant))
    if fight.flow.has_starter and fight.phase is Phase.SETUP:
        shown.add("starter")
    first = ("name", "side", "memo", "hidden", "modifier")
    return [name for name in dict.fromkeys((*first, *form(fight))) if name in shown]


def edit(fight: Fight, event: Edit) -> Fight:
    changes = dict(event.changes)
    if "" in (changes.get("name"), changes.get("side")):
        raise RefusedError("A name or a side cannot be blank.")
    if changes.get("lair", 0) is None:
        raise RefusedError("A lair needs a count.")
    if "side" in changes:
        sides = {each.side.casefold(): each.side for each in fight.combatants}
        changes["side"] = sides.get(changes["side"].casefold()) or side_named(changes["side"])
    edited = {who: _edited(fight, fight.combatant(who), changes) for who in event.who}
    others = [
        replace(each, starter=False) if changes.get("starter") else each
        for each in fight.combatants
    ]
    after = replace(fight, combatants=tuple(edited.get(each.id, each) for each in others))
    after = fight.book.turn_order.edited(after, edited, changes)
    if fight.phase is not Phase.PLAYING:
        return after
    if "modifier" in changes or "lair" in changes:
        after = placing.rescored(after, edited)
    moved = {who for who in edited if edited[who].side != fight.by_id[who].side}
    return _after_changing_sides(fight, after, moved) if moved else after


def _edited(fight: Fight, combatant: Combatant, changes: dict[str, Any]) -> Combatant:
    if changes.keys() - set(editable(fight, combatant)):
        raise RefusedError(f"That cannot be changed for {combatant.name} now.")
    if "max_hp" in changes:
        combatant = replace(combatant, sheet=with_maximum(combatant.sheet, changes["max_hp"]))
    return combatant.with_details(changes)


def _after_changing_sides(before: Fight, fight: Fight, moved: set[int]) -> Fight:
    """They keep their places, except where foes act from a tray and so have none."""
    if not fight.flow.tokens:
        return fight
    in_order = {turn.who for turn in fight.order}
    hostile = {who for who in moved if fight.by_id[who].is_hostile}
    if arriving := moved - hostile - in_order:
        # An edit brings no seed, so one is made from the state of the fight.
        fight = placing.joined(fight, arriving, Random(f"{fight.round} {fight.turns} {arriving}"))
    side = before.by_id[before.acting.who].side if before.acting else ""
    return _without_turns(fight, hostile, side)


def reorder(fight: Fight, event: Reorder) -> Fight:
    """Swaps a turn with its neighbour, in later rounds too."""
    lining_up = fight.flow.set_by_gm and fight.phase is Phase.SETUP
    keys = [f"{who}.0" for who in fight.by_id] if lining_up else list(fight.by_key)
    upper = keys.index(event.turn) - (not event.later) if event.turn in keys else -1
    if not 0 <= upper < len(keys) - 1:
        raise RefusedError("That turn cannot move any further.")
    if lining_up:
        return replace(fight, combatants=_swapped_at(fight.combatants, upper))
    first, second = fight.turns[upper : upper + 2]
    fight = replace(
        fight,
        turns=_swapped(fight.turns, first.key, second.key, event.turn),
        order=_swapped(fight.order, first.key, second.key, event.turn),
    )
    # Settling a tie the other way hands over a turn that has only just come up.
    tied = fight.flow.set_by_gm or (first.score is not None and first.score == second.score)
    second = fight.by_key[second.key]
    if tied and first.key == fight.current and not first.committed and second in open_turns(fight):
        return begin_turn(fight, second)
    return fight


def share(fight: Fight, event: Share) -> Fight:
    if not fight.flow.shares_turns or event.turn not in list(fight.by_key)[1:]:
        raise RefusedError("There is no turn before that one to share.")
    order = (replace(t, shares=event.shares) if t.key == event.turn else t for t in fight.order)
    fight = replace(fight, order=tuple(order)).with_turn(event.turn, shares=event.shares)
    if shares_previous(fight, event.turn) != event.shares:
        raise RefusedError("That shared turn is full, or already holds this creature.")
    return fight


def shares_previous(fight: Fight, key: str) -> bool:
    numbers = groups(fight)
    return next(each for each, number in numbers.items() if number == numbers[key]) != key


def _swapped(turns: Sequence[Turn], first: str, second: str, moved: str) -> tuple[Turn, ...]:
    """Unchanged unless the two are neighbours, as they may be only in this round."""
    keys = [turn.key for turn in turns]
    at = keys.index(first)
    if keys[at + 1 : at + 2] != [second]:
        return tuple(turns)
    return _swapped_at([replace(t, moved=True) if t.key == moved else t for t in turns], at)


def _swapped_at(items: Sequence[Any], at: int) -> tuple[Any, ...]:
    return (*items[:at], items[at + 1], items[at], *items[at + 2 :])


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
