"""What helps, hampers or bars an attempt, each with its cause."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling

NO_NETTING = Ruling(
    "pen-and-dagger.no-netting",
    title="Modifiers are listed, not combined",
    rule="pen-and-dagger.modifiers",
    book_says="Nothing on whether two of a kind stack, or whether opposites cancel.",
    we_rule="Each modifier is shown with its cause. Combine them as your full rulebook says.",
    kind="Gap",
)


class Effect(StrEnum):
    BARRED = "not allowed"
    ENDURANCE_CHECK = "Endurance check first"
    NEEDS_CRITICAL = "needs a critical"
    ADVANTAGE = "advantage"
    RELIABILITY = "reliability"
    RANK_PENALTY = "−1 rank"
    DISADVANTAGE = "disadvantage"
    UNRELIABILITY = "unreliability"


@reads_enums
@dataclass(frozen=True)
class Modifier:
    effect: Effect
    cause: str
    ruling: Ruling | None = None


def is_allowed(modifiers: Iterable[Modifier]) -> bool:
    return all(each.effect is not Effect.BARRED for each in modifiers)


def effects(modifiers: Iterable[Modifier]) -> list[Effect]:
    """What applies, repeats included. A bar leaves nothing else to apply."""
    found = sorted((each.effect for each in modifiers), key=list(Effect).index)
    return [Effect.BARRED] if Effect.BARRED in found else found


def summary(modifiers: Iterable[Modifier]) -> str:
    """Such as `Disadvantage ×2, unreliability`."""
    counts = Counter(effects(modifiers))
    text = ", ".join(f"{effect} ×{n}" if n > 1 else effect for effect, n in counts.items())
    return text[0].upper() + text[1:] if text else "None"
