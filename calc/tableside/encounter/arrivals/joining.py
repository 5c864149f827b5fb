"""From arrivals to the event that adds them, and from a fight's combatants back to arrivals."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tableside.books import BOOKS
from tableside.characters.stored import sheet_of
from tableside.core.book import Sheet
from tableside.core.errors import InputError
from tableside.core.wording import first_few
from tableside.creatures.stat_block import StatBlock
from tableside.encounter.arrivals.arrival import Arrival
from tableside.encounter.arrivals.cells import side_named
from tableside.encounter.events import Add
from tableside.encounter.setup import unbound
from tableside.encounter.state import FOES, PARTY, Combatant, Detail, Fight, Phase, RefusedError
from tableside.forms.records import fitted
from tableside.storage.codec import decode

Card = Mapping[str, Any]
"""A character as the browser stores it: its `id`, `book` and `sheet`."""

_OF_ONE_FIGHT = ("surprised", "ambusher", "prepared", "advantage", "disadvantage", "level")


def opened(stored: Any) -> Arrival:
    """One that the browser kept, or that came in a file."""
    try:
        arrival = decode(Arrival, stored)
    except ValueError as error:
        raise RefusedError(f"A creature's record is damaged ({str(error)[:200]}).") from None
    if not arrival.name:
        raise RefusedError("A creature's record is damaged (it has no name).")
    return arrival


def adding(
    fight: Fight, arrivals: Iterable[Arrival], side: str, seed: int, cards: Sequence[Card] = ()
) -> Add:
    """`side` is for those that name none. One that came from a card is as that card now stands."""
    playable = {card["id"]: card for card in cards if card["book"] == fight.book}
    blocks: list[StatBlock] = []
    packs = []
    for arrival in arrivals:
        blocks += filter(None, [arrival.block])
        one = arrival.combatant(side_named(side), len(blocks) if arrival.block else 0)
        _check_details(fight, one)
        if card := playable.get(arrival.card):
            one = replace(Combatant.of(_sheet_on(card), one.side), name=one.name, card=card["id"])
        packs.append((one,) * (1 if one.card else arrival.count))
    return Add(tuple(packs), seed, tuple(blocks))


def bringing(fight: Fight, action: Mapping[str, Any], seed: int) -> Add:
    """For what was picked in the library or the preview. A hero does not join twice."""
    arrivals = list(map(opened, action["arrivals"]))
    heroes = {each.name for each in fight.combatants if each.is_player}
    carded = {each.card for each in fight.combatants if each.card}

    def is_here(each: Arrival) -> bool:
        if each.card in carded:
            # Between fights, adding a card again brings its changes.
            return fight.phase is not Phase.SETUP
        return each.side == PARTY and each.count == 1 and not each.block and each.name in heroes

    new = [each for each in arrivals if not is_here(each)]
    if not new:
        names = first_few([each.name for each in arrivals])
        raise RefusedError(f"Already in the fight: {names}." if names else "Pick a creature first.")
    return adding(fight, new, FOES, seed, action.get("cards", ()))


def from_card(card: Card) -> Arrival:
    sheet = _sheet_on(card)
    return fitted(
        Arrival,
        name=sheet.name or "Unnamed character",
        side=PARTY,
        modifier=sheet.initiative_modifier,
        max_hp=sheet.max_hp,
        armor=sheet.armor,
        card=card["id"],
    )


def from_fight(fight: Fight, *, party: bool) -> list[Arrival]:
    """The Party or everyone else, unhurt and unrolled. Numbered copies become one with a count."""
    packs = Counter(each.pack for each in fight.combatants)
    counts: Counter[Arrival] = Counter()
    for each in fight.combatants:
        if each.is_player == party:
            name = unnumbered(each.name) if packs[each.pack] > 1 else each.name
            counts[replace(afresh(fight, each), name=name)] += 1
    return [replace(arrival, count=count) for arrival, count in counts.items()]


def afresh(fight: Fight, combatant: Combatant) -> Arrival:
    """As it was before anything happened to it."""
    return fitted(
        Arrival,
        name=combatant.name,
        side=combatant.side,
        modifier=combatant.modifier,
        max_hp=fight.book.combat.restored(combatant.sheet).max_hp,
        armor=combatant.sheet.armor,
        spare=_lasting_details(fight, combatant),
        block=fight.stat_block_of(combatant),
        card=combatant.card,
        lair=combatant.lair,
    )


def unnumbered(name: str) -> str:
    return re.sub(r"(?<=.) \d+$", "", name)


def _lasting_details(fight: Fight, combatant: Combatant) -> tuple[Detail, ...]:
    """Without those that its stat block gives anyway, so that an edit to the block shows."""
    block = fight.stat_block_of(combatant)
    plain = replace(combatant, sheet=fight.book.sheet_from(block), spare=()) if block else None
    given = unbound(plain, fight.book).spare if plain else ()
    return tuple(
        detail
        for detail in unbound(combatant, fight.book).spare
        if detail.name not in _OF_ONE_FIGHT and detail not in given
    )


def _sheet_on(card: Card) -> Sheet:
    if card["book"] not in BOOKS:
        raise RefusedError("That character is of a book that this site lacks.")
    try:
        return sheet_of(card["book"], card["sheet"])
    except ValueError as error:
        raise RefusedError(f"That character cannot be read ({str(error)[:200]}).") from None


def _check_details(fight: Fight, combatant: Combatant) -> None:
    for each in combatant.spare:
        try:
            if each.name in fight.book.details:
                fight.book.details[each.name].read([each.text])
        except InputError as error:
            raise RefusedError(f"{combatant.name}, {each.name}: {error.message}") from None
