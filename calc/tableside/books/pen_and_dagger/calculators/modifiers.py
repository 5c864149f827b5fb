"""The working that lists an attempt's modifiers."""

from collections.abc import Sequence

from tableside.books.pen_and_dagger.modifiers import (
    NO_NETTING,
    Effect,
    Modifier,
    effects,
    is_allowed,
    summary,
)
from tableside.forms.result import Result

_RULES = {
    Effect.ENDURANCE_CHECK: "pen-and-dagger.endurance-check",
    Effect.NEEDS_CRITICAL: "pen-and-dagger.success-level",
    Effect.ADVANTAGE: "pen-and-dagger.advantage",
    Effect.RELIABILITY: "pen-and-dagger.reliability",
    Effect.RANK_PENALTY: "pen-and-dagger.rank",
    Effect.DISADVANTAGE: "pen-and-dagger.disadvantage",
    Effect.UNRELIABILITY: "pen-and-dagger.unreliability",
}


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
