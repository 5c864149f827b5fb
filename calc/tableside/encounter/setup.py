"""Choosing the rules, rolling, and starting and finishing a fight."""

import json
from dataclasses import replace
from random import Random

from tableside.core.book import Rules, Sheet
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.wording import first_few
from tableside.encounter import effects, placing, rolls
from tableside.encounter.events import Configure, EnterRoll
from tableside.encounter.rounds import start_round
from tableside.encounter.state import Book, Combatant, Detail, Fight, Phase, RefusedError
from tableside.storage.codec import decode, encode
from tableside.storage.json_text import read_json


def configure(fight: Fight, event: Configure) -> Fight:
    if fight.phase is not Phase.SETUP:
        raise RefusedError("The rules cannot change during a fight.")
    changed = fight if event.book is fight.book else _in_book(fight, event.book)
    if event.rules is not None:
        changed = replace(changed, rules=event.rules)
    try:
        changed.rules.check()
    except InputError as error:
        raise RefusedError(error.message) from None
    dice = changed.book.turn_order.dice(changed)
    if dice != fight.book.turn_order.dice(fight) and any(c.rolls for c in fight.combatants):
        cleared = (replace(each, rolls=(), drawn=0, called=0) for each in changed.combatants)
        changed = replace(changed, combatants=tuple(cleared))
        changed = changed.telling(f"The rolls are cleared, as these rules roll {dice}.")
    return changed.book.turn_order.reconfigured(fight, changed)


def _in_book(fight: Fight, book: Book) -> Fight:
    """What the new book has no use for is kept as spare details, so a mis-tap loses nothing."""
    spare = [each for each in fight.spare if each.name != book]
    if chosen := encode(fight.rules):
        spare.append(Detail(fight.book, json.dumps(chosen)))
    combatants = tuple(unbound(each, fight.book) for each in fight.combatants)
    changed = replace(
        fight,
        asked=(),
        book=book,
        rules=_spare_rules(fight, book),
        combatants=combatants,
        spare=tuple(spare),
    )
    held = {effect.name for each in fight.combatants for effect in each.sheet.effects}
    known = sorted(name for name in held if name in fight.book.combat.conditions)
    if known:
        names = first_few([effects.label(fight, name) for name in known])
        changed = changed.telling(f"Conditions are kept ({names}), but {book.label} has its own.")
    returned = replace(changed, book=fight.book, combatants=combatants).combatants
    if lost := [a.name for a, b in zip(fight.combatants, returned, strict=True) if a != b]:
        changed = changed.telling(f"The sheet of {first_few(lost)} does not fit. Undo restores it.")
    return changed


def _spare_rules(fight: Fight, book: Book) -> Rules:
    text = next((each.text for each in fight.spare if each.name == book), "{}")
    try:
        rules: Rules = decode(book.combat.rules, read_json(text))
    except ValueError:
        # They were stored by a version with other choices, and are not worth refusing a fight for.
        return Rules()
    return rules


@reads_enums
def unbound(combatant: Combatant, book: Book) -> Combatant:
    """With the sheet that all books share, and its other details as text."""
    shared = {name: getattr(combatant.sheet, name) for name in vars(Sheet())}
    details = (
        Detail(name, parameter.field.write(combatant.detail(name))[0])
        for name, parameter in book.details.items()
        if name not in shared and combatant.detail(name) != parameter.default
    )
    spare = (*combatant.spare, *details)
    return replace(combatant, sheet=Sheet(**shared), entry=Combatant.entry, spare=spare)


def enter_roll(fight: Fight, event: EnterRoll) -> Fight:
    """During a round, this corrects a roll and moves the turns that rest on it."""
    changed = rolls.entered(fight, event)
    if fight.phase is not Phase.PLAYING:
        return changed
    if not event.rolls and event.total is None:
        raise RefusedError("Enter what the die showed.")
    moved = {
        each.id
        for each in changed.combatants
        if (each.rolls, each.called) != (fight.by_id[each.id].rolls, fight.by_id[each.id].called)
    }
    return placing.rescored(changed, moved)


def roll(fight: Fight, seed: int) -> Fight:
    """Rolls what is missing or, if nothing is, all that the tracker rolled before."""
    _require_rolling(fight)
    fight = fight if rolls.yet_to_roll(fight) else rolls.without_drawn(fight)
    return rolls.rolled(fight, fight.by_id, Random(seed))


def start(fight: Fight, seed: int) -> Fight:
    _require_rolling(fight)
    if not fight.combatants:
        raise RefusedError("Add a combatant first.")
    order, random = fight.book.turn_order, Random(seed)
    order.require_ready(fight.combatants)
    fight = order.readied(rolls.rolled(fight, fight.by_id, random), fight.by_id, random)
    if fight.phase is Phase.SETUP:
        fight = replace(fight, round=order.first_round(fight))
    fight = rolls.with_standings(fight, fight.by_id)
    fight = replace(fight, order=tuple(order.turns(fight)))
    earned = (f"{c.name}: {c.note}." for c in fight.combatants if c.note not in ("", "Surprised"))
    return start_round(fight.telling(*earned))


def finish(fight: Fight) -> Fight:
    """The Party keeps its wounds, and the conditions that outlast the fight."""
    players = tuple(each for each in fight.combatants if each.is_player)
    fight = effects.at_fight_end(replace(fight, combatants=players))
    order = fight.book.turn_order
    party = (
        Combatant(
            each.name,
            each.side,
            each.modifier,
            sheet=each.sheet,
            entry=order.entry(),
            spare=each.spare,
            stat_block=each.stat_block,
            memo=each.memo,
            legendary=each.legendary,
            features=each.features,
            spent=each.spent,
            card=each.card,
            id=each.id,
            pack=each.pack,
        ).with_details(order.kept_for_next_fight(fight, each))
        for each in fight.combatants
    )
    kept = Fight(fight.book, fight.rules, tuple(party), fight.next_id, spare=fight.spare)
    return replace(kept, stat_blocks=fight.stat_blocks).telling(*fight.news)


def rest(fight: Fight) -> Fight:
    if fight.phase is not Phase.SETUP:
        raise RefusedError("The Party cannot rest during a fight.")
    rested = (
        replace(each, sheet=fight.book.combat.restored(each.sheet), spent=())
        if each.is_player
        else each
        for each in fight.combatants
    )
    return replace(fight, combatants=tuple(rested))


def _require_rolling(fight: Fight) -> None:
    if fight.phase is Phase.PLAYING:
        raise RefusedError("The round has already started.")
