"""What helps, hampers or bars an attempt, each with its cause."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.forms.result import Result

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


_RULES = {
    Effect.ENDURANCE_CHECK: "pen-and-dagger.endurance-check",
    Effect.NEEDS_CRITICAL: "pen-and-dagger.success-level",
    Effect.ADVANTAGE: "pen-and-dagger.advantage",
    Effect.RELIABILITY: "pen-and-dagger.reliability",
    Effect.RANK_PENALTY: "pen-and-dagger.rank",
    Effect.DISADVANTAGE: "pen-and-dagger.disadvantage",
    Effect.UNRELIABILITY: "pen-and-dagger.unreliability",
}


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


def explain(result: Result, modifiers: Sequence[Modifier]) -> None:
    """Answer whether the attempt can be made and with what, with a step for each cause."""
    allowed, applied = is_allowed(modifiers), effects(modifiers)
    shown = [each for each in modifiers if each.effect in applied]
    for each in shown:
        rule = _RULES.get(each.effect, "")
        result.step(f"{each.cause}: {each.effect}.", rule=rule, ruling=each.ruling)
    if not shown:
        result.step("Nothing here helps or hampers the attempt.")
    if len([e for e in applied if e not in (Effect.ENDURANCE_CHECK, Effect.NEEDS_CRITICAL)]) > 1:
        result.step("More than one modifier applies.", ruling=NO_NETTING)
    result.answer("Allowed", "{allowed}", allowed=allowed)
    if allowed:
        result.answer("Modifiers", "{summary}", summary=summary(modifiers))
    else:
        result.answer("Because", "{reason}", reason=shown[0].cause)
    result.record(modifiers=applied if allowed else [])
