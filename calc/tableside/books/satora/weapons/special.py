"""The figures for the Special property of Fans, Lances and Whips."""

from typing import NamedTuple

from tableside.books.satora.weapons.parts import WeaponType
from tableside.books.satora.weapons.weapon import Weapon


class SpecialFigures(NamedTuple):
    fan_dc: int
    gust_feet: int
    lance_dc: int
    charge_feet: int
    mounted_dice: int
    whip_dc: int
    hauls: str


def _figures(rank: int, fan_dc: int, lance_dc: int, whip_dc: int) -> SpecialFigures:
    hauls = ("Tiny", "Small", "Medium", "Large", "Huge")[rank]
    return SpecialFigures(
        fan_dc, 5 + 5 * rank, lance_dc, 30 - 5 * rank, 2 if rank < 3 else 3, whip_dc, hauls
    )


# Here alone the book ranks Polearm below Heavy.
SPECIAL = {
    WeaponType.HANDY: _figures(0, fan_dc=10, lance_dc=11, whip_dc=15),
    WeaponType.LIGHT: _figures(1, fan_dc=12, lance_dc=13, whip_dc=14),
    WeaponType.BALANCED: _figures(2, fan_dc=13, lance_dc=15, whip_dc=13),
    WeaponType.POLEARM: _figures(3, fan_dc=14, lance_dc=16, whip_dc=12),
    WeaponType.HEAVY: _figures(4, fan_dc=15, lance_dc=17, whip_dc=10),
}


def special_rule(weapon: Weapon) -> str:
    """The rule that says what Special means. The Blowgun is the one ranged weapon with it."""
    return f"satora.property-special-{'blowgun' if weapon.ranged else weapon.group}"
