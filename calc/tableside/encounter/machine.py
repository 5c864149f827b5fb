"""The state machine."""

from typing import assert_never

from tableside.encounter import (
    acts,
    areas,
    asking,
    attacking,
    effects,
    events,
    health,
    lairs,
    lineup,
    moves,
    setup,
    stat_blocks,
)
from tableside.encounter.state import Fight


def apply(fight: Fight, event: events.Event) -> Fight:
    """The fight after the event, or `RefusedError` with the reason."""
    after = effects.without_lapsed(_applied(fight.untold(), event))
    fight = asking.tidied(health.with_wakings(fight, after))
    effects.check_limit(fight)
    return stat_blocks.without_unused(fight)


def _applied(fight: Fight, event: events.Event) -> Fight:
    match event:
        case events.Move():
            return moves.play(fight, event)
        case events.HitPoints():
            return health.change_hit_points(fight, event)
        case events.Strike():
            return health.strike(fight, event)
        case events.Affect():
            return areas.affect(fight, event)
        case events.Attack():
            return attacking.attack(fight, event)
        case events.Respond():
            return asking.respond(fight, event)
        case events.Remedy():
            return asking.remedy(fight, event)
        case events.Use():
            return acts.use(fight, event)
        case events.Learn():
            return acts.learn(fight, event)
        case events.Forget():
            return acts.forget(fight, event)
        case events.AddLair():
            return lairs.add(fight, event)
        case events.Afflict():
            return effects.afflict(fight, event)
        case events.Retime():
            return effects.retime(fight, event)
        case events.Relieve():
            return effects.relieve(fight, event)
        case events.Add():
            return lineup.add(fight, event)
        case events.Remove():
            return lineup.remove(fight, event.who)
        case events.Edit():
            return lineup.edit(fight, event)
        case events.Reorder():
            return lineup.reorder(fight, event)
        case events.Share():
            return lineup.share(fight, event)
        case events.Configure():
            return setup.configure(fight, event)
        case events.EnterRoll():
            return setup.enter_roll(fight, event)
        case events.Roll():
            return setup.roll(fight, event.seed)
        case events.Start():
            return setup.start(fight, event.seed)
        case events.Finish():
            return setup.finish(fight)
        case events.Rest():
            return setup.rest(fight)
        case _:
            assert_never(event)
