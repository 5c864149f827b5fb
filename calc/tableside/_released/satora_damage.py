"""Satora's damage roll as released, which wrote its own working."""

from collections.abc import Sequence
from typing import NamedTuple

from tableside.books.satora.attacks import attack_roll, damage_roll
from tableside.books.satora.attacks.calculators.damage_working import explain_roll, read_dealt
from tableside.books.satora.attacks.damage_roll import Critical
from tableside.core.dice.damage import Formula
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.forms.result import Result


class DamageRoll(damage_roll.DamageRoll):
    def explain(self, result: Result) -> None:
        explain_roll(result, self)

    def resolve(self, result: Result, parameter: str, shown: Sequence[int]) -> int | None:
        return read_dealt(result, parameter, shown, self)


@reads_enums
def damage_of(
    outcome: attack_roll.Outcome,
    formula: Formula,
    mode: RollMode = RollMode.NORMAL,
    method: Critical = Critical.DOUBLE,
) -> DamageRoll | None:
    roll = attack_roll.damage_of(outcome, formula, mode, method)
    return DamageRoll(roll.base, roll.mode, roll.critical, roll.halved) if roll else None


class DamageDie(NamedTuple):
    sides: int
    balanced: bool
    rending: bool
    always_rends: bool
