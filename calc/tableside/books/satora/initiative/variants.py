"""The twelve variants, and which of them can be played together."""

from collections.abc import Collection
from enum import StrEnum

from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.tables import Cells, table
from tableside.core.wording import listed


class Variant(StrEnum):
    D4 = "d4"
    CONCURRENT = "concurrent"
    CONTINUOUS = "continuous"
    DYNAMIC = "dynamic"
    DROPPING = "dropping"
    POINTS = "points"
    INTERRUPTING = "interrupting"
    PASSIVE = "passive"
    REFLECTIVE = "reflective"
    TACTICAL = "tactical"
    TURNING = "turning"
    STRATEGIC = "strategic"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def rule(self) -> str:
        return "satora.initiative-points" if self is Variant.POINTS else f"satora.{self}-initiative"


GISTS = {
    Variant.D4: "A smaller die",
    Variant.CONCURRENT: "Share a Turn",
    Variant.CONTINUOUS: "Roll each Round",
    Variant.DYNAMIC: "Pick who is next",
    Variant.DROPPING: "Choose to wait",
    Variant.POINTS: "Spend your score",
    Variant.INTERRUPTING: "Pay to cut in",
    Variant.PASSIVE: "No rolls",
    Variant.REFLECTIVE: "Tokens and a tray",
    Variant.TACTICAL: "Side by side",
    Variant.TURNING: "Extra Turns",
    Variant.STRATEGIC: "Use Intelligence",
}

# What each variant's own text says. A pair counts whichever of the two names the other.
_FORBIDS = {
    Variant.D4: {Variant.PASSIVE},
    Variant.CONTINUOUS: {Variant.PASSIVE},
    Variant.DYNAMIC: {
        Variant.CONCURRENT,
        Variant.CONTINUOUS,
        Variant.DROPPING,
        Variant.POINTS,
        Variant.TURNING,
    },
    Variant.DROPPING: {Variant.DYNAMIC},
    Variant.POINTS: {Variant.DYNAMIC, Variant.TACTICAL, Variant.TURNING},
    Variant.PASSIVE: {Variant.D4, Variant.CONTINUOUS},
    Variant.REFLECTIVE: {Variant.CONCURRENT, Variant.TURNING},
    Variant.TACTICAL: {Variant.CONCURRENT, Variant.POINTS},
    Variant.TURNING: {Variant.DYNAMIC, Variant.POINTS, Variant.REFLECTIVE},
}
_ADVISES_AGAINST = {
    Variant.CONCURRENT: {Variant.DYNAMIC, Variant.POINTS, Variant.REFLECTIVE, Variant.TACTICAL},
    Variant.POINTS: {Variant.D4},
}


def _named(by: dict[Variant, set[Variant]], one: Variant, other: Variant) -> bool:
    return other in by.get(one, ()) or one in by.get(other, ())


@reads_enums
def forbidden_with(variant: Variant) -> list[Variant]:
    return [other for other in Variant if _named(_FORBIDS, variant, other)]


@reads_enums
def discouraged_with(variant: Variant) -> list[Variant]:
    advised_against = (other for other in Variant if _named(_ADVISES_AGAINST, variant, other))
    return [other for other in advised_against if not _named(_FORBIDS, variant, other)]


@reads_enums
def check_mix(variants: Collection[Variant]) -> list[str]:
    """A warning for each discouraged pair. `InputError` for a forbidden one."""
    for variant in variants:
        if clashes := [other.label for other in variants if other in _FORBIDS.get(variant, ())]:
            raise InputError(
                "variants",
                f"{variant.label} cannot be combined with {listed(clashes, 'or')}: "
                f"the rule for {variant.label} Initiative forbids it.",
            )
    return [
        f"The book advises against combining {variant.label} with {other.label}."
        for variant in variants
        for other in variants
        if other in _ADVISES_AGAINST.get(variant, ())
    ]


@table("satora.variant-mixes")
def mixes_table() -> Cells:
    yield "Variant", "Never with", "Poor with"
    for variant in Variant:
        pairs = (forbidden_with(variant), discouraged_with(variant))
        yield variant.label, *(", ".join(each.label for each in others) or "—" for others in pairs)
