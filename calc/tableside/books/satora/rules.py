"""The choices that a table makes in Satora. Those about Initiative are inherited."""

from dataclasses import dataclass
from typing import Annotated

from tableside.books.satora.initiative.options import Options
from tableside.core.enums import reads_enums
from tableside.forms.fields import Choice, Flag

_ATTACKS, _OTHERS = "Attacks and damage", "Other optional rules"
_CRITICAL_DAMAGE = {"double": "Roll the dice twice", "plus-maximum": "One roll plus the maximum"}


def _attacks(label: str, effect: str) -> Flag:
    return Flag(label, help=effect, section=_ATTACKS)


@reads_enums
@dataclass(frozen=True, kw_only=True)
class Rules(Options):
    degrees: Annotated[
        bool, _attacks("Degrees of Success", "The margin over or under AC changes a hit.")
    ] = False
    defense_roll: Annotated[
        bool, _attacks("Defense Roll", "The defender rolls a d20 in place of a fixed AC.")
    ] = False
    critical_damage: Annotated[
        str, Choice("Critical damage", _CRITICAL_DAMAGE, section=_ATTACKS)
    ] = "double"
    toughness: Annotated[
        bool, _attacks("Toughness Thresholds", "A hit costs 0 to 3 Hit Points, by its damage.")
    ] = False
    critical_failures: Annotated[
        bool,
        Flag(
            "GM uses critical failures",
            help="A natural 1 to break a fall hurts more.",
            section=_OTHERS,
        ),
    ] = False
    stressed_sanity: Annotated[
        bool,
        Flag("Stressed Sanity", help="Stress above 6 gives Madness, not Dying.", section=_OTHERS),
    ] = False
