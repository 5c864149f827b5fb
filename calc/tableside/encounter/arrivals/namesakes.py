"""A name typed without hit points or AC stands for the creature that already has that name."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tableside.encounter.arrivals import joining
from tableside.encounter.arrivals.arrival import Arrival
from tableside.encounter.arrivals.joining import unnumbered
from tableside.encounter.events import Add
from tableside.encounter.state import Combatant, Fight, RefusedError


def adding(
    fight: Fight, typed: Sequence[Arrival], side: str, seed: int, library: Iterable[Any] = ()
) -> Add:
    """`library` holds stored arrivals. A creature in the fight comes before any of them."""
    shelved = {}
    for stored in library:
        # A damaged entry is no reason to turn away a name.
        with suppress(RefusedError):
            kept = joining.opened(stored)
            shelved[kept.name.casefold()] = kept
    arrivals, models, news = [], [], []
    for each in typed:
        names = (each.name.casefold(), unnumbered(each.name).casefold())
        bare = each.max_hp is None and each.armor is None
        model = _in_fight(fight, names) if bare else None
        known = joining.afresh(fight, model) if model else None
        known = known or next((shelved[name] for name in names if bare and name in shelved), None)
        if known:
            source = f"of {known.name}" if model else "kept in the library"
            news.append(f"{each.name} takes the stats {source}.")
        arrivals.append(_like(each, known) if known else each)
        models.append(model)
    event = joining.adding(fight, arrivals, side, seed)
    packs = (
        tuple(replace(c, features=model.features, legendary=model.legendary) for c in pack)
        if model
        else pack
        for pack, model in zip(event.packs, models, strict=True)
    )
    return replace(event, packs=tuple(packs), news=tuple(news))


def _in_fight(fight: Fight, names: Sequence[str]) -> Combatant | None:
    """A hero is one of a kind, unless it is a creature with a stat block."""
    for each in fight.combatants:
        has_stats = each.stat_block or each.sheet.max_hp or each.sheet.armor or each.features
        unique = each.card or each.is_lair or (each.is_player and not each.stat_block)
        if has_stats and not unique and unnumbered(each.name).casefold() in names:
            return each
    return None


def _like(typed: Arrival, known: Arrival) -> Arrival:
    """What was typed stands. The known spelling is taken, so that copies are numbered together."""
    spellings = (known.name, unnumbered(known.name))
    spare = {each.name: each for each in (*known.spare, *typed.spare)}
    return replace(
        typed,
        name=next((n for n in spellings if n.casefold() == typed.name.casefold()), typed.name),
        modifier=typed.modifier or known.modifier,
        max_hp=known.max_hp,
        armor=known.armor,
        spare=tuple(spare.values()),
        block=known.block,
    )
