"""The properties and perks that a wielder may use on an Attack, and when."""

from tableside.books.satora.attacks.attack_roll import Outcome
from tableside.books.satora.weapons.odds import Strike
from tableside.books.satora.weapons.parts import Group
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.properties import Property

Offer = Property | Perk

_BEFORE = (Property.COVERT, Property.STEP, Property.TINES, Perk.FLURRY, Perk.WIND_UP)
_ON_A_HIT = (
    *(Property.CLEAVE, Property.KNOCKBACK, Property.WALLOP, Perk.HARRY, Perk.KNOCK_OUT),
    *(Perk.PUSH, Perk.SAP, Perk.SLOW, Perk.SNATCH, Perk.TOPPLE, Perk.VEX),
)
_ON_A_CLEAN_HIT = (Property.PRECISE, Property.STAGGER)
_ON_A_CRITICAL = (Perk.CONCUSSIVE, Perk.RESOLVE)
_ON_A_MISS = (Perk.BACKDRAFT, Perk.WATCHFUL)
_CLEAN_MARGIN = 5


def offers_before(strike: Strike) -> list[Offer]:
    """Those to decide on before the roll, which the attack's numbers leave out."""
    return _held(strike, list(_BEFORE))


def offers_after(
    strike: Strike,
    outcome: Outcome,
    margin: int,
    *,
    advantage: bool,
    maximum_damage: bool,
    target_hindered: bool,
) -> list[Offer]:
    """Those that a roll has earned. `target_hindered` is its Disadvantage against the wielder."""
    earned: list[Offer] = [Property.BREACH] if advantage or maximum_damage else []
    if not outcome.degree.hits:
        earned += [Property.FORMATION] if advantage or target_hindered else []
        return _held(strike, [*earned, *_ON_A_MISS])
    earned += _ON_A_HIT
    if strike.weapon.group is Group.WHIP:
        earned.append(Property.SPECIAL)
    if outcome.degree.is_critical or margin >= _CLEAN_MARGIN:
        earned += _ON_A_CLEAN_HIT
    if outcome.degree.is_critical:
        earned += _ON_A_CRITICAL
    return _held(strike, earned)


def _held(strike: Strike, offers: list[Offer]) -> list[Offer]:
    return [each for each in offers if each is strike.perk or each in strike.working]
