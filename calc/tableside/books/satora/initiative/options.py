"""Every choice that a GM makes about Initiative, declared as fields for any form to show."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from tableside.books.satora.initiative.variants import GISTS, Variant, check_mix, forbidden_with
from tableside.core import book
from tableside.core.enums import reads_enums
from tableside.forms.fields import Choice, Choices, Flag, Hint, Integer, Values

ADD_ONS = "Ties, Surprise and add-ons"


def _with(*variants: Variant) -> Callable[[Values], bool]:
    """Whether any of these is picked."""
    return lambda values: any(variant in values["variants"] for variant in variants)


def _points_without_d4(values: Values) -> bool:
    return Variant.POINTS in values["variants"] and not (
        {Variant.D4, Variant.PASSIVE} & set(values["variants"])
    )


def _points_with_d4(values: Values) -> bool:
    return {Variant.POINTS, Variant.D4} <= set(values["variants"])


def _itemised(values: Values) -> bool:
    return Variant.POINTS in values["variants"] and bool(values["itemised"])


def variant_hints(values: Values) -> dict[str, Hint]:
    """Greys out what the variants already picked rule out."""
    hints: dict[str, Hint] = {}
    for variant in Variant:
        clash = next((each for each in forbidden_with(variant) if each in values["variants"]), None)
        hints[variant] = Hint(f"Not with {clash.label}", True) if clash else Hint(GISTS[variant])
    return hints


Variants = Annotated[tuple[Variant, ...], Choices("Variants", Variant, hints=variant_hints)]
SmallDie = Annotated[
    str, Choice("Die", {die: die for die in ("d4", "d6", "d8", "d10")}, when=_with(Variant.D4))
]
PointsDice = Annotated[
    str,
    Choice("Dice", {dice: dice for dice in ("d20", "2d6", "3d4")}, when=_points_without_d4),
]
PassiveProficiency = Annotated[
    bool, Flag("Passive is 8 + Proficiency + modifier", when=_with(Variant.PASSIVE))
]
EitherAbility = Annotated[
    bool, Flag("Use the better of Dexterity and Intelligence", when=_with(Variant.STRATEGIC))
]
Alternate = Annotated[bool, Flag("Sides alternate, one Turn each", when=_with(Variant.TACTICAL))]
RepeatTurns = Annotated[bool, Flag("Another Turn every 10 points", when=_with(Variant.TURNING))]
Ties = Annotated[
    str,
    Choice(
        "Ties",
        {"gm": "Players first", "quickest": "Quickest Acting", "fate": "Fate's Choice"},
        section=ADD_ONS,
    ),
]
Surprise = Annotated[
    str,
    Choice("Surprise", {"round": "Lose Round 1", "disadvantage": "Disadvantage"}, section=ADD_ONS),
]
Planned = Annotated[
    str, Choice("Planned Combat", ("advantage", "passive", "proficiency"), section=ADD_ONS)
]
Critical = Annotated[
    str | None,
    Choice(
        "Critical Scores",
        {"act-first": "Act First", "advantage": "Advantage", "heroic-speed": "Heroic Speed"},
        blank="Off",
        section=ADD_ONS,
    ),
]
Fumbles = Annotated[
    bool,
    Flag(
        "A natural 1 does the opposite",
        section=ADD_ONS,
        when=lambda values: values["critical"] is not None,
    ),
]
Outpacing = Annotated[bool, Flag("10 behind the best Player is Surprised", section=ADD_ONS)]


@reads_enums
@dataclass(frozen=True)
class Options(book.Rules):
    """The defaults are standard Initiative. An option counts only with its variant."""

    variants: Variants = ()
    die: SmallDie = "d4"
    points_dice: PointsDice = "d20"
    passive_proficiency: PassiveProficiency = False
    either_ability: EitherAbility = False
    alternate: Alternate = False
    repeat_turns: RepeatTurns = False
    acts_each_turn: Annotated[
        bool, Flag("Speed and Actions refresh each Turn", when=_with(Variant.TURNING))
    ] = False
    free_order: Annotated[
        bool, Flag("Those who share a Turn pick who starts", when=_with(Variant.CONCURRENT))
    ] = False
    drop_out: Annotated[
        bool, Flag("Drop out and return later in the Round", when=_with(Variant.DROPPING))
    ] = False
    interruption_points: Annotated[
        bool, Flag("Interruption Points, not Inspiration", when=_with(Variant.INTERRUPTING))
    ] = False
    gm_points: Annotated[
        str | None,
        Choice(
            "GM's Interruption Points",
            {"players": "One for each Player", "modifier": "Best foe's modifier"},
            when=_with(Variant.INTERRUPTING),
        ),
    ] = None
    itemised: Annotated[
        bool, Flag("Attacks and spells have their own costs", when=_with(Variant.POINTS))
    ] = False
    ranged_cost: Annotated[int, Integer("Ranged Attack costs", 1, 20, when=_itemised)] = 4
    spell_cost: Annotated[
        int | None, Integer("Any spell costs", 1, 20, help="Blank: its Circle.", when=_itemised)
    ] = None
    flat_move: Annotated[bool, Flag("Any Move costs 2", when=_with(Variant.POINTS))] = False
    quarter_costs: Annotated[bool, Flag("Quarter the costs", when=_points_with_d4)] = False
    unrestricted: Annotated[
        bool, Flag("Unrestricted Acting", when=_with(Variant.POINTS, Variant.REFLECTIVE))
    ] = False
    ties: Ties = "gm"
    surprise: Surprise = "round"
    planned: Planned = "advantage"
    critical: Critical = None
    fumbles: Fumbles = False
    outpacing: Outpacing = False

    def __contains__(self, variant: Variant) -> bool:
        return variant in self.variants

    def check(self) -> list[str]:
        warnings = check_mix(self.variants)
        if self.critical and not self.rolls_a_d20:
            warnings.append("Critical Scores has no effect, as nobody rolls a d20.")
        return warnings

    @property
    def rolls_a_d20(self) -> bool:
        return self.dice == "d20" and Variant.PASSIVE not in self

    @property
    def dice(self) -> str:
        """What an Initiative Check rolls, such as `d20` or `2d6`."""
        if Variant.D4 in self:
            return self.die
        return self.points_dice if Variant.POINTS in self else "d20"
