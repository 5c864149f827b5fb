"""What a combatant can do from its row, and how many uses of each it has left."""

from dataclasses import dataclass, replace
from functools import lru_cache

from tableside.core.enums import reads_enums
from tableside.core.harm import StatedAttack
from tableside.core.prompts import PASS_OR_FAIL, Prompt
from tableside.creatures.stat_block import Feature, SavingThrow, Section
from tableside.encounter.events import Forget, Learn, Use
from tableside.encounter.state import MOST_FEATURES, Combatant, Fight, RefusedError

RECHARGE = "recharge"
RECHARGE_DIE = 6

_LEGENDARY = (Section.LEGENDARY_ACTIONS, Section.MYTHIC_ACTIONS)
_DONE_ON_PURPOSE = (Section.LAIR_ACTIONS, *_LEGENDARY)


@reads_enums
@dataclass(frozen=True)
class Act:
    name: str
    attack: StatedAttack | None = None
    save: SavingThrow | None = None
    uses: int | None = None
    """Between rests. One that recharges has 1."""
    recharge: int | None = None
    cost: int = 0
    """In legendary actions."""
    section: Section = Section.ACTIONS
    text: str = ""

    @property
    def title(self) -> str:
        """Without the limit that a stat block puts in brackets."""
        return self.name.partition(" (")[0]


def acts_of(fight: Fight, combatant: Combatant) -> list[Act]:
    """Those of its stat block or sheet, and then those that the GM gave it."""
    block = fight.stat_block_of(combatant)
    if block:
        lair = combatant.is_lair
        features = (f for f in block.features if (f.section is Section.LAIR_ACTIONS) == lair)
        acts = list(filter(None, map(_act, features)))
    else:
        stated = fight.book.combat.attacks(combatant.sheet, fight.rules)
        acts = [Act(each.name or "Attack", each) for each in stated]
    acts += filter(None, map(_act, combatant.features))
    if legendary_uses(fight, combatant) and not any(act.cost for act in acts):
        acts.append(Act("Legendary action", cost=1, section=Section.LEGENDARY_ACTIONS))
    return acts


def act_at(fight: Fight, who: int, place: int) -> Act:
    acts = acts_of(fight, fight.combatant(who))
    if not 0 <= place < len(acts):
        raise RefusedError("That action is no longer there.")
    return acts[place]


@lru_cache(maxsize=1024)
def _act(feature: Feature) -> Act | None:
    attack, uses = feature.attack, 1 if feature.recharge else feature.uses
    listed = attack or feature.saving_throw or uses or feature.section in _DONE_ON_PURPOSE
    if not (listed and feature.name):
        return None
    stated = None
    if attack:
        ranged = attack.range is not None and attack.reach is None
        stated = StatedAttack(feature.name, attack.bonus, attack.dealt, ranged)
    cost = feature.cost if feature.section in _LEGENDARY else 0
    save, recharge = feature.saving_throw, feature.recharge
    return Act(feature.name, stated, save, uses, recharge, cost, feature.section, feature.text)


def legendary_uses(fight: Fight, combatant: Combatant) -> int:
    if combatant.legendary is not None:
        return combatant.legendary
    block = fight.stat_block_of(combatant)
    return block.legendary_uses if block and not combatant.is_lair else 0


def legendary_left(fight: Fight, combatant: Combatant) -> int:
    return max(0, legendary_uses(fight, combatant) - combatant.legendary_spent)


def uses_left(combatant: Combatant, act: Act) -> int | None:
    return None if act.uses is None else max(0, act.uses - combatant.spent.count(act.name))


def is_open(fight: Fight, combatant: Combatant, act: Act) -> bool:
    paid_for = not legendary_uses(fight, combatant) or act.cost <= legendary_left(fight, combatant)
    return paid_for and uses_left(combatant, act) != 0


def spent(fight: Fight, who: int, act: Act) -> Fight:
    combatant = fight.by_id[who]
    if not is_open(fight, combatant, act):
        raise RefusedError(f"{combatant.name} has no use of {act.title} left. Give one back first.")
    cost = act.cost if legendary_uses(fight, combatant) else 0
    used = (*combatant.spent, act.name) if act.uses else combatant.spent
    return fight.with_combatant(who, spent=used, legendary_spent=combatant.legendary_spent + cost)


def use(fight: Fight, event: Use) -> Fight:
    act, combatant = act_at(fight, event.who, event.act), fight.by_id[event.who]
    if not event.back:
        return spent(fight, event.who, act).recounting(f"{combatant.name} uses {act.title}.")
    fight = fight.with_combatant(
        event.who, legendary_spent=max(0, combatant.legendary_spent - act.cost)
    )
    return regained(fight, event.who, act.name).recounting(f"{combatant.name} regains {act.title}.")


def regained(fight: Fight, who: int, name: str) -> Fight:
    used = list(fight.by_id[who].spent)
    if name in used:
        used.remove(name)
    return fight.with_combatant(who, spent=tuple(used))


def learn(fight: Fight, event: Learn) -> Fight:
    """Those that were added together with it learn it too."""
    combatant = fight.combatant(event.who)
    if any(act.name == event.feature.name for act in acts_of(fight, combatant)):
        raise RefusedError(f"{combatant.name} already has an action of that name.")
    if len(combatant.features) >= MOST_FEATURES:
        raise RefusedError(f"A combatant can be given at most {MOST_FEATURES} actions.")
    return _for_pack(fight, combatant, (*combatant.features, event.feature))


def forget(fight: Fight, event: Forget) -> Fight:
    combatant = fight.combatant(event.who)
    kept = tuple(each for each in combatant.features if each.name != event.name)
    return _for_pack(fight, combatant, kept)


def _for_pack(fight: Fight, combatant: Combatant, features: tuple[Feature, ...]) -> Fight:
    gone = {each.name for each in combatant.features} - {each.name for each in features}
    combatants = (
        replace(each, features=features, spent=tuple(n for n in each.spent if n not in gone))
        if each.pack == combatant.pack
        else each
        for each in fight.combatants
    )
    return replace(fight, combatants=tuple(combatants))


def at_turn_start(fight: Fight, combatant: Combatant) -> Fight:
    if combatant.legendary_spent:
        news = f"{combatant.name} has {legendary_uses(fight, combatant)} legendary actions again."
        fight = fight.with_combatant(combatant.id, legendary_spent=0).telling(news)
    for act in acts_of(fight, combatant) if combatant.spent else ():
        if act.recharge and act.name in combatant.spent:
            faces = f"{act.recharge}–{RECHARGE_DIE}" if act.recharge < RECHARGE_DIE else "6"
            text = f"{act.title} recharges on {faces}"
            prompt = Prompt(
                RECHARGE, text, "", PASS_OR_FAIL, about=act.name, amounts=(act.recharge,)
            )
            fight = fight.asking(combatant.id, prompt)
    return fight
