"""An arrival in words: to show what was read, and to be edited and read again."""

from dataclasses import replace

from tableside.core.wording import signed
from tableside.creatures.markdown import as_markdown
from tableside.encounter.arrivals.arrival import Arrival
from tableside.encounter.arrivals.read import read_arrivals
from tableside.encounter.roster import Initiative
from tableside.encounter.state import RefusedError


def numbers(arrival: Arrival) -> list[str]:
    left = f"{(arrival.max_hp or 0) - arrival.damage}/" if arrival.damage else ""
    roll = arrival.roll
    stated = (
        "" if arrival.armor is None else f"AC {arrival.armor}",
        "" if arrival.max_hp is None else f"HP {left}{arrival.max_hp}",
        f"Init {signed(arrival.modifier)}",
        "" if roll is None else f"rolled {roll}, for {roll + arrival.modifier}",
    )
    return list(filter(None, stated))


def kind(arrival: Arrival) -> list[str]:
    """Its size and type, and its Challenge Rating."""
    if not arrival.block:
        return []
    rating = arrival.block.detail("CR").partition(" ")[0]
    return list(filter(None, (arrival.block.kind.rsplit(",", 1)[0], rating and f"CR {rating}")))


def attacks(arrival: Arrival) -> list[str]:
    return [
        f"{each.name} {signed(each.attack.bonus)}, {each.attack.dealt or 'no damage'}"
        for each in (arrival.block.attacks if arrival.block else ())
        if each.attack
    ]


def as_text(arrival: Arrival) -> str:
    """Its stat block, or else its line of a roster."""
    if arrival.block:
        return as_markdown(arrival.block)
    name = arrival.name if set('"“”') & set(arrival.name) else f'"{arrival.name}"'
    return " ".join((name, *numbers(replace(arrival, roll=None))))


def rewritten(arrival: Arrival | None, text: str) -> Arrival:
    """After its text was edited. It keeps what that text does not show."""
    first, *others = read_arrivals(text, Initiative.MODIFIERS).found
    if others:
        raise RefusedError(f"This holds {len(others) + 1} creatures. Edit one at a time.")
    if arrival is None:
        return first
    spare = {each.name: each for each in (*arrival.spare, *first.spare)}
    side = first.side or arrival.side
    return replace(first, side=side, spare=tuple(spare.values()), card=arrival.card)
