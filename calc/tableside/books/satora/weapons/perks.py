"""Mastery perks and their prerequisites."""

from collections.abc import Set

from tableside.books.satora.weapons.properties import Property, Term, labels, properties
from tableside.core.enums import reads_enums


class Perk(Term):
    BACKDRAFT = "backdraft"
    CONCUSSIVE = "concussive"
    FLEX = "flex"
    FLURRY = "flurry"
    FORTIFY = "fortify"
    GRAZE = "graze"
    HARRY = "harry"
    HEAVE = "heave"
    KNOCK_OUT = "knock-out"
    MIGHTY = "mighty"
    OPPORTUNE = "opportune"
    PUSH = "push"
    RESOLVE = "resolve"
    SAP = "sap"
    SLOW = "slow"
    SNATCH = "snatch"
    TOPPLE = "topple"
    VEX = "vex"
    WATCHFUL = "watchful"
    WIND_UP = "wind-up"

    @property
    def rule(self) -> str:
        return f"satora.perk-{self}"

    @property
    def prerequisite(self) -> str:
        """In words; empty if there is none."""
        any_of = labels(_ANY_OF.get(self, ()), "or")
        return " with ".join(filter(None, ["melee" * (self in _MELEE_ONLY), any_of]))

    @reads_enums
    def allows(self, held: Set[Property], *, ranged: bool) -> bool:
        if ranged and self in _MELEE_ONLY:
            return False
        return self not in _ANY_OF or not _ANY_OF[self].isdisjoint(held)


_MELEE_ONLY = {Perk.FLEX, Perk.FORTIFY, Perk.GRAZE, Perk.HARRY, Perk.OPPORTUNE, Perk.SNATCH}
_ANY_OF = {
    Perk.BACKDRAFT: properties("handy light"),
    Perk.CONCUSSIVE: properties("heavy two-handed"),
    Perk.FLEX: properties("versatile"),
    Perk.FLURRY: properties("handy light"),
    Perk.FORTIFY: properties("versatile"),
    Perk.GRAZE: properties("heavy"),
    Perk.HEAVE: properties("ammunition thrown"),
    Perk.KNOCK_OUT: properties("balanced handy light"),
    Perk.MIGHTY: properties("heavy two-handed versatile"),
    Perk.PUSH: properties("heavy two-handed versatile"),
    Perk.RESOLVE: properties("heavy two-handed versatile"),
    Perk.SNATCH: properties("balanced handy light"),
    Perk.TOPPLE: properties("heavy reach versatile"),
    Perk.VEX: properties("ammunition finesse handy light"),
    Perk.WATCHFUL: properties("ammunition thrown"),
}
